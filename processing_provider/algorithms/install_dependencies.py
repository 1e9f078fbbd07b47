"""`bayescover:installdependencies`."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterString

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..packages import profile_packages
from ..parameters import Arguments, add


class InstallDependencies(Algorithm):
    needs_packages = False

    def name(self) -> str:
        return "installdependencies"

    def displayName(self) -> str:
        return tr("Install the missing packages")

    def shortDescription(self) -> str:
        return tr("Downloads numba, and scipy if QGIS lacks it, into your QGIS profile.")

    def help_paragraphs(self) -> list[str]:
        return [
            tr(
                "BayesCover needs the Python packages numba and scipy, and most QGIS installers "
                "lack one of them. This downloads what is missing with pip, about 100 MB."
            ),
            tr(
                "They go into a folder of your QGIS profile. That needs no administrator's rights "
                "and no restart, and changes none of QGIS's own packages."
            ),
        ]

    def initAlgorithm(self, _: object = None) -> None:
        add(
            self,
            QgsProcessingParameterString("DASK", tr("Also install Dask, version"), optional=True),
            tr("Only for 'Map many scenes' on a cluster. Give the cluster's version, or latest."),
            advanced=True,
        )

    def plan(self, arguments: Arguments) -> Work:
        folder, dask = profile_packages(), arguments.text("DASK").strip().lower()

        def work(_: Staging, job: Job) -> Results:
            from ...engine.installation import install_dask, install_packages

            if dask:
                install_dask(folder, dask, job)
            install_packages(folder, job)
            return {}

        return work
