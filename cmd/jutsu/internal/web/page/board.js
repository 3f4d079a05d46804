// Lays out both sides: hand, Leader, Life, Chakra, field, supports and piles.

import { cover } from "./card.js";
import { byId, capital, el, fill, spaced } from "./dom.js";
import { inspect } from "./inspector.js";
import { piece } from "./piece.js";
import { showCurrentPhase, strip } from "./strip.js";
import { isTopFirst } from "./tray.js";

/** @import { Table } from "./table.js" */
/** @import { Player, Side, Zone } from "./wire.js" */

/** A zone with a huge limit does not draw every empty place. */
const mostPlaces = 7;
const mostOrbs = 10;

/** @param {Table} table */
export function drawBoard(table) {
  const near = table.near;
  const far = near === "A" ? "B" : "A";
  fill(
    byId("board"),
    hand(table, far, "far"),
    mat(table, far, "far"),
    strip(table),
    mat(table, near, "near"),
    hand(table, near, "near"),
  );
  showCurrentPhase();
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {string} edge
 */
function hand(table, player, edge) {
  const { cards } = table.zone(player, "hand");
  const held = cards.map((card) => el("div", "place", piece(table, card, edge === "near" ? "read" : "tile")));
  const fan = scrolling(el("div", "fan", held), `${player} hand`);
  const node = el("section", `hand ${edge}`, plate(table, table.side(player), cards.length), fan);
  node.ariaLabel = `${player}'s hand`;
  return node;
}

/**
 * @param {HTMLElement} node which scrolls when its cards have no room
 * @param {string} name
 */
function scrolling(node, name) {
  node.dataset.scroll = name;
  return node;
}

/**
 * Who the player is.
 * @param {Table} table
 * @param {Side} side
 * @param {number} held
 */
function plate(table, side, held) {
  const who = side.bot ? `${capital(side.bot)} bot` : table.now.viewer === side.player ? "You" : `Player ${side.player}`;
  return el(
    "div",
    `plate ${table.now.waiting === side.player ? "waiting" : ""}`,
    el("span", `badge ${side.player}`, side.player),
    el("b", "", who),
    el("i", "", `${held} in hand`),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {string} edge
 */
function mat(table, player, edge) {
  const side = table.side(player);
  const field = table.zone(player, "field");
  const supports = table.zone(player, "support");
  const anyExcluded = table.now.sides.some((s) => table.zone(s.player, "excluded").cards.length);
  const piles = side.zones.filter(
    (z) => (z.custom && !z.row) || ["deck", "trash"].includes(z.name) || (z.name === "excluded" && anyExcluded),
  );
  // A phone has no room to lay out the far hand.
  if (edge === "far") piles.unshift(table.zone(player, "hand"));
  const notes = [...Object.entries(side.counters ?? {}).map(([name, n]) => `${name} ×${n}`), ...(side.notes ?? [])];
  const front = el(
    "div",
    "front",
    row(table, { ...field, cards: field.cards.filter((c) => !c.ex) }, "play", "Character"),
    table.now.exZone && row(table, { name: "ex", limit: 1, cards: field.cards.filter((c) => c.ex) }, "play", "EX"),
    side.zones.filter((z) => z.row).map((zone) => row(table, zone, "play", spaced(zone.name))),
  );
  piles.sort((a, b) => Number(b.name === "deck") - Number(a.name === "deck"));
  const life = el(
    "div",
    `life ${side.life <= 5 ? "low" : ""}`,
    el("b", "", side.life),
    el("i", "", "Life"),
    el("span", `badge ${player}`, player),
  );
  life.dataset.life = player;
  const node = el(
    "section",
    `mat ${edge} ${table.now.turnPlayer === player ? "active" : ""}`,
    life,
    row(table, table.zone(player, "leader"), "play", "Leader"),
    resources(side),
    scrolling(front, `${player} field`),
    scrolling(row(table, supports, "tile", "Support"), `${player} support`),
    scrolling(
      el(
        "div",
        "piles",
        piles.map((zone) => pile(table, player, zone)),
      ),
      `${player} piles`,
    ),
    notes.length > 0 &&
      el(
        "div",
        "notes",
        notes.map((note) => el("span", "chip mark", note)),
      ),
  );
  node.ariaLabel = `${player}'s side`;
  return node;
}

/**
 * @param {Table} table
 * @param {Zone} zone
 * @param {"play" | "tile"} shape
 * @param {string} label what an empty place says
 */
function row(table, zone, shape, label) {
  const places = zone.cards.map((card) => el("div", "place", piece(table, card, shape)));
  while (places.length < Math.min(zone.limit ?? 1, mostPlaces))
    places.push(el("div", "place", el("span", `empty ${shape}`, el("span", "", label))));
  const node = el("div", `row ${zone.row ? "custom" : zone.name}`, places);
  if (zone.row) node.dataset.zone = zone.name;
  return node;
}

/** @param {Side} side */
function resources(side) {
  const total = side.chakra + side.spent;
  const drawn = Math.min(total, mostOrbs);
  const orbs = Array.from({ length: drawn }, (_, i) => el("span", `orb ${i < side.chakra ? "" : "spent"}`));
  return el(
    "div",
    "resources",
    el("div", "chakra", el("div", "orbs", orbs), el("i", "", `Chakra ${side.chakra}`, el("span", "total", `/${total}`))),
    el("div", `summon ${side.summonRested ? "used" : ""}`, el("span", ""), el("i", "", side.summonRested ? "Used" : "Summon")),
  );
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {Zone} zone
 */
function pile(table, player, zone) {
  const top = isTopFirst(zone) ? zone.cards[0] : zone.cards.at(-1);
  const count = zone.limit ? `${zone.cards.length}/${zone.limit}` : zone.cards.length;
  const node = el(
    "button",
    `pile ${top ? "" : "bare"} ${zone.custom ? "custom" : zone.name === "hand" ? "held" : ""}`,
    el("span", "stack", top && cover(table.printed(top)), el("b", "count", count)),
    el("i", "", capital(spaced(zone.name))),
  );
  node.dataset.pile = node.dataset.focus = `${player} ${zone.name}`;
  node.classList.toggle("playable", table.anyPlayable(zone.cards));
  node.addEventListener("click", () => table.browse({ player, zone: zone.name }));
  if (top) node.addEventListener("pointermove", () => inspect(table, top));
  return node;
}
