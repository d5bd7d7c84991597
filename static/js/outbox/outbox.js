// This page's outbox, wired to the browser.

import { Outbox } from "./queue.js";
import * as sender from "./sender.js";

export const outbox = new Outbox({
  seat: document.body.dataset.seat,
  storage: localStorage,
  sender,
  clock: {
    now: () => Date.now(),
    after: (delay, callback) => setTimeout(callback, delay),
    cancel: (timer) => clearTimeout(timer),
  },
  events: document,
});

export function start() {
  for (const moment of ["DOMContentLoaded", "live:back"]) document.addEventListener(moment, () => outbox.send());
  window.addEventListener("online", () => outbox.send());
  window.addEventListener("storage", (event) => outbox.hearOtherTab(event));
}
