"""French: a final e is silent but may be sounded, and i, u and ou glide into the next vowel."""

from judge.syllables.beats import Speech

_VOWEL = "aeiouyàâäéèêëîïôöùûüœæAEIOUYÉÈ"
# After a consonant with l or r, a vowel cannot glide: ou-vri-er, cru-el.
_UNBLOCKED = "(?<![bcdfgptv][lr])"
_SOUNDED = rf"(?!e(?:s|nt)?$|ement|er(?:a|on|ez|i))[{_VOWEL}]"

FRENCH = Speech(
    "fr",
    patterns="fr",
    beats=rf"""
      qu | gu(?=[eéèêiîaâoy]) | (?<=g)e(?=[aâoô]) | y(?=[aeéèiouâ])(?<![bcdfgptv][lr]y)(?<![^{_VOWEL}]y(?=es?$))
    | (?<=[{_VOWEL}])(?<![qg]u)(?<![aou]y)e(?=s?$|nt$|ment|r(?:a|on|ez|i))
    | (?<=gu)ë | {_UNBLOCKED}i(?![ao](?!ns?$)|ons?$(?<=.)){"(?=" + _SOUNDED + ")"}
    | (?<=[st])i(?=on) | (?<=ll)i(?=[ao]) | o(?=ui(?!l)(?<![lrbj]oui))u | u(?=[iî])
    | (?P<extra>
        (?<=..)(?<!\bl)(?:e(?=$)|(?<=...)e(?=s$)|(?<=[^ldmtsc]..)e(?=nt$)|(?<=...)e(?=nt$))(?<!^que)(?<!'[ldmtsc]e)
      | (?<=[aiouâîôûéè].)e(?=s$)
      | {_UNBLOCKED}(?:i|ou|u)(?!ill|il$|ils$)(?={_SOUNDED})
      )
    | (?P<usual> (?<=[{_VOWEL}][^{_VOWEL}])e(?=[^{_VOWEL}x][{_VOWEL}])
               | (?<=[{_VOWEL}](?:ll|ss|nn|mm|tt|rr|pp|ch|qu|gn|n[cdgt]))e(?=[^{_VOWEL}x][{_VOWEL}]) )
    | (?P<firm>
        eau | (?:œ|oe)[ui]? | ueil | [aA][iîu] | [eE](?:ui(?=l)|[iîuû]) | [oO](?:ui(?=l)|[iîuùûo]) | ee
      | [{_VOWEL}áíóúåø]
      )
    """,
    onsets="ch|ph|th|gn|qu|gu|[bcfgp][lr]|[dtv]r",
)
