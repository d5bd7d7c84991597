// A double click, or a key that is held down, presses a button only once.

const DOUBLE_TAP = 400;
const ACTS = "[hx-post]:not([data-repeats]), form button:not([type=button])";
let last = { button: null, at: 0 };
let byTouch = false;

export function start() {
  document.addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      byTouch = pointerType === "touch";
    },
    { capture: true },
  );

  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("button");
      // A double tap counts as two first clicks.
      const quick = event.detail > 1 || (event.detail && byTouch && event.timeStamp - last.at < DOUBLE_TAP);
      // If the first press closed a dialog, the second lands on whatever was under it.
      const again = quick && (button === last.button || last.button?.getClientRects().length === 0);
      if (again && button?.matches(ACTS)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        last = { button, at: event.timeStamp };
      }
    },
    { capture: true },
  );

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches("button")) event.preventDefault();
  });
}
