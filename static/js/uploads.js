// A chosen file is sent at once. If the picker names a textarea, the file's text comes back to land there.

document.addEventListener("change", async ({ target: picker }) => {
  if (!picker.dataset.uploads || !picker.files.length) return;
  const body = new FormData();
  body.append("file", picker.files[0]);
  notices.show(`Sending ${picker.files[0].name}…`, { id: "upload", choices: {} });
  const response = await requests.send(picker.dataset.uploads, { method: "POST", body, patience: 300000 }, requests.newKey());
  const text = await response.text();
  notices.remove("upload");
  picker.value = "";
  if (!response.ok) return notices.show(requests.reason(response, text), { bad: true });
  if (picker.matches("[data-closes]")) picker.closest("dialog")?.close();
  if (!picker.dataset.fills) return;

  const area = document.getElementById(picker.dataset.fills);
  const fill = (value) => {
    area.value = value;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const before = area.value;
  fill(text);
  if (before.trim()) notices.show("The file took the place of the text.", { choices: { Undo: () => fill(before), Fine() {} } });
});
