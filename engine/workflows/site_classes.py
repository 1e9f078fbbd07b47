"""From what was written at field sites to the labels' own classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..errors import InputError
from ..job import Job
from ..models.answers import counted, no_answers, require_no_slips, with_counts
from ..models.legend import NO_VALUES, ClassKey, Look, class_key, spelling
from ..models.model import Model
from ..models.taxonomy import Row
from ..text import listing, tr


def site_classes(
    observed: Sequence[object],
    rows: Sequence[Row],
    styled: Mapping[ClassKey, Look],
    earlier: Model | None,
    job: Job,
) -> tuple[list[object], dict[ClassKey, Look], list[str]]:
    """Each site's class or None, the looks with any that are new, and remarks.

    Sites are observed by the names on the map, which for numbered classes are the style's.
    """
    own = {class_key(row[-1]) for row in rows} - {None, *NO_VALUES}
    numbers = {key for key in own if isinstance(key, int)}
    is_numbered, looks = bool(own) and own == numbers, dict(styled)
    known = [value for row in rows for value in row]
    if earlier:
        known += [c.name for level in earlier.scheme.levels for c in level]
    if earlier and is_numbered:
        looks |= {c.id: Look(c.colour, c.name) for c in earlier.classes if c.id not in styled}
    captions = {
        class_key(look.caption): key
        for key, look in looks.items()
        if isinstance(key, int) and isinstance(class_key(look.caption), str)
    }
    known += [*captions.values(), *(looks[key].caption for key in captions.values())]

    blanks, keys = no_answers(observed, known), set(map(class_key, known))
    answers = [value for value in observed if spelling(value) not in blanks]
    new = [value for value in answers if class_key(value) not in keys]
    given = [key for key in map(class_key, answers) if isinstance(key, int)]
    names = list(counted(value for value in new if isinstance(class_key(value), str)))
    if given and not numbers:
        message = tr("SITES gives a class as '{value}', but the labels name theirs. Give its name.")
        raise InputError(message.format(value=given[0]))
    if names and is_numbered and not captions:
        message = tr(
            "SITES names its classes ({names}), but the labels only number theirs ({numbers}). "
            "Choose the labels' field of names, or give the sites those numbers."
        )
        raise InputError(message.format(names=listing(names), numbers=listing(sorted(numbers))))
    require_no_slips(answers, known, "SITES")
    if is_numbered:
        last = max(0, *numbers, *given, *(c.id for c in (earlier.classes if earlier else ())))
        for number, name in enumerate(sorted(names, key=str.casefold), last + 1):
            captions[class_key(name)], looks[number] = number, Look("", name)

    remarks = []
    if blanks:
        text = tr("Sites with no answer are left out: {answers}.")
        skipped = (value for value in observed if spelling(value) in blanks)
        remarks.append(text.format(answers=with_counts(skipped)))
    if new:
        text = tr("New classes from the field, with their numbers of sites: {names}.")
        remarks.append(text.format(names=with_counts(new)))
    for remark in remarks:
        job.warn(remark)
    values = [None if spelling(v) in blanks else captions.get(class_key(v), v) for v in observed]
    return values, looks, remarks
