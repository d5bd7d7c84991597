// Fields that are edited in place. Each save names the value that it started from, and waits in the browser's
// storage until the server has it, so neither a conflict, a dead network nor a closed tab loses the text.

const fields = {
  PAUSE_BEFORE_SAVING: 800,
  OUTBOX: "frankensheet-unsaved ",
  PAGE: `${Math.random()}`, // two tabs may each hold a text for one field
  sending: new Map(), // by slot: the promise of a save that is under way
  troubled: new Map(), // by slot: the edit that wasn't saved

  slotOf: (field) => `${field.closest("[data-save]").dataset.save} ${field.name}`,

  find(slot) {
    return [...document.querySelectorAll(".field")].find((field) => this.slotOf(field) === slot);
  },

  baseOf: (field) => field.defaultValue ?? [...field.options].find((option) => option.defaultSelected)?.value ?? "",

  setBase(field, base) {
    const typed = field.value;
    if (field.options) for (const option of field.options) option.defaultSelected = option.value === base;
    else field.defaultValue = base;
    if (field.value !== typed) field.value = typed;
  },

  isDirty(field) {
    return field.value !== this.baseOf(field) || this.sending.has(this.slotOf(field));
  },

  async saveAll() {
    for (const field of document.querySelectorAll(".field")) this.save(field);
    while (this.sending.size) await Promise.all(this.sending.values());
  },

  save(field) {
    const slot = this.slotOf(field);
    const earlier = this.troubled.get(slot);
    if (field.value === earlier?.value) return;
    if (field.value === this.baseOf(field) && !this.sending.has(slot) && !earlier?.unanswered) {
      if (earlier) this.settle(earlier, field.value);
      return;
    }
    const edit = {
      slot,
      value: field.value,
      base: this.baseOf(field),
      label: field.getAttribute("aria-label"),
      isProse: field.matches(".prose"),
      secret: Boolean(field.closest(".secret")),
      key: requests.newKey(),
      unanswered: earlier?.unanswered,
      shelf: earlier?.shelf ?? `${this.OUTBOX}${slot} ${this.PAGE}`,
    };
    const ahead = this.sending.get(slot);
    if (!ahead) return this.send(edit);
    ahead.next = edit;
    if (edit.value !== ahead.edit.value) this.shelve({ ...edit, unanswered: [...(edit.unanswered ?? []), ahead.edit.value] });
  },

  shelve: (edit) => localStorage.setItem(edit.shelf, JSON.stringify(edit)),

  send(edit) {
    this.shelve(edit);
    const sent = this.post(edit).then((saved) => {
      this.sending.delete(edit.slot);
      if (sent.next && sent.next.value !== edit.value) {
        this.send({ ...sent.next, base: saved ? edit.value : edit.base, unanswered: edit.unanswered });
      } else {
        panels.catchUp();
      }
    });
    this.sending.set(edit.slot, Object.assign(sent, { edit }));
    return sent;
  },

  async post(edit) {
    const [, url, name] = edit.slot.match(/^(\S+) (.*)$/);
    const body = new URLSearchParams({ field: name, value: edit.value, base: edit.base });
    // keepalive lets a save outlive its page, but only for a small body.
    const keepalive = `${body}`.length < 30000;
    const response = await requests.send(url, { method: "POST", body, keepalive }, edit.key);
    if (response.ok) {
      this.settle(edit, edit.value);
      const { undoable } = JSON.parse(response.headers.get("HX-Trigger") ?? "{}");
      if (undoable) htmx.trigger(document.body, "undoable", undoable);
      return true;
    }
    const text = await response.text().catch(() => "");
    if (response.status === 409) {
      const { theirs } = JSON.parse(text);
      // An earlier save of ours arrived after all.
      if (edit.unanswered?.includes(theirs)) return this.post({ ...edit, base: theirs, unanswered: [] });
      this.offerBoth(edit, theirs);
    } else {
      edit.retries = response.status >= 500;
      if (edit.retries) edit.unanswered = [...(edit.unanswered ?? []), edit.value];
      const reason = requests.reason(response, text);
      // Sent again on another day, a "-700" that was refused might go through.
      if (response.status === 422) this.shelve({ ...edit, refusal: reason });
      this.report(edit, reason);
    }
    this.markTroubled(edit);
    return false;
  },

  markTroubled(edit) {
    this.troubled.set(edit.slot, edit);
    this.find(edit.slot)?.setAttribute("aria-invalid", "true");
  },

  settle({ slot, shelf }, base) {
    localStorage.removeItem(shelf);
    this.troubled.delete(slot);
    notices.remove(slot);
    const field = this.find(slot);
    if (!field) return;
    field.removeAttribute("aria-invalid");
    this.setBase(field, base);
  },

  giveUp(edit, value) {
    const field = this.find(edit.slot);
    if (field) field.value = value;
    this.settle(edit, value);
    panels.refresh();
  },

  report(edit, reason) {
    notices.show(`${edit.label} isn’t saved. ${reason.replace(`${edit.label}: `, "")}`, {
      id: edit.slot,
      bad: true,
      secret: edit.secret,
      quotes: [["What you typed is kept:", edit.value]],
      choices: { "Try again": () => this.send(edit), "Discard it": () => this.giveUp(edit, edit.base) },
    });
  },

  offerBoth(edit, theirs) {
    const keep = (merge) => () => {
      const field = this.find(edit.slot);
      const value = merge(field?.value ?? edit.value);
      if (field) field.value = value;
      this.send({ ...edit, value, base: theirs, key: requests.newKey() });
    };
    const choices = { "Keep mine": keep((mine) => mine), "Use theirs": () => this.giveUp(edit, theirs) };
    notices.show(`${edit.label} was changed by someone else while you were typing.`, {
      id: edit.slot,
      bad: true,
      secret: edit.secret,
      quotes: [["Theirs", theirs], ["Yours", edit.value]],
      choices: edit.isProse ? { "Keep both": keep((mine) => `${theirs}\n\n${mine}`), ...choices } : choices,
    });
  },

  retry() {
    for (const edit of this.troubled.values()) if (edit.retries && !this.sending.has(edit.slot)) this.send(edit);
  },

  // What an earlier page of this table didn't get saved.
  async resume(table) {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(this.OUTBOX + table))) {
      const { refusal, ...edit } = JSON.parse(localStorage.getItem(name)) ?? {};
      if (!edit.slot || this.troubled.has(edit.slot)) continue; // it waits for the next page
      const field = this.find(edit.slot);
      if (field) {
        field.value = edit.value;
        this.setBase(field, edit.base);
      }
      if (refusal) {
        this.report(edit, refusal);
        this.markTroubled(edit);
      } else {
        await this.send(edit);
      }
    }
  },
};

{
  const onField = (type, selector, handle) =>
    document.addEventListener(type, (event) => event.target.matches?.(selector) && handle(event.target, event));
  let pause;

  onField("focusout", ".field", (field) => fields.save(field));
  onField("change", "select.field", (field) => fields.save(field));
  onField("focusin", ".field.number", (field) => field.select());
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

  document.addEventListener("visibilitychange", () => document.hidden && fields.saveAll());
  document.addEventListener("live:back", () => fields.retry());
  document.addEventListener("DOMContentLoaded", () => document.body.dataset.table && fields.resume(document.body.dataset.table));
  // The next person at this browser mustn't find unsaved secrets.
  document.getElementById("sign-out")?.addEventListener("submit", () => {
    for (const storage of [localStorage, sessionStorage]) storage.clear();
  });
}
