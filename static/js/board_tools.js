// Picking cards, and the buttons that act on them.
import { showAll, zoom } from "./board_camera.js";
import { cardId, drawn, pileName } from "./board_drawing.js";
import { editPile, editSticky, editThread } from "./board_editor.js";
import { findPile, keyAfter, LOOSE_NOTES, pileOf, takeStep, undo } from "./board_steps.js";
import { send } from "./outbox.js";
import { address, all, byId, randomKey } from "./page.js";

const ZOOM_STEP = 1.3;

const checkboxOf = (card) => byId(`${cardId(card)}-pick`);

/** In the order in which they lie. */
export const pickedCards = () =>
  drawn.board.piles.flatMap((pile) => pile.cards).filter((card) => checkboxOf(card).checked);

export function showPicks() {
  const picked = pickedCards();
  byId("board").classList.toggle("picking", picked.length > 0);
  for (const tool of all("#board-form [data-picks]")) {
    tool.hidden = !tool.dataset.picks.split(" ").includes(String(picked.length));
  }
  const compare = byId("board-form").querySelector("[data-board=compare]");
  const hasLines = (card) => byId(`choice-${card}`)?.parentElement.id === "lined";
  if (compare && !picked.every(hasLines)) compare.hidden = true;
}

function unpick() {
  const [first] = pickedCards();
  const hadKeyboard = byId("board-form").contains(document.activeElement);
  byId("board-form").reset();
  byId("board-form").querySelector("details").open = false;
  showPicks();
  // The tools are about to be hidden.
  if (first && hadKeyboard) focusCard(first);
}

function focusCard(card) {
  (byId(cardId(card)).querySelector("a") ?? checkboxOf(card)).focus({ preventScroll: true });
}

/** The pile's name goes too, in case somebody else takes the pile away first. */
export function file(cards, key, before = "", name = findPile(drawn.board, key)?.name ?? "") {
  const pile = pileOf(drawn.board, cards[0]);
  if (cards.length === 1 && pile?.key === key && keyAfter(pile.cards, cards[0]) === before) return;
  takeStep("file", { page: cards, pile: key, name, before });
  const now = findPile(drawn.board, key);
  if (now)
    byId("board-said").textContent =
      `${pileName(now)}, ${now.cards.indexOf(cards[0]) + 1}/${now.cards.length}`;
}

export function fileInNewPile(cards) {
  editPile("", (key, name) => file(cards, key, "", name));
}

/** One place earlier (-1) or later (1) in its pile. */
export function shift(card, step) {
  const { key, cards } = pileOf(drawn.board, card);
  const to = cards.indexOf(card) + step;
  if (cards[to]) file([card], key, cards.filter((other) => other !== card)[to] ?? "");
}

function fileByName(cards) {
  const box = byId("new-pile");
  box.value = box.value.trim();
  if (!box.reportValidity()) return;
  const namesake = drawn.piles.find(({ name }) => name.toLowerCase() === box.value.toLowerCase());
  file(cards, namesake?.key ?? randomKey(), "", box.value);
  unpick();
}

function edit(item) {
  if (item.matches(".pile")) editPile(item.dataset.key);
  else if (item.matches(".sticky")) editSticky(item.dataset.key);
  else editThread(item.dataset.ends.split(" "));
}

/** For a tool that has done with the cards once it has begun. */
const lettingGo = (tool) => (cards, button) => {
  unpick();
  tool(cards, button);
};

/** By their buttons' `data-board`. Each gets the picked cards and its button. */
export const TOOLS = {
  file: lettingGo((cards, button) => file(cards, button.value)),
  name: fileByName,
  spread: lettingGo((page, button) =>
    htmx.ajax("GET", button.getAttribute("formaction"), { source: byId("board"), values: { page } }),
  ),
  compare: lettingGo((pair, button) =>
    send(`${address}compare/`, { pair }, { focus: "#stage h2", label: button.textContent.trim() }),
  ),
  tie: lettingGo(editThread),
  note: lettingGo((cards) => editSticky(randomKey(), cards[0] ?? LOOSE_NOTES)),
  turn: lettingGo((page) =>
    takeStep("turn", { page, down: page.every((card) => drawn.board.down.has(card)) ? "0" : "1" }),
  ),
  earlier: ([card]) => shift(card, -1),
  later: ([card]) => shift(card, 1),
  pile: lettingGo((cards) => (cards.length ? fileInNewPile(cards) : editPile(""))),
  edit: (_, button) => edit(button.closest(".pile, .sticky, .thread-tag")),
  unpick,
  undo,
  in: () => zoom(ZOOM_STEP),
  out: () => zoom(1 / ZOOM_STEP),
  fit: showAll,
};
