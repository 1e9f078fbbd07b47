"""Running `perturb` on a test site."""

import json
from pathlib import Path

import numpy as np
from osgeo import gdal
from support import SPECTRA, Run

FACTS = {"SENSOR": "sentinel-2a", "SCALE": 1e-4, "OFFSET": 0, "AOD": 0.15, "SUN_ZENITH": 35}


def hazy_site(site):
    """Two of the classes differ as haze would make them, so the draws matter."""
    hazy = np.array(SPECTRA["forest"]) + np.array([110, 80, 60, -120])
    site.cube[:, :, :20] = (site.cube[:, :, :20].T + (hazy - SPECTRA["crop"])).T
    return site


def perturb(site, imagery=None, facts=FACTS, **more):
    given = {"INPUT": imagery or site.raster(), "REALISATIONS": site.path("draws.json")}
    return Run("perturb", given | facts | more)


def drawn(site, imagery=None, facts=FACTS, **more):
    return perturb(site, imagery, facts, **more).results["REALISATIONS"]


def document(path):
    return json.loads(Path(path).read_text())


def files(run):
    return sorted(map(str, Path(run.results["FOLDER"]).glob("*.tif")))


def written(site, imagery=None, facts=FACTS, **more):
    run = perturb(site, imagery, facts, FOLDER=site.path("draws"), **more)
    return np.array([gdal.Open(path).ReadAsArray() for path in files(run)])
