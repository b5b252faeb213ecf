// Calls for the player's attention, by sound and by vibration.

import { preference } from "./preferences.js";

const NOTE_SECONDS = 0.16;
const CALLS = {
  turn: { hertz: [523, 784], vibration: [200, 100, 200] },
  hurry: { hertz: [880, 880, 880], vibration: [100, 60, 100, 60, 100] },
  dispatch: { hertz: [784, 659, 784], vibration: [400] },
};

/** @type {AudioContext | null} */
let audio = null;
let wasTapped = false;

/** It is slow, so it runs after the first screen is drawn and before the first tap. */
export function openAudio() {
  if ("AudioContext" in window) audio ??= new AudioContext();
}

// A browser lets a page make sound only after a tap, and takes that back when the screen locks.
addEventListener("click", () => {
  wasTapped = true;
  openAudio();
  audio?.resume().catch(() => {});
});

export const isSoundOn = () => preference("sound") !== "off";

/** @param {keyof typeof CALLS} name */
export function signal(name) {
  if (!audio || !wasTapped) return;
  const { hertz, vibration } = CALLS[name];
  navigator.vibrate?.(vibration);
  if (!isSoundOn()) return;
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS * 1.3;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    note.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
