// "Hide secrets" is kept in a cookie, so that the next page arrives with them already hidden.

{
  const COOKIE = "frankensheet_hide_secrets";
  const button = document.getElementById("hide-secrets");

  function hideSecrets(hiding) {
    document.documentElement.classList.toggle("hiding", hiding);
    feed.showNewest();
  }

  button?.addEventListener("click", () => {
    const hiding = !document.documentElement.matches(".hiding");
    document.cookie = `${COOKIE}=1; path=/; samesite=lax; max-age=${hiding ? 365 * 86400 : 0}`;
    hideSecrets(hiding);
  });

  // A tab that was open in the background may be the next one on the shared screen.
  document.addEventListener("visibilitychange", () => {
    if (button && document.cookie.includes(`${COOKIE}=1`)) hideSecrets(true);
  });
}
