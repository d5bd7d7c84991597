// What is searched for goes into the page's address, so that Back returns to it.

export function start() {
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (!ctx.sourceElement?.matches("form[role=search]")) return;
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(ctx.sourceElement))}`);
  });
}
