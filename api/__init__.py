"""The JSON API. It only translates: the rules live in `judge`."""
