/** This tab's board, and the list of all the others that either page has kept. */

import { savedList } from "../../../common/saves/list-view.js";
import { openDialog } from "../../../shell/dialog.js";
import { byId } from "../../../shell/dom.js";
import { Desk } from "../desk.js";
import { boards } from "../records.js";
import { captionOf } from "../wording.js";

/** @param {import("../shown.js").PageName} page */
export function keptBoards(page) {
  const desk = new Desk(page, history.state?.slot);
  const { state } = desk;
  // The tab's own history says which board is its own, after a reload too.
  const claim = () =>
    history.state?.slot !== desk.slot && history.replaceState({ ...history.state, slot: desk.slot }, "");
  const catchUp = () => {
    desk.catchUp();
    claim();
  };
  state.on("change", claim);
  boards.subscribe(catchUp);
  addEventListener("pageshow", catchUp);

  byId("earlier").onclick = () => {
    const list = savedList(boards, {
      inUse: desk.slot,
      entryOf: (id, { findings: { board } }) => ({
        title: captionOf(board) || `${board.width}×${board.height} board`,
        open() {
          dialog.close();
          desk.resume(id);
          scrollTo(0, 0);
        },
      }),
    });
    const dialog = openDialog("Earlier boards", list);
  };
  return state;
}
