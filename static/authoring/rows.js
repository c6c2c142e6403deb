// Adds and reorders a page's rows, and warns before typed text is left behind.
(() => {
  const form = document.getElementById("editing");
  const controls = (row) => [...row.querySelectorAll("input:not([type=file]), select, textarea")];
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));
  const totalOf = (rows) => rows.querySelector("[name$='-TOTAL_FORMS']");

  function addRow(rows) {
    const blank = rows.querySelector("template");
    const index = totalOf(rows).value++;
    blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replace(/-__prefix__-/g, `-${index}-`));
    return blank.previousElementSibling;
  }

  // Rows are saved in the order of their names, so it is the values that move.
  function moveUp(row) {
    const above = controls(row.previousElementSibling);
    controls(row).forEach((one, index) => {
      const state = one.type === "checkbox" ? "checked" : "value";
      [one[state], above[index][state]] = [above[index][state], one[state]];
    });
    above[0].focus();
    changed();
  }

  function addLead(button) {
    const row = addRow(button.closest(".rows"));
    row.querySelector("[name$='-kind']").value = button.dataset.addKind;
    row.querySelector("[name$='-new_title']").focus();
    changed();
  }

  form.addEventListener("click", ({ target }) => {
    if (target.closest("[data-add-kind]")) addLead(target.closest("[data-add-kind]"));
    if (target.closest("[data-add-row]")) controls(addRow(target.closest(".rows")))[0].focus();
    if (target.closest("[data-move-up]")) moveUp(target.closest(".row"));
  });

  // keep.js is about to put back what was typed, and needs as many rows as there were.
  form.addEventListener("restoring", ({ detail: typed }) => {
    for (const rows of form.querySelectorAll(".rows")) {
      const total = totalOf(rows);
      const wanted = Number(typed[total.name]?.[0] ?? total.value);
      while (total.value < wanted) addRow(rows);
      [...rows.querySelectorAll(".row")].slice(wanted).forEach((row) => row.remove());
    }
  });

  const text = form.querySelector(".editor textarea[name$=text]");
  const isTitled = form.elements.title?.value !== "";
  if (text && !text.value && isTitled && !("refused" in form.dataset)) text.focus({ preventScroll: true });

  let unsaved = "refused" in form.dataset;
  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", () => (unsaved = false));
  form.addEventListener("discarding", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
})();
