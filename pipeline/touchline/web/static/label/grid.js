// One class's proposals as a sheet of thumbnails, as many as fit on the screen.
import { $, clamp, clock, element, kind } from "./page.js";
import { load, thumbnailUrl } from "./pictures.js";
import { replayWords, sureness } from "./scenes.js";
import { classOf, proposals, state } from "./state.js";

const TILE_PIXELS = 210; // The least width at which players can be told from a thumbnail.
const GAP_PIXELS = 8;

const marks = new Set(); // The thumbnails' URLs, which outlast a change of label.
let tiles = new Map(); // URL -> figure.
let shown = [];
let chosen = null;
let focus = 0;
let columns = 1;

const isMarked = (row) => marks.has(thumbnailUrl(row));
const isSeen = (row) => tiles.get(thumbnailUrl(row)).firstChild.naturalWidth > 0;
const kinds = () => state.classes.map(({ name }) => name).filter((name) => proposals().some((row) => row.scene === name));

export const marked = () => shown.filter(isMarked);
export const unmarked = () => shown.filter((row) => !isMarked(row) && isSeen(row));
export const targets = () => (marked().length ? marked() : shown.slice(focus, focus + 1));
export const focused = () => shown[focus];
export const chosenClass = () => chosen;

export function choose(name) {
  [chosen, focus] = [name, 0];
}

export function turnTab(steps) {
  const names = kinds();
  choose(names.at((names.indexOf(chosen) + steps) % names.length));
}

export function move(across, down) {
  focus += across + down * columns;
}

export function mark(index = focus) {
  focus = index;
  if (shown[index] && !marks.delete(thumbnailUrl(shown[index]))) marks.add(thumbnailUrl(shown[index]));
}

export function unmark(rows = shown) {
  for (const row of rows) marks.delete(thumbnailUrl(row));
}

function tile(row, index) {
  const url = thumbnailUrl(row);
  const figure =
    tiles.get(url) ??
    element("figure", { role: "checkbox" }, load(element("img", { alt: "" }), url), element("figcaption"));
  figure.firstChild.onload = () => dispatchEvent(new Event("seen"));
  figure.lastChild.textContent = [clock(row.start), sureness(row), replayWords(row)].filter(Boolean).join(" · ");
  Object.assign(figure, { ariaChecked: isMarked(row), ariaCurrent: index === focus ? "true" : null });
  figure.dataset.index = index;
  return [url, figure];
}

function tab(name, size) {
  const node = element("button", { ariaPressed: name === chosen }, kind(classOf(name)), ` (${size})`);
  node.dataset.tab = name;
  return node;
}

export function draw() {
  const [names, queue] = [kinds(), proposals()];
  if (!names.includes(chosen)) choose(names[0]);
  const ofClass = (name) => queue.filter((row) => row.scene === name);
  $("tabs").replaceChildren(...names.map((name) => tab(name, ofClass(name).length)));

  const sheet = $("tiles");
  columns = Math.max(2, Math.floor(sheet.clientWidth / TILE_PIXELS));
  const height = ((sheet.clientWidth / columns - GAP_PIXELS) * 9) / 16 + GAP_PIXELS;
  shown = ofClass(chosen).slice(0, columns * Math.max(1, Math.floor(sheet.clientHeight / height)));
  focus = clamp(focus, 0, shown.length - 1);
  tiles = new Map(shown.map(tile));
  sheet.style.setProperty("--columns", columns);
  sheet.replaceChildren(...tiles.values());
}
