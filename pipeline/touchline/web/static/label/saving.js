// Talks to the server. Steps run one at a time in the order of the keys, and a change shows only once it is saved.
import { $, notify } from "./page.js";
import { current, rowAt, select, selection, state } from "./state.js";

const memories = new Map();
let queue = Promise.resolve();
let failures = 0;
let offline = false;

const confirmed = (video) => video.scenes - video.proposed;

// Of the open video: its changes, the rows last seen, and those `lost` to someone else's, which are `theirs`.
export function memory() {
  if (!memories.has(state.video)) memories.set(state.video, { undo: [], redo: [], ids: new Set(), lost: [], theirs: [] });
  return memories.get(state.video);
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
  if (!response) throw new Error("The server has stopped. All that shows here is saved: run touchline label to go on.");
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { conflict: response.status === 409 });
  return answer;
}

// Takes the server's answer, and notes the rows that differ though this tab did not change them.
function take({ removed = [], added = [], ...answer }) {
  const [here, selected, past] = [current(), selection(), memory()];
  if (answer.failure && answer.failure !== state.failure && here) notify(answer.failure, { problem: true });
  for (const video of answer.videos) {
    const before = state.videos.find(({ key }) => key === video.key && key !== state.video);
    if (before && confirmed(video) < confirmed(before)) {
      notify(`Another tab or program took confirmed scenes from ${video.name}. Open it to see.`, { problem: true });
    }
  }
  Object.assign(state, answer);
  if (!answer.rows) return;
  select(here ? rowAt((here.start + here.end) / 2) : 0);
  const [before, now] = [past.ids, new Set(state.rows.map((row) => row.id))];
  const lost = [...before].filter((id) => !now.has(id) && !removed.includes(id));
  past.ids = now;
  if (!lost.length) return;
  if (selected.some((row) => lost.includes(row.id))) failures += 1; // Keys on their way were meant for what was shown.
  const theirs = [...now].filter((id) => !before.has(id) && !added.includes(id));
  // A row that they made and then changed, or took and then gave back, cancels out.
  const [gone, come] = [[...past.lost, ...lost], [...past.theirs, ...theirs]];
  past.lost = gone.filter((id) => !come.includes(id));
  past.theirs = come.filter((id) => !gone.includes(id));
}

export function forgetLost() {
  Object.assign(memory(), { lost: [], theirs: [] });
}

export async function putBack() {
  const { lost, theirs } = memory();
  await edit("restore", theirs.map((id) => ({ id })), lost);
  forgetLost();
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
  memory().undo.push(change);
  memory().redo.length = 0;
}

// Reverses the last change of `from`, which is "undo" or "redo", and goes to it.
export async function reverse(from, to) {
  const change = memory()[from].at(-1);
  if (!change) return;
  try {
    memory()[to].push(await send("restore", change.added, change.removed));
  } catch (error) {
    if (error.conflict) memory()[from].pop();
    throw error;
  }
  memory()[from].pop();
  const index = state.rows.findIndex((row) => change.removed.includes(row.id));
  if (index >= 0) select(index);
}
