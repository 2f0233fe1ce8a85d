// The plan that the viewer shows, as src/handout.rs has it.

/**
 * @typedef {[string, string]} Span
 * @typedef {{ number: number, span?: Span, words?: string, over?: boolean, host?: number,
 *   home?: number, place?: string, cancelled?: boolean, away?: number[] }} Visit
 * @typedef {{ id: number | string, shown: string, left?: boolean,
 *   homes?: { id: number, name?: string }[] }} Child
 * @typedef {{ number: number, members: number[], visits: Visit[] }} Group
 * @typedef {{ number: number, key: number, label: string, earlier?: boolean, isPeriod: boolean,
 *   groups: Group[] }} Round
 * @typedef {{ child: number, round: number, visit: number, span: Span }} Dropped
 * @typedef {{ title?: string, id?: string, revision?: number, heading?: string, kind?: string,
 *   hosting?: string, made?: string, message?: string, usualMessage?: string, organiser?: string,
 *   continues?: boolean, dropped?: Dropped[], family?: number }} About
 * @typedef {About & { children: Child[], rounds: Round[] }} Plan
 */

/** A cancelled visit has none. @param {Visit} visit */
export function hostOf({ host, cancelled }) {
  return cancelled ? undefined : host;
}

/** The members who come to a visit, other than `child`. @param {Group} group @param {Visit} visit @param {number} [child] */
export function others({ members }, { away }, child) {
  return members.filter((member) => member !== child && !away?.includes(member));
}

/** The last that is not over, or else the last. @param {Visit[]} visits */
export function latest(visits) {
  return visits.filter(({ over }) => !over).pop() ?? visits[visits.length - 1];
}

/** Who is in a group now, or was at its end. @param {Round} round @param {Group} group */
export function membersNow(round, group) {
  const last = latest(group.visits);
  if (last && !last.over) return others(group, last);
  const goingOn = round.groups.flatMap((other) => {
    const coming = latest(other.visits);
    return coming && !coming.over ? others(other, coming) : [];
  });
  const members = last ? others(group, last) : group.members;
  return members.filter((member) => !goingOn.includes(member));
}

/** @param {Round} round */
export function hasSeveralVisits({ groups }) {
  return groups.some(({ visits }) => visits.length > 1);
}

/** Equal for equal times, and in the order of time. @param {Visit} visit */
export function timeKey({ span, words }) {
  return `${span?.join() ?? ""} ${words ?? ""}`;
}

/** The first of the visits whose time is the most common. @param {Visit[]} visits */
export function withUsualTime(visits) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of visits.map(timeKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  /** @param {Visit} visit */
  const count = (visit) => counts.get(timeKey(visit)) ?? 0;
  return sortedBy(visits, timeKey).sort((first, second) => count(second) - count(first))[0];
}

/** For each visit number, a visit with the time that most groups have. @param {Round} round */
export function usualByNumber({ groups }) {
  const visits = groups.flatMap((group) => group.visits);
  const numbers = [...new Set(visits.map(({ number }) => number))];
  return numbers.flatMap(
    (own) => withUsualTime(visits.filter(({ number }) => number === own)) ?? [],
  );
}

/** Visits without a date come first. @param {Visit} visit */
export function dateAndNumber({ span, number }) {
  return `${span?.join() ?? ""} ${String(number).padStart(4, "0")}`;
}

/** @template T @param {T[]} items @param {(item: T) => string} key */
export function sortedBy(items, key) {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  keyed.sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key));
  return keyed.map(({ item }) => item);
}

/** So many days after a date. @param {string} date @param {number} days */
export function daysAfter(date, days) {
  const later = new Date(date);
  later.setUTCDate(later.getUTCDate() + days);
  return later.toISOString().slice(0, 10);
}

/** Joins the parts that are not empty. @param {(string | undefined)[]} parts */
export function join(parts, separator = " · ") {
  return parts.filter(Boolean).join(separator);
}
