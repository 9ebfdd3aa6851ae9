"""French: a final e is silent but may be sounded, and i, u and ou glide into the next vowel."""

from judge.languages.speech import Speech

_VOWEL = "aeiouyàâäéèêëîïôöùûüœæAEIOUYÉÈ"
# After a consonant with l or r, a vowel cannot glide: ou-vri-er, cru-el.
_UNBLOCKED = "(?<![bcdfgptv][lr])"
_SOUNDED = rf"(?!e(?:s|nt)?$|em[eE]nt|er(?:a|on|ez|i))[{_VOWEL}]"
# An e after one consonant sound may go unsaid: dou(-ce)-ment.
_MAY_DROP = (
    f"(?:(?<=[{_VOWEL}][^{_VOWEL}])|(?<=[{_VOWEL}](?:ll|ss|nn|mm|tt|rr|pp|ch|qu|gn|n[cdgt])))"
)


class FrenchSpeech(Speech):
    hyphenation = "fr"
    beat_pattern = rf"""
      qu | gu(?=[eéèêiîaâoy]) | (?<=g)e(?=[aâoô])
    | y(?=[aeEéèiouâ])(?<![bcdfgptv][lr]y)(?<![^{_VOWEL}]y(?=es?$))
    | (?<=[{_VOWEL}])(?<![qg]u)(?<![aou]y)e(?=s?$|nt$|m[eE]nt|r(?:a|on|ez|i))
    | (?<=gu)ë | e(?=oi) | {_UNBLOCKED}i(?![ao])(?={_SOUNDED})
    | (?<=[st])i(?=on) | (?<=ll)i(?=[ao]) | ou(?=in) | u(?=[iî])
    | (?P<usual>
        {_UNBLOCKED}(?: u(?=[aâéè]|e[rzul]) | (?<=[jlnbv])ou(?=[éa]|e[rzut]) )(?={_SOUNDED})
      | {_MAY_DROP}e(?!mEnt)(?=[^{_VOWEL}x][{_VOWEL}]) )
    | (?P<extra>
        {_MAY_DROP}e(?=mEnt)
      | (?<=..)e(?=(?:s|nt)?$)(?<!^que)(?<!'[ldmtsc]e)
      | {_UNBLOCKED}(?:i|ou|u)(?!ill|il$|ils$|y)(?={_SOUNDED})
      )
    | (?P<firm>
        eau | [ae]y(?=s?$)(?<!^pay) | (?:œ|oe)[ui]? | ueil | [aA][iîu] | [eE](?:ui(?=l)|[iîuû])
      | [oO](?:ui(?=l)|[iîuùûo]) | ee | [{_VOWEL}áíóúåø]
      )
    """
    onsets = "ch|ph|th|gn|qu|gu|[bcfgp][lr]|[dtv]r"

    links = ("t",)  # a-t-il
    opening_glides = ("y",)  # cra-yon
