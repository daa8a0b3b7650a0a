// The live gallery on its own: of anything in the folder, or of what `printkit preview` was given.
import { gallery } from "../gallery.js";
import { el, field, fill, heading, link, select } from "../parts/dom.js";
import { follow, get, post } from "../parts/server.js";

export default async function anything(root, { game, table }, signal) {
  const [games, { tables }] = await Promise.all([get("games"), get("decks")]);
  const choices = [
    ...tables.map((name) => [link("gallery", { table: name }), name]),
    ...games.map((each) => [link("gallery", { game: each.game }), each.title]),
  ];
  if (!game && !table) [table, game] = [tables[0], games[0]?.game];
  const [path, query] = table ? ["deck", { table }] : ["game", { game }];
  const pages = el("div");
  let watching;

  // The screen is not drawn again, so the list keeps the focus while the arrow keys move in it.
  function show(path, query) {
    watching?.abort();
    watching = new AbortController();
    const own = AbortSignal.any([signal, watching.signal]);
    const pieces = gallery({ signal: own, refresh: () => post("deck/fetch", query) });
    fill(pages, pieces);
    follow(path, query, pieces.show, own);
  }

  const chooser = select(choices, link("gallery", query), (address) => {
    history.replaceState(null, "", address);
    const chosen = Object.fromEntries(new URLSearchParams(address.split("?")[1]));
    show(chosen.table ? "deck" : "game", chosen);
  });
  const lede = "Keep this beside your spreadsheet or your game’s files. It is drawn again each time you save.";
  fill(root, el("div.top", heading("Gallery", lede), field("Show", chooser)), pages);
  show(path, query);
}

export function preview(root) {
  const title = el("h1", { id: "title" }, "printkit preview");
  const pieces = gallery({ refresh: () => post("preview/fetch"), explainsColumns: true });
  fill(root, heading(title), pieces);
  follow("preview", {}, (state) => {
    title.textContent = state.title ?? title.textContent;
    document.title = `${title.textContent} · printkit preview`;
    pieces.show(state);
  });
}
