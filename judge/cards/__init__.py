"""The sentence game: cards and decks, the grammar, rulings and hints."""
