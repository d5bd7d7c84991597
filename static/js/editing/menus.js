// Menus and the buttons that help to fill in a form.

// A choice that is gone stays chosen, for the server to refuse. The menu's first might mean "everyone".
export function choose(menu, value) {
  menu.value = value;
  if (menu.selectedIndex < 0) menu.add(new Option("No longer here", value, false, true));
}

export function start() {
  // A form with data-resets puts its menus back at once, so that the next line can't go to this one's recipient.
  document.addEventListener("action:sent", ({ detail: action }) => {
    const form = action.source.closest("[data-resets]");
    action.chosen = [...(form?.querySelectorAll("select") ?? [])].map((menu) => [menu, menu.value]);
    for (const [menu] of action.chosen) {
      menu.selectedIndex = 0;
      menu.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });

  document.addEventListener("action:failed", ({ detail: { chosen, box, line } }) => {
    if (box && box.value !== line) return; // another line is being typed
    for (const [menu, value] of chosen) {
      menu.value = value;
      menu.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.appends) return;
    const input = document.getElementById(target.dataset.appends);
    input.value = `${input.value.trim()} ${target.textContent}`.trim();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
