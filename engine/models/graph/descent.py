"""Gradient descent on one objective, stopped by held-out labels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ...arrays import Floats
from ...job import Job
from .losses import Labels, Objective
from .network import Network, Weights

MOST_EPOCHS = 400
_PATIENCE, _WATCH_EVERY = 60, 10
_RATE, _L2 = 0.005, 0.001
_MOMENTUM, _SQUARE_MOMENTUM, _EPSILON = 0.9, 0.999, 1e-8


@dataclass(frozen=True)
class Descent:
    weights: Weights
    epochs: int  # that led to them


class Adam:
    """Kingma and Ba's optimiser, with an L2 penalty on the first layer."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self._steps = weights, 0
        self._means = [np.zeros_like(part) for part in weights]
        self._squares = [np.zeros_like(part) for part in weights]

    def step(self, gradient: Weights) -> None:
        gradient = gradient._replace(first=gradient.first + 2 * _L2 * self.weights.first)
        self._steps += 1
        rate = _RATE * (1 - _SQUARE_MOMENTUM**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        moves = []
        for part, mean, square in zip(gradient, self._means, self._squares, strict=True):
            mean += (1 - _MOMENTUM) * (part - mean)
            square += (1 - _SQUARE_MOMENTUM) * (part**2 - square)
            moves.append(rate * mean / (np.sqrt(square) + _EPSILON))
        self.weights = Weights(*map(np.subtract, self.weights, moves))


def descend(
    network: Network,
    objective: Objective,
    watched: Labels | None,
    epochs: int,
    rng: np.random.Generator,
    job: Job,
) -> Descent:
    """The weights that suit the `watched` labels best, or without them the last."""
    adam = Adam(Weights.random(network.feature_count, objective.labels.class_count, rng))
    best, least_loss = Descent(adam.weights, 0), np.inf
    for epoch in range(1, epochs + 1):
        job.advance(epoch / epochs)
        adam.step(network.gradient(adam.weights, int(rng.integers(2**62)), objective.slopes))
        if watched is None:
            best = Descent(adam.weights, epoch)
        elif epoch % _WATCH_EVERY == 0:
            loss = _brier(network.outputs(adam.weights, None)[:, watched.nodes], watched)
            if loss < least_loss:
                best, least_loss = Descent(adam.weights, epoch), loss
            elif epoch >= best.epochs + _PATIENCE:
                break
    return best


def _brier(outputs: Floats, labels: Labels) -> float:
    """Unlike log-loss it is bounded, so one odd polygon cannot end the training."""
    errors = softmax(outputs, axis=0) - labels.one_hot()
    return float((errors**2).sum(axis=0) @ labels.weights)
