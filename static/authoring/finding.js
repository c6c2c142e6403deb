// Narrows the proofreading page to the parts that hold a phrase, whatever its case and accents, and marks it.
(() => {
  const box = document.getElementById("find");
  const sections = [...document.querySelectorAll("#proof section")];
  // One character for one, so that a place in the plain text is the same place on the page.
  const plain = (text) =>
    text.replace(/[^\0-\x7f]|[A-Z\n]/g, (one) => {
      if (/\s/.test(one)) return " ";
      return { "’": "'", "‘": "'", "“": '"', "”": '"' }[one] ?? one.toLowerCase().normalize("NFD")[0];
    });

  function rangesIn(element, phrase) {
    const words = plain(element.textContent);
    const ranges = [];
    for (let at = words.indexOf(phrase); at >= 0; at = words.indexOf(phrase, at + phrase.length)) {
      const range = new Range();
      range.setStart(...placeIn(element, at));
      range.setEnd(...placeIn(element, at + phrase.length));
      ranges.push(range);
    }
    return ranges;
  }

  function placeIn(element, offset) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode().length < offset) offset -= texts.currentNode.length;
    return [texts.currentNode, offset];
  }

  function find() {
    const phrase = plain(box.value.trim());
    const marks = window.Highlight ? new Highlight() : new Set();
    for (const section of sections) {
      const texts = phrase ? [...section.querySelectorAll("h2, .words")] : [];
      const ranges = texts.flatMap((one) => rangesIn(one, phrase));
      ranges.forEach((range) => marks.add(range));
      // A text that is being edited is never hidden.
      section.hidden = Boolean(phrase) && !ranges.length && !section.querySelector("form");
    }
    CSS.highlights?.set("found", marks);
    const found = `${marks.size} ${marks.size === 1 ? "match" : "matches"}`;
    document.getElementById("found").textContent = phrase ? found : "";
  }

  let timer;
  box.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(find, 150))));
  // A lead may point to a card that the search has hidden.
  document.getElementById("proof").addEventListener("click", ({ target }) => {
    if (!target.matches(".passage > a")) return;
    box.value = "";
    find();
  });
})();
