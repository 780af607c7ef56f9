/**
 * Hold a Web Lock, where there are any.
 * @param {string} name
 * @param {LockMode} mode
 * @returns {() => void} Lets it go, or stops waiting for it.
 */
export function holdLock(name, mode, onHeld = () => {}) {
  const giving = new AbortController();
  const { signal } = giving;
  const givenUp = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const hold = () => {
    if (!signal.aborted) onHeld();
    return givenUp;
  };
  navigator.locks?.request(name, { mode, signal }, hold).catch(() => {});
  return () => giving.abort();
}
