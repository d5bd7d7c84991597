// Who sees the next line or roll. The feed's menu is the one that counts, and a sheet shows a copy of it.

const audience = {
  menu: document.getElementById("to"),
  COOKIE: `frankensheet_seen_by_${document.body.dataset.viewer}`,

  choose(value) {
    menus.choose(this.menu, value);
    this.menu.dispatchEvent(new Event("input", { bubbles: true }));
  },

  // A line that comes back into the box must not be more public than it was.
  restore(value) {
    if (value !== "everyone") this.choose(value);
  },

  mirror() {
    const copy = document.getElementById("roll-to");
    if (!copy) return;
    const listed = (menu) => [...menu.options].map((option) => option.value + option.text).join();
    if (listed(copy) !== listed(this.menu)) {
      copy.replaceChildren(...[...this.menu.options].map((option) => new Option(option.text, option.value)));
    }
    copy.value = this.menu.value;
  },
};

if (audience.menu) {
  document.addEventListener("input", ({ target }) => {
    if (target.id === "roll-to") audience.choose(target.value);
    if (target !== audience.menu) return;
    audience.mirror();
    if (target.value !== (cookies.get(audience.COOKIE) || "everyone")) cookies.remember(audience.COOKIE, target.value);
  });
  document.addEventListener("htmx:after:swap", () => audience.mirror());
  document.addEventListener("DOMContentLoaded", () => audience.choose(cookies.get(audience.COOKIE) || "everyone"));
}
