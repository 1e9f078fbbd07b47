"""Which product a download holds."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...errors import InputError
from ...text import listing, tr
from .download import Download
from .landsat import landsat_products, read_landsat
from .product import Product
from .sentinel2 import read_sentinel2, sentinel2_products


def find_products(download: Download) -> dict[str, list[str]]:
    """Each product's files, by a name for it."""
    return landsat_products(download) | sentinel2_products(download)


def read_product(download: Download, bands: Sequence[str]) -> Product:
    """Downloads are often unpacked into one folder, so a file that was chosen decides."""
    found = {
        name: replace(download, files=tuple(files))
        for name, files in find_products(download).items()
        if not download.chosen_file or _is_part(download, files)
    }
    if len(found) == 1:
        (own,) = found.values()
        return (read_landsat if landsat_products(own) else read_sentinel2)(own, bands)
    if found:
        message = tr("'{name}' holds several products: {products}. Choose a file of one of them.")
    else:
        message = tr(
            "'{name}' is no product that BayesCover knows. Choose a Sentinel-2 L2A product (.SAFE, "
            ".zip, MTD_MSIL2A.xml or a folder of bands) or a Landsat Collection 2 Level-2 product "
            "(folder, .tar or MTL). Other imagery can be classified as it is."
        )
    raise InputError(message.format(name=download.chosen.name, products=listing(found, most=4)))


def _is_part(download: Download, files: Sequence[str]) -> bool:
    return download.chosen_file in files or download.root.upper().endswith(".SAFE")
