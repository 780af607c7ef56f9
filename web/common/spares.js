/** Boards made ahead in idle time, so that New is instant. A first visit starts with the ones from the build. */

/** @import {EngineClient, Job} from "../worker/client.js" */
/** @import {RecordFamily} from "../storage/storage.js" */

/**
 * @typedef {object} Recipe
 * @property {string} id Recipes with one id share their spares.
 * @property {string} op
 * @property {object} params For the generator, but for the seed.
 * @property {(board: any) => boolean} [fits] Which of the spares will do.
 */

export const randomSeed = () => Math.floor(Math.random() * 2 ** 48);

/** @param {Recipe} recipe */
const nameOf = ({ op, params }) => JSON.stringify([op, params]);

const WANTED = 2;

/** @template Board */
export class Spares {
  /** The one board being made. @type {{name: string, job: Job<Board>} | null} */
  #making = null;
  #engine;
  #records;
  #starters;

  /**
   * @param {EngineClient} engine
   * @param {RecordFamily<Board[] | null>} records Null until the starters have been touched.
   * @param {Record<string, Board[]>} starters
   */
  constructor(engine, records, starters) {
    this.#engine = engine;
    this.#records = records;
    this.#starters = starters;
  }

  /** @param {Recipe} recipe */
  take({ id, fits = () => true }) {
    const boards = this.#stored(id);
    const place = boards.findIndex(fits);
    if (place >= 0) this.#records.at(id).write(boards.toSpliced(place, 1));
    return place < 0 ? undefined : boards[place];
  }

  /** For a player who is waiting. Work already done in the background is kept. @param {Recipe} recipe */
  makeNow(recipe) {
    const { job } = this.#start(recipe);
    this.#making = null;
    return job;
  }

  /** Top up in the background, where a hint always comes first. @param {Recipe} recipe */
  async makeAhead(recipe) {
    const { id, fits = () => true } = recipe;
    while (this.#making?.name !== nameOf(recipe) && this.#stored(id).filter(fits).length < WANTED) {
      const making = this.#start(recipe);
      // A failure here troubles nobody: it will be reported if the player asks for this board.
      const board = await making.job.result.catch(() => null);
      if (this.#making !== making) return;
      this.#making = null;
      if (!board) return;
      this.#records.at(id).write([...this.#stored(id), board]);
    }
  }

  /** @param {string} id */
  #stored(id) {
    return this.#records.at(id).read() ?? this.#starters[id] ?? [];
  }

  /** @param {Recipe} recipe */
  #start(recipe) {
    if (this.#making?.name === nameOf(recipe)) return this.#making;
    this.#making?.job.cancel();
    const job = this.#engine.request(
      recipe.op,
      { ...recipe.params, seed: randomSeed() },
      { background: true },
    );
    this.#making = { name: nameOf(recipe), job };
    return this.#making;
  }
}
