// Which box is being typed in.

export const state = {
  box: null, // the box that has the focus, or had it until something other than its typist took it away
  hasTyped: false,
  isInterrupted: false, // while a panel is being morphed, which may blur the box for a moment
};

const TEXT_TYPES = ":not([type]), [type=text], [type=search], [type=number], [type=password]";

export function isBox(element) {
  return element.matches?.(`textarea:not([readonly]), input:not([readonly]):is(${TEXT_TYPES})`);
}

export function start() {
  document.addEventListener("focusin", ({ target }) => {
    if (target !== state.box && isBox(target)) Object.assign(state, { box: target, hasTyped: false });
  });

  document.addEventListener("input", ({ target }) => {
    if (target === document.activeElement && isBox(target)) Object.assign(state, { box: target, hasTyped: true });
  });

  document.addEventListener("pointerdown", ({ target }) => {
    if (target !== state.box) state.box = null;
  });

  document.addEventListener(
    "keydown",
    ({ key, target }) => {
      const sends = key === "Enter" && target.matches("input, .field.line");
      if (sends || key === "Escape" || key === "Tab") state.box = null;
    },
    { capture: true },
  );
}
