// The tab's title is marked while something waits for this person.

{
  const title = document.title;
  const mark = () => (document.title = document.querySelector("[data-urgent]") ? `● ${title}` : title);
  document.addEventListener("htmx:after:swap", mark);
  mark();
}
