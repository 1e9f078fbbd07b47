from itertools import product

import numpy as np
import pytest

from bayescover.engine.features.indices import INDICES
from bayescover.engine.features.roles import KnownBand, find_scenes, role_called
from bayescover.engine.models.bands import Band, known_wavelength

B, G, R, E, N, S1, S2 = 0.04, 0.07, 0.05, 0.12, 0.4, 0.2, 0.1
VV, VH = 0.1, 0.02
PIXEL = {"blue": B, "green": G, "red": R, "rededge": E, "nir": N, "swir1": S1, "swir2": S2}
PIXEL |= {"vv": 10 * np.log10(VV), "vh": 10 * np.log10(VH), "hh": -8, "hv": -14}
PUBLISHED = {
    "NDVI": (N - R) / (N + R),
    "EVI": 2.5 * (N - R) / (N + 6 * R - 7.5 * B + 1),
    "SAVI": 1.5 * (N - R) / (N + R + 0.5),
    "NDRE": (N - E) / (N + E),
    "NDWI": (G - N) / (G + N),
    "MNDWI": (G - S1) / (G + S1),
    "NDMI": (N - S1) / (N + S1),
    "NBR": (N - S2) / (N + S2),
    "NDBI": (S1 - N) / (S1 + N),
    "BSI": (S1 + R - N - B) / (S1 + R + N + B),
    "GLI": (2 * G - R - B) / (2 * G + R + B),
    "NGRDI": (G - R) / (G + R),
    "VV/VH": 10 * np.log10(VV / VH),
    "HH/HV": 6,
    "RVI": 4 * VH / (VV + VH),
}


@pytest.mark.parametrize("name", INDICES)
def test_an_index_follows_its_formula(name):
    bands = [np.float32([PIXEL[role]]) for role in INDICES[name].roles]
    assert INDICES[name](bands) == pytest.approx(PUBLISHED[name], rel=1e-5)


@pytest.mark.parametrize("name", INDICES)
def test_an_index_is_bounded_wherever_its_bands_have_data(name):
    index, awkward = INDICES[name], (np.nan, -0.01, 0, 0.01, 1 / 7.5, 1)
    bands = np.float32(list(product(awkward, repeat=len(index.roles)))).T
    values, has_data = index(bands), np.isfinite(bands).all(axis=0)
    assert np.isnan(values[~has_data]).all()
    assert np.abs(values[has_data]).max() <= (4 if index.is_radar else 1)


@pytest.mark.parametrize(
    ("name", "role"),
    {
        "Near-Infrared": "nir",
        "near infra red": "nir",
        "nir08": "nir",
        "nir09": "",
        "Red edge": "rededge",
        "red_edge_2": "",
        "coastal blue": "",
        "swir22": "swir2",
        "SWIR": "",
        "R": "red",
        "Sigma0_VH": "vh",
        "VV/VH": "",
        "evergreen": "",
    }.items(),
)
def test_names_give_roles(name, role):
    assert role_called(name) == role


def bands_of(file, sensor, names):
    bands = (Band(name, True, sensor, known_wavelength(sensor, name)) for name in names.split())
    return [KnownBand(band, file) for band in bands]


def test_dates_and_sensors_never_share_a_scene():
    bands = bands_of("may", "sentinel-2", "B4 B8") + bands_of("june", "sentinel-2", "B11 B4 B8")
    bands += bands_of("july", "landsat-oli", "B4 B5 B8")
    assert find_scenes(bands) == [
        {"red": 0, "nir": 1},
        {"swir1": 2, "red": 3, "nir": 4},
        {"red": 5, "nir": 6},
    ]


def test_repeats_in_one_file_pair_in_their_order():
    bands = bands_of("series", "sentinel-2", "B4 B4 B7 B7 B8 B8")
    assert find_scenes(bands) == [{"red": 0, "nir": 4}, {"red": 1, "nir": 5}]
