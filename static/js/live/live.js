// The page's one socket. While it is down the page says so, and polls for the same news.

import * as feed from "../feed/feed.js";
import * as requests from "../network/requests.js";
import * as notices from "../page/notices.js";
import * as panels from "./panels.js";

// The server sends a heartbeat every 2 seconds. A browser would call a dead socket open for minutes.
const SILENCE = 4500;
const POLL_EVERY = 1500;
const { table, role, ownTable } = document.body.dataset;
const WAYS_OUT = {
  401: ["You are signed out.", "Sign in", `/sign-in/?next=${location.pathname}`],
  404: ownTable
    ? ["The person whose view this is no longer has a player’s seat.", "Back to the dashboard", ownTable]
    : ["This browser no longer has a seat at this table.", "Go to the front page", "/"],
  410: ["This campaign has been deleted. Its owner can still restore it.", "Go to the front page", "/"],
};
const light = document.getElementById("connection");
let socket, watchdog, reconnection, polling;
let online = [];

function setState(state, text) {
  if (light.dataset.state === state) return;
  light.dataset.state = state;
  light.textContent = text;
  if (state !== "live" && state !== "polling") return;
  notices.remove("out");
  document.dispatchEvent(new Event("live:back"));
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(reconnection);
  if (!socket) return;
  panels.useSocket(null);
  socket.onmessage = null;
  socket.onclose = null;
  socket.close();
  socket = null;
}

function connect() {
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${table}socket/?after=${feed.cursor()}`);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE);
    hear(JSON.parse(data));
  };
  watchdog = setTimeout(lose, 2 * SILENCE);
}

function lose() {
  hangUp();
  reconnection = setTimeout(connect, 500 + 1000 * Math.random());
  if (polling) return;
  setState("down", "Reconnecting");
  polling = setInterval(poll, POLL_EVERY);
  poll();
}

function stopPolling() {
  clearInterval(polling);
  polling = null;
}

// News comes from the socket or from a poll. It includes the role once the page has caught up.
function hear(news) {
  // This page may be one that only GMs have.
  if (news.role === "player" && role !== "player") return location.assign(table);
  if (news.stale || (news.role && news.role !== role)) return location.reload();
  if (news.entries) feed.add(news.entries, { fresh: light.dataset.state === "live" });
  if (news.panel) panels.receive(news.panel, news.html);
  online = news.online ?? online;
  if (news.online) showOnline();
  if (!news.role) return;
  if ("more" in news) {
    panels.poll();
    return setState("polling", "Slow connection");
  }
  panels.useSocket((message) => socket.send(JSON.stringify(message)));
  stopPolling();
  setState("live", "Live");
}

async function poll() {
  const response = await requests.send(`${table}feed/?after=${feed.cursor()}`, { patience: 4 * POLL_EVERY });
  const news = response.ok && (await response.json().catch(() => null));
  if (!polling) return;
  if (response.status in WAYS_OUT) return leave(...WAYS_OUT[response.status]);
  if (!news) return setState("down", "Reconnecting");
  if (light.dataset.state === "out") {
    stopPolling();
    lose();
  }
  hear(news);
  if (news.more) poll();
}

// The page goes on asking, slowly: a campaign can be restored, and a browser signed in again.
function leave(text, label, url) {
  hangUp();
  stopPolling();
  polling = setInterval(poll, 3 * POLL_EVERY);
  setState("out", "Disconnected");
  notices.remove("hold-up");
  if (notices.find("out")?.firstChild.textContent === text) return;
  notices.show(text, { id: "out", bad: true, choices: { [label]: () => location.assign(url) } });
}

function showOnline() {
  document.getElementById("online").textContent = online.map(({ name }) => name).join(", ");
  for (const mark of document.querySelectorAll("[data-member]")) {
    mark.toggleAttribute(
      "data-online",
      online.some(({ id }) => id === Number(mark.dataset.member)),
    );
  }
}

// A phone that wakes, or a network that returns, shouldn't wait for a timer.
function wake() {
  if (document.hidden) return;
  if (light.dataset.state === "out") poll();
  else connect();
}

export function start() {
  document.addEventListener("DOMContentLoaded", connect);
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) wake();
  });
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", lose);
  document.addEventListener("htmx:after:swap", showOnline);
  document.addEventListener("outbox:done", () => {
    if (polling) poll();
  });
}
