// The next person at this browser mustn't find unsent secrets.

export function start() {
  document.getElementById("sign-out")?.addEventListener("submit", () => {
    localStorage.clear();
    sessionStorage.clear();
  });
}
