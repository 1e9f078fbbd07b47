"""`bayescover:comparesources`."""

import csv
from pathlib import Path

import numpy as np
import pytest
from osgeo import ogr
from support import Run, box, refusal, write_raster

from bayescover.engine.models.comparison import Trial, explore, most_combinations

CLASSES = "conifer", "hardwood", "water"


def source(site, name, means, noise=1.0):
    values = np.array(means)[site.truth - 1] + np.random.default_rng(len(name)).normal(
        0, noise, site.truth.shape
    )
    return write_raster(site.folder / name, values[None].astype("float32"))


@pytest.fixture
def sources(site):
    """One parts forest from water, one parts the forests, and one is noise."""
    kinds = {"optical.tif": (0, 0, 9), "radar.tif": (-2, 2, 0), "=<b>.tif": (0, 0, 0)}
    return [source(site, name, means) for name, means in kinds.items()]


def labels(site):
    corners = [(left, top) for left in (2, 12) for top in range(1, 45, 6)]
    squares = [(c, box(20 * k + x, y, 4, 4)) for k, c in enumerate(CLASSES) for x, y in corners]
    path = site.labels(squares)
    with ogr.Open(path, 1) as store:
        store.ExecuteSQL("ALTER TABLE labels ADD COLUMN parent TEXT")
        store.ExecuteSQL("UPDATE labels SET parent = 'forest' WHERE class <> 'water'")
    return path


def compare(site, inputs, **more):
    outputs = {"REPORT": site.path("report.html"), "TABLE": site.path("table.csv")}
    given = {"INPUT": inputs, "LABELS": labels(site), "FIELD": "class"} | outputs | more
    run = Run("comparesources", given)
    with outputs["TABLE"].open(encoding="utf-8") as text:
        return run, list(csv.DictReader(text))


@pytest.mark.parametrize("method", ["bqda", "ensemble"])
def test_figures_are_those_of_training_on_each_combination(site, sources, method):
    _, rows = compare(site, sources[:2], METHOD=method)
    found = {row["sources"]: (float(row["log_loss"]), float(row["accuracy"])) for row in rows}
    for name, inputs in ("radar.tif", sources[1]), ("optical.tif + radar.tif", sources[:2]):
        results = site.train(inputs, labels(site), METHOD=method).results
        assert found[name] == pytest.approx((results["CV_LOG_LOSS"], results["CV_ACCURACY"]), 1e-5)


def test_each_level_finds_the_sources_that_it_needs(site, sources):
    run, rows = compare(site, sources, PARENTS="parent")
    assert [row["level"] for row in rows] == ["1"] * 7 + ["2"] * 7
    assert all("optical.tif" in row["sources"] for row in rows[:4])
    assert all("optical.tif + radar.tif" in row["sources"] for row in rows[7:9])
    assert all(float(row["excess_log_loss_low"]) > 0 for row in rows[9:])
    assert "'=<b>.tif" in [row["sources"] for row in rows]
    text = Path(run.results["REPORT"]).read_text(encoding="utf-8")
    assert "<b>.tif" not in text
    findings = text.split("leaving it out")[2].split("</tr>")[1:4]
    assert ["Earns its place" in row for row in findings] == [True, True, False]
    assert run.results["VERDICT"].startswith("optical.tif + radar.tif")


def test_a_source_keeps_a_band_that_another_repeats_and_a_blank_one_is_left_out(site, sources):
    (site.folder / "again").mkdir()
    twin = Path(site.folder / "again" / "optical.tif")
    twin.write_bytes(Path(sources[0]).read_bytes())
    run, rows = compare(site, [sources[0], source(site, "flat.tif", (1, 1, 1), 0), str(twin)])
    assert "'flat.tif' is empty or constant" in run.log
    assert len({row["sources"] for row in rows}) == 3
    assert len({row["log_loss"] for row in rows}) == 1


def test_what_cannot_be_compared_is_refused(site, sources):
    with refusal("from 2 to 12 rasters"):
        compare(site, sources[:1])
    with refusal("no class has two separate labels"):
        compare(site, sources, LABELS=site.labels(site.boxes()[::4]))


def test_of_many_sources_only_the_useful_combinations_are_tried():
    tried, gains = set(), np.array([0, 5, 0, 0, 3, 0, 0, 0.1])

    def loss(combination):
        tried.add(combination)
        return -gains[list(combination)].sum()

    explore(8, loss)
    assert len(tried) <= most_combinations(8) < 50
    assert {(1, 4), (1, 4, 7), tuple(range(8)), *((source,) for source in range(8))} <= tried
    assert sum(len(combination) == 7 for combination in tried) == 8


@pytest.mark.parametrize(("groups", "least"), [(15, 0.88), (100, 0.92)])
def test_the_intervals_cover_the_truth_for_unequal_and_skewed_groups(groups, least):
    rng, covered = np.random.default_rng(0), []
    for _ in range(500):
        shares, losses = rng.dirichlet(np.full(groups, 2)), rng.gamma(0.7, 0.5, groups)
        trial = Trial(shares, losses, rng.beta(2.7, 0.3, groups))
        other = Trial(shares, losses + rng.normal(0.02, 0.05, groups), trial.accuracies)
        pairs = (trial.log_loss, 0.35), (trial.accuracy, 0.9), (other.excess_over(trial), 0.02)
        covered.append([interval.low <= truth <= interval.high for interval, truth in pairs])
    assert (np.mean(covered, axis=0) > least).all()
    assert np.mean(covered) < 0.985
