import pytest

from bayescover.engine.errors import InputError
from bayescover.engine.models.band_matching import match_bands
from bayescover.engine.models.bands import Band, band_code, known_wavelength, sensor_named


def bands(names, sensor=""):
    """A name that starts with ? only tells a position."""
    return [
        Band(name, not name.startswith("?"), sensor, known_wavelength(sensor, name))
        for name in names.split()
    ]


def match(wanted, offered):
    return list(match_bands(wanted, range(len(wanted)), offered).indices)


@pytest.mark.parametrize(
    ("wanted", "offered", "expected"),
    [
        ("B02 B03 B8A", "b8a B08 B3 SR_B2", [3, 2, 0]),
        ("B02 B03 B02 B03", "B3 B2 B4 B3 B2 B4", [1, 0, 4, 3]),
        ("may_B2 june_B2", "june_B2 may_B2", [1, 0]),
        ("may_B2 june_B2", "2024_B2 2025_B2", [0, 1]),
        ("2020_B2 2021_B2", "2021_B2 2022_B2", [0, 1]),
        ("?red ?nir", "?nir ?red", [1, 0]),
        ("?2020 ?2021", "?2021 ?2022", [0, 1]),
        ("red NDVI", "ndvi nir Red", [2, 0]),
        ("blue green", "B02 B03", [0, 1]),
        ("B02 B03", "?1 ?2", [0, 1]),
        ("B02 B03 ?dem", "?srtm B03 B02", [2, 1, 0]),
    ],
)
def test_bands_are_found_by_name_or_else_by_position(wanted, offered, expected):
    assert match(bands(wanted), bands(offered)) == expected


@pytest.mark.parametrize(
    ("wanted", "offered", "missing"),
    [("B02 B03", "B02 B04", "B03"), ("B02 ndvi", "B02 evi", "ndvi"), ("?a ?b", "?1", r"\?b")],
)
def test_a_missing_band_is_named(wanted, offered, missing):
    with pytest.raises(InputError, match=f"needs: {missing}\\."):
        match(bands(wanted), bands(offered))


def test_other_sensors_match_by_wavelength_not_by_name():
    seven, eight = (
        bands("B1 B2 B3 B4 B5 B7", "landsat-tm"),
        bands("B1 B2 B3 B4 B5 B6 B7", "landsat-oli"),
    )
    assert match(seven, eight) == [1, 2, 3, 4, 5, 6]
    with pytest.raises(InputError, match=r"needs: B1 \(443 nm\)"):
        match(eight, seven)
    with pytest.raises(InputError, match="needs: B1"):
        match(seven, bands("B1 B2 B3 B4 B5 B7", "aster"))


def test_one_sensors_neighbouring_bands_are_not_interchangeable():
    with pytest.raises(InputError, match="needs: B08"):
        match(bands("B04 B08", "sentinel-2"), bands("B04 B8A", "sentinel-2"))


def test_an_unused_band_keeps_its_position_but_may_be_absent():
    assert match_bands(bands("?a ?b ?c"), [0, 2], bands("?1 ?2 ?3")).indices == (0, 2)
    assert match_bands(bands("B1 B2 B3"), [0, 2], bands("B3 B1")).indices == (1, 0)


def test_product_file_names_give_band_and_sensor():
    landsat, sentinel = "LE07_L2SP_174037_20210101_02_T1_SR_B4", "T33NZA_20220706T085611_B8A_20m"
    assert (band_code(landsat), sensor_named(landsat)) == ("B4", "landsat-tm")
    assert (band_code(sentinel), sensor_named(sentinel)) == ("B8A", "sentinel-2")
    assert (band_code("rgb2"), band_code("B8-B4"), sensor_named("scene")) == ("", "", "")
