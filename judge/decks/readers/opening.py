"""From a file's bytes, or a deck file's data, to a draft."""

from pathlib import PurePath

from judge.decks.readers.documents import data_source, json_source
from judge.decks.readers.pictures import PictureDraft, draft_pictures
from judge.decks.readers.sentences import SentenceDraft, draft_sentences
from judge.decks.readers.sheets import table_source
from judge.decks.readers.source import Source
from judge.files import decode_text, read_table

# What may stand before the "{" of a deck file, in any encoding.
_LEADING = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


def read_source(data: bytes, file_name: str | None = None) -> Source:
    """Raises InputError only if the file cannot be read as a deck at all."""
    path = PurePath(file_name or "")
    if data.lstrip(_LEADING).startswith(b"{") or (data and path.suffix.lower() == ".json"):
        return json_source(decode_text(data).text, path.stem)
    return table_source(read_table(data, file_name), path.stem)


def draft_of(source: Source) -> SentenceDraft | PictureDraft:
    return draft_sentences(source) if source.game == "sentences" else draft_pictures(source)


def draft_data(data: object) -> SentenceDraft | PictureDraft:
    return draft_of(data_source(data, "custom"))
