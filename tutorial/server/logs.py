"""Where the server's log goes."""

import logging


def log_to_stderr() -> None:
    """In Flask's format. Left to itself, Flask would log to a2wsgi's choice, standard output."""
    logging.basicConfig(format="[%(asctime)s] %(levelname)s in %(module)s: %(message)s")
