/** The parts of the help that are parks: the worked example and the classics. */

import { byId, el } from "../../shell/dom.js";
import { pageLink } from "../../shell/links.js";
import { EXAMPLE, EXAMPLE_CHOICE } from "../../trail/model/example.js";
import { parkHash } from "../../trail/model/link.js";
import { CLASSICS, classicSource } from "../../trail/sources.js";
import { ParkSvg } from "../../trail/view/park-svg.js";

export function fillHelp() {
  const example = new ParkSvg(EXAMPLE);
  example.show({ ...EXAMPLE_CHOICE, marks: "odd", withNames: true });
  byId("example").append(example.svg);
  leadToBoard(byId("try-example"), parkHash(EXAMPLE));
  byId("classics").append(
    ...CLASSICS.map((classic) =>
      el(
        "li",
        {},
        leadToBoard(el("a", {}, classic.title), classicSource(classic).hash),
        `. ${classic.shows}`,
      ),
    ),
  );
}

/** @param {HTMLElement} link @param {string} hash */
function leadToBoard(link, hash) {
  link.setAttribute("href", pageLink("trail", hash));
  link.onclick = () => link.closest("dialog")?.close();
  return link;
}
