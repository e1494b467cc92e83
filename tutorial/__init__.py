"""First Turn: learn a board game by playing it.

The few public Python names are listed in docs/architecture.md. Everything else may change.
"""
