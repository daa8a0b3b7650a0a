// Print a game.
import { gallery } from "../gallery.js";
import { cover } from "../parts/covers.js";
import { attempt, button, el, field, fill, heading, inWords, link, names, newId, select, step, tick, toast } from "../parts/dom.js";
import { follow, get, post } from "../parts/server.js";
import { TARGETS, runTask } from "../parts/tasks.js";
import { folderOf, onDrop, upload } from "../parts/uploads.js";

const open = (game) => (location.hash = link("games", { game }));
const isOwn = (game) => game.startsWith("./");

// True if the files that were saved hold a game folder.
export function openSavedGame(saved) {
  const name = saved.find(({ kind }) => kind === "game")?.name;
  return Boolean(name && open(`./${folderOf(name).slice(0, -1)}`));
}

export default async function games(root, { game }, signal) {
  const all = await get("games");
  const chosen = all.find((each) => each.game === game);
  if (chosen) return oneGame(root, chosen, signal);
  const lede = "Choose a game, look through its pages, and take the whole kit or just the parts you need.";
  const tiles = all.map((each) => tile(each, signal));
  const own = el("a.tile.own", { href: link("cards") });
  fill(own, cover("", own, signal), el("small", "Any game"), el("h2", "Your own cards"), el("p", "Turn a spreadsheet into a deck that is ready to print."));
  fill(root, heading("Print a game", lede), el("div.shelf", tiles, own), starting());
  onDrop(async (files) => {
    if (files.some(({ name }) => /(^|\/)game\.ya?ml$/i.test(name))) openSavedGame(await upload(files));
    else toast("Drop a game’s folder here, with its game.yaml. A spreadsheet goes under Your cards.");
  }, signal);
}

function starting() {
  const start = (rpg) => attempt("The game could not be written", async () => open((await post("game/new", { rpg })).game));
  const about = el("p.hint", "A game is a folder of plain files. Drop yours on this page, or start from one that works.");
  const buttons = el("div.buttons", button("Start a board game", () => start(false)), button("Start a role-playing game", () => start(true)));
  return el("section.panel.starting", el("div", el("h2", "A game of your own"), about), buttons);
}

function tile({ game, title, summary, parts, characters, problems }, signal) {
  const element = el("a.tile", { href: link("games", { game }) });
  const kind = `${isOwn(game) ? "Your " : ""}${characters ? "role-playing game" : "table game"}`;
  const about = problems[0]?.message ?? (summary || inWords(parts.map((part) => part.name).join(", ")));
  fill(element, cover(game, element, signal), el("small", kind), el("h2", title), el("p", about), isOwn(game) && el("p", "In ", el("code", game)));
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
  const lede = isOwn(game) ? ["Save any file in ", el("code", game), ", and the pages here follow."] : summary;
  fill(root, heading(title, lede, ["All games", link("games")]), el("div.workbench", el("aside", form, roll), pages));
  update();
  follow("game", { game }, (state) => {
    const isSame = state.stale || String([state.title, Object.keys(state.summaries)]) === String([title, parts.map((part) => part.name)]);
    // A save has renamed the game or changed its parts, so the form is out of date too.
    if (isSame) pages.show(state);
    else dispatchEvent(new Event("hashchange"));
  }, signal);
}
