"""Lets what drives an app in process, such as a `Visitor`, drive a running server."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from werkzeug import Client, Request, Response


class Remote:
    def __init__(self, url):
        self.address = urlsplit(url).netloc

    def test_client(self):
        return Client(Request.application(self._forward))

    def _forward(self, request):
        with closing(HTTPConnection(self.address, timeout=120)) as server:
            headers = {name: value for name, value in request.headers if value}
            server.request(request.method, request.full_path, request.get_data(), headers)
            reply = server.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())
