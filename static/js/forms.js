// Forms that keep what was typed: through a refusal, a closed dialog, and a move to another page.

{
  const shelf = (form) => `frankensheet-form ${form.getAttribute("hx-post")}`;
  const controls = (form) => [...form.elements].filter((control) => control.name && !control.matches("button"));
  const property = (control) => (control.type === "checkbox" ? "checked" : "value");

  function keep(form) {
    if (!form?.matches("[data-keep]")) return;
    const values = controls(form).map((control) => [control.name, control[property(control)]]);
    sessionStorage.setItem(shelf(form), JSON.stringify(Object.fromEntries(values)));
  }

  function restore(form) {
    const values = JSON.parse(sessionStorage.getItem(shelf(form)));
    if (!values) return;
    for (const control of controls(form).filter(({ name }) => name in values)) {
      const value = (control[property(control)] = values[control.name]);
      // A choice that is gone stays chosen, for the server to refuse.
      if (control.selectedIndex < 0) control.add(Object.assign(new Option("No longer here", value, false, true), { id: `gone-${control.name}` }));
    }
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("input", (event) => keep(event.target.form));
  document.addEventListener("htmx:after:process", ({ target }) => {
    if (target.matches("[data-keep]")) restore(target);
    else target.querySelectorAll("[data-keep]").forEach(restore);
  });

  // A one-line box empties at once, so that the next line can be typed while this one travels.
  document.addEventListener("action:sent", ({ target, detail: ctx }) => {
    ctx.box = (target.form ?? target).querySelector?.("[data-clears]");
    if (!ctx.box) return;
    [ctx.typed, ctx.box.value] = [ctx.box.value, ""];
  });

  document.addEventListener("action:failed", ({ detail: { box, typed } }) => {
    if (box?.isConnected && !box.value) {
      box.value = typed;
      keep(box.form);
    } else if (typed) {
      notices.show("This wasn’t sent:", { id: typed, bad: true, secret: true, quotes: [["", typed]], choices: { Dismiss() {} } });
    }
  });

  document.addEventListener("action:done", ({ detail: { box, sourceElement } }) => {
    for (const menu of sourceElement.matches("[data-resets]") ? sourceElement.querySelectorAll("select") : []) menu.selectedIndex = 0;
    if (box) keep(box.form); // only now does the shelf let go of the line
    else if (sourceElement.matches("[data-keep]")) sessionStorage.removeItem(shelf(sourceElement));
  });

  document.addEventListener("click", ({ target }) => {
    if (target.dataset.appends) {
      const input = document.getElementById(target.dataset.appends);
      input.value = `${input.value.trim()} ${target.textContent}`.trim();
      input.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (target.dataset.copies) {
      document.getElementById(target.dataset.copies).select();
      // navigator.clipboard is missing on plain HTTP.
      notices.show(document.execCommand("copy") ? "Copied." : "It is selected. Copy it by hand.");
    }
  });
}
