// Talks to the server. Every URL is relative, so it carries the link's token.

/** @import { Reply, Snapshot } from "./wire.js" */

const retryAfter = 1000;

/**
 * Follows the table. Each connection starts with the whole state, so a lost one loses nothing. It is a
 * WebSocket, since six open streams of events would use up all the connections that a browser allows.
 * @param {(snapshot: Snapshot) => void} received
 * @param {(expired: boolean) => void} lost told whether the server no longer knows this link
 */
export function listen(received, lost) {
  const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.addEventListener("message", (event) => received(JSON.parse(event.data)));
  socket.addEventListener("close", async () => {
    lost(false);
    const page = await fetch(".", { method: "HEAD" }).catch(() => undefined);
    if (page?.status === 404) lost(true);
    else setTimeout(listen, retryAfter, received, lost);
  });
}

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<Reply>}
 */
export async function post(route, body) {
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    return await response.json();
  } catch {
    return { error: "The server did not answer. Check the table, and try again once it is back." };
  }
}

/**
 * Makes a `post` for questions that follow each other, such as a search as it is typed.
 * @param {string} route
 * @returns {(body: object) => Promise<Reply | undefined>} with no reply to one that a later one has overtaken
 */
export function latest(route) {
  let asked = 0;
  return async (body) => {
    const turn = ++asked;
    const reply = await post(route, body);
    return turn === asked ? reply : undefined;
  };
}
