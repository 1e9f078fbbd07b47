"""Where to go, how to sample, and what a sample says. Arrays in, arrays out."""
