// Users' words reach the page only as text nodes and attribute values.

// el("p.hint", { title: "…" }, "Words", child). Children that are false or null are left out.
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const name of classes.filter(Boolean)) element.classList.add(name);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

// As `fill`, but only if `key` has changed, and the focus stays on the control of the same name.
export function refill(element, key, children) {
  const text = JSON.stringify(key);
  if (element.key === text) return;
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.key = text;
  fill(element, children());
  const isSame = (each) => each.name === focused.name && (each.type !== "radio" || each.checked);
  const same = focused?.name && [...element.querySelectorAll("[name]")].find(isSame);
  if (!same) return;
  same.focus({ preventScroll: true });
  if (typeof same.selectionStart === "number") same.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

let ids = 0;
export const newId = () => `id-${++ids}`;
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const inWords = (name) => sentence(name.replaceAll(/[-_]/g, " ")).replace(/^Gm\b/, "GM");
export const link = (screen, query = {}) => `#/${screen}?${new URLSearchParams(query)}`;
export const names = (text) => text.split(/[,\n]/).map((name) => name.trim()).filter(Boolean);

export function icon(name) {
  const element = el("i.icon", { ariaHidden: "true" });
  element.style.setProperty("--icon", `url(/art/icons/${name}.svg)`);
  return element;
}

export function button(label, onclick, classes = "", properties = {}) {
  return el(`button.${classes}`, { type: "button", onclick, ...properties }, label);
}

// A button that shows only a sign, and has its words for a screen reader and as a tip.
export function signButton(sign, label, onclick, name = label) {
  return button(sign, onclick, "sign", { ariaLabel: label, title: label, name });
}

export function describe(control, ...notes) {
  control.setAttribute("aria-describedby", notes.filter(Boolean).map((note) => (note.id ||= newId())).join(" "));
}

export function field(label, control, hint) {
  const note = hint && el("p.hint", hint);
  describe(control, note);
  return el("div.field", el("label", { htmlFor: (control.id ||= newId()) }, label), control, note);
}

// `choices` are pairs of a value and its words.
export function select(choices, value, onchange, properties = {}) {
  const options = choices.map(([own, words]) => el("option", { value: own }, words));
  const element = el("select", properties, options);
  return Object.assign(element, { value, onchange: () => onchange?.(element.value) });
}

export function tick(label, properties = {}, hint = "") {
  const input = el("input", { type: "checkbox", ...properties });
  return Object.assign(el("label.tick", input, el("span", label, hint && el("small", ` ${hint}`))), { input });
}

export function heading(title, lede, back) {
  return el(
    "header.heading",
    back && el("a.back", { href: back[1] }, back[0]),
    title instanceof Node ? title : el("h1", title),
    lede && el("p.lede", lede),
  );
}

// A numbered part of a job, as on the character sheets.
export function step(title, ...children) {
  return el("section.step", el("h2", title), children);
}

export function problemItem({ severity, place, message, hint }) {
  const words = place ? `${place}: ${message}` : sentence(message);
  return el(`li.${severity}`, el("b", `${sentence(severity)} `), words, hint && el("small", ` ${sentence(hint)}`));
}

export const problemList = (problems) => el("ul.problems", problems.map(problemItem));

export function commandBox(label = "Show the command") {
  const code = el("code");
  const copy = button("Copy", () => navigator.clipboard.writeText(code.textContent).then(() => toast("Copied.")), "small");
  const box = el("details.command", { hidden: true }, el("summary", label), el("div", code, copy));
  box.show = (command) => {
    Object.assign(box, { hidden: !command });
    code.textContent = command;
    return box;
  };
  return box;
}

export function toast(text) {
  const element = document.querySelector("#toast");
  element.textContent = text;
  clearTimeout(element.timer);
  element.timer = setTimeout(() => (element.textContent = ""), 7000);
}

export function openDialog(title, ...children) {
  const head = el("h2", { id: newId() }, title);
  const dialog = el("dialog.notice", head, children);
  dialog.setAttribute("aria-labelledby", head.id);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

// Resolves to the words of the answer. The first is the safe one; Escape gives "".
export function ask(title, body, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map((words, n) => button(words, () => dialog.close(words), n ? "" : "primary"));
    const dialog = openDialog(title, body, el("div.buttons", buttons));
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

// Runs `work`. If printkit refuses, its reasons are shown under `title`.
export async function attempt(title, work) {
  try {
    return await work();
  } catch (error) {
    if (!error.problems) throw error;
    await ask(title, problemList(error.problems), ["Close"]);
  }
}
