"""Imagery and labels in, a model out."""

from __future__ import annotations

import numpy as np

from ..job import Job
from ..models.classic import classic_mixture
from ..models.discriminant import Discriminant
from ..models.model import Model
from ..models.moments import Moments
from ..raster.stack import Stack
from .labels import LabelLayer, harvest


def train(stack: Stack, layer: LabelLayer, method: str, seed: int, job: Job) -> Model:
    crop = harvest(stack, layer, seed, job.part(0, 0.7))
    data = crop.training_set
    moments = Moments.of(data.pixels, data.classes, data.class_count)
    mixture = classic_mixture(moments)
    surprise = -mixture.log_densities(data.pixels).max(axis=0)
    middle, edge = np.quantile(surprise, [0.5, 0.95]).tolist()
    priors = np.bincount(data.classes, data.weights) + 1
    classifier = Discriminant(mixture, priors / priors.sum(), 1.0, edge, max(edge - middle, 1) / 2)
    return Model(method, stack.bands, crop.used_bands, crop.classes, moments, classifier)
