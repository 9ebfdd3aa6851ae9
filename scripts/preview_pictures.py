"""Measure and check an area's cards, and draw them on contact sheets.

python -m scripts.preview_pictures woods [woods-pond ...] [--stock] [--out FOLDER]
"""

import argparse
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from judge.languages import LANGUAGES, concepts
from judge.pictures.drawing import Bounds, art_key, document, scene_svg, thing_svg
from judge.pictures.props import stock
from judge.pictures.scenes import AREAS, HEIGHT, WIDTH, Scene, Thing, read_area
from judge.pictures.vocabulary import offered_words
from judge.syllables.counting import count_word
from scripts.measure_pictures import art_bounds, measure, render, save

_MARGIN = 20


def _mask(thing: Thing, bounds: Bounds) -> Image.Image:
    """A thing's solid ink, on the card and a margin around it. Glass hides nothing."""
    wide, high = WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN
    box = f"{-_MARGIN} {-_MARGIN} {wide} {high}"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{thing_svg(thing, bounds)}</svg>'
    )
    return render(svg, wide).getchannel("A").point(lambda alpha: 255 * (alpha > 128))


def _ink(mask: Image.Image) -> int:
    return mask.histogram()[255]


def layout_faults(scene: Scene, bounds: Bounds) -> Iterator[str]:
    if len({(thing.name, thing.shows[:1]) for thing in scene.things}) < 8:
        yield "has fewer than 8 different things"
    masks = [_mask(thing, bounds) for thing in scene.things]
    for index, (thing, mask) in enumerate(zip(scene.things, masks, strict=True)):
        label = f"{thing.name} at {thing.x:g} {thing.y:g}"
        seen = mask
        for later in masks[index + 1 :]:
            seen = ImageChops.subtract(seen, later)
        on_card = _ink(mask.crop((_MARGIN, _MARGIN, _MARGIN + WIDTH, _MARGIN + HEIGHT)))
        if not thing.shows:
            yield f"{label} shows no concept: add +concept"
        if thing.size < 20:
            yield f"{label} is too small to name"
        if on_card <= _ink(mask) * (0.4 if "edge" in thing.flags else 0.98):
            yield f"{label} is off the card (`edge` allows a part)"
        if _ink(seen) < _ink(mask) * (0.25 if "behind" in thing.flags else 0.6):
            yield f"{label} is hidden (`behind` allows more)"
        if thing.y < scene.ground and "air" not in thing.flags and not _rests(mask, masks):
            yield f"{label} floats (`air` if it flies, hangs or is held)"


def _rests(mask: Image.Image, masks: list[Image.Image]) -> bool:
    left, _, right, bottom = mask.getbbox() or (0, 0, 1, 0)
    foot = (left, bottom - 4, right, bottom + 3)
    reach = mask.crop(foot).filter(ImageFilter.MaxFilter(5))
    return any(_ink(ImageChops.darker(reach, o.crop(foot))) for o in masks if o is not mask)


def word_faults(scene: Scene) -> Iterator[str]:
    if unknown := (scene.concepts | scene.details) - concepts().keys():
        yield f"not in the lexicon: {' '.join(sorted(unknown))}"
        return
    for language in LANGUAGES:
        words = offered_words(scene.id, language)
        throws = [min(4, count_word(word, language).count or 0) for word in words]
        if len(words) < 30:
            yield f"{language}: only {len(words)} words"
        for throw in (1, 2, 3, 4):
            if throws.count(throw) < 2:
                yield f"{language}: {throws.count(throw)} words for a throw of {throw}"


def _sheet(cells: list[tuple[str, str]], columns: int, width: int, below: int) -> Image.Image:
    height = width * HEIGHT // WIDTH
    rows = -(-len(cells) // columns)
    sheet = Image.new("RGB", (columns * (width + 10), rows * (height + below)), "white")
    font = ImageFont.load_default(15)
    for index, (svg, caption) in enumerate(cells):
        left, top = index % columns * (width + 10), index // columns * (height + below)
        image = render(svg, width)
        sheet.paste(image, (left, top), image)
        lines = textwrap.fill(caption, width * 2 // 15)
        ImageDraw.Draw(sheet).text((left + 4, top + height + 2), lines, "black", font)
    return sheet


def _stock_sheet(area: str) -> Image.Image:
    cells = []
    for name, prop in stock(area).props.items():
        thing = Thing(name, prop.art, prop.shows, 200, 280, 260)
        cells.append((document(thing_svg(thing, {art_key(prop.art): art_bounds(prop.art)})), name))
    return _sheet(cells, 9, 140, 26)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", choices=AREAS)
    parser.add_argument("cards", nargs="*", help="check and draw only these")
    parser.add_argument("--stock", action="store_true", help="draw the props instead")
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "pictures")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    if options.stock:
        _stock_sheet(options.area).save(path := options.out / f"{options.area}-stock.png")
        print(path)
        return 0
    measures = measure(options.area)
    save(options.area, measures)
    bounds = measures["bounds"]
    cards = [c for c in read_area(options.area) if c.id in options.cards or not options.cards]
    for start in range(0, len(cards), 4):
        cells = [
            (scene_svg(card, bounds), f"{card.id.upper()}: {' '.join(sorted(card.concepts))}")
            for card in cards[start : start + 4]
        ]
        path = options.out / f"{options.area}-{start // 4 + 1}.png"
        _sheet(cells, 2, 720, 100).save(path)
        print(path)
    faults = [f"{card.id}: {fault}" for card in cards for fault in layout_faults(card, bounds)]
    faults += [f"{name}: no such card" for name in set(options.cards) - {c.id for c in cards}]
    try:
        faults.extend(f"{card.id}: {fault}" for card in cards for fault in word_faults(card))
    except (ImportError, ValueError) as error:
        faults.append(f"The words could not be checked: {error}")
    print("\n".join(faults) or "No faults.")
    return bool(faults)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ValueError as error:
        sys.exit(str(error))
