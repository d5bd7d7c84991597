// A panel fetches itself again when the socket says that its topic changed, and is morphed around the reader.

const panels = {
  behind: new Set(), // those that left something as it was, to keep out of the reader's way

  refresh(topics = null) {
    for (const panel of document.querySelectorAll("[data-topics]")) {
      if (!topics || topics.includes("campaign") || panel.dataset.topics.split(" ").some((topic) => topics.includes(topic))) this.refreshOne(panel);
    }
  },

  refreshOne(panel) {
    panel?.dispatchEvent(new Event("refresh"));
  },

  catchUp() {
    if (outbox.waiting.length) return;
    this.behind.forEach((panel) => this.refreshOne(panel));
    this.behind.clear();
  },
};

{
  let resumeTyping = null;
  const choices = [];

  function morphField(field, fresh) {
    if (fields.baseOf(field) === fields.baseOf(fresh)) return !fields.isDirty(field);
    const focused = field === document.activeElement;
    if (fields.isDirty(field) || (focused && field.matches("textarea"))) {
      panels.behind.add(field.closest("[data-topics]"));
      return false;
    }
    field.value = fresh.value;
    if (focused) field.select?.();
    return true;
  }

  // A menu mustn't turn to someone else when the chosen one leaves: a whisper would go to Everyone.
  function keepChoice(menu, fresh) {
    const chosen = menu.selectedOptions[0];
    if (!chosen || !fresh) return;
    const isListed = [...fresh.querySelectorAll("option")].some(({ value }) => value === chosen.value);
    if (!isListed) fresh.append(chosen.cloneNode(true));
    choices.push([menu, chosen.value]);
  }

  htmx.registerExtension("panels", {
    htmx_before_morph_node: (node, { newNode }) => (node.matches(".field") ? morphField(node, newNode) : true),
  });

  document.addEventListener("htmx:before:swap", (event) => {
    const [panel, [task]] = [event.target, event.detail.tasks];
    if (!panel.matches?.("[data-topics]") || task?.swapSpec.style !== "innerMorph") return;
    if (Sortable.active) {
      panels.behind.add(panel);
      return event.preventDefault();
    }
    if (panel.matches("select")) keepChoice(panel, task.fragment);
    for (const menu of panel.querySelectorAll("select[id]:not(.field, [hx-morph-skip])")) keepChoice(menu, task.fragment.getElementById(menu.id));
    // htmx would focus it after every refresh.
    for (const eager of task.fragment.querySelectorAll("[autofocus]")) eager.removeAttribute("autofocus");
    resumeTyping = typing.protect();
  });

  for (const moment of ["htmx:after:settle", "htmx:finally:swap"]) {
    document.addEventListener(moment, () => {
      resumeTyping?.();
      resumeTyping = null;
      for (const [menu, value] of choices.splice(0)) if (menu.value !== value) menu.value = value;
    });
  }

  document.addEventListener("outbox:changed", () => panels.catchUp());
  document.addEventListener("focusout", () => typing.isInterrupted || panels.catchUp());
}
