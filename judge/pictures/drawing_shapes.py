"""Our own shapes, in OpenMoji's colours and outline. docs/pictures.md gives the notation."""

import re
from collections.abc import Iterable

from judge.pictures.scenes import Figure

PALETTE = {
    "red": "#ea5a47", "darkred": "#d22f27", "orange": "#f4aa41", "darkorange": "#e27022",
    "yellow": "#fcea2b", "gold": "#f1b31c", "green": "#b1cc33", "darkgreen": "#5c9e31",
    "lightblue": "#92d3f5", "blue": "#61b2e4", "navy": "#1e50a0", "sky": "#c4e7fa",
    "purple": "#b399c8", "darkpurple": "#8967aa", "pink": "#ffa7c0", "darkpink": "#e67a94",
    "brown": "#a57939", "darkbrown": "#6a462f", "sand": "#f3dca2", "cream": "#f8ecd6",
    "white": "#ffffff", "lightgrey": "#d0cfce", "grey": "#9b9b9a", "darkgrey": "#3f3f3f",
    "black": "#000000", "fair": "#fadcbc", "olive": "#debb90", "tan": "#c19a65", "dark": "#8a5a3b",
}  # fmt: skip
_SECOND_SHADE = {
    "red": "darkred", "orange": "darkorange", "yellow": "gold", "green": "darkgreen",
    "blue": "lightblue", "purple": "darkpurple", "pink": "darkpink", "brown": "darkbrown",
    "grey": "lightgrey",
}  # fmt: skip
_ATTRIBUTES = {
    "rect": ("x", "y", "width", "height", "rx"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
}
_SHAPE = re.compile(r"([#\w]+)(?::([\d.]+))?(~?)\s+(.+)")
_BACK_TO_FRONT = ("back", "legs", "arms", "body", "bottom", "top", "neck", "feet", "skin")
_HEAD = ("face", "beard", "hair", "glasses", "hat")
ADULT_HEIGHT, CHILD_HEIGHT = 101, 76


def colour_code(name: str) -> str:
    if name in PALETTE or name == "none" or re.fullmatch(r"#[0-9a-f]{6}([0-9a-f]{2})?", name):
        return PALETTE.get(name, name)
    raise ValueError(f"{name!r} is not a colour. Use #rrggbb or one of: {' '.join(PALETTE)}")


def recoloured(svg: str, changes: Iterable[tuple[str, str]]) -> str:
    """Swap colours. A colour's second shade goes with it, unless that is named too."""
    named, shades = {}, {}
    for old, new in changes:
        named[colour_code(old)] = colour_code(new)
        if old in _SECOND_SHADE:
            shades[PALETTE[_SECOND_SHADE[old]]] = colour_code(_SECOND_SHADE.get(new, new))
    swaps = shades | named
    return re.sub(r"#[0-9a-f]{6}\b", lambda code: swaps.get(code[0], code[0]), svg)


def shapes_svg(art: str, line: float) -> str:
    """Shapes in our notation, with outlines `line` wide."""
    drawn = "".join(_shape(s.strip(), line) for s in re.split(r"[;\n]", art) if s.strip())
    style = 'stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd"'
    return f'<g stroke="#000" stroke-width="{line:.3g}" {style}>{drawn}</g>'


def _shape(shape: str, line: float) -> str:
    fields = _SHAPE.fullmatch(shape)
    if not fields:
        raise ValueError(f"{shape!r} should be a colour and then a shape")
    name, width, bare, outline = fields.groups()
    colour = colour_code(name)
    kind, *numbers = outline.split()
    if kind in _ATTRIBUTES:
        pairs = zip(_ATTRIBUTES[kind], numbers, strict=False)
        tag = f"<{kind} " + " ".join(f'{key}="{number}"' for key, number in pairs)
    else:
        tag = f'<path d="{outline}"'
    if not width:
        return f'{tag} fill="{colour}"' + (' stroke="none"/>' if bare else "/>")
    edge = "" if bare else f'{tag} fill="none" stroke-width="{float(width) + 2 * line:.3g}"/>'
    return f'{edge}{tag} fill="none" stroke="{colour}" stroke-width="{width}"/>'


def figure_svg(figure: Figure, line: float) -> str:
    """A person standing on 0,0. A child has the same head on a shorter body."""
    slots = {part.slot: (part, colour) for part, colour in figure.parts}
    paints = {stretch: colour for part, colour in figure.parts for stretch in part.paints}
    skin = slots["skin"][1]

    def drawn(slot: str) -> str:
        part, own = slots[slot]
        art = re.sub(r"@(\w*)", lambda at: paints.get(at[1], skin) if at[1] else own, part.art)
        return shapes_svg(art, line) if art else ""

    # A coat hangs over the trousers, but the straps of overalls go over the shirt.
    straps = "bottom" in slots and "suspenders" in slots["bottom"][0].shows
    order = [slot for slot in _BACK_TO_FRONT if slot in slots]
    order += ["bottom"] if straps else []
    order += [slot for slot in slots if slot not in _BACK_TO_FRONT + _HEAD]
    body = "".join(map(drawn, order))
    head = "".join(drawn(slot) for slot in _HEAD if slot in slots)
    wide, tall = (0.82, 0.68) if figure.child else (1, 1)
    drop = sum(part.drop for part, _ in figure.parts) * tall
    return (
        f'<g transform="translate(0 {drop:.3g}) scale({wide} {tall})">{body}</g>'
        f'<g transform="translate(0 {drop + 77 * (1 - tall):.3g})">{head}</g>'
    )
