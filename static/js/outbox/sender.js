// Sends one change, and sorts the answer into done, refused, or a failure that may pass.

import * as requests from "../network/requests.js";

// Signed out, timed out, campaign deleted, too many requests, and an outage.
const PASSING = [401, 408, 410, 429, 503];

export const newKey = requests.newKey;

export async function post({ url, body, edit, key }) {
  const fields = new URLSearchParams(edit ? { field: edit.name, value: edit.value, base: edit.base } : body);
  const size = `${fields}`.length;
  const response = await requests.send(url, {
    method: "POST",
    body: fields,
    key,
    keepalive: size < 30_000, // lets a change outlive its page, but browsers allow it only for small ones
    patience: requests.PATIENCE + Math.ceil(size / 5), // a large one needs longer on a slow line
  });
  const { status, headers } = response;
  if (status === 204 || headers.has("HX-Redirect")) return { isDone: true, headers };
  if (status === 409 && headers.get("Content-Type") === "application/json") {
    return { refusal: { status, ...(await response.json()) } };
  }
  // No action answers with a page, so a 200 came from something in between, such as a hotel's Wi-Fi.
  if (response.ok || status === 504) return { mayPass: true, reason: "" };
  const reason = await requests.reasonFor(response);
  return PASSING.includes(status) ? { mayPass: true, reason } : { refusal: { status, reason } };
}
