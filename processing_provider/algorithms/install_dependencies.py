"""`bayescover:installdependencies`."""

from __future__ import annotations

from ...engine.job import Job
from ...engine.staging import Staging
from ...engine.text import tr
from ..algorithm import Algorithm, Results, Work
from ..packages import profile_packages
from ..parameters import Arguments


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
        pass

    def plan(self, _: Arguments) -> Work:
        folder = profile_packages()

        def work(_: Staging, job: Job) -> Results:
            from ...engine.installation import install_packages

            install_packages(folder, job)
            return {}

        return work
