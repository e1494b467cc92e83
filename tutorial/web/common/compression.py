"""Compresses every reply that may be."""

import gzip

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
        if not request.accept_encodings["gzip"]:
            return response
        if response.cache_control.no_store and _is_whole_page(response):
            # It is sent only once, so a fifth more bytes is a fair price for half the time.
            response.set_data(gzip.compress(response.get_data(), compresslevel=1))
            response.content_encoding = "gzip"
            return response
        return compressor.after_request(response)


def _is_whole_page(response: Response) -> bool:
    is_html = response.status_code == 200 and response.mimetype == "text/html"
    return is_html and not (response.is_streamed or response.content_encoding)
