from .codes import LANGUAGES as LANGUAGES
from .codes import Language as Language
from .codes import check_language as check_language
