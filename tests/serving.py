"""A web server on 127.0.0.1 for the length of a test."""

import socket
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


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
def serving(answer):
    """Gives the address. `answer` is called with the `Handler` of each request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer = answer
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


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
