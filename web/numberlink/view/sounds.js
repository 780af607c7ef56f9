/** The game's few quiet sounds and their vibrations. The notes are from one pentatonic scale so that no two clash. */

import { playNotes, vibrate } from "../../common/sound.js";

/** @import {Note} from "../../common/sound.js" */

const SCALE = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047];

/** @param {number} degree */
const pitch = (degree) => SCALE[Math.min(degree, SCALE.length - 1)];

/** Starting the audio device can take longer than a frame, so the picture goes first. @param {...Note} notes */
function play(...notes) {
  requestAnimationFrame(() => setTimeout(() => playNotes(...notes)));
}

export const sounds = {
  /** @param {number} length The path's, so that it rises as it grows. */
  step: (length) => play({ frequency: pitch(length >> 1), seconds: 0.05, volume: 0.3 }),
  join() {
    vibrate(12);
    play({ frequency: pitch(5) }, { frequency: pitch(8), at: 0.07, seconds: 0.2 });
  },
  cut: () => play({ frequency: 165, wave: "triangle", volume: 0.8 }),
  solved() {
    vibrate(15, 70, 15, 70, 35);
    play(
      ...[5, 7, 8, 10].map((degree, beat) => ({
        frequency: pitch(degree),
        at: 0.15 + beat * 0.1,
        seconds: 0.5,
      })),
    );
  },
};
