// A chosen file is sent for reading, and its text lands in a textarea.

document.addEventListener("change", async ({ target: picker }) => {
  if (!picker.dataset.fills || !picker.files.length) return;
  const body = new FormData();
  body.append("file", picker.files[0]);
  const response = await requests.send(picker.dataset.uploads, { method: "POST", body }, requests.newKey());
  const text = await response.text();
  picker.value = "";
  if (!response.ok) return notices.show(requests.reason(response, text), { bad: true });

  const area = document.getElementById(picker.dataset.fills);
  const fill = (value) => {
    area.value = value;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const before = area.value;
  fill(text);
  if (before.trim()) notices.show("The file took the place of the text.", { choices: { Undo: () => fill(before), Fine() {} } });
});
