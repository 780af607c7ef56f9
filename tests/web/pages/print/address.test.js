import assert from "node:assert/strict";
import { test } from "node:test";
import { addressIn, addressOf } from "../../../../web/pages/print/address.js";
import { codeOf } from "../../../../web/pages/print/code.js";
import { OrderError, totalOf } from "../../../../web/pages/print/order.js";
import { orderAt, picked } from "./supplies.js";

const OWN = "puzzle=A.A%0AB.B&puzzle=AA%0A..&title=%3Cb%3E+%26+1.&labels=numbers";
const BOOK = "book=1&paper=a5&labels=bare&rating=3&seed=q&count=4&board2=classics&seed2=2&markers2=off";
/** Each code has been printed, so none may ever change. */
const CODES = [
  ["5CJ93-RPRCN-KX2AC", orderAt("board=7x7&band=tricky&count=24&seed=k3x9a")],
  ["4A6XD-5T6X7-NPAYT-7J532-2224H", orderAt("board=expert-10&seed=00zzzzzz&count=300&labels=numbers")],
  ["XF998-44XX9-AJ97J-DHKE5-M7Y2K-YC3TD", orderAt("board=levels-practice-dead-end&seed=2")],
  ["XM75M-48KEF-TAAET-8827K", orderAt("board=challenge&seed=2026-01-31")],
  ["P3YM5-D55C6", orderAt("game=trail&seed=a&markers=off&words=graph")],
  ["P6HKA-ADFFN-44P4E-48HYA-TJ5Y8", picked(orderAt(BOOK), [0, 1, 7, 1200])],
];
const opened = (typed, stored) => orderAt(addressIn(typed), stored);
const brief = ({ sections: [{ board, band, count, seed }] }) => `${board} ${band} ${count} ${seed}`;

test("a code gives its puzzles, labels and markers anywhere, and has no look-alikes", () => {
  for (const [code, order] of CODES) {
    assert.equal(codeOf(order), code);
    assert.deepEqual(opened(` Sheet code ${code.toLowerCase().replaceAll("-", " ")}`), order);
    assert.doesNotMatch(code, /[01BGILOQSUVWZ]/);
  }
  for (const count of [1, 6, 24]) assert.ok(codeOf(orderAt(`count=${count}&labels=bare`)).length <= 17);
});

test("any one wrong, missing or extra character is caught, as are neighbours that are swapped", () => {
  const signs = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-.", ""];
  for (const [code] of CODES) {
    const slips = [...code].flatMap((sign, at) => [
      ...signs.map((other) => code.slice(0, at) + other + code.slice(at + 1)),
      ...signs.map((other) => code.slice(0, at) + other + code.slice(at)),
      code.slice(0, at) + (code[at + 1] ?? "") + sign + code.slice(at + 2),
    ]);
    const bare = code.replaceAll("-", "");
    const swaps = [...bare].map(
      (sign, at) => bare.slice(0, at) + (bare[at + 1] ?? "") + sign + bare.slice(at + 2),
    );
    for (const slip of [...slips, ...swaps].filter((slip) => slip.replaceAll("-", "") !== bare))
      assert.throws(() => opened(slip), OrderError, slip);
  }
});

test("an order survives its address, which ends in a letter or a digit", () => {
  const looks = `${BOOK}&answers=off&qr=off&footer=off&name=off&author=Me&heading2=Last+(hard)&per-page=9`;
  const others = [OWN, looks, "game=trail&park=1.0&ask=1", `${BOOK}&${OWN.replaceAll("puzzle", "puzzle3")}`];
  for (const order of [...CODES.map(([, order]) => order), ...others.map((address) => orderAt(address))]) {
    assert.deepEqual(orderAt(addressOf(order)), order);
    assert.match(addressOf(order), /[0-9A-Za-z]$/);
  }
});

test("the code box takes a link, and a pupil's link leaves the answers off", () => {
  const [code, order] = CODES[0];
  assert.deepEqual(opened(`example.org/print.html#code=${code}&answers=off`), { ...order, answers: "off" });
  assert.deepEqual(opened(`https://example.org/print.html#${addressOf(orderAt(OWN))}`), orderAt(OWN));
});

test("a code for given puzzles works only where they are stored, and finds their title there", () => {
  const own = orderAt(OWN);
  assert.deepEqual(opened(codeOf(own), [addressOf(orderAt("")), addressOf(own)]), own);
  assert.throws(() => opened(codeOf(own)), /only where the sheet was made/);
});

test("the dotted codes and stored addresses of release 1.1 open as they did", () => {
  const stored = ["game=pairs&board=7x7&band=any&seed=k3x9ab&title=Old&labels=numbers&count=6", OWN];
  assert.equal(brief(opened(" 7X7.Tricky.24.0k3")), "7x7 tricky 24 0k3");
  assert.equal(brief(opened("levels-6x6.30.1")), "levels-6x6 any 30 1");
  assert.equal(
    brief(opened("example.org/print.html#code=challenge.2.2026-01-31")),
    "challenge any 2 2026-01-31",
  );
  assert.equal(opened("classics.3.2").sections[0].markers, "");
  assert.deepEqual(opened("7x7.6.k3x9ab", stored), orderAt(stored[0]));
  assert.deepEqual(opened("own.12pyo5j", ["puzzle=B.B%0AA.A&puzzle=AA%0A.."]).sections[0].given, [
    "B.B\nA.A",
    "AA\n..",
  ]);
  for (const code of ["own.12pyo5j", "7x7.6", "7x7.25.abc", "6x7.6.abc", "."])
    assert.throws(() => opened(code), OrderError);
});

test("a link to particular puzzles gives those or nothing", () => {
  const cut = addressOf(orderAt(OWN)).slice(0, -4);
  const damaged = ["board=6x7&seed=a", "band=trick&seed=a", "seed=A!", "board=challenge&seed=2999-01-01"];
  for (const address of [cut, "sheet=", "code=", ...damaged])
    assert.throws(() => orderAt(address), OrderError, address);
});

test("a link that names no puzzles gives the nearest order there is", () => {
  const addresses = [
    "",
    "board=own&band=constructor&count=x",
    "count=0",
    "count=301",
    "game=trail&board=7x7&band=tricky",
  ];
  assert.deepEqual(
    addresses.map((address) => brief(orderAt(address)).replace(/ \w+$/, "")),
    ["7x7 any 6", "7x7 any 6", "7x7 any 1", "7x7 any 300", "garden-medium any 6"],
  );
  assert.equal(brief(orderAt("board=levels-6x6&seed=25&count=9")), "levels-6x6 any 6 25");
  assert.equal(totalOf(orderAt("count=299&board2=7x7&board3=7x7").sections), 300);
  assert.equal(orderAt("board=classics").sections[0].markers, "off");
});
