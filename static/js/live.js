// The page's one socket. While it is down the page says so, and polls for the same news.

if (document.body.dataset.table) {
  // The server beats every 2 seconds. A browser would call a dead socket open for minutes.
  const SILENCE = 4500;
  const POLL_EVERY = 1500;
  const { table, role } = document.body.dataset;
  const light = document.getElementById("connection");
  let socket, watchdog, reconnection, polling;
  let online = [];

  function setState(state, text) {
    if (light.dataset.state === state) return;
    light.dataset.state = state;
    light.textContent = text;
    if (state === "live" || state === "polling") document.dispatchEvent(new Event("live:back"));
  }

  function hangUp() {
    clearTimeout(watchdog);
    clearTimeout(reconnection);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function connect() {
    hangUp();
    const age = light.dataset.state ? "" : `&age=${Math.ceil((Date.now() - performance.timeOrigin) / 1000)}`;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${table}socket/?after=${feed.cursor}${age}`);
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

  // The role comes once the page has caught up, by either road.
  function hear(news) {
    if (news.stale || (news.role && news.role !== role)) return location.reload();
    if (news.entries) feed.add(news.entries, { fresh: light.dataset.state === "live" });
    if (news.changed) panels.refresh(news.changed);
    online = news.online ?? online;
    if (news.online) showOnline();
    if (!news.role) return;
    if (!news.current) panels.refresh();
    if ("more" in news) return setState("polling", "Slow connection");
    stopPolling();
    setState("live", "Live");
  }

  async function poll() {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(4 * POLL_EVERY) };
    const response = await fetch(`${table}feed/?after=${feed.cursor}`, options).catch(() => null);
    const news = response?.ok && (await response.json().catch(() => null));
    if (!polling) return;
    if ([401, 404].includes(response?.status)) return leave(response.status);
    if (!news) return setState("down", "Reconnecting");
    hear(news);
    if (news.more) poll();
  }

  function leave(status) {
    hangUp();
    stopPolling();
    setState("out", "Disconnected");
    const [text, label, url] =
      status === 401
        ? ["You are signed out.", "Sign in", `/sign-in/?next=${location.pathname}`]
        : ["This browser no longer has a seat at this table.", "Go to the front page", "/"];
    notices.show(text, { bad: true, choices: { [label]: () => location.assign(url) } });
  }

  function showOnline() {
    document.getElementById("online").textContent = online.map(({ name }) => name).join(", ");
    for (const mark of document.querySelectorAll("[data-member]")) {
      mark.toggleAttribute("data-online", online.some(({ id }) => id === Number(mark.dataset.member)));
    }
  }

  // A phone that wakes, or a network that returns, shouldn't wait for a timer.
  function wake() {
    if (!document.hidden && light.dataset.state !== "out") connect();
  }

  document.addEventListener("DOMContentLoaded", connect);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("offline", lose);
  document.addEventListener("htmx:after:swap", showOnline);
  document.addEventListener("action:done", () => polling && poll());
}
