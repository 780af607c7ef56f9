/** How this page was opened. Every layer may ask; under Node all the answers are no. */

export const query = new URLSearchParams(globalThis.location?.search);

export const isEmbedded = query.has("embed");

export const isSingleFile = globalThis.document?.documentElement.hasAttribute("data-single-file") ?? false;

/** A browser does not erase an installed site's data. */
export const isInstalled = () => globalThis.matchMedia?.("(display-mode: standalone)").matches ?? false;

/** False when opened from a disk, where a link means nothing on another device. */
export const hasWebAddress = /^https?:$/.test(globalThis.location?.protocol);

/**
 * What tells this frame from every other embed, however its host's page changes: its `id`, or else that page's path,
 * and its place among frames with the very same address. After it come the names that an earlier release may have given it.
 */
export function frameIdentity() {
  const [host, id] = [document.referrer.replace(/\?.*/, ""), query.get("id")];
  const frames = Array.from({ length: parent.length }, (_, at) => parent[at]);
  const place = frames.indexOf(window);
  const twins = frames.slice(0, Math.max(0, place)).filter((frame) => addressOf(frame) === location.href);
  const owner = id ? `${host.split("/", 3)[2]} ${id}` : `${host} ${location.search}`;
  const places = [place, ...Array(frames.length + 1).keys()];
  return [
    `${owner} twin ${twins.length}`,
    ...places.flatMap((at) => [document.referrer, host].map((referrer) => `${referrer} ${id} ${at}`)),
  ];
}

/** @param {Window} frame */
function addressOf(frame) {
  try {
    return frame.location.href;
  } catch {
    // It is another site's.
    return undefined;
  }
}
