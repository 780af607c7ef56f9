import assert from "node:assert/strict";
import { test } from "node:test";
import { playNotes } from "../../../web/common/sound.js";
import { useFakeStorage } from "../storage/fake-storage.js";

test("interrupted sound is resumed by the next note or the next press", async () => {
  useFakeStorage();
  const window = new EventTarget();
  const audio = { state: "suspended", resume: async () => Object.assign(audio, { state: "running" }) };
  globalThis.navigator ??= {};
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.AudioContext = new Proxy(Object, { construct: () => audio });

  playNotes();
  for (const wake of [playNotes, () => window.dispatchEvent(new Event("pointerup"))]) {
    audio.state = "interrupted";
    wake();
    assert.equal(audio.state, "running");
  }
});
