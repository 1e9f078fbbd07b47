"""Bands made from other bands: spectral indices, decibels and texture."""
