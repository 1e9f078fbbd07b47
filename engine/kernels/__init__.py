"""Tools for writing compiled kernels: caching, SIMD lanes, and functions on lanes."""
