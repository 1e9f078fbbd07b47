"""The Processing provider. It turns layers into the engine's inputs, and holds no maths."""
