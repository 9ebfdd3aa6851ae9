NAMES = ("German", "Deutsch", "de-DE", "de-AT", "de-CH")
