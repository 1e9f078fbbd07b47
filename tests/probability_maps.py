"""Maps of probabilities with chosen values, and running the algorithms that revise them."""

import numpy as np
from osgeo import gdal
from support import USUAL_MAPS, Run, write_raster

CLASSES, PRIORS = ("crop", "forest", "water"), (0.5, 0.3, 0.2)


def random_probabilities(seed, shape=(48, 60), count=3):
    drawn = np.random.default_rng(seed).dirichlet(np.ones(count), shape)
    return np.moveaxis(drawn, -1, 0).astype("float32")


def everywhere(*shares, shape=(48, 60)):
    return np.tile(np.float32(shares)[:, None, None], (1, *shape))


def write_map(site, probabilities, vacuity=0, names=CLASSES, priors=PRIORS, name="map", **options):
    """The paths of the probabilities and of the vacuity."""
    folder = site.path("maps")
    folder.mkdir()
    path = write_raster(folder / f"{name}.tif", probabilities, names, **options)
    with gdal.Open(path, gdal.GA_Update) as dataset:
        for number, prior in enumerate(priors, 1):
            dataset.GetRasterBand(number).SetMetadataItem("PRIOR", str(prior))
    vacuity = np.broadcast_to(np.float32(vacuity), probabilities.shape[1:])[None]
    return path, write_raster(folder / "vacuity.tif", vacuity.copy(), **options)


def write_layer(site, name, values, **options):
    return write_raster(site.folder / f"{name}.tif", np.asarray(values)[None], **options)


def write_csv(site, text):
    (path := site.path("tables.csv")).write_text(text, encoding="utf-8")
    return str(path)


def maps_of(run):
    return run.results["PROBABILITIES"], run.results["VACUITY"]


def revise(algorithm, site, first, *others, **more):
    given = {"INPUT_PROBABILITIES": first[0], "INPUT_VACUITY": first[1]}
    if others:
        given["EVIDENCE_PROBABILITIES"], given["EVIDENCE_VACUITY"] = map(
            list, zip(*others, strict=True)
        )
    return Run(algorithm, given | site.outputs(USUAL_MAPS) | more)
