// Adds and reorders a page's rows, and warns before typed text is left behind.
(() => {
  const form = document.querySelector("#content-main form");
  const controls = (row) => [...row.querySelectorAll("input, select")];
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));

  function addRow(button) {
    const rows = button.closest(".rows");
    const total = rows.querySelector("[name$='-TOTAL_FORMS']");
    const blank = rows.querySelector("template");
    blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replace(/-__prefix__-/g, `-${total.value++}-`));
    controls(blank.previousElementSibling)[0].focus();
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

  form.addEventListener("click", ({ target }) => {
    if (target.closest("[data-add-row]")) addRow(target);
    if (target.closest("[data-move-up]")) moveUp(target.closest(".row"));
  });

  let unsaved = Boolean(form.querySelector(".errornote"));
  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
})();
