"""A TCP relay on loopback that can lose everything without a word, as a weak Wi-Fi does."""

import socket
import socketserver
import threading
from contextlib import suppress
from select import select
from urllib.parse import urlsplit


class WiFi(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", urlsplit(url).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_up = True
        self.outages = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def fade(self):
        self.is_up = False
        self.outages += 1

    def come_back(self):
        """A connection from before stays silent, and is closed if the phone sends on it."""
        self.is_up = True

    def close(self):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        wifi, phone = self.server, self.request
        outages = wifi.outages if wifi.is_up else None
        with suppress(OSError), socket.create_connection(wifi.target) as server:
            while True:
                (source, *_), _, _ = select([phone, server], [], [])
                if wifi.outages != outages:
                    break
                if not (data := source.recv(65536)):
                    return
                (server if source is phone else phone).sendall(data)
            while phone.recv(65536) and not wifi.is_up:
                pass
