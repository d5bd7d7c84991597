// The tab's title follows the campaign's name, and is marked while something waits for this person.

export function start() {
  const name = () => `${document.getElementById("campaign-name").textContent} · Frankensheet`;
  const page = document.title.slice(0, -name().length);
  function retitle() {
    document.title = `${document.querySelector("[data-urgent]") ? "● " : ""}${page}${name()}`;
  }
  document.addEventListener("htmx:after:swap", retitle);
  retitle();
}
