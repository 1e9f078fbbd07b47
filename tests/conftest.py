"""Registers the checkout as the package `bayescover`, whatever its folder is called."""

import importlib.util
import shutil
import sys
from pathlib import Path

import pytest
from osgeo import gdal

ROOT = Path(__file__).resolve().parent.parent

_spec = importlib.util.spec_from_file_location("bayescover", ROOT / "__init__.py")
sys.modules["bayescover"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["bayescover"])

# As in QGIS, where the plugin must switch exceptions on for itself.
gdal.DontUseExceptions()


@pytest.fixture(scope="session", autouse=True)
def plugin(qgis_app, qgis_processing):
    plugin = sys.modules["bayescover"].classFactory(None)
    plugin.initProcessing()
    yield plugin
    plugin.unload()


@pytest.fixture
def site(tmp_path, qgis_new_project):
    from support import Site

    return Site(tmp_path)


@pytest.fixture
def land(site):
    from landscape import Landscape

    return Landscape(site)


@pytest.fixture(scope="session")
def real_data(tmp_path_factory):
    """A copy, because QGIS leaves files beside those that it opens."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    return shutil.copytree(folder, tmp_path_factory.mktemp("real") / "data")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working files, which may differ from HEAD, or have no repository of their own."""
    from repositories import git

    folder = tmp_path_factory.mktemp("repository")
    git("init", folder)
    git("-C", folder, "--work-tree", ROOT, "add", "--all")
    git("-C", folder, "commit", "--message", "The working files")
    git("-C", folder, "reset", "--hard")
    return folder


@pytest.fixture
def headless(tmp_path_factory):
    from support import Headless

    plugins = tmp_path_factory.mktemp("plugins")
    (plugins / "bayescover").symlink_to(ROOT)
    return Headless(tmp_path_factory.mktemp("profile"), plugins)
