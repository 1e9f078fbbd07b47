"""Drawing realisations for a stack, from what its metadata and the user say."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..arrays import Floats
from ..atmosphere.acquisition import Acquisition
from ..atmosphere.depths import draw_depths, published_uncertainty
from ..atmosphere.realisations import Drawn, Haze, Reflectance
from ..atmosphere.table import (
    MOST_ASSUMED_DEPTH,
    MOST_DEPTH,
    MOST_DRAWS,
    MOST_SUN_ZENITH,
    MOST_UNCERTAINTY,
    MOST_VIEW_ZENITH,
    Geometry,
)
from ..errors import InputError
from ..job import Job
from ..raster.depth_raster import mean_depth
from ..raster.source import Raster
from ..raster.stack import Stack
from ..text import listing, tr
from .reflectance_bands import reflectance_bands

_SIDEWAYS = 90  # the relative azimuth that lies between the extremes
_MOST_NOISE = 0.5  # in reflectance


@dataclass(frozen=True)
class AerosolRequest:
    """What the user states. The rest comes from the imagery's metadata."""

    stated: Acquisition = field(default_factory=Acquisition)
    sensor: str = ""
    band_names: Sequence[str] = ()
    aerosol: str = "continental"
    depth_raster: Raster | None = None
    depth_band: int | None = None
    uncertainty: float | None = None
    count: int = 25
    depths: Sequence[float] = ()  # instead of draws
    noise: Sequence[float] = ()  # one standard uncertainty, one a band, or a covariance
    seed: int = 0


def draw_realisations(
    stack: Stack, request: AerosolRequest, job: Job, chosen: Sequence[int] | None = None
) -> Drawn:
    """For the `chosen` layers, or for all."""
    chosen = range(len(stack.layers)) if chosen is None else chosen
    reflectances = reflectance_bands(stack, chosen, request.sensor, request.band_names)
    changed = {reflectance.band for reflectance in reflectances}
    if others := [band.name for index, band in enumerate(stack.bands) if index not in changed]:
        job.note(
            tr("Bands that aerosol error leaves alone: {names}.").format(names=listing(others))
        )

    hazes, rng = [], np.random.default_rng(request.seed)
    if request.depths or request.uncertainty != 0:
        for (facts, _), members in _acquisitions(stack, reflectances).items():
            name = stack.layers[reflectances[members[0]].band][0].name
            facts = _with_depth(facts, request, stack).updated(request.stated)
            hazes.append(_haze(tuple(members), facts, request, name, rng))
            job.note(f"{name}: {describe_haze(hazes[-1])}")
    return Drawn(
        len(request.depths) or request.count,
        product_ids(stack),
        tuple(stored.as_tagged().band for _, stored in stack.layers),
        tuple(reflectances),
        tuple(hazes),
        _noise(np.array(request.noise), [stack.bands[r.band].name for r in reflectances]),
        request.seed,
    )


def product_ids(stack: Stack) -> tuple[str, ...]:
    """Each band's, or empty."""
    return tuple(source.acquisition.product_id for source, _ in stack.layers)


def describe_haze(haze: Haze) -> str:
    if haze.uncertainty is None:
        text = tr(
            "aerosol optical depth {depth:.3f}, and {count} others from {low:.3f} to {high:.3f}"
        )
    else:
        text = tr(
            "aerosol optical depth {depth:.3f} ± {uncertainty:.3f}, in {count} draws from "
            "{low:.3f} to {high:.3f}"
        )
    count, low, high = len(haze.draws), min(haze.draws), max(haze.draws)
    depths = text.format(
        depth=haze.depth, uncertainty=haze.uncertainty, count=count, low=low, high=high
    )
    angles = tr(
        "sun zenith {sun_zenith:.1f}°, view zenith {view_zenith:.1f}°, relative azimuth "
        "{relative_azimuth:.0f}°"
    )
    return f"{depths}; {angles.format(**vars(haze.geometry))}"


def _acquisitions(
    stack: Stack, reflectances: Sequence[Reflectance]
) -> dict[tuple[Acquisition, int], list[int]]:
    """Bands by acquisition. A wavelength that comes a second time is another date's."""
    seen = Counter[tuple[Acquisition, float]]()
    groups: dict[tuple[Acquisition, int], list[int]] = {}
    for index, reflectance in enumerate(reflectances):
        facts = stack.layers[reflectance.band][0].acquisition
        groups.setdefault((facts, seen[facts, reflectance.wavelength]), []).append(index)
        seen[facts, reflectance.wavelength] += 1
    return groups


def _with_depth(facts: Acquisition, request: AerosolRequest, stack: Stack) -> Acquisition:
    if request.depth_raster is None:
        return facts
    if request.stated.aod is not None:
        raise InputError(tr("Set either AOD or AOD_RASTER, not both."))
    mean = mean_depth(request.depth_raster, request.depth_band, stack.grid)
    if mean.value is None:
        raise InputError(tr("AOD_RASTER has no value over the imagery. Set AOD instead."))
    own_source = facts.aod_source if mean.is_from_product else ""
    return replace(facts, aod=mean.value, aod_source="cams" if mean.is_from_cams else own_source)


def _haze(
    members: tuple[int, ...],
    facts: Acquisition,
    request: AerosolRequest,
    name: str,
    rng: np.random.Generator,
) -> Haze:
    geometry, depth = _geometry(facts, name), facts.aod
    if depth is None:
        message = tr(
            "Nothing says with what aerosol optical depth '{name}' was corrected. Set AOD (at "
            "550 nm) or AOD_RASTER."
        )
        raise InputError(message.format(name=name))
    if not (0 if request.depths else 1e-3) <= depth <= MOST_ASSUMED_DEPTH:
        message = tr(
            "The aerosol optical depth of '{name}' is {depth:g}. Set AOD above 0 and at most "
            "{most}. Clear air has about 0.1, which Sentinel-2's AOT band stores as 100."
        )
        raise InputError(message.format(name=name, depth=depth, most=MOST_ASSUMED_DEPTH))
    if request.depths:
        if len(request.depths) > MOST_DRAWS or not all(
            0 <= d <= MOST_DEPTH for d in request.depths
        ):
            message = tr("AOD_VALUES takes up to {count} depths, each from 0 to {most}.")
            raise InputError(message.format(count=MOST_DRAWS, most=MOST_DEPTH))
        return Haze(members, request.aerosol, geometry, depth, None, tuple(request.depths))
    uncertainty = request.uncertainty or published_uncertainty(depth, facts.aod_source)
    if not uncertainty <= MOST_UNCERTAINTY:
        message = tr("AOD_UNCERTAINTY is an optical depth, not a percentage. Set at most {most}.")
        raise InputError(message.format(most=MOST_UNCERTAINTY))
    draws = draw_depths(depth, uncertainty, request.count, rng)
    return Haze(members, request.aerosol, geometry, depth, uncertainty, tuple(draws.tolist()))


def _geometry(facts: Acquisition, name: str) -> Geometry:
    if facts.sun_zenith is None:
        message = tr(
            "Nothing says where the sun stood for '{name}'. Set SUN_ZENITH: 90° less its elevation."
        )
        raise InputError(message.format(name=name))
    azimuth = _SIDEWAYS if facts.relative_azimuth is None else facts.relative_azimuth
    geometry = Geometry(facts.sun_zenith, facts.view_zenith or 0, azimuth)
    if not geometry.is_in_table:
        message = tr(
            "The angles of '{name}' (sun zenith {sun:g}°, view zenith {view:g}°) are off the "
            "aerosol table. SUN_ZENITH runs from 0 to {most_sun}°, and VIEW_ZENITH to {most_view}°."
        )
        limits = {"most_sun": MOST_SUN_ZENITH, "most_view": MOST_VIEW_ZENITH}
        raise InputError(
            message.format(name=name, sun=geometry.sun_zenith, view=geometry.view_zenith, **limits)
        )
    return geometry


def _noise(given: Floats, names: Sequence[str]) -> Floats | None:
    size = len(names)
    covariance: Floats
    if len(given) in (1, size) and given.min() >= 0:
        covariance = np.eye(size) * given**2
    elif len(given) == size**2 > 1:
        covariance = given.reshape(size, size)
    elif len(given):
        message = tr(
            "BAND_NOISE takes one standard uncertainty, one for each of the {count} reflectance "
            "bands ({names}), or their covariance row by row. No uncertainty can be negative."
        )
        raise InputError(message.format(count=size, names=listing(names)))
    else:
        return None
    slack = 1e-3 * np.abs(covariance).max()  # for numbers that were rounded
    if (
        np.abs(covariance - covariance.T).max() > slack
        or np.linalg.eigvalsh(covariance)[0] < -slack
    ):
        raise InputError(
            tr("BAND_NOISE is no covariance: not symmetric and positive semi-definite.")
        )
    if covariance.max() > _MOST_NOISE**2:
        raise InputError(tr("BAND_NOISE is too large. Give it in reflectance, such as 0.005."))
    return covariance if covariance.any() else None
