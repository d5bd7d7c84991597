// A browser and a server for the outbox to live in. Time passes only when a test says so.

import { Outbox } from "../../static/js/outbox/queue.js";

// Debian 12's Node.js lacks it.
globalThis.CustomEvent ??= class extends Event {
  constructor(type, { detail }) {
    super(type);
    this.detail = detail;
  }
};

const LATENCY = 50;
const SILENCE = { mayPass: true, reason: "" };
const promisesSettled = () => new Promise(setImmediate);

export class World {
  now = 1_000_000;
  timers = new Set();
  stored = {};
  tabs = new Set();
  keysMade = 0;

  network = "up"; // or "cut", or "losing replies"
  outage = ""; // the server's reason for taking nothing just now
  refuses = new Set(); // labels
  posts = []; // every change that a tab tried to send
  done = []; // every change that the server carried out

  get doneLabels() {
    return this.done.map(({ label }) => label);
  }

  after(delay, callback) {
    const timer = { at: this.now + delay, callback };
    this.timers.add(timer);
    return timer;
  }

  async pass(time) {
    const end = this.now + time;
    for (;;) {
      await promisesSettled();
      const [timer] = [...this.timers].sort((one, other) => one.at - other.at);
      if (!timer || timer.at > end) break;
      this.timers.delete(timer);
      this.now = timer.at;
      timer.callback();
    }
    this.now = end;
  }

  answer(change) {
    if (this.network === "cut") return SILENCE;
    const answer = this.serve(change);
    return this.network === "up" ? answer : SILENCE;
  }

  serve(change) {
    if (this.outage) return { mayPass: true, reason: this.outage };
    if (this.refuses.has(change.label)) return { refusal: { status: 422, reason: "No." } };
    if (!this.done.some(({ key }) => key === change.key)) this.done.push(change);
    return { isDone: true, headers: new Headers() };
  }

  open(seat = "Ann") {
    const tab = new Tab(this, seat);
    this.tabs.add(tab);
    tab.outbox.send();
    return tab;
  }
}

class Tab {
  heard = []; // such as "done a"

  constructor(world, seat) {
    this.world = world;
    const events = new EventTarget();
    for (const news of ["done", "refused"]) {
      events.addEventListener(`outbox:${news}`, ({ detail }) => this.heard.push(`${news} ${detail.change.label}`));
    }
    const sender = { newKey: () => `key ${++world.keysMade}`, post: (change) => this.post(change) };
    const clock = {
      now: () => world.now,
      after: (delay, callback) => this.after(delay, callback),
      cancel: (timer) => world.timers.delete(timer),
    };
    this.outbox = new Outbox({ seat, storage: this.storage(), sender, clock, events });
  }

  add(label, details = {}) {
    return this.outbox.add({ url: `/${label}/`, body: [], label, ...details });
  }

  close() {
    this.world.tabs.delete(this);
  }

  after(delay, callback) {
    return this.world.after(delay, () => {
      if (this.world.tabs.has(this)) callback();
    });
  }

  // A request arrives even if its tab has closed.
  post(change) {
    this.world.posts.push(change);
    return new Promise((resolve) => {
      this.world.after(LATENCY, () => {
        const answer = this.world.answer(change);
        this.after(LATENCY, () => resolve(answer));
      });
    });
  }

  // Like localStorage, it lists its keys as properties, and tells the other tabs of a change.
  storage() {
    const { stored, tabs } = this.world;
    const write = (key, newValue) => {
      const oldValue = stored[key] ?? null;
      if (oldValue === newValue) return;
      if (newValue === null) delete stored[key];
      else stored[key] = newValue;
      for (const tab of tabs) {
        if (tab !== this) tab.after(0, () => tab.outbox.hearOtherTab({ key, oldValue, newValue }));
      }
    };
    const methods = { getItem: (key) => stored[key] ?? null, setItem: write, removeItem: (key) => write(key, null) };
    return new Proxy(stored, { get: (_, name) => methods[name] });
  }
}
