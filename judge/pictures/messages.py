"""What a word ruling says, in the language of the game."""

# Words that fit any picture.
GENERAL = {
    language: frozenset(words.split())
    for language, words in {
        "en": "thing things object objects stuff something anything everything entity item items "
        "it this that picture image color colour colors colours shape shapes matter unit whole "
        "artifact artefact organism being someone somebody",
        "de": "ding dinge dings dingsbums sache sachen gegenstand gegenstände objekt objekte zeug "
        "etwas irgendwas alles es das bild farbe farben form formen jemand",
        "fr": "chose choses objet objets truc trucs machin machins bidule tout ça cela image "
        "couleur couleurs forme formes élément entité quelqu'un",
        "nl": "ding dingen dingetje voorwerp voorwerpen object objecten spul spullen iets alles "
        "het dit dat plaatje afbeelding kleur kleuren vorm vormen iemand",
    }.items()
}

SYLLABLES = {
    "en": ("syllable", "syllables"),
    "de": ("Silbe", "Silben"),
    "fr": ("syllabe", "syllabes"),
    "nl": ("lettergreep", "lettergrepen"),
}

MESSAGES = {
    "not_one_word": {
        "en": "“{word}” is more than one word, so pick just one.",
        "de": "„{word}“ ist mehr als ein Wort, also such dir eines aus.",
        "fr": "« {word} », c’est plus d’un mot : choisis-en un seul.",
        "nl": "‘{word}’ is meer dan één woord, dus kies er maar één.",
    },
    "not_in_picture": {
        "en": "I can’t find “{word}” in this picture, so look again.",
        "de": "Ich finde „{word}“ nicht auf diesem Bild, schau noch einmal hin.",
        "fr": "Je ne trouve pas « {word} » sur cette image, regarde encore.",
        "nl": "Ik zie ‘{word}’ niet op deze plaat, kijk nog eens goed.",
    },
    "too_general": {
        "en": "“{word}” fits any picture, so name something that you see in this one.",
        "de": "„{word}“ passt zu jedem Bild, also nenne etwas, das du hier siehst.",
        "fr": "« {word} » va avec toutes les images : nomme ce que tu vois sur celle-ci.",
        "nl": "‘{word}’ past bij elke plaat, dus noem iets wat je hier ziet.",
    },
    "unknown_word": {
        "en": "I don’t know the word “{word}”, so try another one.",
        "de": "Das Wort „{word}“ kenne ich nicht, versuch es mit einem anderen.",
        "fr": "Je ne connais pas le mot « {word} », essaie un autre mot.",
        "nl": "Ik ken het woord ‘{word}’ niet, probeer een ander woord.",
    },
    "did_you_mean": {
        "en": "I don’t know “{word}”: did you mean “{meant}”?",
        "de": "„{word}“ kenne ich nicht: Meinst du „{meant}“?",
        "fr": "Je ne connais pas « {word} » : voulais-tu dire « {meant} » ?",
        "nl": "Ik ken ‘{word}’ niet: bedoel je ‘{meant}’?",
    },
    "miscounted": {
        "en": "Clap it again: {split} has {count}.",
        "de": "Klatsch noch einmal: {split} hat {count}.",
        "fr": "Frappe encore dans tes mains : {split} a {count}.",
        "nl": "Klap nog eens: {split} heeft {count}.",
    },
    "wrong_count": {
        "en": "The die shows {die}, but {split} has {count}.",
        "de": "Der Würfel zeigt {die}, aber {split} hat {count}.",
        "fr": "Le dé montre {die}, mais {split} a {count}.",
        "nl": "De dobbelsteen staat op {die}, maar {split} heeft {count}.",
    },
}
