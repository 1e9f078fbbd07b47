"""The errors that users see. Each message names the input, the cause and the way out."""


class BayesCoverError(Exception):
    """A failure that the user can understand and act on."""


class InputError(BayesCoverError):
    """Imagery, labels, a model or a setting cannot be used."""


class OutputError(BayesCoverError):
    """A result cannot be written."""


class MissingPackage(BayesCoverError):
    """A Python package that the plugin needs cannot be loaded."""


class Cancelled(BayesCoverError):
    """The user stopped the job."""
