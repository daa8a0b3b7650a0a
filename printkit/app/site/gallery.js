// Users' words reach the page only as text nodes and attribute values.
const $ = (selector) => document.querySelector(selector);
const DRAWN_AT_ONCE = 4;
const SCREENS_AHEAD = 2;

// Fingerprints of sides.
const drawn = new Set();
const asked = new Set();
let drawing = 0;

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

function problemItem({ severity, place, message, hint }) {
  const words = place ? `${place}: ${message}` : message;
  return make("li", severity, make("b", "", severity), words, make("small", "", hint));
}

function setSize(figure, { w, h, safe, bleed }) {
  for (const [name, value] of Object.entries({ w, h, bleed, "safe-inset": safe })) {
    figure.style.setProperty(`--${name}`, value);
  }
}

function side(look, label, standIn) {
  const image = Object.assign(make("img", ""), { alt: label });
  image.dataset.look = look;
  if (drawn.has(look)) show(image);
  else if (standIn) image.src = standIn;
  return make("button", "side", image, make("i", ""));
}

function show(image) {
  image.src = `/small/${image.dataset.look}.png`;
  image.dataset.shown = image.dataset.look;
}

// The figure that was in this place lends its images until the new ones are drawn.
function figureFor(piece, old) {
  const key = JSON.stringify(piece);
  if (old?.key === key) return old;
  const lent = old?.querySelectorAll("img") ?? [];
  const sides = piece.sides.map((look, n) => {
    const button = side(look, n ? `${piece.name}, back` : piece.name, lent[n]?.src);
    button.onclick = () => enlarge(piece, button.firstChild);
    return button;
  });
  const facts = [piece.copies > 1 && `× ${piece.copies}`, piece.row && `row ${piece.row}`];
  const figure = make(
    "figure",
    `${piece.kind} ${piece.problems[0]?.severity ?? ""}`,
    make("div", "sides", ...sides),
    make("figcaption", "", make("b", "", piece.name), make("span", "", facts.filter(Boolean).join(" · "))),
    make("ul", "problems", ...piece.problems.map(problemItem)),
  );
  setSize(figure, piece.size);
  return Object.assign(figure, { key });
}

function enlarge(piece, small) {
  const figure = make("figure", piece.kind, side("", small.alt, small.src));
  setSize(figure, piece.size);
  $("dialog").replaceChildren(figure);
  $("dialog").showModal();
  const address = `/large/${small.dataset.look}.png`;
  // If it cannot be drawn, the small image stays.
  load(address).then(() => (figure.querySelector("img").src = address), () => {});
}

function setChildren(parent, children) {
  children.forEach((child, n) => {
    if (!parent.children[n]) parent.append(child);
    else if (parent.children[n] !== child) parent.children[n].replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastChild.remove();
}

function sectionFor(part, n) {
  const section = $("main").children[n] ?? make("section", "", make("h2", ""), make("div", "pieces"));
  const [heading, pieces] = section.children;
  heading.textContent = part.name.replaceAll("-", " ");
  setChildren(pieces, part.pieces.map((piece, at) => figureFor(piece, pieces.children[at])));
  return section;
}

function setStatus(text, tone = "") {
  Object.assign($("#status"), { textContent: text, className: tone });
}

function showVerdict(state, pieces) {
  const problems = [...state.problems, ...pieces.flatMap((piece) => piece.problems)];
  const found = ["error", "warning"]
    .map((severity) => {
      const alike = problems.filter((problem) => problem.severity === severity);
      return [new Set(alike.map((problem) => problem.place + problem.message)).size, severity];
    })
    .filter(([n]) => n);
  const tally = found.map(([n, severity]) => count(n, severity)).join(", ");
  const kept = state.stale && pieces.length ? "; showing the last good cards" : "";
  setStatus((tally || "Ready to print") + kept, found[0]?.[1]);
}

function render(state) {
  const pieces = state.parts.flatMap((part) => part.pieces);
  const copies = pieces.reduce((sum, piece) => sum + piece.copies, 0);
  const noun = pieces.every((piece) => piece.kind === "card") ? "card" : "piece";
  document.title = `${state.title} · printkit preview`;
  document.body.classList.toggle("stale", state.stale);
  $("#title").textContent = state.title;
  $("#summary").textContent = `${count(pieces.length, "design")}, ${count(copies, noun)}`;
  showVerdict(state, pieces);
  const isError = (problem) => problem.severity === "error";
  $("#banner").replaceChildren(...state.problems.filter(isError).map(problemItem));
  $("#notes").replaceChildren(...state.problems.filter((p) => !isError(p)).map(problemItem));
  setChildren($("main"), state.parts.map(sectionFor));
  asked.clear();
  draw();
}

// Of the images that are out of date, the one nearest to the screen.
function nextLook() {
  let [best, nearest] = [null, SCREENS_AHEAD * innerHeight];
  for (const image of document.querySelectorAll("main img:not([data-shown])")) {
    if (asked.has(image.dataset.look)) continue;
    const { top, bottom, width } = image.getBoundingClientRect();
    const distance = Math.max(0, top - innerHeight, -bottom);
    if (width && distance < nearest) [best, nearest] = [image.dataset.look, distance];
    if (!nearest) break;
  }
  return best;
}

// Resolves once the browser holds the image, so that swapping it in does not flicker.
function load(address) {
  return new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: address }));
}

async function fetchImage(look) {
  try {
    await load(`/small/${look}.png`);
    drawn.add(look);
    document.querySelectorAll(`main img[data-look="${look}"]`).forEach(show);
  } catch {
    const response = await fetch(`/small/${look}.png`);
    if (response.status !== 409) return;
    $("#banner").append(problemItem({ severity: "error", message: await response.text(), hint: "" }));
  }
}

function draw() {
  for (let look; drawing < DRAWN_AT_ONCE && (look = nextLook()); ) {
    asked.add(look);
    drawing += 1;
    // If printkit has stopped, follow() says so, and asks again when it is back.
    fetchImage(look).catch(() => {}).then(() => { drawing -= 1; draw(); });
  }
}

async function follow() {
  for (let version = ""; ; ) {
    const state = await fetch(`/state?${version}`).then((answer) => answer.json()).catch(() => null);
    if (!state) {
      version = "";
      setStatus("printkit has stopped; run the command again to go on", "warning");
      await new Promise((resume) => setTimeout(resume, 1000));
    } else if (state.version && state.version !== version) {
      version = state.version;
      render(state);
    }
  }
}

for (const toggle of document.querySelectorAll("form input")) {
  toggle.checked = sessionStorage.getItem(toggle.id) === "true";
  toggle.onchange = () => {
    sessionStorage.setItem(toggle.id, toggle.checked);
    document.body.classList.toggle(toggle.id, toggle.checked);
    draw();
  };
  toggle.onchange();
}
$("dialog").onclick = () => $("dialog").close();
addEventListener("scroll", draw, { passive: true });
addEventListener("resize", draw);
follow();
