// Typing stays where it was going. A panel's refresh gives the focus back or, if it took the box away, offers another.

const typing = {
  box: null, // the box that has the focus, or had it until something other than its typist took it away
  hasTyped: false,
  isInterrupted: false, // while a panel is being morphed, which may blur the box for a moment

  isBox: (element) => element.matches?.("textarea:not([readonly]), input:not([readonly]):is(:not([type]), [type=text], [type=search], [type=number], [type=password])"),

  // Call it before changing the page, and what it returns afterwards.
  protect() {
    const focused = document.activeElement;
    const { selectionStart, selectionEnd, selectionDirection } = focused;
    const isTyped = focused === this.box && this.hasTyped && focused.value.trim();
    const unsaved = isTyped && (focused.matches(".field") ? fields.changeTo(focused) : { typed: focused.value });
    this.isInterrupted = true;
    return () => {
      this.isInterrupted = false;
      if (document.activeElement !== focused && focused.isConnected) {
        focused.focus({ preventScroll: true });
        if (selectionStart != null) focused.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
      }
      if (unsaved && !focused.isConnected) this.rescue(unsaved);
    };
  },

  rescue(unsaved) {
    const refusal = { reason: "What you were typing in has gone from the page. Your text is kept here." };
    const box = notices.find(outbox.add({ ...unsaved, refusal }).key).querySelector("textarea");
    box.focus({ preventScroll: true });
    box.setSelectionRange(box.value.length, box.value.length);
  },
};

document.addEventListener("focusin", ({ target }) => {
  if (target !== typing.box && typing.isBox(target)) [typing.box, typing.hasTyped] = [target, false];
});

document.addEventListener("input", ({ target }) => {
  if (target === document.activeElement && typing.isBox(target)) [typing.box, typing.hasTyped] = [target, true];
});

document.addEventListener("pointerdown", ({ target }) => target === typing.box || (typing.box = null));

document.addEventListener("keydown", ({ key, target }) => {
  const sends = key === "Enter" && target.matches("input, .field.line");
  if (sends || key === "Escape" || key === "Tab") typing.box = null;
}, { capture: true });
