"""Draws the table in a notebook. It is given only what the player knows, so it can leak nothing.

The styles are inline, as notebooks drop style sheets, and every colour is set, so that light and
dark themes look alike. Where even inline styles are dropped, a plain table is left.
"""

from collections.abc import Iterable

from ._enums import Color
from ._native import Card, Knowledge

_FELT = (
    "display:inline-block;box-sizing:border-box;max-width:100%;overflow-x:auto;padding:10px;"
    "border-radius:8px;background:#17603a;color:#fff;font:14px/20px system-ui,sans-serif"
)
_BARE = "border:0;background:none;color:inherit;font:inherit"
_CELL = f"{_BARE};padding:2px 3px;text-align:center;vertical-align:top"
_SLOT = "box-sizing:border-box;width:46px;border-radius:4px;white-space:nowrap;font-weight:600"
_CARD = f"{_SLOT};margin-bottom:1px;border:1px solid #0d3a23"
_BACK = f"{_CARD};background:#3559a8;color:#fff"
_EMPTY = f"{_SLOT};border:1px dashed #9cc7ae"
_INKS = {Color.RED: "#c01616", Color.BLACK: "#111"}

# Keeps a phone from drawing a suit as an emoji.
_AS_TEXT = "\N{VARIATION SELECTOR-15}"


def draw(known: Knowledge) -> str:
    """The table as HTML. A hidden card that the player has seen is named on its back."""
    view = known.view
    piles = {
        str(column.number): [
            *map(_back, known.face_down(column.number)),
            *map(_face, column.face_up),
        ]
        for column in view.columns
    }
    if known.reserve:
        piles["reserve"] = [*map(_back, known.reserve)]
    facts = [str(view.rules), str(view.status), f"score {view.score}"]
    if view.cleared_suits:
        facts.append("cleared " + " ".join(suit.symbol + _AS_TEXT for suit in view.cleared_suits))
    cards = ("".join(pile) or _box(_EMPTY, "empty") for pile in piles.values())
    return (
        f'<div style="{_FELT}"><table style="{_BARE};margin:0 0 6px;border-collapse:collapse">'
        f"{_row('th', piles)}{_row('td', cards)}</table>{' · '.join(facts)}</div>"
    )


def _row(tag: str, cells: Iterable[str]) -> str:
    inner = "".join(f'<{tag} style="{_CELL}">{cell}</{tag}>' for cell in cells)
    return f'<tr style="{_BARE}">{inner}</tr>'


def _face(card: Card) -> str:
    return _box(f"{_CARD};background:#fff;color:{_INKS[card.color]}", str(card), _name(card))


def _back(card: Card | None) -> str:
    if card is None:
        return _box(_BACK, "face down", "?")
    return _box(_BACK, f"{card}, face down", f"({_name(card)})")


def _name(card: Card) -> str:
    rank = str(card)[0].replace("T", "10")
    return rank + card.suit.symbol + _AS_TEXT


def _box(style: str, title: str, text: str = "&nbsp;") -> str:
    return f'<div title="{title}" style="{style}">{text}</div>'
