import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./world.js";

const SECOND = 1000;
const DAY = 86_400 * SECOND;

function openTab(conditions = {}) {
  const world = Object.assign(new World(), conditions);
  return { world, tab: world.open() };
}

const reasons = (tab) => tab.outbox.refused.map(({ refusal }) => refusal.reason);

test("changes go one at a time, in the order in which they were made", async () => {
  const { world, tab } = openTab();
  for (const label of "cab") tab.add(label);
  await world.pass(1);
  assert.equal(world.posts.length, 1);
  await world.pass(SECOND);
  assert.deepEqual(world.doneLabels, ["c", "a", "b"]);
  assert.deepEqual(tab.heard, ["done c", "done a", "done b"]);
  assert.deepEqual(world.stored, {});
});

test("the order survives a clock that is put back", async () => {
  const { world, tab } = openTab();
  tab.add("a");
  world.now -= 60 * SECOND;
  tab.add("b");
  await world.pass(SECOND);
  assert.deepEqual(world.doneLabels, ["a", "b"]);
});

test("a change whose reply is lost is sent again under one key, and holds back the next", async () => {
  const { world, tab } = openTab({ network: "losing replies" });
  const { key } = tab.add("a");
  tab.add("b");
  await world.pass(5 * SECOND);
  const keys = world.posts.map((change) => change.key);
  assert.deepEqual(keys, [key, key, key, key]);
  world.network = "up";
  await world.pass(5 * SECOND);
  assert.deepEqual(world.doneLabels, ["a", "b"]);
});

test("a refused change is kept, lets the next one by, and goes again only when asked", async () => {
  const { world, tab } = openTab({ refuses: new Set("a") });
  const { key } = tab.add("a");
  tab.add("b");
  await world.pass(60 * SECOND);
  assert.deepEqual(tab.heard, ["refused a", "done b"]);
  assert.equal(world.posts.length, 2);
  world.refuses.clear();
  tab.outbox.tryAgain(key);
  await world.pass(SECOND);
  assert.deepEqual(world.doneLabels, ["b", "a"]);
  assert.equal(world.done[1].key, key);
});

test("a roll that can't be sent in ten seconds is dropped, and says whether it may have arrived", async () => {
  const { world, tab } = openTab({ network: "cut" });
  tab.add("first roll", { isRoll: true });
  tab.add("note");
  tab.add("second roll", { isRoll: true });
  await world.pass(9 * SECOND);
  assert.deepEqual(reasons(tab), []);
  await world.pass(2 * SECOND);
  assert.deepEqual(reasons(tab), [
    "The server didn’t answer. If it isn’t in the feed, roll again.",
    "The server didn’t answer. Nothing was rolled.",
  ]);
  world.network = "up";
  await world.pass(5 * SECOND);
  assert.deepEqual(world.doneLabels, ["note"]);
});

test("a roll that is dropped during an outage gives the server's reason", async () => {
  const { world, tab } = openTab({ outage: "The disk is full." });
  tab.add("roll", { isRoll: true });
  await world.pass(11 * SECOND);
  assert.match(reasons(tab)[0], /^The disk is full\./);
});

test("a dropped roll doesn't make a later change look stalled", async () => {
  const { world, tab } = openTab({ outage: "The disk is full." });
  tab.add("roll", { isRoll: true });
  await world.pass(60 * SECOND);
  world.outage = "";
  tab.add("note");
  assert.equal(tab.outbox.isStalled, false);
  assert.equal(tab.outbox.holdUp, "");
});

for (const [days, done] of [
  [5, ["a"]],
  [7, []],
]) {
  test(`a change that is found after ${days} days is ${done.length ? "sent" : "offered, not sent"}`, async () => {
    const { world, tab } = openTab({ network: "cut" });
    tab.add("a");
    await world.pass(SECOND);
    tab.close();
    await world.pass(days * DAY);
    world.network = "up";
    const later = world.open();
    await world.pass(SECOND);
    assert.deepEqual(world.doneLabels, done);
    assert.equal(later.outbox.refused.length, 1 - done.length);
  });
}

test("a change is not sent if one that it needs was refused", async () => {
  const { world, tab } = openTab({ refuses: new Set(["text"]) });
  tab.add("text");
  tab.add("publish", { needs: "/text/" });
  tab.add("other", { needs: "/other-text/" });
  await world.pass(SECOND);
  assert.deepEqual(world.doneLabels, ["other"]);
  assert.deepEqual(reasons(tab), ["No.", "The text isn’t saved, so nothing was done."]);
});

test("caughtUp says whether everything was sent", async () => {
  const { world, tab } = openTab();
  for (const network of ["up", "cut"]) {
    world.network = network;
    tab.add("a");
    const caughtUp = tab.outbox.caughtUp();
    await world.pass(SECOND);
    assert.equal(await caughtUp, network === "up");
  }
});

test("a tab hears what became of another tab's changes", async () => {
  const { world, tab } = openTab({ refuses: new Set("b") });
  const other = world.open();
  tab.add("a");
  tab.add("b");
  await world.pass(10 * SECOND);
  assert.deepEqual(other.heard, ["done a", "refused b"]);
  assert.equal(world.posts.length, 2);
});

test("a tab sends what a closed tab left behind", async () => {
  const { world, tab } = openTab({ network: "cut" });
  world.open();
  tab.add("a");
  await world.pass(SECOND);
  tab.close();
  world.network = "up";
  await world.pass(5 * SECOND);
  assert.deepEqual(world.doneLabels, ["a"]);
});

test("one seat never sends another's changes", async () => {
  const { world, tab } = openTab({ network: "cut" });
  tab.add("a");
  await world.pass(SECOND);
  tab.close();
  world.network = "up";
  const other = world.open("Anna");
  await world.pass(10 * SECOND);
  assert.deepEqual([world.done, other.outbox.changes], [[], []]);
});

function seededPicker(seed) {
  let state = seed;
  return (options) => {
    state = (state * 48271) % 2147483647;
    return options[state % options.length];
  };
}

test("under cuts, lost replies and reloads, each change is done once and in order, or is kept as refused", async () => {
  for (let seed = 1; seed <= 100; seed++) {
    const pick = seededPicker(seed);
    const world = new World();
    const tabs = [world.open(), world.open()];
    const made = [];
    const make = (details) => made.push(pick(tabs).add(`change ${made.length}`, details));
    const steps = [
      () => make(),
      () => make({ isRoll: true }),
      () => {
        world.refuses.add(`change ${made.length}`);
        make();
      },
      () => {
        world.network = pick(["up", "up", "cut", "losing replies"]);
      },
      () => {
        tabs.shift().close();
        tabs.push(world.open());
      },
    ];
    for (let step = 0; step < 40; step++) {
      pick(steps)();
      await world.pass(pick([0, 20, 70, 500, 6 * SECOND]));
    }
    world.network = "up";
    await world.pass(60 * SECOND);

    const { outbox } = tabs[0];
    assert.deepEqual(outbox.waiting, [], `seed ${seed}`);
    const expected = made.map(({ label }) => label).filter((label) => world.doneLabels.includes(label));
    assert.deepEqual(world.doneLabels, expected, `seed ${seed}`);
    for (const { key, label, isRoll } of made) {
      const isDone = world.doneLabels.includes(label);
      const reason = outbox.find(key)?.refusal.reason;
      const message = `seed ${seed}, ${label}: ${reason}`;
      assert.ok(isDone || reason, message);
      if (!isRoll) assert.equal(isDone, !reason, message);
      if (!isRoll) assert.equal(isDone, !world.refuses.has(label), message);
      if (reason?.endsWith("Nothing was rolled.")) assert.ok(!isDone, message);
    }
  }
});
