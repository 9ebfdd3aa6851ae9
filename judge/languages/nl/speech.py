"""Dutch spells its long vowels with two letters, and marks most other meetings with a trema."""

from judge.languages.speech import Speech


class DutchSpeech(Speech):
    hyphenation = "nl_NL"
    beat_pattern = r"""
      qu | ^y(?=[aeiou]) | (?<=[aeou])y | (?<=[gq]u)e$
    | (?P<usual> (?<=[cst])i(?=[aoë]|eel|ee$) )
    | (?P<firm>
        eau | [aA]ai | [oO][oe]i(?!j) | [eE]eu(?=w) | [iI]eu(?!m) | oeu | i(?=ee) | e(?=um$|ums$)
      | [aA][aeu] | [aA]i(?!j$) | [eEéëÉ][eiu]j?(?<![eu]j) | [iIï][ej]
      | [oO][eou] | oi | [uU](?:ij?|u)
      | ée | éé | [aeiouyAEIOUYäëïöüáéíóúàèâêîôûåøæœ]
      )
    """
    onsets = "sch|ch|ph|th|qu|[bfgkpv][lr]|[dt]r|tj|sj"
