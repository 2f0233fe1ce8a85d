// A family's calendar, with the events of src/calendar.rs but for the contact lines. The ids are
// the same, so one made here and one made in the app update each other.

import { daysAfter, hostOf, join, others } from "./plan.js";

/**
 * @typedef {import("./family.js").Family} Family
 * @typedef {{ span: import("./plan.js").Span, summary: string, description: string,
 *   isCancelled?: boolean, isOwnTurn?: boolean }} CalendarEvent
 */

/** At nine in the morning, a week before the first day. */
const ALARM = "-P6DT15H";
const MOST_OCTETS = 75;

/** @param {Family} family */
export function calendarFile(family) {
  const { plan, say } = family.words;
  const stamp = plan.made ?? new Date().toISOString().slice(0, 10);
  const lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Legegrupper//Legegrupper//EN"];
  for (const [slot, event] of eventsBySlot(family)) {
    const summary = escaped(
      event.isCancelled ? say("export-event-cancelled", { event: event.summary }) : event.summary,
    );
    lines.push(
      "BEGIN:VEVENT",
      `DESCRIPTION:${escaped(event.description)}`,
      `DTEND;VALUE=DATE:${daysAfter(event.span[1], 1).replaceAll("-", "")}`,
      `DTSTAMP:${daysAfter(stamp, 0).replaceAll("-", "")}T000000Z`,
      `DTSTART;VALUE=DATE:${daysAfter(event.span[0], 0).replaceAll("-", "")}`,
      `SEQUENCE:${Number(plan.revision ?? 0)}`,
    );
    if (event.isCancelled) lines.push("STATUS:CANCELLED");
    const id = escaped(`${plan.id ?? plan.title}-${slot}-child${family.id}@legegrupper`);
    lines.push(`SUMMARY:${summary}`, "TRANSP:TRANSPARENT", `UID:${id}`);
    if (event.isOwnTurn) {
      lines.push("BEGIN:VALARM", "ACTION:DISPLAY", `DESCRIPTION:${summary}`);
      lines.push(`TRIGGER:${ALARM}`, "END:VALARM");
    }
    lines.push("END:VEVENT");
  }
  lines.push("END:VCALENDAR");
  return lines.map(folded).join("");
}

/** @param {Family} family */
function eventsBySlot(family) {
  /** @type {Map<string, CalendarEvent>} */
  const events = new Map();
  for (const meeting of family.meetings) {
    const { round, visit } = meeting;
    if (!visit.span) continue;
    // A child who has moved can have a visit with one number in each group. The later counts.
    const slot = `round${round.key}-visit${visit.number}`;
    events.delete(slot);
    events.set(slot, {
      span: visit.span,
      summary: eventSummary(family, meeting),
      description: eventDescription(family, meeting),
      isCancelled: visit.cancelled,
      isOwnTurn: family.hosts(visit),
    });
  }
  for (const { child, round, visit, span } of family.words.plan.dropped ?? []) {
    const slot = `round${round}-visit${visit}`;
    if (child !== family.id || events.has(slot)) continue;
    events.set(slot, { span, summary: plainSummary(family), description: "", isCancelled: true });
  }
  return events;
}

/** @param {Family} family @param {import("./family.js").Meeting} meeting */
function eventSummary(family, { round, group, visit }) {
  const { words, name } = family;
  const plain = plainSummary(family, words.planOf(round));
  if (visit.cancelled) return plain;
  if (!words.isForPlay() || visit.place) return join([plain, family.place(group, visit)]);
  if (visit.host === undefined) return words.say("export-event-elsewhere", { name });
  const id = family.hosts(visit) ? "export-event-home" : "export-event-at";
  return words.withHome(words.say(id, { name, host: words.name(visit.host) }), visit);
}

/** @param {Family} family @param {string} [plan] Where there are several. */
function plainSummary({ words, name }, plan) {
  return words.isForPlay()
    ? words.say("export-event", { name })
    : `${name}: ${plan || words.kind()}`;
}

/** @param {Family} family @param {import("./family.js").Meeting} meeting */
function eventDescription({ words, child }, { round, group, visit }) {
  const lacksDay = !visit.over && !visit.words && visit.span?.[0] !== visit.span?.[1];
  const hostPicks = lacksDay && hostOf(visit) !== undefined;
  const time = hostPicks ? words.say("export-host-picks") : words.quote(visit.words);
  const mates = visit.cancelled ? "" : words.together(others(group, visit, child));
  return join([words.roundHeading(round), time, mates], "\n");
}

/** @param {string} text */
function escaped(text) {
  return text.replaceAll(/[\\;,]/g, "\\$&").replaceAll(/\r\n?|\n/g, "\\n");
}

/** @param {string} line */
function folded(line) {
  const encoder = new TextEncoder();
  let text = "";
  let room = MOST_OCTETS;
  for (const character of line) {
    const { length } = encoder.encode(character);
    if (length > room) {
      text += "\r\n ";
      room = MOST_OCTETS - 1;
    }
    text += character;
    room -= length;
  }
  return `${text}\r\n`;
}
