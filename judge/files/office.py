"""The zip of XML that Excel, Word and LibreOffice save, read as a stream.

python-docx builds trees of whole parts, so a small file can cost it gigabytes. Here memory follows
the text that is kept.
"""

import io
import posixpath
import shutil
import zipfile
import zlib
from xml.parsers import expat

from judge import limits
from judge.errors import InputError, LimitError
from judge.files.blocks import Allowance, too_big_unzipped

Attributes = dict[str, str]

_CHUNK = 256 * 1024
# Far beyond any real file. Past them, expat's own time and memory are no longer in proportion.
_MOST_DEPTH = 200
_MOST_NAMES = 5_000
_LONGEST_TAG = 4 * 1024 * 1024
_MOST_LISTED = 100_000
_MOST_PARTS = 50_000
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


def damaged(why: str) -> InputError:
    return InputError(f"This file is damaged: {why}. Open it and save it again.", "file")


class Listener:
    """Hears a part's elements by their names without prefixes."""

    def start(self, name: str, attributes: Attributes) -> None:
        """An element opens."""

    def end(self, name: str) -> None:
        """An element closes."""

    def text(self, text: str) -> None:
        """Some or all of the text in an element."""


def attribute(attributes: Attributes, name: str) -> str:
    """An attribute, whatever its prefix."""
    return next((value for key, value in attributes.items() if key.split(":")[-1] == name), "")


class _LocalNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        self[name] = name.rpartition(":")[2]
        return self[name]


class _Listing(Listener):
    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.found: list[tuple[str, Attributes]] = []

    def start(self, name: str, attributes: Attributes) -> None:
        if name in self.names:
            self.found.append((name, attributes))
            if len(self.found) > _MOST_LISTED:
                raise damaged("it lists too many sheets, links or styles")


def is_on(attributes: Attributes) -> bool:
    """Whether an element such as <strike/> switches its property on."""
    return attribute(attributes, "val") not in ("0", "false", "off")


def check_packing(part: zipfile.ZipInfo) -> None:
    if part.flag_bits & 1:
        raise InputError("This file is locked with a password. Save it without one.", "file")
    # zipfile unpacks its other methods without a bound, and Office never uses them.
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise damaged("it is not zipped as Office files are")


class Package:
    """A zipped file, such as an .xlsx, a .docx or an .odt."""

    def __init__(self, data: bytes, allowance: Allowance) -> None:
        # zipfile would make an object for each entry of the listing before we could count them.
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise too_many_files()
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except ZIP_FAULTS:
            raise damaged("it is cut short, or its contents cannot be unzipped") from None
        self.allowance = allowance
        self._parts = {part.filename.lower(): part for part in self.zip.infolist()}
        # zipfile gives no more of a part than the size that it declares.
        if sum(part.file_size for part in self.zip.infolist()) > limits.UNZIPPED_BYTES:
            raise too_big_unzipped()

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._parts

    def links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that a part refers to, by id. "" is the package."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self:
            return {}
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for _, link in self.elements(listing, "Relationship")
        }

    def elements(self, path: str, *names: str) -> list[tuple[str, Attributes]]:
        listing = _Listing(names)
        self.read(path, listing)
        return listing.found

    def read(self, path: str, listener: Listener) -> None:
        part = self._parts.get(path.lower())
        if part is None:
            raise damaged("a part of it is missing")
        check_packing(part)
        self.allowance.unzip(part.file_size)  # Each time, since many sheets may name one part.
        try:
            self._count_tags(part)
            self._parse(part, listener)
        except InputError:
            raise
        except (expat.ExpatError, LookupError, *ZIP_FAULTS):
            raise damaged("a part of it cannot be read") from None

    def repacked(self, parts: dict[str, str], written: dict[str, str]) -> bytes:
        """A zip for a library: `parts` that were read, by their new names, and `written` ones."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
            for name, text in written.items():
                copy.writestr(name, text)
            for name, path in parts.items():
                with self.zip.open(self._parts[path.lower()]) as old, copy.open(name, "w") as new:
                    shutil.copyfileobj(old, new)
        return file.getvalue()

    def _count_tags(self, part: zipfile.ZipInfo) -> None:
        """Counting is far quicker than parsing, so a flood of empty elements is refused at once."""
        with self.zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                self.allowance.unzip(tags=chunk.count(b"<"))

    def _parse(self, part: zipfile.ZipInfo, listener: Listener) -> None:
        local, depth, fed = _LocalNames(), 0, 0

        def start(name: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > _MOST_DEPTH:
                raise damaged("its contents are nested too deeply")
            listener.start(local[name], attributes)

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            listener.end(local[name])

        def doctype(*_: object) -> None:
            raise damaged("it declares XML entities, which Office files never do")

        names: dict[str, str] = {}
        parser = expat.ParserCreate(intern=names)
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = listener.text
        parser.StartDoctypeDeclHandler = doctype
        with self.zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                parser.Parse(chunk, False)
                fed += len(chunk)
                if len(names) > _MOST_NAMES or fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise damaged("its contents are not those of an Office file")
        parser.Parse(b"", True)


def too_many_files() -> LimitError:
    return LimitError(f"Should be at most {limits.FILES:,} files. Split them up.", "file")
