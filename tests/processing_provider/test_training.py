"""Priors, earlier models, the report and the label audit."""

import re
from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import QgsVectorLayer
from sklearn.metrics import roc_auc_score
from support import Run, box, place, refusal, write_labels

CLASSIC = {"METHOD": "bqda-classic"}


@pytest.fixture
def blurred(site):
    """Imagery so noisy that the classes overlap."""
    noise = np.random.default_rng(1).normal(0, 900, site.cube.shape)
    return site.raster((site.cube + noise).astype("float32"))


def test_class_names_and_the_order_of_features_change_nothing(site, blurred):
    plain, renamed = (
        site.classify(blurred),
        site.classify(blurred, site.labels(site.boxes("zyx")[::-1])),
    )
    np.testing.assert_allclose(renamed["PROBABILITIES"][::-1], plain["PROBABILITIES"], atol=1.01e-4)
    np.testing.assert_allclose(renamed["VACUITY"], plain["VACUITY"], atol=0.0041)


def test_priors_reweigh_the_probabilities_by_bayes_rule(site, blurred):
    labels = site.labels([*site.boxes(), ("crop", box(10, 0, 10, 20))])
    assert site.train(blurred, labels).each_class("prior") == pytest.approx(
        np.array([301, 101, 101]) / 503
    )
    equal = site.classify(blurred, labels, PRIORS="equal")
    given = site.classify(
        blurred, labels, GIVEN_PRIORS=["Water ", "50 %", "crop", "0,2", 2, 0.3, "", ""]
    )
    assert given.each_class("prior") == pytest.approx([0.2, 0.3, 0.5])
    odds = equal["PROBABILITIES"] * np.array([0.2, 0.3, 0.5])[:, None, None]
    np.testing.assert_allclose(given["PROBABILITIES"], odds / odds.sum(axis=0), atol=4e-4)
    np.testing.assert_array_equal(given["VACUITY"], equal["VACUITY"])


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("crop,1,forest,1", "lack a share for: water"),
        ("crop,1,forest,1,lake,1", "'lake'.*not one of the classes"),
        ("crop,1,forest,1,water,0", "prior of 'water' is '0"),
        ("crop,1,forest,1,water", "prior of 'water'"),
        (["crop", "1,200", "forest", 5, "water", 5], "prior of 'crop' is '1,200'"),
    ],
)
def test_bad_priors_are_named(site, cells, message):
    with refusal(message):
        site.train(GIVEN_PRIORS=cells)


def test_a_misspelt_option_is_refused_with_the_options(site, headless):
    message = "METHOD cannot be 'bdqa'. Choose from: bqda, ensemble, rvm, bqda-classic, graph."
    with refusal(message):
        site.train(METHOD="bdqa")
    with refusal("PRIOR_WEIGHT cannot be '0,5'. Give a number from 0 to 1, with no decimal comma"):
        site.train(PRIOR_WEIGHT="0,5")
    with refusal("TEXTURE cannot be .*'maen'.*Choose from: mean, variance"):
        Run("features", {"INPUT": site.raster(), "TEXTURE": ["maen"]} | site.outputs(["OUTPUT"]))
    process = headless.start_algorithm("train", site.training() | {"METHOD": "bdqa"})
    assert message in process.communicate()[1]
    assert process.returncode


def test_in_the_classic_form_two_steps_equal_training_at_once(site, blurred):
    boxes = site.boxes()
    first = site.train(blurred, site.labels(boxes[4:6] + boxes[8:]), **CLASSIC)
    rest = site.labels(boxes[:4] + boxes[6:8])  # a new class, and none of an old one
    both = site.classify(blurred, rest, PRIOR_MODEL=first.results["MODEL"], **CLASSIC)
    once = site.classify(blurred, **CLASSIC)
    for key in "count", "mean", "scatter", "prior":
        np.testing.assert_allclose(both.each_class(key), once.each_class(key), rtol=1e-9)
    np.testing.assert_allclose(both["PROBABILITIES"], once["PROBABILITIES"], atol=1.01e-4)
    np.testing.assert_array_equal(both.classes, once.classes)


def test_an_earlier_model_counts_by_its_weight(site):
    earlier = {"PRIOR_MODEL": site.train().results["MODEL"]}
    later = site.cube.copy()
    later[3, :, :20] += 300
    imagery, crop_only = (
        site.raster(later[::-1], ("B8", "B4", "B3", "B2")),
        site.labels(site.boxes(["crop"])),
    )
    runs = [site.classify(imagery, crop_only, PRIOR_WEIGHT=w, **earlier) for w in (1, 0.1)]
    assert runs[0].counts == [200, 100, 100]
    assert runs[1].counts == [110, 10, 10]
    assert runs[0].each_class("mean")[0][3] < runs[1].each_class("mean")[0][3]
    for run in runs:
        np.testing.assert_array_equal(run.classes, site.truth)
        site.predict(run, imagery).assert_same_maps(run)
    site.classify(PRIOR_WEIGHT=0, **earlier).assert_same_maps(site.classify())


@pytest.mark.parametrize("weight", [1, 0.1])
def test_one_more_polygon_leaves_the_vacuity_scale_much_as_it_was(site, weight):
    site.cube[:, :, :40] += np.random.default_rng(1).integers(0, 900, (4, 48, 40), "uint16")
    first, lake = site.classify(), site.labels([("water", box(52, 8, 4, 4))])
    second = site.classify(labels=lake, PRIOR_MODEL=first.results["MODEL"], PRIOR_WEIGHT=weight)
    assert (second["VACUITY"] > 0.5).mean() < (first["VACUITY"] > 0.5).mean() + 0.1


def test_an_earlier_model_that_does_not_fit_is_named(site):
    path = site.train().results["MODEL"]
    with refusal("Set METHOD=bqda to build"):
        site.train(PRIOR_MODEL=path, **CLASSIC)
    with refusal("one by number and one by name.*crop, forest, water"):
        site.train(labels=site.labels(site.boxes([2, 1])), PRIOR_MODEL=path)
    numbered = site.train(labels=site.labels(site.boxes([10, 20, 30]))).results["MODEL"]
    with refusal("one by number and one by name"):
        site.train(PRIOR_MODEL=numbered)
    with refusal("OFFSET=-1000"):
        site.train(site.raster(site.cube + 1000), PRIOR_MODEL=path)
    with refusal("would replace an input"):
        site.train(PRIOR_MODEL=path, MODEL=path)


def report_of(site, *arguments, **more):
    run = site.train(*arguments, REPORT=site.path("report.html"), **more)
    return run, Path(run.results["REPORT"]).read_text(encoding="utf-8")


def test_the_report_is_offline_and_agrees_with_the_numeric_outputs(site, blurred):
    run, page = report_of(site, blurred)
    assert 0.6 < run.results["CV_ACCURACY"] < 0.99
    assert f"{100 * run.results['CV_ACCURACY']:.1f}" in page[: page.index("<section")]
    assert f"<b>{run.results['CV_LOG_LOSS']:.3f}</b>" in page
    assert all(type(value) is float for key, value in run.results.items() if key.startswith("CV_"))
    assert "not map accuracy" in page
    assert page.count("<svg") == 2
    assert not re.search(r"https?:|<script|src=|href=|\bnan\b", page)


def test_names_stay_text_in_the_report(site):
    _, page = report_of(site, labels=site.labels(site.boxes(["<script>", '"><img>', "{x} &amp;"])))
    assert not re.search("<script|<img", page)
    assert "&lt;script&gt;" in page
    assert "{x} &amp;amp;" in page


def test_the_report_says_what_could_not_be_validated(site):
    run, page = report_of(site, labels=site.labels(site.boxes()[:9]))
    assert "two separate labels: water." in page
    assert "could not be validated: water" in run.log
    run, page = report_of(site, labels=site.labels(site.boxes()[::4]))
    assert "The model could not be validated" in page
    assert not run.results["CV_ACCURACY"]


def test_classes_dissolved_into_one_feature_are_validated_by_their_parts(site, blurred):
    dissolved = [
        (name, "MULTIPOLYGON (" + ", ".join(w[8:] for v, w in site.boxes() if v == name) + ")")
        for name in ("crop", "forest", "water")
    ]
    run, parts = site.train(blurred, site.labels(dissolved)), site.train(blurred)
    assert run.results["CV_LOG_LOSS"] == pytest.approx(parts.results["CV_LOG_LOSS"])


def audit_rows(run):
    layer = QgsVectorLayer(run.results["AUDIT"])
    return layer, list(layer.getFeatures())


def test_the_audit_finds_a_wrong_label_and_a_strange_one(site):
    site.cube[:, 8:12, 12:16] += np.array([3000, 0, 3000, 0], "uint16")[:, None, None]
    many = [
        (value, box(20 * k + 12, row, 4, 4))
        for k, value in enumerate(("crop", "forest", "water"))
        for row in (20, 30, 40)
    ]
    labels = site.labels(
        [*site.boxes(), *many, ("crop", box(52, 8, 4, 4)), ("crop", box(12, 8, 4, 4))]
    )
    run, page = report_of(site, labels=labels, AUDIT=site.path("audit.gpkg"))
    layer, rows = audit_rows(run)
    findings = {row["label_id"]: row["finding"] for row in rows[:2]}
    assert findings == {22: "Looks like water", 23: "Unlike any other label"}
    assert run.results["SUSPECT_LABELS"] == 2
    assert "Looks like water" in page
    assert (len(rows), layer.crs().authid(), layer.renderer().type()) == (
        23,
        "EPSG:32632",
        "categorizedSymbol",
    )


def test_the_audit_of_points_and_a_file_that_holds_other_layers(site):
    points = [
        (name, f"POINT ({place(20 * k + 9.5, row)})")
        for k, name in enumerate("abc")
        for row in (1.5, 21.5, 41.5)
    ]
    target = site.path("audit.gpkg")
    for _ in range(2):
        assert len(audit_rows(site.train(labels=site.labels(points), AUDIT=target))[1]) == 9
    write_labels(target, site.boxes(), layer="precious")
    with refusal(r"holds other layers \(precious\)"):
        site.train(AUDIT=target)


def test_the_audit_ranks_relabelled_real_polygons_first(site, real_data):
    folder, rng, aurocs = real_data / "s2_amazon", np.random.default_rng(0), []
    with ogr.Open(str(folder / "training.gpkg")) as source:
        crs = source.GetLayer().GetSpatialRef().ExportToWkt()
        labels = [(f["class"], f.geometry().ExportToWkt()) for f in source.GetLayer()]
    names = {name for name, _ in labels}
    for _ in range(5):
        wrong = rng.choice(len(labels), 3, replace=False)
        spoiled = [
            (str(rng.choice(sorted(names - {name}))) if index in wrong else name, wkt)
            for index, (name, wkt) in enumerate(labels)
        ]
        run = site.train(
            str(folder / "sen2_l2a_12band.tif"),
            site.labels(spoiled, crs=crs),
            AUDIT=site.path("a.gpkg"),
        )
        rows = audit_rows(run)[1]
        aurocs.append(
            roc_auc_score(
                [r["label_id"] - 1 in wrong for r in rows], [r["suspicion"] for r in rows]
            )
        )
    assert np.mean(aurocs) >= 0.9
