// The table's script. docs/architecture.md says how its modules fit together.
import { loadBoardWhenOpened } from "./board_loading.js";
import { watchComparing } from "./comparing.js";
import { keepConnected } from "./connection.js";
import { watchDrafts } from "./drafts.js";
import { watchLayout } from "./layout.js";
import { watchNotes } from "./notes.js";
import { watchNotices } from "./notices.js";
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
loadBoardWhenOpened();
keepConnected();
