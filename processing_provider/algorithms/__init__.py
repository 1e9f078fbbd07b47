"""One algorithm a file. Workflows are imported when they run, because they load numba."""
