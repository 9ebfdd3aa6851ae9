"""Where rooms are kept: a SQLite file for one machine, or Redis for several."""
