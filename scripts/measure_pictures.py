"""Measure rendered art: where a prop's ink ends, and which colours a card plainly shows."""

import colorsys
import io
import json
from collections import Counter
from typing import Any, cast

import resvg_py
from PIL import Image, ImageChops

from judge.pictures.drawing import Bounds, art_key, art_svg, scene_svg
from judge.pictures.drawing_shapes import PALETTE
from judge.pictures.props import FOLDER
from judge.pictures.scenes import WIDTH, Scene, read_area

PLAIN = 45  # square units of flat colour, about three berries, that make it plainly visible
_UNNAMED = {PALETTE[name] for name in ("fair", "olive", "tan", "cream")}  # skin and plaster
_HUES = (
    (14, "red"), (40, "orange"), (64, "yellow"), (170, "green"), (250, "blue"), (310, "purple"),
    (352, "pink"), (361, "red"),
)  # fmt: skip


def render(svg: str, width: int = WIDTH) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def art_bounds(art: str) -> list[float]:
    corner, side = (-150, 600) if " " in art else (-4, 80)
    box = f"{corner} {corner} {side} {side}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{art_svg(art, 1)}</svg>'
    pixels = 900 if " " in art else 320
    ink = render(svg, pixels).getchannel("A").point(lambda alpha: 255 * (alpha > 40)).getbbox()
    if not ink:
        raise ValueError(f"{art[:40]!r} draws nothing")
    return [round(corner + edge * side / pixels, 1) for edge in ink]


def colour_name(red: int, green: int, blue: int) -> str | None:
    """What a child would call a colour."""
    hue, strength, light = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    if f"#{red:02x}{green:02x}{blue:02x}" in _UNNAMED:
        return None
    if light < 0.27:
        return "black"
    if strength < 0.15:
        return "white" if light > 0.94 else "grey"
    name = next(name for limit, name in _HUES if hue * 360 < limit)
    if name == "orange" and light < 0.86:
        return "brown"
    return "pink" if name == "red" and strength < 0.4 else name


def plain_colours(scene: Scene, bounds: Bounds) -> list[str]:
    """The colours of flat patches, largest first. Outlines and blended edges are too thin."""
    image = render(scene_svg(scene, bounds)).convert("RGB")
    edges = Image.new("L", image.size)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        change = ImageChops.difference(image, ImageChops.offset(image, *step)).convert("L")
        edges = ImageChops.lighter(edges, change)
    image.putalpha(edges.point(lambda change: 255 * (change == 0)))
    areas: Counter[str] = Counter()
    colours = cast(list[tuple[int, tuple[int, ...]]], image.getcolors(1 << 20))
    for count, (red, green, blue, flat) in colours:
        if flat and (name := colour_name(red, green, blue)):
            areas[name] += count
    return [name for name, area in areas.most_common() if area >= PLAIN]


def measure(area: str) -> dict[str, dict[str, Any]]:
    cards = read_area(area)
    arts = {thing.art for card in cards for thing in card.things if isinstance(thing.art, str)}
    bounds = dict(sorted((art_key(art), art_bounds(art)) for art in arts))
    return {"bounds": bounds, "colours": {card.id: plain_colours(card, bounds) for card in cards}}


def save(area: str, measures: dict[str, dict[str, Any]]) -> None:
    draft = FOLDER / "measured" / f"{area}.tmp"
    draft.write_text(json.dumps(measures).replace("], ", "],\n") + "\n", encoding="utf-8")
    draft.replace(draft.with_suffix(".json"))
