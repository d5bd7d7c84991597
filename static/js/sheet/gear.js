// Dragging gear, and reordering it with Alt+↑ and Alt+↓. Both send what the buttons in an item's dialog send.

import htmx from "htmx.org";
import Sortable from "sortablejs";
import * as panels from "../live/panels.js";

let wasDragged = false;

function move(item, values) {
  htmx.ajax("POST", item.dataset.move, { source: item, values });
}

function drop({ item, from, to, oldIndex, newIndex }) {
  document.body.classList.remove("dragging");
  wasDragged = true;
  panels.doubted.add(from).add(to); // so the item is put back if the move is refused
  if (from === to && oldIndex === newIndex) return panels.catchUp();
  const below = [...to.children].slice([...to.children].indexOf(item) + 1);
  move(item, { zone: to.dataset.zone, before: below.find((slot) => slot.dataset.item)?.dataset.item ?? "" });
}

export function start() {
  document.addEventListener("htmx:after:process", () => {
    for (const zone of document.querySelectorAll("[data-zone]")) {
      if (Sortable.get(zone)) continue;
      Sortable.create(zone, {
        group: "gear",
        draggable: ".slot",
        filter: ".slot:not(.item)",
        preventOnFilter: false,
        forceFallback: true,
        fallbackOnBody: true,
        fallbackTolerance: 5,
        delay: 250,
        delayOnTouchOnly: true, // so that a swipe still scrolls
        onStart: () => document.body.classList.add("dragging"),
        onEnd: drop,
      });
    }
  });

  // Firefox follows a drag with a click on what was dragged.
  document.addEventListener(
    "click",
    (event) => {
      if (wasDragged && event.detail) event.stopPropagation();
    },
    { capture: true },
  );
  document.addEventListener(
    "pointerdown",
    () => {
      wasDragged = false;
    },
    { capture: true },
  );

  document.addEventListener("keydown", (event) => {
    const item = event.altKey && event.target.closest("[data-zone] [data-item]");
    const shift = { ArrowUp: "up", ArrowDown: "down" }[event.key];
    if (!item || !shift) return;
    event.preventDefault();
    move(item, { shift });
  });
}
