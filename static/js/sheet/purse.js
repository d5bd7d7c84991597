// Once the purse names someone, Give is its only button, and so the one that Enter presses.

function arrange() {
  const menu = document.getElementById("purse-to");
  if (!menu) return;
  const isGiving = menu.selectedIndex > 0;
  for (const button of menu.form.querySelectorAll("[name=sign]")) button.hidden = isGiving;
  Object.assign(document.getElementById("purse-give"), { hidden: !isGiving, type: isGiving ? "submit" : "button" });
}

export function start() {
  for (const moment of ["input", "change", "htmx:after:settle"]) document.addEventListener(moment, arrange);
}
