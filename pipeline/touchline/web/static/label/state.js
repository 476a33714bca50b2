// What this tab shows. `rows` is always as the server last read it from the file.
import { clamp, indexAt } from "./page.js";

const ROUNDING = 0.0006; // Seconds. Label files hold milliseconds.
const CLASS_KEYS = "123456789qweyiopdfjklbvxah";

export const state = {
  video: null,
  videos: [],
  classes: [],
  rows: [],
  revision: "",
  progress: null, // From 0 to 1 while the model looks at the video.
  failure: "",
  indexed: false, // The server has the time of every frame.
  times: [],
  cursor: 0,
  anchor: null, // The other end of a range.
  uncertainFirst: false,
  grid: false,
};

export const current = () => state.rows[state.cursor];
export const classOf = (name) => state.classes.find((item) => item.name === name);
export const frameAt = (time) => indexAt(state.times, time + ROUNDING);
export const firstFrame = (start) => (start > ROUNDING ? indexAt(state.times, start - ROUNDING) + 1 : 0);
export const rowAt = (time) => indexAt(state.rows, time + ROUNDING, (row) => row.start);

export function keyOf(name) {
  return name === "unsure" ? "0" : CLASS_KEYS[state.classes.indexOf(classOf(name))];
}

export function range() {
  const anchor = state.anchor ?? state.cursor;
  return [Math.min(anchor, state.cursor), Math.max(anchor, state.cursor)];
}

export function selection() {
  const [first, last] = range();
  return state.rows.slice(first, last + 1);
}

export function select(index, { extend = false } = {}) {
  state.anchor = extend ? (state.anchor ?? state.cursor) : null;
  state.cursor = clamp(index, 0, state.rows.length - 1);
}

// The proposals in the order of review.
export function proposals() {
  const rows = state.rows.filter((row) => row.proposed);
  return state.uncertainFirst ? rows.sort((a, b) => (a.confidence ?? 0) - (b.confidence ?? 0)) : rows;
}

// The proposal to review after the current scene, if there is another.
export function nextProposal() {
  const queue = proposals();
  const here = current();
  const next = state.uncertainFirst ? queue[queue.indexOf(here) + 1] : queue.find((row) => row.start > here.start);
  return next ?? queue.find((row) => row !== here);
}
