"""The graph network at the paper's size, in processor time. docs/graph.md has the results.

neighbours  the search, beside pynndescent (which must be installed)
epoch       one epoch of S-BGCN-T-K, beside PyTorch (which must be installed)
job         whole trainings on samples of several sizes, and the maps that they give
"""

import json
import math
import resource
import time
from itertools import pairwise

import numpy as np
from graph_data import PAPER_CLASSES, arguments, simulated
from harness import print_header, print_row

from bayescover.engine.job import Job
from bayescover.engine.models.folds import make_folds
from bayescover.engine.models.graph.adjacency import Adjacency
from bayescover.engine.models.graph.descent import Adam
from bayescover.engine.models.graph.entry import graph_entry
from bayescover.engine.models.graph.fitting import fit_graph
from bayescover.engine.models.graph.leaves import leaf_order
from bayescover.engine.models.graph.losses import Labels, Objective
from bayescover.engine.models.graph.neighbours import NEIGHBOURS, nearest_others
from bayescover.engine.models.graph.network import Network, Weights
from bayescover.engine.models.graph.prior import prior_evidence
from bayescover.engine.models.graph.variants import DEFAULT_SAMPLE_SIZE, DEFAULT_VARIANT
from bayescover.engine.models.scores import Scores


def timed(task):
    start = time.process_time()
    return task(), time.process_time() - start


def standardised(scene):
    """(pixel, band): all 52 bands, which is harder than the 24 axes that a training keeps."""
    points = np.ascontiguousarray(scene.pixels.T)
    points -= scene.pixels.mean(axis=1)
    points /= scene.pixels.std(axis=1)
    return points


def own_search(points, job):
    order = leaf_order(points, job)
    return order, nearest_others(points[order], NEIGHBOURS, job)


def neighbours(scene, job):
    from pynndescent import NNDescent

    def ours(points):
        order, found = own_search(points, job)
        return order[found][np.argsort(order)]

    def theirs(points):
        index = NNDescent(points, n_neighbors=NEIGHBOURS + 1, random_state=0, n_jobs=job.threads)
        return index.neighbor_graph[0][:, 1:]

    points = standardised(scene)
    tried, lengths = np.random.default_rng(1).choice(len(points), 500), (points**2).sum(axis=1)
    truth = []
    for i in tried:
        near = np.argpartition(lengths - 2 * (points @ points[i]), 100)[:100]
        truth.append(near[((points[near] - points[i]) ** 2).sum(axis=1).argsort()[1:][:NEIGHBOURS]])
    print_header("Search", "Time", "Recall")
    for name, search in ("BayesCover", ours), ("pynndescent", theirs):
        search(points[:5000].copy())  # compile
        found, seconds = timed(lambda search=search: search(points))
        recall = (found[tried, :, None] == np.array(truth)[:, None]).any(axis=1).mean()
        print_row(name, f"{seconds:.0f} s", f"{recall:.3f}")


def torch_epoch(adjacency, features, objective, weights):
    """The same network and losses, with CSR products both ways and constants left out."""
    import torch
    from torch.nn.functional import dropout, linear

    matrix, labels = adjacency.matrix, objective.labels
    parts = map(torch.from_numpy, (matrix.indptr, matrix.indices, matrix.data))
    edges = torch.sparse_csr_tensor(*parts, matrix.shape)

    class Convolve(torch.autograd.Function):
        """Autograd's own backward pass would transpose the matrix in every epoch."""

        forward = backward = staticmethod(lambda _, values: edges @ values)

    inputs, truth, teacher, prior = (
        torch.from_numpy(np.ascontiguousarray(values.T))
        for values in (features, labels.one_hot(), objective.teacher, objective.prior + 1)
    )
    nodes, shares = torch.from_numpy(labels.nodes), torch.from_numpy(labels.weights).float()
    first, first_bias, second, second_bias = (torch.tensor(w, requires_grad=True) for w in weights)
    groups = [
        {"params": [first], "weight_decay": 0.002},
        {"params": [first_bias, second, second_bias]},
    ]
    adam = torch.optim.Adam(groups, 0.005)

    def epoch():
        adam.zero_grad()
        hidden = torch.relu(Convolve.apply(linear(dropout(inputs), first)) + first_bias.T)
        alpha = linear(Convolve.apply(dropout(hidden)), second, second_bias[:, 0]).exp() + 1
        strength = alpha.sum(dim=1, keepdim=True)
        p = alpha[nodes] / strength[nodes]
        loss = shares @ ((truth - p) ** 2 + p * (1 - p) / (strength[nodes] + 1)).sum(dim=1)
        loss += objective.teacher_weight * (strength.log().sum() - (teacher * alpha.log()).sum())
        logs = alpha.digamma() - strength.digamma()
        divergence = strength.lgamma().sum() + ((alpha - prior) * logs - alpha.lgamma()).sum()
        (loss + objective.prior_weight * divergence).backward()
        adam.step()

    return epoch


def epoch(scene, job):
    import torch

    torch.set_num_threads(job.threads)
    points, rng = standardised(scene), np.random.default_rng(0)
    order, found = own_search(points, job)
    adjacency, features, classes = (
        Adjacency.of_neighbours(found),
        points[order].T,
        scene.classes[order],
    )
    nodes = np.sort(rng.choice(np.flatnonzero(classes >= 0), 8000, replace=False))
    labels = Labels(nodes, classes[nodes], np.full(len(nodes), 1 / len(nodes)), PAPER_CLASSES)
    prior = prior_evidence(adjacency, labels, job)
    teacher = np.full_like(prior, 1 / PAPER_CLASSES)  # its values make no difference to the time
    weight = 1 / (len(points) * math.log(PAPER_CLASSES))
    objective = Objective(labels, True, teacher, weight, prior, weight)
    adam = Adam(Weights.random(len(features), PAPER_CLASSES, rng))
    network = Network(adjacency, features, job)

    def ours():
        adam.step(network.gradient(adam.weights, int(rng.integers(2**62)), objective.slopes))

    theirs = torch_epoch(adjacency, features, objective, adam.weights)
    own, peer = np.median([[timed(ours)[1], timed(theirs)[1]] for _ in range(8)][1:], axis=0)
    print_header("Nodes", "BayesCover", f"PyTorch {torch.__version__}", "Ratio")
    print_row(
        f"{len(points):,}", f"{own * 1000:.1f} ms", f"{peer * 1000:.1f} ms", f"{peer / own:.1f}"
    )


def whole_job(scene, job):
    train, test = scene.halves(np.random.default_rng(0))
    print_header(
        "Sample", "Training", "Longest wait for progress", "Peak memory", "Model", "A pixel",
        "Accuracy", "Log-loss",
    )  # fmt: skip
    folds, priors = (
        make_folds(scene.training_set(train), 0),
        np.full(PAPER_CLASSES, 1 / PAPER_CLASSES),
    )
    for size in DEFAULT_SAMPLE_SIZE, len(scene.classes):
        moments = []
        watched = Job(job.threads, progress=lambda _, m=moments: m.append(time.process_time()))
        given = folds, scene.sample(size, np.random.default_rng(1)), scene.sources, priors
        start = time.process_time()
        classifier = fit_graph(*given, DEFAULT_VARIANT, 0, watched)[0]
        trained = time.process_time()
        for first in range(0, len(scene.classes), 8192):
            classifier.opinion(scene.pixels[:, first : first + 8192])
        mapped = time.process_time()
        probabilities = classifier.opinion(scene.pixels[:, test]).probabilities
        scores = Scores.of(probabilities, scene.classes[test], np.ones(len(test)))
        print_row(
            f"{size:,}",
            f"{trained - start:.0f} s",
            f"{max(b - a for a, b in pairwise([start, *moments])):.1f} s",
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB",
            f"{len(json.dumps(graph_entry(classifier))) / 1e6:.0f} MB",
            f"{(mapped - trained) / len(scene.classes) * 1e6:.1f} µs",
            f"{scores.accuracy:.3f}",
            f"{scores.log_loss:.3f}",
        )


if __name__ == "__main__":
    PARTS = {"neighbours": neighbours, "epoch": epoch, "job": whole_job}
    given = arguments(__doc__, PARTS)
    PARTS[given.part](simulated(given.data, given.pixels), Job(given.threads))
