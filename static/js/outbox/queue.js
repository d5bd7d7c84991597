// The one way in which a page changes its campaign. A change, typed or tapped, gets its key when it is made and waits
// in the browser's storage until the server has answered, so it outlives a dead network and a closed tab. Changes go
// one at a time, in order. Any tab may send them: the server carries out each key once.
//
// A change is { url, label, key, madeAt }, with a `body` or a field's `edit`, whatever its maker needs, and perhaps:
//   isRoll    it is dropped if it can't be sent within seconds
//   needs     the URL of earlier changes that must not have been refused
//   tried     it may have arrived, so it must only ever be sent again as it is
//   refusal   { status, reason }. It is never sent again unasked, and stays until it is removed

import { NO_ANSWER } from "../network/requests.js";

const RETRY_DELAYS = [300, 1000, 2000, 4000];
const SLOW_AFTER = 1500;
const ROLL_LIFETIME = 10_000;
// The server forgets a key after a week, and could then carry a change out twice.
const KEY_LIFETIME = 6 * 86_400_000;

export class Outbox {
  holdUp = ""; // what the server last said about not taking changes
  #failures = 0;
  #sending = null;
  #retry;

  // storage  is like localStorage
  // sender   has newKey(), and post(change), which resolves to { isDone, headers }, { refusal } or { mayPass, reason }
  // clock    has now(), after(delay, callback) and cancel(timer)
  // events   hears "outbox:done" or "outbox:refused" for each change, and "outbox:changed" after anything
  constructor({ seat, storage, sender, clock, events }) {
    this.prefix = `frankensheet-outbox ${seat} `;
    this.storage = storage;
    this.sender = sender;
    this.clock = clock;
    this.events = events;
  }

  get changes() {
    const names = Object.keys(this.storage).filter((name) => name.startsWith(this.prefix));
    const changes = names.map((name) => JSON.parse(this.storage.getItem(name))).filter(Boolean);
    return changes.sort((one, other) => one.madeAt - other.madeAt);
  }

  get waiting() {
    return this.changes.filter((change) => !change.refusal);
  }

  get refused() {
    return this.changes.filter((change) => change.refusal);
  }

  get isStalled() {
    const [first] = this.waiting;
    return Boolean(first) && (this.#failures > 0 || this.clock.now() - first.madeAt >= SLOW_AFTER);
  }

  add(details) {
    const madeAt = Math.max(this.clock.now(), (this.changes.at(-1)?.madeAt ?? 0) + 1);
    const change = { key: this.sender.newKey(), ...details, madeAt };
    this.put(change);
    this.clock.after(SLOW_AFTER + 100, () => this.#tell("changed"));
    if (change.isRoll) this.clock.after(ROLL_LIFETIME + 100, () => this.#dropStale());
    queueMicrotask(() => this.send());
    return change;
  }

  tryAgain(key) {
    const change = this.find(key);
    if (change) this.add({ ...change, refusal: null });
  }

  find(key) {
    return JSON.parse(this.storage.getItem(this.prefix + key));
  }

  put(change) {
    this.storage.setItem(this.prefix + change.key, JSON.stringify(change));
    this.#tell("changed");
  }

  remove(change) {
    this.storage.removeItem(this.prefix + change.key);
    this.#tell("changed");
  }

  async send() {
    if (this.#sending) return;
    this.clock.cancel(this.#retry);
    this.#dropStale();
    const [change] = this.waiting;
    if (!change) return this.#forgetFailures();
    if (change.needs && this.refused.some(({ url }) => url === change.needs)) {
      this.#refuse(change, { reason: "The text isn’t saved, so nothing was done." });
      return this.send();
    }
    this.put({ ...change, tried: true });
    this.#sending = change;
    const answer = await this.sender.post(change);
    this.#sending = null;
    if (answer.mayPass) return this.#sendLater(answer);
    this.#forgetFailures();
    if (answer.isDone) this.#finish(change, answer.headers);
    else if (this.find(change.key)) this.#refuse(change, answer.refusal);
    this.send();
  }

  // Resolves to true once nothing waits, or to false once what waits is stalled.
  caughtUp() {
    return new Promise((resolve) => {
      const look = () => {
        if (this.waiting.length && !this.isStalled) return;
        this.events.removeEventListener("outbox:changed", look);
        resolve(!this.waiting.length);
      };
      this.events.addEventListener("outbox:changed", look);
      look();
    });
  }

  // Takes the "storage" event that comes when another tab makes a change, or sends one.
  hearOtherTab({ key, oldValue, newValue }) {
    if (!key?.startsWith(this.prefix)) return;
    const [before, after] = [JSON.parse(oldValue), JSON.parse(newValue)];
    const wasWaiting = before && !before.refusal;
    if (wasWaiting && !after) this.#tell("done", { change: before, headers: new Headers() });
    if (wasWaiting && after?.refusal) this.#tell("refused", { change: after });
    this.#tell("changed");
    this.#sendAfter(RETRY_DELAYS.at(-1)); // in case that tab closes first
  }

  #sendAfter(delay) {
    this.clock.cancel(this.#retry);
    this.#retry = this.clock.after(delay, () => this.send());
  }

  #sendLater({ reason }) {
    this.#sendAfter(RETRY_DELAYS[this.#failures] ?? RETRY_DELAYS.at(-1));
    this.#failures += 1;
    this.holdUp = reason;
    this.#dropStale();
    this.#tell("changed");
  }

  #forgetFailures() {
    this.#failures = 0;
    this.holdUp = "";
  }

  #dropStale() {
    for (const change of this.waiting.filter(({ key }) => key !== this.#sending?.key)) {
      const age = this.clock.now() - change.madeAt;
      if (change.isRoll && age > ROLL_LIFETIME) {
        const outcome = change.tried ? "If it isn’t in the feed, roll again." : "Nothing was rolled.";
        this.#refuse(change, { reason: `${this.holdUp || NO_ANSWER} ${outcome}` });
      } else if (age > KEY_LIFETIME) {
        this.#refuse(change, { reason: "It has waited for days. Check that it is still wanted." });
      }
    }
  }

  #finish(change, headers) {
    this.storage.removeItem(this.prefix + change.key);
    this.#tell("done", { change, headers });
    this.#tell("changed");
  }

  #refuse(change, refusal) {
    this.storage.setItem(this.prefix + change.key, JSON.stringify({ ...change, refusal }));
    this.#tell("refused", { change: { ...change, refusal } });
    this.#tell("changed");
  }

  #tell(news, detail) {
    this.events.dispatchEvent(new CustomEvent(`outbox:${news}`, { detail }));
  }
}
