// The feed: entries arrive once and in order, and never move the text under a reader.

import htmx from "htmx.org";
import * as audience from "./audience.js";
import * as times from "./times.js";

const log = document.getElementById("log");
const entries = document.getElementById("entries");
const seen = new Set();
let fading;

export function cursor() {
  return entries.dataset.cursor;
}

// The log is laid out from the bottom up, so it is at its newest when scrollTop is 0.
function isAtNewest() {
  return log.scrollTop > -40;
}

export function add(html, { fresh }) {
  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  const arrivals = [...parsed.content.children].filter((entry) => !seen.has(entry.dataset.uid));
  if (!arrivals.length) return;
  holdingStill(() => {
    for (const entry of arrivals) {
      seen.add(entry.dataset.uid);
      entries.dataset.cursor = entry.dataset.uid;
      log.querySelector(`[data-uid="${entry.dataset.replaces}"]`)?.remove();
      times.localise(entry);
      replaceInOldLog(entry);
      entries.append(entry);
      htmx.process(entry);
      if (fresh) entry.classList.add("fresh");
    }
  });
  showNewest();
  letFade(fresh ? 15000 : 0);
  // While an entry is "fresh", its dice tumble again whenever its tab is shown.
  const tumbling = [...arrivals, ...document.getElementById("newest").children];
  setTimeout(() => {
    for (const entry of tumbling) entry.classList.remove("fresh");
  }, 1500);
}

function replaceInOldLog(entry) {
  const replaced = document.querySelector(`.old-entries [data-uid="${entry.dataset.replaces}"]`);
  if (!replaced) return;
  const copy = entry.cloneNode(true);
  replaced.replaceWith(copy);
  htmx.process(copy);
}

function holdingStill(change) {
  if (isAtNewest()) {
    change();
    return toNewest();
  }
  const top = log.getBoundingClientRect().top;
  const inView = [...log.querySelectorAll(".entry")]
    .map((entry) => [entry, entry.getBoundingClientRect().top])
    .filter(([, offset]) => offset >= top);
  change();
  const [anchor, offset] = inView.find(([entry]) => entry.isConnected) ?? [];
  if (anchor) log.scrollTop += anchor.getBoundingClientRect().top - offset;
  document.getElementById("unread").hidden = false;
}

function toNewest() {
  log.scrollTop = 0;
}

// On a phone the newest entry stays in sight above the tabs.
export function showNewest() {
  const shown = document.documentElement.matches(".hiding") ? ".entry:not(.secret)" : ".entry";
  const newest = [...entries.querySelectorAll(shown)].at(-1);
  document.getElementById("newest").replaceChildren(newest?.cloneNode(true) ?? "");
}

// The copy above the tabs shrinks once there has been time to read it.
function letFade(delay) {
  const { classList } = document.getElementById("newest");
  classList.toggle("stale", !delay);
  clearTimeout(fading);
  fading = setTimeout(() => classList.add("stale"), delay);
}

export function start() {
  const [line, unread] = ["line", "unread"].map((id) => document.getElementById(id));
  const LAST_LINE = `frankensheet-last-line ${document.body.dataset.table}`;

  for (const entry of entries.children) seen.add(entry.dataset.uid);
  showNewest();

  log.addEventListener(
    "scroll",
    () => {
      if (isAtNewest()) unread.hidden = true;
    },
    { passive: true },
  );
  unread.addEventListener("click", () => toNewest());

  document.querySelector(".composer").addEventListener("action:sent", ({ target, detail: { change } }) => {
    if (target === line.form) sessionStorage.setItem(LAST_LINE, new URLSearchParams(change.body));
    toNewest();
  });

  line.form.addEventListener("action:failed", ({ detail: action }) => {
    if (line.value === action.line) audience.restore(new URLSearchParams(action.change.body).get("to"));
  });

  line.addEventListener("keydown", (event) => {
    const last = sessionStorage.getItem(LAST_LINE);
    if (event.key !== "ArrowUp" || line.value || !last) return;
    event.preventDefault();
    line.value = new URLSearchParams(last).get("line");
    audience.restore(new URLSearchParams(last).get("to"));
  });
}
