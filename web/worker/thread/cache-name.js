/**
 * The name of a release's cache, and of the lock that its open pages hold. It includes the site's folder,
 * since other sites and other copies of this one may share the origin.
 *
 * @param {string} folder
 * @param {string} release
 */
export const cacheName = (folder, release) => `pathpairs:${new URL(folder).pathname} ${release}`;
