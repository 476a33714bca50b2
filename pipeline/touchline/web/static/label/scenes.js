// The views of the scenes in time: the strip of the whole video, the list, and the frames at the boundary.
import { $, button, clock, element, kind } from "./page.js";
import { SMALL, frameUrl, load, thumbnailUrl } from "./pictures.js";
import { classOf, current, firstFrame, range, state } from "./state.js";

const ROW_PIXELS = 54;
const TRANSITIONS = { none: "same shot", logo: "logo wipe" };
const images = new Map(); // Those on screen, by URL, so that a redraw does not make them blink.
let scrolledTo = null;

export const sureness = (row) => (row.confidence === null ? "" : `${Math.round(100 * row.confidence)}%`);
export const replayWords = (row) => ({ yes: "replay", unsure: "replay?" })[row.replay] ?? "";

export function drawStrip() {
  const strip = $("strip");
  strip.width = strip.clientWidth * devicePixelRatio;
  strip.height = strip.clientHeight * devicePixelRatio;
  const pen = strip.getContext("2d");
  const scale = strip.width / state.rows.at(-1).end;
  const unit = strip.height / 32;
  for (const row of state.rows) {
    const width = (row.end - row.start) * scale;
    const top = (row.proposed ? 18 : 4) * unit;
    pen.fillStyle = classOf(row.scene).colour;
    pen.fillRect(row.start * scale, top, width > 6 ? width - 1 : width, 26 * unit - top);
  }
  const [first, last] = range();
  const left = state.rows[first].start * scale;
  const width = Math.max(state.rows[last].end * scale - left, 3 * unit);
  pen.fillStyle = getComputedStyle(strip).color;
  pen.fillRect(left, 28 * unit, width, 4 * unit);
  pen.fillRect(left, 0, 2 * unit, strip.height);
}

function listItem(index, image) {
  const row = state.rows[index];
  const [first, last] = range();
  const facts = [clock(row.start), `${(row.end - row.start).toFixed(1)} s`, replayWords(row)].filter(Boolean);
  const item = element(
    "li",
    { className: index >= first && index <= last ? "selected" : "", ariaCurrent: index === state.cursor ? "true" : null },
    image,
    element("div", {}, kind(classOf(row.scene)), element("span", { className: "muted" }, facts.join(" · "))),
    row.proposed
      ? element("span", { className: "tag proposed", title: "Proposed" }, sureness(row) || "?")
      : element("span", { className: "confirmed", title: "Confirmed" }, "✓"),
  );
  item.dataset.index = index;
  Object.assign(item.style, { top: `${index * ROW_PIXELS}px`, height: `${ROW_PIXELS}px` });
  return item;
}

// Only the rows in view exist.
export function drawList() {
  const list = $("list");
  $("rows").style.height = `${state.rows.length * ROW_PIXELS}px`;
  if (scrolledTo !== state.cursor) {
    const top = state.cursor * ROW_PIXELS;
    const inView = top >= list.scrollTop && top + 3 * ROW_PIXELS <= list.scrollTop + list.clientHeight;
    if (!inView) list.scrollTop = top - 2 * ROW_PIXELS;
    scrolledTo = state.cursor;
  }
  const first = Math.floor(list.scrollTop / ROW_PIXELS);
  const urls = state.rows.slice(first, first + Math.ceil(list.clientHeight / ROW_PIXELS) + 1).map(thumbnailUrl);
  for (const url of images.keys()) if (!urls.includes(url)) images.delete(url);
  for (const url of urls) if (!images.has(url)) images.set(url, load(element("img", { alt: "" }), url));
  $("rows").replaceChildren(...urls.map((url, i) => listItem(first + i, images.get(url))));
}

export function drawBoundary() {
  const row = current();
  const first = firstFrame(row.start);
  const sides = [["before", "frame before", state.times[first - 1]], ["after", "first frame", state.times[first]]];
  for (const [id, text, time] of sides) {
    load($(id), time === undefined ? "" : frameUrl(time, SMALL), { urgent: true });
    $(`${id}-text`).textContent = time === undefined ? "no frame" : `${text} · ${clock(time, 2)}`;
  }
  button("transition").firstChild.data = `${TRANSITIONS[row.transition] ?? row.transition} `;
  for (const action of ["transition", "startEarlier", "startLater"]) button(action).disabled = state.cursor === 0;
  button("merge").disabled = range()[1] === 0;
}
