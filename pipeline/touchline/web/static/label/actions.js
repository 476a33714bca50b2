// What the keys and buttons do.
import * as grid from "./grid.js";
import { $, clamp, dismiss, notify } from "./page.js";
import * as player from "./player.js";
import { edit, forgetLost, putBack, refresh, request, reverse } from "./saving.js";
import { current, firstFrame, nextProposal, proposals, range, rowAt, select, selection, state } from "./state.js";

const TRANSITIONS = ["cut", "dissolve", "logo", "none"];

const targets = () => (state.grid ? grid.targets() : selection());
const goTo = (row) => select(state.rows.indexOf(row));

export async function openVideo(key, time = null) {
  Object.assign(state, { video: key, rows: [], revision: "", times: [], progress: null, failure: "" });
  dismiss({ now: true });
  player.open();
  await keepUp();
  if (time !== null && state.rows.length) select(rowAt(time));
}

// Follows the file, and the model while it is still at work.
export async function keepUp() {
  const empty = !state.rows.length;
  await refresh();
  if (empty && proposals().length) goTo(proposals()[0]);
  if (!state.times.length && state.indexed) state.times = await request("/times");
}

function turnVideo(steps) {
  const index = state.videos.findIndex((video) => video.key === state.video);
  const next = state.videos[clamp(index + steps, 0, state.videos.length - 1)];
  return next.key === state.video ? null : openVideo(next.key);
}

async function confirm(action, rows, value) {
  if (!rows.length) return;
  await edit(action, rows, value);
  const wasProposed = rows.some((row) => row.proposed);
  if (state.grid) grid.unmark(rows);
  else {
    select(rowAt(rows.at(-1).start));
    const next = state.uncertainFirst ? proposals()[0] : nextProposal();
    if (!wasProposed) select(state.cursor + 1);
    else if (next) goTo(next);
  }
  if (wasProposed && !proposals().length) {
    const more = state.video !== state.videos.at(-1).key;
    notify(`Every scene of this video is confirmed.${more ? " Page Down opens the next video." : ""}`);
    state.grid = false;
  }
}

export const label = (name) => confirm("label", targets(), name);

async function setReplay(value) {
  const { cursor, anchor, rows } = state;
  if (!targets().length) return;
  await edit("replay", targets(), value);
  if (rows.length === state.rows.length) Object.assign(state, { cursor, anchor }); // A label may follow for the same range.
}

// Moves the boundary at which the scene at `index` starts.
async function nudge(index, frames) {
  const pair = [state.rows[index - 1], state.rows[index]];
  const time = pair[1] && state.times[firstFrame(pair[1].start) + frames];
  if (!pair[0] || time === undefined) return;
  const [kept, cursor] = [state.rows.length, state.cursor];
  await edit("move", pair, time);
  if (kept === state.rows.length) select(cursor);
  player.show(current());
  player.pause(time);
}

async function split(transition) {
  player.pause();
  const [start, time] = [current().start, player.playhead()];
  if (firstFrame(time) <= firstFrame(start)) {
    return notify("To split, first go to the new scene's first frame: drag the slider, or step with , and .");
  }
  await edit("split", [current()], { time, transition });
  select(rowAt(start));
  player.show(current());
  player.toggle();
}

async function merge() {
  const [first, last] = range();
  if (last > 0) await edit("merge", state.rows.slice(first === last ? first - 1 : first, last + 1));
}

function walk(steps, down, extend) {
  if (state.grid) grid.move(down ? 0 : steps, down ? steps : 0);
  else select(state.cursor + steps, { extend });
}

// Actions on the scene on screen do nothing in the grid.
const single = (action) => () => (state.grid ? null : action());

export const actions = {
  accept: () => confirm("accept", state.grid ? grid.unmarked() : selection()),
  replay: () => setReplay(targets().every((row) => row.replay === "yes") ? "no" : "yes"),
  replayUnsure: () => setReplay("unsure"),
  left: () => walk(-1, false, false),
  right: () => walk(1, false, false),
  up: () => walk(-1, true, false),
  down: () => walk(1, true, false),
  extendBack: single(() => walk(-1, false, true)),
  extendOn: single(() => walk(1, false, true)),
  next: () => (state.grid ? grid.turnTab(1) : nextProposal() && goTo(nextProposal())),
  play: () => (state.grid ? grid.mark() : player.toggle()),
  frameBack: single(() => player.step(-1)),
  frameOn: single(() => player.step(1)),
  slower: () => player.changeSpeed(-1),
  faster: () => player.changeSpeed(1),
  startEarlier: single(() => nudge(state.cursor, -1)),
  startLater: single(() => nudge(state.cursor, 1)),
  endEarlier: single(() => nudge(state.cursor + 1, -1)),
  endLater: single(() => nudge(state.cursor + 1, 1)),
  split: single(() => split("cut")),
  splitShot: single(() => split("none")),
  merge: single(merge),
  transition: single(() => {
    const next = TRANSITIONS[(TRANSITIONS.indexOf(current().transition) + 1) % TRANSITIONS.length];
    return state.cursor > 0 && edit("transition", [current()], next);
  }),
  undo: () => reverse("undo", "redo"),
  redo: () => reverse("redo", "undo"),
  order() {
    state.uncertainFirst = !state.uncertainFirst;
    if (proposals().length) goTo(proposals()[0]);
  },
  grid() {
    if (!state.grid && !proposals().length) return notify("The grid shows proposals, and none is left in this video.");
    if (!state.grid) grid.choose(current().scene);
    else if (grid.focused()) select(rowAt(grid.focused().start));
    state.grid = !state.grid;
  },
};

// These need no scene, and do not wait for saves: what is typed next goes into the dialog.
export const immediate = {
  help: () => $("help").showModal(),
  newClass() {
    $("class-name").value = "";
    if (state.rows.length) $("new-class").showModal();
  },
};

export const anywhere = {
  putBack,
  forgetLost,
  videoBack: () => turnVideo(-1),
  videoOn: () => turnVideo(1),
  escape() {
    dismiss({ now: true });
    state.anchor = null;
    grid.unmark();
  },
};
