"""The `bayescover` provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..engine.version import VERSION
from .algorithms.assess import Assess
from .algorithms.batch import Batch
from .algorithms.classify import Classify
from .algorithms.collect_realisations import CollectRealisations
from .algorithms.combine import Combine
from .algorithms.compare_sources import CompareSources
from .algorithms.example_data import ExampleData
from .algorithms.features import Features
from .algorithms.field_sites import FieldSites
from .algorithms.import_product import ImportProduct
from .algorithms.install_dependencies import InstallDependencies
from .algorithms.map_to_sample import MapToSample
from .algorithms.map_to_sites import MapToSites
from .algorithms.perturb import Perturb
from .algorithms.predict import Predict
from .algorithms.product_to_map import ProductToMap
from .algorithms.sample import Sample
from .algorithms.smooth import Smooth
from .algorithms.stable_labels import StableLabels
from .algorithms.train import Train
from .icons import icon, icon_path


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "bayescover"

    def name(self) -> str:
        return "BayesCover"

    def versionInfo(self) -> str:
        return VERSION

    def icon(self) -> QIcon:
        return icon(self.id())

    def svgIconPath(self) -> str:
        return icon_path(self.id())

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """What QGIS 4 asks instead."""
        return [("GTiff", suffix) for suffix in self.supportedOutputRasterLayerExtensions()]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return ["gpkg"]

    def loadAlgorithms(self) -> None:
        for algorithm in (
            Classify,
            Train,
            Predict,
            Batch,
            ImportProduct,
            Features,
            CompareSources,
            Perturb,
            CollectRealisations,
            Combine,
            Smooth,
            FieldSites,
            Sample,
            Assess,
            StableLabels,
            ExampleData,
            InstallDependencies,
        ):
            self.addAlgorithm(algorithm())
        for graph in ProductToMap, MapToSites, MapToSample:
            self.addAlgorithm(graph(self))
