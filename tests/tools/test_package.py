"""The ZIP meets the plugin repository's rules, and it or a clone works away from the checkout."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import PurePosixPath
from urllib.parse import urlparse

import numpy as np
import pytest
from repositories import ENVIRONMENT, git
from support import USUAL_MAPS, Headless, read

REQUIRED = "name description about version qgisMinimumVersion author email repository tracker"
TEXTS = {"", ".css", ".json", ".md", ".model3", ".py", ".svg", ".ts", ".txt"}
PICTURES = {".jpg", ".png"}
COME_WITH_QGIS = {"numpy", "osgeo", "processing", "qgis"}
COME_WITH = {"llvmlite": "numba"}
# The repository lets the uploader waive these, and CONTRIBUTING.md says why they are harmless.
TOLERATED = {
    "B101",  # assert
    "B314",  # parsing XML with the standard library
    "B404",  # importing subprocess
    "B405",  # importing xml.etree
    "B603",  # running a program without a shell
}


def packaged(tree, target, prelude="", **options):
    script = f"{prelude}\nimport runpy; runpy.run_path('tools/package.py', run_name='__main__')"
    command = [sys.executable, "-c", script, target]
    subprocess.run(command, cwd=tree, env=ENVIRONMENT, check=True, **options)
    return target


@pytest.fixture(scope="module")
def archive(repository, tmp_path_factory):
    return packaged(repository, tmp_path_factory.mktemp("dist") / "bayescover.zip")


@pytest.fixture(scope="module")
def unpacked(archive):
    shutil.unpack_archive(archive, archive.parent)
    return archive.parent / "bayescover"


@pytest.fixture(scope="module")
def metadata(unpacked):
    parser = ConfigParser()
    parser.optionxform = str
    parser.read(unpacked / "metadata.txt", encoding="utf-8")
    return dict(parser["general"])


def test_the_zip_is_small_and_holds_one_folder_of_plain_files(archive):
    assert archive.stat().st_size <= 25_000_000
    with zipfile.ZipFile(archive) as zipped:
        assert zipped.testzip() is None
        assert {"bayescover/__init__.py", "bayescover/LICENSE"} <= set(zipped.namelist())
        for entry in zipped.infolist():
            path = PurePosixPath(entry.filename)
            assert path.parts[0] == "bayescover"
            assert not re.search(r"/\.|\.\.|\.pyc|__pycache__|__MACOSX", entry.filename)
            assert not entry.external_attr >> 16 & 0o111, path
            assert path.suffix in TEXTS | PICTURES
            assert path.suffix in PICTURES or "\0" not in zipped.read(entry).decode(), path


def test_the_zip_holds_all_code_and_resources_and_no_tests_or_tools(repository, unpacked):
    def needed(folder):
        found = (*folder.rglob("*.py"), *folder.glob("resources/**/*.*"), *folder.glob("i18n/*"))
        return {path.relative_to(folder) for path in found}

    ours = {"benchmarks", "tests", "tools"}
    assert needed(unpacked) == {path for path in needed(repository) if path.parts[0] not in ours}


def test_the_metadata_is_whole_and_the_changelog_has_its_version(metadata, unpacked):
    assert [key for key in REQUIRED.split() if not metadata.get(key)] == []
    assert re.fullmatch(r"\d+\.\d+\.\d+", metadata["version"])
    assert f"\n## {metadata['version']} (" in (unpacked / "CHANGELOG.md").read_text("utf-8")
    assert "/" not in metadata["author"]
    for key in "homepage", "repository", "tracker":
        address = urlparse(metadata[key])
        assert address.scheme == "https"
        assert address.netloc
    assert (unpacked / metadata["icon"]).is_file()


def test_about_names_every_package_that_qgis_may_lack(metadata, unpacked):
    imported = set()
    for path in unpacked.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    outside = {COME_WITH.get(n, n) for n in imported - sys.stdlib_module_names - COME_WITH_QGIS}
    assert {"numba", "scipy"} <= outside <= set(re.findall(r"\w+", metadata["about"].lower()))


def test_bandit_finds_nothing_that_blocks_an_upload(unpacked):
    command = ["bandit", "--recursive", "--ignore-nosec", "--quiet", "--format", "json", "."]
    report = json.loads(subprocess.run(command, cwd=unpacked, stdout=subprocess.PIPE).stdout)
    assert not report["errors"]
    assert report["metrics"]["./__init__.py"]["loc"]
    assert [
        "{filename}:{line_number}: {test_id} {issue_text}".format(**finding)
        for finding in report["results"]
        if finding["test_id"] not in TOLERATED
    ] == []


def test_a_littered_checkout_on_windows_gives_the_same_bytes(repository, archive, tmp_path):
    tree = tmp_path / "another name"
    git("clone", "--config", "core.autocrlf=true", repository, tree)
    assert b"\r\n" in (tree / "LICENSE").read_bytes()
    for name in "engine/scratch.py", "resources/Thumbs.db", "docs/.DS_Store", "notes.md":
        (tree / name).write_text("litter")
    for path in tree.glob("[!.]*/**/*"):
        path.chmod(0o700)
        os.utime(path, (1e9, 1e9))
    windows = "import pathlib, pkgutil, subprocess, sys, zipfile; sys.platform = 'win32'"
    again = packaged(tree, tmp_path / "again.zip", windows, umask=0o077)
    assert again.read_bytes() == archive.read_bytes()


def test_a_source_archive_that_has_been_run_gives_the_same_bytes(repository, archive, tmp_path):
    tree = shutil.copytree(repository, tmp_path / "tree", ignore=shutil.ignore_patterns(".git"))
    for name in "engine/__pycache__/a.pyc", "resources/__pycache__/b.pyc", "resources/.DS_Store":
        (tree / name).parent.mkdir(exist_ok=True)
        (tree / name).write_text("litter")
    assert packaged(tree, tmp_path / "again.zip").read_bytes() == archive.read_bytes()


def assert_classifies(site, folder_name, install):
    """By the commands in docs/install.md, in a profile that has never seen the plugin."""
    profile = site.path("profile")
    headless = Headless(profile, plugins="")
    install(profile / "profiles" / "default" / "python" / "plugins")

    def succeed(process):
        said = "".join(process.communicate())
        assert not process.returncode, said

    settings = profile / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.write_text(settings.read_text().replace("bayescover=true", ""))
    succeed(headless.start("plugins", "enable", folder_name, cwd=site.folder))
    outputs = site.outputs(USUAL_MAPS)
    succeed(headless.start_algorithm("classify", site.training() | outputs, cwd=site.folder))
    np.testing.assert_array_equal(read(outputs["CLASSES"])[0], site.truth)


def test_the_zip_classifies_in_an_empty_profile(site, archive):
    assert_classifies(site, "bayescover", lambda plugins: shutil.unpack_archive(archive, plugins))


@pytest.mark.parametrize("name", ["bayescover", "BayesCover-main"])
def test_a_clone_classifies_in_an_empty_profile(site, repository, name):
    assert_classifies(site, name, lambda plugins: git("clone", repository, plugins / name))
