import { playNotes } from "../../common/sound.js";
import { isCleared, isDeadEnd } from "../model/walk.js";

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

/**
 * Steps rise in pitch as the park empties.
 * @param {import("../model/round.js").Position} position Just after a move.
 * @param {boolean} isSolve Whether it finished the round.
 */
export function soundMove({ park, walk }, isSolve) {
  if (isSolve || isCleared(park, walk)) {
    playNotes({ frequency: 784 }, { frequency: 1047, at: 0.09 }, { frequency: 1319, at: 0.18, seconds: 0.6 });
  } else if (isDeadEnd(park, walk)) {
    playNotes({ frequency: 98, seconds: 0.4, wave: "sawtooth" });
  } else {
    const semitones =
      PENTATONIC[Math.floor((walk.steps.length / park.paths.length) * PENTATONIC.length)] ?? 0;
    playNotes({ frequency: 294 * 2 ** (semitones / 12), seconds: 0.09, wave: "triangle", volume: 0.6 });
  }
}

export function soundWarning() {
  playNotes(
    { frequency: 220, wave: "triangle" },
    { frequency: 175, at: 0.1, seconds: 0.2, wave: "triangle" },
  );
}
