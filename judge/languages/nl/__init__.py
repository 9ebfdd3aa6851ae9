NAMES = ("Dutch", "Nederlands", "nl-NL", "nl-BE")
