// The step and modifier for the next roll. The sheet fetches its odds again as they change.

{
  const refreshOdds = (input) => panels.refreshOne(input.closest("[data-topics]"));

  document.addEventListener("input", ({ target }) => target.matches("[data-edge]") && refreshOdds(target));

  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.steps) return;
    const input = target.parentElement.querySelector("input");
    const most = Number(input.dataset.most);
    const stepped = (Number(input.value.replace("−", "-")) || 0) + Number(target.dataset.steps);
    const value = Math.min(Math.max(stepped, -most), most);
    input.value = value ? `${value > 0 ? "+" : "−"}${Math.abs(value)}` : "";
    refreshOdds(input);
  });

  // They are for one roll only.
  document.addEventListener("action:done", ({ detail: { sourceElement } }) => {
    if (!sourceElement.matches("[data-rolls]")) return;
    const used = [...document.querySelectorAll("[data-edge]")].filter((input) => input.value);
    for (const input of used) input.value = "";
    if (used.length) refreshOdds(used[0]);
  });
}
