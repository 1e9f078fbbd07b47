"""Imports go one way, and loading the plugin stays light."""

import ast
import importlib.util
import subprocess
import sys

import pytest
from support import ROOT

# A package may import its own tier and those after it.
TIERS = [
    {"plugin"},
    {"processing_provider"},
    {"engine.workflows", "engine.api"},
    {"engine.reports", "engine.raster"},
    {
        "engine.models",
        "engine.evidence",
        "engine.features",
        "engine.atmosphere",
        "engine.survey",
        "engine.simulation",
    },
    {"engine.kernels"},
    {"engine"},
]
DEEPEST_TIER_FOR = {"qgis": 1, "osgeo": 3, "numpy": 6, "scipy": 5, "numba": 5, "llvmlite": 5}
DEEPEST_TIER_FOR["processing"] = 0  # QGIS's own plugin
SOURCES = [
    p for top in ("plugin", "processing_provider", "engine") for p in (ROOT / top).rglob("*.py")
]


def tier(module):
    return next(
        index
        for index, packages in enumerate(TIERS)
        if any(f"{module}.".startswith(f"bayescover.{package}.") for package in packages)
    )


@pytest.mark.parametrize("path", sorted(SOURCES), ids=lambda path: str(path.relative_to(ROOT)))
def test_imports_go_one_way(path):
    package = ".".join(("bayescover", *path.relative_to(ROOT).parent.parts))
    own = tier(f"{package}.{path.stem}")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            target = importlib.util.resolve_name("." * node.level + node.module, package)
            assert tier(target) >= own, target
        elif isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", node.names[0].name).split(".")[0]
            assert name in sys.stdlib_module_names or own <= DEEPEST_TIER_FOR[name], name
            assert name != "pickle"


def run_python(headless, code):
    environment = headless.environment
    prelude = f"import sys; sys.path.insert(0, {environment['QGIS_PLUGINPATH']!r})\n"
    done = subprocess.run(
        [sys.executable, "-c", prelude + code], env=environment, capture_output=True, text=True
    )
    return done.stdout.strip() or done.stderr


def test_loading_the_plugin_imports_neither_numba_nor_scipy(headless):
    code = """
from qgis.core import QgsApplication
application = QgsApplication([], False)
import bayescover
plugin = bayescover.classFactory(None)
plugin.initGui()
print(bool(application.processingRegistry().algorithmById("bayescover:classify")), end=" ")
plugin.unload()
print(application.processingRegistry().providerById("bayescover"), end=" ")
print({"numba", "scipy"} & set(sys.modules), flush=True)
"""
    assert run_python(headless, code) == "True None set()"


def test_the_engine_works_without_qgis_and_starts_without_scipys_slow_parts(headless):
    code = """
import bayescover.engine.workflows.predict, bayescover.engine.workflows.train
print([name for name in sys.modules if name.startswith(("qgis", "PyQt", "scipy.sp"))])
"""
    assert run_python(headless, code) == "[]"


def test_a_missing_package_is_named_when_an_algorithm_runs(headless, site):
    code = f"""
sys.modules["numba"] = None
from qgis.core import QgsApplication, QgsProcessingException
application = QgsApplication([], False)
application.initQgis()
import bayescover, processing
plugin = bayescover.classFactory(None)
plugin.initProcessing()
try:
    inputs = {{"INPUT": {site.raster()!r}, "LABELS": {site.labels()!r}, "FIELD": "class"}}
    processing.run("bayescover:classify", inputs)
except QgsProcessingException as error:
    print(error, flush=True)
"""
    assert "needs the Python package 'numba'" in run_python(headless, code)
