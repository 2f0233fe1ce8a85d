// The plan as one family sees it, as in src/family.rs.

import { dateAndNumber, hostOf, latest, others, sortedBy } from "./plan.js";

/**
 * @typedef {import("./plan.js").Round} Round
 * @typedef {import("./plan.js").Group} Group
 * @typedef {import("./plan.js").Visit} Visit
 * @typedef {{ round: Round, group: Group, visit: Visit }} Meeting
 */

export class Family {
  /** @param {import("./words.js").Words} words @param {number} child */
  constructor(words, child) {
    this.words = words;
    this.child = child;
    this.id = words.plan.children[child]?.id;
    this.name = words.name(child);
    /** A round in which the child moves is here twice. */
    this.rounds = words.plan.rounds.flatMap((round) => this.groupsIn(round));
    /** @type {Meeting[]} */
    this.meetings = this.rounds.flatMap(({ round, group, visits }) =>
      visits.map((visit) => ({ round, group, visit })),
    );
  }

  /** @param {Round} round */
  groupsIn(round) {
    const own = round.groups.flatMap((group) => {
      const visits = group.visits.filter((visit) => others(group, visit).includes(this.child));
      const [first, last] = [visits[0], latest(visits)];
      if (!first || !last) return [];
      return { round, group, visits, first, mates: others(group, last, this.child) };
    });
    return sortedBy(own, ({ first }) => dateAndNumber(first));
  }

  /** Whether the family hosts it, for this child or a sibling. @param {Visit} visit */
  hosts(visit) {
    const homes = this.words.plan.children[this.child]?.homes ?? [];
    const visited = this.words.home(visit);
    return hostOf(visit) === this.child || homes.some(({ id }) => id === visited?.id);
  }

  /** @param {Group} group @param {Visit} visit */
  place({ number }, visit) {
    const { words } = this;
    if (this.hosts(visit)) return words.withHome(words.say("export-at-home"), visit);
    return words.place(visit) || words.say("group", { number });
  }

  /** The family's turns to host, round by round. */
  turns() {
    const { words } = this;
    return words.plan.rounds.flatMap((round) => {
      const turns = round.groups.flatMap((group) =>
        group.visits
          .filter((visit) => this.hosts(visit))
          .map((visit) => {
            const time = words.withHome(words.occasion(round, visit), visit);
            if (others(group, visit).includes(this.child)) return { visit, text: time };
            const name = words.name(visit.host);
            return { visit, text: words.say("export-turn-for", { time, name }) };
          }),
      );
      return sortedBy(turns, ({ visit }) => dateAndNumber(visit));
    });
  }
}
