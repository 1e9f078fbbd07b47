"""The evidential graph network (Rolland, Marinoni and Selvakumaran 2021). See docs/graph.md."""
