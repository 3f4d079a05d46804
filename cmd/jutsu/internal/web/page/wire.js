// What the server sends. The Go types in this page's package write it.

/** @typedef {"A" | "B"} Player */

/**
 * A printed card.
 * @typedef {object} Printed
 * @property {string} id
 * @property {string} name
 * @property {string[]} [alsoNamed]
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
 * @property {Printed} [back] its other face, if it is a front
 * @property {Printed} [front] its other face, if it is a back
 */

/**
 * A card as it is now. A hidden one has no id.
 * @typedef {object} Card
 * @property {string} ref
 * @property {string} [id]
 * @property {number} [instance] tells copies apart, here and in the log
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
 * @property {string[]} [changes] the lines of `explain` that its face does not show
 * @property {Player} [owner] if that is not who controls it
 * @property {boolean} [faceUp] in the support zone
 * @property {boolean} [token]
 * @property {string} [front] the id of what it has transformed from
 * @property {string} [copyOf] an id
 * @property {{name: string, id?: string}[]} [gained] abilities from elsewhere, each with the card that prints it
 * @property {Card[]} [under] its pile, top first
 */

/**
 * @typedef {object} Zone
 * @property {string} name
 * @property {number} [limit]
 * @property {boolean} [custom]
 * @property {boolean} [row] a pack's zone whose cards lie side by side, and not in a pile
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
 * @property {string[]} [notes] the effects in plain words, with their sources
 * @property {Zone[]} zones
 */

/**
 * A move that the viewer can make, or with `why`, one that the rules refuse.
 * @typedef {object} Action
 * @property {{player: Player, kind: string, card?: string, target?: string, option?: number}} move
 * @property {string} label
 * @property {boolean} [general] it belongs to no card on the table
 * @property {string} [why]
 * @property {string} [note] what the label leaves unsaid
 */

/**
 * @typedef {object} Link
 * @property {Player} player
 * @property {string} [id]
 * @property {string} [ref]
 * @property {number} [instance]
 * @property {string} name
 * @property {string[]} [targets]
 * @property {boolean} [negated]
 */

/**
 * @typedef {object} Question
 * @property {Player} player
 * @property {string} kind
 * @property {string} [id] the card that asks
 * @property {number} [instance] of that card
 * @property {string} [prompt]
 * @property {number} min
 * @property {number} max
 * @property {string[]} [picked] refs, in order
 * @property {number[]} [chosen] the options that are picked, in order
 * @property {string} task
 * @property {string} reason which card or rule asks, and why
 * @property {boolean} [hidden] it is which hidden cards to reveal and use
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
 * @property {string} [remark] what the details leave unsaid
 * @property {number[]} [instances] of the cards that the event is about
 * @property {boolean} [price] the event pays for a move
 * @property {boolean} [struck] it has been taken back
 */

/** @typedef {{winner: Player | "nobody", ending: string}} Result */

/**
 * @typedef {object} GameSummary
 * @property {string} profile
 * @property {string[]} players "human", or a bot's name
 * @property {string[]} decks the name of one of the pack's, "own list", or "" for that of play.decks
 * @property {Result} [result]
 */

/**
 * A game that waits for the other person. With `game`, it goes on from that game's `moment`.
 * @typedef {GameSummary & {number: number, kind: string, by: Player, first: Player | "nobody", game?: number, moment: number}} Proposal
 */

/**
 * @typedef {object} Evening
 * @property {GameSummary[]} games the last is on the table
 * @property {number[]} wins A's and B's
 * @property {number} draws
 * @property {Proposal} [proposal]
 * @property {{name: string, path: string}[]} [links] for the judge alone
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
 * @property {Result} [result]
 * @property {Side[]} sides
 * @property {Link[]} [chain]
 * @property {{attacker?: string, target?: string, interrupted?: boolean, step: string}} [combat]
 * @property {Question} [question]
 * @property {Action[]} [actions]
 * @property {Entry[]} [alerts] trouble that stands until someone deals with it
 * @property {Record<string, Printed>} printed by id, for the cards in sight
 * @property {Record<string, string>} keywords their texts
 * @property {number} logFrom how many earlier entries stand; 0 starts the log afresh
 * @property {Entry[]} [log]
 * @property {Record<string, number>} [defaults] of the pack's own fields
 * @property {{name: string, current?: boolean}[]} phases
 * @property {{name: string, current?: boolean}[]} [steps] of an attack, if the pack has any of its own
 * @property {boolean} [ownDamage] a script decides what an attack does
 * @property {{undo: boolean, redo: boolean, cancel: boolean}} can
 * @property {number} edition grows when the pack changes
 * @property {Evening} evening
 */

/** @typedef {{id: string, count: number}} DeckEntry */
/** @typedef {{name: string} | {list: string} | {cards: DeckEntry[]}} DeckOrder */

/**
 * @typedef {object} CheckedDeck
 * @property {(DeckEntry & {name: string, type: string})[]} cards
 * @property {number} size without the Leader, Chakra and Summon cards
 * @property {Diagnostic[]} [faults]
 * @property {string} text as a deck's file
 */

/**
 * What a new game can be made of, under one profile.
 * @typedef {object} Choices
 * @property {string[]} profiles
 * @property {string[]} players
 * @property {string[]} decks those that are legal
 * @property {string[]} defaults A's deck and B's
 */

/**
 * A page of the cards that a query finds.
 * @typedef {object} Gallery
 * @property {Printed[]} cards
 * @property {number} total
 * @property {string[]} [edited] the ids that reloads have changed, which come first
 * @property {Record<string, string>} keywords
 * @property {Record<string, number>} [defaults]
 */

/**
 * One moment of a game.
 * @typedef {object} Review
 * @property {number} moment from 0
 * @property {number} moments
 * @property {string[]} as whose eyes this link may choose
 * @property {Snapshot} table
 */

/**
 * The answer to a request.
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {string} [text]
 * @property {string} [tidy] the text in plainer words
 * @property {string[]} [completions]
 * @property {string[]} [labels] the completions, with the cards' names
 * @property {Choices} [choices]
 * @property {Gallery} [gallery]
 * @property {CheckedDeck} [deck]
 * @property {Review} [review]
 */

export {};
