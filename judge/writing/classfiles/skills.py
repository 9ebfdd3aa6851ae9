"""The checks, gathered into the skills that a teacher teaches."""

from dataclasses import dataclass

from judge.writing.classfiles.results import Group
from judge.writing.results import TextProblem

TEACHER_MARKED = "teacher_marked"


@dataclass(frozen=True)
class Skill:
    """`advice` is for the teacher, and `goal` for the child."""

    name: str
    title: str
    group: Group
    codes: tuple[str, ...]
    advice: str
    goal: str


SKILLS = (
    Skill(
        "fragments",
        "Fragments",
        "grammar",
        ("no_verb", "no_subject", "incomplete"),
        "Ask “Who?” and “Did what?” of each sentence. Let pairs finish the ones with no answer.",
        "Check that each sentence tells who, and what they did.",
    ),
    Skill(
        "run_ons",
        "Run-ons",
        "grammar",
        ("run_on", "comma_splice"),
        "Read aloud, and clap where one idea ends. Mend it with a full stop or a joining word.",
        "Read your sentence aloud, and stop where each idea ends.",
    ),
    Skill(
        "agreement",
        "Agreement",
        "grammar",
        ("agreement",),
        "Find the subject and ask “One, or more than one?” Then say it with the verb, both ways.",
        "Ask “One, or more than one?” before you choose your verb.",
    ),
    Skill(
        "verb_forms",
        "Verb forms",
        "grammar",
        ("verb_form",),
        "Chant the tricky verbs in threes: “Today I go, yesterday I went, I have gone.”",
        "Say your verb aloud. Some verbs change in a special way.",
    ),
    Skill(
        "tenses",
        "Tense",
        "grammar",
        ("tense",),
        "Start the sentence with “Yesterday” and then with “Today”, and listen to the verb change.",
        "Decide when it happened, and keep your verbs in that time.",
    ),
    Skill(
        "plurals",
        "One or many",
        "grammar",
        ("noun_number",),
        "Hold up one thing and then two, and write both labels: one brick, two bricks.",
        "When there is more than one, make the word show it.",
    ),
    Skill(
        "pronouns",
        "Pronouns",
        "grammar",
        ("pronoun",),
        "Take the other person out: nobody says “Me went”, so it is “Sam and I went”.",
        "Try I, me, he and him on their own, to hear which one fits.",
    ),
    Skill(
        "small_words",
        "Missing or extra words",
        "grammar",
        ("missing_word", "extra_word"),
        "Let a partner read back exactly what is on the page, while the writer listens.",
        "Read back just what you wrote, and listen for the small words.",
    ),
    Skill(
        "word_order",
        "Word order",
        "grammar",
        ("word_order",),
        "Cut the sentence into word cards, and let pairs lay them out again.",
        "Say your sentence first, then write the words in that order.",
    ),
    Skill(
        "negatives",
        "Double negatives",
        "grammar",
        ("double_negative",),
        "Say it two ways, “I saw nothing” and “I didn’t see anything”, and count the no-words.",
        "Say no only once in each part of your sentence.",
    ),
    Skill(
        "comparing",
        "Comparing",
        "grammar",
        ("comparative",),
        "Line up three things, and label them big, bigger, biggest. Then try “good” and “careful”.",
        "Use -er or “more” to compare, but never both.",
    ),
    Skill(
        "teacher",
        "Marked by you",
        "grammar",
        (TEACHER_MARKED,),
        "Talk these through with their writers.",
        "Read your sentence to a partner, and listen to how it sounds.",
    ),
    Skill(
        "capitals",
        "Capitals",
        "mechanics",
        ("capital",),
        "Hunt for capitals in a page of a story, and sort them: first words, names, and I.",
        "Use a capital letter for first words, names and I.",
    ),
    Skill(
        "end_marks",
        "End marks",
        "mechanics",
        ("end_mark",),
        "Say one sentence three ways, and let the class hold up the mark that they hear.",
        "Finish each sentence with a full stop, a ? or a !",
    ),
    Skill(
        "commas",
        "Commas",
        "mechanics",
        ("series_comma", "opening_comma"),
        "Build a sentence from cards, and give one child the comma to place after each part.",
        "Put commas in lists, and after opening words.",
    ),
    Skill(
        "spelling",
        "Spelling",
        "mechanics",
        ("spelling",),
        "Gather the words that several children missed for this week’s word wall.",
        "Look up a word when you are not sure of it.",
    ),
    Skill(
        "wrong_words",
        "Mixed-up words",
        "mechanics",
        ("wrong_word",),
        "Put each pair of look-alikes on the wall, each in a short sentence with a picture.",
        "When two words sound alike, check that you have the one you mean.",
    ),
    Skill(
        "apostrophes",
        "Apostrophes",
        "mechanics",
        ("apostrophe",),
        "Label things round the room with their owners: Ava’s coat, the girls’ pegs.",
        "Use an apostrophe to show who owns something.",
    ),
    Skill(
        "speech",
        "Speech marks",
        "mechanics",
        ("speech_marks",),
        "Draw the words in a speech bubble, then turn the bubble into speech marks.",
        "Put speech marks round the words that someone says.",
    ),
    Skill(
        "articles",
        "A or an",
        "mechanics",
        ("article",),
        "Sort words by their first sound, not their first letter: an hour, a unicorn.",
        "Listen to the next word’s first sound to choose a or an.",
    ),
    Skill(
        "repeats",
        "Repeated words",
        "mechanics",
        ("repeated_word",),
        "Practise reading back with a finger under each word.",
        "Point to each word as you read your work back.",
    ),
)
GROUPS: dict[Group, str] = {"grammar": "Grammar", "mechanics": "Spelling and punctuation"}
CHECKED_SKILLS = tuple(skill for skill in SKILLS if TEACHER_MARKED not in skill.codes)
SKILL_OF = {code: skill for skill in SKILLS for code in skill.codes}


def is_fault(problem: TextProblem) -> bool:
    """Whether a problem counts against a child. The judge's doubts are for the teacher alone."""
    return problem.code in SKILL_OF
