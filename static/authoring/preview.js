// Keeps the preview in step with the form.
(() => {
  const PAUSE = 250;
  const form = document.getElementById("editing");
  const preview = document.getElementById("preview");
  if (!preview) return;
  const shown = () => preview.contentDocument?.body ?? preview;

  let timer,
    latest = 0;
  async function refresh() {
    const turn = ++latest;
    const body = new FormData(form);
    for (const input of form.querySelectorAll("[type=file]")) body.delete(input.name);
    body.set("_preview", "1");
    const fresh = document.createElement("template");
    try {
      fresh.innerHTML = await (await askServer(location.href, body)).text();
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
})();
