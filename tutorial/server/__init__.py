"""Runs the Flask app on Uvicorn, behind an ASGI front that answers what needs no thread."""
