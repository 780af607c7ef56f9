/** Boards made ahead in idle time, so that New is instant. A first visit starts with the ones from the build. */

/** @import {EngineClient, Job} from "../worker/client.js" */
/** @import {RecordFamily} from "../storage/storage.js" */
/** @import {Params, Result} from "../worker/requests.js" */

/** @typedef {"boards.generate" | "trail.generate" | "trail.quiz" | "trail.postman"} Generator */
/**
 * @template {Generator} Name
 * @typedef {object} Recipe
 * @property {string} id Recipes with one id share their spares.
 * @property {Name} op
 * @property {Params<Name>} params For the generator, but for the seed.
 * @property {(board: Result<Name>) => boolean} [fits] Which of the spares will do.
 */

export const randomSeed = () => Math.floor(Math.random() * 2 ** 48);

/** @param {{op: string, params: object}} recipe */
const nameOf = ({ op, params }) => JSON.stringify([op, params]);

const WANTED = 2;

/** @template {Generator} Name */
export class Spares {
  /** The one board being made. @type {{name: string, job: Job<Result<Name>>} | null} */
  #making = null;
  #engine;
  #records;
  #starters;

  /**
   * @param {EngineClient} engine
   * @param {RecordFamily<Result<Name>[] | null>} records Null until the starters have been touched.
   * @param {Record<string, Result<Name>[]>} starters
   */
  constructor(engine, records, starters) {
    this.#engine = engine;
    this.#records = records;
    this.#starters = starters;
  }

  /** @param {Recipe<Name>} recipe @param {(board: Result<Name>) => boolean} [isMet] Those are thrown away. */
  take({ id, fits = () => true }, isMet = () => false) {
    const boards = this.#stored(id).filter((board) => !isMet(board));
    const place = boards.findIndex(fits);
    this.#records.at(id).write(boards.filter((_, at) => at !== place));
    return place < 0 ? undefined : boards[place];
  }

  /** For a player who is waiting. Work already done in the background is kept. @param {Recipe<Name>} recipe */
  makeNow(recipe) {
    const { job } = this.#start(recipe);
    this.#making = null;
    return job;
  }

  /** Top up in the background, where a hint always comes first. @param {Recipe<Name>} recipe */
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

  /** @param {Recipe<Name>} recipe */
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
