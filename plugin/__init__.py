"""The plugin as QGIS loads it."""
