"""`smooth` and `combine` on real scenes, judged on polygons that training never saw."""

import numpy as np
from osgeo import gdal
from probability_maps import maps_of, revise
from sklearn.metrics import log_loss


def held_out(imagery, labels, field, where):
    """Each pixel's value of an integer field, or 0."""
    canvas = gdal.Translate("", str(imagery), format="MEM", bandList=[1], outputType=gdal.GDT_Int32)
    canvas.GetRasterBand(1).Fill(0)
    gdal.Rasterize(canvas, str(labels), attribute=field, where=where)
    return canvas.ReadAsArray()


def loss(run, truth):
    held = run["PROBABILITIES"][:, truth > 0].T.clip(1e-4)
    return log_loss(truth[truth > 0], held / held.sum(axis=1, keepdims=True))


def test_slovenia_in_two_folds(real_data, site):
    folder, losses = real_data / "s2_slovenia", []
    dates = [str(folder / f"s2_l1c_2015-{day}.tif") for day in ("08-30", "07-11", "09-09")]
    labels, half = folder / "LULC.gpkg", "RABA_ID IN (1300, 1500, 2000, 3000) AND fid % 2 = {}"
    for fold in 0, 1:
        taught = f"{labels}|subset={half.format(fold)}"
        alone = [site.classify([date], taught, FIELD="RABA_ID") for date in dates]
        cloudy = site.predict(alone[0], [str(folder / "s2_l1c_2015-08-20_cloudy.tif")])
        clear = revise("combine", site, *map(maps_of, alone))
        with_cloud = revise("combine", site, *map(maps_of, [cloudy, *alone]))
        smoothed = revise("smooth", site, maps_of(alone[0]))
        assert np.median(with_cloud["VACUITY"]) < 0.5 < np.median(cloudy["VACUITY"])
        truth = held_out(dates[0], labels, "RABA_ID", half.format(1 - fold))
        losses.append([loss(run, truth) for run in (clear, with_cloud, smoothed, *alone)])

    clear, with_cloud, smoothed, *alone = np.mean(losses, axis=0)
    assert clear < min(alone)
    assert with_cloud < 1.005 * clear
    assert smoothed < alone[0]
