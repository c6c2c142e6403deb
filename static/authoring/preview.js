// Keeps the preview in step with the form, sends a picture as soon as it is chosen, and places hotspots.
(() => {
  const PAUSE = 250;
  const form = document.querySelector("#content-main form");
  const preview = document.getElementById("preview");
  const shown = () => preview.contentDocument?.body ?? preview;
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));

  async function post(address, body) {
    const response = await fetch(address, { method: "POST", body, redirect: "error" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response;
  }

  let timer,
    latest = 0;
  async function refresh() {
    const turn = ++latest;
    const body = new FormData(form);
    body.delete("upload");
    body.set("_preview", "1");
    const fresh = document.createElement("template");
    try {
      fresh.innerHTML = await (await post(location.href, body)).text();
    } catch {
      fresh.content.append("The preview could not be updated. What you have typed is still here.");
    }
    if (turn !== latest) return;
    // Pictures that stay are kept, so that they do not blink at every key.
    for (const image of fresh.content.querySelectorAll("img")) {
      const same = [...shown().querySelectorAll("img")].find((old) => old.isEqualNode(image));
      if (same) image.replaceWith(same);
    }
    shown().replaceChildren(fresh.content);
  }
  document.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });

  function fitFrame() {
    if (!preview.contentDocument?.body) return;
    new ResizeObserver(() => (preview.style.height = `${shown().offsetHeight}px`)).observe(shown());
  }
  preview.addEventListener("load", fitFrame);
  fitFrame();

  const upload = form.elements.upload;
  if (!upload) return;
  const pictures = form.querySelector("select[name$='picture']");
  const address = document.querySelector("[data-upload]").dataset.upload;
  const note = Object.assign(document.createElement("div"), { className: "helptext", role: "status" });
  upload.after(note);

  upload.addEventListener("change", async () => {
    if (!upload.files.length) return;
    const body = new FormData();
    body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    body.set("upload", upload.files[0]);
    note.textContent = "Sending the picture…";
    const failed = { error: "The picture did not arrive. It may be too large, or the server out of reach." };
    const { id, name, error } = await post(address, body)
      .then((response) => response.json())
      .catch(() => failed);
    upload.value = "";
    note.className = error ? "errornote" : "helptext";
    note.textContent = error ?? `Added ${name}.`;
    if (error) return;
    if (!pictures.querySelector(`[value="${id}"]`)) pictures.add(new Option(name, id));
    pictures.value = id;
    changed();
  });

  const dialog = document.getElementById("placing");
  const image = dialog.querySelector("img");
  let row;
  function place(x, y) {
    row.querySelector("[name$='-x']").value = x;
    row.querySelector("[name$='-y']").value = y;
    changed();
  }
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-place]")) return;
    row = target.closest(".row");
    const label = row.querySelector("[name$='-label']").value;
    image.hidden = !pictures.value;
    if (pictures.value) image.src = `${address}${pictures.value}/`;
    dialog.querySelector("h2").textContent = pictures.value
      ? `Click where ${label ? `“${label}”` : "this action"} belongs`
      : "Give this page a picture first.";
    dialog.showModal();
  });
  image.addEventListener("click", (event) => {
    const percent = (part, whole) => Math.min(100, Math.max(0, Math.round((1000 * part) / whole) / 10));
    place(percent(event.offsetX, image.clientWidth), percent(event.offsetY, image.clientHeight));
    dialog.close();
  });
  dialog.querySelector("[value='clear']").addEventListener("click", () => place("", ""));
})();
