// The next person at this browser mustn't find unsent secrets.

export function start() {
  document.getElementById("sign-out")?.addEventListener("submit", (event) => {
    const question = "This browser has changes or drafts that were never sent. Sign out, and lose them?";
    if (localStorage.length && !confirm(question)) return event.preventDefault();
    localStorage.clear();
    sessionStorage.clear();
  });
}
