// Long work: its progress, a way to cancel it, and then its files.
import { button, commandBox, el, icon, openDialog, problemList, toast } from "./dom.js";
import { get, pause, post } from "./server.js";

export const TARGETS = [
  ["home", "My printer"],
  ["shop", "A print shop"],
  ["gamecrafter", "The Game Crafter"],
  ["mpc", "MakePlayingCards"],
  ["tts", "Tabletop Simulator"],
  ["png", "Pictures (PNG)"],
];

export function progressDialog(title, cancel, words = "Laying out") {
  const [bar, label] = [el("progress", { ariaLabel: "Progress" }), el("p.hint", words)];
  const stop = button("Cancel", () => ((stop.ariaDisabled = "true"), (stop.textContent = "Stopping"), cancel()));
  const dialog = openDialog(title, bar, label, el("div.buttons", stop));
  dialog.oncancel = (event) => (event.preventDefault(), stop.click());
  dialog.show = (words, done, total) => {
    label.textContent = `${words}: ${done + 1} of ${total}`;
    Object.assign(bar, { max: total, value: done });
  };
  return dialog;
}

function fileItem({ path, description, download }) {
  const name = el("a", { href: download, download: "" }, path.split("/").pop());
  return el("li", icon("card"), el("div", name, el("small", ` ${description}`)));
}

function showResult(task) {
  const isDone = task.state === "done";
  const [wanted, others] = [true, false].map((is) => (task.files ?? []).filter((file) => file.wanted === is));
  const advice = [...new Set(wanted.map((file) => file.advice))];
  const place = wanted[0]?.path.replace(/\/[^/]*$/, "");
  const close = button("Close", () => dialog.close(), "primary", { autofocus: true });
  const dialog = openDialog(
    isDone ? "Your download is ready" : "Nothing was made",
    problemList(task.problems.filter(({ severity }) => severity !== "note")),
    el("ul.files", wanted.map((file) => Object.assign(fileItem(file), { title: file.advice }))),
    advice.length === 1 && el("p.advice", advice[0]),
    advice.length > 1 && el("details", el("summary", "How to print each"), wanted.map((file) => el("p", el("b", `${file.path.split("/").pop()}: `), file.advice))),
    others.length && el("details", el("summary", "Also made"), el("ul.files", others.map(fileItem))),
    commandBox().show(task.command),
    el("div.buttons", place && el("p.hint", "Also saved in ", el("code", place)), close),
  );
}

// Resolves to the finished task, or to nothing if it failed or was cancelled.
export async function runTask(title, path, order) {
  const started = post(path, order);
  const dialog = progressDialog(title, () => started.then(({ id }) => post(`task/${id}/cancel`)).catch(() => {}));
  let task;
  try {
    for (task = await started; task.state === "working"; task = await get(`task/${task.id}`)) {
      if (task.total) dialog.show(task.label, task.done, task.total);
      await pause(100);
    }
  } catch (error) {
    if (!error.problems) throw error;
    task = { state: "failed", problems: error.problems };
  }
  dialog.close();
  if (task.state === "cancelled") return toast("Cancelled. Nothing was written.");
  if (task.download) el("a", { href: task.download, download: "" }).click();
  if (task.download || task.state === "failed") showResult(task);
  return task.state === "done" ? task : undefined;
}
