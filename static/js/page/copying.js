// A button with data-copies copies the box that it names. With data-refetches, it waits for any edit to show there.

import * as panels from "../live/panels.js";
import * as requests from "../network/requests.js";
import { outbox } from "../outbox/outbox.js";
import * as notices from "./notices.js";

function copy(id) {
  document.getElementById(id).select();
  // navigator.clipboard is missing on plain HTTP.
  return document.execCommand("copy");
}

export function start() {
  document.addEventListener("click", async ({ target }) => {
    const id = target.dataset.copies;
    if (!id) return;
    const report = () => notices.show(copy(id) ? "Copied." : "It is selected. Copy it by hand.");
    // A field that was just edited stays in doubt until the server has drawn its panel again.
    if (!target.matches("[data-refetches]") || !panels.doubted.size) return report();
    const panel = target.closest("[data-topics]");
    if (!((await outbox.caughtUp()) && (await panels.fetchAgain(panel)))) {
      return notices.show(`Nothing was copied. ${requests.NO_ANSWER}`, { bad: true });
    }
    // A browser copies only just after a press, and the wait may have been too long.
    if (copy(id)) notices.show("Copied.");
    else notices.show("It is ready.", { choices: { Copy: report } });
  });
}
