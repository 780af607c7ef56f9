import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { placeActions } from "../../../web/common/action-places.js";

const _ = undefined;
const pressed = (place, label, isRecent = true) => ({ place, label, isRecent });

test("a new button avoids the place of the last press, and of a button that has just gone", () => {
  assert.deepEqual(placeActions([_, "Draw it"], ["Next"], pressed(1, "Draw it", false)), ["Next", _]);
  assert.deepEqual(placeActions([_, "Stop"], ["Draw it"]), ["Draw it", _]);
  assert.deepEqual(placeActions([_, _], ["Draw it"], pressed(0, "Draw it")), ["Draw it", _]);
});

test("with no other place, it waits until a double tap is over", () => {
  const wanted = ["Next", "Copy result"];
  assert.deepEqual(placeActions([_, "Draw it"], wanted, pressed(1, "Draw it")), ["Next", _]);
  assert.deepEqual(placeActions(["Next", _], wanted, pressed(1, "Draw it", false)), wanted);
});

test("no button ever moves, or lands under a recent press", () => {
  const labels = fc.shuffledSubarray([..."ABCDE"]);
  const property = fc.property(labels, labels, fc.nat(2), (first, second, place) => {
    const before = placeActions([_, _, _], first);
    const after = placeActions(before, second, pressed(place, before[place]));
    assert.ok([_, before[place]].includes(after[place]));
    for (const label of after)
      if (label && before.includes(label)) assert.equal(after.indexOf(label), before.indexOf(label));
  });
  fc.assert(property, { seed: 1 });
});
