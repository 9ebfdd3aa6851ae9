NAMES = ("French", "français", "francais", "fr-FR", "fr-BE", "fr-CA")
