// A party's file: the version that this page has seen, and how to undo its own changes to it.
import { post } from "../../parts/server.js";

const files = new Map();

export function partyFile(name) {
  if (!files.has(name)) files.set(name, new PartyFile(name));
  return files.get(name);
}

class PartyFile {
  version = "";
  command = "";
  // Each step has the whole file as it was `before`.
  done = [];
  undone = [];

  constructor(name) {
    this.name = name;
  }

  // True if someone else has changed it. Undoing would then overwrite their work, so it ends here.
  see(version) {
    const isNew = version !== this.version;
    if (isNew) Object.assign(this, { version, done: [], undone: [] });
    return isNew;
  }

  async #send(change) {
    const result = await post("party/change", { ...change, file: this.name, version: this.version });
    const isChanged = result.version !== this.version;
    this.version = result.version;
    return { ...result, isChanged };
  }

  // Typing on in one answer is a single step.
  async change(change) {
    const result = await this.#send(change);
    const typing = change.action === "set" && `${change.seat} ${change.key}`;
    if (result.isChanged) {
      if (!typing || this.done.at(-1)?.typing !== typing) this.done.push({ before: result.before, seat: change.seat, typing });
      this.undone = [];
    }
    this.command = result.command || this.command;
    return result;
  }

  undo = () => this.#restore(this.done, this.undone);
  redo = () => this.#restore(this.undone, this.done);

  async #restore(from, to) {
    const step = from.at(-1);
    if (!step) return {};
    const { before } = await this.#send({ action: "restore", text: step.before });
    from.pop();
    to.push({ before, seat: step.seat });
    return { seat: step.seat };
  }
}
