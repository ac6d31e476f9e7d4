// Reaches a guest who is not looking: by vibration, a chime, the tab's title and the screen reader.

import { make, part } from "../dom.js";
import { isOn } from "../memory.js";

const CHIME = [659.3, 880]; // hertz
const NOTE_GAP = 0.13; // seconds
const SENTENCES_KEPT = 12;

/** @type {AudioContext | undefined} Browsers allow sound and vibration only after a tap. */
let audio;

addEventListener("click", () => {
  audio ??= new AudioContext();
  // A locked screen suspends it.
  if (audio.state !== "running") audio.resume().catch(() => {});
});

export function nudge() {
  if (!audio) return;
  if (isOn("vibrate")) navigator.vibrate?.([90, 60, 90]);
  if (isOn("sound") && audio.state === "running") chime(audio);
}

/** @param {AudioContext} context */
function chime(context) {
  for (const [index, frequency] of CHIME.entries()) {
    const start = context.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(context, { frequency });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setTargetAtTime(0.2, start, 0.004);
    loudness.gain.setTargetAtTime(0, start + 0.03, 0.12);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}

/** @param {string} news */
export function showInTitle(news) {
  document.title = news ? `▶ ${news} · Mau-Mau` : "Mau-Mau";
}

/** @param {...string} sentences */
export function announce(...sentences) {
  const spoken = part("spoken");
  spoken.append(...sentences.filter(Boolean).map((each) => make("p", {}, each)));
  while (spoken.children.length > SENTENCES_KEPT) spoken.firstElementChild?.remove();
}
