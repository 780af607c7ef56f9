/** Keeping the editor's boards. Each has a slot of its own, so no link, paste or other tab writes over one. */

import { isSame } from "../../common/history.js";
import { isBlank } from "./draft.js";
import { newBoardId, noFindings } from "./findings.js";
import { boards, versionOf, workshopChoices } from "./records.js";
import { lasting, shownFor } from "./shown.js";
import { EditorState } from "./state.js";

/** @import {Findings} from "./findings.js" */
/** @import {SavedBoard, Setup} from "./records.js" */
/** @import {PageName} from "./shown.js" */

const MOST_UNDOS = 40;

/** Without the answers, which are large and can be found again. @type {(findings: Findings) => Setup} */
const bare = ({ id, board, rules, entry, drawn }) => ({
  id,
  board,
  rules,
  entry,
  ...(drawn.length && { drawn }),
});

/** The editor as it was left, which saves itself from now on. */
export class Desk {
  /** Where a board has gone since another tab changed the one in its slot. @type {Map<string, string>} */
  #forks = new Map();
  /** As it was last stored. @type {Findings} */
  #saved;

  /** @param {PageName} page @param {string} [wanted] The slot that this tab had. By default it takes the page's latest board. */
  constructor(page, wanted) {
    const id = wanted && boards.read(wanted) ? wanted : latestOn(page);
    const saved = id === undefined ? null : takeUp(id);
    this.state = new EditorState(page, saved ? versionsOn(page, saved) : undefined);
    this.#saved = this.state.findings;
    this.state.on("change", () => this.state.findings !== this.#saved && this.#save());
  }

  get slot() {
    return this.#slotOf(this.state.findings);
  }

  /** If another tab has changed this one's board, both are kept. */
  catchUp() {
    if (this.#isOvertaken(this.#saved)) this.#save();
  }

  /** Undo brings back the board that is on show now. @param {string} id A saved board's. */
  resume(id) {
    const findings = takeUp(id)?.findings;
    if (!findings) return;
    // Older versions of that slot in the undo history must not come to stand for this one.
    const alias = newBoardId();
    this.#forks.set(alias, findings.id);
    this.state.replace({ ...bare(findings), id: alias });
  }

  /** @param {Setup} setup */
  #slotOf({ id }) {
    return this.#forks.get(id) ?? id;
  }

  /** @param {Setup} setup */
  #isOvertaken(setup) {
    const stored = boards.read(this.#slotOf(setup));
    return !!stored && versionOf(stored.findings) !== versionOf(setup);
  }

  #save() {
    const { findings, history, page } = this.state;
    const last = this.#saved;
    const isSameBoard = last.id === findings.id;
    if (!isSameBoard) this.#putAway(last);
    if (this.#isOvertaken(isSameBoard ? last : findings)) this.#forks.set(findings.id, newBoardId());
    const all = [history.first, ...history.moves].map((setup) => bare({ ...setup, id: this.#slotOf(setup) }));
    const [before, version] = [boards.read(this.slot)?.moves ?? [], versionOf(findings)];
    const moves =
      isBlank(findings.board) && before.length === 0
        ? []
        : before.at(-1) === version
          ? before
          : [...before, version];
    boards.write(this.slot, {
      page,
      findings: { ...findings, id: this.slot, shown: lasting(findings.shown) },
      past: all.slice(0, history.done).slice(-MOST_UNDOS),
      future: all.slice(history.done + 1).slice(0, MOST_UNDOS),
      moves,
      done: moves.length,
      played: 0,
    });
    this.#saved = findings;
  }

  /** The undo history goes on with the next board. @param {Findings} findings */
  #putAway(findings) {
    const slot = this.#slotOf(findings);
    const stored = boards.read(slot);
    if (!stored || this.#isOvertaken(findings)) return;
    const { board, rules, entry } = findings;
    if (isBlank(findings.board)) boards.remove(slot);
    else
      boards.write(
        slot,
        { ...stored, findings: { ...noFindings(board, rules, slot), entry }, past: [], future: [] },
        Date.now() - 1,
      );
  }
}

/** Neither page opens the other's unasked: the workshop would show a stuck player the answer. @param {PageName} page */
function latestOn(page) {
  const takesEarlier = page === "solver" || workshopChoices.read().isOn;
  return boards.list().find(({ game }) => (game.page ? game.page === page : takesEarlier))?.id;
}

/** @param {PageName} page @param {SavedBoard} saved @returns {import("./state.js").Versions} */
function versionsOn(page, { findings, past, future, page: lastPage = "solver" }) {
  /** @param {Setup} setup @returns {Findings} */
  function opened({ id = findings.id, board, rules, entry, drawn = [] }) {
    const fresh = { ...noFindings(board, rules, id), entry, shown: shownFor(page, board) };
    if (page === "workshop") return fresh;
    if (isBlank(board)) return { ...fresh, shown: { tag: "start" } };
    return drawn.length === 0 || isSame(drawn, fresh.drawn)
      ? fresh
      : { ...fresh, drawn, shown: { tag: "paths" } };
  }
  const isAsLeft = lastPage === page && findings.shown.tag !== "draft" && !isBlank(findings.board);
  const { shown } = isAsLeft ? findings : opened({ ...findings, drawn: [] });
  const [first, ...moves] = [...past.map(opened), { ...findings, shown }, ...future.map(opened)];
  return { first, moves, done: past.length };
}

/** A board that was kept aside or removed, or comes from an earlier release, is given a slot. @param {string} id @returns {SavedBoard | null} */
function takeUp(id) {
  const saved = boards.read(id);
  if (!saved || id === saved.findings.id) return saved;
  const slot = boards.read(saved.findings.id) ? newBoardId() : saved.findings.id;
  const moved = { ...saved, findings: { ...saved.findings, id: slot } };
  if (boards.write(slot, moved)) boards.remove(id);
  return moved;
}
