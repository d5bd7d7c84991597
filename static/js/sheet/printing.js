export function start() {
  document.getElementById("print")?.addEventListener("click", () => print());
}
