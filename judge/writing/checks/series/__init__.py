"""Where the items of a list end, for each kind of list. `series_comma` asks each in turn."""
