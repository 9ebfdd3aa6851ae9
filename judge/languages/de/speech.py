"""German is said as it is spelt, but for its loanwords and the seams of its compounds."""

from judge.languages.speech import Speech


class GermanSpeech(Speech):
    hyphenation = "de_DE"
    beat_pattern = r"""
      qu | ^y(?=[aeiou])
    | (?P<usual> (?<=..)(?<![aeiou])[iI](?=[aouäöE]|ell|(?<![dh]i)ent|enz)
               | (?<=[tdnx])u(?=ell|a[lt]) )
    | (?P<firm>
        eau | [eE][iy] | e(?=um$|ums$)
      | [eEäÄaA]u | [aA][iy] | [oO](?:[ouy]|i(?!n|s[mt]))
      | [aA]a | [eE]e(?![iu]) | ieu | [iI]e | (?<=[^aeiou])oe(?![tn]|ff|d)
      | [aeiouyäöüAEIOUYÄÖÜàáâéèêëíîïóôúûåøæœ]
      )
    """
    onsets = "sch[lmnrw]?|ch|ck|ph|th|qu|[bfgkp][lr]|[dt]r|zw"
