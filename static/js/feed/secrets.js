// "Hide secrets" is kept in a cookie, so that the next page arrives with them already hidden.

import * as preferences from "../page/preferences.js";
import * as feed from "./feed.js";

export function start() {
  const COOKIE = "frankensheet_hide_secrets";
  const button = document.getElementById("hide-secrets");

  function hideSecrets(hiding) {
    document.documentElement.classList.toggle("hiding", hiding);
    feed.showNewest();
  }

  // Any of the GM's windows may be the one on the shared screen.
  const otherWindows = new BroadcastChannel(COOKIE);
  otherWindows.onmessage = ({ data }) => {
    if (button) hideSecrets(data);
  };

  button?.addEventListener("click", () => {
    const hiding = !document.documentElement.matches(".hiding");
    preferences.remember(COOKIE, hiding ? "1" : "");
    hideSecrets(hiding);
    otherWindows.postMessage(hiding);
  });
}
