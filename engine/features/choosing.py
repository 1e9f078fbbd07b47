"""From what the user asks for, and what the bands allow, to a recipe."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import InputError
from ..job import Job
from ..models.bands import band_code
from ..text import listing, tr
from .indices import DECIBELS, INDICES, USUAL, USUAL_INFRARED, USUAL_RADAR, USUAL_VISIBLE
from .radar import is_linear
from .recipe import Recipe
from .roles import POLARISATIONS, KnownBand, Scene
from .texture_settings import MEASURES, Texture

MOST_FEATURES = 200
_BEST_FOR_TEXTURE = "nir", "green", "red"  # infrared shows crowns and shadows best


@dataclass(frozen=True)
class Wishes:
    """With neither indices nor measures, the bands decide."""

    indices: Sequence[str]  # of `INDEX_CHOICES`
    texture: Texture
    texture_bands: Sequence[str]  # numbers, names or roles
    radar_unit: str


def choose_features(
    bands: Sequence[KnownBand], scenes: Sequence[Scene], wishes: Wishes, job: Job
) -> Recipe:
    texture, unit = wishes.texture, wishes.radar_unit
    asked = wishes.indices or ([] if texture.measures else [USUAL])
    radar = _radar_bands(bands, unit)
    indices = _indices(bands, scenes, asked, unit)
    if DECIBELS in asked and not unit:
        raise _no_unit(DECIBELS)
    in_decibels = radar if DECIBELS in asked or (USUAL in asked and is_linear(unit)) else []

    has_infrared = any(name in USUAL_INFRARED for name, _ in indices)
    needs_texture = not wishes.indices and (bool(radar) or not has_infrared)
    if not texture.measures and (wishes.texture_bands or needs_texture):
        texture = replace(texture, measures=MEASURES)
    textured = []
    if texture.measures:
        named = [i for word in wishes.texture_bands for i in _bands_called(word, bands, scenes)]
        textured = list(dict.fromkeys(named)) or _usual_for_texture(scenes, radar)

    recipe = Recipe(indices, in_decibels, textured, texture, dict.fromkeys(radar, unit))
    if USUAL in asked and not indices and not radar:
        message = tr("No index can be made from these bands: {names}. {remedy}").format(
            names=_names(bands), remedy=_how_to_name()
        )
        if not recipe.count:
            raise InputError(message)
        job.warn(message)
    if radar and not unit:
        job.warn(tr("The radar bands are used as they are. Set RADAR to work in decibels."))
    _require_count(recipe.count)
    return recipe


def _radar_bands(bands: Sequence[KnownBand], unit: str) -> list[int]:
    """Those with a polarisation. Failing that, a stated unit is for all that are not optical."""
    radar = [i for i, known in enumerate(bands) if known.called in POLARISATIONS]
    if unit and not radar:
        radar = [i for i, known in enumerate(bands) if not known.is_optical]
        if not radar:
            message = tr(
                "RADAR is set, but these bands all seem optical: {names}. Unset it, or give the "
                "polarisations in BANDS, such as vv,vh."
            )
            raise InputError(message.format(names=_names(bands)))
    return radar


def _indices(
    bands: Sequence[KnownBand], scenes: Sequence[Scene], asked: Sequence[str], unit: str
) -> list[tuple[str, tuple[int, ...]]]:
    """In the table's order, so that the order of asking does not matter."""

    def possible(name: str) -> list[tuple[int, ...]]:
        roles = INDICES[name].roles
        whole = [scene for scene in scenes if scene.keys() >= set(roles)]
        return [tuple(scene[role] for role in roles) for scene in whole]

    names = [name for name in INDICES if name in asked]
    for name in names:
        if not possible(name):
            raise _lacking(name, bands, scenes)
        if INDICES[name].is_radar and not unit:
            raise _no_unit(name)
    if USUAL in asked:
        names += USUAL_INFRARED if any(map(possible, USUAL_INFRARED)) else USUAL_VISIBLE
        names += USUAL_RADAR if unit else ()
    return [(name, found) for name in INDICES if name in names for found in possible(name)]


def _bands_called(word: str, bands: Sequence[KnownBand], scenes: Sequence[Scene]) -> list[int]:
    if word.isdecimal() and 1 <= int(word) <= len(bands):
        return [int(word) - 1]
    key, code = word.casefold(), band_code(word)
    found = (
        [i for i, known in enumerate(bands) if known.band.name.casefold() == key]
        or [scene[key] for scene in scenes if key in scene]
        or [i for i, known in enumerate(bands) if code and known.band.code == code]
    )
    if not found:
        message = tr(
            "TEXTURE_BANDS holds '{word}', which is none of these bands: {names}. Give a band's "
            "name, or its number from 1 to {count}."
        )
        raise InputError(message.format(word=word, names=_names(bands), count=len(bands)))
    return found


def _usual_for_texture(scenes: Sequence[Scene], radar: Sequence[int]) -> list[int]:
    """Radar, and one optical band of each date. Or else the first band."""
    ranked = ([scene[role] for role in _BEST_FOR_TEXTURE if role in scene] for scene in scenes)
    return [*(found[0] for found in ranked if found), *radar] or [0]


def _require_count(count: int) -> None:
    if not count:
        raise InputError(tr("These settings give no feature. Choose INDICES or TEXTURE."))
    if count > MOST_FEATURES:
        message = tr(
            "These settings give {count} features, and the limit is {most}. Choose fewer INDICES, "
            "TEXTURE measures or TEXTURE_BANDS."
        )
        raise InputError(message.format(count=count, most=MOST_FEATURES))


def _lacking(name: str, bands: Sequence[KnownBand], scenes: Sequence[Scene]) -> InputError:
    lacks = ([role for role in INDICES[name].roles if role not in s] for s in (*scenes, {}))
    message = tr("{index} needs {roles}, and no band is known as that among {names}. {remedy}")
    fewest = min(lacks, key=len)
    return InputError(
        message.format(
            index=name, roles=listing(fewest), names=_names(bands), remedy=_how_to_name()
        )
    )


def _no_unit(name: str) -> InputError:
    message = tr(
        "'{index}' depends on what the radar's values are. Set RADAR to power, amplitude or "
        "decibels."
    )
    return InputError(message.format(index=name))


def _how_to_name() -> str:
    return tr(
        "Set SENSOR if the bands have its names, such as B04. Otherwise give each band's role in "
        "BANDS, such as blue,green,red,nir."
    )


def _names(bands: Sequence[KnownBand]) -> str:
    return listing(known.band.name for known in bands)
