// The latest snapshot, what the player has selected in it, and the requests that they can make.

import { latest, post } from "./connection.js";
import { all, onPhone } from "./dom.js";
import { toast } from "./toasts.js";

/** @import { Action, Card, Entry, Player, Printed, Reply, Review, Side, Snapshot, Zone } from "./wire.js" */

/**
 * A zone, what lies under the card with that instance, or the abilities that the rules give.
 * @typedef {{player: Player, zone: string} | {under: number} | {rules: true}} Pile
 */
/** @typedef {{card: Card, zone: Zone, player: Player, host?: Card}} Place */

export class Table {
  /** The ref of the card whose moves are on offer. */
  selected = "";
  /**
   * The pile that is spread out.
   * @type {Pile | null}
   */
  browsing = null;
  /** Whether the player has put a question's tray, or the result, aside to see the table. */
  peeking = false;
  /** The version that a request has been sent for: a second click on it is a double click. */
  #answered = -1;
  /**
   * The moment that is being looked back at, which stands in for the live game.
   * @type {(Review & {game: number}) | null}
   */
  review = null;
  /** @type {Entry[]} */
  liveLog = [];
  #recall = latest("review");

  /**
   * @param {Snapshot} live
   * @param {() => void} redraw
   */
  constructor(live, redraw) {
    this.live = live;
    this.redraw = redraw;
  }

  /** @returns {Snapshot} what is on the screen */
  get now() {
    return this.review?.table ?? this.live;
  }

  /** @returns {Entry[]} */
  get log() {
    return this.review ? (this.review.table.log ??= []) : this.liveLog;
  }

  /** @param {Snapshot} next */
  advance(next) {
    const { live } = this;
    const elsewhere = next.viewer !== live.viewer || next.evening.games.length !== live.evening.games.length;
    if (elsewhere) {
      this.#dropReview();
      this.browsing = null;
      this.#answered = -1;
    }
    if (!this.review && (elsewhere || next.version !== live.version)) {
      this.selected = "";
      this.peeking = false;
      if (next.question && next.actions) this.browsing = null;
    }
    if (next.logFrom === 0) this.liveLog = [];
    for (const entry of next.log ?? []) this.liveLog.push(entry);
    this.live = next;
  }

  /** @returns {Player} who sits at the near edge */
  get near() {
    const { viewer, handOver, sides, turn, turnPlayer, waiting } = this.now;
    if (viewer === "A" || viewer === "B") return viewer;
    // A phone lays out one hand, so a judge who plays both sides gets that of whose turn it is.
    if (viewer === "judge" && onPhone() && !sides.some((side) => side.bot))
      return turn || waiting === "nobody" ? turnPlayer : waiting;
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
   * @returns {Place | undefined}
   */
  find(ref) {
    return this.#search((card) => card.ref === ref);
  }

  /**
   * @param {number | undefined} instance
   * @returns {Place | undefined} where that very card is now
   */
  findInstance(instance) {
    return instance ? this.#search((card) => card.instance === instance) : undefined;
  }

  /**
   * @param {(card: Card) => boolean} wanted
   * @returns {Place | undefined}
   */
  #search(wanted) {
    for (const { player, zones } of this.now.sides) {
      for (const zone of zones) {
        for (const card of zone.cards) {
          if (wanted(card)) return { card, zone, player };
          const under = card.under?.find(wanted);
          if (under) return { card: under, zone, player, host: card };
        }
      }
    }
    return undefined;
  }

  /**
   * @param {{id?: string, copyOf?: string} | undefined} card
   * @returns {Printed | undefined} its face. A copy has the other card's, with its own id and type.
   */
  printed(card) {
    const own = card?.id === undefined ? undefined : this.now.printed[card.id];
    if (!own || !card?.copyOf) return own;
    const { id, type, back, front } = own;
    return { ...this.now.printed[card.copyOf], id, type, back, front };
  }

  /**
   * @param {string} ref
   * @returns {Action[]} the card's moves, refused ones too
   */
  actionsOf(ref) {
    return this.actions.filter((a) => a.move.card === ref && !a.general);
  }

  /**
   * @param {Card[]} cards
   * @returns {boolean} whether any of them has a move now
   */
  anyPlayable(cards) {
    return this.deciding && cards.some((card) => this.actionsOf(card.ref).some((a) => !a.why));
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

  /** @param {Pile | null} pile */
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
    if (action.why) return toast("refusal", action.why);
    this.browsing = null;
    this.send("move", { move: action.move });
  }

  /** @param {{card: string} | {option: number}} pick one that has been made */
  unpick(pick) {
    const kind = "card" in pick ? "choose_card" : "choose_option";
    this.send("unpick", { move: { player: this.now.waiting, kind, ...pick } });
  }

  /**
   * @param {number} game from 1
   * @param {number} moment from 0
   * @param {string} [as] whose view
   */
  async lookBack(game, moment, as) {
    const recall = this.#recall;
    const reply = await recall({ game, moment, as });
    if (reply?.error) toast("refusal", reply.error);
    if (!reply?.review || recall !== this.#recall) return;
    this.review = { ...reply.review, game };
    this.browse(null);
  }

  leaveReview() {
    this.#dropReview();
    this.browse(null);
  }

  /** Drops the moment that is shown, and any that is on its way. */
  #dropReview() {
    this.review = null;
    this.#recall = latest("review");
  }

  /**
   * Sends a click. It names the position that was clicked on, so the server refuses a stale one.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body) {
    const { version } = this.live;
    if (this.#answered === version) return;
    this.#answered = version;
    // A card that has been played lets go of the focus, so that Space passes again.
    all(".card:focus")[0]?.blur();
    if (!(await this.request(route, body))) this.#answered = -1;
  }

  /**
   * Sends what need not change the position, and shows a refusal.
   * @param {string} route
   * @param {object} body
   * @returns {Promise<boolean>} whether it is accepted
   */
  async request(route, body) {
    const { error } = await post(route, { ...body, version: this.live.version });
    if (error) toast("refusal", error);
    return !error;
  }

  /**
   * @param {string} line of the notation or the prompt
   * @returns {Promise<Reply>}
   */
  say(line) {
    return post("line", { line, version: this.live.version });
  }
}
