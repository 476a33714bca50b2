// Talks to the server. Steps run one at a time in the order of the keys, and a change shows only once it is saved.
import { $, count, notify } from "./page.js";
import { current, rowAt, select, selection, state } from "./state.js";

const histories = new Map();
let queue = Promise.resolve();
let failures = 0;
let offline = false;

export function history() {
  if (!histories.has(state.video)) histories.set(state.video, { undo: [], redo: [] });
  return histories.get(state.video);
}

export function enqueue(step) {
  const failuresThen = failures;
  queue = queue.then(async () => {
    if (failures !== failuresThen) return; // Keys typed ahead of a failure would land on the wrong scene.
    try {
      await step();
    } catch (error) {
      failures += 1;
      notify(error.message, { problem: true });
    }
    dispatchEvent(new Event("changed"));
  });
  return queue;
}

function showSaved(text, failed = false) {
  Object.assign($("saved"), { textContent: text, className: failed ? "muted failed" : "muted" });
}

export async function request(path, options) {
  const response = await fetch(`/videos/${state.video}${path}`, options).catch(() => null);
  if (!response) throw new Error("The server does not answer. Run touchline label again to go on: all that shows here is saved.");
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { conflict: response.status === 409 });
  return answer;
}

// Takes the server's answer, and says so if rows differ that this tab did not change.
function take({ removed = [], added = [], ...answer }) {
  const [before, here, selected] = [state.rows, current(), selection()];
  if (answer.failure && answer.failure !== state.failure && before.length) notify(answer.failure, { problem: true });
  Object.assign(state, answer);
  if (!answer.rows) return;
  select(here ? rowAt((here.start + here.end) / 2) : 0);
  const now = new Set(state.rows.map((row) => row.id));
  const known = new Set([...before.map((row) => row.id), ...added]);
  const lost = before.filter((row) => !now.has(row.id) && !removed.includes(row.id));
  if (!lost.length) return;
  if (lost.some((row) => selected.includes(row))) failures += 1; // Keys on their way were meant for what was shown.
  const theirs = state.rows.filter((row) => !known.has(row.id));
  const video = state.video;
  const putBack = async () => {
    if (video !== state.video) return;
    await edit("restore", theirs, lost.map((row) => row.id));
    notify(`${count(lost.length, "scene")} put back.`);
  };
  notify(`${count(lost.length, "scene")} changed in another tab or program. This page now shows the file as it is.`, {
    problem: true,
    remedy: { text: "Put back what this tab had", run: () => enqueue(putBack) },
  });
}

export async function refresh() {
  try {
    take(await request(`?known=${state.revision}`));
  } catch (error) {
    offline = true;
    showSaved("Cannot save", true);
    throw error;
  }
  if (offline) notify("Saving works again.");
  if (offline || !$("saved").textContent) showSaved(`Saves to ${document.body.dataset.file}`);
  offline = false;
}

async function send(action, ids, value) {
  showSaved("Saving…");
  try {
    const body = JSON.stringify({ action, ids, value });
    const answer = await request("", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    take(answer);
    showSaved(`✓ Saved to ${document.body.dataset.file}`);
    return { removed: answer.removed, added: answer.added };
  } catch (error) {
    showSaved("Not saved", true);
    if (error.conflict) await refresh();
    throw error;
  }
}

export async function edit(action, rows, value) {
  const change = await send(action, rows.map((row) => row.id), value);
  if (!change.added.length) return;
  history().undo.push(change);
  history().redo.length = 0;
}

// Reverses the last change of `from`, which is "undo" or "redo", and goes to it.
export async function reverse(from, to) {
  const change = history()[from].at(-1);
  if (!change) return;
  try {
    history()[to].push(await send("restore", change.added, change.removed));
  } catch (error) {
    if (error.conflict) history()[from].pop();
    throw error;
  }
  history()[from].pop();
  const index = state.rows.findIndex((row) => change.removed.includes(row.id));
  if (index >= 0) select(index);
}
