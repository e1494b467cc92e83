"""Compresses every reply that may be."""

from flask import Flask, Response, request
from flask_compress import Compress


def compress_replies(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM="gzip",  # The only one that browsers ask for over a school's plain HTTP.
        COMPRESS_STREAMS=False,  # A download keeps its length.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_REGISTER=False,
    )
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        """Flask-Compress heeds neither `no-transform` nor `gzip;q=0`."""
        if response.cache_control.no_transform:
            return response
        response.vary.add("Accept-Encoding")
        return compressor.after_request(response) if request.accept_encodings["gzip"] else response
