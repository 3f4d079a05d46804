// Starts the page, and redraws it for each snapshot. The page knows no rule of the game.

import { drawAlerts, drawOffline } from "./alerts.js";
import { drawArrows } from "./arrows.js";
import { drawBoard } from "./board.js";
import { listen } from "./connection.js";
import { drawCurtain } from "./curtain.js";
import { all, byId } from "./dom.js";
import { drawInspector, follow } from "./inspector.js";
import { startKeyboard } from "./keyboard.js";
import { drawLog } from "./log.js";
import { drawMenu } from "./menu.js";
import { animate } from "./motion.js";
import { clearPrompt, startPrompt } from "./prompt.js";
import { Table } from "./table.js";
import { drawTools } from "./tools.js";
import { drawTray } from "./tray.js";

/** @import { Snapshot } from "./wire.js" */

/** @type {Table | undefined} */
let table;

function draw() {
  if (!table) return;
  const focused = all(":focus-visible")[0]?.dataset.focus;
  drawBoard(table);
  drawTray(table);
  drawCurtain(table);
  drawTools(table);
  drawMenu(table);
  drawArrows(table);
  if (focused)
    all("[data-focus]")
      .findLast((node) => node.dataset.focus === focused)
      ?.focus({ preventScroll: true });
}

/**
 * @param {Snapshot} first
 * @returns {Table}
 */
function start(first) {
  const table = new Table(first, draw);
  startKeyboard(table);
  startPrompt(table);
  addEventListener("resize", draw);
  byId("table").addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("button")) return;
    if (table.selected) table.select("");
    else if (table.browsing && !target.closest(".panel")) table.browse(null);
  });
  return table;
}

/** @param {Snapshot} snapshot */
function receive(snapshot) {
  table ??= start(snapshot);
  const before = table.now;
  table.advance(snapshot);
  follow(before, snapshot);
  // Nothing that one player was shown, or was typing, stays on a shared screen for the other.
  if (before.viewer !== snapshot.viewer) {
    clearPrompt();
    for (const notice of all(".toast:is(.refusal, .edit)")) notice.remove();
  }
  draw();
  drawAlerts(table);
  drawInspector(table);
  drawLog(snapshot);
  animate(before, snapshot);
  document.body.classList.remove("offline");
  document.body.dataset.version = String(snapshot.version);
}

listen(receive, (expired) => {
  document.body.classList.add("offline");
  drawOffline(expired);
});
