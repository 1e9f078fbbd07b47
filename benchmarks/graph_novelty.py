"""What the graph network's uncertainty is worth. docs/graph.md has the results.

polygons  the paper's protocol, for every variant and BQDA: two random classes unseen, 10 repeats.
          Half of the polygons are labelled, and the others tested
pixels    the same with a random half of the pixels labelled, so that tests share their polygons
sampling  `polygons` for the default variant, on the full graph and on a sample with pixels attached
cora      the network on the Cora citations, for ten seeds
"""

from functools import partial

import numpy as np
from graph_data import Scene, arguments, houston, indian_pines
from harness import print_header, print_row
from sklearn.metrics import average_precision_score, roc_auc_score

from bayescover.engine.job import Job
from bayescover.engine.models.folds import make_folds
from bayescover.engine.models.graph.adjacency import Adjacency
from bayescover.engine.models.graph.fitting import fit_graph
from bayescover.engine.models.graph.losses import Labels
from bayescover.engine.models.graph.training import train
from bayescover.engine.models.graph.variants import DEFAULT_SAMPLE_SIZE, DEFAULT_VARIANT, VARIANTS
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.opinion import Maps
from bayescover.engine.models.priors import priors_from_counts

REPEATS = 10
MEASURES = "vacuity", "dissonance", "entropy"
SCENES = {"Indian Pines": indian_pines, "Houston": houston}


def repeat(scene, split, method, sample_size, seed, job):
    """One repeat's scores by name, from the maps as files store them."""
    rng = np.random.default_rng(seed)
    unseen = rng.choice(scene.classes.max() + 1, 2, replace=False)
    labelled, tested = split(scene, rng)
    labelled = labelled[~np.isin(scene.classes[labelled], unseen)]
    data, known = scene.training_set(labelled), np.unique(scene.classes[labelled])
    if method == "BQDA":
        classifier = learn(data, Recipe("bqda", seed), job).classifier
    else:
        priors = priors_from_counts(np.bincount(data.classes))
        given = make_folds(data, seed), scene.sample(sample_size, rng), scene.sources, priors
        classifier = fit_graph(*given, method, seed, job)[0]
    maps = Maps(len(known), len(tested), dissonance=True, entropy=True)
    maps.fill(0, classifier.opinion(scene.pixels[:, tested]))

    mapped, is_unseen = known[maps.measure("classes")[0]], np.isin(scene.classes[tested], unseen)
    is_wrong = mapped != scene.classes[tested]
    scores = {
        "accuracy": 1 - is_wrong[~is_unseen].mean(),
        "classes": len(np.unique(mapped)),
        "all wrong": roc_auc_score(is_wrong, maps.measure("priority")[0]),
    }
    for name in *MEASURES, "priority":
        values = maps.measure(name)[0]
        scores[name] = roc_auc_score(is_unseen, values)
        scores[f"{name} AUPR"] = average_precision_score(is_unseen, values)
        scores[f"{name} wrong"] = roc_auc_score(is_wrong[~is_unseen], values[~is_unseen])
    return scores


def repeats(scene, split, method, sample_size, job):
    runs = [repeat(scene, split, method, sample_size, seed, job) for seed in range(REPEATS)]
    return {name: np.array([run[name] for run in runs]) for name in runs[0]}


def mean(values):
    return f"{np.mean(values):.3f}"


def paper(split, data, job):
    for title, read in SCENES.items():
        scene = read(data)
        results = {
            m: repeats(scene, split, m, DEFAULT_SAMPLE_SIZE, job) for m in (*VARIANTS, "BQDA")
        }
        print(f"\n{title}: AUROC / AUPR for the unseen classes\n")
        print_header("Method", *map(str.title, MEASURES), "Accuracy", "Fewest classes mapped")
        for method, scores in results.items():
            cells = (f"{mean(scores[name])} / {mean(scores[f'{name} AUPR'])}" for name in MEASURES)
            print_row(method, *cells, mean(scores["accuracy"]), scores["classes"].min())
        print(f"\n{title}: AUROC for wrong pixels of the known classes\n")
        print_header("Method", *map(str.title, MEASURES), "Priority", "Priority, unseen ones too")
        for method, scores in results.items():
            cells = (mean(scores[f"{name} wrong"]) for name in (*MEASURES, "priority", "all"))
            print_row(method, *cells)


def sampling(data, job):
    print_header("Scene", "Unlabelled sample", "Vacuity's AUROC", "Accuracy")
    for title, read in SCENES.items():
        scene = read(data)
        for size in len(scene.classes), len(scene.classes) // 10:
            scores = repeats(scene, Scene.halves, DEFAULT_VARIANT, size, job)
            print_row(title, f"{size:,}", mean(scores["vacuity"]), mean(scores["accuracy"]))


def cora(data, job):
    papers = dict(np.load(data / "cora/cora.npz"))
    classes, tested = papers["y"], papers["test"]
    words = papers["X"].T / np.linalg.norm(papers["X"], axis=1)
    adjacency = Adjacency.of_edges(*papers["edges"].T, len(classes))

    def evidence(variant, known, seed):
        kept = (nodes[classes[nodes] < known] for nodes in (papers["train"], papers["val"]))
        labels, watched = (Labels(n, classes[n], np.ones(len(n)) / len(n), known) for n in kept)
        trained = train(adjacency, words, labels, VARIANTS[variant], watched, seed, job)
        return np.exp(trained.log_evidence[:, tested])

    truth, seeds = classes[tested], range(REPEATS)
    accuracy = [(evidence("GCN", 7, seed).argmax(axis=0) == truth).mean() for seed in seeds]
    area = [roc_auc_score(truth >= 4, -evidence(DEFAULT_VARIANT, 4, s).sum(axis=0)) for s in seeds]
    print_header("Figure", "Mean", "Least")
    print_row("GCN's accuracy", mean(accuracy), f"{min(accuracy):.3f}")
    print_row("Vacuity's AUROC, classes 4 to 6 unseen", mean(area), f"{min(area):.3f}")


if __name__ == "__main__":
    PARTS = {
        "polygons": partial(paper, Scene.halves),
        "pixels": partial(paper, Scene.random_halves),
        "sampling": sampling,
        "cora": cora,
    }
    given = arguments(__doc__, PARTS)
    PARTS[given.part](given.data, Job(given.threads))
