import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a busy machine. A test that passes never waits this out. */
export const PATIENCE = Number(process.env.LEGEGRUPPER_PATIENCE ?? 90) * 1000;

/**
 * Tries `probe` until it gives something truthy without throwing, and returns that.
 * @template T
 * @param {string} what what is awaited, for the error
 * @param {() => T | Promise<T>} probe
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(what, probe) {
  const deadline = Date.now() + PATIENCE;
  let cause;
  for (let pause = 20; Date.now() < deadline; pause = Math.min(pause * 1.25, 300)) {
    try {
      const result = await probe();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
