"""How the solver's kernels are compiled."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Row: TypeAlias = Any
"""One element of a structured array. Kernels read and write its fields as attributes."""

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without reference counts, which would cost more than the arithmetic.
_OPTIONS = {"fastmath": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_CALLED = ("endings", "foresight", "layouts", "nodes", "strategy", "tree")
_EDITION = zlib.crc32(b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _CALLED))


def kernel(function: FunctionT) -> FunctionT:
    """For a function that Python calls."""
    # Numba's cache notices changes to a kernel's own file only. The name makes it notice those to the files it calls.
    function.__qualname__ += f"_{_EDITION:08x}"
    return cast(FunctionT, numba.njit(cache=True, **_OPTIONS)(function))


def inner(function: FunctionT) -> FunctionT:
    """For one that only kernels call. It compiles faster, and is cached as part of its callers."""
    return cast(FunctionT, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
