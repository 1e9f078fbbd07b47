"""`bayescover:producttomap`."""

from __future__ import annotations

from ...engine.text import tr
from ..maps import USUAL_MAPS
from ..modeler import ModelerGraph


class ProductToMap(ModelerGraph):
    def name(self) -> str:
        return "producttomap"

    def displayName(self) -> str:
        return tr("Product to map, with aerosol error")

    def shortDescription(self) -> str:
        return tr("From a download and labels to maps and areas that allow for haze.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "Imports a Sentinel-2 or Landsat download, draws its aerosol error, trains a model "
                "and maps the scene. The spread and the areas' intervals show how far that error "
                "could move the result."
            ),
            tr("Landsat products state no aerosol depth, so give it for them."),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        self.borrow("importproduct", "PRODUCT")
        self.borrow("train", "LABELS", "FIELD")
        self.borrow("perturb", "AOD")
        self.borrow("importproduct", "MASK_CLOUDS", "OFFSET", advanced=True)
        self.borrow("perturb", "AOD_UNCERTAINTY", "AOD_RASTER", "SUN_ZENITH", advanced=True)
        self.borrow("train", "METHOD", "SEED", advanced=True)
        self.borrow("predict", "EXTENT", advanced=True)
        self.borrow("predict", *USUAL_MAPS, "SPREAD", "AREAS")
        self.borrow("classify", "REPORT", "MODEL")
        self.borrow("importproduct", REFLECTANCE="OUTPUT")
        self.set_optional("CLASSES", False)
        self.set_optional("REFLECTANCE", True)
        for name in "SPREAD", "AREAS":
            self.parameterDefinition(name).setCreateByDefault(True)
