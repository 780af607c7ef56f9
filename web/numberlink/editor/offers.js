/** The buttons under the message, for each thing that can be on show. All that apply are offered. */

import { isSame } from "../../common/history.js";
import { followLabel } from "../model/hint.js";
import { isBlank } from "./draft.js";
import { picturePaths, standingOn } from "./drawn-paths.js";
import { isDecided } from "./findings.js";
import { stepsOf } from "./scenes.js";
import {
  FIRST_ANSWER,
  isUnsure,
  settled,
  shownFor,
  showsAnswer,
  solutionOf,
  suggestionOf,
  tellsVerdict,
} from "./shown.js";
import { setterPaths } from "./sketch.js";
import { switchName } from "./verdict-wording.js";

/** @import {Editor} from "./commands/editor.js" */
/** @import {Outline, Picture} from "./readings.js" */
/** @import {Shown} from "./shown.js" */

/**
 * What only a page can do.
 * @typedef {object} Dialogs
 * @property {() => void} compareAnswers
 * @property {() => void} compareRepair
 * @property {() => void} chooseAnother
 * @property {(picture: Picture, start: Partial<Outline>) => void} askForCorners
 */
/** @typedef {[isOffered: unknown, label: string, run: () => void, primary?: boolean]} Offer */

/** The most needed first. @param {Editor} editor @param {Dialogs} dialogs @returns {import("../../common/status.js").Action[]} */
export const actionsFor = (editor, dialogs) =>
  offers(editor, dialogs).flatMap(([isOffered, label, run, primary]) =>
    isOffered ? [{ label, run, primary }] : [],
  );

/** @param {Editor} editor @param {Dialogs} dialogs @returns {Offer[]} */
function offers(editor, dialogs) {
  const { state, work, hints, repairs } = editor;
  const { board, shown, history } = state;
  const goBack = () => state.show(settled(state.shown));
  if (shown.tag === "reading") return [[true, "Stop", goBack]];
  if (work.busy) {
    return [
      [work.isRunning, "Stop", () => work.halt()],
      [!work.isRunning, "Keep going", () => work.resume()],
      [work.busy.task === "repair" || !work.isRunning, "Cancel", () => work.cancel()],
    ];
  }
  switch (shown.tag) {
    case "start":
      if (shown.back) return [[shown.back.tag !== "start", "Back to the puzzle", goBack]];
      return [
        [history.done > 0, "Undo", () => state.undo()],
        [history.done < history.moves.length, "Redo", () => state.redo()],
      ];
    case "unread": {
      const { picture, outline = {}, text, isTyped } = shown.input;
      const { draft } = shown;
      return [
        [picture, "Mark the corners", () => picture && dialogs.askForCorners(picture, outline), true],
        [draft, "Show on the board", () => draft && state.replace({ board: draft })],
        [text && !isTyped, "Edit the text", () => state.adjust({ input: { text, isTyped: true } })],
        [!isBlank(board), "Back to the puzzle", goBack],
      ];
    }
    case "proposal":
      return [
        [true, "Apply this change", () => repairs.apply(), true],
        [true, "Cancel", goBack],
        [true, "Before and after", dialogs.compareRepair],
      ];
    case "picking":
      return [
        [true, "Choose for me", () => hints.reveal()],
        [true, "Cancel", goBack],
      ];
    case "mistake":
    case "hint": {
      const [steps, at] = [stepsOf(board, shown), shown.tag === "hint" ? shown.at : -1];
      const isInChain = [at, at + 1].some((place) => steps[place]?.part === "chain");
      return [
        [true, followLabel(shown.hint), () => hints.follow()],
        [at < steps.length - 1, isInChain ? "Next" : "Tell me more", () => hints.next()],
        [at > 0 && steps.some(({ part }) => part === "chain"), "Back", () => state.adjust({ at: at - 1 })],
        ...pictureOffers(editor, dialogs),
      ];
    }
    default:
      return [
        ...pathOffers(editor),
        ...(shown.tag === "draft" ? [] : answerOffers(editor, dialogs)),
        ...pictureOffers(editor, dialogs),
        [state.now.choices.length > 1, "Choose another", dialogs.chooseAnother],
      ];
  }
}

/** @param {Editor} editor @returns {Offer[]} */
function pathOffers({ state, hints }) {
  const { board, drawn, shown } = state.findings;
  if (state.page === "workshop" || drawn.length === 0) return [];
  const given = picturePaths(board);
  const isAsGiven = isSame(drawn, given);
  const isTold = shown.tag === "paths" && shown.remark;
  return [
    [given.length > 0 && !isTold, "Where did I go wrong?", () => hints.findMistake(), shown.tag === "draft"],
    [
      shown.tag === "paths",
      isAsGiven ? "Clear paths" : "Clear hints",
      () => hints.clear(isAsGiven ? [] : given),
    ],
  ];
}

/** @param {Editor} editor @param {Dialogs} dialogs @returns {Offer[]} */
function answerOffers({ state, search, answers, repairs }, dialogs) {
  const { findings, page } = state;
  const { answer, board, rules, shown, suggestions = [] } = findings;
  const isShown = showsAnswer(findings);
  const isDrawing = shown.tag === "drawing";
  const move = suggestionOf(findings);
  const hasNone = answer?.verdict === "none" && tellsVerdict(shown);
  /** @type {Offer[]} */
  const switches = (answer?.solvable_with ?? []).map((other) => [
    hasNone,
    switchName(rules, other),
    () => answers.solveUnder(other),
  ]);
  // A proposal shows an answer, so it is not for someone who has hidden that.
  const isLoose =
    answer?.verdict === "multiple" &&
    (isShown || (isDrawing && standingOn(findings, setterPaths(board))?.solved));
  const isTheAnswer = answer?.verdict === "unique" && standingOn(findings, setterPaths(board))?.solved;
  const hasOwn =
    !isTheAnswer && page === "workshop" && shown.tag === "answer" && setterPaths(board).length > 0;
  return [
    [search.isRunning && !isDecided(answer), "Stop", () => search.halt()],
    [!search.isRunning && answer?.verdict === "undecided", "Keep going", () => answers.findVerdict()],
    [isDrawing && solutionOf(findings) && !isTheAnswer, "Show answer", () => state.show(FIRST_ANSWER)],
    [hasOwn, "Show my drawing", () => state.show({ tag: "drawing" })],
    [isShown && page === "solver", "Hide answer", () => state.show({ tag: "paths" })],
    [isShown && answer?.solutions.length === 2, "Both answers", dialogs.compareAnswers],
    [move, "Move the end", () => move && answers.acceptSuggestion(move)],
    ...switches,
    [move && suggestions.length > 1, "Another guess", () => state.adjust({ guess: (shown.guess ?? 0) + 1 })],
    [isLoose || (hasNone && repairs.keep === "pairs"), "Make it unique", () => repairs.propose()],
    [search.isRunning && isDecided(answer), "Stop", () => search.halt()],
  ];
}

/** A draft keeps them whatever is on show, until it is approved. @param {Editor} editor @param {Dialogs} dialogs @returns {Offer[]} */
function pictureOffers({ state, reader }, dialogs) {
  const { board, answer, shown } = state.findings;
  const { picture } = reader;
  const isOver = shown.tag === "draft" && shown.isOverPicture;
  const isInDoubt = isUnsure(board) || shown.tag === "draft" || answer?.verdict === "none";
  /** @type {Partial<Outline>} */
  const outline = { corners: board.picture?.corners, size: [board.width, board.height] };
  /** @type {Shown} */
  const draft = { ...(shown.tag === "draft" && shown), tag: "draft", isOverPicture: !isOver };
  const toggle = () => state.show(isOver && !isUnsure(board) ? shownFor(state.page, board) : draft);
  return [
    [isUnsure(board), "Looks right", () => reader.approve()],
    [picture && isInDoubt, isOver ? "Hide picture" : "Show picture", toggle],
    [
      picture && (isOver || isUnsure(board)),
      "Move corners",
      () => picture && dialogs.askForCorners(picture, outline),
    ],
  ];
}
