// Turns what is pasted from a word processor into Markdown, keeping paragraphs, emphasis and tables.
(() => {
  const PROSE = "textarea:is([data-prose], [name$=text], [name=conclusion], [name=shrug])";
  const BLOCK = "p, div, li, blockquote, h1, h2, h3, h4, h5, h6";
  // A code editor's copy has none of these, and is pasted as it is. Google Docs wraps everything in a b.
  const WRITTEN = "p, li, td, i, em, b, strong, h1, h2, h3";
  const LETTER = /[\p{L}\p{N}]/u;

  function parse(html) {
    // The page's policy forbids styles even in a document that is only read.
    const inert = html
      .replace(/<style[^]*?<\/style>/gi, "")
      .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/(\s)style=/i, "$1data-look="));
    return new DOMParser().parseFromString(inert, "text/html").body;
  }

  function lookOf(element, outer) {
    const stated = (name) => element.dataset?.look?.match(`(?:^|;)\\s*${name}:\\s*(\\w+)`)?.[1];
    const [weight, slant] = [stated("font-weight"), stated("font-style")];
    return {
      bold: weight ? /^(bold|[6-9]00)/.test(weight) : outer.bold || element.matches("b, strong"),
      italic: slant ? slant !== "normal" : outer.italic || element.matches("i, em"),
    };
  }

  /** Blocks, each a finished table or a list of runs. */
  function blocksIn(root, look = {}, blocks = [[]]) {
    for (const node of root.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) {
        const marks = "*".repeat(2 * Boolean(look.bold) + Boolean(look.italic));
        blocks.at(-1).push({ text: node.data.replace(/[ \t\r\n]+/g, " "), marks });
      } else if (node.nodeType !== Node.ELEMENT_NODE || node.matches("script, title, del")) {
        continue;
      } else if (node.matches("br")) {
        blocks.at(-1).push({ text: "\n", marks: "" });
      } else if (node.matches("table")) {
        blocks.push(tableOf(node), []);
      } else {
        const isBlock = node.matches(BLOCK);
        if (isBlock && !node.matches("li > :first-child")) blocks.push([]);
        if (node.matches("li")) blocks.at(-1).push({ text: bulletOf(node), marks: "" });
        blocksIn(node, lookOf(node, look), blocks);
        if (isBlock) blocks.push([]);
      }
    }
    return blocks;
  }

  function bulletOf(item) {
    const list = item.parentElement;
    return list.matches("ol") ? `${list.start + [...list.children].indexOf(item)}. ` : "• ";
  }

  function tableOf(table) {
    const cell = (one) => markdownOf(one).replaceAll("|", "\\|").replace(/ *\n+/g, "<br>");
    const rows = [...table.rows].map((row) => [...row.cells].map(cell));
    const width = Math.max(1, ...rows.map((row) => row.length));
    const line = (cells) => `| ${Array.from({ length: width }, (_, at) => cells[at] ?? "").join(" | ")} |`;
    return [line(rows[0] ?? []), line(Array(width).fill("---")), ...rows.slice(1).map(line)].join("\n");
  }

  const literal = (text) => text.replace(/[\\*`]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=[(:])/gu, "\\$&");
  const byNumber = (letter) => (LETTER.test(letter) ? `&#${letter.codePointAt(0)};` : letter);

  function paragraphOf(runs) {
    const joined = [];
    for (const { text, marks } of runs) {
      const last = joined.at(-1);
      if (last?.marks === marks) last.text += text;
      else if (text) joined.push({ text, marks });
    }
    // Marks hug their words, since Markdown allows no space inside them.
    const pieces = joined
      .flatMap(({ text, marks }) => {
        const [, before, words, after] = text.match(/^(\s*)([^]*?)(\s*)$/);
        return [{ text: before }, { text: literal(words), marks }, { text: after }];
      })
      .filter(({ text }) => text);
    const spelled = pieces.map(({ text, marks }, at) => {
      // Two kinds of emphasis that touch are told apart by their signs.
      const sign =
        marks && pieces[at - 1]?.marks && !pieces[at - 2]?.marks ? marks.replaceAll("*", "_") : marks;
      if (marks) return sign + text + sign;
      // Stars between two letters are shown as typed, so the letter outside is written by its number.
      if (pieces[at + 1]?.marks) text = text.replace(/.$/u, byNumber);
      return pieces[at - 1]?.marks ? text.replace(/^./u, byNumber) : text;
    });
    const lines = spelled.join("").trim().split("\n");
    // Two spaces break a line in either format.
    return lines
      .map((line) =>
        line
          .trim()
          .replace(/ +/g, " ")
          .replace(/^(#+ |>|\+ )/, "\\$&"),
      )
      .join("  \n");
  }

  function markdownOf(root) {
    const blocks = blocksIn(root).map((block) => (Array.isArray(block) ? paragraphOf(block) : block));
    return blocks.filter(Boolean).join("\n\n");
  }

  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    if (!target.matches?.(PROSE)) return;
    const pasted = parse(clipboardData.getData("text/html"));
    const markdown = pasted.querySelector(WRITTEN) && markdownOf(pasted);
    if (!markdown) return;
    const [, before, after] = clipboardData.getData("text/plain").match(/^( ?)[^]*?( ?)$/);
    event.preventDefault();
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, before + markdown + after);
  });
})();
