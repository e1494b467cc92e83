"""Lessons as data: reads and checks scripts, judges a press, builds the page model."""
