"""`smooth`, against scipy's filters and on scenes with known answers."""

from functools import partial

import numpy as np
import pytest
from probability_maps import PRIORS, everywhere, maps_of, random_probabilities, revise, write_map
from scipy import ndimage
from support import USUAL_MAPS, Run, read, refusal

from bayescover.engine.simulation.covers import QUARRY, TOWN
from bayescover.engine.simulation.landscape import lay_out

smooth = partial(revise, "smooth")


@pytest.mark.parametrize(
    ("radius", "shape", "options"),
    [(3, (530, 1030), ["TILED=YES"]), (1, (1100, 70), []), (15, (5, 9), []), (2, (1, 1), [])],
)
def test_every_window_equals_a_filter_of_the_whole_image(site, radius, shape, options):
    rng, given = np.random.default_rng(0), random_probabilities(0, shape)
    vacuity = rng.integers(0, 251, shape) / 250
    given[:, rng.random(shape) < 0.05] = np.nan
    run = smooth(site, write_map(site, given, vacuity, options=options), RADIUS=radius)

    tent = radius + 1.0 - np.abs(np.arange(-radius, radius + 1))
    weights = np.outer(tent, tent)
    weights[radius, radius] = 0
    around = partial(ndimage.correlate, weights=weights / weights.sum(), mode="constant")
    trust = np.where(np.isnan(given[0]), 0, 1 - vacuity)
    roots = [around(trust * np.nan_to_num(own) ** 0.5) for own in given]
    local = np.square(roots) / np.array(PRIORS)[:, None, None] ** 0.4
    worth = 0.8 * ((1 - given.max(axis=0)) / 0.1) ** 2 * around(trust)
    expected = (given + worth * local / (local.sum(axis=0) + 1e-30)) / (1 + worth)
    np.testing.assert_allclose(run["PROBABILITIES"], expected, atol=1e-4)
    np.testing.assert_allclose(run["VACUITY"][0], vacuity + 0 * given[0], atol=1e-6)


def test_an_unsure_pixel_gives_way_and_a_sure_one_does_not(site):
    given = everywhere(0, 0, 1)
    given[:, 10, 10], given[:, 30, 30] = (0.905, 0, 0.095), (0.8, 0, 0.2)
    maps = write_map(site, given)
    assert smooth(site, maps).classes[[10, 30], [10, 30]].tolist() == [1, 3]
    assert smooth(site, maps, KEEP_ABOVE=0.79).classes[30, 30] == 1
    assert smooth(site, maps, EXTENT="500100,500400,5499600,5499900").classes[20, 20] == 3


def test_the_examples_roads_and_its_unseen_quarry_survive(site):
    example = Run("exampledata", {"FOLDER": site.folder / "example", "LOAD": False}).results
    classified = site.classify([example["IMAGERY"]], example["LABELS"])
    run, truth = smooth(site, maps_of(classified)), read(example["TRUTH"])[0]
    on_road = (lay_out(np.random.default_rng(0)).parcels.to_road < 0.5) & (truth != TOWN.id)
    is_town = classified.classes == classified.each_class("name").index("Town") + 1
    roads = on_road & is_town & (classified["CONFIDENCE"][0] > 0.9)
    is_thin = ndimage.uniform_filter(is_town * 1.0, 3) < 0.5  # so a majority filter would lose it
    assert (roads & is_thin).sum() > 100
    assert (run.classes == classified.classes)[roads].all()
    np.testing.assert_array_equal(run["VACUITY"], classified["VACUITY"])
    assert np.median(run["PRIORITY"][0, truth == QUARRY.id]) > 0.8


def test_another_tools_percentages_need_no_names_priors_or_vacuity(site):
    given = random_probabilities(0)
    theirs = write_map(site, given * 100, names=(), priors=())[0]
    run = Run("smooth", {"INPUT_PROBABILITIES": theirs} | site.outputs(USUAL_MAPS))
    run.assert_same_maps(smooth(site, write_map(site, given, priors=[1 / 3] * 3)), 1.1e-4)
    assert len(run.warnings) == 2


def test_swapped_inputs_and_overwriting_them_are_refused(site):
    maps = write_map(site, random_probabilities(0))
    with refusal("a band of probabilities for each"):
        smooth(site, maps[::-1])
    with refusal("would replace an input"):
        smooth(site, maps, VACUITY=maps[1])
