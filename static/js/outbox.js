// The one way in which a page changes its campaign. A change, typed or tapped, gets its key when it is made and waits
// in the browser's storage until the server has answered, so it outlives a dead network and a closed tab. Changes go
// one at a time, in order. Any tab may send them: the server carries out each key once.
//
// A change is { url, body, label, key, madeAt }, with whatever else its maker needs, and perhaps:
//   isRoll    it is dropped if it can't be sent within seconds
//   needs     the URL of earlier changes that must not have been refused
//   tried     it may have arrived, so it must only ever be sent again as it is
//   refusal   { status, reason }. It is never sent again unasked, and stays until it is removed
//
// The document hears "outbox:done" and "outbox:refused" for each change, and "outbox:changed" after anything.

const outbox = {
  SHELF: `frankensheet-outbox ${document.body.dataset.seat} `,
  RETRY_DELAYS: [300, 1000, 2000, 4000],
  SLOW_AFTER: 1500,
  ROLLS_LAST: 10_000,
  // The server forgets a key after a week, and could then carry a change out twice.
  KEYS_LAST: 6 * 86_400_000,
  // Signed out, timed out, campaign deleted, too many, and outages: each can pass.
  PASSING: [401, 408, 410, 429, 503, 504],

  sending: null,
  failures: 0,
  holdUp: "", // what the server last said about not taking changes

  get changes() {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.SHELF));
    const changes = names.map((name) => JSON.parse(localStorage.getItem(name))).filter(Boolean);
    return changes.sort((one, other) => one.madeAt - other.madeAt);
  },

  get waiting() {
    return this.changes.filter((change) => !change.refusal);
  },

  get refused() {
    return this.changes.filter((change) => change.refusal);
  },

  get isStalled() {
    const [first] = this.waiting;
    return Boolean(first) && (this.failures > 0 || Date.now() - first.madeAt >= this.SLOW_AFTER);
  },

  add(details) {
    const madeAt = Math.max(Date.now(), (this.changes.at(-1)?.madeAt ?? 0) + 1);
    const change = { key: requests.newKey(), ...details, madeAt };
    this.put(change);
    setTimeout(() => this.tell("changed"), this.SLOW_AFTER + 100);
    if (change.isRoll) setTimeout(() => this.dropStale(), this.ROLLS_LAST + 100);
    queueMicrotask(() => this.send());
    return change;
  },

  tryAgain(key) {
    const change = this.find(key);
    if (change) this.add({ ...change, refusal: null });
  },

  find(key) {
    return JSON.parse(localStorage.getItem(this.SHELF + key));
  },

  put(change) {
    localStorage.setItem(this.SHELF + change.key, JSON.stringify(change));
    this.tell("changed");
  },

  remove(change) {
    localStorage.removeItem(this.SHELF + change.key);
    this.tell("changed");
  },

  async send() {
    if (this.sending) return;
    clearTimeout(this.retry);
    this.dropStale();
    const [change] = this.waiting;
    if (!change) return;
    if (change.needs && this.refused.some(({ url }) => url === change.needs)) {
      this.refuse(change, { reason: "The text isn’t saved, so nothing was done." });
      return this.send();
    }
    this.put((this.sending = { ...change, tried: true }));
    const answer = await this.post(change);
    this.sending = null;
    if (answer.mayPass) return this.sendLater(answer);
    [this.failures, this.holdUp] = [0, ""];
    if (answer.isDone) this.finish(change, answer.headers);
    else if (this.find(change.key)) this.refuse(change, answer.refusal);
    this.send();
  },

  async post({ url, body, key }) {
    const fields = new URLSearchParams(body);
    const size = `${fields}`.length;
    // keepalive lets a change outlive its page, but only a small one. A large one gets longer on a slow line.
    const options = { method: "POST", body: fields, key, keepalive: size < 30_000, patience: requests.PATIENCE + Math.ceil(size / 5) };
    const response = await requests.send(url, options);
    const { status, headers } = response;
    if (status === 204 || headers.has("HX-Redirect")) return { isDone: true, headers };
    if (status === 409) return { refusal: { status, ...(await response.json()) } };
    const reason = await requests.reasonFor(response);
    // No action answers with a page, so that came from something in between, such as a hotel's Wi-Fi.
    if (response.ok || status === 504) return { mayPass: true, reason: "" };
    return this.PASSING.includes(status) ? { mayPass: true, reason } : { refusal: { status, reason } };
  },

  sendLater({ reason }) {
    const delay = this.RETRY_DELAYS[this.failures++] ?? this.RETRY_DELAYS.at(-1);
    this.retry = setTimeout(() => this.send(), delay);
    this.holdUp = reason;
    this.dropStale();
    this.tell("changed");
  },

  dropStale() {
    for (const change of this.waiting.filter(({ key }) => key !== this.sending?.key)) {
      const age = Date.now() - change.madeAt;
      if (change.isRoll && age > this.ROLLS_LAST) {
        const outcome = change.tried ? "If it isn’t in the feed, roll again." : "Nothing was rolled.";
        this.refuse(change, { reason: `${this.holdUp || requests.NO_ANSWER} ${outcome}` });
      } else if (age > this.KEYS_LAST) {
        this.refuse(change, { reason: "It has waited for days. Check that it is still wanted." });
      }
    }
  },

  finish(change, headers = new Headers()) {
    localStorage.removeItem(this.SHELF + change.key);
    this.tell("done", { change, headers });
    this.tell("changed");
  },

  refuse(change, refusal) {
    localStorage.setItem(this.SHELF + change.key, JSON.stringify({ ...change, refusal }));
    this.tell("refused", { change: { ...change, refusal } });
    this.tell("changed");
  },

  // Resolves to true once nothing waits, or to false once what waits is stalled.
  caughtUp() {
    return new Promise((resolve) => {
      const look = () => {
        if (this.waiting.length && !this.isStalled) return;
        document.removeEventListener("outbox:changed", look);
        resolve(!this.waiting.length);
      };
      document.addEventListener("outbox:changed", look);
      look();
    });
  },

  tell(news, detail) {
    document.dispatchEvent(new CustomEvent(`outbox:${news}`, { detail }));
  },
};

if (document.body.dataset.seat) {
  for (const moment of ["DOMContentLoaded", "live:back"]) document.addEventListener(moment, () => outbox.send());
  window.addEventListener("online", () => outbox.send());

  // Another tab made a change, or sent one.
  window.addEventListener("storage", ({ key, oldValue, newValue }) => {
    if (!key?.startsWith(outbox.SHELF)) return;
    const [before, after] = [oldValue, newValue].map((value) => JSON.parse(value));
    if (before && !before.refusal && !after) outbox.tell("done", { change: before, headers: new Headers() });
    if (before && !before.refusal && after?.refusal) outbox.tell("refused", { change: after });
    outbox.tell("changed");
    // In case that tab closes first.
    clearTimeout(outbox.retry);
    outbox.retry = setTimeout(() => outbox.send(), outbox.RETRY_DELAYS.at(-1));
  });
}

// The next person at this browser mustn't find unsent secrets.
document.getElementById("sign-out")?.addEventListener("submit", () => {
  for (const storage of [localStorage, sessionStorage]) storage.clear();
});
