name: bayescover
channels:
  - conda-forge
dependencies:
  - qgis=3.44
  - sqlite>=3.45  # an older one overwrites the library that QGIS links to
  - numba
  - numpy
  - scipy
  - libgdal-jp2openjpeg
  - libgdal-netcdf
  # Tests, checks and benchmarks only.
  - bandit
  - distributed
  - scikit-learn
  - pytest
  - pytest-xdist
  - ruff
  - mypy
  - hatchling
  - pip
  - pip:
      - pgmpy>=1.1  # earlier ones bring PyTorch
      - pytest-qgis
