import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, record } from "../../../../web/common/history.js";
import { edited, fitted, freePlace, isDraft, newDraft, parkOf } from "../../../../web/trail/model/draft.js";
import { layoutFault } from "../../../../web/trail/model/validity.js";
import { rounds } from "../../../../web/trail/records.js";
import { useFakeStorage } from "../../storage/fake-storage.js";
import { CHAIN, DUMBBELL } from "../parks.js";

test("removing a post takes its paths and its name, and the rest keep theirs", () => {
  const park = edited({ ...CHAIN, names: ["Quay", "A", "Mill"] }, ["remove-post", 0]);
  assert.deepEqual(park, {
    posts: CHAIN.posts.slice(1),
    paths: [
      [0, 1],
      [1, 1],
      [1, 1],
    ],
    names: ["A", "Mill"],
  });
  assert.deepEqual(edited(park, ["post", [10, 10], 0]).names, ["A", "Mill", "B"]);
});

test("a paste is one edit, which Undo takes back", () => {
  const draft = record(newDraft(CHAIN), ["park", DUMBBELL]);
  assert.deepEqual(
    [2, 1, 0].map((done) => parkOf(goTo(draft, done))),
    [DUMBBELL, CHAIN, { posts: [], paths: [] }],
  );
});

test("a new park keeps the one before, and pruning never takes it", () => {
  useFakeStorage();
  for (let count = 0; count < 45; count++) rounds.write("editor", newDraft(CHAIN));
  rounds.write("editor", newDraft());
  rounds.prune("editor");
  assert.equal(rounds.list().filter(({ game }) => parkOf(game).paths.length === 5).length, 45);
});

test("there is a free place for every post up to the limit", () => {
  let park = parkOf(newDraft());
  while (park.posts.length < 36) park = edited(park, ["post", freePlace(park)]);
  assert.equal(layoutFault(park), undefined);
});

test("a pasted park in other units is scaled into the square, and one in ours is left alone", () => {
  assert.deepEqual(fitted(CHAIN), CHAIN);
  assert.deepEqual(
    fitted({
      posts: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
      paths: [[0, 1]],
    }).posts,
    [
      [10, 50],
      [50, 50],
      [90, 50],
    ],
  );
});

test("a stored draft must hold only edits that could have been made", () => {
  assert.ok(isDraft(newDraft(CHAIN)));
  for (const edit of [["paths", [0, 9]], ["post", [21, 50]], ["move", 0, [-5, 0]], ["paint"]])
    assert.equal(isDraft(record(newDraft(CHAIN), edit)), false);
});
