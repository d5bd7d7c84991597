// Choices that this browser remembers, such as who sees its rolls.

const cookies = {
  get: (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "",

  // Safari forgets a script's cookie after a week, so the server is asked to set it too.
  remember(name, value) {
    document.cookie = `${name}=${value}; path=/; samesite=lax; max-age=${366 * 86400}`;
    outbox.add({ url: "/remember/", body: [["name", name], ["value", value]], label: "Remembering your choice" });
  },
};
