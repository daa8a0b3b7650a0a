// One side of a piece as an image, fetched when it comes near the screen.
import { el, toast } from "./dom.js";

const DRAWN_AT_ONCE = 3;
const SCREENS_AHEAD = 2;
const RETRY_MS = 1500;
const CARD_CORNER = 9;

// Addresses of images.
const drawn = new Set();
const asked = new Set();
let drawing = 0;

// The cut line, or a line `inset` points inside it, as points of a polygon.
function outline({ shape, kind, size: { w, h } }, inset) {
  const round = (x, y, radius, degrees) =>
    degrees.map((d) => [x + radius * Math.cos((d * Math.PI) / 180), y + radius * Math.sin((d * Math.PI) / 180)]);
  const angles = (from, to, by) => Array.from({ length: (to - from) / by + 1 }, (_, n) => from + n * by);
  const reach = Math.min(w, h) / 2 - inset;
  if (shape === "circle") return round(w / 2, h / 2, reach, angles(0, 355, 5));
  if (shape === "hex") return round(w / 2, h / 2, reach / Math.cos(Math.PI / 6), angles(0, 300, 60).map((d) => d + 30 * (w < h)));
  const corner = kind === "card" && shape === "rect" && !inset ? Math.min(CARD_CORNER, reach / 6) : 0;
  const near = inset + corner;
  const corners = [[w - near, h - near], [near, h - near], [near, near], [w - near, near]];
  return corners.flatMap(([x, y], n) => round(x, y, corner, angles(90 * n, 90 * n + 90, corner ? 15 : 90)));
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function sideName(piece, n) {
  return n ? `${piece.name}, ${piece.kind === "page" ? "page 2" : "back"}` : piece.name;
}

// The image has the bleed, which is cut away unless the trim line is on. The `standIn` shows
// until it is drawn.
export function side(piece, n, { size = "small", standIn, alt = sideName(piece, n), tag = "span" } = {}) {
  const { w, h, bleed, safe } = piece.size;
  const [wide, high] = [w + 2 * bleed, h + 2 * bleed];
  const image = el("img", { alt, draggable: false });
  image.dataset.address = `/${size}/${piece.sides[n]}.png`;
  if (drawn.has(image.dataset.address)) show(image);
  else if (standIn) image.src = standIn;
  const cut = outline(piece, 0);
  const lines = svg(
    "svg",
    { viewBox: `${-bleed} ${-bleed} ${wide} ${high}`, "aria-hidden": "true" },
    svg("polygon", { class: "cut", points: cut.join(" ") }),
    svg("polygon", { class: "safe-zone", points: outline(piece, safe).join(" ") }),
  );
  const element = el(`${tag}.side`, el("span.paper", image), lines);
  const corners = cut.map(([x, y]) => `${(100 * (x + bleed)) / wide}% ${(100 * (y + bleed)) / high}%`);
  for (const [name, value] of Object.entries({ wide, high, cut: `polygon(${corners})` })) {
    element.style.setProperty(`--${name}`, value);
  }
  drawSoon();
  return element;
}

function show(image) {
  image.src = image.dataset.shown = image.dataset.address;
}

// Of the images that are out of date, the one nearest to the screen. An enlarged one comes first.
function nextAddress() {
  let [best, nearest] = [null, SCREENS_AHEAD * innerHeight];
  const waiting = (within) => document.querySelectorAll(`${within} img[data-address]:not([data-shown])`);
  for (const image of [...waiting("dialog"), ...waiting("main")]) {
    if (asked.has(image.dataset.address)) continue;
    const { top, bottom, width } = image.getBoundingClientRect();
    const distance = Math.max(0, top - innerHeight, -bottom);
    if (width && distance < nearest) [best, nearest] = [image.dataset.address, distance];
    if (!nearest) break;
  }
  return best;
}

// The browser holds the image before it is swapped in, so nothing flickers.
async function fetchImage(address) {
  try {
    await new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: address }));
    drawn.add(address);
    asked.delete(address);
    document.querySelectorAll(`img[data-address="${address}"]`).forEach(show);
  } catch {
    const response = await fetch(address).catch(() => null);
    if (response?.status === 409) toast(await response.text());
    else setTimeout(() => (asked.delete(address), drawSoon()), RETRY_MS);
  }
}

function draw() {
  for (let address; drawing < DRAWN_AT_ONCE && (address = nextAddress()); ) {
    asked.add(address);
    drawing += 1;
    fetchImage(address).then(() => ((drawing -= 1), draw()));
  }
}

let soon;
export function drawSoon() {
  soon ??= setTimeout(() => ((soon = null), draw()));
}

addEventListener("scroll", drawSoon, { passive: true, capture: true });
addEventListener("resize", drawSoon);
