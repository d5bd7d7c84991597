// On a phone a page shows one pane at a time.

export function start() {
  const tabs = [...document.querySelectorAll("[data-shows]")];

  function showPane(pane) {
    document.body.dataset.tab = pane;
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.shows === pane);
    document.querySelector("main").scrollTop = 0;
  }

  for (const tab of tabs) tab.addEventListener("click", () => showPane(tab.dataset.shows));
  document.getElementById("newest").addEventListener("click", () => showPane("log"));
  showPane("main");
}
