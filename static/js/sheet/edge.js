// The step and modifier for the next roll. The sheet's odds are drawn again as they change.

import * as panels from "../live/panels.js";

const state = (input) => (input.type === "checkbox" ? "checked" : "value");
const refreshOdds = (input) => panels.refresh(input.closest("[data-topics]"));

function set(values) {
  for (const [input, value] of values) input[state(input)] = value;
  if (values[0]?.[0].isConnected) refreshOdds(values[0][0]);
}

export function start() {
  document.addEventListener("input", ({ target }) => {
    if (target.matches("[data-edge]")) refreshOdds(target);
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.dataset.steps) return;
    const input = target.parentElement.querySelector("input");
    const most = Number(input.dataset.most);
    const stepped = (Number(input.value.replace("−", "-")) || 0) + Number(target.dataset.steps);
    const value = Math.min(Math.max(stepped, -most), most);
    input.value = value ? `${value > 0 ? "+" : "−"}${Math.abs(value)}` : "";
    refreshOdds(input);
  });

  // They are for one roll only, so the next tap mustn't find them, even if this one is still on its way.
  document.addEventListener("action:sent", ({ target, detail: action }) => {
    if (!target.matches("[data-rolls]")) return;
    const sent = new URLSearchParams(action.change.body);
    const used = [...document.querySelectorAll("[data-edge]")].filter(
      (input) => input[state(input)] && sent.has(input.name),
    );
    action.edges = used.map((input) => [input, input[state(input)]]);
    set(used.map((input) => [input, ""]));
  });

  document.addEventListener("action:failed", ({ detail: action }) => set(action.edges ?? []));
}
