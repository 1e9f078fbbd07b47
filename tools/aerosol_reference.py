"""Make the direct 6S runs that the tests hold the aerosol table to. Run it as aerosol_table.py.

6S takes a reflectance to the top of the atmosphere at one depth, and corrects it at another, with
its own band responses and a mid-latitude summer's gases. No point is one of the table's.
"""

import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import Py6S

TARGET = Path(__file__).resolve().parent.parent / "tests/engine/atmosphere/sixs_reference.csv"
POINTS = 450
SENTINEL_BANDS = ("01", "02", "03", "04", "05", "06", "07", "08", "8A", "09", "11", "12")
BANDS = [
    *((f"sentinel-2{s.lower()}", f"B{n}", f"S2{s}_MSI_{n}") for s in "AB" for n in SENTINEL_BANDS),
    *(("landsat-8", f"B{n}", f"LANDSAT_OLI_B{n}") for n in range(1, 8)),
    *(("landsat-5", f"B{n}", f"LANDSAT_TM_B{n}") for n in (1, 2, 3, 4, 5, 7)),
    *(("landsat-7", f"B{n}", f"LANDSAT_ETM_B{n}") for n in (1, 2, 3, 4, 5, 7)),
    *[("", "", "")] * 9,  # any other sensor, by wavelength
]


def point(seed: int) -> dict[str, object]:
    rng = np.random.default_rng(seed)
    sensor, band, response = BANDS[rng.integers(len(BANDS))]
    # Clear of the water vapour bands, in which no sensor sees the ground.
    wavelength = round(rng.uniform(*[(0.4, 0.89), (1.5, 1.75), (2.05, 2.35)][seed % 5 // 2]), 3)
    aerosol = ("continental", "maritime", "urban")[seed % 3]
    lows, highs = (0, 0, 0, 0.01, 0.01, 0.01), (70, 12, 360, 0.6, 0.6, 0.6)
    sun, view, azimuth, depth, other, reflectance = rng.uniform(lows, highs).round(3)

    run = Py6S.SixS()
    run.atmos_profile = Py6S.AtmosProfile.PredefinedType(Py6S.AtmosProfile.MidlatitudeSummer)
    run.aero_profile = Py6S.AeroProfile.PredefinedType(getattr(Py6S.AeroProfile, aerosol.title()))
    run.altitudes.set_sensor_satellite_level()
    run.altitudes.set_target_sea_level()
    run.geometry = Py6S.Geometry.User()
    run.geometry.solar_z, run.geometry.solar_a = sun, 0
    run.geometry.view_z, run.geometry.view_a = view, azimuth
    run.wavelength = Py6S.Wavelength(getattr(Py6S.PredefinedWavelengths, response, wavelength))
    run.ground_reflectance = Py6S.GroundReflectance.HomogeneousLambertian(reflectance)
    run.aot550 = depth
    run.run()
    top = run.outputs.apparent_reflectance
    run.atmos_corr, run.aot550 = Py6S.AtmosCorr.AtmosCorrLambertianFromReflectance(top), other
    run.run()
    return {
        "sensor": sensor,
        "band": band or wavelength,
        "aerosol": aerosol,
        "sun_zenith": sun,
        "view_zenith": view,
        "relative_azimuth": azimuth,
        "depth": depth,
        "other_depth": other,
        "reflectance": reflectance,
        "recorrected": run.outputs.atmos_corrected_reflectance_lambertian,
    }


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        # At a rare wavelength, 6S itself gives no number.
        points = [p for p in pool.map(point, range(POINTS)) if np.isfinite(p["recorrected"])]
    with TARGET.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(points[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(points)
