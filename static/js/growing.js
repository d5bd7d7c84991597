// A field takes its size from a copy of its text on the `.grows` around it. This keeps that copy true.

{
  function copyTexts() {
    for (const field of document.querySelectorAll(".grows > .field")) {
      const text = field.value || field.placeholder;
      const { dataset } = field.parentElement;
      if (dataset.text !== text) dataset.text = text;
    }
  }

  for (const type of ["input", "focusout", "pageshow"]) window.addEventListener(type, copyTexts);
  // A refresh brings the stored text, which may not be what is typed. Nor does a script's change make an event.
  new MutationObserver(copyTexts).observe(document.body, { subtree: true, childList: true, attributes: true });
}
