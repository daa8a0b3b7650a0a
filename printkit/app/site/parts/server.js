// Talking to printkit, and carrying on when it is started again.
import { el, fill } from "./dom.js";

const POLL_MS = 120;
const HIDDEN_POLL_MS = 1000;
const STOPPED = { severity: "error", message: "printkit has stopped.", hint: "start it again, then try this once more" };

export const session = {};
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

export class Refusal extends Error {
  constructor(status, body) {
    super(body.problems?.[0]?.message);
    Object.assign(this, { status, problems: [], ...body });
  }
}

export async function connect() {
  const found = await (await fetch("/session")).json();
  // Another folder's printkit has taken this port, so nothing on the page is true any more.
  if (session.token && (found.command !== session.command || found.folder !== session.folder)) {
    location.reload();
    await new Promise(() => {});
  }
  return Object.assign(session, found);
}

function showStopped(isStopped) {
  const banner = document.querySelector("#stopped");
  if (isStopped === banner.hasChildNodes()) return;
  const advice = ["printkit has stopped. Run the command again with ", el("code", `--port ${location.port}`), ", and this page goes on."];
  fill(banner, isStopped && el("p", advice));
}

async function send(path, options, isRetry = false) {
  let response;
  try {
    response = await fetch(`/api/${path}`, { ...options, headers: { ...options.headers, "X-Printkit-Token": session.token } });
    if (response.status === 403 && !isRetry) return connect().then(() => send(path, options, true));
  } catch (error) {
    if (error.name === "AbortError") throw error;
    showStopped(true);
    throw new Refusal(0, { problems: [STOPPED] });
  }
  showStopped(false);
  if (response.status === 204) return null;
  const body = await response.json().catch(() => ({ problems: [{ severity: "error", message: response.statusText }] }));
  if (!response.ok) throw new Refusal(response.status, body);
  return body;
}

export const get = (path, query = {}) => send(`${path}?${new URLSearchParams(query)}`, {});
export const put = (path, query, body, signal) => send(`${path}?${new URLSearchParams(query)}`, { method: "PUT", body, signal });
export const post = (path, body = {}) =>
  send(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });

// Calls `show` with each new state of a gallery until `signal` aborts. Short polls leave the
// browser's few connections free, however many tabs are open.
export function follow(path, query, show, signal) {
  let [known, turn, held, wake] = ["", 0, 0, () => {}];
  (async () => {
    while (!signal?.aborted) {
      const started = turn;
      const state = held ? null : await get(path, { ...query, known }).catch(unshowable);
      if (started !== turn) continue;
      if (state && state.version !== known && !signal?.aborted) {
        known = state.version;
        show(state);
      }
      await Promise.race([pause(document.hidden ? HIDDEN_POLL_MS : POLL_MS), new Promise((resume) => (wake = resume))]);
    }
  })();
  // Runs a change. No state from before its end is shown, and the next one is asked for at once.
  return async (change) => {
    [turn, held] = [turn + 1, held + 1];
    try {
      return await change();
    } finally {
      [turn, held, known] = [turn + 1, held - 1, ""];
      wake();
    }
  };
}

function unshowable({ status, problems }) {
  return status ? { version: JSON.stringify(problems), stale: true, parts: [], problems } : null;
}
