"""From the values in a class field to classes with ids, names and colours."""

from __future__ import annotations

import colorsys
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from ..errors import InputError
from ..job import Job
from ..text import listing, tr

MOST_CLASSES = 255
LARGEST_ID = 2**31 - 2
ClassKey: TypeAlias = int | str
NO_VALUES = {"na", "n/a", "#n/a", "nan", "null", "none", "-", "?"}  # other programs' blanks
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})([.,]0{0,2}|\.0{4,})?")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\x00"))
_COLOURS_BY_WORD = {
    "water|river|lake|sea": "#2f6fb5",
    "wetland|marsh|swamp|bog": "#56b4c9",
    "forest|wood|tree": "#1b6b3a",
    "grass|pasture|meadow": "#a3cf62",
    "crop|arable|farm|agri|cultivat": "#e9c85b",
    "urban|town|built|settlement|village|artificial": "#c8403c",
    "bare|soil|sand|rock": "#b59a7b",
    "snow|ice|cloud": "#e8eef2",
}
# Okabe and Ito's palette, then part of Paul Tol's: both are made for colour-blind readers.
_PALETTE = (
    "#e69f00", "#cc79a7", "#009e73", "#0072b2", "#d55e00", "#f0e442", "#56b4e9",
    "#332288", "#999933", "#882255", "#44aa99", "#aa4499",
)  # fmt: skip
_LEAST_CONTRAST = 50  # in red, green and blue, between one of those and a colour in use


@dataclass(frozen=True)
class LandClass:
    id: int
    name: str
    colour: str  # "#rrggbb"


@dataclass(frozen=True)
class Look:
    """How the label layer's style shows a class."""

    colour: str
    caption: str = ""


def spelling(value: object) -> str:
    """A field's value as text, without the differences that nobody can see."""
    if value is None or value != value:
        return ""
    return " ".join(unicodedata.normalize("NFC", str(value)).translate(_INVISIBLE).split())


def class_key(value: object) -> ClassKey | None:
    """The same for all spellings of a class: 1, 1.0 and '01'; 'Forest' and 'forest '."""
    text = spelling(value)
    number = _WHOLE_NUMBER.fullmatch(text)
    return int(number[1]) if number else text.casefold() or None


def class_indices(classes: Sequence[LandClass]) -> dict[ClassKey | None, int]:
    """By the key of each one's name, and of its id where that is no other's name."""
    indices: dict[ClassKey | None, int] = {c.id: index for index, c in enumerate(classes)}
    return indices | {class_key(c.name): index for index, c in enumerate(classes)}


def build_legend(
    values: Sequence[object],
    looks: Mapping[ClassKey, Look],
    earlier: Mapping[ClassKey, LandClass],
    field: str,
    job: Job,
) -> dict[ClassKey, LandClass]:
    """The classes among the values, in order. Whole numbers keep their ids; text gets the next."""
    spellings: dict[ClassKey, Counter[str]] = defaultdict(Counter)
    for value, times in Counter(values).items():
        if (key := class_key(value)) is not None:
            spellings[key][str(value)] += times
    if earlier:
        _require_same_kind(list(earlier.values()), spellings, looks)
        for key, old in earlier.items():
            spellings.setdefault(key, Counter([old.name]))
            looks = {**looks, key: Look(old.colour, old.name)}
    _require_count(spellings, field)

    numbers = sorted(key for key in spellings if isinstance(key, int))
    texts = sorted(key for key in spellings if isinstance(key, str))
    keys: list[ClassKey] = [*numbers, *texts]
    first = max([0, *numbers]) + 1
    ids = [*numbers, *range(first, first + len(texts))]
    if numbers and texts:
        message = tr("'{field}' mixes whole numbers with {texts}. Those get ids from {first} on.")
        job.warn(message.format(field=field, texts=listing(f"'{t}'" for t in texts), first=first))
    if too_large := [number for number in ids if abs(number) > LARGEST_ID]:
        message = tr("Class ids must lie within ±{most}, but '{field}' holds {ids}. Renumber them.")
        raise InputError(message.format(most=LARGEST_ID, field=field, ids=listing(too_large)))

    names = [_name(key, spellings[key], job) for key in keys]
    captions = [
        spelling(looks[key].caption) or name if isinstance(key, int) and key in looks else name
        for key, name in zip(keys, names, strict=True)
    ]
    if len({caption.casefold() for caption in captions}) == len(captions):
        names = captions
    colours = class_colours(names, [looks[key].colour if key in looks else "" for key in keys])
    return dict(zip(keys, map(LandClass, ids, names, colours), strict=True))


def inherited_keys(earlier: Sequence[LandClass], keys: Collection[ClassKey]) -> list[ClassKey]:
    """An earlier model's classes meet numbered labels by id, and named labels by name."""
    by_id = all(isinstance(key, int) for key in keys)
    return [old.id if by_id else class_key(old.name) or old.id for old in earlier]


def _require_same_kind(
    earlier: Sequence[LandClass], keys: Collection[ClassKey], looks: Mapping[ClassKey, Look]
) -> None:
    """The user's class 2 need not be the class that an earlier model happened to number 2."""
    named = [old for old in earlier if isinstance(class_key(old.name), str)]
    if all(isinstance(key, int) for key in keys):
        captions = {key: class_key(look.caption) for key, look in looks.items()}
        clash = any(old.id in keys and captions.get(old.id) != class_key(old.name) for old in named)
    else:
        clash = not named and all(isinstance(key, str) for key in keys)
    if clash:
        message = tr(
            "The labels and the prior model name their classes differently, one by number and one "
            "by name. Label with the model's classes: {names}."
        )
        raise InputError(message.format(names=listing(old.name for old in earlier)))


def _require_count(spellings: Mapping[ClassKey, Counter[str]], field: str) -> None:
    if not spellings:
        problem = tr("No label has a value in '{field}'. Fill it in, or choose another field.")
    elif len(spellings) == 1:
        problem = tr("'{field}' holds one class only ({names}). Label at least two classes.")
    elif len(spellings) > MOST_CLASSES:
        problem = tr(
            "'{field}' holds {count} classes, and the limit is {most}. Is it the class field?"
        )
    else:
        return
    names = listing(min(variants) for variants in spellings.values())
    raise InputError(
        problem.format(field=field, names=names, count=len(spellings), most=MOST_CLASSES)
    )


def _name(key: ClassKey, variants: Counter[str], job: Job) -> str:
    commonest = min(variants, key=lambda text: (-variants[text], text))
    name = str(key) if isinstance(key, int) else spelling(commonest)
    if len(variants) > 1:
        quoted = listing(f"'{text}'" for text in sorted(variants))
        job.note(
            tr("{spellings} are taken as one class, '{name}'.").format(spellings=quoted, name=name)
        )
    return name


def class_colours(names: Sequence[str], styled: Sequence[str]) -> list[str]:
    """The style's colour where it tells a class apart, else a natural one, else a spare one."""
    colours = [colour if styled.count(colour) == 1 else "" for colour in styled]
    for index, name in enumerate(names):
        for words, colour in _COLOURS_BY_WORD.items():
            if not colours[index] and colour not in colours and re.match(words, name, re.I):
                colours[index] = colour
    spare = (colour for colour in _spare_colours(colours) if colour not in colours)
    return [colour or next(spare) for colour in colours]


def _spare_colours(taken: Sequence[str]) -> Iterator[str]:
    used = [bytes.fromhex(colour[1:]) for colour in taken if colour]
    for colour in _PALETTE:
        if all(math.dist(bytes.fromhex(colour[1:]), other) > _LEAST_CONTRAST for other in used):
            yield colour
    for step in count():  # the golden angle keeps successive hues far apart
        rgb = colorsys.hls_to_rgb(step * 0.381966 % 1, (0.35, 0.5, 0.7)[step % 3], 0.6)
        yield "#" + bytes(round(255 * part) for part in rgb).hex()
