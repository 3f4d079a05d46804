// The line where moves are typed, with history and completion.

import { post } from "./connection.js";
import { button, byId, fill } from "./dom.js";
import { logReply } from "./log.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function startPrompt(table) {
  const input = byId("line");
  if (!(input instanceof HTMLInputElement)) return;
  const list = byId("completions");
  /** @type {string[]} */
  let history = [];
  let recalled = 0;
  /** @type {string[]} */
  let offered = [];
  /** @type {string[]} */
  let labels = [];
  let chosen = -1;
  let asked = 0;
  let typist = table.live.viewer;

  // What one player typed names their cards, so it does not follow a shared screen to the other.
  const forgetOthers = () => {
    if (typist !== table.live.viewer) [typist, history, recalled] = [table.live.viewer, [], 0];
  };
  const show = () => {
    fill(
      list,
      offered.map((line, i) => button(i === chosen ? "chosen" : "", labels[i], () => accept(line))),
    );
    list.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  };
  const close = () => {
    [offered, chosen] = [[], -1];
    asked++;
    show();
  };
  const complete = async () => {
    const request = ++asked;
    const { completions = [], labels: named = [] } = await post("complete", { line: input.value });
    if (request !== asked) return;
    [offered, labels, chosen] = [completions, named, -1];
    show();
  };
  /** @param {string} line */
  const submit = async (line) => {
    close();
    if (!line.trim()) return;
    forgetOthers();
    recalled = history.push(line);
    input.value = "";
    const viewer = table.live.viewer;
    const { error, text, tidy } = await table.say(line);
    if (viewer === table.live.viewer && (error || text)) logReply(line, error ?? tidy ?? text ?? "", Boolean(error));
  };

  /** @param {string} line which needs more words if it ends in a space */
  const accept = (line) => {
    input.value = line;
    return line.endsWith(" ") ? complete() : submit(line);
  };

  byId("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  list.addEventListener("pointerdown", (event) => event.preventDefault());
  input.addEventListener("input", () => (input.value ? complete() : close()));
  input.addEventListener("blur", close);
  input.addEventListener("keydown", async (event) => {
    if (event.key === "Escape") return input.blur();
    if (event.key === "Tab" && !event.shiftKey) {
      event.preventDefault();
      if (!offered.length) await complete();
      if (!offered.length) return;
      chosen = (chosen + 1) % offered.length;
      input.value = offered[chosen];
      show();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      forgetOthers();
      recalled = Math.max(0, Math.min(history.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
      input.value = history[recalled] ?? "";
      close();
    }
  });
}

/** Clears a half-typed line, and gives the keys back to the table. */
export function clearPrompt() {
  const input = byId("line");
  if (input instanceof HTMLInputElement) input.value = "";
  input.blur();
}
