"""The graph network at the paper's size, in processor time. docs/graph.md has the results.

neighbours  the search, beside pynndescent (which must be installed)
epoch       one epoch of S-BGCN-T-K, beside PyTorch (which must be installed)
job         `classify` through qgis_process, on the default sample and on every pixel, by the clock
"""

import math
import tempfile
import time
from pathlib import Path

import numpy as np
from graph_data import PAPER_CLASSES, arguments, simulated
from harness import MAPS, algorithm, print_header, print_row
from harness import timed as timed_run
from osgeo import gdal, gdal_array, ogr, osr

from bayescover.engine.job import Job
from bayescover.engine.models.graph.adjacency import Adjacency
from bayescover.engine.models.graph.descent import Adam
from bayescover.engine.models.graph.leaves import leaf_order
from bayescover.engine.models.graph.losses import Labels, Objective
from bayescover.engine.models.graph.neighbours import NEIGHBOURS, nearest_others
from bayescover.engine.models.graph.network import Network, Weights
from bayescover.engine.models.graph.prior import prior_evidence
from bayescover.engine.models.graph.variants import DEFAULT_SAMPLE_SIZE
from bayescover.engine.raster.vectors import write_features

CRS = osr.GetUserInputAsWKT("EPSG:32632")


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


def write_scene(scene, folder):
    """A raster for each source, and a polygon on every second labelled field, which is a row."""
    rasters = []
    for source in np.unique(scene.sources):
        cube = scene.pixels[scene.sources == source].reshape(
            -1, len(scene.classes) // scene.width, scene.width
        )
        rasters.append(folder / f"source_{source}.tif")
        placed = {"outputBounds": (0, 0, scene.width, -cube.shape[1]), "outputSRS": CRS}
        gdal.Translate(str(rasters[-1]), gdal_array.OpenArray(cube), **placed).Close()
    train, test = scene.halves(np.random.default_rng(0))
    features = []
    for row in np.unique(train // scene.width):
        ring = f"0 {-row}, {scene.width} {-row}, {scene.width} {-row - 1}, 0 {-row - 1}, 0 {-row}"
        shape = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))").ExportToWkb()
        features.append((shape, [scene.classes[row * scene.width] + 1]))
    write_features(folder / "labels.gpkg", CRS, {"class": int}, features)
    return rasters, test


def whole_job(scene, _):
    print_header("NODES", "Time", "Peak memory", "Model", "Accuracy on other fields")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rasters, test = write_scene(scene, folder)
        given = {"LABELS": folder / "labels.gpkg", "FIELD": "class", "MODEL": folder / "model.json"}
        given |= {name: folder / f"{name}.tif" for name in MAPS}
        for nodes in DEFAULT_SAMPLE_SIZE, len(scene.classes):
            seconds, peak = timed_run(
                algorithm("classify", rasters, METHOD="graph", NODES=nodes, **given)
            )
            mapped = gdal.Open(str(given["CLASSES"])).ReadAsArray().ravel()
            accuracy = (mapped[test] == scene.classes[test] + 1).mean()
            size = given["MODEL"].stat().st_size / 1e6
            print_row(
                f"{nodes:,}",
                f"{seconds:.0f} s",
                f"{peak / 1000:.1f} GB",
                f"{size:.0f} MB",
                f"{accuracy:.3f}",
            )


if __name__ == "__main__":
    PARTS = {"neighbours": neighbours, "epoch": epoch, "job": whole_job}
    given = arguments(__doc__, PARTS)
    PARTS[given.part](simulated(given.data, given.pixels), Job(given.threads))
