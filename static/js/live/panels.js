// A panel fetches itself again when the socket says that its topic changed.

import * as typing from "../editing/typing.js";
import { outbox } from "../outbox/outbox.js";

// Panels that skipped part of a refresh so as not to disturb the reader. They refresh again once nothing is waiting.
export const behind = new Set();

export function refresh(topics = null) {
  for (const panel of document.querySelectorAll("[data-topics]")) {
    if (
      !topics ||
      topics.includes("campaign") ||
      panel.dataset.topics.split(" ").some((topic) => topics.includes(topic))
    )
      refreshOne(panel);
  }
}

export function refreshOne(panel) {
  panel?.dispatchEvent(new Event("refresh"));
}

function catchUp() {
  if (outbox.waiting.length) return;
  for (const panel of behind) refreshOne(panel);
  behind.clear();
}

export function start() {
  document.addEventListener("outbox:changed", catchUp);
  document.addEventListener("focusout", () => {
    if (!typing.state.isInterrupted) catchUp();
  });
}
