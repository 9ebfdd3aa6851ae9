"""The checks, one to a module. Each is `check(sentence, options)`, and yields what it finds."""
