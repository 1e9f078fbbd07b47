"""The tables on which relevance vector machines are compared. The tests use them too."""

import csv
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.training_set import TrainingSet

_FILES = {  # training, testing, and the column of the class
    "Ripley": ("synth.tr", "synth.te", -1),
    "Pima": ("Pima.tr", "Pima.te", -1),
    "Forest types": ("forest_types_training", "forest_types_testing", 0),
    "Statlog": ("sat.trn", "sat.tst", -1),
}


def read_table(folder: Path, name: str) -> list[np.ndarray]:
    """Training rows and their classes, then the same for testing."""
    *files, column = _FILES[name]
    parts = []
    for file in files:
        with (folder / "tables" / f"{file}.csv").open() as text:
            cells = np.array(list(csv.reader(text))[1:])
        classes = np.unique(np.char.strip(cells[:, column]), return_inverse=True)[1]
        parts += [np.delete(cells, column, axis=1).astype(float), classes]
    return parts


def as_points(rows: np.ndarray, classes: np.ndarray) -> TrainingSet:
    """Each row a point label, far from the others."""
    numbers = np.arange(len(classes))
    positions = 100.0 * np.array(np.divmod(numbers, int(np.sqrt(len(classes)))))
    return TrainingSet(rows.T.astype("float32"), classes, numbers, positions, np.ones(len(classes)))


def rvm_figures(folder: Path, name: str, subsets: int = 1, size: int | None = None) -> np.ndarray:
    """The test error and the number of vectors, with every setting at its default."""
    (rows, classes, test_rows, truth), figures = read_table(folder, name), []
    for seed in range(subsets):
        chosen = np.sort(np.random.default_rng(seed).permutation(len(classes))[:size])
        learnt = learn(as_points(rows[chosen], classes[chosen]), Recipe("rvm", seed), Job())
        mapped = learnt.classifier.opinion(test_rows.T).probabilities.argmax(axis=0)
        figures.append([(mapped != truth).mean(), len(np.unique(learnt.vectors))])
    return np.mean(figures, axis=0)


FIGURES = {name: partial(rvm_figures, name=name) for name in _FILES}
FIGURES["Ripley"] = partial(rvm_figures, name="Ripley", subsets=20, size=100)


def tuned_svm(rows, classes, test_rows, truth, grid: dict | None = None) -> tuple[float, int]:
    scaled = StandardScaler().fit(rows).transform
    grid = grid or {"C": [1, 10, 100], "gamma": np.array([0.1, 0.3, 1, 3, 6, 12]) / rows.shape[1]}
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    search = GridSearchCV(SVC(), grid, cv=folds).fit(scaled(rows), classes)
    return 1 - search.score(scaled(test_rows), truth), search.best_estimator_.n_support_.sum()
