"""A derived value as a form script. Only field names and numbers go into one."""

import json
from collections.abc import Mapping

from printkit.page.frames.frame import Field
from printkit.rules.formulas import Sum

# Old JavaScript, which every viewer that runs scripts has. It reads numbers as `whole_number`
# does, and goes blank on anything else rather than show a wrong total.
_SCRIPT = r"""var terms = %s, total = %d, given = %d, wrong = false;
for (var i = 0; i < terms.length; i++) {
  var field = this.getField(terms[i][0]);
  var text = field ? String(field.value) : "";
  if (terms[i][2]) text = text == "Off" || text == "" ? "" : "1";
  text = text.replace(/[\uff0b-\uff19]/g, function (c) {
    return String.fromCharCode(c.charCodeAt(0) - 0xfee0);
  }).replace(/\u2212/, "-").replace(/^[\s\u3000]+|[\s\u3000]+$/g, "");
  if (text == "") continue;
  given++;
  if (!terms[i][1]) continue;
  if (!/^[+-]?\d{1,9}([.,]00?)?$/.test(text)) wrong = true;
  total += parseInt(text, 10) * terms[i][1];
}
event.value = wrong || given < %d ? "" : total;"""


def calculation(
    formula: Sum, parent: str, fields: Mapping[str, Field], values: Mapping[str, object]
) -> str:
    """`fields` are one character's, by name. A value with no field counts as a constant."""
    weights = formula.terms(field.key for field in fields.values())
    terms = [
        (f"{parent}.{name}", weights[field.key], int(field.kind == "tick"))
        for name, field in fields.items()
        if field.key in weights
    ]
    constants = formula.amounts({k: v for k, v in values.items() if k not in weights})
    needed = len(formula.weights) if formula.needs == "all" else 1
    return _SCRIPT % (json.dumps(terms), formula.start + sum(constants), len(constants), needed)
