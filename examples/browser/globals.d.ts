// What page.js gets from the other scripts. docs/embedding.md has the whole JSON of a view.

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From engine.js: the address of the gzipped engine. */
declare const packedEngine: string;

/** From main_js.go. Each call gives a State as JSON. */
declare const jutsu: {
  load(files: { path: string; bytes: Uint8Array }[] | null, seed: number): string;
  start(deck: string, seed: number): string;
  play(index: number): string;
};

interface State {
  error?: string;
  view?: View;
  words?: string[];
  log?: string[];
  decks?: string[];
  deck?: string;
}

interface View {
  turn: number;
  turn_player: string;
  phase: string;
  winner: string;
  ending: string;
  players: Side[];
  chain?: { player: string; card?: { printed?: { name: string } }; ability: { name: string } }[];
  combat?: { attacker?: string; target?: string };
  question?: { prompt?: string };
  moves?: { card?: string; target?: string }[];
}

interface Side {
  player: string;
  life: number;
  chakra: number;
  chakra_spent: number;
  zones: { name: string; count: number; cards: Card[] }[];
}

interface Card {
  ref: string;
  printed?: { name: string; text?: string; colors?: string[] };
  dmg?: number;
  pow?: number;
  hp?: number;
  damage?: number;
  rested?: boolean;
  keywords?: string[];
}
