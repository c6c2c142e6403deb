// Searching the emblems, and putting one in the middle or at a side.
const PAUSE = 150;

export function emblemMaker(maker) {
  const search = maker.find("[data-emblems]");
  const found = maker.find("[data-found]");
  const fields = maker.form.elements;
  const slot = () => fields[maker.find("[name=slot]:checked").value];
  let timer;

  function markChosen() {
    for (const emblem of found.querySelectorAll("input")) emblem.checked = emblem.value === slot().value;
  }

  async function find() {
    const words = search.value;
    const html = await maker.fetch(`${search.dataset.emblems}?search=${encodeURIComponent(words)}`, "text");
    if (html === null || words !== search.value) return;
    found.innerHTML = html;
    markChosen();
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(find, PAUSE);
  });
  found.addEventListener("change", ({ target }) => {
    slot().value = target.value;
    maker.changed();
  });
  maker.find("[name=slot]").closest("fieldset").addEventListener("change", markChosen);
  maker.find("[data-clear]").addEventListener("click", () => {
    fields.left.value = fields.right.value = "";
    markChosen();
    maker.changed();
  });
  return { shown: find };
}
