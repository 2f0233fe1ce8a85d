// Builds from a link what src/phone/markup.rs writes into a saved page, since the viewer is one
// small file with no Rust in it. Names only ever become text nodes.

import { Family } from "./family.js";
import {
  hasSeveralVisits,
  hostOf,
  membersNow,
  others,
  sortedBy,
  timeKey,
  withUsualTime,
} from "./plan.js";

/**
 * @typedef {import("./plan.js").Round} Round
 * @typedef {import("./plan.js").Group} Group
 * @typedef {import("./plan.js").Visit} Visit
 * @typedef {import("./words.js").Words} Words
 * @typedef {(family: Family) => HTMLElement} Actions
 */

/**
 * The page for the class, or for the one family that the link is to.
 * @param {Words} words
 * @param {Actions} actions What only a script can offer a family.
 */
export function pageBody(words, actions) {
  const { plan, say } = words;
  const title = words.title();
  const above = title && make("p", "", words.kind());
  const header = make("header", "", above, make("h1", "", title || words.kind()));
  const made = plan.made && say("export-made", { date: words.longDate(plan.made) });
  const footer = make("footer", "", made);
  if (plan.family !== undefined) {
    const family = new Family(words, plan.family);
    const name = make("h2", "family-name", family.name);
    return [header, name, ...familyParts(family, actions), messagePanel(words), footer];
  }
  const present = [...plan.children.keys()].filter((child) => !plan.children[child]?.left);
  const families = words.byName(present).map((child) => new Family(words, child));
  return [
    header,
    make("h2", "", say("export-page-choose")),
    make("div", "families", ...families.map((family) => familyChoice(family, actions))),
    messagePanel(words),
    make(
      "section",
      "whole-plan",
      make("h2", "", say("export-page-whole-plan")),
      ...plan.rounds.map((round) => classRound(words, round)),
    ),
    footer,
  ];
}

/** @param {Words} words */
function messagePanel(words) {
  const message = words.message();
  if (!message) return "";
  const lines = message
    .split("\n")
    .map((line) => Object.assign(make("p", "", line), { dir: "auto" }));
  return make("section", "message", make("h2", "", words.say("export-message")), ...lines);
}

/** @param {Family} family @param {Actions} actions */
function familyChoice(family, actions) {
  const again = make("small", "", family.words.say("export-page-choose-again"));
  const summary = make("summary", "", make("span", "", family.name), again);
  const details = make("details", "", summary, ...familyParts(family, actions));
  details.setAttribute("name", "child");
  details.dataset["child"] = String(family.id);
  return details;
}

/** @param {Family} family @param {Actions} actions */
function familyParts(family, actions) {
  const { words } = family;
  const turns = family.turns().map(({ visit, text }) => visitItem(visit, "", text));
  const turnsHeading = make("h3", "host", words.say("export-your-turns"));
  const rounds = family.rounds.map(({ round, group, visits, mates }) => {
    const lines = visits.map((visit) => {
      const isHome = family.hosts(visit);
      const time = make("small", "", words.timeBesideRound(round, visit));
      const place = make("div", isHome ? "host" : "", family.place(group, visit));
      return visitItem(visit, isHome ? "home" : "", time, place);
    });
    return make(
      "section",
      `card paint-${round.number % 5}`,
      make("h3", "", words.roundHeading(round)),
      make("p", "", words.together(mates)),
      make("ul", "", ...lines),
    );
  });
  const end = words.say(words.plan.continues ? "export-page-continues" : "export-page-over");
  return [
    make("div", "coming", ...comingCards(family), make("p", "next", end)),
    actions(family),
    turns.length > 0 ? make("section", "card turns", turnsHeading, make("ul", "", ...turns)) : "",
    make("div", "rounds", ...rounds),
  ];
}

/** A visit without a date comes just before the next that has one. @param {Family} family */
function comingCards(family) {
  const { words, meetings } = family;
  const { made } = words.plan;
  const dated = meetings.map((meeting, index) => ({
    ...meeting,
    span: meetings.slice(index).find(({ visit }) => visit.span)?.visit.span,
  }));
  const live = words.say(words.hasHosts ? "export-page-next" : "export-page-now");
  const heading = made
    ? words.say("export-page-as-of", { heading: live, date: words.longDate(made) })
    : words.say("export-page-first");
  const inOrder = sortedBy(dated, ({ span }) => span?.join() ?? "never");
  return inOrder.flatMap(({ round, group, visit, span }) => {
    if (visit.over || visit.cancelled || (span && made && span[1] < made)) return [];
    const card = make(
      "section",
      "next",
      make("h3", "", heading),
      make("p", "time", words.occasion(round, visit)),
      make("strong", "", family.place(group, visit)),
      make("p", "", words.together(others(group, visit, family.child))),
    );
    if (span) Object.assign(card.dataset, { until: span[1], heading: live });
    return card;
  });
}

/** @param {Words} words @param {Round} round */
function classRound(words, round) {
  const visits = round.groups.flatMap((group) => group.visits);
  const usual = hasSeveralVisits(round) ? undefined : withUsualTime(visits);
  const time = make("small", "", usual && words.timeBesideRound(round, usual));
  const groups = round.groups.map((group) =>
    make(
      "div",
      "group",
      make("h4", "", words.say("group", { number: group.number })),
      make("ul", "", ...groupItems(words, round, group, usual)),
    ),
  );
  const houses = usual ? "groups houses" : "groups houses in-turn";
  return make(
    "section",
    `round paint-${round.number % 5}`,
    make("h3", "", words.roundHeading(round), " ", time),
    make("div", words.hasHosts ? houses : "groups", ...groups),
  );
}

/**
 * @param {Words} words @param {Round} round @param {Group} group
 * @param {Visit} [usual] The visit whose time the round's heading gives, if each group has one.
 */
function groupItems(words, round, group, usual) {
  /** @param {Visit} visit @param {string} note */
  const line = (visit, note) => {
    const isHosted = hostOf(visit) !== undefined;
    const place = isHosted ? words.withHome(words.name(visit.host), visit) : words.place(visit);
    if (!place && !note) return "";
    const parts = [make("span", "", place), make("small", "", note)];
    return visitItem(visit, isHosted ? "host" : "elsewhere", ...parts);
  };
  const [visit] = group.visits;
  const members = make("li", "members", words.list(membersNow(round, group)));
  if (!visit) return [members, make("li", "elsewhere", words.say("export-no-more-visits"))];
  if (!usual) return [members, ...group.visits.map((own) => line(own, words.time(round, own)))];

  let note = hostOf(visit) === undefined ? "" : words.say("export-host");
  if (!visit.cancelled && timeKey(visit) !== timeKey(usual))
    note = words.time(round, visit) || words.say("export-no-date");
  const guests = others(group, visit, hostOf(visit));
  return [line(visit, note), ...guests.map((guest) => make("li", "", words.name(guest)))];
}

/** @param {Visit} visit @param {string} className @param {(Node | string)[]} children */
function visitItem({ over, span }, className, ...children) {
  const element = make("li", over ? `${className} past` : className, ...children);
  if (span) element.dataset["until"] = span[1];
  return element;
}

/** @param {string} tag @param {string} className @param {(Node | string | undefined)[]} children */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.map((child) => child ?? ""));
  return element;
}
