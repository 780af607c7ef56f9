import assert from "node:assert/strict";
import { test } from "node:test";
import { distance } from "../../../../web/numberlink/model/geometry.js";
import { COLOUR_COUNT, coloursByLabel, DARK, LIGHT } from "../../../../web/numberlink/view/palette.js";

// Full dichromacy in linear RGB, from Machado, Oliveira and Fernandes (2009).
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_CONES = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const TO_OKLAB = [
  0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676,
];
// Five times the least difference that can be noticed in Oklab.
const CLEARLY_DIFFERENT = 0.1;

const times = (matrix, [x, y, z]) =>
  [0, 3, 6].map((at) => matrix[at] * x + matrix[at + 1] * y + matrix[at + 2] * z);

function linear(hex) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  return channels.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function seen(hex, vision) {
  const light = times(vision, linear(hex)).map((value) => Math.min(1, Math.max(0, value)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

function contrast(...colours) {
  const levels = colours
    .map(linear)
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

for (const [themeName, theme] of Object.entries({ light: LIGHT, dark: DARK })) {
  for (const [visionName, vision] of Object.entries(VISIONS)) {
    test(`the ${themeName} colours differ from each other and the board with ${visionName} vision`, () => {
      assert.equal(theme.lines.length, COLOUR_COUNT);
      // The first eight are for everybody.
      theme.lines.slice(0, visionName === "typical" ? COLOUR_COUNT : 8).forEach((colour, slot) => {
        for (const other of [...theme.lines.slice(0, slot), theme.paper]) {
          const [a, b] = [seen(colour, vision), seen(other, vision)];
          const apart = Math.hypot(...a.map((value, axis) => value - b[axis]));
          assert.ok(apart >= CLEARLY_DIFFERENT, `${colour} and ${other} are ${apart} apart`);
        }
      });
    });
  }

  test(`letters are legible on every ${themeName} disc`, () => {
    theme.discs.forEach((disc, slot) => {
      assert.ok(contrast(disc, theme.labels[slot]) >= 4.5, disc);
    });
  });
}

const dominoes = (count, perRow) =>
  Array.from({ length: count }, (_, pair) =>
    [0, 1].map((half) => [Math.floor(pair / perRow), 2 * (pair % perRow) + half]),
  );

const pairColours = (groups) => [
  ...coloursByLabel(new Map(groups.map((cells, at) => [`${at + 1}`, cells]))).values(),
];

test("up to sixteen pairs all differ, and a label keeps its colour whatever else is on the board", () => {
  assert.deepEqual(pairColours(dominoes(16, 2)), [...Array(16).keys()]);
  const colours = coloursByLabel(new Map(["Ж", "P", "C"].map((label, row) => [label, [[row, 0]]])));
  assert.deepEqual(Object.fromEntries(colours), { C: 2, P: 15, Ж: 0 });
});

test("on a crowded board, pairs with neighbouring ends differ and every colour is used", () => {
  for (const perRow of [2, 3, 4, 8]) {
    const pairs = dominoes(40, perRow);
    const colours = pairColours(pairs);
    assert.equal(new Set(colours).size, COLOUR_COUNT);
    pairs.forEach((ends, pair) => {
      pairs.slice(0, pair).forEach((others, other) => {
        const close = ends.some((end) => others.some((cell) => distance(end, cell) <= 1));
        assert.ok(!close || colours[pair] !== colours[other], `${pair} and ${other}, ${perRow} to a row`);
      });
    });
  }
});

test("labels with no, one or three cells get a colour too", () => {
  const groups = [...dominoes(16, 2), [], [[9, 9]], dominoes(2, 1).flat().slice(1)];
  assert.ok(pairColours(groups).every((colour) => colour >= 0 && colour < COLOUR_COUNT));
});
