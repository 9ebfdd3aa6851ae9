"""Finding an opening clause or phrase, and where it ends."""
