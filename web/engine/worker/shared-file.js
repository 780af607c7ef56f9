/** What the device's share sheet sent, waiting in a cache between the service worker and the solver page. */

const KEY = "shared-file";

/** Unlike any release's, so that tidying leaves it alone. @param {string} folder */
const cacheFor = (folder) => `pathpairs:shared:${new URL(folder).pathname}`;

/**
 * @param {string} folder The site's address.
 * @param {FormData} form With the fields that the manifest's `share_target` names.
 */
export async function keepShared(folder, form) {
  const sent = ["file", "text", "url"].map((field) => form.get(field));
  const content = sent.find((value) => (typeof value === "string" ? value.trim() : value?.name));
  if (!content) return;
  const file =
    typeof content === "string" ? new File([content], "shared.txt", { type: "text/plain" }) : content;
  // A form carries the file's name and type with its bytes.
  const body = new FormData();
  body.set("file", file);
  await (await caches.open(cacheFor(folder))).put(new URL(KEY, folder), new Response(body));
}

/** It is given once. @param {string} folder */
export async function takeShared(folder) {
  const cacheName = cacheFor(folder);
  const response = await caches.match(new URL(KEY, folder), { cacheName });
  if (!response) return null;
  const form = await response.formData();
  await caches.delete(cacheName);
  return /** @type {File} */ (form.get("file"));
}
