"""Nim, for First Turn."""
