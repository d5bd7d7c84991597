// Who sees the next line or roll. The feed's menu is the one that counts, and a sheet shows a copy of it.

const audience = {
  menu: document.getElementById("to"),

  choose(value) {
    this.menu.value = value;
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
    else if (target.closest("#say")) audience.mirror();
  });
  document.addEventListener("htmx:after:swap", () => audience.mirror());
  audience.mirror();
}
