// Small dialogs that are part of the page, such as the purse. They aren't popovers, which iOS 16 lacks.

const openOne = () => document.querySelector(".popup[open]");

export function start() {
  document.addEventListener("click", ({ target }) => {
    const popup = document.getElementById(target.closest("[data-opens]")?.dataset.opens);
    if (!popup) return;
    if (popup.open) return popup.close();
    openOne()?.close();
    popup.show();
    popup.querySelector("input:not([type=hidden])")?.focus();
  });

  document.addEventListener("pointerdown", ({ target }) => {
    if (!target.closest(".popup, [data-opens], .notices")) openOne()?.close();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") openOne()?.close();
  });
}
