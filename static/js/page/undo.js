// The offer to take back what was just done.

import htmx from "htmx.org";

const toast = document.getElementById("undo");
let fading;

function hide() {
  toast.hidden = true;
}

export function start() {
  document.addEventListener("undoable", ({ detail: { text, url } }) => {
    toast.firstElementChild.textContent = text;
    toast.lastElementChild.setAttribute("hx-post", url);
    htmx.process(toast, true);
    toast.hidden = false;
    clearTimeout(fading);
    fading = setTimeout(hide, 7000);
  });

  toast.addEventListener("action:sent", hide);
}
