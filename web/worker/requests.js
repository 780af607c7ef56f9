/** Every request that a page may make of Python. `tsc` checks each call against this, so add an op here first. */

/** @import {Cell, Edge} from "../numberlink/model/geometry.js" */
/** @import {Board} from "../numberlink/model/game.js" */
/** @import {Explanation} from "../numberlink/model/hint.js" */
/** @import {Difficulty} from "../numberlink/model/modes.js" */
/** @import {Parsed, Path, Puzzle, Rules} from "../numberlink/model/puzzle.js" */
/** @import {Answer} from "../numberlink/editor/findings.js" */
/** @import {Origin} from "../numberlink/editor/draft.js" */
/** @import {Reading} from "../numberlink/editor/readings.js" */
/** @import {Park, Path as ParkPath} from "../trail/model/park.js" */
/** @import {Advice, Walk} from "../trail/model/walk.js" */

/** @typedef {{puzzle: Puzzle, rules?: Rules}} Question */
/** @typedef {Question & {drawn: Path[], marks?: Edge[], solution?: Path[], known?: unknown}} Position `known` is from the last reply. */
/** @typedef {{preset?: string, slack?: boolean, size?: number[], variant?: string, difficulty?: Difficulty, seed?: number}} BoardOrder */
/** @typedef {{puzzle: Puzzle, solution: Path[]}} Repair */
/** @typedef {{puzzles: Parsed[], errors: {number: number, message: string}[]}} Puzzles */
/** @typedef {{width: number, height: number, pixels: string, corners?: Origin["corners"], size?: number[]}} Picture */
/** @typedef {{reason: string, route: number[] | null, steps: number[] | null, add: ParkPath[]}} ParkAnswer */
/** @typedef {{route: number[], steps: number[], length: number}} ShortestRound */
/** @typedef {Advice & {kind: "start" | "step" | "retract" | "solved", reason: string}} WalkHint */
/** @typedef {{kind: "add" | "remove", reason: string, posts: ParkPath, index: number}} BuildHint */

/**
 * Each op's parameters, its result, and its progress if it reports any.
 * @typedef {{
 *   "boards.generate": [BoardOrder, Board, {tried: number}],
 *   "boards.daily": [{date: string}, Board, {tried: number}],
 *   "boards.grade": [Question, {verdict: string, difficulty: Difficulty | null, rating: number | null, needs: string[] | null}, unknown],
 *   "boards.rate": [Question & {solution: Path[]}, {rating: number, needs: string[]}, never],
 *   "editor.read": [{text: string} | {base64: string}, Puzzles, never],
 *   "editor.puzzlink": [Question, {address: string}, never],
 *   "hints.explain": [Position, Explanation & {known: unknown}, never],
 *   "hints.obvious": [Position, {edges: Edge[] | null, premise: string, known: unknown}, never],
 *   "hints.check": [Position, {answer: "yes" | "no" | "undecided", known: unknown}, never],
 *   "hints.reveal": [Position & {pair?: number}, {pair: number, path: Cell[], erase: Edge[], say: string, known: unknown}, never],
 *   "hints.warm_up": [{}, null, never],
 *   "pictures.read": [Picture, {boards: Reading[], refusal: {message: string, corners: Origin["corners"] | null} | null}, never],
 *   "solver.suggest": [Question, {moves: {from: Cell, to: Cell}[]}, never],
 *   "repair.run": [Question & {keep?: Path[], mode: string}, Repair, Repair],
 *   "solver.count": [Question & {most: number}, {count: number, exact: boolean}, {count: number}],
 *   "solver.solve": [Question, Answer, Answer],
 *   "trail.generate": [{layout: string, size: string, seed?: number}, Park, never],
 *   "trail.quiz": [{size: string, seed?: number, walkable?: boolean}, {park: Park, verdict: ParkAnswer}, never],
 *   "trail.postman": [{size: string, seed?: number}, {park: Park, shortest: number}, never],
 *   "trail.daily": [{date: string}, Park, never],
 *   "trail.hint": [{park: Park, walk: Walk}, WalkHint, never],
 *   "trail.round_hint": [{park: Park, walk: Walk}, WalkHint, never],
 *   "trail.inspect": [{park: Park}, ShortestRound, never],
 *   "trail.build_hint": [{park: Park, added: ParkPath[]}, BuildHint, never],
 *   "trail.verdict": [{park: Park}, ParkAnswer, never],
 *   "trail.read": [{text: string, maxPosts: number}, {park: Park, notes: string[]}, never],
 * }} Requests
 */

/** @typedef {keyof Requests} Op */
/** @template {Op} Name @typedef {Requests[Name][0]} Params */
/** @template {Op} Name @typedef {Requests[Name][1]} Result */
/** @template {Op} Name @typedef {Requests[Name][2]} Progress */

export {};
