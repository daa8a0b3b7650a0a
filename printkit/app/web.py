"""What `app` and `preview` both serve: the page, its images, and the guards around them."""

import re
import secrets
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from printkit.app.engine import Engine
from printkit.app.gallery.galleries import Galleries
from printkit.app.gallery.gallery import Gallery
from printkit.inputs.convert import convert
from printkit.inputs.records import Record
from printkit.limits import DOCUMENT_BYTES
from printkit.page.resources import resource
from printkit.problems import NOWHERE, PrintkitError, Problem, Report

T = TypeVar("T")

_SITE = Path(__file__).parent / "site"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SAFEGUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def make_site(engine: Engine, galleries: Galleries, about: Mapping[str, Any]) -> Flask:
    """`about` tells the page what it is showing."""
    site, token = Flask(__name__, static_folder=None), secrets.token_urlsafe()
    site.config["MAX_CONTENT_LENGTH"] = 2 * DOCUMENT_BYTES
    site.json.sort_keys = False  # type: ignore[attr-defined]
    site.before_request(lambda: _guard(token))
    site.after_request(_safeguarded)

    @site.get("/session")
    def session() -> dict[str, Any]:
        return {**about, "token": token}

    @site.get("/")
    @site.get("/<path:name>")
    def page(name: str = "index.html") -> Response:
        package, _, rest = name.partition("/")
        folder, name = (
            (resource(package, ""), rest) if package in ("art", "fonts") else (_SITE, name)
        )
        if Path(name).suffix not in (*_TYPES, ".html", ".ttf"):
            abort(HTTPStatus.NOT_FOUND)
        return send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))

    @site.get("/<size>/<fingerprint>.png")
    def image(size: str, fingerprint: str) -> Response:
        try:
            png = galleries.image(fingerprint, size)
        except KeyError:
            abort(HTTPStatus.NOT_FOUND)
        except PrintkitError as error:
            return Response(
                engine.shortened(str(error)), HTTPStatus.CONFLICT, mimetype="text/plain"
            )
        # An image's name changes whenever its content does.
        return Response(
            png, headers={"Cache-Control": "private, max-age=3600"}, mimetype="image/png"
        )

    @site.errorhandler(PrintkitError)
    def refused(error: PrintkitError) -> tuple[Response, int]:
        return jsonify(problems=engine.as_data(error.problems)), HTTPStatus.UNPROCESSABLE_ENTITY

    @site.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[Response, int]:
        problem = Problem("error", NOWHERE, error.description or error.name)
        return jsonify(problems=engine.as_data([problem])), error.code or HTTPStatus.BAD_REQUEST

    return site


def _guard(token: str) -> None:
    """No other web site may read from this one, or make it act."""
    host = request.headers.get("Host", "")
    # A site can point a name of its own at this address, but it cannot use these names.
    if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host):
        abort(HTTPStatus.FORBIDDEN, "Open the address that printkit printed.")
    is_ours = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_ours &= request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    if not is_ours and request.path != "/":
        abort(HTTPStatus.FORBIDDEN, "Only printkit's own page may ask for this.")
    sent = request.headers.get("X-Printkit-Token", "")
    if request.path.startswith("/api/") and not secrets.compare_digest(
        sent.encode(), token.encode()
    ):
        abort(HTTPStatus.FORBIDDEN, "This page is from an earlier run of printkit; reload it.")


def _safeguarded(response: Response) -> Response:
    response.headers.update(_SAFEGUARDS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def asked(model: type[T], *ignore: str) -> T:
    """The request's JSON, or its query, as a dataclass whose every field has a default."""
    data: Any = request.get_json() if request.method == "POST" else request.args.to_dict()
    if not isinstance(data, dict):
        abort(HTTPStatus.BAD_REQUEST)
    found = convert(Record(data), model, report := Report(), ignore=("known", *ignore))
    report.stop_on_errors()
    assert found is not None
    return found


def shown(gallery: Gallery) -> Response:
    """The gallery's state, unless the page has that version already."""
    state = gallery.state()
    if state["version"] == request.args.get("known"):
        return Response(status=HTTPStatus.NO_CONTENT)
    return jsonify(state)
