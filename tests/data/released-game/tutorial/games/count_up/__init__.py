"""A game that was written to the guide of the first release. Never edit it."""
