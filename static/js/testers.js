// Keeps a tester's comment on the page that they mean. Only a game from a tester's link loads it.
import { openTab } from "./layout.js";
import { byId, on, onPress } from "./page.js";

const form = byId("commenting");
const { text } = form.elements;
const isBlank = () => !text.value.trim();
// Updates add pages to the list, and must not move a comment that is being written.
let subject = form.elements.about.value;

function followStage() {
  const { about } = form.elements;
  if (isBlank() && !form.contains(document.activeElement)) subject = about.dataset.showing;
  about.value = subject;
  if (about.selectedIndex < 0) about.selectedIndex = 0;
}

form.addEventListener("change", () => (subject = form.elements.about.value));
on("table:updated", followStage);
onPress("data-comment-on", (key) => {
  openTab("comments");
  if (isBlank()) form.elements.about.value = subject = key;
  text.focus();
});
