// Live panels. The socket is told which the page shows, and sends each again when it changes. While the socket is
// down they are fetched instead.

import htmx from "htmx.org";
import * as requests from "../network/requests.js";
import { outbox } from "../outbox/outbox.js";

// A change's reply comes just before the panels that it redraws.
const WAIT_FOR_REDRAW = 300;

// Elements that may differ from what the server last drew: a field that was typed in, or a zone that gear was
// dragged to. The server sends only what it thinks is news, so any that it doesn't redraw are asked for.
export const doubted = new Set();

const numbers = new Map(); // by panel: what the socket knows it as
const fetches = new Map(); // by panel: its latest fetch
let lastNumber = 0;
let tell = null; // sends to the socket, while there is one
let catchingUp;

// The server draws them in this order, so the main ones come first.
const all = () => [...new Set(["main .paper[data-topics]", "[data-topics]"].flatMap((s) => htmx.findAll(s)))];

function urlOf(panel) {
  const url = new URL(panel.dataset.url, location);
  for (const input of panel.querySelectorAll("[data-edge]")) {
    if (input.type === "checkbox" ? input.checked : input.value) url.searchParams.set(input.name, input.value);
  }
  return url.pathname + url.search;
}

function watch(panel) {
  if (!numbers.has(panel)) numbers.set(panel, ++lastNumber);
  const isSound = (part) => ![...doubted].some((element) => part.contains(element));
  const versions = [...panel.querySelectorAll("[data-part]")].filter(isSound).map(({ dataset }) => dataset.part);
  tell({ watch: numbers.get(panel), url: urlOf(panel), topics: panel.dataset.topics, versions: versions.join(" ") });
}

// Dialogs bring panels of their own, and take them away.
function watchNewcomers() {
  if (!tell) return;
  for (const [panel, number] of numbers) {
    if (panel.isConnected) continue;
    numbers.delete(panel);
    tell({ forget: number });
  }
  for (const panel of all()) if (!numbers.has(panel)) watch(panel);
}

export function useSocket(send) {
  tell = send;
  numbers.clear();
  watchNewcomers();
}

const morph = (panel, text) => htmx.swap({ sourceElement: panel, target: panel, swap: "innerMorph", text });

export function receive(number, html) {
  const [panel] = [...numbers].find((entry) => entry[1] === number) ?? [];
  if (panel?.isConnected) morph(panel, html);
  else watchNewcomers();
}

// Resolves to whether it worked. Each fetch waits for the one before, so an old reply can't overwrite a newer one.
export function fetchAgain(panel) {
  const fetching = (fetches.get(panel) ?? Promise.resolve()).then(async () => {
    const response = await requests.send(urlOf(panel));
    if (response.ok) await morph(panel, await response.text());
    if (fetches.get(panel) === fetching) fetches.delete(panel);
    if (tell) watch(panel); // the socket may have sent something newer meanwhile
    return response.ok;
  });
  fetches.set(panel, fetching);
  return fetching;
}

export function refresh(panel) {
  if (tell) watch(panel);
  else fetchAgain(panel);
}

export function poll() {
  for (const panel of all()) if (!fetches.has(panel)) fetchAgain(panel);
}

export function catchUp() {
  clearTimeout(catchingUp);
  catchingUp = setTimeout(() => {
    for (const element of doubted) if (!element.isConnected) doubted.delete(element);
    if (outbox.waiting.length) return;
    for (const panel of new Set([...doubted].map((element) => element.closest("[data-topics]")))) {
      if (panel) refresh(panel);
    }
  }, WAIT_FOR_REDRAW);
}

export function start() {
  document.addEventListener("htmx:after:swap", watchNewcomers);
  for (const moment of ["outbox:changed", "focusout"]) document.addEventListener(moment, catchUp);
}
