"""Everything that needs neither QGIS nor Qt."""
