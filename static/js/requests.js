// Every request goes out through here. An action carries a key, so sending it again is always safe.

const requests = {
  RETRY_DELAYS: [300, 1000, 2000],
  PATIENCE: 8000,
  EXPLAIN_AFTER: 3000,
  NO_ANSWER: "The server didn’t answer.",

  // crypto.randomUUID is missing on plain HTTP.
  newKey: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),

  async send(url, options, key) {
    const headers = { ...options.headers, "HX-Request": "true" };
    if (key) {
      headers["Idempotency-Key"] = key;
      headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )frankensheet_csrf=([^;]*)/)?.[1] ?? "";
    }
    const started = performance.now();
    let outage = null;
    for (const delay of [0, ...this.RETRY_DELAYS]) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      const signal = AbortSignal.timeout(options.patience ?? this.PATIENCE);
      const response = await fetch(url, { ...options, headers, signal }).catch(() => null);
      if (response && response.status <= 501) return response;
      // The server says why it can't do it just now. Any other reply is from a proxy that can't reach it.
      if (response?.headers.has("Frankensheet-Outage")) outage = response;
      if (outage && performance.now() - started > this.EXPLAIN_AFTER) break;
    }
    return outage ?? new Response(this.NO_ANSWER, { status: 504 });
  },

  reason: (response, text) =>
    response.headers.get("Content-Type")?.startsWith("text/plain") ? text : `That failed (error ${response.status}).`,
};

{
  const underWay = new Set();
  // An action that got no answer is sent again under the same key, in case it did arrive.
  const unanswered = new Map();

  document.addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    const source = ctx.sourceElement;
    if (ctx.request.method === "GET") {
      ctx.fetch = (url, options) => requests.send(url, options);
      return;
    }
    const action = `${ctx.request.action} ${new URLSearchParams(ctx.request.body)}`;
    if (underWay.has(action) && !source.matches("[data-repeats]")) return event.preventDefault();
    underWay.add(action);
    ctx.action = action;
    const key = unanswered.get(action) ?? requests.newKey();
    ctx.fetch = async (url, options) => {
      await fields.saveAll(); // an action acts on what is on the screen
      if (source.matches("[data-final]") && source.closest("[data-save]").querySelector("[aria-invalid]")) {
        return new Response("The text isn’t saved yet, so nothing was done.", { status: 409 });
      }
      const response = await requests.send(url, options, key);
      if (response.status > 501) unanswered.set(action, key);
      else unanswered.delete(action);
      return response;
    };
    htmx.trigger(source, "action:sent", ctx);
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const failed = ctx.response?.status >= 400;
    // A panel that fails to refresh stays as it was, and the connection light tells the story.
    if (failed && !ctx.sourceElement.matches("[data-topics], [hx-trigger^=every]")) {
      notices.show(requests.reason(ctx.response, ctx.text), { id: "refusal", bad: true });
    }
    if (ctx.action) {
      if (!failed && !ctx.sourceElement.matches("[hx-trigger^=load]")) notices.remove("refusal");
      underWay.delete(ctx.action);
      htmx.trigger(ctx.sourceElement, ctx.response && !failed ? "action:done" : "action:failed", ctx);
    }
  });

  // The second click of a double click is no second roll.
  let lastPressed = null;
  let lastPressedAt = 0;
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("button");
      // A double tap counts as two first clicks.
      const quick = event.detail > 1 || (event.pointerType === "touch" && event.timeStamp - lastPressedAt < 400);
      const again = quick && (button === lastPressed || lastPressed?.checkVisibility?.() === false);
      if (again && button?.matches("[hx-post]:not([data-repeats]), form button:not([type=button])")) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        [lastPressed, lastPressedAt] = [button, event.timeStamp];
      }
    },
    { capture: true },
  );
}
