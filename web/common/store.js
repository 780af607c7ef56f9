/** A page's state in one place. Whatever is on screen is drawn from it, so no two parts can disagree. */

/** @template State */
export class Store {
  /** @type {(() => void)[]} */
  #listeners = [];
  /** Also for a change to something that is drawn but kept elsewhere, such as a stored record. */
  changed = batched(() => {
    for (const listener of this.#listeners) listener();
  });

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.changed();
  }

  /** @param {() => void} draw */
  subscribe(draw) {
    this.#listeners.push(draw);
  }
}

/** One action may change the state several times, and only where it ends is drawn or read out. @param {() => void} draw */
export function batched(draw) {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw();
    });
  };
}

/**
 * For a part of a draw that is slow, or that must not be repeated.
 * @type {<Inputs extends unknown[]>(draw: (...inputs: Inputs) => void) => (...inputs: Inputs) => void}
 */
export const whenChanged = (draw) => {
  /** @type {unknown[] | undefined} */
  let last;
  return (...inputs) => {
    if (last?.every((input, at) => input === inputs[at])) return;
    last = inputs;
    draw(...inputs);
  };
};
