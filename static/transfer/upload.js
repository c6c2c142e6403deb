// Refuse what passes a limit before it is sent. The server checks again.

const MEGABYTE = 1024 * 1024;

function objection(input) {
  const { fileLimit, zipLimit, countLimit } = input.dataset;
  if (input.files.length > Number(countLimit)) {
    return `Choose up to ${countLimit} files at a time, or put them in a zip.`;
  }
  for (const file of input.files) {
    const limit = /\.zip$/i.test(file.name) ? zipLimit : fileLimit;
    if (file.size > limit * MEGABYTE) return `${file.name} is larger than the limit of ${limit} MB.`;
  }
  return "";
}

for (const input of document.querySelectorAll("input[data-file-limit]")) {
  input.addEventListener("change", () => {
    input.setCustomValidity(objection(input));
    if (input.files.length) input.reportValidity();
  });
}
