// Talking to the server. A POST carries a key, so sending it again is always safe.

const requests = {
  RETRY_DELAYS: [300, 1000, 2000],
  PATIENCE: 8000,
  NO_ANSWER: "The server didn’t answer.",

  // crypto.randomUUID is missing on plain HTTP.
  newKey: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),

  // One try. Silence comes back as a 504, as it would from a proxy.
  async send(url, { key, patience = this.PATIENCE, ...options } = {}) {
    const headers = { ...options.headers, "HX-Request": "true" };
    if (options.method === "POST") {
      headers["Idempotency-Key"] = key ?? this.newKey();
      headers["X-CSRFToken"] = cookies.get("frankensheet_csrf");
    }
    try {
      const response = await fetch(url, { ...options, headers, signal: AbortSignal.timeout(patience) });
      // Read here, because a connection can also drop halfway through the body.
      const text = await response.text();
      if (response.status > 501 && !response.headers.has("Frankensheet-Outage")) throw new Error("From a proxy");
      return new Response(text || null, response);
    } catch {
      return new Response(this.NO_ANSWER, { status: 504 });
    }
  },

  // For what the outbox doesn't carry: reading, uploads, and the pages outside a campaign.
  async sendPatiently(url, options) {
    const key = this.newKey();
    let response = await this.send(url, { ...options, key });
    for (const delay of this.RETRY_DELAYS) {
      if (response.status !== 504) break;
      await new Promise((resolve) => setTimeout(resolve, delay));
      response = await this.send(url, { ...options, key });
    }
    return response;
  },

  // The server explains itself in plain text. Anything else is a proxy's own page.
  reason(status, type, text) {
    if (type?.startsWith("text/plain")) return text;
    return status === 413 ? "That is too large for the proxy in front of this server." : `That failed (error ${status}).`;
  },

  async reasonFor(response) {
    return this.reason(response.status, response.headers.get("Content-Type"), await response.text());
  },
};

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.fetch = async (url, options) => {
    if (ctx.target?.id === "dialog-body") await outbox.caughtUp(); // so that it shows what was just typed
    return requests.sendPatiently(url, options);
  };
});

document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
  // What fetches itself stays as it was when that fails, and the connection light tells the story.
  if (ctx.sourceElement.matches("[data-topics], [hx-trigger^=every], [hx-trigger*=input]")) return;
  const { status, headers } = ctx.response;
  notices.show(requests.reason(status, headers.get("Content-Type"), ctx.text), { id: "refusal", bad: true });
});
