// Single keys, for when nobody is typing: R for the dice box, and / for search.

import * as typing from "../editing/typing.js";

export function start() {
  const PAUSE_AFTER_A_WORD = 1000;
  let strayAt = -Infinity;

  document.addEventListener("keydown", (event) => {
    const isBusy =
      event.target.closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey || event.altKey;
    if (isBusy || event.key.length > 1) return;
    // Someone who types on, unaware that no box has the focus, must not end up in the public one.
    if (typing.state.box || event.timeStamp - strayAt < PAUSE_AFTER_A_WORD || !["r", "/"].includes(event.key)) {
      strayAt = event.timeStamp;
      return;
    }
    event.preventDefault();
    if (event.key === "/") return document.getElementById("search-link").click();
    const line = document.getElementById("line");
    if (!line.offsetParent) document.querySelector('[data-shows="log"]').click();
    line.focus();
  });
}
