/** The first step: a screenshot or any file, a paste, a link, an example, or a blank board. */

import examples from "@built/examples";
import { hashFields } from "../../../common/address.js";
import { whenChanged } from "../../../common/store.js";
import { base64Of, isTooLarge, listenForTransfers } from "../../../common/transfers.js";
import { isEmbedded } from "../../../environment.js";
import { byId } from "../../../shell/dom.js";
import { textInLink } from "../../model/link.js";
import { DEFAULT_RULES } from "../../model/puzzle.js";
import { TOO_LARGE } from "../commands/reading.js";
import { clearAll, draftOf, restyle } from "../draft.js";
import { settled, stepOf } from "../shown.js";
import { chooseBoard } from "./dialogs.js";
import { decodePicture, forReading } from "./pixels.js";

/** @import {Editor} from "../commands/editor.js" */
/** @import {Picture} from "../readings.js" */

/** @type {{name: string, puzzle: import("../../model/puzzle.js").Puzzle}[]} */
const EXAMPLES = examples;
const LONGEST_KEYSTROKE = 8;

/** @param {Editor} editor @returns {() => void} Draws it. */
export function connectGiving(editor) {
  const { state, reader } = editor;
  const box = byId("text", HTMLTextAreaElement);
  const isGiving = () => stepOf(state.page, state.shown) === "give";
  const start = () => state.show({ tag: "start", back: settled(state.shown) });

  byId("new").onclick = start;
  byId("by-hand").onclick = () => state.replace({ board: clearAll(state.board) });
  byId("example").onclick = () => {
    const choices = EXAMPLES.map(({ name, puzzle }) => ({
      board: restyle(draftOf(puzzle), state.board.style),
      rules: DEFAULT_RULES,
      title: name,
    }));
    chooseBoard("Examples", choices, (at) => state.replace(choices[at]));
  };
  listenForTransfers(
    (content) =>
      content instanceof File ? reader.readFile(opened(content)) : reader.readText(content, isGiving()),
    ({ target }) =>
      target instanceof HTMLInputElement ? target.type === "text" : target === box && !!box.value,
  );
  connectCamera();
  followLinks(editor);

  const load = () => box.value.trim() && reader.readText(box.value, true);
  let typed = "";
  byId("load").onclick = load;
  box.addEventListener(
    "keydown",
    ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && load(),
  );
  // Typing waits for Load. Text that comes all at once, as from a phone keyboard's clipboard, does not.
  box.oninput = () => {
    if (state.shown.tag === "reading") start();
    setTimeout(() => {
      const grown = box.value.length - typed.length;
      const hasArrived = grown > LONGEST_KEYSTROKE || (!typed && /\S\n\S/.test(box.value));
      fill(box.value);
      if (hasArrived) load();
    });
  };
  /** @param {string} text */
  function fill(text) {
    typed = text;
    if (box.value !== text) box.value = text;
    byId("load").hidden = !text.trim();
  }
  const showText = whenChanged((/** @type {string | undefined} */ text) => text !== undefined && fill(text));

  return () => {
    const { shown } = state;
    // Text that could not be read stays, to be mended.
    showText("input" in shown ? shown.input.text : isGiving() ? undefined : "");
    box.ariaInvalid = String(shown.tag === "unread" && !!shown.input.text);
  };
}

/** A picture, or any other file's bytes as base64. @param {File} file @returns {Promise<Picture | string>} */
async function opened(file) {
  const canvas = await decodePicture(file);
  if (canvas) return { id: `${Date.now()}`, canvas, pixels: () => forReading(canvas) };
  if (isTooLarge(file)) throw new Error(TOO_LARGE);
  const base64 = await base64Of(file);
  if (base64 === null) throw new Error(`${file.name} could not be opened.`);
  return base64;
}

/** The camera shares the page's one file input. */
function connectCamera() {
  const picker = byId("file", HTMLInputElement);
  /** @param {boolean} isCamera */
  const pick = (isCamera) => {
    picker.accept = isCamera ? "image/*" : "";
    if (isCamera) picker.setAttribute("capture", "environment");
    else picker.removeAttribute("capture");
    picker.click();
  };
  byId("open").onclick = () => pick(false);
  byId("camera").onclick = () => pick(true);
}

/** A link is loaded once: after that a reload or Back must bring back what is stored, which may be an import. @param {Editor} editor */
function followLinks({ state, reader }) {
  const dropLink = () =>
    history.replaceState({ ...history.state, isLoaded: false }, "", location.pathname + location.search);
  async function open() {
    const text = textInLink(hashFields());
    if (text === null) return;
    if (history.state?.isLoaded && state.board.ends.length > 0) return dropLink();
    await reader.readLink(text, location.hash);
    if (!isEmbedded) history.replaceState({ ...history.state, isLoaded: true }, "");
  }
  state.on("edit", () => history.state?.isLoaded && dropLink());
  addEventListener("hashchange", open);
  open();
}
