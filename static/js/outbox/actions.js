// A button or a form with hx-post puts a change in the outbox. It then hears "action:sent", and either "action:taken",
// when the change is done or has to wait, or "action:failed".

import * as fields from "../editing/fields.js";
import * as typing from "../editing/typing.js";
import * as notices from "../page/notices.js";
import { outbox } from "./outbox.js";

// Loosely what the server reads as dice. A wrong guess costs little: a dropped line goes back in its box.
const DICE = /^\s*(?:[/!]r|\[\[|[-+(]?\d*d[\d%])/i;
const underWay = new Map(); // by key: { source, change, isTaken }, and what listeners add to it

const formOf = (source) => (source.matches("form") ? source : source.form);
const boxOf = (source) => formOf(source)?.querySelector("[data-clears]");

function describe({ sourceElement: source, request: { action: url, body, submitter } }) {
  const pressed = submitter ?? source;
  const boxes = [...(formOf(source)?.elements ?? [])].filter(typing.isBox);
  return {
    url,
    body: [...body],
    label: (pressed.getAttribute("aria-label") ?? pressed.textContent).replace(/\s+/g, " ").trim(),
    typed: boxes
      .map((box) => box.value)
      .filter(Boolean)
      .join("\n"),
    isRoll:
      [source, pressed].some((each) => each.matches("[data-rolls]")) ||
      (url.endsWith("/say/") && DICE.test(body.get("line"))),
    needs: source.matches("[data-final]") ? source.closest("[data-save]").dataset.save : "",
  };
}

// A second press is ignored until the first is answered. So is sending a form again whose text is still waiting.
function isRepeat(source, { url, body }) {
  if (source.matches("[data-repeats]") || boxOf(source)?.value) return false;
  const same = [...underWay.values()].filter(({ change }) => change.url === url && `${change.body}` === `${body}`);
  return same.some((action) => !action.isTaken || (action.source === source && action.change.typed));
}

function tell(news, action) {
  const source = action.source.isConnected ? action.source : document.body;
  source.dispatchEvent(new CustomEvent(`action:${news}`, { detail: action, bubbles: true }));
}

function take(action) {
  if (action.isTaken) return;
  action.isTaken = true;
  action.source.removeAttribute("aria-busy");
  tell("taken", action);
}

export function start() {
  document.addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    const source = ctx.sourceElement;
    if (!document.body.dataset.seat || ctx.request.method !== "POST" || ctx.swap !== "none") return;
    event.preventDefault();
    const details = describe(ctx);
    if (isRepeat(source, details) || (ctx.confirm && !confirm(ctx.confirm))) return;
    fields.saveAll(); // an action acts on what is on the screen
    notices.remove("refusal");
    const action = { source, change: outbox.add(details), box: boxOf(source) };
    underWay.set(action.change.key, action);
    // The box empties at once, so that the next line can be typed while this one travels.
    if (action.box) {
      action.line = action.box.value;
      action.box.value = "";
    }
    source.setAttribute("aria-busy", "true");
    tell("sent", action);
    if (outbox.isStalled) take(action);
  });

  document.addEventListener("outbox:changed", () => {
    if (outbox.isStalled) underWay.forEach(take);
  });

  document.addEventListener("outbox:done", ({ detail: { change, headers } }) => {
    const action = underWay.get(change.key);
    underWay.delete(change.key);
    if (action) take(action);
    for (const [name, detail] of Object.entries(JSON.parse(headers.get("HX-Trigger") ?? "{}"))) {
      document.dispatchEvent(new CustomEvent(name, { detail }));
    }
    if (action && headers.has("HX-Redirect")) location.assign(headers.get("HX-Redirect"));
  });

  // If the typed text is still on the screen, a short message is enough. Any other refused change stays in the
  // outbox, where unsent.js offers to try it again.
  document.addEventListener("outbox:refused", ({ detail: { change } }) => {
    const action = underWay.get(change.key);
    underWay.delete(change.key);
    const goesBack = Boolean(action?.line) && action.box.getClientRects().length > 0 && !action.box.value;
    if (goesBack) action.box.value = action.line;
    if (action) {
      action.source.removeAttribute("aria-busy");
      tell("failed", action);
    }
    const isFresh = action && !action.isTaken && !action.line && (action.source.isConnected || !change.typed);
    if (!goesBack && !isFresh && !(change.isRoll && !change.typed)) return;
    outbox.remove(change);
    const wasDropped = change.isRoll && !change.refusal.status;
    notices.show(`${wasDropped ? "A roll was dropped. " : ""}${change.refusal.reason}`, { id: "refusal", bad: true });
  });
}
