// Frames decoded by the server. A browser has six connections to it, and pictures must leave some free for saving.
import { state } from "./state.js";

const AT_ONCE = 2;
export const SMALL = 320;
export const LARGE = 1280;

const loaded = new Set();
const waiting = new Map(); // Image -> URL.
let running = 0;

export const frameUrl = (time, width) => `/videos/${state.video}/frame?time=${time.toFixed(4)}&width=${width}`;
export const thumbnailUrl = (row) => frameUrl((row.start + row.end) / 2, SMALL);

// Gives `image` its picture in due course, unless it has left the page or wants another by then.
export function load(image, url, { urgent = false } = {}) {
  if (image.dataset.wanted === url) return image;
  Object.assign(image.dataset, { wanted: url, urgent: urgent || "" });
  waiting.delete(image);
  if (loaded.has(url)) image.src = url;
  else {
    image.removeAttribute("src");
    if (url) waiting.set(image, url);
    queueMicrotask(pump);
  }
  return image;
}

function pump() {
  for (const image of waiting.keys()) if (!image.isConnected && !image.dataset.urgent) waiting.delete(image);
  while (running < AT_ONCE && waiting.size) {
    const [image, url] = [...waiting].find(([item]) => item.dataset.urgent) ?? [...waiting][0];
    waiting.delete(image);
    running += 1;
    const fetched = new Image();
    fetched.onload = fetched.onerror = (event) => {
      if (event.type === "load") {
        loaded.add(url);
        if (image.dataset.wanted === url) image.src = url;
      }
      running -= 1;
      pump();
    };
    fetched.src = url;
  }
}
