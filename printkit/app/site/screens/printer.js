// Your printer. Each change is saved at once, where `printkit config` saves it.
import { attempt, button, commandBox, el, field, fill, heading, problemItem, refill, select, step, tick, toast } from "../parts/dom.js";
import { follow, post } from "../parts/server.js";
import { runTask } from "../parts/tasks.js";
import { proofs } from "../parts/viewer.js";

const BACKS = [
  ["duplex", "Both sides", "The printer turns the sheet over."],
  ["manual", "By hand", "Print the fronts, turn the stack, print the backs."],
  ["fold", "Fold and glue", "Exact backs from any printer."],
  ["none", "No backs", "For cards in sleeves."],
];
const INKS = [[false, "Full colour", "As the games were drawn."], [true, "Low ink", "White grounds, and outlines for fills."]];
const FLIPS = [["long", "Long edge"], ["short", "Short edge"]];
const MARKS = [["corners", "Corner marks"], ["lines", "Whole lines"], ["none", "None"]];

export default function printer(root, _, signal) {
  const [form, problems, advice, saved] = [el("div.panel"), el("ul.problems", { ariaLive: "polite" }), el("p.advice"), el("p.hint")];
  const [sheet, command] = [proofs(signal), commandBox()];
  const send = (path, changes) =>
    attempt("That was not saved", () => changing(() => post(path, changes).finally(() => (form.key = ""))).then(() => toast("Saved.")));
  const save = (changes) => send("printer", changes);

  function radios(key, label, choices, value) {
    const option = ([own, words, hint]) => tick(words, { type: "radio", name: key, value: own, checked: own === value, onchange: () => save({ [key]: own }) }, hint);
    return el("div.options", { role: "radiogroup", ariaLabel: label }, choices.map(option));
  }

  function controls({ settings, papers }) {
    const menu = (key, choices) => select(choices, settings[key], (value) => save({ [key]: value }), { name: key });
    const number = (name, value, change, placeholder = "") =>
      el("input", { name, value: value ?? "", placeholder, autocomplete: "off", onchange: ({ target }) => save(change(target.value.trim().replace(",", ".") || null)) });
    const isNamed = settings.paper in papers;
    const measures = el("input", { name: "measures", value: isNamed ? "" : settings.paper, placeholder: "4x6in", onchange: () => save({ paper: measures.value || null }) });
    const measuresField = Object.assign(field("Measures", measures, "Such as 4x6in or 100x150mm."), { hidden: isNamed });
    const pick = (paper) => ((measuresField.hidden = paper !== "other") ? save({ paper }) : null);
    const paper = select([...Object.entries(papers), ["other", "Other"]], isNamed ? settings.paper : "other", pick, { name: "paper" });
    const offset = () => ({ back_offset: ["x", "y"].map((name) => form.querySelector(`[name=${name}]`).value.replace(",", ".") || 0) });
    return [
      step("Paper and ink", el("div.pair", field("Paper", paper), field("Margin (mm)", number("margin", settings.margin, (margin) => ({ margin }), "6.35"), "The edge that it cannot print.")), measuresField, radios("low_ink", "Ink", INKS, settings.low_ink)),
      step("Cutting", el("div.pair", field("Cut marks", menu("marks", MARKS)), field("Bleed (mm)", number("bleed", settings.bleed, (bleed) => ({ bleed })), "Art past each card’s edge."))),
      step("Backs", radios("backs", "Backs", BACKS, settings.backs)),
      step(
        "Line the backs up",
        el("p", "Print the test page on both sides, and hold it to the light with side 2 towards you. In each scale, a line shows through one bar. A dot shows which edge the sheet turned on."),
        button("Download the test page", () => runTask("Making the test page", "printer/calibrate"), "", { name: "test" }),
        el("div.pair", field("X (mm)", number("x", settings.back_offset[0], offset)), field("Y (mm)", number("y", settings.back_offset[1], offset)), field("Turns on the", menu("flip", FLIPS))),
      ),
    ];
  }

  const reset = button("Forget my settings", () => send("printer/reset"), "small");
  const lede = "Set these once. Every download here, and every command, uses them.";
  fill(root, heading("Your printer", lede), problems, el("div.split", el("div.stack", form, el("div.after", saved, reset, command)), el("section.beside", el("h2", "A sheet of cards, as it will print"), advice, sheet)));

  const changing = follow("printer", {}, (state) => {
    fill(problems, state.problems.map(problemItem));
    if (!state.settings) return;
    refill(form, state.settings, () => controls(state));
    fill(saved, "Saved in ", el("code", state.file));
    advice.textContent = state.advice ?? "";
    command.show(state.command);
    sheet.show(state.parts[0]?.pieces);
  }, signal);
}
