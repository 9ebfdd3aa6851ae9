"""Pupils' writing: splitting it, checking each sentence, class files and reports."""
