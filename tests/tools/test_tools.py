import subprocess
import sys
import zipfile

import numpy as np
from qgis.core import QgsProject
from support import ROOT, USUAL_MAPS, Headless, read


def test_the_zip_classifies_in_an_empty_profile(site):
    archive, profile = site.path("bayescover.zip"), site.path("profile")
    subprocess.run([sys.executable, ROOT / "tools" / "package.py", archive], check=True)
    headless = Headless(profile, plugins="")
    with zipfile.ZipFile(archive) as zipped:
        assert {name.split("/")[0] for name in zipped.namelist()} == {"bayescover"}
        zipped.extractall(profile / "profiles" / "default" / "python" / "plugins")
    outputs = site.outputs(USUAL_MAPS)
    process = headless.start_algorithm("classify", site.training() | outputs)
    _, complaint = process.communicate()
    assert not process.returncode, complaint
    np.testing.assert_array_equal(read(outputs["CLASSES"])[0], site.truth)


def test_the_demo_leaves_maps_a_picture_and_a_project(tmp_path, headless):
    command = [sys.executable, ROOT / "tools" / "demo.py", tmp_path]
    subprocess.run(command, env=headless.environment, check=True)
    assert read(tmp_path / "demo.png").std() > 30
    project = QgsProject()
    assert project.read(str(tmp_path / "demo.qgz"))
    assert [layer.isValid() for layer in project.mapLayers().values()] == [True] * 7
