"""The lesson editor: a lesson is written by playing it."""
