// Suggests a new case's short name from its title, until the author types one.
(() => {
  const { title, slug } = document.getElementById("editing").elements;
  const suggestion = () => URLify(title.value, slug.maxLength, false);
  let suggested = suggestion();
  title.addEventListener("input", () => {
    if (slug.value === "" || slug.value === suggested) slug.value = suggestion();
    suggested = suggestion();
  });
})();
