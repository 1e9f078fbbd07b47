"""`stablelabels`."""

import numpy as np
from point_layers import column, pixels, rows
from support import Run, place, refusal


def test_stable_labels_lie_where_all_years_agree_with_confidence(site, land):
    rng = np.random.default_rng(1)
    years = [
        np.where(rng.random(land.truth.shape) < 0.2, 1, land.truth).astype("int16")
        for _ in range(3)
    ]
    confidences = rng.choice([0.95, 0.952, 1, np.nan], (3, *land.truth.shape)).astype("float32")
    stable = (np.ptp(years, axis=0) == 0) & (confidences > 0.951).all(axis=0)
    given = {"CLASSES": list(map(land.raster, years)), "LABELS": site.path("labels.gpkg")}
    for factor, more in (1, {}), (100, {"THRESHOLD": 95}):
        given["CONFIDENCE"] = [land.raster(own * factor) for own in confidences]
        labels = rows(Run("stablelabels", given | more).results["LABELS"])
        assert stable[pixels(labels)].sum() == len(labels) == stable.sum()
        assert years[0][pixels(labels)].tolist() == column(labels, "class_id")
    with refusal("THRESHOLD in its units"):
        Run("stablelabels", given)
    with refusal("for each"):
        Run("stablelabels", given | {"CONFIDENCE": given["CONFIDENCE"][:2]})


def test_stable_labels_match_our_maps_by_name_and_train_a_model(site):
    site.cube[:, 42:, 52:] = 6000
    first = site.classify().results
    bog = ("bog", f"POINT ({place(55.5, 44.5)})")  # which takes the id 1
    second = site.classify(labels=site.labels([*site.boxes(), bog])).results
    given = {"CLASSES": [first["CLASSES"], second["CLASSES"]], "COUNT": 90}
    given["CONFIDENCE"] = [first["CONFIDENCE"], second["PROBABILITIES"]]
    labels = Run("stablelabels", given | {"LABELS": site.path("stable.gpkg")}).results["LABELS"]
    assert len(rows(labels)) == 90
    assert (site.classify(labels=labels).classes[:42] == site.truth[:42]).all()
