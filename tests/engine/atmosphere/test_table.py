"""The table against direct runs of 6S, and the draws against their distribution."""

import csv
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from bayescover.engine.atmosphere.depths import draw_depths, published_uncertainty
from bayescover.engine.atmosphere.noise import standard_normals
from bayescover.engine.atmosphere.recorrection import fractions, recorrect
from bayescover.engine.atmosphere.table import AEROSOLS, Geometry, band_shape, scattering
from bayescover.engine.models.bands import band_code, sensor_named


def recorrected(values, shape, depths, geometry=Geometry(35, 0, 0), aerosol="continental"):  # noqa: B008
    air = scattering(aerosol, geometry, [shape], np.array(depths))
    return recorrect(np.float32([values]), fractions(air, np.array([[1, 0]]))[0])[0]


def test_direct_runs_of_6s_are_met_within_0005_and_a_twentieth_of_the_shift():
    with Path(__file__).with_name("sixs_reference.csv").open() as file:
        points = list(csv.DictReader(file))
    assert len(points) > 400
    for point in points:
        sensor, band, aerosol, *numbers = point.values()
        *angles, depth, other, reflectance, expected = map(float, numbers)
        shape = band_shape(sensor_named(sensor), band_code(band)) if sensor else (float(band), 0)
        (found,) = recorrected([reflectance], shape, [depth, other], Geometry(*angles), aerosol)
        assert abs(found - expected) <= 0.0005 + 0.05 * abs(expected - reflectance), point


def test_more_haze_darkens_dark_ground_and_brightens_bright_ground():
    values = np.array([0.02, 0.3])
    for band, shifts in ("B2", (-0.0078, 0.0071)), ("B12", (-0.0002, 0.0041)):
        found = recorrected(values, band_shape("sentinel-2", band), [0.1, 0.2])
        np.testing.assert_allclose(found - values, shifts, atol=3e-4)


@pytest.mark.parametrize("seed", range(12))
def test_recorrecting_keeps_order_and_can_be_undone(seed):
    rng = np.random.default_rng(seed)
    setting = Geometry(*rng.uniform(0, (80, 16, 360))), AEROSOLS[seed % 3]
    shape, depths = (rng.uniform(0.4, 2.5), 0), rng.uniform(0, 0.8, 2)
    values = np.linspace(0.05, 1, 50)
    there = recorrected(values, shape, depths, *setting)
    assert (np.diff(there) > 0).all()
    np.testing.assert_allclose(recorrected(there, shape, depths[::-1], *setting), values, atol=2e-5)


def test_the_ends_of_the_table_give_finite_values():
    found = recorrected(
        np.linspace(-0.2, 1.6, 99), (0.4, 0), [0, 3], Geometry(80, 16, 180), "urban"
    )
    assert np.isfinite(found).all()


@pytest.mark.parametrize(("depth", "uncertainty"), [(0.06, 0.098), (0.1, 0.15), (0.4, 0.16)])
@pytest.mark.parametrize("seed", range(4))
def test_draws_are_positive_with_the_distributions_mean_variance_and_shape(
    depth, uncertainty, seed
):
    draws = draw_depths(depth, uncertainty, 25, np.random.default_rng(seed))
    assert draws.min() >= 0
    assert (draws.mean(), draws.std()) == pytest.approx((depth, uncertainty))
    gamma = stats.gamma((depth / uncertainty) ** 2, scale=uncertainty**2 / depth)
    assert stats.kstest(draws, gamma.cdf).statistic < 0.2


def test_published_uncertainties():
    assert published_uncertainty(0.06, "cams") == pytest.approx(0.0984)
    assert published_uncertainty(0.3, "dark-vegetation") == pytest.approx(0.158)
    assert published_uncertainty(0.3, "") == 0.15


def test_noise_is_normal_independent_and_tied_to_places():
    places = np.arange(20_000)
    deviates = np.vstack([standard_normals(places, 7, 0, draw) for draw in (0, 1)])
    assert stats.kstest(deviates.ravel(), "norm").statistic < 0.005
    neighbours = np.vstack([deviates[:, 1:], deviates[:, :-1]])
    np.testing.assert_allclose(np.cov(neighbours), np.eye(28), atol=0.035)
    np.testing.assert_array_equal(standard_normals(places[50:60], 7, 0, 0), deviates[:7, 50:60])
