// All that comes before the table: the code, the name, and the wait for the game.

import { portraitUrl } from "./art.js";
import { button, fill, make, part, picture, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { ask } from "./requests.js";
import { texts } from "./texts.js";

const codeField = /** @type {HTMLInputElement} */ (part("code"));
const nameField = /** @type {HTMLInputElement} */ (part("name"));
const STEPS = ["ask-code", "ask-name", "wait"];

export class Door {
  /** @param {(secret: string) => void} admitted */
  constructor(admitted) {
    this.admitted = admitted;
    this.code = "";
    this.joining = false;
    onSubmit("ask-code", () => this.knock(codeField.value));
    onSubmit("ask-name", () => this.join(nameField.value));
  }

  /** @param {string} why the guest has to ask for a seat again, if they had one */
  async enter(why = "") {
    const code = location.hash.slice(1) || recall("code");
    if (code) await this.knock(code, why);
    else show("ask-code", why);
  }

  leave() {
    part("door").hidden = true;
  }

  /** @param {LobbyMessage} lobby @param {() => void} giveUp */
  wait(lobby, giveUp) {
    const heading = (lobby.waiting ? texts.almost : texts.hello).replace("{name}", () => lobby.you);
    this.rest(heading, lobby.words, lobby.waiting ? texts.cancel : "", giveUp);
    fill(part("joined"), lobby.seated, () =>
      lobby.seated.map((each) => make("li", {}, ...named(each))),
    );
  }

  /** @param {string} heading @param {string} words @param {string} offer @param {() => void} take */
  rest(heading, words, offer, take) {
    const isNews = part("door").hidden || part("wait").hidden;
    write(part("wait-heading"), heading);
    write(part("wait-words"), words);
    fill(part("joined"), null, () => []);
    Object.assign(button("wait-button"), { textContent: offer, hidden: !offer, onclick: take });
    show("wait");
    if (isNews) part("wait-heading").focus();
  }

  /** @private @param {string} code */
  async knock(code, why = "") {
    const answer = await ask("lobby", { code });
    if (!answer) {
      this.rest(texts.unreachable, "", texts.again, () => this.knock(code, why));
    } else if (answer.error) {
      // The last table's code is only a guess, so its failure is not worth a word.
      const wasGuess = answer.error === "wrong_code" && code === recall("code") && !location.hash;
      if (wasGuess) remember("code", "");
      show("ask-code", wasGuess ? why : answer.words);
    } else {
      this.code = code;
      remember("code", code);
      this.offer(answer);
      show("ask-name", why);
    }
  }

  /** Somebody who is at the table is offered only if there is no other way in. @private */
  offer(/** @type {Answer} */ { names = [], seats = [], free }) {
    const people = [
      ...seats.filter((each) => each.away || !free),
      ...names.map((name) => ({ name, picture: "" })),
    ];
    const buttons = people.map((person) => {
      const pick = make("button", { type: "button", "data-testid": "person" }, ...named(person));
      pick.addEventListener("click", () => this.join(person.name));
      return pick;
    });
    part("known").replaceChildren(...buttons);
    nameField.value ||= recall("name");
  }

  /** @private @param {string} name */
  async join(name) {
    if (this.joining) return;
    this.joining = true;
    // Another tab may have joined since this one was opened.
    const answer = await ask("join", { code: this.code, name, secret: recall("secret") });
    this.joining = false;
    if (answer?.secret) {
      remember("name", name);
      this.admitted(answer.secret);
    } else {
      await this.knock(this.code, answer?.words ?? texts.unreachable);
    }
  }
}

/** @param {string} form @param {() => void} act */
function onSubmit(form, act) {
  part(form).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** @param {string} step */
function show(step, error = "") {
  part("door").hidden = false;
  for (const each of STEPS) part(each).hidden = each !== step;
  write(part("door-error"), error);
}

/** @param {Person} person */
function named({ name, picture: portrait }) {
  return [picture(portraitUrl(portrait || "cat")), make("bdi", { class: "name" }, name)];
}
