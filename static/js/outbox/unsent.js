// What the outbox holds, on the screen: one quiet line for all that waits, and a notice for each thing that was refused.

import * as fields from "../editing/fields.js";
import * as notices from "../page/notices.js";
import { outbox } from "./outbox.js";

const line = document.getElementById("waiting");
const offered = new Set(); // the keys of those that have a notice
let holdUp = "";

function showWaiting() {
  // Several saves of one long text count as one change.
  const count = new Set(outbox.waiting.map(({ edit, key }) => (edit?.isProse ? edit.slot : key))).size;
  const text = outbox.isStalled ? `${count} change${count === 1 ? "" : "s"} waiting` : "";
  if (line.textContent !== text) line.textContent = text;
  if (holdUp === outbox.holdUp) return;
  holdUp = outbox.holdUp;
  if (holdUp && !notices.find("out")) notices.show(holdUp, { id: "hold-up", bad: true });
  else notices.remove("hold-up");
}

function offer(change) {
  const { key, edit, label, refusal } = change;
  const typed = edit ? edit.value : change.typed;
  const discard = () => outbox.remove(change);
  const options = { id: key, bad: true, secret: true };
  if (refusal.status === 409) {
    return notices.show(`${label} was changed by someone else while you were typing.`, {
      ...options,
      quotes: [
        ["Theirs", refusal.theirs],
        ["Yours", typed],
      ],
      choices: { "Keep mine": () => fields.overrule(key), "Use theirs": discard },
    });
  }
  const what = edit ? `${label} isn’t saved.` : change.url ? "This wasn’t done." : "";
  const field = edit && fields.find(edit.slot);
  const staysInSight = field && !field.closest("dialog");
  notices.show(`${what} ${refusal.reason.replace(`${label}: `, "")}`.trim(), {
    ...options,
    quotes: edit || !change.url ? [] : [["", label]],
    kept: typed && !staysInSight && { text: typed, isEditable: edit ? !field : !change.url },
    choices: { ...(change.url && { "Try again": () => outbox.tryAgain(key) }), "Discard it": discard },
  });
}

function showRefused() {
  const refused = outbox.refused;
  for (const key of offered) {
    if (refused.some((change) => change.key === key)) continue;
    offered.delete(key);
    notices.remove(key);
  }
  for (const change of refused.filter(({ key }) => !offered.has(key))) {
    offered.add(change.key);
    offer(change);
  }
}

export function start() {
  window.addEventListener("error", ({ error }) => {
    if (error?.name !== "QuotaExceededError") return;
    notices.show("This browser’s storage for the site is full, so nothing was sent. Copy what you typed.", {
      bad: true,
    });
  });
  for (const moment of ["DOMContentLoaded", "outbox:changed"]) {
    document.addEventListener(moment, () => {
      showWaiting();
      showRefused();
    });
  }

  // A kept text can be typed on. "Try again" then sends it as it stands.
  notices.tray.addEventListener("input", ({ target }) => {
    const change = outbox.find(target.closest(".notice").dataset.id);
    if (change)
      outbox.put(change.edit ? fields.reworded(change, { value: target.value }) : { ...change, typed: target.value });
  });
}
