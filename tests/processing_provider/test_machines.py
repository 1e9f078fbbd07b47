"""`METHOD=rvm` and `METHOD=ensemble`, as a user's script runs them."""

import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import QgsVectorLayer
from support import NAMES, Log, Run, place, refusal

RVM = {"METHOD": "rvm"}


@pytest.fixture
def blurred(site):
    """Noisy enough for the probabilities to be far from 0 and 1."""
    noise = np.random.default_rng(1).normal(0, 700, site.cube.shape)
    return site.raster((site.cube + noise).astype("float32"))


@pytest.mark.parametrize("method", ["rvm", "ensemble"])
@pytest.mark.parametrize("basis", ["gaussian", "polynomial", "linear"])
def test_a_saved_machine_maps_as_the_trained_one_did(site, method, basis):
    site.cube[2, 10, 30], site.cube[:, 44:, 55:] = 0, 6000
    imagery = site.raster(nodata=0)
    run = site.classify(imagery, METHOD=method, BASIS=basis)
    is_odd = np.isnan(run.classes) | (site.cube[0] == 6000)
    np.testing.assert_array_equal(run.classes[~is_odd], site.truth[~is_odd])
    assert np.argwhere(np.isnan(run["PROBABILITIES"]).any(axis=0)).tolist() == [[10, 30]]
    assert run["VACUITY"][0, 44:, 55:].min() > 0.9
    np.testing.assert_array_equal(run["VACUITY"], site.classify(imagery)["VACUITY"])
    site.predict(run, imagery).assert_same_maps(run)
    assert site.train(imagery, METHOD=method, BASIS=basis).model == run.model


@pytest.mark.parametrize("method", ["rvm", "ensemble"])
def test_a_class_of_one_point_is_mapped_beside_large_polygons(site, method):
    site.cube[:, 44:, 50:] += np.array([900, 200, 1500, 900], "uint16")[:, None, None]
    labels = site.labels([*site.boxes(), ("quarry", f"POINT ({place(55.5, 46.5)})")])
    classes = site.classify(labels=labels, METHOD=method).classes
    assert (classes[44:, 50:] == 3).mean() > 0.9
    assert not (classes[:44] == 3).any()


def test_given_priors_change_the_probabilities_by_bayes_rule(site, blurred):
    plain = site.classify(blurred, METHOD="ensemble")["PROBABILITIES"]
    shares = ["crop", 6, "forest", 3, "water", 1]
    found = site.classify(blurred, METHOD="ensemble", GIVEN_PRIORS=shares)["PROBABILITIES"]
    expected = plain * np.array([6, 3, 1])[:, None, None]
    assert np.mean((plain > 0.1) & (plain < 0.9)) > 0.1
    np.testing.assert_allclose(found, expected / expected.sum(axis=0), atol=0.001)


def test_the_vectors_are_labelled_pixels_and_open_in_their_classes_colours(site, blurred):
    labels = site.labels()
    run = site.train(blurred, labels, VECTORS=site.path("vectors.gpkg"), **RVM)
    with ogr.Open(run.results["VECTORS"]) as vectors, ogr.Open(labels) as polygons:
        points = list(vectors.GetLayer())
        for point in points:
            label = polygons.GetLayer().GetFeature(point["label_id"])
            assert label.GetGeometryRef().Contains(point.GetGeometryRef())
            assert label["class"] == point["class"]
    assert 2 <= len(points) == len(np.unique(run.model["basis"]["centres"], axis=0)) < 30
    layer = QgsVectorLayer(run.results["VECTORS"])
    symbols = layer.renderer().legendSymbolItems()
    assert [item.symbol().color().name() for item in symbols] == run.each_class("colour")


def test_vectors_are_refused_for_a_model_that_has_none(site):
    for settings in {}, RVM | {"BASIS": "linear"}:
        with refusal("unset VECTORS"):
            site.train(VECTORS=site.path("vectors.gpkg"), **settings)


def test_the_report_names_the_bands_that_the_linear_basis_kept(site):
    noise = np.random.default_rng(0).normal(size=(2, 48, 60))
    imagery = site.raster(np.concatenate([site.cube, noise]), (*NAMES, "<b>hiss", "hum"))
    run = site.train(imagery, BASIS="linear", REPORT=site.path("report.html"), **RVM)
    text = Path(run.results["REPORT"]).read_text(encoding="utf-8")
    pruned = text.split("Pruned: ")[1].split("</p>")[0]
    assert "&lt;b&gt;hiss, hum" in pruned
    assert "B08" not in pruned


@pytest.mark.parametrize("method", ["rvm", "ensemble"])
def test_an_earlier_machine_hands_on_its_classes(site, method):
    boxes = site.boxes()
    first = site.train(labels=site.labels(boxes[4:]), METHOD=method)
    both = site.classify(
        labels=site.labels(boxes[:4]), METHOD=method, PRIOR_MODEL=first.results["MODEL"]
    )
    np.testing.assert_array_equal(both.classes, site.truth)


def test_cancelling_stops_the_training(site, blurred):
    feedback = Log()
    feedback.progressChanged.connect(lambda done: done > 40 and feedback.cancel())
    given = site.training(blurred) | RVM
    with refusal("Cancelled"):
        Run("train", given, feedback)
    assert feedback.progress() < 100
    assert not given["MODEL"].exists()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda d: d["scores"][1]["used"].__setitem__(0, 9999), "used"),
        (lambda d: d["scores"][1]["used"].__setitem__(0, -1), "used"),
        (lambda d: d["scores"].pop(), "scores"),
        (lambda d: d["scores"][1]["covariance"].__setitem__(0, -1), "definite"),
        (lambda d: d["basis"]["widths"].pop(), "widths"),
        (lambda d: d["basis"].update(degree=10**9), "degree"),
        (lambda d: d["blend"].update(share=2), "share"),
        (lambda d: d.pop("blend"), "blend"),
    ],
)
def test_a_damaged_machine_is_a_clear_error(site, spoil, message):
    trained = site.train(**RVM)
    spoil(document := trained.model)
    Path(trained.results["MODEL"]).write_text(json.dumps(document))
    with refusal(f"damaged.*{message}"):
        site.predict(trained)
