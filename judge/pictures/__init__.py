"""The syllable game's pictures: what they show, and rulings on words said about them."""
