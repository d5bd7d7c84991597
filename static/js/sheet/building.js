// While a character is built, choosing "Thief" in one menu disables "Sailor (Fighter)" in the others.

export function start() {
  document.addEventListener("input", ({ target }) => {
    const menus = [...(target.closest?.("[data-narrows]")?.querySelectorAll("select") ?? [])];
    const passedOver = menus.flatMap((menu) =>
      menu.value ? [...menu.options].filter((option) => !option.selected) : [],
    );
    for (const menu of menus) {
      for (const option of menu.options)
        option.disabled = passedOver.some(({ value }) => option.value.endsWith(` (${value})`));
      if (menu.selectedOptions[0]?.disabled) menu.value = "";
    }
  });
}
