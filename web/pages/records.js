/** Every kind of stored record, so that any page can export or import them all. */
import { drafts, printed, undatedSheets } from "../common/worksheets.js";
import { puzzleList, removedPuzzles } from "../numberlink/editor/list.js";
import { boards, workshopChoices } from "../numberlink/editor/records.js";
import * as numberlink from "../numberlink/records.js";
import { settings } from "../shell/settings.js";
import * as trail from "../trail/records.js";

export const RECORD_KINDS = [
  settings,
  boards,
  puzzleList,
  removedPuzzles,
  workshopChoices,
  drafts,
  printed,
  undatedSheets,
  ...Object.values(numberlink),
  ...Object.values(trail),
].map(({ kind }) => kind);
