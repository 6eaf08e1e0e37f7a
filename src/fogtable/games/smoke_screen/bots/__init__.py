"""The computer opponents. `easy` and `normal` are plain Python; only `hard` loads Numba."""
