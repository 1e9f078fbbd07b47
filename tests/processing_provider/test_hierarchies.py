"""Classes within parents, with the fields filled in as people do."""

import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr
from probability_maps import revise, write_layer
from qgis.core import QgsRasterLayer
from support import Run, box, place, refusal

STRIPES = [  # each 12 pixels wide
    ("forest", "conifer", (300, 500, 350, 2900)),
    ("forest", "hardwood", (300, 550, 350, 3700)),
    ("wetland", "open", (700, 900, 800, 1500)),
    ("wetland", "treed", (700, 900, 800, 1520)),  # all but the same as open
    ("water", "water", (600, 500, 300, 200)),
]
CLEAN = [(parent, name) for parent, name, _ in STRIPES]
MAPS = "LEVEL_1", "LEVEL_1_PROBABILITIES", "FALLBACK"


@pytest.fixture
def site(site):
    site.truth = np.arange(60)[None].repeat(48, axis=0) // 12
    spectra = np.array([spectrum for *_, spectrum in STRIPES]).T[:, site.truth]
    site.cube = (spectra + np.random.default_rng(0).normal(0, 40, spectra.shape)).astype("uint16")
    return site


def boxes(rows=CLEAN, tops=(2, 14, 26, 38)):
    return [(row, box(12 * k + 3, top, 5, 5)) for k, row in enumerate(rows) if row for top in tops]


def labels(site, features, fields=("parent", "class")):
    path = site.labels([(row[-1], shape) for row, shape in features])
    with ogr.Open(path, 1) as store:
        layer = store.GetLayer()
        for name in fields[:-1]:
            layer.CreateField(ogr.FieldDefn(name, ogr.OFTString))
        for feature, (row, _) in zip(list(layer), features, strict=True):
            for name, value in zip(fields[:-1], row, strict=False):
                feature[name] = value
            layer.SetFeature(feature)
    return path


def classify(site, features=None, **more):
    given = {"PARENTS": "parent"} | site.outputs(MAPS) | more
    return site.classify(labels=labels(site, features or boxes()), **given)


def names_on(run, output):
    """As the layer opens in QGIS."""
    layer = QgsRasterLayer(run.results[output])
    legend = {entry.value: entry.label for entry in layer.renderer().classes()}
    return np.vectorize(legend.get)(run[output][0])


@pytest.mark.parametrize("method", ["bqda", "bqda-classic", "rvm", "ensemble"])
def test_children_sum_to_their_parents_and_fall_back_to_them(site, method):
    run = classify(site, METHOD=method)
    assert run.each_class("name") == ["conifer", "hardwood", "open", "treed", "water"]
    leaves, parents = run["PROBABILITIES"], run["LEVEL_1_PROBABILITIES"]
    sums = [leaves[:2].sum(axis=0), leaves[4], leaves[2:4].sum(axis=0)]
    np.testing.assert_allclose(parents, sums, atol=1.6e-4)
    np.testing.assert_allclose(parents.sum(axis=0), 1, atol=1.6e-4)
    np.testing.assert_array_equal(names_on(run, "LEVEL_1"), np.array(CLEAN)[site.truth, 0])
    fallback, is_wet = names_on(run, "FALLBACK"), np.isin(site.truth, [2, 3])
    np.testing.assert_array_equal(fallback[~is_wet], np.array(CLEAN)[site.truth, 1][~is_wet])
    shares = leaves[2:4].max(axis=0)[is_wet] / parents[2][is_wet]
    clear = np.abs(shares - 0.7) > 0.001
    np.testing.assert_array_equal((fallback[is_wet] == "wetland")[clear], (shares < 0.7)[clear])
    assert (shares < 0.7).mean() > 0.5
    again = site.predict(run, **site.outputs(MAPS))
    again.assert_same_maps(run)
    np.testing.assert_array_equal(again["FALLBACK"], run["FALLBACK"])


def test_each_branching_is_the_model_that_its_labels_alone_would_give(site):
    classic = {"METHOD": "bqda-classic"}
    run = classify(site, **classic)
    top = site.classify(labels=site.labels([(row[0], s) for row, s in boxes()]), **classic)
    wet = site.classify(labels=site.labels([(row[1], s) for row, s in boxes()[8:16]]), **classic)
    np.testing.assert_allclose(run["LEVEL_1_PROBABILITIES"], top["PROBABILITIES"], atol=2e-3)
    expected = top["PROBABILITIES"][2] * wet["PROBABILITIES"]
    np.testing.assert_allclose(run["PROBABILITIES"][2:4], expected, atol=2e-3)


@pytest.mark.parametrize(
    "rows",
    [
        [*CLEAN[:4], ("water", None)],
        [*CLEAN[:4], (None, "water")],
        [*CLEAN[:4], (" ", "water")],
        [*CLEAN[:4], ("NA", "water")],
        [("Forest ", "conifer"), ("forest", "Hardwood"), *CLEAN[2:]],
        [(None, "conifer"), (None, "hardwood"), *CLEAN[2:]],
    ],
)
def test_fields_as_people_fill_them_in(site, rows):
    first = [*CLEAN[:4], rows[4]]
    found, clean = classify(site, boxes(first, [2]) + boxes(rows, [14, 26, 38])), classify(site)
    found.assert_same_maps(clean)
    np.testing.assert_array_equal(found["FALLBACK"], clean["FALLBACK"])


@pytest.mark.parametrize("vague", [("forest", None), ("forest", "forest"), (None, "Forest")])
def test_labels_that_give_only_the_parent_train_that_level(site, vague):
    site.cube[:, 44:, :24] += np.array([500, 450, 500, 0], "uint16")[:, None, None]
    site.cube[3, 44:, :24] = np.random.default_rng(1).normal(1900, 40, (4, 24))
    more = [(vague, box(left, 44, 4, 4)) for left in range(0, 24, 6)]
    without = classify(site)
    run = classify(site, boxes() + more, AUDIT=site.path("a.gpkg"), REPORT=site.path("r.html"))
    assert (names_on(without, "LEVEL_1")[44:, :24] == "wetland").all()
    assert (names_on(run, "LEVEL_1")[44:, :24] == "forest").all()
    assert run["VACUITY"][0, 44:, :24].mean() < 0.5 < without["VACUITY"][0, 44:, :24].mean()
    assert run.each_class("name") == without.each_class("name")
    with ogr.Open(run.results["AUDIT"]) as audit:
        assert [f["verdict"] for f in audit.GetLayer() if f["class"] == "forest"] == ["fine"] * 4
    assert "Levels of classes" in Path(run.results["REPORT"]).read_text(encoding="utf-8")


def test_a_plot_inside_a_polygon_of_its_parent_is_no_dispute_but_one_of_another_is(site):
    stand = [(("forest", None), box(0, 0, 24, 48))]
    run = classify(site, stand + boxes())
    assert run.counts == [100] * 5
    assert not run.warnings
    wrong = classify(site, [(("wetland", None), box(3, 2, 26, 2)), *stand, *boxes()])
    assert wrong.counts == [90, 90, 100, 100, 100]
    assert "overlap" in wrong.log
    hidden = classify(site, [(("forest", None), box(3, 2, 5, 5)), *boxes()])
    hidden.assert_same_maps(classify(site))


def test_numbered_levels_keep_their_ids_and_the_fallback_keeps_them_apart(site):
    run = classify(site, boxes([("1", "1"), ("1", "2"), ("3", "3"), ("3", "4"), ("7", "5")]))
    np.testing.assert_array_equal(run["LEVEL_1"][0], np.array([1, 1, 3, 3, 7])[site.truth])
    with gdal.Open(run.results["FALLBACK"]) as dataset:
        legend = json.loads(dataset.GetRasterBand(1).GetMetadataItem("CLASSES"))
    assert [(entry["id"], entry["name"]) for entry in legend[4:]] == [(5, "5"), (6, "1"), (7, "3")]
    assert len({entry["colour"] for entry in legend}) == 7


@pytest.mark.parametrize("parents", [["realm", "parent"], ["parent", "realm"], "realm, parent"])
def test_three_levels_in_any_order(site, parents):
    rows = [*(("land", *row) for row in CLEAN[:4]), ("water", None, None)]
    path, outputs = labels(site, boxes(rows), ("realm", "parent", "class")), (*MAPS, "LEVEL_2")
    run = site.classify(labels=path, PARENTS=parents, FALLBACK_BELOW=1, **site.outputs(outputs))
    np.testing.assert_array_equal(names_on(run, "LEVEL_1") == "land", site.truth < 4)
    np.testing.assert_array_equal(names_on(run, "LEVEL_2"), np.array(CLEAN)[site.truth, 0])
    assert not {"open", "treed", None} & set(names_on(run, "FALLBACK").flat)


@pytest.mark.parametrize("parents", [["broad", "middle"], ["middle", "broad"]])
def test_a_blank_in_the_middle_does_not_turn_the_levels_round(site, parents):
    rows = [("forest", "needles", "pine"), ("forest", None, "oak"), ("wet", "bog", "open"), None]
    path = labels(site, boxes([*rows, ("water", "inland", "lake")]), ("broad", "middle", "class"))
    log = site.train(labels=path, PARENTS=parents).log
    assert "forest > needles, oak" in log


@pytest.mark.parametrize("vague", [("31", "31"), (None, "31")])
def test_a_code_that_begins_its_childrens_codes_is_their_parent(site, vague):
    rows = [("31", "311"), ("31", "312"), ("41", "411"), None, ("51", "512")]
    run = classify(site, [*boxes(rows), (vague, box(2, 44, 20, 3))])
    assert run.each_class("id") == [311, 312, 411, 512]


def test_assess_counts_a_class_as_its_parent_and_refuses_what_cannot_be_judged(site):
    run = classify(site)

    def assess(output, level):
        points = [(CLEAN[x // 12][level], f"POINT ({place(x + 0.5, 9.5)})") for x in range(60)]
        given = {"SAMPLE": site.labels(points), "FIELD": "class", "DESIGN": "simple"}
        return Run("assess", given | {"CLASSES": run.results[output]}).results["OVERALL_ACCURACY"]

    assert assess("LEVEL_1", 0) == assess("LEVEL_1", 1) == 1
    with refusal(r"only a parent class \(forest, wetland\)"):
        assess("CLASSES", 0)
    with refusal("mixes classes with their parents"):
        assess("FALLBACK", 1)


def test_nodata_is_nodata_in_every_map(site):
    site.cube[1, 10, 30] = 0
    run = site.predict(classify(site), site.raster(nodata=0), **site.outputs(MAPS))
    for name in MAPS:
        assert np.argwhere(np.isnan(run[name]).any(axis=0)).tolist() == [[10, 30]]


def priors_of(run):
    with gdal.Open(run.results["PROBABILITIES"]) as dataset:
        return [float(dataset.GetRasterBand(n + 1).GetMetadataItem("PRIOR")) for n in range(5)]


def test_given_priors_are_the_classes_own(site):
    shares = ["conifer", 4, "hardwood", 1, "open", 2, "treed", 2, "water", 1]
    assert priors_of(classify(site, GIVEN_PRIORS=shares)) == pytest.approx(
        [0.4, 0.1, 0.2, 0.2, 0.1]
    )


def test_a_parents_given_prior_is_split_as_its_labels_are(site):
    """Conifer has 100 labelled pixels, and hardwood 50. An earlier model's pixels count too."""
    features, shares = boxes()[:6] + boxes()[8:], "Forest,5,open,3,treed,1,water,1"
    first = classify(site, features, GIVEN_PRIORS=shares)
    assert priors_of(first) == pytest.approx([0.5 * 101 / 152, 0.5 * 51 / 152, 0.3, 0.1, 0.1])
    earlier = {"PRIOR_MODEL": first.results["MODEL"], "GIVEN_PRIORS": shares}
    second = classify(site, boxes()[6:], **earlier)
    assert priors_of(second) == pytest.approx([0.25, 0.25, 0.3, 0.1, 0.1])
    with refusal("two shares for: hardwood"):
        classify(site, GIVEN_PRIORS=f"hardwood,1,{shares}")


@pytest.mark.parametrize("names", [[name for _, name in CLEAN], "12345"])
def test_combining_names_a_map_of_another_level(site, names):
    rows = [(parent, name) for (parent, _), name in zip(CLEAN, names, strict=True)]
    made = classify(site, boxes(rows)).results
    classes, parents = ((made[f"{n}PROBABILITIES"], made["VACUITY"]) for n in ("", "LEVEL_1_"))
    for pair in (classes, parents), (parents, classes):
        with refusal("another level of a hierarchy"):
            revise("combine", site, *pair)


@pytest.mark.parametrize("parents", [[parent for parent, _ in CLEAN], "11223"])
def test_another_models_parents_do_not_meet_numbered_classes_by_id(site, parents):
    made = classify(site, boxes(list(zip(parents, "12345", strict=True)))).results
    other = site.classify(labels=site.labels(boxes("12345"))).results
    classes = other["PROBABILITIES"], other["VACUITY"]
    with refusal("another level of a hierarchy"):
        revise("combine", site, classes, (made["LEVEL_1_PROBABILITIES"], made["VACUITY"]))


def test_a_parent_levels_tables_are_learned_from_the_parent_field(site):
    made, soil = classify(site).results, write_layer(site, "soil", site.truth * 1.0)
    parents = made["LEVEL_1_PROBABILITIES"], made["VACUITY"]
    given = {"EVIDENCE_RASTERS": [soil], "LABELS": labels(site, boxes())}
    with refusal("are not the map's .forest, water, wetland.*the parent field"):
        revise("combine", site, parents, **given, FIELD="class")
    run = revise("combine", site, parents, **given, FIELD="parent")
    np.testing.assert_array_equal(names_on(run, "CLASSES"), np.array(CLEAN)[site.truth, 0])


@pytest.mark.parametrize("method", ["bqda", "rvm"])
def test_an_earlier_model_hands_on_its_parents(site, method):
    first = classify(site, boxes([*CLEAN[:4], None]), METHOD=method).results["MODEL"]
    plain = site.labels(
        [(row[1], shape) for row, shape in boxes([CLEAN[0], *[None] * 3, CLEAN[4]])]
    )
    run = site.classify(labels=plain, PRIOR_MODEL=first, METHOD=method, **site.outputs(MAPS))
    np.testing.assert_array_equal(names_on(run, "LEVEL_1"), np.array(CLEAN)[site.truth, 0])


@pytest.mark.parametrize(
    ("row", "stripe", "added"), [((None, "water"), 4, 25), (("forest", None), 0, 0)]
)
def test_an_earlier_model_takes_labels_of_a_lone_class_or_of_a_parent(site, row, stripe, added):
    first, more = classify(site).results["MODEL"], [(row, box(12 * stripe + 3, 8, 5, 5))]
    run = classify(site, more, PRIOR_MODEL=first)
    assert run.counts == [100, 100, 100, 100, 100 + added]
    assert "only class" not in run.log


def test_a_parent_with_one_class_warns_that_its_own_labels_become_that_class(site):
    run = classify(site, boxes([CLEAN[0], ("forest", None), *CLEAN[2:]]))
    assert "'conifer' is the only class under 'forest'" in run.log


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([CLEAN[0], ("forest", "open"), *CLEAN[2:]], "'open' lies under both 'forest' and 'wetl"),
        ([("1", "1"), ("1", "2"), ("2", None), None, None], "'class' is empty for 2"),
        ([("1", "2"), ("1", "3"), (None, "1"), None, None], "'parent' is empty for 1"),
        ([("land", name) for _, name in CLEAN], "'parent' is the same for every label"),
    ],
)
def test_ambiguous_fields_are_refused_by_name(site, rows, message):
    with refusal(message):
        classify(site, boxes(rows))


def test_maps_of_levels_that_a_model_lacks_are_refused(site):
    with refusal("LEVEL_2 needs a model with 2 or more"):
        classify(site, LEVEL_2=site.path("two.tif"))
    flat = Run("train", site.training(labels=labels(site, boxes())))
    with refusal("FALLBACK needs a model with 1 or more"):
        site.predict(flat, FALLBACK=site.path("fallback.tif"))
    with refusal("prior model has 1 levels"):
        classify(site, PRIOR_MODEL=flat.results["MODEL"])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda d: d["branchings"].pop(),
        lambda d: d["branchings"].reverse(),
        lambda d: d["levels"][0]["owners"].__setitem__(4, 0),
        lambda d: d["levels"][0]["owners"].__setitem__(0, 3),
        lambda d: d.pop("levels"),
    ],
)
def test_a_damaged_hierarchy_is_a_clear_error(site, spoil):
    trained = classify(site)
    spoil(document := trained.model)
    Path(trained.results["MODEL"]).write_text(json.dumps(document))
    with refusal("damaged"):
        site.predict(trained)
