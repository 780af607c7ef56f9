/** Written into every page's head, and run before all else. It must parse in browsers that can run nothing more. */

// Between them, these arrived last in Safari, Chrome and Firefox. tools/browsers.mjs has the versions.
const isSupported =
  "DecompressionStream" in window &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");

// Without scripts the help stays in the page, to be read there.
document.documentElement.setAttribute("data-scripted", "");
if (isSupported) narrowPolicy();
else explain();

/**
 * In a frame with no origin, WebKit matches nothing against 'self', so the policy has to name the site. The
 * build cannot know its address. It leaves a wide source in its place, and a second policy narrows that here.
 */
function narrowPolicy() {
  const wide = /** @type {HTMLMetaElement} */ (document.querySelector("meta[http-equiv]"));
  const narrow = /** @type {HTMLMetaElement} */ (wide.cloneNode());
  const site = origin === "null" && location.protocol.startsWith("http") ? location.origin : "";
  narrow.content = wide.content.replace(/http: https:/g, site);
  // A policy stays in force when its element goes.
  if (narrow.content !== wide.content) wide.replaceWith(narrow);
}

function explain() {
  stop();
  const sentence = document.createElement("p");
  sentence.textContent =
    "This browser is too old for Path Pairs, which needs Safari or iOS 16.4, Chrome 112, Firefox 121, or later.";
  sentence.style.cssText = "max-width: 28em; margin: 20vh auto; font: 1.125rem/1.5 system-ui, sans-serif";
  document.documentElement.appendChild(document.createElement("body")).appendChild(sentence);
}
