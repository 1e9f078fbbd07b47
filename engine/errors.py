"""The errors that users see. Each message names the input, the cause and the way out."""


class BayesCoverError(Exception):
    """A failure that the user can understand and act on."""


class InputError(BayesCoverError):
    """Imagery, labels, a model or a setting cannot be used."""


class OutputError(BayesCoverError):
    """A result cannot be written."""


class ScenesFailed(BayesCoverError):
    """A batch has ended, but some of its scenes could not be mapped."""

    def __init__(self, message: str, causes: dict[str, str]) -> None:
        super().__init__(message)
        self.causes = causes  # by scene


class MissingPackage(BayesCoverError):
    """A Python package that the plugin needs cannot be loaded."""


class Cancelled(BayesCoverError):
    """The user stopped the job."""
