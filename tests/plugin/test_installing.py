"""A QGIS without numba. pip installs from wheels made here, and reaches no index."""

import importlib.metadata
import json
import site as python_site
import zipfile
from pathlib import Path

import numpy as np
import pytest

from bayescover.engine.commands import shell_line

PACKAGES = Path(python_site.getsitepackages()[0])
HIDDEN = "numba", "llvmlite"


def write_wheel(folder, name, files, needs=()):
    version = importlib.metadata.version(name)
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for file in files:
            wheel.write(file, file.relative_to(PACKAGES))
        about = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"]
        about += [f"Requires-Dist: {other}" for other in needs]
        tags = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"
        for file, text in {"METADATA": "\n".join(about), "WHEEL": tags, "RECORD": ""}.items():
            wheel.writestr(f"{name}-{version}.dist-info/{file}", text)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """The real numba and llvmlite, and a numpy that cannot be imported."""
    folder = tmp_path_factory.mktemp("wheels")
    for name, needs in ("numba", ["llvmlite", "numpy"]), ("llvmlite", []):
        files = (
            f for f in (PACKAGES / name).rglob("*.*") if not {"tests", "__pycache__"} & {*f.parts}
        )
        write_wheel(folder, name, files, needs)
    write_wheel(folder, "numpy", [PACKAGES / "numpy" / "__init__.py"])
    return str(folder)


@pytest.fixture
def bare(headless, tmp_path_factory):
    """Python's packages are seen through a folder of links to all of them but two."""
    links, hooks = tmp_path_factory.mktemp("packages"), tmp_path_factory.mktemp("hooks")
    for entry in PACKAGES.iterdir():
        if not entry.name.startswith(HIDDEN):
            (links / entry.name).symlink_to(entry)
    swap = f"sys.path[:] = [{str(links)!r} if p == {str(PACKAGES)!r} else p for p in sys.path]"
    (hooks / "sitecustomize.py").write_text(f"import sys\n{swap}\n")
    environment = headless.environment
    environment["PYTHONPATH"] = f"{hooks}:{environment.get('PYTHONPATH', '')}"
    # The copied libraries no longer find their neighbours by relative paths.
    environment["LD_LIBRARY_PATH"] = str(PACKAGES.parents[1])
    environment |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(hooks), "PIP_COMPILE": "0"}
    return headless


def test_the_docks_button_leads_to_a_classification(site, bare, wheels):
    given = {"imagery": site.raster(), "labels": site.labels(), "wheels": wheels}
    numba, numpy = bare.desktop(Path(__file__).with_name("scenarios.py"), "installing", given)
    folder = Path(numba).parents[1]
    assert folder.is_relative_to(bare.environment["QGIS_CUSTOM_CONFIG_PATH"])
    assert Path(numpy).resolve() == Path(np.__file__).resolve()
    assert not list(folder.glob("numpy*"))
    assert [path.name for path in folder.parent.glob("*-*")] == [folder.name]


def test_the_same_without_a_desktop(site, bare, wheels):
    def run(name, parameters):
        process = bare.start_algorithm(name, parameters)
        return "".join(process.communicate(timeout=120)), process.returncode

    said, code = run("train", site.training())
    assert code
    assert "bayescover:installdependencies" in said
    said, code = run("installdependencies", {})
    assert code
    assert " -m pip install " in said
    bare.environment["PIP_FIND_LINKS"] = wheels
    assert run("installdependencies", {})[1] == 0
    assert run("train", training := site.training())[1] == 0
    assert len(json.loads(training["MODEL"].read_text())["classes"]) == 3
    assert "there already" in run("installdependencies", {})[0]


def test_commands_for_windows_keep_each_word_whole():
    words = ["C:\\a\\b.exe", "A=C:\\my maps\\", 'x"y & z', "%PATH%"]
    assert (
        shell_line(words, windows=True) == r'C:\a\b.exe "A=C:\my maps\\" "x""y & z" ""^%"PATH"^%""'
    )
