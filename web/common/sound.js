import { isEmbedded } from "../environment.js";
import { settings } from "../shell/settings.js";

/**
 * @typedef {object} Note
 * @property {number} frequency In hertz.
 * @property {number} [seconds] How long it rings.
 * @property {number} [at] Seconds from now.
 * @property {OscillatorType} [wave]
 * @property {number} [volume] 1 is the usual quiet level.
 */

const USUAL_GAIN = 0.07;
const SILENT_GAIN = 0.0001;
const ATTACK_SECONDS = 0.008;

/** @type {AudioContext | undefined} */
let audio;

/** @param {...Note} notes Played unless sound is muted, or the player has not yet touched the page. */
export function playNotes(...notes) {
  if (settings.read().muted || navigator.userActivation?.hasBeenActive === false) return;
  if (!("AudioContext" in globalThis)) return;
  if (!audio || audio.state === "closed") {
    audio = new AudioContext();
    // Safari resumes only for a press, and many notes are played in mid-drag.
    for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, resume, true);
  }
  resume();
  for (const note of notes) ring(audio, note);
}

/** @param {...number} pattern Milliseconds on and off in turn, if the device vibrates and the player wants it. */
export function vibrate(...pattern) {
  if (settings.read().vibrates && navigator.userActivation?.hasBeenActive && !isEmbedded)
    navigator.vibrate?.(pattern);
}

/** Besides "suspended", Safari has "interrupted", after a call or a locked screen. */
function resume() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function ring(context, { frequency, seconds = 0.12, at = 0, wave = "sine", volume = 1 }) {
  const start = context.currentTime + at;
  const oscillator = new OscillatorNode(context, { frequency, type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(USUAL_GAIN * volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENT_GAIN, start + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
