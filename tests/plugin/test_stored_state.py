"""The dock's choices in a project file."""

from qgis.core import QgsProject

from bayescover.plugin.choices import Choices
from bayescover.plugin.stored_state import State, store, stored


def choices_in(folder):
    imagery = {"INPUT": ["scene"], "REALISATIONS": str(folder / "draws.json")}
    training = {"FIELD": "class", "PRIOR_MODEL": str(folder / "earlier.json")}
    return Choices(imagery, training, str(folder / "model.json"), folder=str(folder / "maps"))


def test_the_chosen_files_move_with_the_project(tmp_path, qgis_new_project):
    project, old, new = QgsProject.instance(), tmp_path / "old", tmp_path / "new"
    old.mkdir()
    project.setFileName(str(old / "project.qgs"))
    store(State(choices_in(old), {}))
    assert project.write()
    assert project.read(str(old.rename(new) / "project.qgs"))
    assert stored().choices == choices_in(new)
