// Refuse what passes a limit before it is sent, and say that it is on its way. The server checks again.

const MEGABYTE = 1024 * 1024;

function objection(input) {
  const { fileLimit, zipLimit, docxLimit, totalLimit, countLimit } = input.dataset;
  if (input.files.length > Number(countLimit)) {
    return `Choose up to ${countLimit} files at a time, or put them in a zip.`;
  }
  for (const file of input.files) {
    const limit = { zip: zipLimit, docx: docxLimit }[file.name.split(".").pop().toLowerCase()] ?? fileLimit;
    if (file.size > limit * MEGABYTE) return `${file.name} is larger than the limit of ${limit} MB.`;
  }
  const isTooMuch = megabytes(input.files) > totalLimit;
  return isTooMuch ? `Together they are larger than the limit of ${totalLimit} MB. Send them in parts.` : "";
}

function megabytes(files) {
  return Math.ceil([...files].reduce((sum, file) => sum + file.size, 0) / MEGABYTE);
}

for (const input of document.querySelectorAll("input[data-file-limit]")) {
  input.addEventListener("change", () => {
    input.setCustomValidity(objection(input));
    if (input.files.length) input.reportValidity();
  });
}

for (const status of document.querySelectorAll(".transfer-sending")) {
  const form = status.closest("form");
  form.addEventListener("submit", () => {
    const files = [...form.querySelectorAll("input[type=file]")].flatMap((input) => [...input.files]);
    const bar = Object.assign(document.createElement("progress"), { ariaLabel: "Sending" });
    status.replaceChildren(`Sending ${megabytes(files)} MB…`, bar);
  });
  addEventListener("pageshow", () => status.replaceChildren());
}

// Numbers the photos after this one from its number, as after a card that was skipped.
const pages = [...document.querySelectorAll(".transfer-photos input")];
for (const button of document.querySelectorAll("[data-count-on]")) {
  const input = document.getElementById(button.dataset.countOn);
  const isNumber = (one) => /^\d+$/.test(one.value.trim());
  const later = () => pages.slice(pages.indexOf(input) + 1).filter(isNumber);
  input.addEventListener("input", () => (button.hidden = !isNumber(input) || !later().length));
  button.addEventListener("click", () => {
    later().forEach((one, index) => (one.value = Number(input.value) + index + 1));
    button.hidden = true;
    input.focus();
  });
}
