"""A derived value as a form script. Only field names and numbers go into one."""

import json
from collections.abc import Mapping

from printkit.page.frames.frame import Field
from printkit.rules.expressions import Expression
from printkit.rules.formulas import Formula, Sum

# Old JavaScript, which every viewer that runs scripts has. It reads numbers as `whole_number`
# does, and goes blank on anything else rather than show a wrong total.
_READING = r"""var doc = this, wrong = false;
function text(name, tick) {
  var field = doc.getField(name), typed = field ? String(field.value) : "";
  if (tick) return typed == "Off" || typed == "" ? "" : "1";
  return typed.replace(/[\uff0b-\uff19]/g, function (c) {
    return String.fromCharCode(c.charCodeAt(0) - 0xfee0);
  }).replace(/\u2212/, "-").replace(/^[\s\u3000]+|[\s\u3000]+$/g, "");
}
function whole(typed) {
  if (!/^[+-]?\d{1,9}([.,]00?)?$/.test(typed)) wrong = true;
  return parseInt(typed, 10) || 0;
}
"""
_SUM = """var terms = %s, total = %d, given = %d;
for (var i = 0; i < terms.length; i++) {
  var typed = text(terms[i][0], terms[i][2]);
  if (typed == "") continue;
  given++;
  if (terms[i][1]) total += whole(typed) * terms[i][1];
}
event.value = wrong || given < %d ? "" : total;"""
# Each value is a fraction, since floating point makes floor(1 / 49 * 49) zero.
_FORMULA = """var steps = %s, signed = %d, stack = [];
function fraction(n, d) {
  if (!d || !(Math.abs(n) < 9e15 && Math.abs(d) < 9e15)) { wrong = true; return [0, 1]; }
  for (var a = Math.abs(n), b = Math.abs(d), r; b; a = b, b = r) r = a %% b;
  return d < 0 ? [-n / a, -d / a] : [n / a, d / a];
}
for (var i = 0; i < steps.length; i++) {
  var kind = steps[i][0], own = steps[i][1], j;
  if (kind == "number") { stack.push(own); continue; }
  if (kind == "field") { stack.push([whole(text(own, 0)), 1]); continue; }
  if (kind == "ticks") {
    var ticks = 0;
    for (j = 0; j < own.length; j++) if (text(own[j], 1)) ticks++;
    stack.push([ticks, 1]);
    continue;
  }
  var parts = stack.splice(stack.length - own, own), x = parts[0];
  if (kind == "negate") x = [-x[0], x[1]];
  if (kind == "floor") x = [Math.floor(x[0] / x[1]), 1];
  if (kind == "ceil") x = [Math.ceil(x[0] / x[1]), 1];
  for (j = 1; j < own; j++) {
    var y = parts[j], left = x[0] * y[1], right = y[0] * x[1];
    if (kind == "+") x = fraction(left + right, x[1] * y[1]);
    if (kind == "-") x = fraction(left - right, x[1] * y[1]);
    if (kind == "*") x = fraction(x[0] * y[0], x[1] * y[1]);
    if (kind == "/") x = fraction(left, right);
    if (kind == "min" ? right < left : kind == "max" && right > left) x = y;
  }
  stack.push(x);
}
var result = Math.floor((200 * stack[0][0] + stack[0][1]) / (2 * stack[0][1])) / 100;
event.value = wrong ? "" : (signed && result >= 0 ? "+" : "") + result;"""


def calculation(
    formula: Sum | Formula, parent: str, fields: Mapping[str, Field], values: Mapping[str, object]
) -> str:
    """`fields` are one character's, by name. A value with no field counts as a constant."""
    named = {f"{parent}.{name}": field for name, field in fields.items()}
    if isinstance(formula, Formula):
        steps = [_step(step, named) for step in formula.expression.steps()]
        return _READING + _FORMULA % (json.dumps(steps), formula.signed)
    weights = formula.terms(field.key for field in fields.values())
    terms = [
        (name, weights[field.key], int(field.kind == "tick"))
        for name, field in named.items()
        if field.key in weights
    ]
    constants = formula.amounts({k: v for k, v in values.items() if k not in weights})
    needed = len(formula.weights) if formula.needs == "all" else 1
    start = formula.start + sum(constants)
    return _READING + _SUM % (json.dumps(terms), start, len(constants), needed)


def _step(step: Expression, named: Mapping[str, Field]) -> tuple[str, object]:
    if step.kind == "number":
        return "number", step.number.as_integer_ratio()
    if step.kind != "name":
        return step.kind, len(step.parts)
    own = {name: field.kind for name, field in named.items() if field.key == step.name}
    if own and set(own.values()) == {"tick"}:
        return "ticks", list(own)
    return "field", next((name for name, kind in own.items() if kind != "tick"), "")
