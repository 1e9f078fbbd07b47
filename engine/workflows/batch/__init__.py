"""One model applied to many scenes, here or on the workers of a Dask cluster."""
