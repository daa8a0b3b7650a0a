"""Fetching a table from an address that the user gave."""

import re
import time
from concurrent.futures import Future
from contextlib import closing
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from printkit.limits import DOWNLOAD_SECONDS, MEGABYTE, TABLE_BYTES
from printkit.problems import Place, PrintkitError, quote, refusal

if TYPE_CHECKING:
    import httpx

_LOOPBACK, _GOOGLE = "127.0.0.1", "https://docs.google.com"
_CONNECT_SECONDS, _MOST_REDIRECTS = 10, 10
_GOOGLE_SHEET = re.compile(r"/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(?:u/\d+/)?(e/)?([\w-]+)")
_SHARE = (
    "in Google Sheets press Share, set General access to Anyone with the link, as a Viewer, and "
    "run this again; or keep it private, and print the file from File > Download"
)
_BY_HAND = "download the table in a browser, and name that file"
_WEB_PAGE = re.compile(rb"(?is)(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|html|head|body|meta|script)")


class Unreachable(PrintkitError):
    """The network or the site is down, so the same address may work later."""


class Download(NamedTuple):
    """`name` is the file's name as the site or the address gives it, and may be anything."""

    name: str
    kind: str
    content: bytes


def is_address(typed: object) -> bool:
    return isinstance(typed, str) and bool(
        re.match(r"(?i)\s*(\w{2,}://|docs\.google\.com/)", typed)
    )


def place_of(address: str) -> Place:
    """An address as messages show it: with no password, and no query, which may hold a key."""
    return Place(quote(re.sub(r"//[^/]*@", "//", re.split("[?#]", address)[0]), 200)[1:-1])


def check_address(address: str, allow_local: bool = True) -> None:
    """Refuses all but https, and plain http to this computer."""
    import httpx

    try:
        url = httpx.URL(address)
        is_whole = (
            bool(url.host.encode("idna") and urlsplit(address)) and 0 <= (url.port or 0) < 65536
        )
    except (httpx.InvalidURL, ValueError):
        is_whole = False
    if not is_whole:
        raise refusal(place_of(address), "this is not a web address.", "copy all of it again")
    if url.scheme != "https" and (url.scheme, url.host, allow_local) != ("http", _LOOPBACK, True):
        hint = f"use an https address; plain http is only for {_LOOPBACK}"
        raise refusal(place_of(address), "this address is not https.", hint)


def client_for(address: str, seconds: float) -> "httpx.Client":
    """It follows no redirect. Plain http goes through no proxy, since a proxy could read it."""
    import httpx

    check_address(address)
    timeout = httpx.Timeout(seconds, connect=min(seconds, _CONNECT_SECONDS))
    is_secure = httpx.URL(address).scheme == "https"
    try:
        headers = {"User-Agent": "printkit"}
        return httpx.Client(timeout=timeout, trust_env=is_secure, headers=headers)
    except (ImportError, ValueError, OSError, httpx.InvalidURL):
        message = "this computer's proxy or certificate settings cannot be used."
        hint = "check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE; a proxy must be an http one"
        raise refusal(place_of(address), message, hint) from None


def download_address(typed: str, every_tab: bool = False) -> str:
    """Where the table itself is. A Google link that names a tab gives that tab alone."""
    address = typed.strip() if "://" in typed else f"https://{typed.strip()}"
    check_address(address)
    if not (sheet := _google_sheet(address)):
        return address.partition("#")[0]
    url = urlsplit(address)
    # The fragment follows the tab that is open, while the query may keep an earlier one.
    asked = parse_qs(url.query) | parse_qs(url.fragment.replace("?", "&"))
    tab = "" if every_tab or not asked.get("gid", [""])[0].isdecimal() else asked["gid"][0]
    start = f"{_GOOGLE}/spreadsheets/d/{sheet[1] or ''}{sheet[2]}"
    if sheet[1]:
        return f"{start}/pub?" + (f"gid={tab}&single=true&output=csv" if tab else "output=xlsx")
    if "/gviz/" in url.path and "out:csv" in unquote(url.query) and not every_tab:
        return address  # The user's own query picks the rows.
    return f"{start}/export?" + (f"format=csv&gid={tab}" if tab else "format=xlsx")


def _google_sheet(address: str) -> re.Match[str] | None:
    url = urlsplit(address)
    return _GOOGLE_SHEET.match(url.path) if url.hostname == urlsplit(_GOOGLE).hostname else None


def download(address: str) -> Download:
    """httpx times each read and not their sum, so the whole download is timed from outside."""
    outcome: Future[Download] = Future()

    def work() -> None:
        try:
            outcome.set_result(_follow(address, time.monotonic() + DOWNLOAD_SECONDS))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return outcome.result(DOWNLOAD_SECONDS)
    except TimeoutError:
        why = f"it took over the limit of {DOWNLOAD_SECONDS:g} seconds"
        raise _unreachable(address, why) from None


def _follow(address: str, deadline: float) -> Download:
    import httpx

    with client_for(address, DOWNLOAD_SECONDS) as client:
        request = client.build_request("GET", address)
        for _ in range(_MOST_REDIRECTS + 1):
            try:
                with closing(client.send(request, stream=True)) as reply:
                    if not reply.next_request:
                        return _received(reply, address, deadline)
            except httpx.TimeoutException:
                raise _unreachable(address, "the site did not answer in time") from None
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                raise _unreachable(address, quote(error, 120)[1:-1].rstrip(".")) from None
            is_local, request = request.url.scheme == "http", reply.next_request
            try:
                check_address(following := str(request.url), allow_local=is_local)
            except PrintkitError:
                message = f"this leads on to {place_of(following)}, which is not an https address."
                raise refusal(place_of(address), message, _BY_HAND) from None
    message = f"this was sent on over {_MOST_REDIRECTS} times, and never reached a table."
    raise refusal(place_of(address), message, _BY_HAND)


def _received(reply: "httpx.Response", address: str, deadline: float) -> Download:
    from email.message import Message

    if reply.is_server_error or reply.status_code in (408, 429):
        raise _unreachable(address, f"the site answered with error {reply.status_code}")
    if reply.status_code != 200:
        raise _not_given(address, reply.status_code)
    stated = reply.headers.get("Content-Length", "")
    size, content = int(stated) if stated.isdecimal() else 0, bytearray()
    for chunk in reply.iter_bytes():
        content += chunk
        if max(size, len(content)) > TABLE_BYTES:
            message = f"this is over the limit of {TABLE_BYTES // MEGABYTE:,} MB for a table."
            raise refusal(place_of(address), message, "split it, or take out what is not needed")
        if time.monotonic() > deadline:
            raise TimeoutError
    headers = Message()
    for header in ("Content-Type", "Content-Disposition"):
        headers[header] = reply.headers.get(header, "")
    kind = headers.get_content_type()
    # Some servers call everything HTML, so a page must also start like one.
    if _WEB_PAGE.match(content) or (kind == "text/html" and content.lstrip().startswith(b"<")):
        raise _not_given(address, 200)
    # `email` takes the first name, and Google sends one without its spaces before the true one.
    true = re.search(r"(?i)filename\*=utf-8'[^']*'([^;]+)", headers["Content-Disposition"])
    name = unquote(true[1]) if true else headers.get_filename()
    sheet = _google_sheet(address)
    last = unquote(urlsplit(address).path.rstrip("/").rpartition("/")[2])
    return Download(name or (f"sheet-{sheet[2][-8:]}" if sheet else last), kind, bytes(content))


def _unreachable(address: str, why: str) -> Unreachable:
    message = f"this could not be fetched: {why or 'the connection broke'}."
    hint = "check the address and your connection, and try again"
    return Unreachable(refusal(place_of(address), message, hint).problems)


def _not_given(address: str, status: int) -> PrintkitError:
    place, is_google = place_of(address), bool(_google_sheet(address))
    if status not in (200, 401, 403):
        hint = "open it in a browser, and copy the address again"
        hint += "; the sheet or its tab may have been deleted" if is_google else ""
        return refusal(place, f"the site has no table here: it answered with error {status}.", hint)
    if is_google:
        return refusal(place, "this Google Sheet is private, so Google asks to sign in.", _SHARE)
    message = "this is a web page, such as a sign-in page, and not a table."
    message = message if status == 200 else f"this is private: the site answered {status}."
    hint = "give the file's own public address, such as its Raw or Download link. For a sheet: "
    return refusal(place, message, hint + _SHARE)
