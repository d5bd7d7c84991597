// Times are sent in UTC, and shown in the reader's own zone.

export function localise(root) {
  for (const time of root.querySelectorAll("time:empty")) {
    const when = new Date(time.dateTime);
    const now = new Date();
    const year = when.getFullYear() === now.getFullYear() ? {} : { year: "numeric" };
    const day = { day: "numeric", month: "short", ...year };
    const clock = { hour: "numeric", minute: "2-digit" };
    const today = when.toDateString() === now.toDateString();
    time.textContent = when.toLocaleString([], "day" in time.dataset ? day : today ? clock : { ...day, ...clock });
    time.title = when.toLocaleString();
  }
}

export function start() {
  localise(document);
  document.addEventListener("htmx:after:settle", () => localise(document));
}
