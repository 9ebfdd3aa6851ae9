"""Reading a sentence as its writer meant it, so that the checks can judge it.

tokens      finds the words, and where each stands in the text
respelling  decides what each word was meant to be, so that a slip cannot mislead the parser
words       holds spaCy's opinion of each word
openings    finds the verb that opens a sentence with no subject
lookalikes  finds the nouns and participles that spaCy took for verbs
finite      decides which words are verbs that could have a subject
phrases     finds the noun phrase before such a verb
clauses     says how each clause is tied to the rest
ties        and relatives answer its questions about joining words and gaps
subjects    finds what a verb must agree with, and persons gives its number
doubts      finds the verbs that spaCy took for nouns
features    tells the network all this, for a second opinion
reader      runs these over a batch, and parses again where there was a doubt
"""
