"""A simulated Sentinel-2 scene with known ground truth, for the example data and for tests."""
