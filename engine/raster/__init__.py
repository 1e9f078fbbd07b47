"""Rasters through GDAL: grids, stacks, label sampling, writers and the block pipeline."""
