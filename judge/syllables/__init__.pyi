from .counting import count_syllables as count_syllables
from .counting import count_word as count_word
from .counting import split_as as split_as
from .results import SyllableCounts as SyllableCounts
from .results import Syllables as Syllables
