"""How often the intervals cover the truth, over 1,000 samples of maps whose truth is known.

python coverage_of_intervals.py DATA_FOLDER [POINTS]
"""

import sys
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from field_campaign import Scene, scenes
from harness import print_header, print_row
from simulated import SCENE

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.opinion import MEASURE_STEPS, Maps
from bayescover.engine.models.training_set import TrainingSet
from bayescover.engine.survey.accuracy import error_matrix, estimate_accuracy
from bayescover.engine.survey.designs import PRIORITY_CUTS, strata_of
from bayescover.engine.survey.estimates import Survey
from bayescover.engine.survey.fields import Design
from bayescover.engine.survey.lottery import Lottery
from bayescover.engine.workflows.points import centres

SAMPLES, TRAINING_POINTS, RARE = 1000, 150, 0.05
DESIGNS = Design.SIMPLE, Design.STRATIFIED, Design.GRADED


def mapped_from(scene: Scene) -> tuple[np.ndarray, np.ndarray]:
    """Classes and priority, from random points. A class that gets none is never mapped."""
    chosen = np.random.default_rng(0).choice(len(scene.classes), TRAINING_POINTS, replace=False)
    known, classes = np.unique(scene.classes[chosen], return_inverse=True)
    at = np.array(centres(scene.grid, scene.places[chosen]))
    data = TrainingSet(
        scene.pixels[:, chosen], classes, np.arange(len(chosen)), at, np.ones(len(chosen))
    )
    maps = Maps(len(known), len(scene.classes), dissonance=False, entropy=False)
    maps.fill(0, learn(data, Recipe(), Job()).classifier.opinion(scene.pixels))
    return known[maps.measure("classes")[0]], maps.measure("priority")[0] / MEASURE_STEPS


def simulate(scene: Scene, design: Design, count: int) -> list[str]:
    true, (mapped, priority) = scene.classes, mapped_from(scene)
    shares = error_matrix(mapped, true, true.max() + 1) / len(true)
    truths = np.r_[np.trace(shares), shares.sum(axis=0)]
    grades = np.searchsorted(PRIORITY_CUTS, priority) * (design is Design.GRADED)
    codes, ones = (3 * mapped + grades).astype("uint8")[None], np.ones((1, len(true)), "float32")
    keys = {int(code): divmod(int(code), 3) for code in np.unique(codes)}
    standard, leading, widths = [], [], []
    for seed in range(SAMPLES):
        lottery = Lottery(count, seed, len(true))
        lottery.enter((0, 0), codes, ones, keys)
        strata = strata_of(design, lottery.pools, count, count, 0.2)
        owners, places = strata.drawn(count)
        holds = np.unique(mapped)[strata.classes, None] == np.arange(len(shares))
        holds = shares.any(axis=1)[None] if design is Design.SIMPLE else holds
        survey = Survey(strata.areas / len(true), strata.pixels, owners)
        found = estimate_accuracy(survey, mapped[places], true[places], holds)
        pairs = list(zip([found.overall, *found.areas], truths, strict=True))
        standard.append([abs(e.value - truth) <= e.half_width for e, truth in pairs])
        leading.append([e.low <= truth <= e.high for e, truth in pairs])
        widths.append([e.high - e.low for e, _ in pairs])

    def covered(chosen: np.ndarray) -> str:
        rates = (100 * np.mean(hits, axis=0)[chosen] for hits in (leading, standard))
        spans = (f"{r.min():.1f}" + f"–{r.max():.1f}" * (len(r) > 1) for r in rates)
        return " / ".join(spans) if len(chosen) else ""

    groups = [np.array([0]), *(1 + np.flatnonzero((truths[1:] < RARE) == rare) for rare in (0, 1))]
    overall, *areas = 50 * np.mean(widths, axis=0)
    return [*map(covered, groups), f"{overall:.2f}", f"{np.mean(areas):.2f}"]


if __name__ == "__main__":
    rows, columns = np.indices(SCENE.truth.shape).reshape(2, -1)
    example = Scene.of(
        SCENE.bands.reshape(len(SCENE.bands), -1), SCENE.truth.ravel(), rows, columns
    )
    real = scenes(Path(sys.argv[1]))
    populations = {"Simulated": example} | {name: real[name] for name in ("Slovenia", "Germany")}
    print_header(
        "Map", "Design", "Overall", "Common classes", "Rare classes", "± overall", "± area"
    )
    cases = [(name, design) for name in populations for design in DESIGNS]
    with Pool() as pool:
        count = int(sys.argv[2]) if sys.argv[2:] else 500
        found = pool.starmap(simulate, [(populations[n], d, count) for n, d in cases], 1)
    for (name, design), cells in zip(cases, found, strict=True):
        print_row(name, design.value, *cells)
