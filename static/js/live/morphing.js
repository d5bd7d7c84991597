// A panel's new HTML is morphed into the page without disturbing what is being typed, chosen or dragged.

import htmx from "htmx.org";
import Sortable from "sortablejs";
import * as fields from "../editing/fields.js";
import * as rescue from "../editing/rescue.js";
import * as panels from "./panels.js";

let resumeTyping = null;
const choices = [];

function morphField(field, fresh) {
  if (fields.baseOf(field) === fields.baseOf(fresh)) return !fields.isDirty(field);
  const focused = field === document.activeElement;
  if (fields.isDirty(field) || (focused && field.matches("textarea"))) {
    panels.doubted.add(field);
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

// The server leaves out each part that it believes the page has.
function hasWhatIsLeftOut(fresh) {
  const parts = [...fresh.querySelectorAll("[data-same]")];
  return parts.every(({ id, dataset }) => document.getElementById(id)?.dataset.part === dataset.same);
}

export function start() {
  htmx.registerExtension("panels", {
    htmx_before_morph_node(node, { newNode }) {
      if (newNode.dataset?.same) return false;
      return node.matches(".field") ? morphField(node, newNode) : true;
    },
  });

  document.addEventListener("htmx:before:swap", (event) => {
    const [panel, [task]] = [event.target, event.detail.tasks];
    if (!panel.matches?.("[data-topics]") || task?.swapSpec.style !== "innerMorph") return;
    if (Sortable.active) {
      panels.doubted.add(panel);
      return event.preventDefault();
    }
    if (!hasWhatIsLeftOut(task.fragment)) {
      panels.refresh(panel);
      return event.preventDefault();
    }
    for (const element of panels.doubted) {
      if (element === panel || task.fragment.getElementById(element.id)) panels.doubted.delete(element);
    }
    if (panel.matches("select")) keepChoice(panel, task.fragment);
    for (const menu of panel.querySelectorAll("select[id]:not(.field, [hx-morph-skip])")) {
      keepChoice(menu, task.fragment.getElementById(menu.id));
    }
    // htmx would focus it after every refresh.
    for (const eager of task.fragment.querySelectorAll("[autofocus]")) eager.removeAttribute("autofocus");
    resumeTyping = rescue.protectTyping();
  });

  for (const moment of ["htmx:after:settle", "htmx:finally:swap"]) {
    document.addEventListener(moment, () => {
      resumeTyping?.();
      resumeTyping = null;
      for (const [menu, value] of choices.splice(0)) if (menu.value !== value) menu.value = value;
    });
  }
}
