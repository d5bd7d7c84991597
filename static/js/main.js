// The entry point, which scripts/build bundles into all.js. Importing a module adds no listeners: its start() does.
// Listeners to one event run in the order of these calls, and a comment marks each place where that matters.

import * as drafts from "./editing/drafts.js";
import * as fields from "./editing/fields.js";
import * as growing from "./editing/growing.js";
import * as menus from "./editing/menus.js";
import * as typing from "./editing/typing.js";
import * as audience from "./feed/audience.js";
import * as feed from "./feed/feed.js";
import * as secrets from "./feed/secrets.js";
import * as times from "./feed/times.js";
import * as live from "./live/live.js";
import * as morphing from "./live/morphing.js";
import * as panels from "./live/panels.js";
import * as title from "./live/title.js";
import * as fetching from "./network/fetching.js";
import * as transfers from "./network/transfers.js";
import * as uploads from "./network/uploads.js";
import * as actions from "./outbox/actions.js";
import * as outbox from "./outbox/outbox.js";
import * as unsent from "./outbox/unsent.js";
import * as copying from "./page/copying.js";
import * as dialog from "./page/dialog.js";
import * as notices from "./page/notices.js";
import * as popups from "./page/popups.js";
import * as presses from "./page/presses.js";
import * as search from "./page/search.js";
import * as shortcuts from "./page/shortcuts.js";
import * as signOut from "./page/sign-out.js";
import * as tabs from "./page/tabs.js";
import * as undo from "./page/undo.js";
import * as building from "./sheet/building.js";
import * as cards from "./sheet/cards.js";
import * as edge from "./sheet/edge.js";
import * as gear from "./sheet/gear.js";
import * as printing from "./sheet/printing.js";
import * as purse from "./sheet/purse.js";

building.start();
copying.start();
drafts.start(); // after building, so that a draft leaves out a choice that was just ruled out
fetching.start();
growing.start();
menus.start(); // after drafts, which clears a sent draft before the menus are put back
notices.start();
popups.start();
presses.start();
printing.start();
search.start();
signOut.start();
times.start();
transfers.start();
typing.start();
uploads.start();

// The pages inside a campaign.
if (document.body.dataset.table) {
  actions.start();
  audience.start();
  cards.start();
  dialog.start();
  edge.start();
  feed.start(); // after times, since it copies the newest entry
  fields.start();
  gear.start();
  live.start();
  morphing.start();
  outbox.start();
  panels.start();
  purse.start(); // after morphing, which restores the purse's menu
  secrets.start();
  shortcuts.start();
  tabs.start();
  title.start();
  undo.start();
  unsent.start();
}
