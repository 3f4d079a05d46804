// What the server sends. The Go types in stream.go, board.go and actions.go write it.

/** @typedef {"A" | "B"} Player */

/**
 * A printed card.
 * @typedef {object} Printed
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {string[]} [colors]
 * @property {string[]} [traits]
 * @property {string} [text]
 * @property {Record<string, number>} [numbers]
 * @property {string[]} [keywords]
 * @property {string} [support] its name, if the card has one
 * @property {string[]} [timings] the support's
 * @property {string} [picture] a URL
 * @property {boolean} [invented]
 */

/**
 * A card as it is now. A hidden one has no id.
 * @typedef {object} Card
 * @property {string} ref
 * @property {string} [id]
 * @property {Record<string, number>} [numbers]
 * @property {number} [damage]
 * @property {boolean} [rested]
 * @property {boolean} [new]
 * @property {boolean} [ex] in the EX zone
 * @property {boolean} [negated]
 * @property {string[]} [keywords]
 * @property {Record<string, number>} [counters]
 * @property {string[]} [marks] effects on it that its numbers and keywords do not show
 * @property {string[]} [explain]
 */

/**
 * @typedef {object} Zone
 * @property {string} name
 * @property {number} [limit]
 * @property {boolean} [custom]
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Side
 * @property {Player} player
 * @property {string} [bot]
 * @property {number} life
 * @property {number} chakra face up
 * @property {number} spent face down
 * @property {boolean} summonRested
 * @property {Record<string, number>} [counters]
 * @property {string[]} [effects]
 * @property {Zone[]} zones
 */

/**
 * A move that the viewer can make, or with `why`, one that the rules refuse.
 * @typedef {object} Action
 * @property {{kind: string, card?: string, target?: string, option?: number}} move
 * @property {string} label
 * @property {boolean} [general] it belongs to no card on the table
 * @property {string} [why]
 */

/**
 * @typedef {object} Link
 * @property {Player} player
 * @property {string} [id]
 * @property {string} [ref]
 * @property {string} name
 * @property {string[]} [targets]
 * @property {boolean} [negated]
 */

/**
 * @typedef {object} Question
 * @property {Player} player
 * @property {string} kind
 * @property {string} [id] the card that asks
 * @property {string} [prompt]
 * @property {number} min
 * @property {number} max
 * @property {string[]} [picked] refs, in order
 */

/**
 * @typedef {object} Diagnostic
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} message
 * @property {string} [source]
 * @property {string} [hint]
 */

/**
 * A line of the log.
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string} text
 * @property {string} [event] the kind of event
 * @property {string} [player]
 * @property {string[]} [details]
 * @property {Diagnostic[]} [diagnostics]
 */

/**
 * The table as one link may know it.
 * @typedef {object} Snapshot
 * @property {number} version
 * @property {Player | "shared" | "judge"} seat
 * @property {Player | "nobody" | "judge"} viewer
 * @property {Player} [handOver] who must take the shared screen
 * @property {boolean} autoPass
 * @property {boolean} [automatic] the server is about to move
 * @property {string} profile
 * @property {number} turn
 * @property {Player} turnPlayer
 * @property {string} phase
 * @property {boolean} battlePhase
 * @property {boolean} exZone
 * @property {Player | "nobody"} waiting
 * @property {boolean} [window]
 * @property {{winner: Player | "nobody", ending: string}} [result]
 * @property {Side[]} sides
 * @property {Link[]} [chain]
 * @property {{attacker?: string, target?: string, interrupted?: boolean}} [combat]
 * @property {Question} [question]
 * @property {Action[]} [actions]
 * @property {Entry[]} [alerts] trouble that stands until someone deals with it
 * @property {Record<string, Printed>} printed by id, for the cards in sight
 * @property {Record<string, string>} keywords their texts
 * @property {number} logFrom how many earlier entries stand; 0 starts the log afresh
 * @property {Entry[]} [log]
 */

/**
 * The answer to a request.
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {string} [text]
 * @property {string[]} [completions]
 */

export {};
