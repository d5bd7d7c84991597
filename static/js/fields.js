// Fields that are edited in place. A save is a change in the outbox that names the value it started from: its base.
// The page takes each save to have worked, so the next one starts from it.

const fields = {
  PAUSE_BEFORE_SAVING: 800,

  urlOf: (field) => field.closest("[data-save]").dataset.save,
  slotOf: (field) => `${fields.urlOf(field)} ${field.name}`,
  baseOf: (field) => field.defaultValue ?? [...field.options].find((option) => option.defaultSelected)?.value ?? "",

  find(slot) {
    return [...document.querySelectorAll(".field")].find((field) => this.slotOf(field) === slot);
  },

  show(field, value, base = value) {
    if (field.options) for (const option of field.options) option.defaultSelected = option.value === base;
    else field.defaultValue = base;
    if (field.value !== value) field.value = value;
  },

  inOutbox: (slot) => outbox.changes.filter(({ edit }) => edit?.slot === slot),

  isDirty(field) {
    return field.value !== this.baseOf(field) || this.inOutbox(this.slotOf(field)).length > 0;
  },

  // "+50" in a number that has no sign of its own is a step. This is the total to expect, until the server says.
  totalAfter(field) {
    const [base, step] = [this.baseOf(field), field.value].map((text) => text.replace(/[,\s]/g, "").replace(/[−–]/, "-"));
    if (!field.matches(".number") || !/^\d+$/.test(base) || !/^[-+]\d+$/.test(step)) return null;
    return Math.max(Number(base) + Number(step), 0).toLocaleString("en");
  },

  changeTo(field) {
    const edit = {
      slot: this.slotOf(field),
      name: field.name,
      value: field.value,
      base: this.baseOf(field),
      total: this.totalAfter(field),
      isProse: field.matches(".prose"),
    };
    return this.reworded({ url: this.urlOf(field), label: field.getAttribute("aria-label"), edit }, {});
  },

  reworded(change, differences) {
    const edit = { ...change.edit, ...differences };
    return { ...change, edit, typed: edit.value, body: [["field", edit.name], ["value", edit.value], ["base", edit.base]] };
  },

  saveAll() {
    for (const field of document.querySelectorAll(".field")) this.save(field);
  },

  save(field) {
    const isInvalid = field.hasAttribute("aria-invalid");
    if (field.value === this.baseOf(field) && !isInvalid) return;
    const change = this.changeTo(field);
    const { slot, value, base, total, isProse } = change.edit;
    const refused = isInvalid && this.inOutbox(slot).findLast(({ refusal }) => refusal);
    if (value === refused?.edit?.value) return;
    field.removeAttribute("aria-invalid");
    this.show(field, total ?? value);
    if (refused) outbox.remove(refused);
    if (value === base) return;
    // However long the network is down, a long text takes one place in the outbox, besides the one being tried.
    const last = outbox.waiting.at(-1);
    if (isProse && last?.edit?.slot === slot && last.edit.value === base && !last.tried) outbox.put(this.reworded(last, { value }));
    else outbox.add(change);
  },

  // Saves that started from a refused one start from its base instead. A newer text takes its place.
  stepBack(refused) {
    const { slot, value, base, total } = refused.edit;
    const next = this.inOutbox(slot).find((change) => change.madeAt > refused.madeAt && change.edit.base === (total ?? value));
    if (next && !next.tried) outbox.put(this.reworded(next, { base }));
    if (next && !total && !next.edit.total) return outbox.remove(refused);
    const field = this.find(slot);
    if (!field || next || this.baseOf(field) !== (total ?? value)) return;
    this.show(field, field.value === total ? value : field.value, base);
    field.setAttribute("aria-invalid", "true");
  },

  overrule(key) {
    const change = outbox.find(key);
    if (!change) return;
    outbox.put(this.reworded(change, { base: change.refusal.theirs }));
    outbox.tryAgain(key);
  },

  // Show a change that the outbox holds, in a field that doesn't know of it.
  overlay(field, { edit, refusal }) {
    if (refusal) this.show(field, edit.value, edit.base);
    else this.show(field, edit.total ?? edit.value);
    if (refusal) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  },

  overlayAll(root) {
    for (const field of root.querySelectorAll(".field")) {
      const last = this.inOutbox(this.slotOf(field)).at(-1);
      if (last) this.overlay(field, last);
    }
  },

  // Its refused save may have been discarded or sent again, in this tab or another.
  reconsider(field) {
    const last = this.inOutbox(this.slotOf(field)).at(-1);
    if (last) return last.refusal || this.overlay(field, last);
    field.removeAttribute("aria-invalid");
    this.show(field, this.baseOf(field));
    panels.refreshOne(field.closest("[data-topics]"));
  },
};

if (document.body.dataset.seat) {
  const onField = (type, selector, handle) =>
    document.addEventListener(type, (event) => event.target.matches?.(selector) && handle(event.target, event));
  let pause;
  let pressedFromOutside = false;

  onField("focusout", ".field", (field) => typing.isInterrupted || fields.save(field));
  onField("change", "select.field", (field) => fields.save(field));
  onField("input", ".field.prose", (field) => {
    clearTimeout(pause);
    pause = setTimeout(() => field.isConnected && fields.save(field), fields.PAUSE_BEFORE_SAVING);
  });
  onField("keydown", ".field.number, .field.line", (field, event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") field.value = fields.baseOf(field);
    field.blur();
  });

  // A number is typed over. WebKit would put the caret where the button comes up, and so undo the selection.
  onField("focusin", ".field.number", (field) => field.select());
  onField("mousedown", ".field.number", (field) => (pressedFromOutside = field !== document.activeElement));
  onField("mouseup", ".field.number", (field, event) => {
    if (!pressedFromOutside) return;
    event.preventDefault();
    field.select();
  });

  document.addEventListener("outbox:refused", ({ detail: { change } }) => change.edit && fields.stepBack(change));
  document.addEventListener("outbox:changed", () => {
    for (const field of document.querySelectorAll(".field[aria-invalid]")) fields.reconsider(field);
  });
  // A step that changed nothing, such as healing the unhurt, sends no news to correct the total.
  document.addEventListener("outbox:done", ({ detail: { change } }) => {
    if (change.edit?.total) panels.behind.add(fields.find(change.edit.slot)?.closest("[data-topics]"));
  });
  document.addEventListener("visibilitychange", () => document.hidden && fields.saveAll());
  window.addEventListener("pagehide", () => fields.saveAll());
  document.addEventListener("DOMContentLoaded", () => fields.overlayAll(document));
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.target?.id === "dialog-body" && fields.overlayAll(ctx.target));
}
