/** Real games in real stores, on two devices with two tabs each. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { doneMoves } from "../../../web/common/history.js";
import { homeOf } from "../../../web/common/saves/slots.js";
import { anew, newGame, playOf, withPlay } from "../../../web/numberlink/model/game.js";
import { DEFAULT_RULES } from "../../../web/numberlink/model/puzzle.js";
import { games } from "../../../web/numberlink/records.js";
import { make, newRound, positionOf } from "../../../web/trail/model/round.js";
import { waysOn } from "../../../web/trail/model/walk.js";
import { rounds } from "../../../web/trail/records.js";
import { puzzleFrom, readPath } from "../numberlink/boards.js";
import { exported, importInto, openTab, tick } from "./devices.js";
import { useFakeStorage, useStorage } from "./fake-storage.js";

/** Three moves finish any of these boards, and `choice` picks among those that are left. */
const PATH_PAIRS = {
  saves: games,
  board: (number) => newGame({ ...puzzleFrom("AA BB CC"), title: `${number}` }, DEFAULT_RULES),
  again: anew,
  move(game, choice) {
    const { drawing } = playOf(game);
    const rows = [0, 1, 2].filter((row) => !drawing.some(([first]) => first[0] === row));
    const next = withPlay(game, { drawing: [...drawing, readPath(`${rows[choice % rows.length]},0:R`)] });
    return { ...next, finished: rows.length === 1 };
  },
};
const TRAIL = {
  saves: rounds,
  board: (number) =>
    newRound({
      posts: [
        [10, 10],
        [50, 10 + number / 10],
      ],
      paths: [
        [0, 1],
        [0, 1],
      ],
    }),
  again: ({ park }) => newRound(park),
  move(round, choice) {
    const { park, walk } = positionOf(round);
    const ways = waysOn(park, walk);
    return make(
      round,
      walk.start === null ? ["start", choice % 2] : ["step", ways[choice % ways.length].path],
    );
  },
};

/** Every device has the same boards in the same order, as with the starters. */
const sourcesOf = ({ board }) => ({
  mode: {
    slot: "mode",
    deal(isMet) {
      let number = 0;
      while (isMet(board(number))) number++;
      return { game: board(number) };
    },
  },
  level: { slot: "level", deal: () => ({ game: board(500) }), after: () => null },
});

beforeEach((context) => context.mock.method(Date, "now", tick));

for (const [name, kind] of Object.entries({ "Path Pairs": PATH_PAIRS, Trail: TRAIL })) {
  const { saves } = kind;
  const { mode, level } = sourcesOf(kind);
  const move = (tab, ...choices) => {
    for (const choice of choices) tab.play(kind.move(tab.game, choice), { tag: "moved" });
  };
  const unfinished = () => saves.list().filter(({ stage }) => stage === "unfinished");

  test(`${name}: an import leaves a replay alone, though it follows the finished game move for move`, () => {
    const disk = useFakeStorage();
    const tab = openTab(saves, level);
    move(tab, 0, 0, 0);
    const file = exported();
    tab.begin(kind.again(tab.game));
    move(tab, 0, 0);
    assert.deepEqual([importInto(disk, file), saves.read("level").done], [[], 2]);

    const replaying = exported();
    const other = useFakeStorage();
    importInto(other, file);
    assert.deepEqual([importInto(other, replaying), saves.read("level").done], [["added"], 2]);
  });

  for (const later of [0, 60]) {
    test(`${name}: a board finished elsewhere, ${later} boards ago, is done with, and none is dealt twice`, () => {
      const home = useFakeStorage();
      move(openTab(saves, mode), 0);
      const begun = exported();
      const away = useFakeStorage();
      importInto(away, begun);
      const tab = openTab(saves, mode);
      move(tab, 0, 0);
      for (let board = 0; board < later; board++) {
        tab.deal();
        move(tab, 0, 0, 0);
      }
      tab.deal();
      move(tab, 1);
      saves.prune("mode");
      assert.deepEqual(importInto(away, begun), []);
      const file = exported();

      useStorage(home);
      assert.deepEqual(importInto(home, file), ["finished", "added"]);
      const back = openTab(saves, mode);
      assert.deepEqual([back.game, unfinished().length], [{ ...tab.game, played: back.game.played }, 1]);
      back.deal();
      assert.equal(saves.facts.boardOf(back.game), saves.facts.boardOf(kind.board(later + 2)));
    });
  }

  test(`${name}: whatever anyone drew can still be found, and every report is true`, () => {
    const drawingOf = (slot, game) => ({
      line: [slot, saves.facts.boardOf(game), ...doneMoves(game).map((one) => JSON.stringify(one)), ""].join(
        "|",
      ),
      begun: game.begun,
    });
    const stored = () => unfinished().map(({ id, game }) => drawingOf(homeOf(id), game));
    const holds = (drawings, { line }) => drawings.some((other) => other.line.startsWith(line));
    const ACTS = [
      "move",
      "move",
      "move",
      "move",
      "new",
      "replay",
      "switch",
      "resume",
      "hear",
      "reload",
      "export",
      "import",
    ];
    const act = fc.record({
      at: fc.nat(1),
      tab: fc.nat(1),
      does: fc.constantFrom(...ACTS),
      choice: fc.nat(5),
    });

    function run(acts) {
      const devices = [0, 1].map(() => ({
        disk: useFakeStorage(),
        tabs: [openTab(saves, mode), openTab(saves, level)],
        drawn: [],
        solved: [],
      }));
      const files = [];
      // Only an attempt that is no earlier can finish a drawing: a replay is new work.
      const isSolved = ({ solved }, drawing) =>
        holds(
          solved.filter(({ begun }) => begun >= drawing.begun),
          drawing,
        );

      function takeIn(device, file) {
        const [before, all] = [stored(), saves.list().map(({ id, game }) => drawingOf(homeOf(id), game))];
        const said = importInto(device.disk, file.text);
        device.drawn.push(...file.drawn);
        device.solved.push(...file.solved);
        const told = (...words) => said.filter((word) => words.includes(word)).length;
        const after = saves
          .list()
          .filter(({ stage }) => stage !== "untouched")
          .map(({ id, game }) => drawingOf(homeOf(id), game));
        const isNew = (drawings) => (one) => !drawings.some(({ line }) => line === one.line);
        assert.equal(told("added", "beside", "further"), after.filter(isNew(all)).length);
        assert.ok(told("finished", "further") >= Math.min(1, before.filter(isNew(after)).length));
        assert.ok(told("finished") <= before.filter((one) => isSolved(device, one)).length);
        if (told("beside")) assert.ok(unfinished().some(({ id }) => id !== homeOf(id)));
      }

      for (const { at, tab: place, does, choice } of acts) {
        const device = devices[at];
        const tab = device.tabs[place];
        useStorage(device.disk);
        const isOver = saves.stageOf(tab.game) === "finished";
        if (does === "move" && !isOver) {
          move(tab, choice);
          device[saves.stageOf(tab.game) === "finished" ? "solved" : "drawn"].push(
            drawingOf(tab.slot, tab.game),
          );
        } else if (does === "new" && tab.source === mode) tab.deal();
        else if (does === "replay" && isOver) tab.begin(kind.again(tab.game));
        else if (does === "switch") tab.open(tab.source === mode ? level : mode);
        else if (does === "hear") tab.catchUp();
        else if (does === "resume" && unfinished().length > 0) {
          const { id } = unfinished()[choice % unfinished().length];
          tab.resume(id, homeOf(id) === "mode" ? mode : level);
        } else if (does === "export")
          files.push({ text: exported(), drawn: [...device.drawn], solved: [...device.solved] });
        else if (does === "import" && files.length > 0)
          takeIn(device, files.at(-1 - (choice % files.length)));
        if (does === "import" || does === "reload") device.tabs[place] = openTab(saves, tab.source);
        const now = stored();
        assert.deepEqual(
          device.drawn.filter((one) => !holds(now, one) && !isSolved(device, one)),
          [],
        );
      }
    }
    fc.assert(fc.property(fc.array(act, { maxLength: 70, size: "max" }), run), {
      seed: 24,
      numRuns: 100,
    });
  });
}

test("a walk after the bridges are built is a game under way, which New keeps", () => {
  useFakeStorage();
  const star = {
    posts: [
      [50, 50],
      [10, 10],
      [90, 10],
      [50, 90],
    ],
    paths: [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  };
  const tab = openTab(rounds, { slot: "quiz", deal: () => ({ game: newRound(star) }) });
  const stages = [
    ["answer", false],
    ["build", 1, 2],
    ["start", 0],
    ["step", 0],
  ].map((one) => {
    tab.play(make(tab.game, one), { tag: "moved" });
    return rounds.stageOf(tab.game);
  });
  assert.deepEqual(stages, ["unfinished", "finished", "unfinished", "unfinished"]);
  tab.deal();
  assert.equal(rounds.read(tab.shown.wayBack).done, 4);
});
