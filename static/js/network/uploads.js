// A chosen file is sent at once. If the picker names a textarea, the file's text comes back to land there.

import * as notices from "../page/notices.js";
import * as requests from "./requests.js";

function replaceText(id, text) {
  const area = document.getElementById(id);
  const fill = (value) => {
    area.value = value;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const before = area.value;
  fill(text);
  area.scrollIntoView({ block: "nearest" });
  if (before.trim()) notices.show("Your text was replaced.", { choices: { Undo: () => fill(before), Fine() {} } });
}

export function start() {
  document.addEventListener("change", async ({ target: picker }) => {
    if (!picker.dataset.uploads || !picker.files.length) return;
    const body = new FormData();
    body.append("file", picker.files[0]);
    notices.show(`Sending ${picker.files[0].name}…`, { id: "upload", choices: {} });
    const response = await requests.sendPatiently(picker.dataset.uploads, { method: "POST", body, patience: 300000 });
    notices.remove("upload");
    picker.value = "";
    if (!response.ok) return notices.show(await requests.reasonFor(response), { bad: true });
    if (picker.matches("[data-closes]")) picker.closest("dialog")?.close();
    if (picker.dataset.fills) replaceText(picker.dataset.fills, await response.text());
  });

  document.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.takes) replaceText(dataset.fills, document.getElementById(dataset.takes).textContent);
  });
}
