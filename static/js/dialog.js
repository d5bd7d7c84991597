// The page's one dialog, which shows whatever is fetched into it.

{
  const dialog = document.getElementById("dialog");

  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target?.id !== "dialog-body" || ctx.swap === "none" || dialog.open) return;
    dialog.append(notices.tray); // all else is inert behind a modal dialog
    dialog.showModal();
  });

  document.addEventListener("action:done", ({ detail: { sourceElement } }) => {
    if (!sourceElement.matches("[data-closes]")) return;
    sourceElement.closest("dialog")?.close();
    sourceElement.closest(":popover-open")?.hidePopover();
  });

  dialog?.addEventListener("close", () => {
    document.body.append(notices.tray);
    fields.saveAll();
    document.getElementById("dialog-body").replaceChildren();
  });

  // A press on the backdrop reports the dialog itself as its target.
  dialog?.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
}
