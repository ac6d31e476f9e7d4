// The stream from the host, kept alive. A cut link raises no error, so silence counts as one.

import { ask } from "./requests.js";
import { texts } from "./texts.js";

const PROTOCOL = 1;
const LONGEST_SILENCE = 7500; // the host beats every three seconds
const RETRY = 1000;

/**
 * @typedef {object} Listener
 * @property {(message: LobbyMessage) => void} lobby
 * @property {(message: TableMessage) => void} table
 * @property {(refusal: Refusal) => void} refused
 * @property {(up: boolean) => void} linked
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.secret = "";
    /** @type {EventSource | null} */
    this.stream = null;
    this.watchdog = 0;
    // A phone that has slept cannot tell whether its connection still stands.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("pagehide", () => this.hangUp());
  }

  /** @param {string} secret */
  open(secret) {
    this.secret = secret;
    this.connect();
  }

  close() {
    this.secret = "";
    this.hangUp();
    this.listener.linked(true);
  }

  /** Connects anew unless something is heard within so many milliseconds. */
  expect(/** @type {number} */ time) {
    clearTimeout(this.watchdog);
    if (!this.secret) return;
    this.watchdog = setTimeout(() => {
      this.listener.linked(false);
      this.connect();
    }, time);
  }

  /** @private */
  hangUp() {
    clearTimeout(this.watchdog);
    this.stream?.close();
  }

  /** @private */
  connect() {
    this.hangUp();
    const { secret, listener } = this;
    if (!secret) return;
    const query = new URLSearchParams({ secret, lang: texts.language });
    this.stream = new EventSource(`events?${query}`);
    this.expect(LONGEST_SILENCE);
    // The browser's own retries end for good at some errors.
    this.stream.onerror = () => {
      this.hangUp();
      this.expect(RETRY);
    };
    /** @type {Record<string, (message: any) => void>} */
    const handlers = {
      hello: (hello) => (hello.protocol === PROTOCOL ? listener.linked(true) : location.reload()),
      beat: () => ask("here", { secret }),
      lobby: listener.lobby,
      table: listener.table,
      refused: listener.refused,
    };
    for (const [name, handle] of Object.entries(handlers)) {
      this.stream.addEventListener(name, (event) => {
        this.expect(LONGEST_SILENCE);
        handle(JSON.parse(event.data));
      });
    }
  }
}
