// Print a game.
import { gallery } from "../gallery.js";
import { cover } from "../parts/covers.js";
import { button, el, field, fill, heading, inWords, link, names, newId, select, step, tick } from "../parts/dom.js";
import { follow, get } from "../parts/server.js";
import { TARGETS, runTask } from "../parts/tasks.js";

export default async function games(root, { game }, signal) {
  const all = await get("games");
  const chosen = all.find((each) => each.game === game);
  if (chosen) return oneGame(root, chosen, signal);
  const lede = "Choose a game, look through its pages, and take the whole kit or just the parts you need.";
  const tiles = all.map((each) => tile(each, signal));
  const own = el("a.tile.own", { href: link("cards") });
  fill(own, cover("", own, signal), el("small", "Your game"), el("h2", "Your own cards"), el("p", "Turn a spreadsheet into a deck that is ready to print."));
  fill(root, heading("Print a game", lede), el("div.shelf", tiles, own));
}

function tile({ game, title, summary, characters, problems }, signal) {
  const element = el("a.tile", { href: link("games", { game }) });
  const kind = game.startsWith("./") ? "Your game" : characters ? "Role-playing game" : "Table game";
  fill(element, cover(game, element, signal), el("small", kind), el("h2", title), el("p", problems[0]?.message ?? summary), game.startsWith("./") && el("p", "In ", el("code", game)));
  return element;
}

function oneGame(root, { game, title, summary, parts, characters, kit }, signal) {
  const name = newId();
  const option = (label, hint, checked) => tick(label, { type: "radio", name, checked, onchange: update }, hint);
  const whole = option("The kit", characters ? "Blank sheets and aids for one table, in one file." : "All that you need to play, in one file.", kit);
  const some = option("Choose parts", "A file for each.", !kit);
  const ticks = parts.map((part) => tick(inWords(part.name), { value: part.name, onchange: update, title: part.summary }));
  const list = el("div.part-list", { role: "group", ariaLabel: "Parts" }, ticks);
  const players = el("input", { placeholder: "Ann, Bo, Cy", autocomplete: "off" });
  const playersField = field("Players", players, "Their names go on the sheets. With none, the kit is for four.");
  const target = select(TARGETS, "home", update);
  const download = el("button.primary", "Download");
  const chosenParts = () => ticks.filter(({ input }) => input.checked).map(({ input }) => input.value);

  function update() {
    list.hidden = whole.input.checked;
    playersField.hidden = players.disabled = !(characters && whole.input.checked && target.value === "home");
    download.textContent = some.input.checked && !chosenParts().length ? "Download every part" : "Download";
  }

  function print(event) {
    event.preventDefault();
    const order = whole.input.checked
      ? { kit: target.value === "home", players: players.disabled ? [] : names(players.value) }
      : { parts: chosenParts() };
    runTask(`Making ${title}`, "game/print", { game, target: target.value, ...order });
  }

  const pages = gallery({ signal });
  const form = el(
    "form.panel",
    { onsubmit: print },
    step("What to print", kit && whole, playersField, some, list),
    step("Download", field("Who prints it", target), download, el("p.hint", "Paper and ink are set under ", el("a", { href: link("printer") }, "Your printer"), ".")),
  );
  const roll = characters && button("Roll a party for this game", () => (location.hash = link("party", { game })));
  fill(root, heading(title, summary, ["All games", link("games")]), el("div.workbench", el("aside", form, roll), pages));
  update();
  follow("game", { game }, pages.show, signal);
}
