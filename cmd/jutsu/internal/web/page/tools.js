// The top of the sidebar: whose link this is, automatic passing, undo and help.

import { button, byId, el, fill } from "./dom.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function drawTools(table) {
  const { seat, profile, autoPass } = table.now;
  const box = el("input", "");
  box.type = "checkbox";
  box.checked = autoPass;
  box.dataset.focus = "auto-pass";
  box.addEventListener("change", () => table.send("auto-pass", { on: box.checked }));
  const auto = el("label", "auto", box, "Auto-pass");
  auto.title = "Pass by itself when there is nothing to play. The opponent may notice the speed.";
  const help = button("button help", "Help", () => document.querySelector("dialog")?.showModal(), "?");
  help.ariaLabel = "Help";
  const concede = byId("concede");
  concede.hidden = !["A", "B"].includes(table.now.viewer) || Boolean(table.now.result);
  concede.onclick = () => table.send("line", { line: "concede" });
  const link = seat === "judge" ? "Judge" : seat === "shared" ? "One screen" : `Seat ${seat}`;
  fill(
    byId("tools"),
    el("h1", "", "jutsu", el("small", "", profile === "standard" ? link : `${link} · ${profile}`)),
    seat !== "judge" && auto,
    button("button", "Undo", () => table.send("undo", {}), "U"),
    help,
  );
  document.title = `${table.deciding && seat !== "judge" ? "● Your move · " : ""}${link} · jutsu`;
}
