"""Findings, coverage, the public tables and their exports."""
