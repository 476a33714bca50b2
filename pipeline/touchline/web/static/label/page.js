// Building blocks of the page. Text only ever enters as text.
export const $ = (id) => document.getElementById(id);
export const button = (action) => document.querySelector(`[data-action="${action}"]`);
export const words = (name) => name.replaceAll("_", " ");
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export function clock(time, decimals = 0) {
  const cut = Math.floor(time * 10 ** decimals + 1e-6) / 10 ** decimals;
  return `${Math.floor(cut / 60)}:${(cut % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, "0")}`;
}

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// A class's name behind its colour.
export function kind({ name, colour }, tag = "span") {
  const node = element(tag, { className: "kind" }, words(name));
  node.style.setProperty("--kind", colour);
  return node;
}

// The last index in a sorted array whose value is at most `value`, or 0.
export function indexAt(values, value, read = (item) => item) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (read(values[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return Math.max(low - 1, 0);
}

const READING_MILLISECONDS = 3000; // For this long, keys already on their way do not close a problem's notice.
let readBy = 0;

export function notify(text, { problem = false } = {}) {
  Object.assign($("notice"), { textContent: text, className: problem ? "problem" : "", hidden: false });
  readBy = problem ? performance.now() + READING_MILLISECONDS : 0;
}

export function dismiss({ now = false } = {}) {
  if (now || performance.now() > readBy) $("notice").hidden = true;
}
