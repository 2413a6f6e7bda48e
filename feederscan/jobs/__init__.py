"""The wiring: scans on Ray Data, training on Ray Train, and the private local Ray."""
