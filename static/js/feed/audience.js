// Who sees the next line or roll. The feed's menu is the one that counts, and a sheet shows a copy of it.

import * as menus from "../editing/menus.js";
import * as cookies from "../network/cookies.js";
import * as preferences from "../page/preferences.js";

export const menu = document.getElementById("to");
const COOKIE = `frankensheet_seen_by_${document.body.dataset.viewer}`;

function choose(value) {
  menus.choose(menu, value);
  menu.dispatchEvent(new Event("input", { bubbles: true }));
}

// A line that comes back into the box must not be more public than it was.
export function restore(value) {
  if (value !== "everyone") choose(value);
}

function mirror() {
  const copy = document.getElementById("roll-to");
  if (!copy) return;
  const listed = (select) => [...select.options].map((option) => option.value + option.text).join();
  if (listed(copy) !== listed(menu)) {
    copy.replaceChildren(...[...menu.options].map((option) => new Option(option.text, option.value)));
  }
  copy.value = menu.value;
}

export function start() {
  document.addEventListener("input", ({ target }) => {
    if (target.id === "roll-to") choose(target.value);
    if (target !== menu) return;
    mirror();
    const choice = target.value === "everyone" ? "" : target.value;
    if (choice !== cookies.get(COOKIE)) preferences.remember(COOKIE, choice);
  });
  document.addEventListener("htmx:after:swap", () => mirror());
  document.addEventListener("DOMContentLoaded", () => choose(cookies.get(COOKIE) || "everyone"));
}
