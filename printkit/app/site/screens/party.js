// Tonight's party: rolling one, and the list of earlier ones.
import { cover } from "../parts/covers.js";
import { attempt, el, field, fill, heading, icon, inWords, link, names, select, step, tick } from "../parts/dom.js";
import { get, post } from "../parts/server.js";
import { runTask } from "../parts/tasks.js";
import { chooser, onDrop, upload } from "../parts/uploads.js";
import { editParty } from "./party/editor.js";
import { partyFile } from "./party/file.js";

const open = (file) => (location.hash = link("party", { file }));

export default async function party(root, query, signal) {
  if (query.file) return editParty(root, query, signal);
  const [all, parties] = await Promise.all([get("games"), get("parties")]);
  const games = all.filter((game) => game.characters);
  const lede = "Type who is coming, and everyone gets a character with ties to the others.";
  fill(root, heading("Tonight’s party", lede), el("div.split", rollForm(games, query.game, signal), earlier(parties, games)));
  onDrop(openDropped, signal);
}

async function openDropped(files) {
  const [saved] = await upload(files);
  const opened = saved && (await attempt("This has no characters", () => post("party/open", { file: saved.name })));
  if (opened) open(opened.file);
}

function rollForm(games, wanted, signal) {
  let game = games.find((each) => each.game === wanted) ?? games[0];
  const options = el("div.roll-options");
  const players = el("textarea", { rows: 2, required: true, placeholder: "Ann, Bo, Cy", spellcheck: false });

  function optionField({ name, help, choices, default: usual }) {
    if (!choices.length) return tick(inWords(name), { name }, help);
    const pairs = [...(choices.includes(usual) ? [] : [["", "None"]]), ...choices.map((choice) => [choice, inWords(choice)])];
    return field(inWords(name), select(pairs, usual || "", null, { name }), help);
  }

  function choice(each) {
    const pick = () => fill(options, (game = each).options.map(optionField));
    const label = el("label.pick");
    const input = el("input", { type: "radio", name: "game", checked: each === game, onchange: pick });
    fill(label, input, cover(each.game, label, signal, 1), el("b", each.title));
    if (each === game) pick();
    return label;
  }

  async function roll(event) {
    event.preventDefault();
    const given = [...options.querySelectorAll("[name]")].map((input) => [input.name, input.type === "checkbox" ? input.checked || "" : input.value]);
    const order = { game: game.game, players: names(players.value), options: Object.fromEntries(given) };
    const task = await runTask("Rolling the party", "party/roll", order);
    if (!task) return;
    const { path } = task.files.find((file) => file.path.endsWith(".yaml"));
    partyFile(path).command = task.command;
    open(path);
  }

  return el(
    "form.panel",
    { onsubmit: roll },
    step("The game", el("div.picks", { role: "radiogroup", ariaLabel: "The game" }, games.map(choice)), options),
    step("Who is playing", field("Players’ names", players, "Put a comma or a new line between them.")),
    el("button.primary.large", icon("die"), "Roll the party"),
  );
}

function earlier(parties, games) {
  const row = ({ file, game, players, saved }) => {
    const day = new Date(saved * 1000).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });
    const title = games.find((each) => each.id === game)?.title ?? game;
    const who = players.slice(0, 8).join(", ") + (players.length > 8 ? "…" : "");
    return el("li", el("a", { href: link("party", { file }) }, icon("person"), el("span", el("b", who), el("small", ` ${title} · ${day} · ${file.split("/").pop()}`))));
  };
  return el(
    "div.stack",
    el("section.panel", el("h2", "Earlier parties"), parties.length ? el("ul.recent", parties.map(row)) : el("p.hint", "Each party that you roll is saved, and listed here for next week.")),
    el(
      "section.panel",
      el("h2", "From a file"),
      el("p.hint", "Drop a party’s YAML file on this page, or a sheet that a player has filled in."),
      chooser("Choose a file", [".yaml", ".yml", ".json", ".pdf"], openDropped, { multiple: false }),
    ),
  );
}
