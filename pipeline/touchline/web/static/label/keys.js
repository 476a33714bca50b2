// The keys: [as shown, what they do, {key: action}].
export const KEYS = [
  ["Enter", "Accept, and go to the next proposal", { Enter: "accept" }],
  ["1…9 0", "Give that class, accept, and go on", {}],
  ["R ⇧R", "Replay on or off; unsure", { r: "replay", R: "replayUnsure" }],
  ["C", "Add a class of your own", { c: "newClass" }],
  ["← →", "Previous or next scene", { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" }],
  [
    "⇧← ⇧→",
    "Select a range",
    { "⇧ArrowLeft": "extendBack", "⇧ArrowUp": "extendBack", "⇧ArrowRight": "extendOn", "⇧ArrowDown": "extendOn" },
  ],
  ["N", "Skip to the next proposal, or the grid's next class", { n: "next" }],
  ["U", "Least certain first", { u: "order" }],
  ["G", "Grid of proposals by class", { g: "grid" }],
  ["PgUp PgDn", "Previous or next video", { PageUp: "videoBack", PageDown: "videoOn" }],
  ["Space", "Play or pause; in the grid, mark as wrong", { " ": "play" }],
  [", .", "A frame back or on", { ",": "frameBack", ".": "frameOn" }],
  ["- +", "Slower or faster", { "-": "slower", "+": "faster", "=": "faster" }],
  ["[ ]", "Start a frame earlier or later", { "[": "startEarlier", "]": "startLater" }],
  ["{ }", "End a frame earlier or later", { "{": "endEarlier", "}": "endLater" }],
  ["S ⇧S", "Split at this frame: a cut; within one shot", { s: "split", S: "splitShot" }],
  ["M", "Merge into the scene before, or merge the range", { m: "merge" }],
  ["T", "How the scene begins: cut, dissolve, logo, same shot", { t: "transition" }],
  ["Z ⇧Z", "Undo; redo", { z: "undo", Z: "redo" }],
  ["Esc", "Drop the range, the marks or the message", { Escape: "escape" }],
  ["?", "This list", { "?": "help" }],
];

const BOUND = Object.assign({}, ...KEYS.map(([, , keys]) => keys));

// A key held down repeats only moves. It never accepts scenes that no one has seen.
export const REPEATS = /^(left|right|up|down|extend|frame|start|end)/;

// The key's name, with a letter's case taken from Shift and not from Caps Lock.
export function nameOf(event) {
  if (event.key.startsWith("Arrow")) return (event.shiftKey ? "⇧" : "") + event.key;
  if (event.key.length > 1) return event.key;
  return event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
}

export const actionOf = (event) => BOUND[nameOf(event)];

// The browser's shortcuts stay its own, except undo. Many keyboards need Alt or AltGr for brackets.
export function isOurs(event) {
  if (event.altKey) return "[]{}".includes(event.key);
  return !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() === "z";
}
