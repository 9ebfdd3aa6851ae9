"""From a file's bytes, or a deck file's data, to a draft."""

from pathlib import PurePath

from judge.decks.drafts.pictures import PictureDraft, draft_pictures
from judge.decks.drafts.sentences import SentenceDraft, draft_sentences
from judge.decks.readers.json_file import read_data, read_json
from judge.decks.readers.sheets import read_sheets
from judge.files import decode_text, read_table

# What may stand before the "{" of a deck file, in any encoding.
_LEADING = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


def read_draft(deck: object, file_name: str | None = None) -> SentenceDraft | PictureDraft:
    """Raises InputError only if the bytes or data cannot be read as a deck at all."""
    path = PurePath(file_name or "")
    if not isinstance(deck, bytes):
        raw = read_data(deck, "")
    elif deck.lstrip(_LEADING).startswith(b"{") or (deck and path.suffix.lower() == ".json"):
        raw = read_json(decode_text(deck).text, path.stem)
    else:
        raw = read_sheets(read_table(deck, file_name), path.stem)
    return draft_sentences(raw) if raw.game == "sentences" else draft_pictures(raw)
