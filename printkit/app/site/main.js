// Shows the screen that the address names, as in #/party?file=ours.yaml.
import { el, icon, problemList } from "./parts/dom.js";
import { connect } from "./parts/server.js";
import cards from "./screens/cards.js";
import gallery, { preview } from "./screens/gallery.js";
import games from "./screens/games.js";
import party from "./screens/party.js";
import printer from "./screens/printer.js";

const SCREENS = {
  games: { title: "Print a game", icon: "book", show: games },
  party: { title: "Tonight’s party", icon: "die", show: party },
  cards: { title: "Your cards", icon: "card", show: cards },
  gallery: { title: "Gallery", icon: "eye", show: gallery },
  printer: { title: "Your printer", icon: "gear", show: printer },
};
const main = document.querySelector("main");
const nav = document.querySelector("nav");
let leaving;

async function route() {
  const [path, query] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(SCREENS, path) ? path : "games";
  const isFirst = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  for (const link of nav.children) link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  document.title = `${SCREENS[name].title} · printkit`;
  const root = el(`div.screen.${name}-screen`);
  main.replaceChildren(root);
  scrollTo(0, 0);
  if (!isFirst) main.focus({ preventScroll: true });
  try {
    await SCREENS[name].show(root, Object.fromEntries(new URLSearchParams(query)), leaving.signal);
  } catch (error) {
    if (!error.problems) throw error;
    root.replaceChildren(el("h1", SCREENS[name].title), problemList(error.problems));
  }
}

document.querySelector("#skip").onclick = () => main.focus();
// A file that is dropped in the wrong place must not replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

const session = await connect();
if (session.command === "preview") {
  nav.remove();
  preview(main.appendChild(el("div.screen")));
} else {
  for (const [name, screen] of Object.entries(SCREENS)) {
    nav.append(el("a", { href: `#/${name}` }, icon(screen.icon), el("span", screen.title)));
  }
  document.querySelector("#colophon").append("Everything here is a file in ", el("code", session.folder));
  addEventListener("hashchange", route);
  route();
}
