// A field takes its size from a copy of its text on the `.grows` around it. This keeps that copy up to date.

function copyTexts() {
  for (const field of document.querySelectorAll(".grows > .field")) {
    const text = field.value || field.placeholder;
    const { dataset } = field.parentElement;
    if (dataset.text !== text) dataset.text = text;
  }
}

export function start() {
  for (const type of ["input", "focusout", "pageshow"]) window.addEventListener(type, copyTexts);
  // Neither a panel's refresh nor a script fires an event when it changes a field.
  new MutationObserver(copyTexts).observe(document.body, { subtree: true, childList: true, attributes: true });
}
