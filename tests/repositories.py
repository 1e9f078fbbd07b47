"""git, for the tests that install from a repository."""

import os
import subprocess

# So that git is swayed neither by the developer's settings nor by a hook that runs the tests.
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
ENVIRONMENT |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(*words):
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    subprocess.run(["git", *author, *words], env=ENVIRONMENT, check=True)
