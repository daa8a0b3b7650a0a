// Files from a drop or a file chooser, saved into printkit's folder.
import { ask, button, count, el, problemList } from "./dom.js";
import { Refusal, put, session } from "./server.js";
import { progressDialog } from "./tasks.js";

const MOST_FILES = 5000;

export const suffixOf = (name) => name.match(/\.[^./]+$/)?.[0].toLowerCase() ?? "";
export const folderOf = (name) => name.replace(/[^/]*$/, "");
export const PICTURES = [".png", ".jpg", ".jpeg", ".webp", ".svg"];

// Each is { file, name }. A file in a dropped folder has that folder in its name.
async function filesUnder(entry, found) {
  if (entry.name.startsWith(".") || /^(thumbs\.db|desktop\.ini)$/i.test(entry.name) || found.length > MOST_FILES) return;
  if (entry.isFile) return found.push({ file: await new Promise((...both) => entry.file(...both)), name: entry.fullPath.slice(1) });
  const reader = entry.createReader();
  for (let some; (some = await new Promise((...both) => reader.readEntries(...both))).length; ) {
    for (const inner of some) await filesUnder(inner, found);
  }
}

const named = (files) => [...files].map((file) => ({ file, name: file.name }));

// Calls `take` with the files that are dropped anywhere on the page, until `signal` aborts.
export function onDrop(take, signal) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files") && !document.querySelector("dialog[open]");
  const hover = (is) => document.body.classList.toggle("dropping", is);
  addEventListener("dragover", (event) => hover(hasFiles(event)), { signal });
  addEventListener("dragleave", (event) => event.relatedTarget || hover(false), { signal });
  addEventListener("drop", async (event) => {
    hover(false);
    if (!hasFiles(event)) return;
    const [loose, found] = [named(event.dataTransfer.files), []];
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    for (const entry of entries) await filesUnder(entry, found);
    take(entries.length ? found : loose);
  }, { signal });
}

export function chooser(label, accept, take, { multiple = true, classes = "" } = {}) {
  const input = el("input", { type: "file", accept: accept.join(), multiple, hidden: true });
  input.onchange = () => {
    const files = named(input.files);
    input.value = "";
    if (files.length) take(files);
  };
  return el("span", button(label, () => input.click(), classes, { name: label }), input);
}

async function saveOne({ file, name }, choose, signal) {
  const most = session.limits[suffixOf(name)];
  if (file.size > most) {
    const message = `this file is ${(file.size / 1e6).toFixed(1)} MB, over the limit of ${most / 1e6} MB.`;
    throw new Refusal(413, { problems: [{ severity: "error", place: name, message, hint: "make it smaller, or split it" }] });
  }
  // A kind of file that is not taken is refused by its name, so it need not be sent.
  const send = (more) => put("upload", { name, ...more }, most ? file : "", signal);
  try {
    return await send();
  } catch (error) {
    if (!error.exists) throw error;
    const answer = await choose(name);
    if (answer.startsWith("Replace")) return send({ replace: error.exists });
    if (answer === "Keep both") return send({ keep_both: true });
  }
}

// Resolves to the { name, kind } of each file that was saved. Nothing is replaced unasked.
export async function upload(files, into = "") {
  const [saved, problems, stop] = [[], [], new AbortController()];
  let forAll = "";
  async function choose(name) {
    const answers = ["Keep the old one", "Keep both", "Replace", ...(files.length > 1 ? ["Replace all"] : [])];
    const answer = forAll || (await ask("Replace this file?", el("p", "The folder already has another ", el("b", name), "."), answers));
    if (answer === "Replace all") forAll = answer;
    return answer;
  }
  if (files.length > MOST_FILES) {
    await ask("Too many files", el("p", `Drop at most ${count(MOST_FILES, "file")} at a time.`), ["Close"]);
    return saved;
  }
  const dialog = progressDialog("Copying into the folder", () => stop.abort());
  for (const [n, { file, name }] of files.entries()) {
    dialog.show(name, n, files.length);
    try {
      saved.push(await saveOne({ file, name: into + name }, choose, stop.signal));
    } catch (error) {
      if (stop.signal.aborted) break;
      problems.push(...error.problems);
    }
  }
  dialog.close();
  if (problems.length) await ask(`${count(problems.length, "file")} could not be used`, problemList(problems), ["Close"]);
  return saved.filter(Boolean);
}
