/** Small helpers for building pages. Strings always become text, never markup. */

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * `el("button", {class: "primary", disabled: busy, onclick: go}, "Go")`. A false or undefined attribute is
 * left out.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * The same for SVG.
 *
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svgEl(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name One of the symbols in icons.svg, without `icon-`. */
export function icon(name) {
  return svgEl("svg", { class: "icon", "aria-hidden": "true" }, svgEl("use", { href: `#icon-${name}` }));
}

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  /** @type {unknown} */
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id} of that kind.`);
  return /** @type {Kind} */ (element);
}

/** Writing the same text again would make a screen reader repeat it. @param {string | Element} id @param {string} text */
export function write(id, text) {
  const element = typeof id === "string" ? byId(id) : id;
  if (element.textContent !== text) element.textContent = text;
}

/** Not `disabled`, which would throw the keyboard's focus off the button. @param {string} id @param {unknown} isEnabled */
export function enable(id, isEnabled) {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {string} id A select's. @param {[value: string, name: string][]} choices @param {string} chosen */
export function offerChoices(id, choices, chosen) {
  const select = byId(id, HTMLSelectElement);
  if (`${[...select.options].map(({ value, text }) => [value, text])}` !== `${choices}`)
    select.replaceChildren(...choices.map(([value, name]) => el("option", { value }, name)));
  select.value = chosen;
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...children);
  return element;
}
