"""First Turn: learn a board game by playing it.

The public Python surface is `tutorial.wsgi.app`. Everything else may change.
"""
