"""Excel's number format codes: 0.25 as `25%`, 7 as `007`, 0.5 as `1/2`.

A workbook does not say what its author's decimal mark or short date looks like, so these are
a point and year-month-day.
"""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from printkit.inputs.tables.workbooks.date_formats import display_date

BUILT_IN_FORMATS = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    **{12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"},
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm"},
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    **{41: '#,##0;(#,##0);"-"', 42: '$#,##0;$(#,##0);$"-"'},
    **{43: '#,##0.00;(#,##0.00);"-"', 44: '$#,##0.00;$(#,##0.00);$"-"'},
    **{45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@"},
}

_TOKEN = re.compile(
    r"""(?P<general>general|@) | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | (?P<space>_.)
    | (?P<date>\[(?:h+|m+|s+)\]|am/pm|a/p|y+|m+|d+|h+|s+) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | \[(?P<condition>(?:[<>]=?|=|<>)-?\d+(?:\.\d+)?)\] | (?P<ignored>\[[^\]]*\]|\*.)
    | (?P<exponent>e[+-]) | (?P<digit>[0\#?]) | (?P<mark>[.,%/;]) | (?P<literal>[1-9]\d*|.)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_FOREIGN = re.compile(
    r"""\[\$-(?![0-9a-f]{1,2}09\]|en-|f[48]00|x-sys)[^\]]+\].*(?:mmm|ddd|am/pm)
    | \[\$-(?!0+[0-9a-f]{4}\]|10[0-9a-f]{3}\])[0-9a-f]{5,}\] | \[(?:dbnum|natnum|~)
    | (?:^|\])[^\[]*(?:(?<![a-z])g{1,3}e{1,2}(?![a-z])|aaa|bb|nnn|^e+(?![a-z+-]))""",
    re.IGNORECASE | re.VERBOSE,
)
# The year of a Japanese era, which is shown as the common year.
_ERA = re.compile(r"(?<![A-Za-z])g{1,3}e{1,2}(?![A-Za-z])")
_COMPARISONS = {"<": operator.lt, ">": operator.gt, "=": operator.eq}
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_POINT, _COMMA, _PERCENT, _SLASH = (("mark", mark) for mark in ".,%/")
_LONGEST_CODE = 255

_Tokens = list[tuple[str, str]]


class _Section(NamedTuple):
    tokens: _Tokens
    condition: str


def is_foreign(code: str) -> bool:
    """Whether a format asks for names, digits or a calendar that are not English ones."""
    return bool(_FOREIGN.search(re.sub(r'"[^"]*"|\\.', " ", code)))


def display_text(text: str, code: str) -> str:
    if "@" not in code:
        return text
    tokens = _sections(code)[-1].tokens
    return _joined(tokens, text) if ("general", "@") in tokens else text


def display_number(number: float, code: str, *, from_1904: bool = False) -> str:
    if code == "General":
        return _general(number)
    tokens, signed = _section_for(number, _sections(_ERA.sub("yyyy", code)))
    kinds = {kind for kind, _ in tokens}
    if "date" in kinds:
        in_calendar = 0 <= number < 2_950_000
        return display_date(number, tokens, from_1904) if in_calendar else _general(number)
    size = Decimal(f"{abs(number):.15g}")
    if "digit" not in kinds:
        shown = _joined(tokens, _general(abs(number)))
    elif "exponent" in kinds:
        shown = _scientific(size, tokens)
    elif _SLASH in tokens:
        shown = _fraction(size, tokens)
    else:
        shown = _decimal(size, tokens)
    negative = signed and number < 0 and re.search("[1-9]", shown)
    return ("-" if negative else "") + " ".join(shown.split())


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    sections = [_Section([], "")]
    for match in _TOKEN.finditer(code[:_LONGEST_CODE]):
        kind = match.lastgroup or ""
        if match[0] == ";":
            sections.append(_Section([], ""))
        elif kind == "condition":
            sections[-1] = sections[-1]._replace(condition=match[kind])
        elif kind != "ignored":
            sections[-1].tokens.append((kind, " " if kind == "space" else match[kind]))
    return sections


def _section_for(number: float, sections: list[_Section]) -> tuple[_Tokens, bool]:
    """The section that shows this number, and whether it needs a minus sign put before it."""
    if any(section.condition for section in sections):
        met = (section for section in sections if _meets(number, section.condition))
        tokens = next(met, _Section([("general", "")], "")).tokens
        return tokens, not any(text in ("-", "(") for _, text in tokens)
    if len(sections) > 1 and ("general", "@") in sections[-1].tokens:
        sections = sections[:-1]
    if number < 0 and len(sections) > 1:
        return sections[1].tokens, False
    return sections[2 if number == 0 and len(sections) > 2 else 0].tokens, True


def _meets(number: float, condition: str) -> bool:
    bound = condition.lstrip("<>=")
    signs = condition.removesuffix(bound)
    return not condition or any(_COMPARISONS[sign](number, float(bound)) for sign in signs)


def _general(number: float) -> str:
    if number == round(number) and abs(number) < 1e15:
        return str(round(number))
    shown = f"{number:.10g}"
    return format(Decimal(shown), "f") if 1e-9 <= abs(number) < 1e15 else shown.upper()


def _joined(tokens: _Tokens, value: str) -> str:
    return "".join(value if kind == "general" else text for kind, text in tokens)


def _slots(tokens: _Tokens) -> list[int]:
    return [n for n, (kind, _) in enumerate(tokens) if kind == "digit"]


def _decimal(size: Decimal, tokens: _Tokens) -> str:
    point = tokens.index(_POINT) if _POINT in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    # A comma among the digits groups thousands; one after them divides by a thousand.
    thousands = tokens[max(_slots(tokens), default=0) :].count(_COMMA)
    grouped = _COMMA in before[: max(_slots(before), default=0)]
    places = len(_slots(after))
    size = size.scaleb(2 * tokens.count(_PERCENT) - 3 * thousands)
    rounded = size.quantize(Decimal(1).scaleb(-places), context=_EXACT)
    whole, _, part = format(rounded, "f").partition(".")
    digits = iter(part.rstrip("0"))
    decimals = "".join(
        next(digits, text.strip("#?")) if kind == "digit" else text
        for kind, text in after
        if (kind, text) != _COMMA
    )
    return _whole(int(whole), before, grouped) + ("." if _POINT in tokens else "") + decimals


def _whole(number: int, tokens: _Tokens, grouped: bool = False) -> str:
    """Digits fill their slots from the right, and the first slot takes all that are left."""
    slots = _slots(tokens)
    digits = str(number or "").zfill(tokens.count(("digit", "0")))
    texts = ["" if token == _COMMA or token[0] == "digit" else token[1] for token in tokens]
    if grouped:
        digits, slots = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits), slots[:1]
    for slot in reversed(slots):
        texts[slot], digits = (digits, "") if slot == slots[0] else (digits[-1:], digits[:-1])
    return "".join(texts) + digits


def _scientific(size: Decimal, tokens: _Tokens) -> str:
    at = next(n for n, (kind, _) in enumerate(tokens) if kind == "exponent")
    mantissa = tokens[:at]
    step = len(_slots(mantissa[: mantissa.index(_POINT)] if _POINT in mantissa else mantissa)) or 1
    power = size.adjusted() // step * step if size else 0
    letter, plus = tokens[at][1][0], tokens[at][1][1]
    sign = "-" if power < 0 else plus.strip("-")
    return (
        _decimal(size.scaleb(-power), mantissa)
        + letter
        + sign
        + _whole(abs(power), tokens[at + 1 :])
    )


def _fraction(size: Decimal, tokens: _Tokens) -> str:
    slash = top = tokens.index(_SLASH)
    while top and tokens[top - 1][0] == "digit":
        top -= 1
    before, below = tokens[:top], tokens[slash + 1 :]
    if below and below[0][0] == "literal" and below[0][1].isdecimal():
        denominator, after = int(below[0][1]), below[1:]
        numerator = round(size * denominator)
    else:
        near = Fraction(size).limit_denominator(10 ** max(1, len(_slots(below))) - 1)
        numerator, denominator = near.as_integer_ratio()
        after = [token for token in below if token[0] != "digit"]
    whole, numerator = divmod(numerator, denominator) if _slots(before) else (0, numerator)
    part = f"{numerator}/{denominator}" if numerator else "" if whole else "0"
    return _whole(whole, before) + part + _joined(after, "")
