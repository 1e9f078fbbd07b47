"""The relevance vector machine beside a tuned SVM, and its training time beside fastrvm's.

python rvm.py DATA_FOLDER

Needs `pip install fastrvm`. Our time includes the cross-validation, 11 fits in all. fastrvm makes
one fit, at its default width.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from fastrvm import RVC
from harness import algorithm, print_header, print_row, timed
from published_tables import FIGURES, read_table, rvm_figures, tuned_svm
from simulated import write_imagery, write_labels
from sklearn.preprocessing import StandardScaler

SIZE = 2_400


def accuracy(folder: Path) -> None:
    print_header("Table", "RVM error", "Vectors", "SVM error", "Vectors")
    for name, figures in FIGURES.items():
        ours, theirs = figures(folder), tuned_svm(*read_table(folder, name))
        print_row(name, f"{ours[0]:.1%}", f"{ours[1]:.3g}", f"{theirs[0]:.1%}", theirs[1])


def speed(folder: Path, size: int) -> None:
    rows, classes, test_rows, truth = read_table(folder, "Statlog")
    scaled, start = StandardScaler().fit(rows).transform, time.perf_counter()
    error = rvm_figures(folder, "Statlog", size=size)[0]
    print_row(size, "BayesCover", f"{time.perf_counter() - start:.1f} s", f"{error:.1%}")
    chosen, start = np.random.default_rng(0).permutation(len(classes))[:size], time.perf_counter()
    peer = RVC(fit_intercept=True, n_jobs=-1).fit(scaled(rows[chosen]), classes[chosen])
    seconds, error = time.perf_counter() - start, 1 - peer.score(scaled(test_rows), truth)
    print_row(size, "fastrvm", f"{seconds:.1f} s", f"{error:.1%}")


def memory(scratch: Path) -> None:
    imagery = write_imagery(scratch / "scene.tif", SIZE)
    print_header("100,000 pixels of 10 classes", "qgis_process", "Peak")
    for count, side in (1000, 10), (100_000, 1):
        labels = write_labels(scratch / f"{count}.gpkg", SIZE, count, 10, side)
        given = {"LABELS": labels, "FIELD": "class", "MODEL": scratch / "model.json"}
        seconds, peak = timed(algorithm("train", [imagery], METHOD="rvm", **given))
        print_row(f"{count:,} labels", f"{seconds:.1f} s", f"{peak:.0f} MB")


if __name__ == "__main__":
    accuracy(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as name:
        memory(Path(name))
    print_header("Statlog rows", "Machine", "Training", "Error")
    speed(Path(sys.argv[1]), 1000)
    speed(Path(sys.argv[1]), 4000)  # fastrvm takes many minutes
