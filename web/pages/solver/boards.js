/** This tab's board, and the list of all the others that the solver has kept. */

import { savedList } from "../../common/saves/list-view.js";
import { Desk } from "../../numberlink/editor/desk.js";
import { boards } from "../../numberlink/editor/records.js";
import { captionOf } from "../../numberlink/editor/wording.js";
import { openDialog } from "../../shell/dialog.js";
import { byId } from "../../shell/dom.js";

export function keptBoards() {
  const desk = new Desk(history.state?.slot);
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
          byId("board").scrollIntoView({ block: "nearest" });
        },
      }),
    });
    const dialog = openDialog("Earlier boards", list);
  };
  return state;
}
