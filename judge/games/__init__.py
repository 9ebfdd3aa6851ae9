"""The referees of both games, and their bots. `referee` is the way in."""
