// The page's one modal dialog, which shows whatever is fetched into it.

import * as fields from "../editing/fields.js";
import * as notices from "./notices.js";

export function start() {
  const dialog = document.getElementById("dialog");

  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target?.id !== "dialog-body" || ctx.swap === "none" || dialog.open) return;
    dialog.showModal();
    dialog.append(notices.tray); // all else is inert behind a modal dialog
  });

  document.addEventListener("action:taken", ({ detail: { source } }) => {
    if (source.matches("[data-closes]")) source.closest("dialog")?.close();
  });

  dialog.addEventListener("close", () => {
    if (dialog.open) return; // this event comes late, and another has been opened since
    document.body.append(notices.tray);
    fields.saveAll();
    document.getElementById("dialog-body").replaceChildren();
  });

  // A press on the backdrop reports the dialog itself as its target.
  dialog.addEventListener("pointerdown", (event) => {
    if (event.target === dialog) dialog.close();
  });
}
