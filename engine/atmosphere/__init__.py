"""Aerosol error: the 6S table, draws of optical depth, and band noise. Arrays in, arrays out."""
