"""Store the files that this release writes, and their maps, for later releases to be tested on.

    tools/dev run python tools/fixtures.py

They go in tests/fixtures/VERSION. A release's folder is never written again.
"""

import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))
from support import CRS, NAMES, USUAL_MAPS, box, read, write_raster  # noqa: E402

STRIPES = [  # each 6 pixels wide, and so alike that the probabilities are seldom 0 or 1
    ("forest", "conifer", (400, 550, 450, 2700)),
    ("forest", "hêtre", (400, 600, 450, 2950)),
    ("open", "crop", (520, 700, 600, 2800)),
    ("open", "草地", (480, 720, 520, 2550)),
]
MODELS = {
    "bqda": {"METHOD": "bqda"},
    "bqda-classic": {"METHOD": "bqda-classic"},
    "bqda-components": {"METHOD": "bqda", "LABELS": "many.geojson"},
    "bqda-projected": {"METHOD": "bqda", "INPUT": "wide.tif"},
    "rvm": {"METHOD": "rvm"},
    "rvm-linear": {"METHOD": "rvm", "BASIS": "linear"},
    "rvm-polynomial": {"METHOD": "rvm", "BASIS": "polynomial"},
    "ensemble": {"METHOD": "ensemble"},
    "graph": {"METHOD": "graph", "NODES": 100},
    "hierarchy": {"METHOD": "ensemble", "PARENTS": "parent", "LABELS": "nested.geojson"},
}
HAZE = {"SENSOR": "sentinel-2a", "SCALE": 1e-4, "OFFSET": 0, "AOD": 0.15, "SUN_ZENITH": 35}
DRAWN = {"drawn": HAZE, "drawn-with-noise": HAZE | {"BAND_NOISE": 0.002}}


def run(algorithm: str, **inputs: object) -> None:
    command = ["qgis_process", "run", f"bayescover:{algorithm}", "-"]
    request = json.dumps({"inputs": inputs})
    subprocess.run(command, input=request, text=True, stdout=subprocess.DEVNULL, check=True)


def write_scenes() -> None:
    """With a crop of two kinds, a cover that nobody labelled, and a missing pixel."""
    random = np.random.default_rng(0)
    spectra = np.array([spectrum for *_, spectrum in STRIPES]).T.repeat(6, axis=1)
    cube = spectra[:, None] + random.normal(0, 60, (4, 20, 24))
    cube[2, 10:, 12:18] += 900
    cube[:, 18:, 20:] += 2000
    for name, shift in ("scene", 0), ("corrected_1", -25), ("corrected_2", 40):
        shifted = (cube + shift).astype("uint16")
        shifted[:, 19, 0] = 0
        write_raster(f"{name}.tif", shifted, NAMES, nodata=0)
    wide = random.dirichlet(np.ones(4), 25) @ cube.reshape(4, -1) + random.normal(0, 20, (25, 480))
    write_raster("wide.tif", wide.reshape(25, 20, 24).astype("uint16"))


def write_labels(name: str, labels: list[tuple[str, str | None, str]]) -> None:
    features = [
        {
            "type": "Feature",
            "properties": {"parent": parent, "class": child},
            "geometry": json.loads(ogr.CreateGeometryFromWkt(shape).ExportToJson()),
        }
        for parent, child, shape in labels
    ]
    crs = {"type": "name", "properties": {"name": CRS}}
    Path(name).write_text(
        json.dumps({"type": "FeatureCollection", "crs": crs, "features": features})
    )


def write_files() -> dict[str, dict[str, str]]:
    """Returns, for each file, the inputs with which `predict` uses it."""
    write_scenes()
    stripes = [(parent, child, 6 * k) for k, (parent, child, _) in enumerate(STRIPES)]
    tops, pairs = (0, 3, 6, 10, 13, 16), list(np.ndindex(3, 18))
    flat = [(*names, box(left + 1, top, 4, 2)) for *names, left in stripes for top in tops]
    many = [(*names, box(left + 2 * x, y, 2, 1)) for *names, left in stripes for x, y in pairs]
    write_labels("flat.geojson", flat)
    write_labels("many.geojson", many)
    write_labels("nested.geojson", [*flat, ("forest", None, box(3, 18, 6, 2))])
    cases = {}
    for name, choices in MODELS.items():
        cases[name] = {"INPUT": choices.get("INPUT", "scene.tif"), "MODEL": f"{name}.json"}
        run("train", **cases[name] | {"LABELS": "flat.geojson", "FIELD": "class"} | choices)
    for name, facts in DRAWN.items():
        run("perturb", INPUT="scene.tif", **facts, DRAWS=5, REALISATIONS=f"{name}.json")
    run(
        "collectrealisations",
        INPUT=["corrected_1.tif", "corrected_2.tif"],
        REALISATIONS="collected.json",
    )
    return cases | {n: cases["bqda"] | {"REALISATIONS": f"{n}.json"} for n in (*DRAWN, "collected")}


def maps(name: str, inputs: dict[str, str]) -> dict[str, np.ndarray]:
    wanted = ["SPREAD"] if "REALISATIONS" in inputs else list(USUAL_MAPS)
    if "PARENTS" in MODELS.get(name, ()):
        wanted += ["LEVEL_1", "LEVEL_1_PROBABILITIES", "FALLBACK"]
    paths = {output: f"maps/{output}.tif" for output in wanted}
    run("predict", **inputs, **paths)
    return {f"{name}/{output}": read(path).astype("float32") for output, path in paths.items()}


def store(target: Path) -> None:
    if target.exists():
        sys.exit(f"{target} exists. Raise the version in metadata.txt first.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        cases, expected = write_files(), {}
        for name, inputs in cases.items():
            expected |= maps(name, inputs)
        np.savez_compressed("expected.npz", **expected)
        Path("cases.json").write_text(json.dumps(cases, indent=1) + "\n")
        shutil.copytree(".", target, ignore=shutil.ignore_patterns("maps", "*.geojson", "*.xml"))
        os.chdir(ROOT)


if __name__ == "__main__":
    gdal.UseExceptions()
    store(ROOT / "tests" / "fixtures" / runpy.run_path(ROOT / "engine" / "version.py")["VERSION"])
