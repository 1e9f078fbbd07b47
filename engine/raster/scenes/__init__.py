"""The scenes of a batch: those in a folder, or those that a text file lists."""
