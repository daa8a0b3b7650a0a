// A character's form, made from her game's questions. It edits `values` in place.
import { button, describe, el, fill, icon, inWords, newId, problemItem, select, signButton, tick } from "../../parts/dom.js";
import { PICTURES, chooser } from "../../parts/uploads.js";

const isBlank = (value) => (value && typeof value === "object" ? Object.values(value).every(isBlank) : !String(value ?? "").trim());
const blankFor = ({ kind }) => ({ list: [], group: {} })[kind] ?? "";

// The dotted key of a question. Blank rows are not saved, so they do not count.
function keyOf(node) {
  const parent = node.parentElement.closest(".question");
  const filled = () => [...node.parentElement.children].filter((row) => !isBlank(row.value()));
  const own = node.entry.name === "*" ? filled().indexOf(node) + 1 : node.entry.name;
  return parent ? `${keyOf(parent)}.${own}` : own;
}

// `on` has edited(key), finished(key), reroll(key) and picture(files), which gives a file's name.
export function characterForm({ form, never_rolled: neverRolled }, values, on) {
  // A list that opens a heading of its own name stands for that heading.
  const isHeading = (entry) => entry.kind === "list" && entry.label === entry.heading && form.find(({ heading }) => heading === entry.heading) === entry;

  function question(entry, holder, slot, path, label = entry.label, context = "") {
    holder[slot] ??= blankFor(entry);
    const [top, name, spoken] = [path[0], path.join("."), `${context}${label}`];
    const problems = el("ul.problems", { ariaLive: "polite" });
    const node = el(`div.question.${entry.kind}`, { entry, problems, value: () => holder[slot] });
    const set = (value) => ((holder[slot] = value), on.edited(top));
    // Numbers in a group share a budget, and are rolled together.
    const isDetail = path.length > 2 || (path.length > 1 && ["number", "list"].includes(entry.kind));
    const isTyped = neverRolled.includes(top) || form.find((each) => each.name === top).rare || entry.kind === "flag" || (entry.picture && !entry.choices.length);
    const reroll = !isTyped && !isDetail && signButton(icon("die"), `Reroll ${spoken}`, () => on.reroll(keyOf(node).replace(/\.0$/, "")), `reroll ${name}`);
    const hint = entry.hint && el("p.hint", entry.hint);

    if (entry.kind === "group" || entry.kind === "list") {
      const title = el(path.length > 1 || (entry.heading && !isHeading(entry)) ? "h4" : "h3", { id: newId() }, label);
      const isRow = entry.name === "*";
      const inner = (each) => question(each, holder[slot], each.name, [...path, each.name], each.label, isRow ? `${spoken}: ` : "");
      const [inside, add] = entry.kind === "list" ? rows(entry, holder[slot], path, spoken) : [el("div.questions", entry.entries.map(inner))];
      Object.assign(node, { role: "group" }).setAttribute("aria-labelledby", title.id);
      fill(node, el("div.title", title, add, reroll), hint, problems, inside);
      return node;
    }
    if (entry.kind === "flag") {
      const box = tick(label, { name, checked: holder[slot] === true, onchange: ({ target }) => set(target.checked) }, entry.hint);
      describe((node.control = box.input), problems);
      fill(node, box, problems);
      return node;
    }
    const [control, ...more] = controlFor(entry, holder[slot], set, name);
    Object.assign(control, { id: newId(), name, ariaLabel: context ? spoken : null });
    control.addEventListener("change", () => on.finished(top));
    describe((node.control = control), hint, problems);
    node.classList.toggle("short", !entry.picture && (entry.closed || (path.length === 1 && ["player", "name"].includes(top))));
    fill(node, el("label", { htmlFor: control.id }, label), el("div.answer", control, more, reroll), hint, problems);
    return node;
  }

  function controlFor({ kind, choices, closed, picture, lines }, value, set, name) {
    if (closed || picture) {
      const own = value && !choices.includes(value) ? [[value, value]] : [];
      const words = (choice) => (/^[a-z-]+$/.test(choice) ? inWords(choice) : choice);
      const menu = select([["", picture ? "No picture" : "—"], ...own, ...choices.map((choice) => [choice, words(choice)])], value, set);
      const take = (files) => on.picture(files, name);
      return [menu, picture && chooser("Use my own picture", PICTURES, take, { multiple: false, classes: "small" })];
    }
    const isLine = kind === "number" || choices.length || ["player", "name"].includes(name);
    const input = isLine ? el("input", { autocomplete: "off" }) : el("textarea", { rows: Math.min(lines, 3) });
    Object.assign(input, { value, dir: "auto", spellcheck: false, oninput: () => set(input.value) });
    if (kind === "number") input.inputMode = "numeric";
    if (!choices.length) return [input];
    const list = el("datalist", { id: newId() }, choices.map((choice) => el("option", { value: choice })));
    input.setAttribute("list", list.id);
    return [input, list];
  }

  function rows({ entries: [item] }, items, path, spoken) {
    const list = el("div.rows");
    const noun = item.label === spoken ? `${spoken},` : item.label;
    const add = button(`Add`, () => (items.push(blankFor(item)), render(), list.lastChild.querySelector("input, textarea, select").focus()), "small.add", { ariaLabel: `Add to ${spoken}`, name: `add ${path.join(".")}` });
    function render() {
      fill(list, items.map((_, n) => {
        const row = question(item, items, n, [...path, n + 1], `${noun} ${n + 1}`);
        const remove = () => (items.splice(n, 1), render(), add.focus(), on.edited(path[0]));
        row.querySelector(".title, .answer").append(signButton("×", `Remove ${noun} ${n + 1}`, remove));
        row.classList.add("row");
        return row;
      }));
    }
    render();
    return [list, add];
  }

  const top = (entry) => question(entry, values, entry.name, [entry.name]);
  const usual = form.filter((entry) => !entry.rare);
  const headed = usual.flatMap((entry, n) => [entry.heading && entry.heading !== usual[n - 1]?.heading && !isHeading(entry) && el("h3.heading-line", entry.heading), top(entry)]);
  const rare = form.filter((entry) => entry.rare).map(top);
  return [el("ul.problems.general"), el("div.questions", headed), rare.length && el("details.rare", el("summary", "More fields"), el("div.questions", rare))];
}

// Each problem goes to its field, or to the nearest group around it.
export function showProblems(form, problems) {
  const nodes = new Map([...form.querySelectorAll(".question")].map((node) => [keyOf(node), node]));
  const found = Map.groupBy(problems, ({ key }) => {
    while (key && !nodes.has(key)) key = key.replace(/\.?[^.]*$/, "");
    return nodes.get(key);
  });
  for (const node of [undefined, ...form.querySelectorAll(".question")]) {
    const [own, list] = [found.get(node) ?? [], node?.problems ?? form.querySelector(".general")];
    if (list.key === (list.key = JSON.stringify(own))) continue;
    fill(list, own.map((problem) => problemItem({ ...problem, place: node ? "" : problem.key })));
    if (node?.control) node.control.ariaInvalid = String(own.some(({ severity }) => severity === "error"));
    if (own.length) node?.closest("details")?.setAttribute("open", "");
  }
}
