// A panel fetches itself again when the socket says that its topic changed, and is morphed around the reader.

const panels = {
  behind: new Set(), // those that left something as it was, to keep out of the reader's way

  refresh(topics = null) {
    for (const panel of document.querySelectorAll("[data-topics]")) {
      if (!topics || panel.dataset.topics.split(" ").some((topic) => topics.includes(topic))) this.refreshOne(panel);
    }
  },

  refreshOne(panel) {
    panel.dispatchEvent(new Event("refresh"));
  },

  catchUp() {
    this.behind.forEach((panel) => this.refreshOne(panel));
    this.behind.clear();
  },
};

{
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

  // A field can vanish under its typist, as when the GM seals a card. Saving it either works or shows the text.
  function saveVanishing(panel, fresh) {
    for (const field of panel.querySelectorAll(".field[id]")) {
      if (!fresh.getElementById(field.id) && fields.isDirty(field)) fields.save(field);
    }
  }

  // If a whisper's confidant has left, the menu mustn't fall back to Everyone.
  function keepChosenOption(select, fresh) {
    const chosen = select.selectedOptions[0];
    if (chosen?.id && !fresh.getElementById(chosen.id)) fresh.append(chosen.cloneNode(true));
  }

  htmx.registerExtension("panels", {
    htmx_before_morph_node: (node, { newNode }) => (node.matches(".field") ? morphField(node, newNode) : true),
  });

  document.addEventListener("htmx:before:swap", (event) => {
    const [panel, [task]] = [event.target, event.detail.tasks];
    if (!panel.matches?.("[data-topics]") || task?.swapSpec.style !== "innerMorph") return;
    if (Sortable.active) return event.preventDefault(); // the drop refreshes it
    if (panel.matches("select")) keepChosenOption(panel, task.fragment);
    saveVanishing(panel, task.fragment);
  });

  document.addEventListener("focusout", () => fields.sending.size || panels.catchUp());
}
