"""Labelled data, augmentation, the training loop and metrics."""
