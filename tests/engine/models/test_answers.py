"""Telling slips from classes."""

import numpy as np
import pytest

from bayescover.engine.errors import InputError
from bayescover.engine.models.answers import better_numbering, require_no_slips


@pytest.mark.parametrize(
    "pair",
    [
        *("forrest|forest", "orest|forest", "bare-soil|Bare soil", "maiz|maíz", "watar|water"),
        *("grasslnds|grassland", "forest_a|Forest A", "BARE SIOL|BARE SOIL", "WATAR|WATER"),
    ],
)
def test_a_slip_is_refused(pair):
    new, known = pair.split("|")
    with pytest.raises(InputError, match=f"slip for '{known}'"):
        require_no_slips([new], [known], "SITES")


def test_classes_that_differ_by_little_pass():
    pairs = "pine|vine", "rice|ice", "oat|oak", "crop 2|crop 1", "type B|type A", "312|311"
    for pair in *pairs, "zone II|zone III", "unirrigated|irrigated", "常绿针叶林|常绿阔叶林":
        new, known = pair.split("|")
        assert require_no_slips([new], [known], "SITES") is None


@pytest.mark.parametrize(
    "pair",
    [
        *("crop2|crop1", "forest_b|forest_a", "ForestB|ForestA", "crop_ii|crop_i", "FRSE|FRSD"),
        *("forest NW|forest NE", "cover <50%|cover >50%", "forest+|forest", "sedge|hedge"),
        *("Heide|Weide", "reforested|deforested", "fen forest|fir forest"),
    ],
)
def test_real_legends_are_not_taken_for_slips(pair):
    new, known = pair.split("|")
    assert require_no_slips([new], [known], "SITES") is None


def test_a_changed_letter_is_a_class_once_both_names_are_in_use():
    assert require_no_slips(["beech", *["beach"] * 3], ["Beech"], "SITES") is None
    for values in ["beech", "beach", "beach"], ["beach"] * 9, ["beech", *["beeche"] * 9]:
        with pytest.raises(InputError, match="slip for 'Beech'"):
            require_no_slips(values, ["Beech"], "SITES")


@pytest.mark.parametrize("accuracy", [0, 0.3, 0.6])
def test_a_poor_map_is_not_taken_for_another_legend(accuracy):
    rng = np.random.default_rng(0)
    for count in [30, 300, 3000] * 10:
        given, noise = rng.choice(5, (2, count), p=[0.5, 0.3, 0.1, 0.07, 0.03])
        assert not better_numbering(np.where(rng.random(count) < accuracy, given, noise), given)
