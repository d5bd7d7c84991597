// Choices that this browser remembers in cookies, such as who sees its rolls.

import { outbox } from "../outbox/outbox.js";

// Safari forgets a script's cookie after a week, so the server is asked to set it too.
export function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: iOS 16 has no Cookie Store API
  document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${366 * 86400}`;
  outbox.add({ url: "/remember/", body: Object.entries({ name, value }), label: "Remembering your choice" });
}
