"""Telling slips from classes."""

import numpy as np
import pytest

from bayescover.engine.errors import InputError
from bayescover.engine.models.answers import better_numbering, require_no_slips


@pytest.mark.parametrize(
    "pair",
    ["forrest|forest", "orest|forest", "bare-soil|Bare soil", "maiz|maíz", "grasslnds|grassland"],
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


@pytest.mark.parametrize("accuracy", [0, 0.3, 0.6])
def test_a_poor_map_is_not_taken_for_another_legend(accuracy):
    rng = np.random.default_rng(0)
    for count in [30, 300, 3000] * 10:
        given, noise = rng.choice(5, (2, count), p=[0.5, 0.3, 0.1, 0.07, 0.03])
        assert not better_numbering(np.where(rng.random(count) < accuracy, given, noise), given)
