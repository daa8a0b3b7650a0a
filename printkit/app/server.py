"""Serves a gallery to this computer only. No request ever names a file."""

import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from printkit.app.gallery import Gallery
from printkit.problems import NOWHERE, PrintkitError, refusal

HOST, USUAL_PORT = "127.0.0.1", 8642
_WAIT_SECONDS = 20
_TEXT = "text/plain; charset=utf-8"
_SITE = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/gallery.css": ("gallery.css", "text/css; charset=utf-8"),
    "/gallery.js": ("gallery.js", "text/javascript; charset=utf-8"),
}
_SAFEGUARDS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64
    # On Windows this would share a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, gallery: Gallery, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.gallery = gallery
        self.address = f"http://{HOST}:{self.server_address[1]}/"


def open_server(gallery: Gallery, port: int | None) -> Server:
    """With no `port`, the usual one or else any that is free."""
    if port is None:
        with suppress(OSError):
            return Server(gallery, USUAL_PORT)
    try:
        return Server(gallery, port or 0)
    except OSError as error:
        message = f"port {port or 0} cannot be used: {error.strerror}."
        raise refusal(NOWHERE, message, "leave out --port, and a free one is found") from error


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the user's problems, not for requests."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        # Checking the Host header stops DNS rebinding by another web site.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "")):
            self._send(HTTPStatus.FORBIDDEN, _TEXT, f"Open {self.server.address}".encode())
        elif path in _SITE:
            name, kind = _SITE[path]
            self._send(HTTPStatus.OK, kind, (Path(__file__).parent / "site" / name).read_bytes())
        elif path == "/state":
            state = self.server.gallery.state(query, _WAIT_SECONDS)
            self._send(HTTPStatus.OK, "application/json", state)
        else:
            self._send_image(path)

    def _send_image(self, path: str) -> None:
        asked = re.fullmatch(r"/(\w+)/(\w+)\.png", path)
        try:
            png = asked and self.server.gallery.image(asked[2], asked[1])
        except PrintkitError as error:
            self._send(HTTPStatus.CONFLICT, _TEXT, str(error).encode(errors="replace"))
            return
        if png:
            self._send(HTTPStatus.OK, "image/png", png)
        else:
            self._send(HTTPStatus.NOT_FOUND, _TEXT, b"There is no such page.")

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        headers = {**_SAFEGUARDS, "Content-Type": kind, "Content-Length": str(len(body))}
        # An image's name changes whenever its content does.
        headers["Cache-Control"] = "private, max-age=3600" if kind == "image/png" else "no-store"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
