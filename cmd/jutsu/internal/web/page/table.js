// The latest snapshot, what the player has selected in it, and the requests that they can make.

import { post } from "./connection.js";
import { toast } from "./toasts.js";

/** @import { Action, Card, Player, Printed, Reply, Side, Snapshot, Zone } from "./wire.js" */

export class Table {
  /** The ref of the card whose moves are on offer. */
  selected = "";
  /**
   * The pile that is spread out.
   * @type {{player: Player, zone: string} | null}
   */
  browsing = null;
  /** Whether the player has put a question's tray, or the result, aside to see the table. */
  peeking = false;
  /** The version that a request has been sent for: a second click on it is a double click. */
  #answered = -1;

  /**
   * @param {Snapshot} now
   * @param {() => void} redraw
   */
  constructor(now, redraw) {
    this.now = now;
    this.redraw = redraw;
  }

  /** @param {Snapshot} next */
  advance(next) {
    if (next.version !== this.now.version || next.viewer !== this.now.viewer) {
      this.selected = "";
      this.peeking = false;
      if (next.viewer !== this.now.viewer || (next.question && next.actions)) this.browsing = null;
    }
    this.now = next;
  }

  /** @returns {Player} who sits at the near edge */
  get near() {
    const { viewer, handOver, sides } = this.now;
    if (viewer === "A" || viewer === "B") return viewer;
    return handOver ?? (sides[0].bot && !sides[1].bot ? "B" : "A");
  }

  /** @returns {Action[]} */
  get actions() {
    return this.now.actions ?? [];
  }

  /** @returns {boolean} whether the viewer decides now */
  get deciding() {
    return !this.now.automatic && this.actions.some((a) => !a.why);
  }

  /**
   * @param {Player} player
   * @returns {Side}
   */
  side(player) {
    return this.now.sides[player === "A" ? 0 : 1];
  }

  /**
   * @param {Player} player
   * @param {string} name
   * @returns {Zone}
   */
  zone(player, name) {
    return this.side(player).zones.find((z) => z.name === name) ?? { name, cards: [] };
  }

  /**
   * @param {string | undefined} ref
   * @returns {{card: Card, zone: Zone, player: Player} | undefined}
   */
  find(ref) {
    for (const { player, zones } of this.now.sides) {
      for (const zone of zones) {
        const card = zone.cards.find((c) => c.ref === ref);
        if (card) return { card, zone, player };
      }
    }
    return undefined;
  }

  /**
   * @param {{id?: string} | undefined} card
   * @returns {Printed | undefined}
   */
  printed(card) {
    return card?.id === undefined ? undefined : this.now.printed[card.id];
  }

  /**
   * @param {string} ref
   * @returns {Action[]} the card's moves, refused ones too
   */
  actionsOf(ref) {
    return this.actions.filter((a) => a.move.card === ref && !a.general);
  }

  /** @returns {boolean} whether the selected card is looking for something to attack */
  get aiming() {
    return this.actionsOf(this.selected).some((a) => a.move.kind === "attack" && !a.why);
  }

  /**
   * @param {string} ref
   * @returns {Action | undefined} the selected card's attack on this one, while it is aiming
   */
  attackOn(ref) {
    return this.aiming ? this.actionsOf(this.selected).find((a) => a.move.target === ref) : undefined;
  }

  /** @param {string} ref or "" for none */
  select(ref) {
    this.selected = ref;
    this.redraw();
  }

  /** @param {{player: Player, zone: string} | null} pile */
  browse(pile) {
    this.browsing = pile;
    this.select("");
  }

  /** @param {boolean} aside */
  peek(aside) {
    this.peeking = aside;
    this.select("");
  }

  /** @param {Action} action */
  act(action) {
    if (action.why) toast("refusal", action.why);
    else this.send("move", { move: action.move });
  }

  /**
   * Sends a click. It names the position that was clicked on, so the server refuses a stale one.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body) {
    const { version } = this.now;
    if (this.#answered === version) return;
    this.#answered = version;
    const reply = await post(route, { ...body, version });
    if (reply.error || route !== "move") this.#answered = -1;
    if (reply.error) toast("refusal", reply.error);
  }

  /**
   * @param {string} line of the notation or the prompt
   * @returns {Promise<Reply>}
   */
  say(line) {
    return post("line", { line, version: this.now.version });
  }
}
