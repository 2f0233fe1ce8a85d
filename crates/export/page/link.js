// Reads the plan in a link, for the viewer. docs/sharing.md describes the JSON.

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./plan.js").Child} Child
 * @typedef {import("./plan.js").Round} Round
 * @typedef {import("./plan.js").Visit} Visit
 * @typedef {Omit<Child, "shown"> & { shown?: string }} ChildEntry
 * @typedef {{ number: number, label: string, visits: ({ date?: string, label?: string } | null)[],
 *   hosts: number[][], key?: number, earlier?: boolean, period?: boolean, numbers?: number[],
 *   times?: Visit[], own?: Record<number, Visit[]> }} RoundEntry
 * @typedef {{ n: string[], p: number[][][], l?: (string | null)[] | null,
 *   x?: import("./plan.js").About & { children?: ChildEntry[], rounds: RoundEntry[] } }} Payload
 */

/** The end of the link is missing. */
export class CutShort extends Error {}

/**
 * Throws if the code does not hold a sound plan.
 * @param {string} code
 * @param {DecompressionStream} inflater
 * @param {number} mostBytes
 * @returns {Promise<Plan>}
 */
export async function readPlan(code, inflater, mostBytes) {
  const json = await unpack(code, inflater, mostBytes);
  /** @type {Payload} */
  const payload = JSON.parse(new TextDecoder().decode(json));
  const isSealed = hasRightChecksum(json);
  // Links without a checksum have only keys of one letter, so a damaged one does not pass for them.
  if (!isSealed && Object.keys(payload).some((key) => key.length > 1))
    throw new RangeError("checksum");
  return { ...payload.x, children: readChildren(payload), rounds: readRounds(payload, isSealed) };
}

/** Our JSON starts with the CRC-32 of all that follows. @param {Uint8Array} json */
function hasRightChecksum(json) {
  const headLength = '{"checksum":"1a2b3c4d",'.length;
  let crc = ~0;
  for (const byte of json.subarray(headLength)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  const sum = (~crc >>> 0).toString(16).padStart(8, "0");
  return new TextDecoder().decode(json.subarray(0, headLength)) === `{"checksum":"${sum}",`;
}

/** @param {string} code @param {DecompressionStream} inflater @param {number} mostBytes @returns {Promise<Uint8Array>} */
async function unpack(code, inflater, mostBytes) {
  // A quoted mail breaks a link with "> ", and a single character beyond whole groups of four holds no byte.
  const letters = code.replaceAll(/[\s>]/g, "").replaceAll("-", "+").replaceAll("_", "/");
  const binary = atob(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
  const writer = inflater.writable.getWriter();
  const write = async () => {
    await writer.write(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    // All that there is could be unpacked, so an error now means that there should be more.
    await writer.close().catch(() => Promise.reject(new CutShort()));
  };
  const [written, read] = await Promise.allSettled([
    write(),
    new Response(inflater.readable.pipeThrough(limit)).arrayBuffer(),
  ]);
  if (written.status === "rejected" && size <= mostBytes) throw written.reason;
  if (read.status === "rejected") throw read.reason;
  return new Uint8Array(read.value);
}

/** Namesakes get numbers, and a link without ids tells children by name. @param {Payload} payload @returns {Child[]} */
function readChildren({ n: names, x: ours }) {
  const plain = names.map((name, index) => {
    const entry = ours?.children?.[index];
    return String(entry ? (entry.shown ?? name.split(" ")[0]) : name);
  });
  return plain.map((name, index) => {
    const before = plain.slice(0, index).filter((other) => other === name).length;
    const shown = before > 0 || plain.includes(name, index + 1) ? `${name} ${before + 1}` : name;
    return { id: shown, ...ours?.children?.[index], shown };
  });
}

/** @param {Payload} payload @param {boolean} isSealed @returns {Round[]} */
function readRounds({ n: names, p: rounds, l: labels, x: ours }, isSealed) {
  return rounds.map((groups, index) => {
    const [entry, placed] = [ours?.rounds[index], groups.flat()];
    const isSound =
      (isSealed || entry?.own !== undefined || new Set(placed).size === placed.length) &&
      placed.every((child) => Number.isInteger(child) && child in names) &&
      (ours !== undefined || placed.length === names.length);
    if (!isSound) throw new RangeError(`round ${index + 1}`);

    /** @type {Visit[]} */
    const times =
      entry?.times ??
      (entry?.visits ?? [null]).map((time, visit) =>
        time?.date
          ? { number: visit + 1, span: [time.date, time.date] }
          : { number: visit + 1, words: time?.label },
      );
    /** @param {number[]} members @param {number[]} hosts @returns {Visit[]} */
    const usual = (members, hosts) =>
      times
        .slice(0, Math.max(1, hosts.length))
        .map((time, visit) => ({ ...time, host: members[hosts[visit] ?? -1] }));
    // The web tool spells out a missing label that it was once given as null.
    const label = entry?.label ?? labels?.[index]?.replace(/^null$/, "") ?? "";
    const number = entry?.number ?? index + 1;
    const read = groups.map((members, group) => ({
      number: entry?.numbers?.[group] ?? group + 1,
      // A link has the hosts first, where a family that does not host would always stand last.
      members: [...members].sort((first, second) => first - second),
      visits: entry?.own?.[group] ?? usual(members, entry?.hosts[group] ?? [0]),
    }));
    const looksLikePeriod =
      ours?.hosting === "in-turn" || read.some(({ visits }) => visits.length > 1);
    return {
      number,
      key: entry?.key ?? number,
      label,
      earlier: entry?.earlier,
      isPeriod: entry?.period ?? looksLikePeriod,
      groups: read,
    };
  });
}
