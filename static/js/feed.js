// The feed: entries arrive once and in order, and never move the text under a reader.

const feed = {
  log: document.getElementById("log"),
  entries: document.getElementById("entries"),
  seen: new Set(),

  get cursor() {
    return this.entries.dataset.cursor;
  },

  // The log is laid out from the bottom up, so it is at its newest when scrollTop is 0.
  get atNewest() {
    return this.log.scrollTop > -40;
  },

  add(html, { fresh }) {
    const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
    const arrivals = [...parsed.content.children].filter((entry) => !this.seen.has(entry.dataset.uid));
    if (!arrivals.length) return;
    this.holdingStill(() => {
      for (const entry of arrivals) {
        this.seen.add((this.entries.dataset.cursor = entry.dataset.uid));
        this.log.querySelector(`[data-uid="${entry.dataset.replaces}"]`)?.remove();
        localise(entry);
        this.replaceInOldLog(entry);
        this.entries.append(entry);
        htmx.process(entry);
        if (fresh) entry.classList.add("fresh");
      }
    });
    this.showNewest();
    this.letFade(fresh ? 15000 : 0);
    // Or they would tumble again whenever their tab is shown.
    const tumbling = [...arrivals, ...document.getElementById("newest").children];
    setTimeout(() => tumbling.forEach((entry) => entry.classList.remove("fresh")), 1500);
  },

  replaceInOldLog(entry) {
    const forerunner = document.querySelector(`.old-entries [data-uid="${entry.dataset.replaces}"]`);
    if (!forerunner) return;
    const copy = entry.cloneNode(true);
    forerunner.replaceWith(copy);
    htmx.process(copy);
  },

  holdingStill(change) {
    if (this.atNewest) {
      change();
      return this.toNewest();
    }
    const top = this.log.getBoundingClientRect().top;
    const inView = [...this.log.querySelectorAll(".entry")]
      .map((entry) => [entry, entry.getBoundingClientRect().top])
      .filter(([, offset]) => offset >= top);
    change();
    const [anchor, offset] = inView.find(([entry]) => entry.isConnected) ?? [];
    if (anchor) this.log.scrollTop += anchor.getBoundingClientRect().top - offset;
    document.getElementById("unread").hidden = false;
  },

  toNewest() {
    this.log.scrollTop = 0;
  },

  // On a phone the newest entry stays in sight above the tabs.
  showNewest() {
    const shown = document.documentElement.matches(".hiding") ? ".entry:not(.secret)" : ".entry";
    const newest = [...this.entries.querySelectorAll(shown)].at(-1);
    document.getElementById("newest").replaceChildren(newest?.cloneNode(true) ?? "");
  },

  // A long entry gives its room back, once there has been time to read it.
  letFade(delay) {
    const { classList } = document.getElementById("newest");
    classList.toggle("stale", !delay);
    clearTimeout(this.fading);
    this.fading = setTimeout(() => classList.add("stale"), delay);
  },
};

if (feed.log) {
  const [line, unread] = ["line", "unread"].map((id) => document.getElementById(id));
  const LAST_LINE = `frankensheet-last-line ${document.body.dataset.table}`;

  for (const entry of feed.entries.children) feed.seen.add(entry.dataset.uid);
  localise(feed.log);
  feed.showNewest();

  feed.log.addEventListener("scroll", () => feed.atNewest && (unread.hidden = true), { passive: true });
  unread.addEventListener("click", () => feed.toNewest());

  document.querySelector(".composer").addEventListener("action:sent", ({ target, detail: { change } }) => {
    if (target === line.form) sessionStorage.setItem(LAST_LINE, new URLSearchParams(change.body));
    feed.toNewest();
  });

  line.form.addEventListener("action:failed", ({ detail: action }) => {
    if (line.value === action.line) audience.restore(new URLSearchParams(action.change.body).get("to"));
  });

  line.addEventListener("keydown", (event) => {
    const last = sessionStorage.getItem(LAST_LINE);
    if (event.key !== "ArrowUp" || line.value || !last) return;
    event.preventDefault();
    line.value = new URLSearchParams(last).get("line");
    audience.restore(new URLSearchParams(last).get("to"));
  });
}
