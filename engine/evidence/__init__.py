"""Revising probabilities: by other layers through a belief network, and by neighbours."""
