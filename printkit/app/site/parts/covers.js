// A game's picture: a few of its pieces, fanned out on its own colour.
import { el, fill, newId } from "./dom.js";
import { get } from "./server.js";
import { side } from "./sides.js";

// Games are laid out one after another, so that the first pictures come soon.
let queue = Promise.resolve();

// `tile` takes the game's colour, and its lettering as the CSS variable --lettering.
// With no `game`, it shows the built-in looks for cards.
export function cover(game, tile, signal, most = 3) {
  const element = el("span.cover");
  queue = queue.then(async () => {
    const state = signal.aborted ? null : await (game ? get("game/cover", { game }) : get("looks")).catch(() => null);
    const pieces = state?.parts.flatMap((part) => part.pieces).slice(0, most) ?? [];
    fill(element, pieces.map((piece) => side(piece, 0, { alt: "" })));
    if (state?.accent) tile.style.setProperty("--own", state.accent);
    if (!state?.font) return;
    const family = newId();
    document.fonts.add(new FontFace(family, `url(${state.font})`));
    tile.style.setProperty("--lettering", family);
  });
  return element;
}
