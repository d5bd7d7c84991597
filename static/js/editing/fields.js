// Fields that are edited in place. A save is a change in the outbox that names the value it started from: its base.
// The page takes each save to have worked, so the next one starts from it.

import * as panels from "../live/panels.js";
import { outbox } from "../outbox/outbox.js";
import * as typing from "./typing.js";

const PAUSE_BEFORE_SAVING = 800;

const urlOf = (field) => field.closest("[data-save]").dataset.save;
const slotOf = (field) => `${urlOf(field)} ${field.name}`;
export const baseOf = (field) =>
  field.defaultValue ?? [...field.options].find((option) => option.defaultSelected)?.value ?? "";

export function find(slot) {
  return [...document.querySelectorAll(".field")].find((field) => slotOf(field) === slot);
}

function show(field, value, base = value) {
  if (field.options) for (const option of field.options) option.defaultSelected = option.value === base;
  else field.defaultValue = base;
  if (field.value !== value) field.value = value;
}

const inOutbox = (slot) => outbox.changes.filter(({ edit }) => edit?.slot === slot);

export function isDirty(field) {
  return field.value !== baseOf(field) || inOutbox(slotOf(field)).length > 0;
}

// "+50" in a number that has no sign of its own is a step. This is the total to expect, until the server says.
function totalAfter(field) {
  const [base, step] = [baseOf(field), field.value].map((text) => text.replace(/[,\s]/g, "").replace(/[−–]/, "-"));
  if (!field.matches(".number") || !/^\d+$/.test(base) || !/^[-+]\d+$/.test(step)) return null;
  return Math.max(Number(base) + Number(step), 0).toLocaleString("en");
}

export function changeTo(field) {
  const edit = {
    slot: slotOf(field),
    name: field.name,
    value: field.value,
    base: baseOf(field),
    total: totalAfter(field),
    isProse: field.matches(".prose"),
  };
  return { url: urlOf(field), label: field.getAttribute("aria-label"), edit };
}

export const reworded = (change, differences) => ({ ...change, edit: { ...change.edit, ...differences } });

export function saveAll() {
  for (const field of document.querySelectorAll(".field")) save(field);
}

function save(field) {
  const isInvalid = field.hasAttribute("aria-invalid");
  if (field.value === baseOf(field) && !isInvalid) return;
  const change = changeTo(field);
  const { slot, value, base, total, isProse } = change.edit;
  const refused = isInvalid && inOutbox(slot).findLast(({ refusal }) => refusal);
  if (value === refused?.edit?.value) return;
  field.removeAttribute("aria-invalid");
  if (refused) outbox.remove(refused);
  if (value === base) return;
  // However long the network is down, a long text takes one place in the outbox, besides the one being tried.
  const last = outbox.waiting.at(-1);
  if (isProse && last?.edit?.slot === slot && last.edit.value === base && !last.tried) {
    outbox.put(reworded(last, { value }));
  } else {
    outbox.add(change);
  }
  show(field, total ?? value);
  panels.doubted.add(field);
}

// Saves that started from a refused one start from its base instead. A newer text takes its place.
function stepBack(refused) {
  const { slot, value, base, total } = refused.edit;
  const next = inOutbox(slot).find((change) => change.madeAt > refused.madeAt && change.edit.base === (total ?? value));
  if (next && !next.tried) outbox.put(reworded(next, { base }));
  if (next && !total && !next.edit.total) return outbox.remove(refused);
  const field = find(slot);
  if (!field || next || baseOf(field) !== (total ?? value)) return;
  show(field, field.value === total ? value : field.value, base);
  field.setAttribute("aria-invalid", "true");
}

export function overrule(key) {
  const change = outbox.find(key);
  if (!change) return;
  outbox.put(reworded(change, { base: change.refusal.theirs }));
  outbox.tryAgain(key);
}

// Show a change that the outbox holds, in a field that doesn't know of it.
function overlay(field, { edit, refusal }) {
  if (refusal) show(field, edit.value, edit.base);
  else show(field, edit.total ?? edit.value);
  if (refusal) field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
}

function overlayAll(root) {
  for (const field of root.querySelectorAll(".field")) {
    const last = inOutbox(slotOf(field)).at(-1);
    if (last) overlay(field, last);
  }
}

// Its refused save may have been discarded or sent again, in this tab or another.
function reconsider(field) {
  const last = inOutbox(slotOf(field)).at(-1);
  if (last?.refusal) return;
  if (last) return overlay(field, last);
  field.removeAttribute("aria-invalid");
  show(field, baseOf(field));
  panels.doubted.add(field);
}

// Half of [[Secret title|the duke]] is plain text, which players would read.
const isMidLink = (field) => /\[\[[^\]\n]*\]?$/.test(field.value.slice(0, field.selectionStart).slice(-250));

export function start() {
  const onField = (type, selector, handle) =>
    document.addEventListener(type, (event) => {
      if (event.target.matches?.(selector)) handle(event.target, event);
    });
  let pause;
  let pressedFromOutside = false;

  onField("focusout", ".field", (field) => {
    if (!typing.state.isInterrupted) save(field);
  });
  onField("change", "select.field", (field) => save(field));
  onField("input", ".field.prose", (field) => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      if (field.isConnected && !isMidLink(field)) save(field);
    }, PAUSE_BEFORE_SAVING);
  });
  onField("keydown", ".field.number, .field.line", (field, event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") field.value = baseOf(field);
    field.blur();
  });

  // A number is typed over. WebKit would put the caret where the button comes up, and so undo the selection.
  onField("focusin", ".field.number", (field) => field.select());
  onField("mousedown", ".field.number", (field) => {
    pressedFromOutside = field !== document.activeElement;
  });
  onField("mouseup", ".field.number", (field, event) => {
    if (!pressedFromOutside) return;
    event.preventDefault();
    field.select();
  });

  document.addEventListener("outbox:refused", ({ detail: { change } }) => {
    if (change.edit) stepBack(change);
  });
  document.addEventListener("outbox:changed", () => {
    for (const field of document.querySelectorAll(".field[aria-invalid]")) reconsider(field);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) saveAll();
  });
  window.addEventListener("pagehide", () => saveAll());
  document.addEventListener("DOMContentLoaded", () => overlayAll(document));
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target?.id === "dialog-body") overlayAll(ctx.target);
  });
}
