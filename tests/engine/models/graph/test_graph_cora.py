"""The network on a given graph, against published figures for the Cora citations."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from bayescover.engine.job import Job
from bayescover.engine.models.graph.adjacency import Adjacency
from bayescover.engine.models.graph.losses import Labels
from bayescover.engine.models.graph.training import train
from bayescover.engine.models.graph.variants import VARIANTS


@pytest.fixture(scope="module")
def cora(real_data):
    return dict(np.load(real_data / "cora" / "cora.npz"))


def judged(cora, variant, known):
    """The test nodes' evidence and classes, with labels for the first `known` classes only."""

    def labels(nodes):
        nodes = nodes[cora["y"][nodes] < known]
        return Labels(nodes, cora["y"][nodes], np.full(len(nodes), 1 / len(nodes)), known)

    adjacency = Adjacency.of_edges(*cora["edges"].T, len(cora["y"]))
    words = cora["X"].T / np.linalg.norm(cora["X"], axis=1)
    given = labels(cora["train"]), VARIANTS[variant], labels(cora["val"])
    logs = train(adjacency, words, *given, 0, Job(1)).log_evidence
    return np.exp(logs[:, cora["test"]]), cora["y"][cora["test"]]


def test_the_plain_network_reaches_80_percent(cora):
    evidence, truth = judged(cora, "GCN", 7)
    assert (evidence.argmax(axis=0) == truth).mean() >= 0.8


def test_vacuity_finds_three_unseen_classes(cora):
    evidence, truth = judged(cora, "S-BGCN-T-K", 4)
    assert roc_auc_score(truth >= 4, -evidence.sum(axis=0)) >= 0.85
