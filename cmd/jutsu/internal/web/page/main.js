// Starts the page, and redraws it for each snapshot. The page knows no rule of the game.

import { drawAlerts, drawOffline } from "./alerts.js";
import { drawArrows } from "./arrows.js";
import { drawBoard } from "./board.js";
import { listen } from "./connection.js";
import { drawCurtain } from "./curtain.js";
import { all, byId, dialog, keepingPlace } from "./dom.js";
import { drawEvening, drawProposal } from "./evening.js";
import { refreshGallery } from "./gallery.js";
import { drawInspector, follow } from "./inspector.js";
import { startKeyboard } from "./keyboard.js";
import { announce, drawLog } from "./log.js";
import { drawMenu } from "./menu.js";
import { animate } from "./motion.js";
import { sceneChanged, startPresses } from "./press.js";
import { clearPrompt, startPrompt } from "./prompt.js";
import { drawReview } from "./review.js";
import { Table } from "./table.js";
import { drawTools } from "./tools.js";
import { drawTray } from "./tray.js";

/** @import { Snapshot } from "./wire.js" */

/** @type {Table | undefined} */
let table;
/**
 * What is on the screen: the game, or a moment that is being looked back at.
 * @type {Snapshot | undefined}
 */
let drawn;

function draw() {
  if (!table) return;
  const [shown, before] = [table, drawn ?? table.now];
  drawn = shown.now;
  if (before !== drawn) follow(before, drawn);
  keepingPlace(() => {
    for (const part of [drawReview, drawBoard, drawTray, drawCurtain, drawProposal, drawTools, drawEvening]) part(shown);
  });
  keepingPlace(() => drawMenu(shown));
  drawArrows(shown);
  drawInspector(shown);
  drawLog(shown.log);
  if (before !== drawn) animate(before, drawn);
}

/**
 * @param {Snapshot} first
 * @returns {Table}
 */
function start(first) {
  const table = new Table(first, draw);
  startPresses();
  startKeyboard(table);
  startPrompt(table);
  addEventListener("resize", draw);
  byId("table").addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("button, #menu, #review")) return;
    if (table.selected) table.select("");
    else if (table.browsing && !target.closest(".panel")) table.browse(null);
  });
  for (const node of document.querySelectorAll("dialog")) {
    node.addEventListener("pointerdown", ({ target }) => target === node && node.close());
  }
  return table;
}

/** @param {Snapshot} snapshot */
function receive(snapshot) {
  table ??= start(snapshot);
  const before = table.live;
  const anotherGame = before.evening.games.length !== snapshot.evening.games.length;
  const anotherViewer = before.viewer !== snapshot.viewer;
  if (anotherGame || anotherViewer || before.handOver !== snapshot.handOver || !before.result !== !snapshot.result)
    sceneChanged();
  // Nothing that one player was shown, or was typing, stays on a shared screen for the other.
  if (anotherViewer || anotherGame) {
    clearPrompt();
    for (const notice of all(".toast")) notice.remove();
    for (const id of ["lobby", "evening"]) dialog(id).close();
  }
  table.advance(snapshot);
  announce(table.liveLog);
  draw();
  drawAlerts(table);
  if (before.edition !== snapshot.edition || snapshot.log?.some((e) => e.kind.startsWith("reload"))) refreshGallery();
  document.body.classList.remove("offline");
  document.body.dataset.version = String(snapshot.version);
}

listen(receive, (expired) => {
  document.body.classList.add("offline");
  drawOffline(expired);
});
