// The live gallery: every piece with its problems, a search, and an index of parts.
import { attempt, button, count, el, fill, inWords, problemItem, refill, tick } from "./parts/dom.js";
import { drawSoon, side } from "./parts/sides.js";
import { viewer } from "./parts/viewer.js";

const TOGGLES = { trim: "Trim and bleed", safe: "Safe zone", backs: "Backs", faulty: "Only problems" };

// In points, with its bleed.
const POKER_WIDTH = 198;
// In pixels: the least room for two pages side by side.
const SPREAD_WIDTH = 560;

const isFault = ({ severity }) => severity !== "note";
const isAboutColumns = ({ severity, hint }) => severity === "note" && hint.startsWith("--column ROLE");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function verdict(state, pieces) {
  const problems = [...state.problems, ...pieces.flatMap((piece) => piece.problems)];
  const found = ["error", "warning"]
    .map((severity) => [problems.filter((problem) => problem.severity === severity).length, severity])
    .filter(([n]) => n);
  const tally = found.map(([n, severity]) => count(n, severity)).join(", ");
  const kept = state.stale && pieces.length ? "; showing the last good cards" : "";
  return { textContent: (tally || "Ready to print") + kept, className: found[0]?.[1] ?? "" };
}

// Children that are unchanged stay in place, so the focus and the scroll position do too.
function setChildren(parent, children) {
  children.forEach((child, n) => {
    if (!parent.children[n]) parent.append(child);
    else if (parent.children[n] !== child) parent.children[n].replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastChild.remove();
}

// `refresh` fetches a table from the web again. Gives an element whose `show` takes each state.
// The app shows how columns were read in a table, so only `preview` `explainsColumns` in a note.
export function gallery({ signal, refresh, explainsColumns } = {}) {
  const [status, summary] = [el("p", { id: "status", role: "status" }, "Laying out"), el("p.summary")];
  const search = el("input", { type: "search", placeholder: "Find by name or row", ariaLabel: "Find by name or row" });
  const [index, fetched] = [el("nav.index", { ariaLabel: "Parts" }), el("p.summary")];
  const [banner, notes] = [el("ul.problems", { id: "banner", ariaLive: "assertive" }), el("ul.problems.notes")];
  const [parts, nothing] = [el("div.parts"), el("p.nothing", { role: "status" })];
  const toggles = Object.entries(TOGGLES).map(([id, label]) => tick(label, { id, checked: sessionStorage[id] === "true" }));
  const again = button("Refresh", () => attempt("The sheet could not be fetched", refresh), "small", { hidden: true });
  const bar = el(
    "div.bar",
    el("div.verdict", status, summary, fetched, again),
    el("div.toggles", { role: "group", ariaLabel: "What to show" }, search, toggles),
    index,
  );
  const figures = () => [...parts.querySelectorAll("figure")];
  const enlarged = viewer(shownSides, signal);
  const root = el("div.gallery", bar, banner, notes, parts, nothing, enlarged.dialog);
  const isOn = (id) => root.classList.contains(id);

  function shownSides() {
    return figures()
      .filter((figure) => !figure.hidden)
      .flatMap(({ holds }) => holds.piece.sides.map((_, n) => ({ ...holds, n })))
      .filter(({ piece, n }) => !n || piece.kind === "page" || isOn("backs"));
  }

  // The figure that was in this place lends its images until the new ones are drawn.
  function figureFor(piece, part, at, old) {
    const key = JSON.stringify([part, piece]);
    if (old?.key === key) return old;
    const lent = [...(old?.querySelectorAll("img") ?? [])].map((image) => image.getAttribute("src"));
    const size = piece.size.w > 400 ? "medium" : "small";
    const sides = piece.sides.map((_, n) => side(piece, n, { size, standIn: lent[n], tag: "button" }));
    sides.forEach((each, n) => {
      each.onclick = () => enlarged.open({ piece, n, part, at }, each.querySelector("img").getAttribute("src"));
    });
    const facts = [piece.copies > 1 && `× ${piece.copies}`, piece.row && `row ${piece.row}`].filter(Boolean);
    const figure = el(
      `figure.${piece.kind}.${piece.problems[0]?.severity ?? ""}`,
      el("div.sides", sides),
      el("figcaption", el("p", el("b", piece.name), el("span", facts.join(" · "))), el("ul.problems", piece.problems.map(problemItem))),
    );
    figure.classList.toggle("small", Math.max(piece.size.w, piece.size.h) < 110);
    figure.classList.toggle("broad", piece.kind !== "page" && piece.size.w > Math.max(500, piece.size.h));
    figure.style.setProperty("--wide", piece.size.w + 2 * piece.size.bleed);
    return Object.assign(figure, { key, holds: { piece, part, at } });
  }

  function sectionFor({ name, pieces }, n, summaries) {
    const section = parts.children[n] ?? el("section", el("h2", { tabIndex: -1 }), el("p.hint"), el("div.pieces"));
    const [title, about, list] = section.children;
    title.textContent = inWords(name);
    about.textContent = summaries?.[name] ?? "";
    setChildren(list, pieces.map((piece, at) => figureFor(piece, name, at, list.children[at])));
    return section;
  }

  function filter() {
    const words = folded(search.value).split(/\s+/).filter(Boolean);
    for (const figure of figures()) {
      const { piece, part } = figure.holds;
      const text = folded(`${piece.name} ${inWords(part)} ${piece.row ? `row ${piece.row}` : ""}`);
      figure.hidden = !words.every((word) => text.includes(word)) || (isOn("faulty") && !piece.problems.some(isFault));
    }
    [...parts.children].forEach((section, n) => {
      section.hidden = !section.querySelector("figure:not([hidden])");
      if (index.children[n]) index.children[n].hidden = section.hidden;
    });
    const isEmpty = parts.children.length && !parts.querySelector("section:not([hidden])");
    nothing.textContent = isEmpty ? (words.length ? "Nothing has that name." : "Nothing here has a problem.") : "";
    drawSoon();
  }

  // The piece at the top of the screen stays there. If a filter hides it, it is returned to when
  // the filter is lifted, unless the user has scrolled meanwhile.
  let kept = null;
  function keepingPlace(change) {
    const top = (figure) => figure.getBoundingClientRect().top;
    if (kept?.scroll !== scrollY || !kept.figure?.isConnected) {
      const edge = Math.max(0, bar.getBoundingClientRect().bottom);
      const figure = scrollY ? figures().find((each) => !each.hidden && each.getBoundingClientRect().bottom > edge) : null;
      kept = { figure, top: figure && top(figure) };
    }
    change();
    const all = figures();
    const anchor = kept.figure && all.slice(all.indexOf(kept.figure)).find((figure) => !figure.hidden);
    if (anchor) scrollBy(0, top(anchor) - kept.top);
    kept.scroll = scrollY;
  }

  for (const { input } of toggles) {
    root.classList.toggle(input.id, input.checked);
    input.onchange = () => {
      sessionStorage[input.id] = input.checked;
      keepingPlace(() => (root.classList.toggle(input.id, input.checked), filter()));
    };
  }
  search.oninput = () => keepingPlace(filter);

  // Whatever gets the focus is scrolled clear of the bar, and a whole number of cards or pages fills a row.
  function measure() {
    const width = bar.offsetWidth - 5;
    root.style.setProperty("--bar", `${bar.offsetHeight}px`);
    root.style.setProperty("--point", `${width / Math.max(2, Math.round(width / POKER_WIDTH)) / POKER_WIDTH}px`);
    root.style.setProperty("--page", `${width / (2 * Math.max(1, Math.floor(width / SPREAD_WIDTH)))}px`);
  }
  new ResizeObserver(measure).observe(bar);
  parts.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && target.scrollIntoView({ block: "nearest" }));

  function goTo(n) {
    parts.children[n].scrollIntoView();
    parts.children[n].firstChild.focus({ preventScroll: true });
  }

  root.show = (state) => {
    const pieces = state.parts.flatMap((part) => part.pieces);
    const copies = pieces.reduce((sum, piece) => sum + piece.copies, 0);
    const noun = pieces.every((piece) => piece.kind === "card" && piece.shape === "rect") ? "card" : "piece";
    root.classList.toggle("stale", state.stale);
    summary.textContent = `${count(pieces.length, "design")}, ${count(copies, noun)}`;
    Object.assign(status, verdict(state, pieces));
    again.hidden = !state.fetched;
    fetched.textContent = state.fetched ? `Fetched at ${new Date(state.fetched * 1000).toLocaleTimeString([], { timeStyle: "short" })}` : "";
    const general = state.problems.filter((problem) => explainsColumns || !isAboutColumns(problem));
    const errors = general.filter(({ severity }) => severity === "error");
    refill(banner, errors, () => errors.map(problemItem));
    fill(notes, general.filter((problem) => !errors.includes(problem)).map(problemItem));
    const partNames = state.parts.length > 1 ? state.parts.map((part) => part.name) : [];
    refill(index, partNames, () => partNames.map((name, n) => button(inWords(name), () => goTo(n), "chip")));
    setChildren(parts, state.parts.map((part, n) => sectionFor(part, n, state.summaries)));
    filter();
    enlarged.follow();
  };
  return root;
}
