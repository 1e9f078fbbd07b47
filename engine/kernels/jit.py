"""The decorators that every compiled function uses."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# numba's cache notices edits to a kernel's own file only, and cannot serve one file under two
# package names. It is filed by function name, so put both facts in that name.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_CACHE_TAG = f"{zlib.crc32(__name__.encode() + _SOURCES):08x}"


def kernel(function: Function, **options: Any) -> Function:
    """Compile on first use, keep the result on disk, and run without the GIL.

    A kernel may call helpers from its own file and from this package, and no others.
    """
    function.__qualname__ += f"_{_CACHE_TAG}"
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError):  # no folder is writable: compile in every process instead
        compiled.enable_caching()
    return cast(Function, compiled)


def summing_kernel(function: Function) -> Function:
    """A kernel whose sums may be taken in any order, so that they are vectorised."""
    return kernel(function, fastmath={"reassoc", "contract"})


def helper(function: Function) -> Function:
    """Compile into the kernels that call it."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(forceinline=True, error_model="numpy", **options)(function))
