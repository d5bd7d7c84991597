// After a panel's refresh the focus goes back where it was. If the box has gone, its text is offered in a notice.

import { outbox } from "../outbox/outbox.js";
import * as notices from "../page/notices.js";
import * as fields from "./fields.js";
import * as typing from "./typing.js";

// Call it before changing the page, and what it returns afterwards.
export function protectTyping() {
  const focused = document.activeElement;
  const { selectionStart, selectionEnd, selectionDirection } = focused;
  const isTyped = focused === typing.state.box && typing.state.hasTyped && focused.value.trim();
  const unsaved = isTyped && (focused.matches(".field") ? fields.changeTo(focused) : { typed: focused.value });
  typing.state.isInterrupted = true;
  return () => {
    typing.state.isInterrupted = false;
    if (document.activeElement !== focused && focused.isConnected) {
      focused.focus({ preventScroll: true });
      if (selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
    }
    if (unsaved && !focused.isConnected) rescue(unsaved);
  };
}

function rescue(unsaved) {
  const refusal = { reason: "What you were typing in has gone from the page. Your text is kept here." };
  const box = notices.find(outbox.add({ ...unsaved, refusal }).key).querySelector("textarea");
  box.focus({ preventScroll: true });
  box.setSelectionRange(box.value.length, box.value.length);
}
