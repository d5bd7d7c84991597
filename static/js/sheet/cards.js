// A spell card turns over when its first cast twists it.

import htmx from "htmx.org";

export function start() {
  htmx.registerExtension("cards", {
    htmx_before_morph_attr(card, { attrName, newValue }) {
      const twists = attrName === "data-state" && card.dataset.state === "sealed" && newValue === "twisted";
      if (twists && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        card.animate(
          { transform: ["perspective(900px) rotateY(100deg)", "none"] },
          { duration: 700, easing: "ease-out" },
        );
      }
    },
  });
}
