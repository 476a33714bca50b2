// Loops on a scene. It plays the file itself where the browser can, and else short pieces that the server converts.
// A paused picture always comes from the server, so that it is exactly the frame that a split would start at.
import { $, button, clamp, clock, notify } from "./page.js";
import { LARGE, SMALL, frameUrl, load } from "./pictures.js";
import { firstFrame, frameAt, state } from "./state.js";

const PIECE_SECONDS = 4; // Short enough to convert while the piece before it plays.
const PIECES_KEPT = 24;
const INSIDE_SECONDS = 0.002; // A seek to a rounded start may land on the frame before it.
const REFRESH_SECONDS = 0.02; // Of a screen. The loop turns this early, so that the next scene never flashes up.

const [video, still] = [$("video"), $("still")];
const frame = new Image();
const pieces = new Map();
let converting = Promise.resolve();
let native = Promise.resolve(false);
let origin = 0; // The browser's time of the file's first frame.
let span = null;
let upcoming = null;
let running = null; // While it plays: its clock's `shift` from ours, `until` when, and where it goes `next`.
let turn = 0;
let playing = true;
let position = 0;

export const playhead = () => position;

export function open() {
  stop();
  span = null;
  video.src = `/videos/${state.video}/file`;
  native = new Promise((resolve) => {
    video.requestVideoFrameCallback((_, first) => {
      origin = first.mediaTime;
      resolve(true);
    });
    // A browser that knows only the sound's codec would play the sound alone.
    video.onloadedmetadata = () => video.videoWidth > 0 || resolve(false);
    video.onerror = () => {
      resolve(false);
      native = Promise.resolve(false);
      if (running && !video.src.startsWith("blob:")) play(position);
    };
  });
}

// `next` is the scene that will probably follow.
export function show(scene, next) {
  upcoming = next;
  const before = span;
  span = scene && { start: scene.start, end: scene.end };
  if (!span) return stop();
  if (before?.start === span.start && before.end === span.end) return;
  Object.assign($("scrub"), { min: span.start, max: span.end });
  still.width = 0;
  const moved = !before || span.start >= before.end || span.end <= before.start;
  if (playing || moved) play(span.start);
  else pause(position);
}

function stop() {
  turn += 1;
  running = null;
  video.pause();
  $("busy").hidden = true;
}

function draw(picture, width, height) {
  Object.assign(still, { width, height, hidden: false }).getContext("2d").drawImage(picture, 0, 0);
}

function showFrame(time, width) {
  frame.dataset.wanted = "";
  load(frame, frameUrl(time, width), { urgent: true });
}

function moveTo(time) {
  position = time;
  $("scrub").value = time;
  $("position").textContent = clock(time, 2);
  const text = playing ? "Pause " : "Play ";
  if (button("play").firstChild.data !== text) button("play").firstChild.data = text;
}

export function pause(time = position) {
  stop();
  playing = false;
  const index = clamp(frameAt(time), firstFrame(span.start), firstFrame(span.end) - 1);
  moveTo(state.times[index] ?? time);
  showFrame(position, LARGE);
}

export const toggle = () => (playing ? pause() : play(position));

export function step(frames) {
  pause(state.times[frameAt(position) + frames] ?? position);
}

export function changeSpeed(steps) {
  $("speed").selectedIndex = clamp($("speed").selectedIndex + steps, 0, $("speed").length - 1);
  video.defaultPlaybackRate = video.playbackRate = Number($("speed").value);
}

function pieceAt(scene, time) {
  const count = Math.ceil((scene.end - scene.start) / PIECE_SECONDS);
  const length = (scene.end - scene.start) / count;
  const start = scene.start + length * clamp(Math.floor((time + INSIDE_SECONDS - scene.start) / length), 0, count - 1);
  return { start, end: start + length };
}

// Pieces are converted one at a time, and not at all if the user has moved on.
async function convert({ start, end }, mine) {
  const url = `/videos/${state.video}/clip?start=${start.toFixed(3)}&end=${end.toFixed(3)}`;
  if (pieces.has(url)) return pieces.get(url);
  converting = converting.catch(() => {}).then(async () => {
    if (pieces.has(url) || mine !== turn) return;
    const response = await fetch(url);
    if (!response.ok) throw new Error((await response.json()).error);
    pieces.set(url, URL.createObjectURL(await response.blob()));
    for (const [old, blob] of [...pieces].slice(0, -PIECES_KEPT)) {
      URL.revokeObjectURL(blob);
      pieces.delete(old);
    }
  });
  await converting;
  return pieces.get(url);
}

async function playPiece(time, mine) {
  const piece = pieceAt(span, time);
  still.hidden = false;
  if (!still.width) showFrame(time, SMALL);
  const slow = setTimeout(() => mine === turn && ($("busy").hidden = false), 300);
  const blob = await convert(piece, mine).finally(() => clearTimeout(slow));
  if (mine !== turn) return;
  $("busy").hidden = true;
  if (video.src !== blob) video.src = blob;
  video.currentTime = Math.max(time - piece.start, 0);
  running = { shift: piece.start, until: Infinity, next: piece.end };
  const ahead = [pieceAt(span, piece.end), upcoming && pieceAt(upcoming, upcoming.start)];
  for (const later of ahead.filter(Boolean)) convert(later, mine).catch(() => {});
}

async function play(time) {
  stop();
  const mine = turn;
  playing = true;
  moveTo(time);
  try {
    const direct = await native;
    if (mine !== turn) return;
    if (direct) {
      video.currentTime = origin + time + INSIDE_SECONDS;
      running = { shift: -origin, until: span.end, next: span.end };
    } else await playPiece(time, mine);
  } catch (error) {
    if (mine !== turn) return;
    pause(time);
    notify(`This scene cannot be played, but you can step through its frames. ${error.message}`);
  }
  if (mine !== turn) return;
  // A pause or another piece interrupts play(), which then rejects. Faults of the media arrive at onerror.
  video.play().then(() => mine === turn && (still.hidden = true), () => {});
}

function follow() {
  requestAnimationFrame(follow);
  if (!running || video.seeking || video.readyState < video.HAVE_CURRENT_DATA) return;
  const time = video.currentTime + running.shift;
  if (!video.ended && time < running.until - REFRESH_SECONDS * video.playbackRate) return moveTo(time);
  if (running.until === Infinity) draw(video, video.videoWidth, video.videoHeight); // Covers the change of piece.
  play(running.next < span.end - INSIDE_SECONDS ? running.next : span.start);
}

frame.onload = () => {
  if (!playing || !running) draw(frame, frame.naturalWidth, frame.naturalHeight);
};
$("scrub").oninput = () => pause(Number($("scrub").value));
$("speed").onchange = () => changeSpeed(0);
follow();
