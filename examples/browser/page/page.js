// The page draws what the engine gives it, and holds no rule of the game.
"use strict";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const deckList = /** @type {HTMLSelectElement} */ (byId("deck"));
const folderInput = /** @type {HTMLInputElement} */ (byId("folder"));

/** @type {State} */
let state = {};
/** The ref of the card whose moves alone are listed, or "". */
let picked = "";

/** A new seed for each game, unless the address has one, as in index.html?seed=7. */
const seed = () => Math.abs(Number(new URLSearchParams(location.search).get("seed") ?? Math.random() * 2 ** 31) | 0);

/**
 * A pack's words only ever become text nodes.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** @param {Card} card @param {View} view */
function drawCard(card, view) {
  if (!card.printed) return make("div", "card back");
  const numbers = Object.entries({ DMG: card.dmg, POW: card.pow, HP: card.hp && card.hp - (card.damage ?? 0) })
    .filter(([, n]) => n !== undefined)
    .map(([name, n]) => make("span", "", make("b", "", `${n}`), name));
  const text = [...(card.keywords ?? []), card.printed.text ?? ""].join(" · ");
  const node = make("button", "card", make("strong", "", card.printed.name), make("p", "", text), make("footer", "", ...numbers));
  node.title = text;
  Object.assign(node.dataset, { ref: card.ref, color: card.printed.colors?.[0] ?? "" });
  node.classList.toggle("rested", !!card.rested);
  node.classList.toggle("fighting", Object.values(view.combat ?? {}).includes(card.ref));
  node.classList.toggle("usable", !!view.moves?.some((move) => move.card === card.ref));
  node.ariaPressed = `${card.ref === picked}`;
  node.onclick = () => {
    picked = card.ref === picked ? "" : card.ref;
    draw();
  };
  return node;
}

/** @param {Side} side @param {View} view */
function drawSide(side, view) {
  const yours = side.player === "A";
  const laidOut = ["leader", "field", "support", ...(yours ? ["hand"] : [])];
  const zone = (/** @type {string} */ name) =>
    make("div", `zone ${name}`, ...(side.zones.find((z) => z.name === name)?.cards ?? []).map((card) => drawCard(card, view)));
  const counts = side.zones.filter((z) => z.count && !laidOut.includes(z.name)).map((z) => `${z.name} ${z.count}`);
  const strip = make(
    "div",
    "strip",
    make("b", "", yours ? "You (A)" : "Bot (B)"),
    make("span", "life", `${side.life} Life`),
    make("span", "chakra", `${side.chakra} of ${side.chakra + side.chakra_spent} Chakra`),
    make("span", "", counts.join(" · ")),
  );
  return make("section", "side", strip, ...laidOut.map(zone));
}

/** Pointing at a move lights its cards, which tells two copies apart. @param {View} view */
function drawMoves(view) {
  const buttons = (view.moves ?? []).map((move, index) => {
    const refs = [move.card, move.target];
    const button = make("button", "move", state.words?.[index] ?? "");
    const light = (/** @type {boolean} */ on) => () => {
      for (const card of byId("board").querySelectorAll("button")) card.classList.toggle("lit", on && refs.includes(card.dataset.ref));
    };
    button.onpointerenter = button.onfocus = light(true);
    button.onpointerleave = button.onblur = light(false);
    button.onclick = () => show(jutsu.play(index));
    return { button, wanted: refs.includes(picked) };
  });
  const wanted = buttons.filter((b) => b.wanted);
  return (wanted.length ? wanted : buttons).map((b) => b.button);
}

/** @param {View} view */
function promptOf(view) {
  if (view.ending !== "not_over") return { A: "You win", B: "The bot wins" }[view.winner] ?? "A draw";
  const link = view.chain?.at(-1);
  if (view.question) return view.question.prompt ?? "Choose";
  if (link) return `Respond to ${link.player}'s ${link.card?.printed?.name ?? link.ability.name}?`;
  if (view.turn === 0) return "Your opening hand";
  return `Turn ${view.turn}: ${view.turn_player === "A" ? "your" : "the bot's"} ${view.combat ? "attack" : `${view.phase} phase`}`;
}

function draw() {
  const { view, error = "", log = [], decks = [] } = state;
  byId("error").textContent = error;
  if (!view) return;
  deckList.replaceChildren(...decks.map((name) => new Option(name, name, false, name === state.deck)));
  byId("board").replaceChildren(...view.players.toReversed().map((side) => drawSide(side, view)));
  byId("prompt").textContent = promptOf(view);
  byId("moves").replaceChildren(...drawMoves(view));
  byId("log").replaceChildren(...log.map((line) => make("li", "", line)));
  byId("log").scrollTop = byId("log").scrollHeight;
}

/** @param {string} reply */
function show(reply) {
  state = JSON.parse(reply);
  picked = "";
  draw();
}

/** The files stay in the browser. Pictures are not drawn, so only their names are passed on. */
async function openFolder() {
  const files = [...(folderInput.files ?? [])]
    .map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, "") }))
    .filter(({ path }) => /^(rules|lib|sets|decks)\//i.test(path))
    .map(async ({ file, path }) => ({ path, bytes: new Uint8Array(file.type.startsWith("image/") ? [] : await file.arrayBuffer()) }));
  show(jutsu.load(await Promise.all(files), seed()));
  folderInput.value = ""; // so that the same folder can be opened again after an edit
}

async function boot() {
  const packed = await (await fetch(packedEngine)).blob();
  const engine = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const go = new Go();
  go.run((await WebAssembly.instantiate(engine, go.importObject)).instance);
  show(jutsu.load(null, seed()));
  byId("again").onclick = deckList.onchange = () => show(jutsu.start(deckList.value, seed()));
  byId("open").onclick = () => folderInput.click();
  folderInput.onchange = openFolder;
  byId("tools").removeAttribute("disabled");
}

window.onunhandledrejection = (event) => (byId("error").textContent = `${event.reason}`);
boot();
