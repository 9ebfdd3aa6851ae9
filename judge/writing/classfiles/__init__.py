"""A class's writing in a file: who wrote what, checked and totalled."""
