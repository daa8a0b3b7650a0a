"""A web server on 127.0.0.1 for the length of a test."""

import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def answer(self):
        self.server.answer(self)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def hang_up(self):
        self.close_connection = True


@contextmanager
def serving(answer, tls=None):
    """Gives the address. `answer` is called with the `Handler` of each request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer = answer
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def refusing():
    """Gives the address of a port that is held, and takes no connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def certified():
    """The `tls` of a server. A client trusts it if SSL_CERT_FILE is site.pem."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=printkit "
        "-addext subjectAltName=IP:127.0.0.1 -keyout site.key -out site.pem"
    )
    subprocess.run(command.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("site.pem", "site.key")
    return tls


def watch_connections(monkeypatch):
    """Gives the hosts that are connected to. Any but 127.0.0.1 fails before it is looked up."""
    hosts, connect = [], socket.create_connection

    def guarded(address, *arguments, **options):
        hosts.append(address[0])
        assert address[0] == "127.0.0.1"
        return connect(address, *arguments, **options)

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "create_connection", guarded)
    return hosts
