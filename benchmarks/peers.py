"""What our times are set beside, on all cores.

python peers.py read FILE...         only read every pixel, in the files' own blocks
python peers.py qda FILE SAMPLE.npz  also find scikit-learn's QDA probabilities; write nothing
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from osgeo import gdal

gdal.UseExceptions()
THREADS = os.cpu_count()


def sweep(path: str, use=lambda block: None) -> None:
    def share(thread: int) -> None:
        with gdal.Open(path) as dataset:
            block_width, block_height = dataset.GetRasterBand(1).GetBlockSize()
            width = max(block_width, 512)
            height = block_height * max(1, 2**18 // (width * block_height))
            right, bottom = dataset.RasterXSize, dataset.RasterYSize
            corners = [(x, y) for y in range(0, bottom, height) for x in range(0, right, width)]
            for x, y in corners[thread::THREADS]:
                use(dataset.ReadAsArray(x, y, min(width, right - x), min(height, bottom - y)))
                dataset.FlushCache()

    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(share, range(THREADS)))


def qda(path: str, sample_path: str) -> None:
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
    from threadpoolctl import threadpool_limits

    sample = np.load(sample_path)
    model = QuadraticDiscriminantAnalysis(solver="eigen", shrinkage=0.01).fit(
        sample["x"], sample["y"]
    )
    with threadpool_limits(1):
        sweep(path, lambda cube: model.predict_proba(cube.reshape(len(cube), -1).T.astype("f4")))


if __name__ == "__main__":
    if sys.argv[1] == "qda":
        qda(*sys.argv[2:])
    else:
        for name in sys.argv[2:]:
            sweep(name)
