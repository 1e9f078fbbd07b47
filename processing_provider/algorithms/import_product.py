"""`bayescover:importproduct`."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFile,
    QgsProcessingParameterString,
)

from ...engine.atmosphere.table import MOST_ASSUMED_DEPTH
from ...engine.file_types import typed_path
from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..destinations import VrtDestination
from ..imagery import add_scaling
from ..parameters import Arguments, add, optional_number


def product_filter() -> str:
    """Processing holds values to the filter, and only a bare * lets folders through."""
    patterns = "*.zip *.tar *.tar.gz MTD_MSIL2A.xml *_MTL.* *.jp2 *.tif *.TIF"
    return tr("Satellite products") + f" ({patterns});;" + tr("All files") + " (*)"


class ImportProduct(Algorithm):
    def name(self) -> str:
        return "importproduct"

    def displayName(self) -> str:
        return tr("Import a satellite product")

    def shortDescription(self) -> str:
        return tr("Opens a Sentinel-2 or Landsat download as one layer of cloud-free reflectance.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Takes Sentinel-2 L2A or Landsat 4 to 9 Collection 2 Level-2 as downloaded, packed "
                "or not. It gives a virtual raster with named bands, scaled to reflectance, and "
                "with cloud, shadow and saturation masked."
            ),
            tr(
                "No imagery is copied, so keep the download where it is. The sun's angle and the "
                "aerosol depth are recorded, and training then accounts for aerosol error."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add(
            self,
            QgsProcessingParameterFile("PRODUCT", tr("Product"), fileFilter=product_filter()),
            tr("The .zip or .tar, the product's folder, or any file in that folder."),
        )
        add(
            self,
            QgsProcessingParameterBoolean("MASK_CLOUDS", tr("Mask cloud and shadow"), True),
            tr(
                "By the product's own quality band. Untick it where bright ground is taken for "
                "cloud."
            ),
        )
        add(
            self,
            QgsProcessingParameterString("BANDS", tr("Bands"), optional=True),
            tr(
                "Such as B02,B03,B04,B08. By default, Sentinel-2's ten land bands or Landsat's six."
            ),
            advanced=True,
        )
        add(
            self,
            optional_number("AOD", tr("Aerosol optical depth"), least=0, most=MOST_ASSUMED_DEPTH),
            tr("At 550 nm. Landsat products state none, so give it here to have it recorded."),
            advanced=True,
        )
        add_scaling(self)
        add(
            self,
            VrtDestination("OUTPUT", tr("Reflectance")),
            tr("A .vrt file. Its cloud mask is written beside it."),
        )

    def plan(self, arguments: Arguments) -> Work:
        product = Path(arguments.get("File", "PRODUCT"))
        target = typed_path(arguments.output_layer("OUTPUT"), VrtDestination.SUFFIXES)
        settings = {name.lower(): arguments.number(name) for name in ("SCALE", "OFFSET", "AOD")}
        bands, mask_clouds = arguments.words("BANDS"), arguments.get("Boolean", "MASK_CLOUDS")

        def work(staging: Staging, job: Job) -> Results:
            from ...engine.workflows.import_product import ImportRequest, import_product

            request = ImportRequest(product, target, bands, mask_clouds, **settings)
            import_product(request, staging, job)
            return {"OUTPUT": str(target)}

        return work
