"""Intervals against simulated samples of a population whose truth is known."""

import numpy as np
import pytest
from scipy import stats

from bayescover.engine.survey.accuracy import estimate_accuracy
from bayescover.engine.survey.allocation import allocate
from bayescover.engine.survey.estimates import Survey
from bayescover.engine.survey.lottery import Lottery


def test_intervals_cover_the_truth_also_for_rare_classes():
    shares, counts = np.array([0.02, 0.3, 0.68]), [75, 165, 325]
    chances = np.array([[0.85, 0.1, 0.05], [0.004, 0.916, 0.08], [0.004, 0.056, 0.94]])
    truths = np.r_[shares @ np.diag(chances), shares @ chances]
    mapped, rng = np.repeat(np.arange(3), counts), np.random.default_rng(0)
    survey, standard, leading = Survey(shares, np.full(3, np.inf), mapped), [], []
    for _ in range(400):
        true = (rng.random((len(mapped), 1)) > chances[mapped].cumsum(axis=1)).sum(axis=1)
        found = estimate_accuracy(survey, mapped, true, np.eye(3, dtype=bool))
        pairs = list(zip([found.overall, *found.areas], truths, strict=True))
        standard.append([abs(e.value - truth) <= e.half_width for e, truth in pairs])
        leading.append([e.low <= truth <= e.high for e, truth in pairs])
    assert np.mean(standard, axis=0)[[0, 2, 3]] == pytest.approx(0.95, abs=0.03)
    assert np.mean(leading, axis=0)[[0, 2, 3]] == pytest.approx(0.95, abs=0.03)
    assert np.mean(leading, axis=0)[1] >= 0.92 > np.mean(standard, axis=0)[1]


@pytest.mark.parametrize("hits", [0, 3, 50])
def test_one_stratum_gives_beta_quantiles(hits):
    marks, anywhere = np.arange(100) < hits, np.ones(1, bool)
    survey = Survey(np.ones(1), np.array([np.inf]), np.zeros(100, int))
    found = survey.share(marks, ~marks, anywhere, anywhere)
    low = stats.beta.ppf(0.025, hits, 100.5 - hits) if hits else 0
    high = stats.beta.ppf(0.975, hits + 0.5, 100 - hits)
    assert (found.low, found.high) == pytest.approx((low, high), abs=0.005)


def test_a_flawless_rare_class_may_still_be_smaller_or_larger_than_mapped():
    mapped = np.repeat([0, 1], [25, 200])
    survey = Survey(np.array([0.01, 0.99]), np.full(2, np.inf), mapped)
    area = estimate_accuracy(survey, mapped, mapped, np.eye(2, dtype=bool)).areas[0]
    assert area.low == pytest.approx(0.01 * stats.beta.ppf(0.025, 25, 0.5), rel=0.02)
    assert area.high == pytest.approx(0.01 + 0.99 * stats.beta.ppf(0.975, 0.5, 200), rel=0.06)


def test_a_stratum_that_was_all_looked_at_has_no_error():
    marks, anywhere = np.arange(10) < 3, np.ones(1, bool)
    found = Survey(np.ones(1), np.array([10]), np.zeros(10, int)).share(
        marks, ~marks, anywhere, anywhere
    )
    assert vars(found) == pytest.approx({"value": 0.3, "half_width": 0, "low": 0.3, "high": 0.3})


@pytest.mark.parametrize("seed", range(30))
def test_any_allocation_adds_up_and_leaves_no_stratum_out(seed):
    rng = np.random.default_rng(seed)
    pixels = np.ceil(10 ** rng.uniform(-0.5, 7, rng.integers(1, 30))).astype(int)
    classes = np.unique(rng.integers(0, 10, len(pixels)), return_inverse=True)[1]
    count = int(rng.integers(2 * len(pixels), 900))
    points = allocate(count, pixels * rng.uniform(0.1, 1, len(pixels)), pixels, classes)
    assert points.sum() == min(count, pixels.sum())
    assert (np.minimum(pixels, 2) <= points).all()
    assert (points <= pixels).all()


def test_every_pixel_is_as_likely_to_win_in_whatever_windows_it_enters():
    codes, ones, wins = np.zeros((10, 20), np.uint8), np.ones((10, 20), "float32"), []
    for seed in range(300):
        whole, halves = Lottery(20, seed, 20), Lottery(20, seed, 20)
        whole.enter((0, 0), codes, ones, {0: 0})
        for left in 10, 0:
            halves.enter((left, 0), codes[:, :10].copy(), ones[:, :10].copy(), {0: 0})
        assert whole.pools[0].places.tolist() == halves.pools[0].places.tolist()
        wins.append(whole.pools[0].places)
    assert stats.chisquare(np.bincount(np.concatenate(wins))).pvalue > 0.01
