// A form with data-keep keeps what was typed in it until it is sent: through a closed dialog, a reload and a closed tab.

import * as audience from "../feed/audience.js";
import * as menus from "./menus.js";

const storageKey = (form) => `frankensheet-draft ${document.body.dataset.seat} ${form.getAttribute("hx-post")}`;
const controls = (form) => [...form.elements].filter((control) => control.name && !control.matches("button"));
const isTicked = (control) => ["checkbox", "radio"].includes(control.type);
const entries = (form) => JSON.stringify([...new FormData(form)]);
const blanks = new WeakMap(); // by form: its entries as the server drew it

function keep(form) {
  if (!blanks.has(form)) return;
  const isBlank = entries(form) === blanks.get(form) || form.querySelector("[data-clears]")?.value === "";
  if (isBlank) localStorage.removeItem(storageKey(form));
  else localStorage.setItem(storageKey(form), entries(form));
}

function fill(form, stored) {
  const values = new URLSearchParams(JSON.parse(stored));
  for (const control of controls(form)) {
    const value = values.get(control.name);
    if (isTicked(control)) control.checked = values.getAll(control.name).includes(control.value);
    else if (control === audience.menu) audience.restore(value);
    else if (control.options && value !== null) menus.choose(control, value);
    else if (value !== null) control.value = value;
  }
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

// Without a banner, an old draft could be mistaken for the stored text and saved over it.
function nameAsDraft(form) {
  const banner = document.getElementById("draft").content.firstElementChild.cloneNode(true);
  banner.querySelector("button").addEventListener("click", () => {
    banner.remove();
    fill(form, blanks.get(form));
    localStorage.removeItem(storageKey(form));
  });
  form.prepend(banner);
}

function restore(form) {
  if (blanks.has(form)) return;
  blanks.set(form, entries(form));
  const stored = localStorage.getItem(storageKey(form));
  if (!stored || stored === blanks.get(form)) return;
  fill(form, stored);
  if (!form.querySelector("[data-clears]")) nameAsDraft(form);
}

export function start() {
  document.addEventListener("input", ({ target }) => keep(target.form));
  document.addEventListener("htmx:after:process", ({ target }) => {
    if (target.matches("[data-keep]")) restore(target);
    else target.querySelectorAll("[data-keep]").forEach(restore);
  });
  // The outbox has it from here on.
  document.addEventListener("action:sent", ({ target }) => {
    if (blanks.has(target)) localStorage.removeItem(storageKey(target));
  });
  document.addEventListener("action:failed", ({ target }) => keep(target));
}
