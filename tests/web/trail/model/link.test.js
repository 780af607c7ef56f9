import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE } from "../../../../web/trail/model/example.js";
import { parkFromCode, parkHash, parkToCode } from "../../../../web/trail/model/link.js";

const TRIANGLE = {
  posts: [
    [0, 0],
    [100, 0],
    [50, 86.6],
  ],
  paths: [
    [0, 1],
    [1, 2],
    [2, 0],
  ],
};
const FOUR_POSTS = [
  [10, 10],
  [90, 10],
  [90, 90],
  [10, 90],
];

const faultOf = (posts, paths) => parkFromCode(JSON.stringify({ posts, paths })).fault;

test("a released link opens for good", () => {
  assert.equal(parkToCode(TRIANGLE), "1.0000rs00dwo2.011220.3");
  assert.deepEqual(parkFromCode("1.0000rs00dwo2.011220.3"), { park: TRIANGLE });
});

test("the command line's JSON opens too, without its other keys", () => {
  assert.deepEqual(parkFromCode(JSON.stringify({ ...EXAMPLE, seed: 4 })), { park: EXAMPLE });
});

test("a link cut short anywhere is refused", () => {
  const code = parkToCode(EXAMPLE);
  assert.deepEqual(parkFromCode(code), { park: EXAMPLE });
  for (let length = 0; length < code.length; length++) assert.ok(parkFromCode(code.slice(0, length)).fault);
});

test("a park that is accepted can be shared again", () => {
  const posts = Array.from({ length: 36 }, (_, post) => [(post % 6) * 20, Math.floor(post / 6) * 20]);
  const park = { posts, paths: posts.slice(1).map((_, post) => [post, post + 1]) };
  assert.deepEqual(parkFromCode(parkToCode(park)), { park });
});

test("each fault is named", () => {
  assert.match(parkFromCode("4.anything").fault, /newer version/);
  assert.match(parkFromCode("<img onerror=alert(1)>").fault, /damaged/);
  assert.match(faultOf([[1, "2"]], []), /list of posts/);
  assert.match(faultOf(FOUR_POSTS, [[0, 0.5]]), /list of paths/);
  assert.match(faultOf(Array(37).fill([0, 0]), []), /37 posts, and the limit is 36/);
  assert.match(faultOf([[0, 101]], []), /Post A is outside/);
  assert.match(faultOf([...FOUR_POSTS, [12, 12]], []), /Posts A and E overlap/);
  assert.match(faultOf(FOUR_POSTS, []), /no paths/);
  assert.match(faultOf(FOUR_POSTS, [[0, 4]]), /not there/);
  assert.match(faultOf(FOUR_POSTS, Array(631).fill([0, 1])), /631 paths, and the limit is 630/);
});

test("loops, parallel paths and any names come through a link, which ends in a digit", () => {
  const plain = {
    posts: FOUR_POSTS,
    paths: [
      [0, 1],
      [1, 0],
      [2, 2],
    ],
  };
  const named = { ...plain, names: ["Königsberg?", "<b>&x=1", "橋.", "🌉"] };
  for (const park of [plain, named]) {
    const hash = parkHash(park);
    assert.match(hash, /^park=[\w.-]+\d$/);
    const code = new URLSearchParams(hash).get("park");
    assert.deepEqual(parkFromCode(code), { park });
    for (let length = 0; length < code.length; length++) assert.ok(parkFromCode(code.slice(0, length)).fault);
  }
  assert.equal(
    parkHash(TRIANGLE, { asks: true, hidesOdd: true }),
    "park=1.0000rs00dwo2.011220.3&ask=1&markers=off",
  );
});

test("JSON whose names are not one for each post opens without them, as it always did", () => {
  for (const names of [["A"], ["A", "A", "B"], [1, 2, 3], "ABC", null])
    assert.deepEqual(parkFromCode(JSON.stringify({ ...TRIANGLE, names })), { park: TRIANGLE });
});
