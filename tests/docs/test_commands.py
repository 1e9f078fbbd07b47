"""The manual's examples, run as a reader would paste them. tests/manual.py has the rules."""

import os
import shutil
import subprocess

import pytest
from manual import EXAMPLE_FOLDER, PAGES, REAL_FILES, blocks, script, text_of
from products import sentinel2
from support import ROOT, Headless


def examples(*, real):
    chosen = {
        page: [b for b in blocks(text_of(page)) if b.runnable and b.needs_real_data == real]
        for page in PAGES
    }
    return [pytest.param(page, own, id=page.name) for page, own in chosen.items() if own]


@pytest.fixture(scope="session")
def paste(tmp_path_factory):
    plugins = tmp_path_factory.mktemp("plugins")
    (plugins / "bayescover").symlink_to(ROOT)
    environment = Headless(tmp_path_factory.mktemp("profile"), plugins).environment
    environment["PYTHONPATH"] = os.pathsep.join([str(plugins), environment["PYTHONPATH"]])

    def paste(chosen, folder):
        (folder / "tools").symlink_to(ROOT / "tools")
        command = ["bash", "-c", script(chosen, folder)]
        done = subprocess.run(
            command, cwd=folder, env=environment, input="", capture_output=True, text=True
        )
        (folder / "tools").unlink()
        assert not done.returncode, done.stderr
        assert "Traceback" not in done.stderr

    return paste


@pytest.fixture(scope="session")
def example_folder(paste, tmp_path_factory):
    folder, page = tmp_path_factory.mktemp("example"), ROOT / "docs" / EXAMPLE_FOLDER.split("#")[0]
    paste(blocks(text_of(page))[:1], folder)
    return folder


@pytest.mark.parametrize(("page", "chosen"), examples(real=False))
def test_examples(page, chosen, paste, tmp_path, request):
    if EXAMPLE_FOLDER in text_of(page):
        shutil.copytree(request.getfixturevalue("example_folder"), tmp_path, dirs_exist_ok=True)
    paste(chosen, tmp_path)


@pytest.mark.parametrize(("page", "chosen"), examples(real=True))
def test_examples_on_real_data(page, chosen, paste, real_data, site):
    for name, folder in REAL_FILES.items():
        if folder:
            (site.folder / name).symlink_to(real_data / folder / name)
    product = sentinel2(real_data, "N0509", site.path("unpacked"))
    shutil.make_archive(site.folder / "download", "zip", product.parent)
    shutil.move(site.labels(), site.folder / "my_labels.gpkg")
    paste(chosen, site.folder)


@pytest.mark.parametrize(
    "text",
    [
        "```sh\ntools/dev test\nfalse\ntrue\n```",
        "Run:\n\n    python -c 1/0\n",
        "```python\n1/0\n```",
    ],
)
def test_a_broken_example_fails(text, paste, tmp_path):
    with pytest.raises(AssertionError, match=r"\+ false|ZeroDivisionError"):
        paste(blocks(text), tmp_path)
