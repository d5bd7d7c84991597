// Single keys, for when no field has the focus: R for the dice box, and / for search.

document.addEventListener("keydown", (event) => {
  const busy = event.target.closest("input, textarea, select, dialog") || event.ctrlKey || event.metaKey || event.altKey;
  if (busy || !document.body.dataset.table || !["r", "/"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "/") return document.getElementById("search-link").click();
  const line = document.getElementById("line");
  if (!line.offsetParent) document.querySelector('[data-shows="log"]').click();
  line.focus();
});
