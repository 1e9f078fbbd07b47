"""`combine`'s tables: learned, saved, edited in a spreadsheet, and wrong."""

import csv
from pathlib import Path

import numpy as np
import pytest
from probability_maps import (
    PRIORS,
    everywhere,
    random_probabilities,
    revise,
    write_csv,
    write_layer,
    write_map,
)
from support import box, refusal, write_raster

CLEAN = """layer,role,state,crop,forest,water
soil,parent,1,0.5,0.25,0.25
soil,parent,2,0.125,0.75,0.125
soil,parent,3,0,0.2,0.8
slope,child,< 2.5,0.1,0.5,1
slope,child,2.5 to 9,0.9,0.5,0
"""


@pytest.fixture
def run(site):
    first = write_map(site, random_probabilities(0))
    slope = np.random.default_rng(0).uniform(0, 9, (48, 60)).astype("float32")
    layers = [
        write_layer(site, "soil", site.truth.astype("uint8")),
        write_layer(site, "slope", slope),
    ]

    def combine(text=None, **more):
        tables = {"TABLES": write_csv(site, text)} if text else {}
        return revise("combine", site, first, EVIDENCE_RASTERS=layers, **tables, **more)

    return combine


def saved(run):
    with Path(run.results["OUTPUT_TABLES"]).open(encoding="utf-8") as file:
        return list(csv.reader(file))


SPREADSHEETS = {
    "continental": "\ufeff" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
    "capitals and gaps": CLEAN.upper().replace("\n", "\n,,,,,\n\n").replace(",", " , "),
    "a title and spare columns": "Tables,,,,,\n".replace("\n", ",,\n")
    + CLEAN.replace("\n", ",,\n"),
    "tabs and percentages": CLEAN.replace(",", "\t")
    .replace("0.5", "50 %")
    .replace("\t1\n", "\t100%\n"),
    "merged cells and ids": CLEAN.replace("crop,forest,water", "1,2,3").replace(
        "soil,parent,2", ",,2.0"
    ),
    "remarks": CLEAN.replace("\n", ",as surveyed\n"),
    "no roles": CLEAN.replace("role,", "").replace("parent,", "").replace("child,", ""),
    "another order": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
    "other ranges": CLEAN.replace("< 2.5", "-1–2.5").replace("2.5 to 9", "≥2.5"),
}


@pytest.mark.parametrize("text", SPREADSHEETS.values(), ids=list(SPREADSHEETS))
def test_a_spreadsheets_table_gives_the_same_maps(run, text):
    found = run(text)
    found.assert_same_maps(run(CLEAN))
    assert not found.warnings


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.75", "0.65", "row '2' of the parent 'soil' sums to 0.9"),
        ("0.9", "0.7", "column 'crop' of the child 'slope' sums to 0.8"),
        ("0.75", "most", "'soil', row '2' and column 'forest' hold 'most'"),
        ("0.75", "", "row '2' and column 'forest' hold ''"),
        ("0,0.2,0.8", "-0.2,0.4,0.8", "row '3' and column 'crop' hold '-0.2'"),
        ("water", "town", "column 'town' comes twice, or is not one of the classes"),
        ("water", "fid", "lacks a column for: water"),
        ("parent,2", "parent,1.0", "'soil' has two rows for '1'"),
        ("parent,2", "child,2", "role of 'soil'"),
        ("parent,2", "parent,clay", "holds numbers, but its table has the state 'clay'"),
        ("2.5 to 9", "2 to 9", "'< 2.5' and '2 to 9' of 'slope' overlap"),
        ("2.5 to 9", '"2.5 to 9,000"', "has the state '2.5 to 9,000'"),
        ("state", "value", "no column 'state'"),
        ("slope", "slpoe", "no table for: slope"),
    ],
)
def test_a_wrong_table_is_refused_by_its_cell(run, old, new, message):
    with refusal(message):
        run(CLEAN.replace(old, new))


def test_values_without_a_row_say_nothing_and_are_counted(run):
    assert "'soil' says nothing at 960 pixels" in run(CLEAN.replace("parent,3", "parent,4")).log


@pytest.mark.parametrize("suffix", ["csv", "gpkg"])
def test_learned_tables_load_again(site, run, suffix):
    learned = run(LABELS=site.labels(), FIELD="class", OUTPUT_TABLES=site.path(f"tables.{suffix}"))
    again = run(TABLES=learned.results["OUTPUT_TABLES"])
    again.assert_same_maps(learned)
    assert (learned.classes == site.truth).mean() > 0.75


def test_empty_cells_are_learned_for_the_users_own_states(site, run):
    text = CLEAN[: CLEAN.index("slope")] + "slope,,< 1,,,\nslope,,>= 1,,,"
    found = saved(run(text, LABELS=site.labels(), FIELD="class", OUTPUT_TABLES=site.path("t.csv")))
    assert [row[2] for row in found[1:]] == ["1", "2", "3", "< 1", ">= 1"]
    assert found[2][3:] == ["0.125", "0.75", "0.125"]


def test_a_polygon_counts_as_few_pixels_and_what_has_no_label_says_nothing(site):
    """400 pixels are worth 400 / (1 + 0.1 × 399), and 1 pixel is worth 1."""
    labels = site.labels(
        [("Crop", box(0, 0, 20, 20)), ("forest", box(20, 0, 1, 1)), ("bog", box(50, 0, 2, 2))]
    )
    given = {"EVIDENCE_RASTERS": [write_layer(site, "soil", site.truth.astype("uint8"))]}
    given |= {"LABELS": labels, "FIELD": "class", "OUTPUT_TABLES": site.path("t.csv")}
    run = revise(
        "combine",
        site,
        write_map(site, everywhere(*PRIORS)),
        **given,
        PSEUDOCOUNT=1,
        TEMPERING=False,
    )
    worth = 400 / 40.9
    added = 2 * worth / (worth + 1)
    joint = np.array([(worth + added) / (worth + 2), added / 3, added / 2]) * PRIORS
    cells = np.array([row[3:] for row in saved(run)[1:]], float)
    np.testing.assert_allclose(cells[[0, 2]], [joint / joint.sum(), PRIORS], atol=5e-5)
    assert "the map lacks are skipped: bog" in run.log


def test_names_stay_text_and_come_back(site):
    names = ["=1+1", "state", "<b>, é"]
    first = write_map(site, random_probabilities(0), names=names)
    zones = site.labels([("@sum", box(0, 0, 30, 48)), ("-0.5", box(30, 0, 30, 48))])
    given = {"EVIDENCE_VECTORS": [zones], "EVIDENCE_FIELDS": "CLASS"}
    labels = {"LABELS": site.labels(site.boxes(names)), "FIELD": "class"}
    learned = revise("combine", site, first, **given, **labels, OUTPUT_TABLES=site.path("t.csv"))
    assert not [cell for row in saved(learned) for cell in row if cell[0] in "=+-@"]
    again = revise("combine", site, first, **given, TABLES=learned.results["OUTPUT_TABLES"])
    again.assert_same_maps(learned)
    assert not again.warnings


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("soil;parent;< 1.200;0,7;0,2;0,1", "may be in thousands"),
        ("soil;;1;0,8;0,1;0,1\nsoil;;2;0,1;0,8;0,1\nsoil;;3;0,1;0,1;0,8", "State its role"),
        ("soil;parent;20000001;0,7;0,2;0,1", "too long to tell apart"),
        ("soil;parent;l\u00f6ss;0,7;0,2;0,1", "Save it as CSV UTF-8"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(site, rows, message):
    path = site.path("tables.csv")
    path.write_text(f"layer;role;state;crop;forest;water\n{rows}\n", encoding="cp1252")
    given = {"EVIDENCE_RASTERS": [write_layer(site, "soil", site.truth)], "TABLES": path}
    with refusal(message):
        revise("combine", site, write_map(site, random_probabilities(0)), **given)


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (CLEAN, "utf-16", "Save it as CSV UTF-8"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8-sig", "begins with 'sep='.*Delete any line"),
        ("Surveyed,2020-05\n" + CLEAN, "utf-8", "begins with 'Surveyed, 2020-05'"),
    ],
    ids=["utf-16", "sep", "short title"],
)
def test_what_hides_the_headings_is_named(site, run, text, encoding, message):
    (path := site.path("tables.csv")).write_text(text, encoding=encoding)
    with refusal(message):
        run(TABLES=path)


def test_layers_with_like_names_each_keep_their_table(site):
    first, layers = write_map(site, random_probabilities(0)), []
    for number, name in enumerate(["soil", "Soil", "Soil_2"]):
        (folder := site.path("layers")).mkdir()
        layers.append(write_raster(folder / f"{name}.tif", (site.truth[None] + number) % 3 * 1.0))
    labels = {"LABELS": site.labels(), "FIELD": "class", "OUTPUT_TABLES": site.path("t.csv")}
    learned = revise("combine", site, first, EVIDENCE_RASTERS=layers, **labels)
    assert [row[0] for row in saved(learned)[1::3]] == ["soil", "Soil_2", "Soil_2_2"]
    again = revise("combine", site, first, EVIDENCE_RASTERS=layers, TABLES=labels["OUTPUT_TABLES"])
    again.assert_same_maps(learned)


def test_evidence_that_would_be_miscounted_is_refused(site):
    made, other = site.classify().results, write_map(site, random_probabilities(0))
    first = made["PROBABILITIES"], made["VACUITY"]
    with refusal("given twice"):
        revise("combine", site, first, other, first)
    with refusal("is a map of confidence"):
        revise("combine", site, other, (first[0], made["CONFIDENCE"]))
    with refusal("one map for each"):
        revise("combine", site, first, other, other, EVIDENCE_VACUITY=[other[1]])
