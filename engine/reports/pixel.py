"""One sentence on why a pixel is certain or not."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..models.legend import LandClass
from ..models.model import Model
from ..models.vacuity import STRANGE
from ..text import tr
from .page import percent

_SURE, _CONTENDER, _HAZY, _MOVED = 0.9, 0.25, 0.1, 0.02


@dataclass(frozen=True)
class Step:
    source: str
    land_class: LandClass
    probability: float  # the class's, with this source and those before it; or NaN
    change: float  # NaN for the first that has data


def explain_steps(steps: Sequence[Step]) -> str:
    """For a pixel of a map that was combined or smoothed."""
    mapped = steps[-1].land_class
    known = [s for s in steps if s.land_class == mapped and not math.isnan(s.probability)]
    mover = max(known[1:] or known, key=lambda step: abs(step.change))
    if steps[0].land_class == mapped and math.isnan(steps[0].probability):
        text, mover = tr("'{name}' ({last}): '{source}' fills a gap in the imagery."), known[0]
    elif known[0] is steps[0] and abs(mover.change) < _MOVED:
        text = tr("'{name}' ({last}), much as the imagery alone says.")
    else:
        text = tr("'{name}' went from {first} to {last}. '{source}' moved it most.")
    first, last = (percent(step.probability, 0) for step in (known[0], known[-1]))
    return text.format(name=mapped.name, first=first, last=last, source=mover.source)


def explain_pixel(
    model: Model, probabilities: Floats, vacuity: float, spread: float, spectrum: Floats | None
) -> str:
    """The gravest doubt decides. `spread` is the greatest among the classes."""
    first, second = np.argsort(-probabilities, kind="stable")[:2]
    facts = {
        "first": model.classes[first].name,
        "second": model.classes[second].name,
        "sure": percent(probabilities[first], 0),
        "other": percent(probabilities[second], 0),
    }
    if vacuity > STRANGE:
        text = tr("Unlike anything labelled, so '{first}' is only a guess.")
        if spectrum is not None:
            low, middle, high = (model.spectra(side)[:, first] for side in (-1, 0, 1))
            gaps = (spectrum - middle) / np.maximum(high - low, 1e-12)
            band = int(np.abs(gaps).argmax())
            facts["band"] = model.used_bands[band].name
            text = (
                tr("Unlike anything labelled, so '{first}' is only a guess: {band} is high for it.")
                if gaps[band] > 0
                else tr(
                    "Unlike anything labelled, so '{first}' is only a guess: {band} is low for it."
                )
            )
    elif probabilities[second] >= _CONTENDER:
        text = tr("Torn between '{first}' ({sure}) and '{second}' ({other}): it looks like both.")
    elif spread >= _HAZY:
        text = tr("Probably '{first}' ({sure}), but that depends on how much haze there was.")
    elif probabilities[first] < _SURE:
        text = tr("Probably '{first}' ({sure}), though it could be '{second}' ({other}).")
    else:
        text = tr("Clearly '{first}' ({sure}): it is like that class's labels and no others.")
    return text.format(**facts)
