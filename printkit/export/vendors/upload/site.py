"""The Game Crafter's API: signing in, its pace, paging, errors and warnings."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from typing import Any

import httpx

from printkit.inputs.web import client_for, place_of
from printkit.problems import Place, PrintkitError, Problem, Report, quote

Item = dict[str, Any]
Fields = Mapping[str, str]

NO_PATH, NO_OBJECT = 404, 440
GO_ON = "run this again to carry on; what was sent is kept"
KEY_STEPS = (
    "a key is free: in your account at thegamecrafter.com, say in the preferences that you are a "
    "developer, then request one on the API Keys tab and copy its public id"
)

# The limit is 240 requests a minute. This is 180.
_GAP_SECONDS, _REPLY_SECONDS = 1 / 3, 120
# In seconds, before each new try. The site may report its limit as a plain failure, so the last
# wait outlasts the minute by which the limit is counted.
RETRY_WAITS = (1, 4, 15, 60)
_SIGNED_OUT, _TOO_MANY, _IN_BACKGROUND = (401, 451), (429, 452), 499
_MOST_PAGES = 1000
_BAD_IMAGE = "check its size against the product on the site, then build and upload again"
_HINTS = {
    428: "printkit cannot give a second factor; follow README.txt in the folder instead",
    443: "rename the one on the site, or give the game another --name",
    444: _BAD_IMAGE,
    445: _BAD_IMAGE,
    454: "check TGC_USERNAME and TGC_PASSWORD by signing in on the site",
}


class Refused(PrintkitError):
    """The site said no, and did nothing."""

    code = 0


class Unanswered(PrintkitError):
    """The site may or may not have done what was asked, and may answer a later try."""


class Site:
    def __init__(self, address: str, report: Report) -> None:
        self.address, self.report, self.user_id = address.rstrip("/"), report, ""
        self._client, self._place = client_for(address, _REPLY_SECONDS), place_of(address)
        self._credentials: Fields = {}
        self._session, self._next_turn = "", 0.0

    @contextmanager
    def signed_in(self, api_key_id: str, username: str, password: str) -> Iterator[None]:
        self._credentials = {"api_key_id": api_key_id, "username": username, "password": password}
        with self._client:
            self._sign_in()
            try:
                yield
            except BaseException:
                # One quick try, so that the first fault is the one that is told, and told soon.
                self._client.timeout = httpx.Timeout(5)
                with suppress(PrintkitError):
                    self._once("DELETE", f"session/{self._session}", {}, self._place)
                raise
            try:
                self.delete("session", self._session, self._place)
            except PrintkitError:
                self.report.warn(self._place, "could not sign out.", "the upload is not affected")

    @property
    def account(self) -> str:
        return f"{self.user_id} at {self._place}".rstrip("/")

    @property
    def username(self) -> str:
        return self._credentials["username"]

    def _sign_in(self) -> None:
        self._session = ""
        session = self._safely("POST", "session", self._credentials, self._place)
        self._session, self.user_id = self.id_in(session), self.id_in(session, "user_id")

    def id_in(self, item: Item, key: str = "id") -> str:
        """An id goes into later addresses, so it must be no more than an id."""
        if not (isinstance(item.get(key), str) and re.fullmatch(r"[\w-]+", item[key])):
            raise PrintkitError(self._fault(f"the site's reply has no {key} in it."))
        return str(item[key])

    def get(self, kind: str, id: str) -> Item | None:
        """None if it was deleted."""
        try:
            item = self._safely("GET", f"{kind}/{id}", {}, self._place)
        except Refused as error:
            if error.code in (NO_PATH, NO_OBJECT):
                return None
            raise
        return None if is_set(item.get("trashed")) else item

    def items(self, path: str) -> list[Item]:
        found: dict[str, Item] = {}
        for page in range(1, _MOST_PAGES):
            asked = {"_page_number": str(page), "_items_per_page": "100"}
            result = self._safely("GET", path, asked, self._place)
            try:
                found |= {self.id_in(item): item for item in result["items"]}
                if page >= int(result["paging"]["total_pages"]):
                    return [item for item in found.values() if not is_set(item.get("trashed"))]
            except (KeyError, TypeError, ValueError, AttributeError):
                break
        raise PrintkitError(self._fault("the site's reply is not the list that was asked for."))

    def create(self, kind: str, fields: Fields, place: Place, png: bytes | None = None) -> Item:
        """It is not tried again if it goes `Unanswered`, since that could make two."""
        return self._patiently("POST", kind, fields, place, png)

    def update(self, kind: str, id: str, fields: Fields, place: Place) -> None:
        self._safely("PUT", f"{kind}/{id}", fields, place)

    def delete(self, kind: str, id: str, place: Place) -> None:
        try:
            self._safely("DELETE", f"{kind}/{id}", {}, place)
        except Refused as error:
            if error.code != NO_OBJECT:
                raise

    def wait(self, seconds: float) -> None:
        """Holds back the next request."""
        self._next_turn = monotonic() + seconds

    def _safely(self, verb: str, path: str, fields: Fields, place: Place) -> Item:
        """For a request that does no harm if it arrives twice."""
        for seconds in RETRY_WAITS:
            with suppress(Unanswered):
                return self._patiently(verb, path, fields, place)
            self.wait(seconds)
        return self._patiently(verb, path, fields, place)

    def _patiently(
        self, verb: str, path: str, fields: Fields, place: Place, png: bytes | None = None
    ) -> Item:
        """Waits out the rate limit, and signs in again if the session has run out."""
        waits, may_sign_in = list(RETRY_WAITS), not path.startswith("session")
        while True:
            try:
                return self._once(verb, path, fields, place, png)
            except Refused as error:
                if error.code in _TOO_MANY and waits:
                    self.wait(waits.pop(0))
                elif error.code in _SIGNED_OUT and may_sign_in:
                    may_sign_in = False
                    self._sign_in()
                else:
                    raise

    def _once(
        self, verb: str, path: str, fields: Fields, place: Place, png: bytes | None = None
    ) -> Item:
        sleep(max(0, self._next_turn - monotonic()))
        self.wait(_GAP_SECONDS)
        fields = {**fields, "session_id": self._session} if self._session else fields
        sent: Item = {"data" if verb in ("POST", "PUT") else "params": fields}
        sent["files"] = png and {"file": (fields["name"], png, "image/png")}
        try:
            reply = self._client.request(verb, f"{self.address}/{path}", **sent)
        except httpx.HTTPError as error:
            why = self._plain(error) or "it did not answer in time"
            hint = f"check your connection, then {GO_ON}"
            # With no network from the start, there is nothing to wait for.
            at_once = not self.user_id and isinstance(error, httpx.ConnectError)
            problems = self._fault(f"the site could not be reached: {why}.", hint)
            raise (PrintkitError if at_once else Unanswered)(problems) from None
        return self._result(reply, place)

    def _result(self, reply: httpx.Response, place: Place) -> Item:
        try:
            body = reply.json()
        except (ValueError, RecursionError):
            body = None
        match body:
            case {"result": dict(result)} if reply.is_success:
                warnings = result.get("_warnings")
                for warning in warnings if isinstance(warnings, list) else ():
                    said = warning.get("message") if isinstance(warning, dict) else warning
                    self.report.warn(place, f"the site says: {self._plain(said)}.")
                return result
            case {"error": dict(error)}:
                code = int(error["code"]) if str(error.get("code")).isdecimal() else 0
                raise self._failure(code or reply.status_code, error.get("message"), place)
            case _ if reply.status_code in (*_TOO_MANY, 413):
                raise self._failure(reply.status_code, reply.reason_phrase, place)
        message = f"the site's reply is not the API's JSON (HTTP {reply.status_code})."
        problems = self._fault(message, f"check the address, or wait a little, then {GO_ON}")
        raise (Unanswered if reply.is_server_error else PrintkitError)(problems)

    def _failure(self, code: int, said: object, place: Place) -> PrintkitError:
        why = f"{self._plain(said)} (error {code})."
        if code == _IN_BACKGROUND:
            # It may yet be made, so asking again now could make two.
            message, hint = (
                f"the site is still working on this: {why}",
                f"wait a little, then {GO_ON}",
            )
            return PrintkitError([Problem("error", place, message, hint)])
        if code >= 500:
            return Unanswered([Problem("error", place, f"the site failed: {why}", GO_ON)])
        message, hint = f"the site refused this: {why}", _HINTS.get(code, GO_ON)
        if not self._session and code not in _TOO_MANY:
            message = f"could not sign in: {why}"
            hint = _HINTS.get(code, f"check TGC_USERNAME and TGC_API_KEY_ID; {KEY_STEPS}")
        error = Refused([Problem("error", place, message, hint)])
        error.code = code
        return error

    def _fault(self, message: str, hint: str = GO_ON) -> list[Problem]:
        return [Problem("error", self._place, message, hint)]

    def _plain(self, said: object) -> str:
        """The site's words, without any secret that it repeats."""
        text = str(said or "")
        for secret in filter(None, (self._credentials.get("password"), self._session)):
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", text)
        return quote(text, 300)[1:-1].rstrip(".")


def is_set(flag: object) -> bool:
    """The site gives numbers as numbers or as text."""
    return bool(flag) and flag != "0"
