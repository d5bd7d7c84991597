// The offer to take back what was just done.

{
  const toast = document.getElementById("undo");
  let fading;

  document.addEventListener("undoable", ({ detail: { text, url } }) => {
    toast.firstElementChild.textContent = text;
    toast.lastElementChild.setAttribute("hx-post", url);
    htmx.process(toast, true);
    toast.hidden = false;
    clearTimeout(fading);
    fading = setTimeout(() => (toast.hidden = true), 7000);
  });

  toast?.addEventListener("action:sent", () => (toast.hidden = true));
}
