// The report reads as it stands. This adds seeking, filtering, zooming and the rules behind each scene.
const $ = (id) => document.getElementById(id);
const [video, track, scroll, tip] = ["video", "track", "scroll", "tip"].map($);
const rows = [...$("scenes").children];
const starts = rows.map((row) => Number(row.dataset.start));
const duration = Number(track.dataset.duration);

const TICK_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200];
const TICK_PIXELS = 70; // Room for a label.
const MAX_ZOOM = 64;
const INSIDE_SECONDS = 0.002; // Times are rounded, so a seek to exactly a scene's start may show the frame before it.

let position = 0;
let current = -1;
let zoom = 1;
let origin = null; // The browser's time of the first frame, which in many files is not 0.

const clock = (time) => `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;
const indexAt = (time) => Math.max(0, starts.findLastIndex((start) => start <= time));
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function showPicture(image, row) {
  const thumbnail = row?.querySelector("img");
  image.hidden = !thumbnail;
  if (thumbnail) image.src = thumbnail.src;
}

// A rule with its IF, AND and THEN in bold.
function inWords(rule) {
  const parts = rule.replaceAll("_", " ").split(/\b(IF|AND|THEN)\b/);
  const sentence = element("span");
  sentence.append(...parts.map((textContent, i) => (i % 2 ? element("b", { textContent }) : textContent)));
  return sentence;
}

function explain(details) {
  if (details.querySelector(".why")) return;
  const list = element("ul", { className: "why" });
  for (const pair of details.dataset.why.trim().split(" ")) {
    const [rule, firing] = pair.split(":").map(Number);
    const item = element("li");
    item.append(
      element("meter", { value: firing, title: "How well the rule fits this scene" }),
      element("span", { className: "muted", textContent: `${Math.round(100 * firing)}%` }),
      inWords($("rules").children[rule].textContent),
    );
    list.append(item);
  }
  details.append(list);
}

function showScene(row) {
  const text = row.querySelector(".text").cloneNode(true);
  const details = text.querySelector("details");
  if (details) {
    explain(details);
    details.open = true;
  }
  text.querySelector("button").onclick = () => seek(Number(row.dataset.start));
  $("now").className = `card ${row.className}`;
  $("now").replaceChildren(text);
  $("now").hidden = false;
  if (video.hidden) showPicture($("still"), row);
  $("screen").hidden = video.hidden && $("still").hidden;
}

function moveTo(time) {
  position = time;
  $("playhead").style.left = `${(100 * time) / duration}%`;
  track.ariaValueNow = time.toFixed(1);
  track.ariaValueText = clock(time);
  const index = indexAt(time);
  if (index === current || !rows.length) return;
  rows[current]?.removeAttribute("aria-current");
  rows[index].setAttribute("aria-current", "true");
  current = index;
  showScene(rows[index]);
}

function seek(time) {
  moveTo(time);
  if (origin !== null) video.currentTime = origin + time + INSIDE_SECONDS;
  const x = (time / duration) * track.clientWidth;
  if (x < scroll.scrollLeft || x > scroll.scrollLeft + scroll.clientWidth) centre();
}

function usePlayer(playable) {
  video.hidden = !playable;
  $("no-video").hidden = playable;
  $("still").hidden = true;
  if (!playable) video.pause();
  if (rows[current]) showScene(rows[current]);
}

function openVideo(url) {
  origin = null;
  video.src = url;
  const begin = (_, { mediaTime }) => {
    origin ??= mediaTime;
    if (position > 0) seek(position);
  };
  if (video.requestVideoFrameCallback) video.requestVideoFrameCallback(begin);
  else begin(null, { mediaTime: 0 });
}

function centre() {
  scroll.scrollLeft = (position / duration) * track.clientWidth - scroll.clientWidth / 2;
}

function drawAxis() {
  const step = TICK_SECONDS.find((seconds) => (seconds / duration) * track.clientWidth >= TICK_PIXELS) ?? duration;
  const ticks = Array.from({ length: Math.ceil(duration / step) }, (_, i) =>
    element("span", { textContent: clock(i * step), style: `left:${(100 * i * step) / duration}%` }),
  );
  $("axis").replaceChildren(...ticks);
}

function zoomTo(level) {
  zoom = level;
  track.style.width = `${100 * zoom}%`;
  $("zoom-out").disabled = zoom === 1;
  $("zoom-in").disabled = zoom === MAX_ZOOM;
  centre();
}

function timeUnder(event) {
  const box = track.getBoundingClientRect();
  return Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1) * duration;
}

function applyFilter() {
  const kinds = [...$("filter").querySelectorAll("[aria-pressed=true]")].map((button) => button.dataset.kind);
  const live = $("liveness").value;
  for (const row of rows) {
    row.hidden = (kinds.length > 0 && !kinds.includes(row.dataset.kind)) || (live !== "" && row.dataset.live !== live);
  }
  $("shown").textContent = kinds.length || live ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
}

function followAddress() {
  const time = Number(new URLSearchParams(location.hash.slice(1)).get("t"));
  if (time > 0) seek(Math.min(time, duration));
}

track.addEventListener("click", (event) => {
  seek(Number(event.target.closest("[data-start]")?.dataset.start ?? timeUnder(event)));
});
track.addEventListener("keydown", (event) => {
  const index = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: rows.length - 1 }[event.key];
  if (!rows[index]) return;
  event.preventDefault();
  seek(starts[index]);
});
track.addEventListener("mousemove", (event) => {
  const time = timeUnder(event);
  const row = rows[indexAt(time)];
  if (!row) return;
  showPicture(tip.firstChild, row);
  const replay = row.dataset.live === "replay" ? ", replay" : "";
  tip.lastChild.textContent = `${clock(time)} ${row.querySelector(".kind").textContent}${replay}`;
  tip.hidden = false;
  const chart = tip.parentNode.getBoundingClientRect();
  tip.style.left = `${Math.min(event.clientX - chart.left - tip.offsetWidth / 2, chart.width - tip.offsetWidth)}px`;
});
track.addEventListener("mouseleave", () => (tip.hidden = true));
$("zoom-in").onclick = () => zoomTo(zoom * 2);
$("zoom-out").onclick = () => zoomTo(zoom / 2);
new ResizeObserver(drawAxis).observe(track);

document.querySelector(".lists").addEventListener("click", (event) => {
  const item = event.target.closest("[data-start]");
  if (item && !event.target.closest("details")) seek(Number(item.dataset.start));
});
$("scenes").addEventListener("toggle", (event) => explain(event.target), true);
$("filter").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  button.ariaPressed = button.ariaPressed !== "true";
  applyFilter();
});
$("liveness").onchange = applyFilter;

function showMinorMoments(shown) {
  for (const moment of document.querySelectorAll("#moments .minor")) {
    moment.hidden = !shown;
    $("all-moments").hidden = shown;
  }
}
$("all-moments")?.addEventListener("click", () => showMinorMoments(true));

video.addEventListener("timeupdate", () => origin === null || moveTo(Math.max(video.currentTime - origin, 0)));
video.addEventListener("error", () => usePlayer(false));
// A browser that knows only the sound's codec would play the sound alone.
video.addEventListener("loadedmetadata", () => usePlayer(video.videoWidth > 0));
$("choose").onchange = (event) => {
  if (event.target.files.length) openVideo(URL.createObjectURL(event.target.files[0]));
};
addEventListener("hashchange", followAddress);

zoomTo(1);
showMinorMoments(false);
moveTo(0);
if (video.src) openVideo(video.src);
followAddress();
