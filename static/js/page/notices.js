// Short messages over the page: how an action went, and text that couldn't be saved.

export const tray = document.getElementById("notices");

// `quotes` are [label, text] pairs, `kept` is { text, isEditable }, and `choices` maps a button's label to what it
// does. A notice with choices stays until one is made.
export function show(text, { id = text, bad = false, secret = false, quotes = [], kept = null, choices = null } = {}) {
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const className = secret ? "secret" : "";
  remove(id);
  const notice = add(tray, "div", { className: `notice${bad ? " refused" : ""}` });
  notice.dataset.id = id;
  add(notice, "p", { textContent: text });
  for (const [label, quote] of quotes) {
    add(notice, "small", { textContent: label });
    add(notice, "blockquote", { textContent: quote, className });
  }
  if (kept) {
    const rows = kept.text.length > 40 || kept.text.includes("\n") ? 3 : 1;
    const box = add(notice, "textarea", { textContent: kept.text, readOnly: !kept.isEditable, rows, className });
    box.setAttribute("aria-label", "What you typed");
  }
  const buttons = add(notice, "div", { className: "row wrap" });
  for (const [label, choose] of Object.entries(choices ?? {})) {
    add(buttons, "button", { textContent: label }).addEventListener("click", () => {
      notice.remove();
      choose();
    });
  }
  if (!choices) {
    notice.addEventListener("click", () => notice.remove());
    setTimeout(() => notice.remove(), 3000 + 60 * text.length);
  }
}

export function find(id) {
  return [...tray.children].find((notice) => notice.dataset.id === id);
}

export function remove(id) {
  find(id)?.remove();
}

export function start() {
  document.addEventListener("notice", (event) => show(event.detail.text));
}
