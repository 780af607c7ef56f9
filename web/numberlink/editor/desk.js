/** Keeping the editor's boards. Each has a slot of its own, so no link, paste or other tab writes over one. */

import { newBoardId, noFindings } from "./findings.js";
import { boards, isBlank, versionOf } from "./records.js";
import { EditorState } from "./state.js";

/** @import {Findings} from "./findings.js" */
/** @import {SavedBoard, Setup} from "./records.js" */

const MOST_UNDOS = 40;

/** Without the answers, which are large and can be found again. @type {(setup: Setup) => Setup} */
const bare = ({ id, board, rules }) => ({ id, board, rules });

/** The editor as it was left, which saves itself from now on. */
export class Desk {
  /** Where a board has gone since another tab changed the one in its slot. @type {Map<string, string>} */
  #forks = new Map();
  /** As it was last stored. @type {Findings} */
  #saved;

  /** @param {string} [wanted] The slot that this tab had. By default it takes the board that was used last. */
  constructor(wanted) {
    const id = wanted && boards.read(wanted) ? wanted : boards.list()[0]?.id;
    const saved = id === undefined ? null : takeUp(id);
    const { findings = noFindings(), past = [], future = [] } = saved ?? {};
    const [before, after] = [past, future].map((setups) =>
      setups.map(({ id = findings.id, board, rules }) => noFindings(board, rules, id)),
    );
    const [first, ...moves] = [...before, findings, ...after];
    this.state = new EditorState({ first, moves, done: past.length });
    this.#saved = findings;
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
    this.state.replace(findings.board, findings.rules, alias);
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
    const { findings, history } = this.state;
    const last = this.#saved;
    const isSameBoard = last.id === findings.id;
    if (!isSameBoard) this.#putAway(last);
    if (this.#isOvertaken(isSameBoard ? last : findings)) this.#forks.set(findings.id, newBoardId());
    const all = [history.first, ...history.moves].map((setup) => bare({ ...setup, id: this.#slotOf(setup) }));
    const [before, version] = [boards.read(this.slot)?.moves ?? [], versionOf(findings)];
    const moves =
      isBlank(findings) && before.length === 0
        ? []
        : before.at(-1) === version
          ? before
          : [...before, version];
    boards.write(this.slot, {
      findings: { ...findings, id: this.slot },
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
    const { board, rules } = findings;
    if (isBlank(findings)) boards.remove(slot);
    else
      boards.write(
        slot,
        { ...stored, findings: noFindings(board, rules, slot), past: [], future: [] },
        Date.now() - 1,
      );
  }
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
