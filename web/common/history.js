/** Undo and redo, as plain data. What a move is belongs to each game. */

/**
 * The moves past `done` can be redone.
 * @template [Move=any]
 * @typedef {{moves: Move[], done: number}} History
 */

/** @type {History} */
export const NO_HISTORY = { moves: [], done: 0 };

/** @template Move @param {History<Move>} history */
export const doneMoves = ({ moves, done }) => moves.slice(0, done);

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Any move but the one that Redo would make drops the redos.
 * @type {<State extends History>(state: State, move: State["moves"][number]) => State}
 */
export const record = (state, move) => ({
  ...state,
  moves: isSame(move, state.moves[state.done]) ? state.moves : [...doneMoves(state), move],
  done: state.done + 1,
});

/**
 * The same state if there is no such place, or it is there already.
 * @type {<State extends History>(state: State, done: number) => State}
 */
export const goTo = (state, done) =>
  done < 0 || done > state.moves.length || done === state.done ? state : { ...state, done };

/** @type {<State extends History>(state: State) => State} */
export const undo = (state) => goTo(state, state.done - 1);

/** @type {<State extends History>(state: State) => State} */
export const redo = (state) => goTo(state, state.done + 1);

/** Whether the first has made every move that the second has. @type {(a: History, b: History) => boolean} */
export const continues = (a, b) => a.done >= b.done && isSame(a.moves.slice(0, b.done), doneMoves(b));

/** @param {any} data */
export const isHistory = ({ moves, done }) =>
  Array.isArray(moves) && Number.isInteger(done) && done >= 0 && done <= moves.length;
