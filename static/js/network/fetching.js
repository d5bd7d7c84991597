// htmx's own requests: they are retried when the server is silent, and a failure is explained.

import { outbox } from "../outbox/outbox.js";
import * as notices from "../page/notices.js";
import * as requests from "./requests.js";

export function start() {
  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    ctx.fetch = async (url, options) => {
      if (ctx.target?.id === "dialog-body") await outbox.caughtUp(); // so that it shows what was just typed
      return requests.sendPatiently(url, options);
    };
  });

  document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => {
    // A background refresh that fails changes nothing: the connection light already shows the trouble.
    if (ctx.sourceElement.matches("[hx-trigger^=every], [hx-trigger*=input]")) return;
    const { status, headers } = ctx.response;
    notices.show(requests.reason(status, headers.get("Content-Type"), ctx.text), { id: "refusal", bad: true });
  });
}
