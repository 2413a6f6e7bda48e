"""Readers of labelled data as annotation tools export it."""
