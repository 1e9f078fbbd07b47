import subprocess
import sys

from qgis.core import QgsProject
from support import ROOT, read


def test_the_demo_leaves_maps_a_picture_and_a_project(tmp_path, headless):
    command = [sys.executable, ROOT / "tools" / "demo.py", tmp_path]
    subprocess.run(command, env=headless.environment, check=True)
    assert read(tmp_path / "demo.png").std() > 30
    project = QgsProject()
    assert project.read(str(tmp_path / "demo.qgz"))
    assert [layer.isValid() for layer in project.mapLayers().values()] == [True] * 7
