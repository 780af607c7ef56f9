/** Finding a source: from an address, from a saved game, or from where the player was. */

import { isEmbedded } from "../../environment.js";
import { findLevel } from "../model/levels.js";
import { textInLink } from "../model/link.js";
import { MODES, STYLES } from "../model/modes.js";
import { bests, choices, dailies, games } from "../records.js";
import { dailySource, dailyToOpen } from "./dailies.js";
import { FREE_PLAY, usualMode } from "./free-play.js";
import { firstLesson, levelSource, levelWithId, PACKS, packSource } from "./levels.js";
import { coloursInLink, linkSource } from "./links.js";
import { DAILIES } from "./streak.js";
import { TRIALS } from "./time-trial.js";

/** @import {StageIn} from "../../common/source.js" */
/** @import {More, Source} from "./source.js" */

/** What can be embedded, besides the board on show. @param {Source} current */
export const embeddable = (current) => [
  ...(levelWithId(current.id) ? [{ ...current, title: `${current.title} of ${current.detail}` }] : []),
  ...DAILIES.map((daily) => dailySource(daily)),
  ...PACKS.map(({ id, title }) => ({
    title: `Levels: ${title}`,
    hash: `pack=${id}`,
    style: "Levels",
    size: title,
  })),
  ...[...MODES].map(([id, { title, style, side }]) => ({
    title,
    hash: `mode=${id}`,
    style: STYLES[style].title,
    size: `${side}×${side}`,
  })),
];

/** Boards from links and embeds say nothing of having learnt the game here. @param {string} [slot] Nor does this one. */
const isNewcomer = (slot) =>
  choices.read().mode === choices.kind.initial().mode &&
  games.ids().every((id) => id === slot || /^(shared|embedded):/.test(id)) &&
  [bests, dailies].every((record) => Object.keys(record.read()).length === 0);

/** @param {string} id */
const endlessWithId = (id) => FREE_PLAY.get(id) ?? TRIALS.get(id);

/** @param {string} id @param {string | null} date @param {StageIn} stageIn @returns {{source: Source, fault?: string} | undefined} */
function modeWithId(id, date, stageIn) {
  const daily = DAILIES.find((one) => one.id === id);
  const source = endlessWithId(id);
  return daily ? dailyToOpen(daily, date, stageIn) : source && { source };
}

/** @param {StageIn} stageIn */
function whereTheyWere(stageIn) {
  const { mode } = choices.read();
  if (!isEmbedded && isNewcomer()) return firstLesson();
  const level = !isEmbedded && levelWithId(mode);
  return level ? levelSource(level) : (modeWithId(mode, null, stageIn)?.source ?? usualMode());
}

/** @type {import("../../common/source.js").Catalogue<import("../model/game.js").Game, More>} */
export const catalogue = {
  page: "index",
  usual: usualMode,
  atAddress(fields, stageIn) {
    const text = textInLink(fields);
    if (text !== null) return { source: linkSource(text, coloursInLink(fields.get("colours"))) };
    const asked = ["level", "pack", "mode"].find((name) => fields.has(name));
    const level = findLevel(PACKS, fields.get("level") ?? "");
    const pack = PACKS.find(({ id }) => id === fields.get("pack"));
    const source = (level && levelSource(level)) ?? (pack && packSource(pack));
    const found = source ? { source } : modeWithId(fields.get("mode") ?? "", fields.get("date"), stageIn);
    if (found) return found;
    return {
      source: whereTheyWere(stageIn),
      fault: asked && `That link names no ${asked} that this game has.`,
    };
  },
  ofSave(slot, { date, puzzle, colours }) {
    const [daily, level] = [DAILIES.find(({ id }) => slot.startsWith(`${id}:`)), levelWithId(slot)];
    if (daily && date) return Object.assign(dailySource(daily, date), { slot });
    return level ? levelSource(level) : (endlessWithId(slot) ?? { ...linkSource(puzzle, colours), slot });
  },
  hashOf: (game, source) => source?.link ?? linkSource(game.puzzle, source?.colours ?? game.colours).hash,
  remember({ id, slot }, isVisit) {
    if (id === "shared" || id === choices.read().mode || (isVisit && !isNewcomer(slot))) return;
    choices.update((old) => ({ ...old, mode: id }));
  },
};
