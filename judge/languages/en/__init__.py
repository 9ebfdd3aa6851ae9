NAMES = ("English", "en-GB", "en-US")
