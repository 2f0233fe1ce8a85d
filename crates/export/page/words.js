// The phrases of src/words.rs, from the same messages, so that both pages read alike.

import { isolated, standingAlone } from "./direction.js";
import { daysAfter, hasSeveralVisits, hostOf, join, sortedBy, usualByNumber } from "./plan.js";

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./plan.js").Round} Round
 * @typedef {import("./plan.js").Visit} Visit
 * @typedef {import("./plan.js").Span} Span
 * @typedef {(id: string, values?: Record<string, string | number>) => string} Say
 */

/** Unicode does not take these letters apart, as it does those with accents. @type {Record<string, string>} */
const PLAIN_LETTERS = { æ: "a", đ: "d", ı: "i", ł: "l", ø: "o" };

export class Words {
  /** @param {Plan} plan @param {Say} say */
  constructor(plan, say) {
    this.plan = plan;
    this.say = say;
    this.hasHosts = plan.hosting !== "none";
    this.isRightToLeft = say("export-direction") === "rtl";
    this.monthsOfRounds = new Map(plan.rounds.map((round) => [round, this.months(round)]));
  }

  /** @param {string} [words] */
  quote(words) {
    return isolated(words ?? "", this.isRightToLeft);
  }

  /** @param {number | undefined} child */
  name(child) {
    return this.quote(this.plan.children[child ?? -1]?.shown);
  }

  kind() {
    const { kind = this.hasHosts ? "play" : "several", heading } = this.plan;
    return (
      this.quote(heading) ||
      this.say(kind === "several" ? "export-groups" : `export-${kind}-groups`)
    );
  }

  /** Which plan the round is of; empty unless there are several. @param {Round} round */
  planOf({ label }) {
    return this.plan.kind === "several" ? this.quote(label) : "";
  }

  isForPlay() {
    return this.hasHosts && !this.plan.kind && !this.plan.heading;
  }

  heading() {
    return join([this.kind(), this.quote(this.plan.title)], " – ");
  }

  title() {
    return standingAlone(this.plan.title ?? "", this.isRightToLeft);
  }

  message() {
    const { usualMessage, hosting, organiser } = this.plan;
    let message = this.plan.message ?? "";
    if (usualMessage && this.hasHosts) {
      const advice = this.plan.kind === "dinner" ? "advice-dinner" : "advice";
      const parts = [hosting, `day-${usualMessage}`, advice];
      message = parts.map((part) => this.say(`export-usual-${part}`)).join("\n");
    }
    const asked = organiser && this.say("export-organiser", { name: this.quote(organiser) });
    return join([standingAlone(message, this.isRightToLeft), asked], "\n");
  }

  /** @param {Round} round */
  roundHeading(round) {
    const { number, isPeriod, earlier, label } = round;
    const name =
      this.monthsOfRounds.get(round) || this.say(isPeriod ? "period" : "round", { number });
    return join([earlier ? this.say("export-earlier", { round: name }) : name, this.quote(label)]);
  }

  /** Empty unless the round is planned in whole months. @param {Round} round */
  months(round) {
    const days = usualByNumber(round)
      .flatMap(({ span, words }) => (span && !words && isMonth(span) ? span[0] : []))
      .sort();
    const [first, last] = [days[0], days[days.length - 1]];
    if (!first || !last) return "";
    const end = this.monthAndYear(last);
    if (first === last) return capitalised(end);
    const isOneYear = partsOf(first).year === partsOf(last).year;
    const start = isOneYear ? this.month(first) : this.monthAndYear(first);
    return capitalised(this.say("export-span", { first: start, last: end }));
  }

  /** @param {Round} round @param {Visit} visit @returns {string[]} */
  timeAndNote(round, { span, words, number }) {
    if (words) return [this.quote(words)];
    if (span) return this.span(span);
    return round.isPeriod || hasSeveralVisits(round) ? [this.say("export-visit", { number })] : [];
  }

  /** @param {Round} round @param {Visit} visit */
  time(round, visit) {
    return join(this.timeAndNote(round, visit));
  }

  /** Empty where the round's name says it all. @param {Round} round @param {Visit} visit */
  timeBesideRound(round, visit) {
    const time = this.timeAndNote(round, visit);
    return time[0] === this.monthsOfRounds.get(round) ? "" : join(time);
  }

  /** What tells a visit from all others. @param {Round} round @param {Visit} visit */
  occasion(round, visit) {
    const [time = "", note] = this.timeAndNote(round, visit);
    if (!visit.span) return join([this.roundHeading(round), time]);
    return join([this.planOf(round), time, visit.span[0] === visit.span[1] ? "" : note]);
  }

  /** @param {Span} span */
  span([first, last]) {
    const week = this.say("week", { number: isoWeek(first) });
    if (first === last) return [this.date(first), week];
    if (isMonth([first, last])) return [capitalised(this.monthAndYear(first))];
    const ends = { first: this.dayAndMonth(first), last: this.longDate(last) };
    const days = this.say("export-span", ends);
    return thursdayOf(first) === thursdayOf(last) ? [capitalised(week), days] : [capitalised(days)];
  }

  /** @param {string} date */
  date(date) {
    const { weekday, day, month, year } = partsOf(date);
    const names = { weekday: this.say(`weekday-${weekday}`), month: this.say(`month-${month}`) };
    return this.say("date", { ...names, day, year });
  }

  /** @param {string} date */
  longDate(date) {
    return this.say("export-long-date", { day: this.dayAndMonth(date), year: partsOf(date).year });
  }

  /** @param {string} date */
  dayAndMonth(date) {
    const { day, month } = partsOf(date);
    return this.say(`day-and-month-${month}`, { day, month: this.month(date) });
  }

  /** @param {string} date */
  month(date) {
    return this.say(`month-name-${partsOf(date).month}`);
  }

  /** @param {string} date */
  monthAndYear(date) {
    return this.say("month-and-year", { month: this.month(date), year: partsOf(date).year });
  }

  /** @param {Visit} visit */
  place(visit) {
    if (visit.cancelled) return this.say("export-cancelled");
    if (visit.host !== undefined)
      return this.withHome(this.say("export-at", { name: this.name(visit.host) }), visit);
    if (!visit.place && this.hasHosts && !visit.over) return this.say("export-elsewhere");
    return this.quote(visit.place);
  }

  /** @param {Visit} visit */
  home(visit) {
    return this.plan.children[hostOf(visit) ?? -1]?.homes?.[visit.home ?? 0];
  }

  /** @param {string} words @param {Visit} visit */
  withHome(words, visit) {
    const home = this.quote(this.home(visit)?.name);
    return home ? this.say("export-with-home", { words, home }) : words;
  }

  /** @param {number[]} children */
  list(children) {
    const names = children.map((child) => this.name(child));
    const last = names.pop() ?? "";
    if (names.length === 0) return last;
    return this.say("list", { most: names.join(this.say("list-separator")), last });
  }

  /** @param {number[]} mates */
  together(mates) {
    return mates.length > 0 ? this.say("export-with", { names: this.list(mates) }) : "";
  }

  /** As src/order.rs sorts them. @param {number[]} children */
  byName(children) {
    const lastLetters = this.say("export-alphabet-end");
    /** @param {string} letter */
    const place = (letter) => {
      if (lastLetters.includes(letter)) return `z${lastLetters.indexOf(letter)}`;
      const plain = PLAIN_LETTERS[letter] ?? letter.normalize("NFD").match(/\P{M}/u)?.[0];
      return plain ? `${plain}0` : "";
    };
    return sortedBy(children, (child) =>
      Array.from(this.name(child).toLowerCase().normalize("NFC"), place).join(""),
    );
  }
}

/** Monday is weekday 1. @param {string} date */
function partsOf(date) {
  const day = new Date(date);
  return {
    year: day.getUTCFullYear(),
    month: day.getUTCMonth() + 1,
    day: day.getUTCDate(),
    weekday: day.getUTCDay() || 7,
  };
}

/** @param {Span} span */
function isMonth([first, last]) {
  return first === `${last.slice(0, 8)}01` && partsOf(daysAfter(last, 1)).day === 1;
}

/** @param {string} date */
function thursdayOf(date) {
  return daysAfter(date, 4 - partsOf(date).weekday);
}

/** A week belongs to the year of its Thursday. @param {string} date */
function isoWeek(date) {
  const WEEK = 7 * 24 * 60 * 60 * 1000;
  const thursday = thursdayOf(date);
  return Math.floor((Date.parse(thursday) - Date.UTC(partsOf(thursday).year, 0)) / WEEK) + 1;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
