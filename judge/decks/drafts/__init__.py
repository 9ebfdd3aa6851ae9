"""A reader's rows, held to the deck's model one by one, so that every problem is found at once."""
