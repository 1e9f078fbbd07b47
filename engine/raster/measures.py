"""Maps with one band that runs from 0 to 1, such as priority."""

from __future__ import annotations

from ..arrays import Floats
from ..errors import InputError
from ..job import Job
from ..text import tr
from .source import Raster
from .stack import Stack, open_stack


def open_measure(raster: Raster) -> Stack:
    stack = open_stack([raster], Job())
    if len(stack.layers) > 1:
        raise _no_measure(stack.name)
    return stack


def require_measure(values: Floats, name: str) -> None:
    if (values > 1.001).any():
        raise _no_measure(name)


def _no_measure(name: str) -> InputError:
    return InputError(tr("'{name}' must have one band, with values from 0 to 1.").format(name=name))
