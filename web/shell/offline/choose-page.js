/** The single file's first script: it turns the document into the page that `?page=` names. */
import { byId, el } from "../dom.js";

const { pages, licences } = JSON.parse(byId("contents").textContent ?? "");
const name = new URLSearchParams(location.search).get("page") ?? "";
const page = pages[Object.hasOwn(pages, name) ? name : "index"];

document.title = page.title;
document.head.append(el("style", {}, page.style));
document.body.insertAdjacentHTML("afterbegin", page.body);
const notices = new Blob([licences], { type: "text/plain; charset=utf-8" });
Object.assign(byId("licences-link"), { href: URL.createObjectURL(notices), download: "licenses.txt" });
document.body.append(el("script", {}, page.script));
