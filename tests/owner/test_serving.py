"""The owner of a real `serve`. 127.0.0.2 is this computer too, but not the address it serves on."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from tests.helpers import run
from tests.server.running import PATIENCE, started, until

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def become_owner(server):
    line = next(line for line in server.process.stdout if line.startswith("Manage it at "))
    link = urlsplit(line.split()[-1])
    return {"Cookie": server.ask(f"{link.path}?{link.query}").headers["Set-Cookie"].split(";")[0]}


def switch(server, owner, phones):
    return server.ask("/en/owner/phones", "POST", f"phones={phones}", owner | FORM).status


def listening_at(server):
    """An address for each listener of each of its processes."""
    parent = psutil.Process(server.process.pid)
    sockets = (each for p in (parent, *parent.children()) for each in p.net_connections())
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def status_for(phone):
    phone.request("GET", "/healthz")
    with phone.getresponse() as reply:
        reply.read()
        return reply.status


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_phones_are_let_in_and_kept_out_again_with_no_restart(tmp_path, workers):
    with started(tmp_path, f"--workers={workers}") as server, ExitStack() as stack:
        owner = become_owner(server)
        assert switch(server, {}, "in") == 403
        for _ in range(2):
            assert set(listening_at(server)) == {"127.0.0.1"}
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.2", server.port))

            assert switch(server, owner, "in") == switch(server, owner, "in") == 303
            phones = [HTTPConnection("127.0.0.2", server.port, PATIENCE) for _ in range(8)]
            assert {status_for(stack.enter_context(closing(phone))) for phone in phones} == {200}
            until(lambda: listening_at(server).count("0.0.0.0") == workers)
            assert "already in use" in run("serve", "--port", server.port, "--no-browser").stderr

            assert switch(server, owner, "out") == 303
            for phone in phones:
                phone.sock.settimeout(5)  # An idle connection would be closed only after 20 s.
                assert phone.sock.recv(1) == b""
            until(lambda: "0.0.0.0" not in listening_at(server))
        assert switch(server, owner, "in") == 303
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        assert server.log == ""

    with started(tmp_path) as again:
        assert "let-phones-in" in again.ask("/en/owner", headers=owner).text
        assert listening_at(again) == ["127.0.0.1"]


def test_behind_a_proxy_there_is_no_switch_and_a_folder_that_is_no_folder_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    with started(tmp_path / "file/data", "--proxies=1") as server:
        owner = become_owner(server)
        assert server.ask("/en/").status == server.ask("/en/owner", headers=owner).status == 200
        assert server.ask("/en/owner").status == 403
        assert switch(server, owner, "in") == 409
        assert "link will change at the next start" in server.log
        assert owner["Cookie"].partition("=")[2] not in server.log
