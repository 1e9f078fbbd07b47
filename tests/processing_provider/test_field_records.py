"""What comes back from the field: its slips, its place in the reports, and the maps it meets."""

import html
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr
from point_layers import column, edit, observe, rows
from probability_maps import maps_of, revise, write_layer
from qgis.core import QgsCategorizedSymbolRenderer, QgsRendererCategory, QgsSymbol, QgsVectorLayer
from support import Run, place, refusal, write_raster

NAMES = np.array(["", "crop", "forest", "water"])


def visited(site, *entries):
    """From (observed, column) pairs. They are named from 101, apart from their feature ids."""
    points = [
        (v, f"POINT ({place(x + 0.5, 10.5 + 12 * (i % 3))})") for i, (v, x) in enumerate(entries)
    ]
    path = site.labels(points)
    with ogr.Open(path, 1) as store:
        store.ExecuteSQL("ALTER TABLE labels RENAME COLUMN class TO observed")
        store.ExecuteSQL("ALTER TABLE labels ADD COLUMN name TEXT")
        store.ExecuteSQL("UPDATE labels SET name = fid + 100")
    return path


def text_of(path):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", path.read_text("utf-8"))).split())


def sample_of(site, classes, answers=NAMES):
    given = {"CLASSES": classes, "COUNT": 90, "SAMPLE": site.path("sample.gpkg")}
    return observe(Run("sample", given).results["SAMPLE"], np.array(answers)[site.truth])


def assess(site, classes, sample, **more):
    given = {"CLASSES": classes, "SAMPLE": sample, "TABLE": site.path("table.gpkg")}
    return Run("assess", given | more)


def test_sites_are_scored_apart_in_real_counts_and_audited_by_name(site):
    sites = visited(site, ("crop", 15), ("forest", 35), ("water", 55), ("water", 1), ("crop", 99))
    files = {"REPORT": site.path("report.html"), "AUDIT": site.path("audit.gpkg")}
    run = site.train(SITES=sites, **files)
    assert run.counts == [125, 125, 150]  # the model still weighs a site as a label
    assert run.results["CV_ACCURACY"] == 1
    assert "right at 3 of 4" in run.results["VERDICT"]
    report = text_of(files["REPORT"])
    for words in (
        "crop 100 0 0 forest 0 100 0 water 0 0 100",
        "water 4 2 102 0 0",
        "median label: 25 pixels",
        "Site 104 water Looks like crop",
        "Feature ids: Site 105.",
    ):
        assert words in report
    with ogr.Open(str(files["AUDIT"])) as store:
        audit = [f.items() | {"area": f.geometry().Area()} for f in store.GetLayer()]
    assert [audit[0][k] for k in ("label_id", "source", "site", "area")] == [4, "sites", "104", 100]
    assert sorted(r["label_id"] for r in audit if r["source"] == "labels") == list(range(1, 13))


def test_slips_at_sites_do_not_become_classes(site):
    blanks = [(word, 3 * i) for i, word in enumerate(["No access", "no-access", "??", "n/a"])]
    run = site.classify(SITES=visited(site, *blanks))
    run.assert_same_maps(site.classify())
    assert "no answer are left out: No access (1)" in run.log
    with refusal(r"'forrest' \(1\), which looks like a slip for 'forest'"):
        site.train(SITES=visited(site, ("forrest", 35)))
    with refusal("'bambo' .* slip for 'bamboo'"):
        site.train(SITES=visited(site, ("bambo", 1), ("bamboo", 15), ("bamboo", 35)))
    run = site.train(SITES=visited(site, ("cloud", 15), ("cloud", 35), ("FOREST ", 36)))
    assert run.each_class("name") == ["cloud", "crop", "forest", "water"]
    assert "numbers of sites: cloud (2)." in run.log

    labels = site.labels(site.boxes(["crop", "unknown", "water"]))
    run = site.train(labels=labels, SITES=visited(site, ("unknown", 35)))
    assert run.counts == [100, 125, 100]
    earlier = site.train().results["MODEL"]
    with refusal("slip for 'water'"):
        labels = site.labels(site.boxes(["crop", "forest"]))
        site.train(labels=labels, PRIOR_MODEL=earlier, SITES=visited(site, ("watre", 55)))


def test_named_sites_meet_numbered_labels_only_through_their_style(site):
    layer = QgsVectorLayer(site.labels(site.boxes(["1", "2", "5"])))
    sites = visited(site, ("forest", 35), ("bog", 15))
    with refusal(r"names its classes \(forest, bog\), but the labels only number theirs"):
        site.train(labels=layer, SITES=sites)
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    pairs = zip("125", NAMES[1:].tolist(), strict=True)
    categories = [QgsRendererCategory(value, symbol.clone(), name) for value, name in pairs]
    layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))
    run = site.train(labels=layer, SITES=sites)
    assert run.each_class("id") == [1, 2, 5, 6]
    assert run.each_class("name") == ["crop", "forest", "water", "bog"]
    assert run.counts == [100, 125, 100, 25]
    assert "mixes whole numbers" not in run.log


def test_slips_in_a_sample_do_not_become_map_error(site):
    classes = site.classify().results["CLASSES"]
    sample = sample_of(site, classes)
    edit(sample, "UPDATE {layer} SET observed = IIF(fid % 2, 'Unknown', 'cloud') WHERE fid <= 9")
    found = assess(site, classes, sample)
    assert column(rows(found.results["TABLE"]), "area_ha") == pytest.approx([9.6] * 3)
    assert "no answer: Unknown (5), cloud (4)." in found.log
    for answers, message in (
        (["", "crop", "froest", "water"], r"'froest' \(30\), which looks like a slip for 'forest'"),
        (["", "1", "5", "6"], "another legend's. The map has no class 5, 6"),
        (["", "1", "3", "2"], "another legend's. .* 2 = water, 3 = forest"),
    ):
        with refusal(message):
            assess(site, classes, sample_of(site, classes, answers))
    bare = write_raster(site.path("bare.tif"), site.truth[None].astype("uint8"))
    found = assess(site, bare, sample_of(site, bare, ["", "1", "3", "2"]))
    assert "2 = 3, 3 = 2" in found.results["VERDICT"]


def test_a_numbered_sample_outlasts_a_new_class_that_renumbers_nothing(site):
    def mapped(*names):
        sites = {"SITES": visited(site, (names[3], 59))} if names[3:] else {}
        return site.classify(labels=site.labels(site.boxes(names[:3])), **sites).results["CLASSES"]

    for first, second in (
        (mapped("1", "2", "3"), mapped("1", "2", "3", "4")),
        (mapped("1", "2", "3", "4"), mapped("1", "2", "3")),
        (mapped(*NAMES[1:]), mapped(*NAMES[1:], "wetland")),
    ):
        sample = sample_of(site, first, ["", "1", "2", "3"])
        assert assess(site, second, sample).results["OVERALL_ACCURACY"] > 0.9
    with refusal("numbers them otherwise"):
        assess(site, mapped(*NAMES[1:], "bog"), sample)


def test_a_sample_may_number_on_for_a_class_that_the_map_lacks(site):
    classes = site.classify().results["CLASSES"]
    sample = sample_of(site, classes, ["", "1", "2", "3"])
    edit(sample, "UPDATE {layer} SET observed = '4' WHERE fid <= 9")
    found = assess(site, classes, sample)
    assert "never mapped: 4 (9)" in found.log
    assert found.results["OVERALL_ACCURACY"] == pytest.approx(0.9, abs=0.01)
    for blank in 0, 99:
        edit(sample, f"UPDATE {{layer}} SET observed = '{blank}' WHERE fid <= 9")
        with refusal(f"has no class {blank}"):
            assess(site, classes, sample)
    few = sample_of(site, classes, ["", "1", "2", "4"])
    edit(few, "UPDATE {layer} SET observed = NULL WHERE fid > 12")
    with refusal("has no class 4"):
        assess(site, classes, few)


def test_maps_of_different_models_do_not_go_together(site):
    old, new = site.classify().results, site.classify(SITES=visited(site, ("crop", 15))).results
    mixed, whole = (new["PROBABILITIES"], old["VACUITY"]), (old["PROBABILITIES"], old["VACUITY"])
    given = {"PRIORITY": new["PRIORITY"], "PROBABILITIES": old["PROBABILITIES"]}
    sample = sample_of(site, new["CLASSES"])
    for attempt in (
        lambda: revise("smooth", site, mixed),
        lambda: revise("combine", site, whole, mixed),
        lambda: Run("fieldsites", given | {"SITES": site.path("sites.gpkg")}),
        lambda: assess(site, new["CLASSES"], sample, PROBABILITIES=old["PROBABILITIES"]),
    ):
        with refusal("made by different models"):
            attempt()
    given = {"CLASSES": new["CLASSES"], "PRIORITY": old["PRIORITY"], "SAMPLE": site.path("s.gpkg")}
    assert "made by different models" in Run("sample", given).warnings[0]


def test_the_accuracy_report_tells_the_maps_history_and_refuses_its_own_labels(site):
    made, soil = site.classify(), write_layer(site, "soil", site.truth.astype("uint8"))
    sample, report = sample_of(site, made.results["CLASSES"]), site.path("report.html")
    assess(site, made.results["CLASSES"], sample, REPORT=report)
    model = gdal.Open(made.results["CLASSES"]).GetMetadataItem("BAYESCOVER_MODEL_SHA256")
    assert re.search(f"bqda, by model {model[:8]}.*scene.tif.*Neither smoothed", text_of(report))

    given = {"EVIDENCE_RASTERS": [soil], "LABELS": site.labels(), "FIELD": "class"}
    final = revise("smooth", site, maps_of(revise("combine", site, maps_of(made), **given)))
    more = {"REPORT": report, "PROBABILITIES": made.results["PROBABILITIES"]}
    assert "not smoothed or combined" in assess(site, final.results["CLASSES"], sample, **more).log
    assert "Then combined with other layers. Then smoothed, with a radius of 3" in text_of(report)

    leaky = site.classify(labels=sample, FIELD="observed")
    for run in leaky, revise("smooth", site, maps_of(leaky)):
        with refusal("was trained on"):
            assess(site, run.results["CLASSES"], sample)
    with refusal("was trained on"):
        assess(site, leaky.results["CLASSES"], shutil.copy(sample, site.path("renamed.gpkg")))
    (site.folder / "other").mkdir()
    namesake = str(site.folder / "other" / Path(sample).name)
    gdal.VectorTranslate(namesake, str(sample), where="fid > 2").Close()
    assert assess(site, leaky.results["CLASSES"], namesake).results["OVERALL_ACCURACY"] == 1


def test_a_repeated_layer_and_a_title_above_a_tables_headings_are_named(site):
    with refusal("SITES was given 2 times"):
        site.train(SITES=[visited(site, ("crop", 15)), visited(site, ("crop", 16))])
    for first, message in ("sep=;\n", "'sep=;'"), ("May;;\n", "'May;;'"), ("", "no geometry"):
        (path := site.path("sheet.csv")).write_text(f"{first}class;x;y\ncrop;1;2\n")
        with refusal(message):
            site.train(labels=str(path))


def test_qgis_process_prints_the_reliability_diagram(site, headless):
    given = site.training()
    printed = headless.start_algorithm("train", given).communicate(timeout=120)[0]
    bins = json.loads(re.search("RELIABILITY:\t(.*)", printed)[1])
    np.testing.assert_allclose(bins, Run("train", given).results["RELIABILITY"], atol=5e-5)
