import csv

import numpy as np
from sklearn.metrics import roc_auc_score

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.training_set import TrainingSet

BANDS = ["B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12"]


def test_relabelled_german_polygons_rank_first(real_data):
    with (real_data / "s2_germany_table" / "pixels.csv").open() as file:
        rows = list(csv.DictReader(file))
    pixels = np.array([[row[band] for row in rows] for band in BANDS], "float32")
    classes = np.unique([row["Label"] for row in rows], return_inverse=True)[1]
    labels = np.unique([row["Region"] + row["ID"] for row in rows], return_inverse=True)[1]
    count, rng = labels.max() + 1, np.random.default_rng(0)
    for _ in range(3):
        wrong = rng.permutation(count) < count / 10
        spoiled = (classes + (wrong * rng.integers(1, 10, count))[labels]) % 10
        data = TrainingSet(pixels, spoiled, labels, np.zeros((2, len(rows))), np.ones(len(rows)))
        findings = learn(data, Recipe(), Job()).findings
        assert (
            roc_auc_score([wrong[f.label] for f in findings], [f.suspicion for f in findings])
            >= 0.9
        )
