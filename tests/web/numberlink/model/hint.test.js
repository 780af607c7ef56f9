import assert from "node:assert/strict";
import { test } from "node:test";
import { fillLabels, hintSteps } from "../../../../web/numberlink/model/hint.js";
import { worded } from "../../../../web/numberlink/model/hint-words.js";
import { colourName } from "../../../../web/numberlink/view/colour-names.js";
import { COLOUR_COUNT } from "../../../../web/numberlink/view/palette.js";

const LABELS = ["A", "$&{0}[|]"];
const SENTENCE = "Path {0} would box path {1} in [here|at row 2, column 3].";

/** Steps to the right along one row. */
const along = (row, length) =>
  Array.from({ length }, (_, column) => [column, column + 1].map((at) => [row, at]));

function lookAhead(lengths, more = {}) {
  const legs = lengths.map((length, pair) => ({
    pair,
    moves: along(pair + 1, length),
    ruled_out: [],
    say: `Then path {${pair}}.`,
  }));
  const moves = legs.flatMap((leg) => leg.moves);
  const one = {
    edge: along(3, 1)[0],
    is_drawn: true,
    moves,
    ruled_out: [],
    cells: [[1, 1]],
    legs,
    say: "Down fails.",
    ending: "Stuck.",
  };
  const say = {
    look: "Look at path {0}.",
    premise: "One solution.",
    why: one.say,
    move: "Path {0} goes right.",
  };
  return {
    kind: "step",
    name: "Look ahead",
    say,
    look: [[0, 0]],
    because: [],
    ruled_out: [],
    moves: [],
    cases: [one],
    edges: along(0, 1),
    ...more,
  };
}

const marked = (step, kind) => step.edgeMarks.filter((mark) => mark.kind === kind && mark.edges.length);

test("a sentence points and names colours, and leaves labels and places for a screen reader", () => {
  assert.deepEqual(worded(SENTENCE, ["A", "B"], { colours: [0, 1] }), {
    text: "The blue path would box the red path in here.",
    spoken: "(blue is A; red is B; row 2, column 3.)",
  });
  const recited = `Path A would box path ${LABELS[1]} in at row 2, column 3.`;
  assert.equal(fillLabels(SENTENCE, LABELS), recited);
  assert.deepEqual(worded(SENTENCE, LABELS, { colours: [0, 1], isLettered: true, isNumbered: true }), {
    text: recited,
    spoken: "",
  });
});

test("two paths of one colour go by their labels, unless there are none to see", () => {
  const colours = [1, "#ee1111"];
  assert.equal(worded(SENTENCE, ["A", "B"], { colours }).text, "Path A would box path B in here.");
  assert.match(worded(SENTENCE, ["A", "B"], { colours, isPlain: true }).text, /^This red path/);
});

test("every colour of the palette has a name of its own, and a picture's are named as they look", () => {
  assert.equal(
    new Set(Array.from({ length: COLOUR_COUNT }, (_, slot) => colourName(slot)).filter(Boolean)).size,
    COLOUR_COUNT,
  );
  assert.deepEqual(
    [colourName(1, "light"), colourName(1, "dark"), colourName(11, "dark")],
    ["red", "orange", "peach"],
  );
  const pictures = {
    red: "#ff0000",
    green: "#008d00",
    blue: "#0c29fe",
    yellow: "#eae000",
    orange: "#fb8900",
    cyan: "#00ffff",
    magenta: "#ff0ac9",
    maroon: "#a52a2a",
    purple: "#810081",
    white: "#ffffff",
    grey: "#a0a0b0",
    navy: "#00008b",
    teal: "#008080",
    pink: "#ffb0c8",
  };
  assert.deepEqual(
    Object.values(pictures).map((colour) => colourName(colour)),
    Object.keys(pictures),
  );
});

test("a short reason is one step, the move comes last, and the premise only until it is known", () => {
  const texts = (looks) => hintSteps(lookAhead([6]), LABELS, looks).map(({ text }) => text);
  const [look, , ...rest] = texts({});
  assert.deepEqual(texts({}), [
    "Look at path A.",
    "One solution.",
    "Look ahead: Down fails.",
    "Path A goes right.",
  ]);
  assert.deepEqual(texts({ knowsPremise: true }), [look, ...rest]);
  assert.deepEqual(
    hintSteps(lookAhead([6]), LABELS).map((step) => marked(step, "suggested").length),
    [0, 0, 0, 1],
  );
});

test("a longer chain is played a path at a time, in its colour, and ends in the clash", () => {
  const steps = hintSteps(lookAhead([4, 3]), LABELS, { colours: [2, 3], knowsPremise: true }).slice(1, -1);
  assert.deepEqual(
    steps.map(({ text }) => text),
    ["Look ahead: Down fails.", "Then the green path.", "Then the yellow path. Stuck."],
  );
  const shown = (kind) =>
    steps.map((step) => marked(step, kind).map(({ colour, edges }) => [colour, edges.length]));
  assert.deepEqual(shown("forced"), [[], [[2, 4]], [[3, 3]]]);
  assert.deepEqual(shown("earlier"), [[], [], [[2, 4]]]);
  assert.deepEqual(
    steps.map(({ marks }) => marks.map(({ kind }) => kind)),
    [["target"], [], ["problem"]],
  );
});

test("moves that hold anyway count towards the six that are shown at once", () => {
  const count = (anyway) => hintSteps(lookAhead([4], { moves: along(5, anyway) }), LABELS).length;
  assert.deepEqual([count(2), count(3)], [4, 5]);
});
