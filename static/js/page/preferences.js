// Choices that keep secrets, such as who sees this browser's rolls. Each is a cookie, and with none all is open.

import { outbox } from "../outbox/outbox.js";

// Safari forgets a script's cookie after a week, so the server is asked to set it too. It is never asked to clear
// one, so a request that comes late can only make things more private.
export function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: iOS 16 has no Cookie Store API
  document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${value ? 366 * 86400 : 0}`;
  for (const change of outbox.waiting) if (change.cookie === name) outbox.remove(change);
  const body = Object.entries({ name, value });
  if (value) outbox.add({ url: "/remember/", body, cookie: name, label: "Remembering your choice" });
}
