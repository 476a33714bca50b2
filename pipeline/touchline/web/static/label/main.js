// Draws the page from the state, and hands keys and clicks to the actions.
import { actions, anywhere, immediate, keepUp, label, openVideo } from "./actions.js";
import * as grid from "./grid.js";
import { KEYS, REPEATS, actionOf, isOurs, nameOf } from "./keys.js";
import { $, button, clock, count, dismiss, element, kind } from "./page.js";
import * as player from "./player.js";
import { enqueue, memory } from "./saving.js";
import { drawBoundary, drawList, drawStrip, replayWords, sureness } from "./scenes.js";
import { classOf, current, keyOf, nextProposal, proposals, rowAt, select, selection, state } from "./state.js";

const POLL_MILLISECONDS = { waiting: 300, working: 2000 };

const tag = (text, style = "") => text && element("span", { className: `tag ${style}` }, text);
const note = (text) => element("span", { className: "muted" }, text);
const definition = (term, text) => element("div", {}, element("dt", {}, ...term), element("dd", {}, text));
const drawn = new WeakMap();

// Rebuilds a part only when what it shows has changed, so that an open menu, the focus and a click survive a poll.
function fill(node, shows, children) {
  const text = JSON.stringify(shows);
  if (drawn.get(node) !== text) node.replaceChildren(...children().filter(Boolean));
  drawn.set(node, text);
}

function verdict() {
  if (state.grid) {
    const marked = grid.marked().length;
    return [kind(classOf(grid.chosenClass()), "b"), note(marked ? `${marked} marked as wrong` : "")];
  }
  const [row, rows] = [current(), selection()];
  const times = `${clock(rows[0].start)} to ${clock(rows.at(-1).end)}`;
  if (rows.length > 1) return [element("b", {}, count(rows.length, "scene")), note(times)];
  return [
    kind(classOf(row.scene), "b"),
    tag(replayWords(row)),
    row.proposed ? tag(`proposed ${sureness(row)}`.trim(), "proposed") : tag("✓ confirmed", "strong"),
    note(`scene ${state.cursor + 1} of ${state.rows.length}`),
  ];
}

function classButton(item) {
  const key = keyOf(item.name);
  const node = element("button", { title: item.meaning }, kind(item), " ", key && element("kbd", {}, key.toUpperCase()));
  node.dataset.label = item.name;
  return node;
}

function drawControls() {
  const rows = state.grid ? grid.marked() : selection();
  const all = (test) => rows.length > 0 && rows.every(test);
  const parts = verdict().filter(Boolean);
  fill($("verdict"), parts.map((part) => part.textContent), () => parts);
  fill($("classes"), state.classes, () => state.classes.map(classButton));
  const explained = state.classes.filter((item) => item.meaning);
  fill($("meanings"), explained, () => explained.map((item) => definition([kind(item)], item.meaning)));
  for (const node of $("classes").children) node.ariaPressed = all((row) => row.scene === node.dataset.label);
  button("replay").ariaPressed = all((row) => row.replay === "yes");
  const accepts = state.grid ? grid.unmarked().length : rows.length;
  button("accept").firstChild.data = accepts === 1 && !state.grid ? "Accept " : `Accept ${accepts} `;
}

function drawHeader() {
  const option = ({ key, name, scenes, proposed }) =>
    new Option(`${name}${!scenes ? "" : proposed ? ` · ${proposed} to do` : " ✓"}`, key);
  fill($("videos"), state.videos, () => state.videos.map(option));
  if ($("videos").value !== state.video) $("videos").value = state.video;
  button("order").ariaPressed = state.uncertainFirst;
  button("grid").ariaPressed = state.grid;
  for (const name of ["undo", "redo"]) button(name).disabled = !memory()[name].length;
  const lost = memory().lost.length;
  $("outside").hidden = !lost;
  const text = `${count(lost, "scene")} changed in another tab or program. This page shows the file as it is now.`;
  fill($("outside").firstChild, lost, () => [text]);
}

function drawWaiting() {
  const [text, bar] = $("waiting").children;
  const idle = "The label file has no rows for this video now. Run touchline label again for new proposals.";
  text.textContent = state.failure || (state.progress === null ? idle : "Reading the video to propose its scenes…");
  bar.hidden = state.progress === null;
  if (state.progress) bar.value = state.progress;
  else bar.removeAttribute("value");
}

function draw() {
  const ready = state.rows.length > 0;
  state.grid &&= proposals().length > 0;
  drawHeader();
  $("waiting").hidden = ready || !state.videos.length;
  $("work").hidden = !ready;
  if (!ready) {
    player.show(null);
    return drawWaiting();
  }
  $("work").classList.toggle("grid", state.grid);
  $("stage").hidden = $("side").hidden = state.grid;
  $("sheet").hidden = !state.grid;
  const more = state.progress === null ? "" : " · reading the video…";
  $("count").textContent = `${state.rows.length - proposals().length} of ${state.rows.length} confirmed${more}`;
  const address = `#${new URLSearchParams({ video: state.video, t: current().start })}`;
  if (location.hash !== address) history.replaceState(null, "", address);
  if (state.grid) grid.draw();
  drawControls();
  drawStrip();
  player.show(state.grid ? null : current(), nextProposal());
  if (state.grid) return;
  drawBoundary();
  drawList();
}

function run(step) {
  dismiss();
  enqueue(() => state.rows.length && step());
}

function act(name) {
  if (immediate[name]) immediate[name]();
  else if (anywhere[name]) enqueue(anywhere[name]);
  else run(actions[name]);
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || !isOurs(event)) return;
  if (event.target.matches("select") || (event.target.matches("button") && ["Enter", " "].includes(event.key))) return;
  const name = actionOf(event);
  const item = state.classes.find((item) => keyOf(item.name) === nameOf(event));
  if (!name && !item) return;
  event.preventDefault();
  if (event.repeat && !REPEATS.test(name)) return;
  if (name) act(name);
  else run(() => label(item.name));
});

// A click leaves the focus on the page, so that Enter and Space keep their meaning.
addEventListener("mousedown", (event) => {
  if (event.target.closest("button") && !event.target.closest("dialog")) event.preventDefault();
  const { index, tab } = event.target.closest("[data-index], [data-tab]")?.dataset ?? {};
  if (index && event.button === 0) run(() => (state.grid ? grid.mark(+index) : select(+index, { extend: event.shiftKey })));
  if (tab) run(() => grid.choose(tab));
});
addEventListener("change", (event) => event.target.matches("select") && event.target.blur());
addEventListener("click", (event) => {
  const { action, label: name } = event.target.closest("[data-action], [data-label]")?.dataset ?? {};
  if (action) act(action);
  if (name) run(() => label(name));
});
$("strip").onclick = ({ offsetX, shiftKey }) =>
  run(() => select(rowAt((offsetX / $("strip").clientWidth) * state.rows.at(-1).end), { extend: shiftKey }));
$("videos").onchange = ({ target: { value } }) => enqueue(() => openVideo(value));
$("new-class").onsubmit = () => {
  const name = $("class-name").value;
  run(() => label(name));
};
$("list").onscroll = () => state.rows.length && drawList();
addEventListener("changed", draw);
addEventListener("resize", draw);
addEventListener("seen", () => state.grid && state.rows.length && drawControls());

const caps = (keys) => keys.split(" ").flatMap((key) => [element("kbd", {}, key), " "]);
$("keys").append(...KEYS.map(([keys, text]) => definition(caps(keys), text)));

async function poll() {
  if (!document.hidden) await enqueue(keepUp);
  setTimeout(poll, state.progress === null ? POLL_MILLISECONDS.working : POLL_MILLISECONDS.waiting);
}

// After a reload the address says where the work was, unless the server now has other videos.
const address = new URLSearchParams(location.hash.slice(1));
const resumes = document.body.dataset.keys.split(" ").includes(address.get("video"));
await enqueue(() => (resumes ? openVideo(address.get("video"), +address.get("t")) : openVideo(document.body.dataset.first)));
poll();
