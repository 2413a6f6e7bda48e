"""Synthetic flights whose truth is known."""
