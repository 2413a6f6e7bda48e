"""Defect and coverage reports per feeder, from drone footage of power lines."""
