"""The structure of a sentence, which backs up the encoder's marks and explains them.

sentence    runs the proofreader and these modules over a batch
words       holds spaCy's opinion of each word
finite      decides which words are verbs that could have a subject
phrases     finds the noun phrase before such a verb
clauses     counts the clauses, and says how each is linked to the rest
links       and relatives answer its questions about conjunctions and gaps
subjects    finds what a verb must agree with, and persons gives its number
"""
