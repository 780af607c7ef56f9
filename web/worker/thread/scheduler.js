/** @import { Lane, Order, Report } from "./protocol.js" */

/**
 * @typedef {object} Work
 * @property {() => string} step Do one slice and give its reply.
 * @property {() => void} drop
 */

const STILL_WORKING = /^\{"type": ?"working"/;

/**
 * Runs jobs a slice at a time. Foreground jobs take turns; background jobs run oldest first, and only when
 * no foreground job can.
 *
 * @param {(request: string) => Work} begin
 * @param {(report: Report) => void} send
 */
export function createScheduler(begin, send) {
  /** @type {Map<number, {work: Work, lane: Lane, since: number}>} */
  const jobs = new Map();

  /** @param {number} id */
  function drop(id) {
    jobs.get(id)?.work.drop();
    jobs.delete(id);
  }

  /** @param {Lane} lane */
  const firstIn = (lane) => [...jobs].find(([, job]) => job.lane === lane);

  return {
    /** @param {Exclude<Order, {type: "boot"}>} order */
    obey(order) {
      const job = jobs.get(order.id);
      if (order.type === "run") {
        jobs.set(order.id, { since: performance.now(), work: begin(order.request), lane: order.lane });
      } else if (order.type === "cancel") drop(order.id);
      else if (job) job.lane = order.lane;
    },

    /** @returns {boolean} Whether there was anything to do. */
    runSlice() {
      const next = firstIn("foreground") ?? firstIn("background");
      if (!next) return false;
      const [id, job] = next;
      const reply = job.work.step();
      send({ type: "reply", id, reply, ms: performance.now() - job.since });
      if (!STILL_WORKING.test(reply)) drop(id);
      else if (job.lane === "foreground") {
        jobs.delete(id);
        jobs.set(id, job);
      }
      return true;
    },
  };
}
