"""A spreadsheet's day numbers as the dates and times that it shows, with English names."""

from collections.abc import Sequence
from datetime import datetime, timedelta

_EPOCH = datetime(1899, 12, 30)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def display_date(serial: float, tokens: Sequence[tuple[str, str]], from_1904: bool) -> str:
    """`tokens` are the kinds and texts of one section of a format code."""
    places = sum(kind == "digit" for kind, _ in tokens)
    seconds = round(serial * 86_400, places)
    # Excel counts a 29 February 1900 that never was.
    days = 1462 if from_1904 else 1 if 1 <= serial < 60 else 0
    moment = _EPOCH + timedelta(days=days, seconds=seconds)
    codes = [text.lower() for kind, text in tokens if kind == "date"]
    parts = (_part(moment, seconds, codes, n) for n in range(len(codes)))
    fraction = iter(f"{moment.microsecond:06}".ljust(places, "0"))
    return "".join(
        next(parts) if kind == "date" else next(fraction) if kind == "digit" else text
        for kind, text in tokens
    )


def _part(moment: datetime, seconds: float, codes: list[str], index: int) -> str:
    code = codes[index]
    if "/" in code:
        return code.upper().split("/")[moment.hour >= 12]
    if code[0] == "[":
        return f"{int(seconds // _SECONDS_IN[code[1]]):0{len(code) - 2}}"
    if code[0] == "y":
        return f"{moment.year % 100:02}" if len(code) <= 2 else str(moment.year)
    if code[0] in "md" and len(code) > 2:
        month = code[0] == "m"
        name = _MONTHS.split()[moment.month - 1] if month else _DAYS.split()[moment.weekday()]
        return name[: {3: 3, 5: 1}.get(len(code))]
    # An m is minutes beside hours or seconds, and otherwise the month.
    timed = "h" in "".join(codes[index - 1 : index]) or "s" in "".join(codes[index + 1 : index + 2])
    hour = (moment.hour % 12 or 12) if any("/" in other for other in codes) else moment.hour
    minute_or_month = moment.minute if timed else moment.month
    value = {"d": moment.day, "m": minute_or_month, "h": hour, "s": moment.second}[code[0]]
    return f"{value:0{min(len(code), 2)}}"
