"""Whole fits on simulated polygons, whose pixels share a random effect."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from bayescover.engine.errors import Cancelled
from bayescover.engine.job import Job
from bayescover.engine.models.folds import make_folds
from bayescover.engine.models.graph import fitting, stored_graph
from bayescover.engine.models.graph.entry import graph_entry, parse_graph
from bayescover.engine.models.graph.variants import DEFAULT_VARIANT, VARIANTS
from bayescover.engine.models.priors import priors_from_counts
from bayescover.engine.models.scores import Scores
from bayescover.engine.models.training_set import TrainingSet

ONE_THREAD = Job(1)


def training_set(pixels, classes, labels):
    positions = np.array([labels * 100.0, np.arange(len(labels))])
    return TrainingSet(
        np.array(pixels, "float32"), classes, labels, positions, np.ones(len(labels))
    )


def polygons(seed, each=20, size=8, classes=3, bands=5, apart=3.5):
    rng, labels = np.random.default_rng(seed), np.arange(classes * each).repeat(size)
    means = np.eye(bands, classes)[:, labels // each] * apart
    effects = rng.normal(size=(bands, classes * each))[:, labels]
    pixels = 2000 + 100 * (means + 0.7 * effects + 0.7 * rng.normal(size=effects.shape))
    return training_set(pixels, labels // each, labels)


def fit(data, image=None, variant=DEFAULT_VARIANT, job=ONE_THREAD):
    priors, sources = priors_from_counts(np.bincount(data.classes)), np.zeros(len(data.pixels), int)
    image = data.pixels if image is None else image
    return fitting.fit_graph(make_folds(data, 0), image, sources, priors, variant, 0, job)


@pytest.fixture
def one_fold(monkeypatch):
    """As for a very large graph. It also saves time."""
    monkeypatch.setattr(fitting, "_NODES_IN_ALL_FOLDS", 1)


@pytest.fixture(scope="module")
def fitted():
    """The image holds a fourth class, which has no labels."""
    return fit(polygons(0), polygons(1, each=400, size=1, classes=4).pixels)


@pytest.fixture(scope="module")
def fresh():
    return polygons(2, each=1000, size=1)


def test_new_polygons_get_calibrated_probabilities(fitted, fresh):
    probabilities = fitted[0].opinion(fresh.pixels).probabilities
    scores = Scores.of(probabilities, fresh.classes, fresh.weights)
    assert scores.accuracy > 0.95  # the best possible is 0.987
    assert scores.calibration_error < 0.03
    np.testing.assert_allclose(probabilities.sum(axis=0), 1, atol=1e-5)


def test_vacuity_finds_the_unlabelled_class_with_few_false_alarms(fitted):
    classifier, held_out = fitted
    data = polygons(3, each=500, size=1, classes=4)
    vacuity = classifier.opinion(data.pixels).vacuity
    assert roc_auc_score(data.classes == 3, vacuity) > 0.93
    assert 0.02 < (vacuity[data.classes < 3] > 0.5).mean() < 0.1
    assert (held_out.vacuity > 0.5).mean() == pytest.approx(0.05, abs=0.005)


def test_pixels_far_from_every_node_are_vacuous_in_any_direction(fitted):
    directions = np.random.default_rng(0).normal(size=(5, 300))
    directions /= np.linalg.norm(directions, axis=0)
    for distance in 3000, 1e6, 1e30:
        opinion = fitted[0].opinion(2000 + distance * directions)
        assert opinion.vacuity.min() > 0.8
        np.testing.assert_allclose(opinion.probabilities.sum(axis=0), 1, atol=1e-5)


def test_beliefs_and_vacuity_come_from_the_evidence(fitted, fresh):
    classifier = fitted[0]
    evidence = np.exp(classifier.graph.attach(fresh.pixels).astype(float))
    strength, opinion = evidence.sum(axis=0) + 3, classifier.opinion(fresh.pixels)
    np.testing.assert_allclose(opinion.beliefs, evidence / strength, atol=1e-5)
    assert np.diff(opinion.vacuity[np.argsort(3 / strength)]).min() > -1e-5


def test_a_node_attaches_to_itself(fitted):
    graph, pixels = fitted[0].graph, polygons(0).pixels
    nodes = np.abs(graph.space(pixels)[:, None] - graph.points).sum(axis=2).argmin(axis=1)
    np.testing.assert_allclose(graph.attach(pixels).T, graph.log_evidence[nodes], atol=0.02)


def test_probabilities_follow_the_priors(fitted, fresh):
    priors = np.array([0.7, 0.2, 0.1])
    expected = fitted[0].opinion(fresh.pixels).probabilities * priors[:, None]
    found = replace(fitted[0], priors=priors).opinion(fresh.pixels).probabilities
    np.testing.assert_allclose(found, expected / expected.sum(axis=0), atol=1e-5)


def test_a_pixel_is_judged_alike_in_any_block_and_on_any_thread(fitted, fresh):
    pixels, classifier = fresh.pixels.copy(), fitted[0]
    pixels[2, ::7] = np.nan
    whole = classifier.opinion(pixels)
    blocks = np.split(np.random.default_rng(0).permutation(3000), [0, 1, 64, 129, 1000])
    with ThreadPoolExecutor(3) as pool:
        parts = list(pool.map(lambda block: classifier.opinion(pixels[:, block]), blocks))
    for name, values in vars(whole).items():
        assert (np.isnan(values) == np.isnan(pixels[2])).all()
        for block, part in zip(blocks, parts, strict=True):
            np.testing.assert_array_equal(getattr(part, name), values[..., block])


def test_held_out_polygons_are_not_learnt():
    """The classes are alike, so only a polygon's own labels could tell its class."""
    rng, labels = np.random.default_rng(0), np.arange(40).repeat(10)
    pixels = rng.normal(size=(30, 40))[:, labels] + 0.1 * rng.normal(size=(30, 400))
    data = training_set(pixels, labels % 2, labels)
    classifier, held_out = fit(data)
    seen, unseen = (
        (opinion.probabilities.argmax(axis=0) == data.classes).mean()
        for opinion in (classifier.opinion(pixels), held_out)
    )
    assert unseen < 0.65 < 0.75 < seen


@pytest.mark.parametrize("variant", list(VARIANTS)[:-1])
def test_every_variant_classifies(variant, fresh, one_fold):
    classifier, held_out = fit(polygons(0), variant=variant)
    probabilities = classifier.opinion(fresh.pixels).probabilities
    assert (probabilities.argmax(axis=0) == fresh.classes).mean() > 0.93
    assert np.isfinite(held_out.vacuity).mean() == pytest.approx(0.2)


def test_a_thinned_graph_keeps_its_quality(fresh, one_fold, monkeypatch):
    monkeypatch.setattr(stored_graph, "MOST_NODES", 200)
    classifier = fit(polygons(0), fresh.pixels)[0]
    assert len(classifier.graph.points) == 200
    probabilities = classifier.opinion(fresh.pixels).probabilities
    assert (probabilities.argmax(axis=0) == fresh.classes).mean() > 0.93


def spots(sizes, bands, noise=0.02, per_label=None):
    """Classes of these sizes, well apart."""
    rng, classes = np.random.default_rng(0), np.arange(len(sizes)).repeat(sizes)
    means = rng.normal(size=(bands, len(sizes))) + np.arange(len(sizes)) * (bands < 3) * 5
    pixels = means[:, classes] + noise * rng.normal(size=(bands, len(classes)))
    labels = classes if per_label is None else np.arange(len(classes)) // per_label
    return training_set(pixels, classes, labels)


AWKWARD = {
    "two pixels": spots([1, 1], 4),
    "nine pixels": spots([3, 3, 3], 4),
    "a class of one pixel": spots([40, 40, 1], 4),
    "ten points a class": spots([10] * 4, 6, per_label=1),
    "one band": spots([40, 40, 40], 1),
    "a thousand bands": spots([30, 30], 1000),
    "identical pixels": spots([300, 300, 300], 6, noise=0),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_training_sets(name, one_fold):
    data = AWKWARD[name]
    classifier, held_out = fit(data)
    opinion = classifier.opinion(data.pixels)
    assert (opinion.probabilities.argmax(axis=0) == data.classes).mean() > 0.95
    assert np.isfinite(opinion.vacuity).all()
    assert classifier.opinion(data.pixels - 1000).vacuity.min() > 0.5
    assert np.isnan(held_out.vacuity[make_folds(data, 0).folds < 0]).all()


def test_255_classes(one_fold):
    data = spots([4] * 255, 12)
    probabilities = fit(data)[0].opinion(data.pixels).probabilities
    assert (probabilities.argmax(axis=0) == data.classes).mean() > 0.8


def test_an_image_of_one_value_and_no_sample_gives_even_odds(one_fold):
    data = replace(spots([20, 20], 3), pixels=np.ones((3, 40), "float32"))
    opinion = fit(data, np.empty((3, 0), "float32"))[0].opinion(data.pixels)
    np.testing.assert_allclose(opinion.probabilities, 0.5, atol=0.15)


def test_progress_rises_in_small_steps_and_cancelling_stops_at_once(one_fold):
    shares, data = [], polygons(0, each=5)
    fit(data, variant="S-BGCN", job=Job(2, progress=shares.append))
    assert np.diff(shares).min() > -1e-9
    assert shares[-1] == 1
    for last in 1, len(shares) // 2:
        seen = []
        job = Job(2, progress=seen.append, is_cancelled=lambda s=seen, n=last: len(s) >= n)
        with pytest.raises(Cancelled):
            fit(data, variant="S-BGCN", job=job)
        assert len(seen) == last


def test_an_entry_gives_back_the_same_opinions(fitted, fresh):
    restored = parse_graph(json.loads(json.dumps(graph_entry(fitted[0]), allow_nan=False)), 5, 3)
    expected = fitted[0].opinion(fresh.pixels)
    np.testing.assert_equal(vars(restored.opinion(fresh.pixels)), vars(expected))


@pytest.mark.parametrize("damage", [None, "text", [], [[1.0]], {}, float("nan"), -1, 0, 1e300])
def test_damage_to_any_key_of_an_entry_is_noticed(fitted, damage):
    entry = graph_entry(fitted[0])
    for key in entry:
        with pytest.raises((KeyError, TypeError, ValueError)):
            parse_graph(entry | {key: damage}, 5, 3)


@pytest.mark.parametrize("counts", [(4, 3), (5, 2)])
def test_an_entry_must_fit_the_bands_and_classes(fitted, counts):
    with pytest.raises(ValueError, match=r"origins|log_evidence"):
        parse_graph(graph_entry(fitted[0]), *counts)


def test_variant_names_need_neither_numba_nor_scipy(headless):
    code = """
import os, sys
sys.path.insert(0, os.environ["QGIS_PLUGINPATH"])
sys.modules["numba"] = sys.modules["scipy"] = None
import bayescover.engine.models.graph.variants
"""
    subprocess.run([sys.executable, "-c", code], env=headless.environment, check=True)
