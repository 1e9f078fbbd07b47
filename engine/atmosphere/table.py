"""Scattering by the atmosphere, interpolated from runs of 6S. tools/aerosol_table.py made them."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from ..arrays import Floats
from ..version import ROOT

AEROSOLS = "continental", "maritime", "urban"
MOST_DEPTH, MOST_SUN_ZENITH, MOST_VIEW_ZENITH = 3, 80, 16
MOST_ASSUMED_DEPTH, MOST_UNCERTAINTY = 2, 1.5  # beyond these, many draws would leave the table
MOST_DRAWS = 200
SHORTEST, LONGEST = 0.4, 2.5  # micrometres
_FLOOR = 1e-4  # 6S prints four decimals, so a value may be 0
_SLANT_WEIGHT = 0.3


@dataclass(frozen=True)
class Geometry:
    """In degrees. At a relative azimuth of 0, the satellite has the sun behind it."""

    sun_zenith: float
    view_zenith: float
    relative_azimuth: float

    @property
    def is_in_table(self) -> bool:
        is_high_enough = 0 <= self.sun_zenith <= MOST_SUN_ZENITH
        is_steep_enough = 0 <= self.view_zenith <= MOST_VIEW_ZENITH
        return is_high_enough and is_steep_enough and math.isfinite(self.relative_azimuth)


@dataclass(frozen=True)
class Scattering:
    """top of atmosphere = path + transmittance × ρ / (1 − albedo × ρ). All are (depth, band)."""

    path: Floats
    transmittance: Floats
    albedo: Floats


def band_shape(sensor: str, code: str) -> tuple[float, float] | None:
    """The mean and standard deviation of the wavelengths that a sensor's band sees."""
    shape = _table()["bands"].get(sensor, {}).get(code)
    return shape and tuple(shape)


def scattering(
    aerosol: str, geometry: Geometry, shapes: Sequence[tuple[float, float]], depths: Floats
) -> Scattering:
    """For bands of these `band_shape`s, at optical depths within the table's."""
    table, runs = _table(), _runs(aerosol)
    here = np.array([[geometry.sun_zenith, geometry.view_zenith, geometry.relative_azimuth]])
    geometries = np.array(table["geometries"], float)
    across = _weights(_coordinates(geometries), _coordinates(here))[0]
    along = _weights(_stretched(np.array(table["depths"])), _stretched(depths))
    centres, widths = np.transpose(shapes)

    def at_bands(spectra: Floats) -> Floats:
        """As 6S does, follow a power law between wavelengths. Two points stand for a band."""
        nodes, logs = np.log(table["wavelengths"]), np.log(spectra + _FLOOR)
        points = np.log([centres - widths, centres + widths])
        values = np.exp([np.interp(points, nodes, spectrum) for spectrum in logs]) - _FLOOR
        return values.mean(axis=1)

    def at_geometry(values: Floats) -> Floats:
        return np.exp(across @ np.log(values + _FLOOR)) - _FLOOR

    return Scattering(
        path=along @ at_bands(at_geometry(runs["path"])),
        transmittance=np.exp(along @ np.log(at_bands(at_geometry(runs["transmittance"])))),
        albedo=along @ at_bands(runs["albedo"]),
    )


def _coordinates(geometries: Floats) -> Floats:
    """The phase angle, which matters most, and the slants of the sun's and the view's paths."""
    sun, view, azimuth = np.radians(geometries).T
    cosine = np.cos(sun) * np.cos(view) + np.sin(sun) * np.sin(view) * np.cos(azimuth)
    slants = _SLANT_WEIGHT * np.log(np.cos([sun, view]))
    return np.column_stack([np.arccos(cosine.clip(-1, 1)), *slants])


def _stretched(depths: Floats) -> Floats:
    """So that the table's depths are about evenly spaced."""
    return np.log(depths + 0.3)[:, None]


def _weights(nodes: Floats, points: Floats) -> Floats:
    """(point, node) weights of the cubic polyharmonic spline through (node, axis) coordinates."""

    def basis(at: Floats) -> Floats:
        distances = np.linalg.norm(at[:, None] - nodes, axis=2)
        return np.column_stack([distances**3, np.ones(len(at)), at])

    top = basis(nodes)
    trend = top[:, len(nodes) :].T
    system = np.vstack([top, np.column_stack([trend, np.zeros((len(trend),) * 2)])])
    return np.linalg.solve(system, basis(points).T).T[:, : len(nodes)]


@cache
def _runs(aerosol: str) -> dict[str, Floats]:
    table = _table()
    return {name: np.array(v) / table["steps"] for name, v in table["aerosols"][aerosol].items()}


@cache
def _table() -> dict[str, Any]:
    return json.loads((ROOT / "resources" / "aerosol_table.json").read_bytes())
