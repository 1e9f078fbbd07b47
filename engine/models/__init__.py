"""Classifiers and what they say. Arrays in, arrays out."""
