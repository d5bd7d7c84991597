// Talking to the server. A POST carries a key, so sending it again is always safe.

import * as cookies from "./cookies.js";

const RETRY_DELAYS = [300, 1000, 2000];
export const PATIENCE = 8000;
export const NO_ANSWER = "The server didn’t answer.";

// crypto.randomUUID is missing on plain HTTP.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// One try. Silence comes back as a 504, as it would from a proxy.
export async function send(url, { key, patience = PATIENCE, ...options } = {}) {
  const headers = { ...options.headers, "HX-Request": "true" };
  if (options.method === "POST") {
    headers["Idempotency-Key"] = key ?? newKey();
    headers["X-CSRFToken"] = cookies.get("frankensheet_csrf");
  }
  try {
    const response = await fetch(url, { ...options, headers, signal: AbortSignal.timeout(patience) });
    // Read here, because a connection can also drop halfway through the body.
    const text = await response.text();
    if (response.status > 501 && !response.headers.has("Frankensheet-Outage")) throw new Error("From a proxy");
    return new Response(text || null, response);
  } catch {
    return new Response(NO_ANSWER, { status: 504 });
  }
}

// For what the outbox doesn't carry: reading, uploads, and the pages outside a campaign.
export async function sendPatiently(url, options) {
  const key = newKey();
  let response = await send(url, { ...options, key });
  for (const delay of RETRY_DELAYS) {
    if (response.status !== 504) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    response = await send(url, { ...options, key });
  }
  return response;
}

// The server explains itself in plain text. Anything else is a proxy's own page.
export function reason(status, type, text) {
  if (type?.startsWith("text/plain")) return text;
  return status === 413 ? "That is too large for the proxy in front of this server." : `That failed (error ${status}).`;
}

export async function reasonFor(response) {
  return reason(response.status, response.headers.get("Content-Type"), await response.text());
}
