// The table's script. docs/architecture.md says how its modules fit together.
import { watchComparing } from "./comparing.js";
import { keepConnected } from "./connection.js";
import { watchDrafts } from "./drafts.js";
import { watchLayout } from "./layout.js";
import { watchNotes } from "./notes.js";
import { watchNotices } from "./notices.js";
import { on, table } from "./page.js";
import "./requests.js";
import { watchSuspects } from "./suspects.js";
import { watchTelling } from "./telling.js";

watchSuspects();
watchLayout();
watchNotices();
watchNotes();
watchDrafts();
watchComparing();
watchTelling();
keepConnected();

// Should its script not arrive, the board still works as lists and a plain form.
const wakeBoard = () => table.dataset.view === "board" && import("./board.js").catch(console.warn);
on("table:viewed", wakeBoard);
wakeBoard();
