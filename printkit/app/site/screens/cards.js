// Your cards.
import { gallery } from "../gallery.js";
import { attempt, button, commandBox, count, el, field, fill, heading, icon, inWords, link, refill, select, step, tick, toast } from "../parts/dom.js";
import { follow, get, post, session } from "../parts/server.js";
import { side } from "../parts/sides.js";
import { TARGETS, progressDialog, runTask } from "../parts/tasks.js";
import { PICTURES, chooser, folderOf, onDrop, suffixOf, upload } from "../parts/uploads.js";
import { openSavedGame } from "./games.js";

const ROLE_WORDS = { art: "Picture", back_art: "Back picture", value: "Labelled value", skip: "Not printed", named: "As the template says" };
const SHAPE_WORDS = { rect: "Rectangle" };

const isLink = (table) => /^(\w{2,}:\/\/|docs\.google\.com\/)/i.test(table);
const open = (table) => (location.hash = link("cards", { table }));
const takenSuffixes = () => Object.keys(session.limits).filter((suffix) => suffix !== ".pdf");

export default async function cards(root, { table }, signal) {
  const [decks, looks] = await Promise.all([get("decks"), get("looks")]);
  if (table) oneDeck(root, table, decks, looks.parts, signal);
  else start(root, decks, looks.parts, signal);
}

// A link may take a while to answer. Cancelling stops the waiting.
async function fetchLink(table) {
  let dialog;
  const cancelled = new Promise((resolve) => (dialog = progressDialog("Fetching the sheet", resolve, "Waiting for the site")));
  return Promise.race([post("deck/fetch", { table }), cancelled]).finally(() => dialog.close());
}

async function openDropped(files) {
  // Loose pictures with no table are finished cards, and need a folder of their own.
  const areLoose = files.every(({ name }) => PICTURES.includes(suffixOf(name)) && !folderOf(name));
  const saved = await upload(files, areLoose ? "pictures/" : "");
  const first = (kind) => saved.find((each) => each.kind === kind)?.name;
  if (openSavedGame(saved)) return;
  const table = first("table") ?? folderOf(first("picture") ?? "").slice(0, -1);
  if (!table) return saved.length && toast(`Saved ${count(saved.length, "file")}, but no table of cards.`);
  if (first("template")) await post("deck/choose", { table, key: "template", value: first("template") });
  open(table);
}

function start(root, { tables }, looks, signal) {
  const address = el("input", { required: true, inputMode: "url", placeholder: "https://docs.google.com/spreadsheets/…" });
  async function addLink(event) {
    event.preventDefault();
    const added = await attempt("The sheet could not be fetched", () => fetchLink(address.value));
    if (added) open(added.table);
  }
  const sample = () => attempt("The sample could not be written", async () => open((await post("deck/sample")).table));
  const drop = el(
    "section.panel.drop",
    el("span.cover", looks.slice(0, 3).map(({ pieces }) => side(pieces[0], 0, { alt: "" }))),
    el("h2", "Drop a spreadsheet and its pictures here"),
    el("p.hint", "One row for each card, under headers such as Name, Text and Quantity. Excel, ODS and CSV all work, and so does a folder of finished card pictures."),
    el("div.buttons", chooser("Choose files", takenSuffixes(), openDropped, { classes: "primary" }), button("Try a sample deck", sample)),
  );
  const paste = el(
    "form.panel",
    { onsubmit: addLink },
    el("h2", "Or use a Google Sheet"),
    field("Its link", address, "Share it with “Anyone with the link”, then copy the address from your browser."),
    el("button", "Fetch it"),
  );
  const rows = tables.map((table) => el("li", el("a", { href: link("cards", { table }) }, icon(isLink(table) ? "globe" : "card"), el("b", table))));
  const known = el("section.panel", el("h2", "In this folder"), rows.length ? el("ul.recent", rows) : el("p.hint", "Your decks will be listed here."));
  fill(root, heading("Your cards", "From a spreadsheet to a deck that you can print tonight, or order."), el("div.split", drop, el("div.stack", paste, known)));
  onDrop(openDropped, signal);
}

function oneDeck(root, table, decks, looks, signal) {
  const choose = (key, value, column = "") =>
    attempt("That cannot be chosen", () => changing(() => post("deck/choose", { table, key, value, column })));
  // Finished pictures have no columns, and no template.
  const isPictures = !isLink(table) && !suffixOf(table);
  const [title, command] = [el("h1", table), commandBox()];
  const [reading, look, cut] = [el("div"), el("div"), el("div")];
  const pieces = gallery({
    signal,
    refresh: () => changing(() => fetchLink(table)),
  });

  function columnRow({ header, role, sample }) {
    const roles = [...decks.roles, "value", "skip", ...(role === "named" ? [role] : [])];
    const choices = roles.map((each) => [each, ROLE_WORDS[each] ?? inWords(each)]);
    const control = select(choices, role, (value) => choose("columns", value, header), { name: `column ${header}`, ariaLabel: `Read the column ${header} as` });
    return el("tr", el("th", { scope: "row" }, header, el("small", sample)), el("td", control));
  }

  function columns({ columns, choices, worksheets = [] }) {
    const sheets = [["", "The likeliest"], ...worksheets.map((name) => [name, name]), ["all", "Every sheet of cards"]];
    return [
      worksheets.length > 1 && field("Worksheet", select(sheets, choices.worksheet, (value) => choose("worksheet", value), { name: "worksheet" })),
      columns.length ? el("table.columns", { ariaLabel: "How each column was read" }, el("tbody", columns.map(columnRow))) : el("p.hint", "There are no columns to show."),
      Object.keys(choices.columns).length && button("Forget my corrections", () => choose("columns", ""), "small"),
    ];
  }

  function templates({ template }) {
    const choice = (name, words, picture) =>
      button([picture, el("span", words)], () => choose("template", name), "look", { name: `look ${name}`, ariaPressed: String(name === (template || "classic")) });
    const own = new Set([...decks.templates, template].filter((name) => name && !looks.some((each) => each.name === name)));
    return [
      el("div.looks", looks.map(({ name, pieces }) => choice(name, inWords(name), side(pieces[0], 0, { alt: "" })))),
      el("div.own-looks", [...own].map((name) => choice(name, name))),
    ];
  }

  function sizes({ size, shape, landscape }) {
    const isNamed = !size || decks.sizes.includes(size);
    const measures = el("input", { name: "measures", value: isNamed ? "" : size, placeholder: "63x88mm", onchange: () => choose("size", measures.value) });
    const measuresField = Object.assign(field("Measures", measures, "Such as 63x88mm, 2.5x3.5in or 25mm."), { hidden: isNamed });
    const named = [["", "The usual"], ...decks.sizes.map((name) => [name, inWords(name)]), ["other", "Other"]];
    const pick = (value) => ((measuresField.hidden = value !== "other") ? choose("size", value) : null);
    const shapes = decks.shapes.map((name) => [name, SHAPE_WORDS[name] ?? inWords(name)]);
    return [
      el("div.pair", field("Size", select(named, isNamed ? size : "other", pick, { name: "size" })), field("Shape", select(shapes, shape || "rect", (value) => choose("shape", value === "rect" ? "" : value), { name: "shape" }))),
      measuresField,
      tick("On their side", { name: "landscape", checked: landscape, onchange: ({ target }) => choose("landscape", target.checked) }),
    ];
  }

  async function addFiles(files) {
    const saved = await upload(files, isLink(table) ? "" : isPictures ? `${table}/` : folderOf(table));
    const [other, template] = ["table", "template"].map((kind) => saved.find((each) => each.kind === kind)?.name);
    if (template) await choose("template", template);
    if (other && other !== table) open(other);
    if (saved.length) toast(`Saved ${count(saved.length, "file")}.`);
  }

  const [box, draft] = [tick("With a tuck box"), tick("As a draft, with its errors marked")];
  draft.hidden = true;
  const target = select(TARGETS, "home");
  function print() {
    const order = { table, target: target.value, box: box.input.checked, draft: draft.input.checked && !draft.hidden };
    runTask("Making your cards", "deck/print", order);
  }

  const panel = el(
    "div.panel",
    step(isPictures ? "Size and shape" : "Look", !isPictures && look, cut),
    !isPictures && step("Columns", reading),
    chooser("Add pictures or files", takenSuffixes(), addFiles, { classes: "small" }),
    command,
  );
  const order = el("div.order", el("div", box, draft), field("Who prints it", target), button("Download", print, "primary"));
  const peek = button([icon("eye"), "See the cards"], () => pieces.scrollIntoView(), "primary.peek");
  new IntersectionObserver(([{ isIntersecting }]) => (peek.hidden = isIntersecting)).observe(pieces);
  const lede = isLink(table) ? "Edit the sheet, then press Refresh." : `Save ${isPictures ? "a picture" : "the file"} in any program, and the cards here follow.`;
  fill(root, el("div.top", heading(title, lede, ["All decks", link("cards")]), order), el("div.workbench", el("aside", panel), pieces), peek);
  onDrop(addFiles, signal);

  const changing = follow("deck", { table }, (state) => {
    pieces.show(state);
    const problems = state.parts.flatMap((part) => part.pieces).flatMap((piece) => piece.problems);
    draft.hidden = !problems.some(({ severity }) => severity === "error");
    if (!state.choices) return;
    const { template, size, shape, landscape } = state.choices;
    title.textContent = state.title;
    command.show(state.command);
    refill(reading, [state.columns, state.choices, state.worksheets], () => columns(state));
    refill(look, template, () => templates(state.choices));
    refill(cut, [size, shape, landscape], () => sizes(state.choices));
  }, signal);
}
