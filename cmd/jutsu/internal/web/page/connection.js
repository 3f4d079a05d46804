// Talks to the server. Every URL is relative, so it carries the link's token.

/** @import { Reply, Snapshot } from "./wire.js" */

const retryAfter = 1000;

/**
 * Follows the table. Each connection starts with the whole state, so a lost one loses nothing.
 * @param {(snapshot: Snapshot) => void} received
 * @param {(expired: boolean) => void} lost told whether the server no longer knows this link
 */
export function listen(received, lost) {
  const stream = new EventSource("events");
  stream.addEventListener("message", (event) => received(JSON.parse(event.data)));
  stream.addEventListener("error", () => {
    // A browser retries a broken connection, and gives up only on a refusal.
    lost(stream.readyState === EventSource.CLOSED);
    stream.close();
    setTimeout(listen, retryAfter, received, lost);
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
