"""The default method on simulated polygons, whose pixels share a random effect."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import norm
from sklearn import metrics

from bayescover.engine.job import Job
from bayescover.engine.models import calibration
from bayescover.engine.models.folds import make_folds
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.mixture import Mixture
from bayescover.engine.models.problem import Inheritance, Problem
from bayescover.engine.models.scores import Scores, separability
from bayescover.engine.models.training_set import TrainingSet


def polygons(seed, each=10, size=40, bands=6, apart=1.2):
    rng = np.random.default_rng(seed)
    means = np.random.default_rng(0).normal(size=(bands, 3)) * apart
    labels = np.arange(3 * each).repeat(size)
    classes = labels // each
    effects = rng.normal(size=(bands, 3 * each))[:, labels]
    pixels = means[:, classes] + effects + 0.4 * rng.normal(size=effects.shape)
    positions = np.array([labels * 100.0, np.arange(len(labels)) % size])
    return TrainingSet(
        (2000 + 100 * pixels).astype("float32"), classes, labels, positions, np.ones(len(labels))
    )


def learnt(data, method="bqda"):
    return learn(data, Recipe(method), Job())


def scores_on(classifier, data):
    return Scores.of(classifier.opinion(data.pixels).probabilities, data.classes, data.weights)


@pytest.fixture(scope="module")
def unseen():
    return polygons(99, each=600, size=3)


def test_the_default_is_calibrated_on_new_polygons_where_the_classic_form_is_not(unseen):
    default, classic = (
        [scores_on(learnt(polygons(seed), method).classifier, unseen) for seed in range(5)]
        for method in ("bqda", "bqda-classic")
    )
    assert abs(np.mean([s.confidence - s.accuracy for s in default])) < 0.04
    assert np.mean([s.confidence - s.accuracy for s in classic]) > 0.1
    assert all(
        ours.log_loss < 0.7 * theirs.log_loss for ours, theirs in zip(default, classic, strict=True)
    )


@pytest.mark.parametrize("method", ["bqda", "bqda-classic"])
def test_about_one_new_pixel_in_twenty_has_vacuity_above_a_half(unseen, method):
    models = [learnt(polygons(seed, each=40), method).classifier for seed in range(4)]
    assert 0.025 < np.mean([model.opinion(unseen.pixels).vacuity > 0.5 for model in models]) < 0.075


def test_vacuity_keeps_rising_far_from_the_labels():
    data = polygons(0)
    far = data.pixels.mean(axis=1)[:, None] + np.geomspace(1e3, 1e14, 12)
    vacuity = learnt(data).classifier.opinion(far).vacuity
    assert vacuity[0] > 0.5
    assert (np.diff(vacuity) > 0).all()


def test_units_and_offsets_of_bands_make_no_difference(unseen):
    data, scales = polygons(0), np.array([1e-4, 1, 7, 1, 1e3, 1])[:, None]
    plain = learnt(data).classifier.opinion(unseen.pixels)
    moved = learnt(replace(data, pixels=(data.pixels - 2500) * scales)).classifier
    other = moved.opinion((unseen.pixels - 2500) * scales)
    np.testing.assert_allclose(other.probabilities, plain.probabilities, atol=1e-3)
    np.testing.assert_allclose(other.vacuity, plain.vacuity, atol=1e-3)


def test_a_mixed_class_gets_several_components():
    data = polygons(0, each=12, apart=6)
    model = learnt(replace(data, classes=np.minimum(data.classes, 1))).classifier
    assert (model.densities.mixture.owners == 1).sum() > 1
    middle = data.pixels[:, data.classes > 0].mean(axis=1, keepdims=True)
    # A single Gaussian would find the gap between the two kinds the most typical place of all.
    assert model.opinion(middle).vacuity > np.quantile(model.opinion(data.pixels).vacuity, 0.75)


def test_two_hundred_bands_with_few_polygons():
    model = learnt(polygons(0, each=4, bands=200, apart=0.5)).classifier
    test = polygons(1, each=100, size=2, bands=200, apart=0.5)
    assert len(model.densities.projection) < 20
    assert scores_on(model, test).accuracy > 0.8


def test_figures_do_not_flatter_classes_that_do_not_differ():
    accuracies = [learnt(polygons(seed, bands=20, apart=0)).scores().accuracy for seed in range(5)]
    assert np.mean(accuracies) < 0.42  # splitting polygons by pixel would give nearly 1


def test_a_folds_labels_reach_neither_its_model_nor_its_temperature():
    folds = make_folds(polygons(0), 0)
    held = folds.folds == 2
    spoiled = replace(folds.examples, classes=(folds.examples.classes + held) % 3)
    first, second = (
        calibration.calibrate(
            calibration.BQDA, Problem(f, f.examples, Inheritance(), np.full(3, 1 / 3)), Job()
        ).held_out
        for f in (folds, replace(folds, examples=spoiled))
    )
    np.testing.assert_array_equal(first.probabilities[:, held], second.probabilities[:, held])
    assert not np.allclose(first.probabilities[:, ~held], second.probabilities[:, ~held])


def test_clustered_points_are_held_out_together_and_scattered_ones_apart():
    data, rng = polygons(0, size=15), np.random.default_rng(0)
    points = replace(data, labels=np.arange(len(data.labels)))
    clustered = (np.array(np.divmod(rng.permutation(30), 6)) * 1500.0)[:, data.labels]
    folds = make_folds(replace(points, positions=clustered + rng.normal(0, 15, clustered.shape)), 0)
    assert metrics.adjusted_rand_score(folds.groups, data.labels) == 1
    assert all(len(set(folds.folds[data.labels == label])) == 1 for label in range(30))
    scattered = make_folds(replace(points, positions=rng.uniform(0, 9000, clustered.shape)), 0)
    assert scattered.groups.max() > 0.7 * len(data.labels)


def test_scores_match_scikit_learn():
    rng = np.random.default_rng(0)
    shares, weights = rng.dirichlet([1, 2, 3], 500), rng.uniform(1, 9, 500)
    truth = (shares.cumsum(axis=1) < rng.random((500, 1))).sum(axis=1)
    ours, mapped, weighted = (
        Scores.of(shares.T, truth, weights),
        shares.argmax(axis=1),
        {"sample_weight": weights},
    )
    precision, recall, f2, _ = metrics.precision_recall_fscore_support(
        truth, mapped, beta=2, **weighted
    )
    for actual, expected in (
        (ours.confusion, metrics.confusion_matrix(truth, mapped, **weighted)),
        (ours.precision, precision),
        (ours.recall, recall),
        (ours.macro_f(2), f2.mean()),
        (ours.macro_f(1), metrics.f1_score(truth, mapped, average="macro", **weighted)),
        (ours.log_loss, metrics.log_loss(truth, shares, **weighted)),
        (ours.brier, metrics.brier_score_loss(truth, shares, **weighted)),
    ):
        np.testing.assert_allclose(actual, expected)


def test_separability_matches_its_integral():

    ones = np.ones(2)
    mixture = Mixture(
        np.arange(2), ones, ones, np.array([[0.0], [3.0]]), np.array([[[1.0]], [[4.0]]]), ones
    )
    expected = quad(lambda x: (norm.pdf(x) ** 0.5 - norm.pdf(x, 3, 2) ** 0.5) ** 2, -30, 30)[0]
    np.testing.assert_allclose(separability(mixture), [[0, expected], [expected, 0]])
