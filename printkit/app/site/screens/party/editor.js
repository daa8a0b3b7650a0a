// One party: a tab for each player, and her form beside her sheet. Typing is saved as it goes.
import { ask, attempt, button, commandBox, count, el, field, fill, heading, icon, link, openDialog, problemItem, problemList, refill, tick, toast } from "../../parts/dom.js";
import { follow } from "../../parts/server.js";
import { side } from "../../parts/sides.js";
import { runTask } from "../../parts/tasks.js";
import { PICTURES, chooser, folderOf, onDrop, suffixOf, upload } from "../../parts/uploads.js";
import { proofs } from "../../parts/viewer.js";
import { partyFile } from "./file.js";
import { characterForm, showProblems } from "./form.js";

const TYPING_MS = 40;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const called = ({ player, name }) => player || name || "Someone";

export function editParty(root, { file: name, seat = 1 }, signal) {
  const file = partyFile(name);
  const query = { file: name, seat: Number(seat) || 1 };
  const [title, tabs, general] = [el("h1", "Tonight’s party"), el("div.seats", { role: "group", ariaLabel: "Players" }), el("ul.problems", { ariaLive: "assertive" })];
  const [form, who, derived, sheet, command] = [el("div.character"), el("h2"), el("dl.derived"), proofs(signal), commandBox("Show the last command")];
  const saving = el("p.hint.saving");

  // `state` is the last from printkit, and `values` is what the form holds. `unsaved` has the keys
  // that differ, and `refused` why some of them could not be saved.
  let [state, values, savedName] = [null, null, ""];
  let [mustRebuild, isAsking, timer, queue] = [true, false, 0, Promise.resolve()];
  const [unsaved, refused] = [new Set(), new Map()];

  // Changes go one at a time, each on the version that the last one left.
  function inTurn(work) {
    const turn = queue.then(() => changing(work));
    queue = turn.catch(() => {});
    return turn;
  }

  async function saveAnswers(renaming = "") {
    for (const key of isAsking ? [] : [...unsaved]) {
      unsaved.delete(key);
      try {
        await file.change({ action: "set", seat: state.seat, key, value: values[key], text: key === "name" ? renaming : "" });
        refused.delete(key);
      } catch (error) {
        // If the file has changed or printkit has stopped, `show` tries again.
        if (error.status === 422) refused.set(key, error.problems.map((problem) => ({ ...problem, key: problem.key || key })));
        else unsaved.add(key);
      }
    }
    saving.textContent = unsaved.size || refused.size ? "Not saved yet" : "Saved";
  }

  function edited(key) {
    unsaved.add(key);
    saving.textContent = "Saving";
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(saveAnswers), TYPING_MS);
  }

  // The others' ties follow a new name only once it is whole.
  function finished(key) {
    if (key !== "name" || !values.name.trim()) return;
    const was = savedName;
    savedName = values.name;
    inTurn(() => (unsaved.add(key), saveAnswers(was)));
  }

  // Anything but typing: the form is made again afterwards.
  function act(failure, work) {
    return attempt(failure, () =>
      inTurn(async () => {
        await saveAnswers();
        if (unsaved.size) return toast("Your typing is not saved yet. Try that again.");
        const result = await work();
        [mustRebuild, query.seat] = [true, result?.seat ?? query.seat];
        refused.clear();
        return result;
      }),
    );
  }

  async function change(failure, more, seatAfter) {
    const result = await act(failure, async () => ({ ...(await file.change({ seat: state.seat, ...more })), seat: seatAfter }));
    if (result) toast(result.text.join(". ").replaceAll("_", " ") || "Nothing changed.");
    return result;
  }

  async function givePicture(files, key = "portrait") {
    const [saved] = await upload(files.slice(0, 1), `${folderOf(name)}portraits/`);
    if (saved) await change("The picture was not used", { action: "set", key, value: saved.name.slice(folderOf(name).length) });
  }

  async function takeFiles(files) {
    if (files.every((each) => PICTURES.includes(suffixOf(each.name)))) return givePicture(files);
    for (const saved of await upload(files, "returned/")) {
      const result = await change(`${saved.name} was not used`, { action: "take", text: saved.name });
      const doubts = result?.problems.filter(({ place, severity }) => severity !== "note" && place.startsWith(saved.name));
      if (doubts?.length) await ask("Check this sheet", problemList(doubts), ["Close"]);
    }
  }

  function addPlayer() {
    const input = el("input", { required: true, autocomplete: "off" });
    const onsubmit = () => change("Nobody was added", { action: "add", text: input.value }, state.members.length + 1);
    const buttons = el("div.buttons", el("button.primary", "Roll a character"), button("Cancel", () => dialog.close()));
    const dialog = openDialog("Add a player", el("form", { method: "dialog", onsubmit }, field("Player’s name", input), buttons));
  }

  function seatTab(member, n) {
    const face = member.has_face
      ? el("span.face", side(state.parts[1].pieces[n], 0, { alt: "" }))
      : el("span.face.initial", { ariaHidden: "true" }, [...called(member)][0].toUpperCase());
    const errors = member.problems.filter(({ severity }) => severity === "error").length;
    const words = el("span", el("b", member.player || `Player ${n + 1}`), el("small", ` ${member.name}`), errors && el("em", ` ${count(errors, "error")}`));
    const properties = { name: `seat ${n + 1}`, ariaPressed: String(n + 1 === state.seat) };
    return button([face, words], () => act("Not yet", () => ({ seat: n + 1 })), "seat", properties);
  }

  // The file has changed under answers that are not saved. Where both changed one, the user chooses.
  async function settle(clashes, theirs) {
    const labels = clashes.map((key) => state.form.find((entry) => entry.name === key)?.label ?? key).join(", ");
    const words = (value) => (value && typeof value === "object" ? Object.values(value).map(words).filter(Boolean).join(", ") : String(value ?? ""));
    const versions = clashes.flatMap((key) => [el("dt", "The file has"), el("dd", words(theirs[key]) || "nothing"), el("dt", "You typed"), el("dd", words(values[key]) || "nothing")]);
    isAsking = true;
    const answer = await ask("This was changed elsewhere", [el("p", `${labels} of ${called(theirs)} changed in the file while you were typing.`), el("dl.versions", versions)], ["Use the file’s", "Keep mine"]);
    if (answer !== "Keep mine") clashes.forEach((key) => unsaved.delete(key));
    [isAsking, mustRebuild] = [false, true];
    inTurn(saveAnswers);
  }

  function rebuild(before) {
    const [theirs, mine] = [state.values, values];
    const isOther = before && before.player !== theirs.player && before.name !== theirs.name;
    const clashes = [...unsaved].filter((key) => isOther || !same(before[key], theirs[key]));
    values = { ...structuredClone(theirs), ...Object.fromEntries([...unsaved].map((key) => [key, mine[key]])) };
    [savedName, mustRebuild, form.key] = [theirs.name, false, ""];
    refused.clear();
    const reroll = (key) => change("That was not rerolled", { action: "reroll", key });
    refill(form, state.version, () => characterForm(state, values, { edited, finished, reroll, picture: givePicture }));
    if (clashes.length) settle(clashes, theirs);
  }

  function show(next) {
    refill(general, next.stale && next.problems, () => (next.stale ? next.problems.map(problemItem) : []));
    bench.inert = actions.inert = next.stale;
    bench.hidden = !next.members;
    if (next.stale || isAsking) return;
    const before = state?.values;
    // Her game's own folder may have been edited.
    mustRebuild ||= !same(...[state, next].map((each) => each?.form.map(({ name, label, hint }) => [name, label, hint]).sort()));
    state = next;
    query.seat = state.seat;
    history.replaceState(null, "", link("party", query));
    if (file.see(state.file_version) || mustRebuild) rebuild(before);
    if (unsaved.size && !isAsking) edited([...unsaved][0]);
    const member = state.members[state.seat - 1];
    root.style.setProperty("--own", state.accent);
    title.textContent = state.game;
    who.textContent = member.name || "A new character";
    kit.hidden = !state.has_kit;
    [undo.ariaDisabled, redo.ariaDisabled] = [String(!file.done.length), String(!file.undone.length)];
    command.show(file.command);
    refill(tabs, [state.members, state.seat, state.parts[1]], () => [state.members.map(seatTab), button("Add a player", addPlayer, "seat.add", { name: "add" })]);
    fill(derived, Object.entries(state.derived).map(([label, value]) => el("div", el("dt", label), el("dd", String(value ?? "—")))));
    showProblems(form, [...[...refused.values()].flat(), ...member.problems]);
    sheet.show(state.parts[0].pieces);
  }

  const print = (what, fillable = false) => act("Not yet", () => ({})).then((ready) => ready && runTask("Making the sheets", "party/print", { file: name, what, fillable }));
  async function printEach() {
    const fillable = tick("They can type in it, and send it back", { checked: true });
    const about = el("p", "Each player gets her own sheet and the rules, and none of the others’ secrets.");
    if ((await ask("A file for each player", [about, fillable], ["Download", "Cancel"])) === "Download") print("split", fillable.input.checked);
  }

  const undo = button("Undo", () => act("That cannot be undone", file.undo), "small");
  const redo = button("Redo", () => act("That cannot be redone", file.redo), "small");
  const kit = button("Download the kit", () => print("kit"), "primary");
  const actions = el("div.buttons", kit, button("Sheets only", () => print("sheets")), button("A file for each player", printEach));
  const tools = el(
    "div.buttons",
    button([icon("die"), "Reroll character"], () => change("She was not rerolled", { action: "replace" }), "small"),
    button("Remove player", () => change("She was not removed", { action: "remove" }), "small"),
    chooser("Take a returned PDF", [".pdf"], takeFiles, { classes: "small" }),
  );
  const bench = el(
    "div.split.bench",
    { hidden: true },
    el("section.panel", el("div.who", who, el("div.buttons", saving, undo, redo)), tools, form, derived, command),
    el("section.beside", { ariaLabel: "Her sheet, as it will print" }, sheet),
    button([icon("eye"), "See the sheet"], () => sheet.enlarge(), "primary.peek"),
  );
  fill(root, el("div.top", heading(title, ["Saved as you type, in ", el("code", name)], ["All parties", link("party")]), actions), general, tabs, bench);
  onDrop(takeFiles, signal);
  addEventListener("beforeunload", (event) => saving.textContent.match(/Saving|Not/) && event.preventDefault(), { signal });
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input, textarea, dialog *")) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo).click();
  }, { signal });
  const changing = follow("party", query, show, signal);
}
