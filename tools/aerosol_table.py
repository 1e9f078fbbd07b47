"""Make resources/aerosol_table.json with 6S. It takes about 45 minutes of processor time.

    micromamba create -y -p dist/sixs -c conda-forge sixs py6s
    micromamba run -p dist/sixs python tools/aerosol_table.py

Runs are kept in dist/sixs-runs, so the script can be stopped and started again.
"""

import hashlib
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import numpy as np
from Py6S import PredefinedWavelengths

ROOT = Path(__file__).resolve().parent.parent
RUNS = ROOT / "dist" / "sixs-runs"

AEROSOLS = {"continental": 1, "maritime": 2, "urban": 3}
DEPTHS = (0, 0.08, 0.2, 0.4, 0.7, 1.1, 1.8, 3)
# The wavelengths at which 6S itself computes scattering, to the nearest of its 2.5 nm steps.
WAVELENGTHS = (0.4, 0.4125, 0.4425, 0.47, 0.4875, 0.515, 0.55, 0.59, 0.6325, 0.67, 0.695, 0.76)
WAVELENGTHS += (0.86, 1.24, 1.535, 1.65, 1.95, 2.25, 2.5)
# Sun zenith, view zenith, relative azimuth. Nadir views trace the phase function finely.
GEOMETRIES = (
    *product((*range(0, 46, 3), 50, 55, 60, 64, 68, 71, 74, 77, 80), [0], [0]),
    *product((8, 16, 25, 35, 45, 55, 63, 70, 76, 80), [16], (0, 90, 180)),
    *product((20, 40, 55, 68, 76, 80), [8], (0, 180)),
    *product((60, 72, 80), [16], (45, 135)),
)
# Py6S has no curves for Landsat 4 to 7, so their bands are flat between USGS's published edges.
TM_EDGES = {"B1": (0.45, 0.52), "B2": (0.52, 0.60), "B3": (0.63, 0.69), "B4": (0.77, 0.90)}
TM_EDGES |= {"B5": (1.55, 1.75), "B7": (2.09, 2.35)}
NO_GAS, MID_LATITUDE_SUMMER = 0, 2
WAVELENGTH, GAS, DOWN, UP, ALBEDO, PATH, SUNLIGHT = range(7)
STEPS = 10_000


def spectrum(atmosphere: int, aerosol: int, depth: float, geometry: tuple) -> np.ndarray:
    """6S's step-by-step output from 0.4 to 2.5 µm, for a satellite above sea level."""
    sun, view, azimuth = geometry
    given = [0, f"{sun} 0 {view} {azimuth} 1 1", atmosphere, aerosol if depth else 1, 0]
    given += [max(depth, 1e-5), 0, -1000, -2, "0.4 2.5", 0, 0, 0, 0, -1]
    text = "".join(f"{line}\n" for line in given)
    kept = RUNS / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.txt"
    if not kept.exists():
        done = subprocess.run(["sixs"], input=text, capture_output=True, text=True, check=True)
        kept.write_text(done.stdout)
    rows = re.findall(r"^\*(\d\.\d{4} .*)\*$", kept.read_text(), re.MULTILINE)
    return np.array([row.split()[:7] for row in rows], float)


def responses() -> dict[str, dict[str, tuple[np.ndarray, np.ndarray]]]:
    """Each sensor's bands, as wavelengths and the response at them."""

    def published(name: str) -> tuple[np.ndarray, np.ndarray]:
        _, low, _, values = getattr(PredefinedWavelengths, name)
        return low + 0.0025 * np.arange(len(values)), values

    numbers = ("1", "2", "3", "4", "5", "6", "7", "8", "8A", "9", "11", "12")
    return {
        "sentinel-2": {f"B{n}": published(f"S2A_MSI_{n:0>2}") for n in numbers},
        "landsat-oli": {f"B{n}": published(f"LANDSAT_OLI_B{n}") for n in range(1, 9)},
        "landsat-tm": {code: (np.array(edges), np.ones(2)) for code, edges in TM_EDGES.items()},
    }


def band_shapes() -> dict[str, dict[str, list[float]]]:
    """The mean and standard deviation of the wavelengths that reach each band from the ground."""
    clear = spectrum(MID_LATITUDE_SUMMER, 1, 0, (40, 0, 0))
    wavelengths = clear[:, WAVELENGTH]

    def shape(at: np.ndarray, response: np.ndarray) -> list[float]:
        weights = np.interp(wavelengths, at, response.clip(0), 0, 0)
        weights *= clear[:, SUNLIGHT] * clear[:, GAS]
        mean = np.average(wavelengths, weights=weights)
        variance = np.average((wavelengths - mean) ** 2, weights=weights)
        return [round(mean, 4), round(variance**0.5, 4)]

    return {
        sensor: {code: shape(*curve) for code, curve in bands.items()}
        for sensor, bands in responses().items()
    }


def tabulate(aerosol: int) -> dict[str, list]:
    """Without gases: they dim the path and the ground alike, so they cancel in a re-correction."""

    def rows(case: tuple[float, tuple]) -> np.ndarray:
        found = spectrum(NO_GAS, aerosol, *case)
        return found[np.searchsorted(found[:, WAVELENGTH], WAVELENGTHS)]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = np.array(list(pool.map(rows, product(DEPTHS, GEOMETRIES))))
    runs = runs.reshape(len(DEPTHS), len(GEOMETRIES), len(WAVELENGTHS), -1)
    columns = {
        "path": runs[..., PATH],
        "transmittance": runs[..., DOWN] * runs[..., UP],
        "albedo": runs[:, 0, :, ALBEDO],
    }
    return {name: np.rint(values * STEPS).astype(int).tolist() for name, values in columns.items()}


def main() -> None:
    RUNS.mkdir(parents=True, exist_ok=True)
    table = {
        "made_with": "6SV1.1, by tools/aerosol_table.py",
        "steps": STEPS,
        "depths": DEPTHS,
        "geometries": GEOMETRIES,
        "wavelengths": WAVELENGTHS,
        "bands": band_shapes(),
        "aerosols": {name: tabulate(number) for name, number in AEROSOLS.items()},
    }
    text = json.dumps(table, separators=(",", ":")).replace("]],", "]],\n")
    (ROOT / "resources" / "aerosol_table.json").write_text(text + "\n")


if __name__ == "__main__":
    main()
