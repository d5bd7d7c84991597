// Exporting and importing a campaign can take a while, so both say how far they have got.

import * as notices from "../page/notices.js";
import * as requests from "./requests.js";

const progress = (text) => notices.show(text, { id: "transfer", choices: {} });
const failed = (text) => notices.show(text, { id: "transfer", bad: true, choices: { Dismiss() {} } });

export function start() {
  document.getElementById("export")?.addEventListener("click", async (event) => {
    event.preventDefault();
    progress("Exporting…");
    try {
      const response = await fetch(event.target.href, { headers: { "HX-Request": "true" } });
      if (!response.ok) return failed(await requests.reasonFor(response));
      let received = 0;
      const counter = new TransformStream({
        transform(piece, onward) {
          received += piece.length;
          progress(`Exporting: ${(received / 2 ** 20).toFixed(1)} MB so far…`);
          onward.enqueue(piece);
        },
      });
      const href = URL.createObjectURL(await new Response(response.body.pipeThrough(counter)).blob());
      const name = response.headers.get("Content-Disposition").match(/filename\*?=(?:utf-8'')?"?([^"]+)/)[1];
      Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
      notices.remove("transfer");
    } catch {
      failed("The export was cut off. Try again.");
    }
  });

  // Only XMLHttpRequest reports an upload's progress.
  document.getElementById("import")?.addEventListener("change", ({ target: picker }) => {
    const body = new FormData(picker.form);
    if (picker.files[0].size > picker.dataset.largest) {
      const limit = `A browser can send at most ${picker.dataset.largest / 2 ** 20} MB.`;
      return failed(`${limit} Whoever hosts this server can bring it in with “frankensheet import FILE”.`);
    }
    const request = new XMLHttpRequest();
    const lastLine = () => request.responseText.match(/(\w+) (.*)\n$/) ?? [];
    request.upload.onprogress = ({ loaded, total }) => progress(`Sending: ${Math.floor((100 * loaded) / total)}%`);
    request.upload.onload = () => progress("Checking the file…");
    request.onprogress = () => {
      const [, outcome, percent] = lastLine();
      if (outcome === "progress") progress(`Importing: ${percent}%`);
    };
    request.onloadend = () => {
      const reason = requests.reason(request.status, request.getResponseHeader("Content-Type"), request.responseText);
      const [, outcome, text] = request.status === 200 ? lastLine() : [null, request.status && "refused", reason];
      if (outcome === "done") return location.assign(text);
      picker.value = "";
      failed(outcome === "refused" ? text : "The import was cut off. Look on the front page before trying again.");
    };
    request.open("POST", picker.form.action);
    request.setRequestHeader("HX-Request", "true");
    request.send(body);
  });
}
