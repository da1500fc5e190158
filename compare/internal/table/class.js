"use strict";
const form = document.querySelector("form");
const body = document.querySelector("tbody");
const headings = [...document.querySelectorAll("thead th")];
const collator = new Intl.Collator(undefined, { numeric: true });
const verdicts = ["not-met", "not-checked", "met"];

// sortKey returns "" for what is not known, which always comes last.
function sortKey(row, column) {
  const cell = row.cells[column];
  if (!cell || cell.classList.contains("error")) return "";
  if (cell.dataset.criterion) return String(verdicts.indexOf(cell.className));
  return cell.dataset.key ?? cell.textContent;
}

function sortBy(column) {
  const direction = headings[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const keyed = [...body.rows].map((row) => ({ row, key: sortKey(row, column) }));
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || direction * collator.compare(a.key, b.key));
  body.append(...keyed.map(({ row }) => row));
}

function isWanted(row) {
  const { student, tag, criterion, verdict } = form.elements;
  const fold = (text) => text.normalize().toLowerCase();
  return fold(row.cells[0].firstElementChild.title).includes(fold(student.value.trim())) &&
    (!tag.value || row.classList.contains(tag.value)) &&
    (!criterion.value || row.querySelector(`.${verdict.value}[data-criterion=${criterion.value}]`) !== null);
}

function filter() {
  const rows = [...body.rows];
  rows.forEach((row) => { row.hidden = !isWanted(row); });
  form.elements.shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));
for (const link of document.querySelectorAll(".bars a")) {
  link.addEventListener("click", () => {
    form.reset();
    form.elements.criterion.value = link.dataset.criterion;
  });
}
form.addEventListener("input", filter);
form.addEventListener("reset", () => setTimeout(filter)); // the fields change after the event
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("pageshow", filter); // a browser refills the fields when the user comes back
form.hidden = false;
