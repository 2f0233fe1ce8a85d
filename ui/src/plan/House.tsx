import "./house.css";

import type { ComponentChildren, JSX } from "preact";

import type { ChildId, GroupView, RoundView } from "../bindings";
import { Icon } from "../components";
import { t } from "../i18n";
import { nameOf } from "../state";

interface HouseProps {
  round: RoundView;
  group: GroupView;
  index: number;
  /** Wraps the words for a member, in a button for instance. */
  member?: (child: ChildId, words: JSX.Element) => JSX.Element;
  children?: ComponentChildren;
}

/** A group, drawn as the home that it visits, with its hosts at the top. */
export function House({ round, group, index, member = plain, children }: HouseProps): JSX.Element {
  const { hosts, members, locked, breaches } = group;
  const guests = members.filter((child) => !hosts.includes(child));
  return (
    <div
      class={`house ${breaches.length > 0 ? "breached" : ""} ${hosts.length > 1 ? "in-turn" : ""}`}
      data-group={index}
    >
      <svg class="roof" viewBox="0 0 140 26" preserveAspectRatio="none" aria-hidden="true">
        <path
          class="painted"
          d="M102 5a2 2 0 012-2h8a2 2 0 012 2v15h-12zM2.5 21.5L65 1.5q5-1.5 10 0l62.5 20c3.5 1.2 3 4.5-.5 4.5H3c-3.5 0-4-3.3-.5-4.5z"
        />
      </svg>
      <div class="rooms">
        <ul class="members" aria-label={t("group", { number: index + 1 })}>
          {[...new Set([...hosts, ...guests])].map((child) => (
            <li key={child} class={hosts.includes(child) ? "host" : undefined}>
              {member(child, <Member round={round} group={group} child={child} />)}
            </li>
          ))}
        </ul>
        {hosts.length === 0 && !round.earlier && <p class="house-note">{t("ui-elsewhere")}</p>}
        {locked && !round.held && (
          <p class="house-note">
            <Icon name="lock" />
            {t("ui-locked")}
          </p>
        )}
        {breaches.map((breach) => (
          <p key={breach} class="house-note breach">
            <Icon name="warning" />
            {breach}
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}

/** What the style sheet needs to know to lay a round's houses out. */
export function columns({ groups }: RoundView): Record<string, string> {
  return {
    "--groups": String(groups.length),
    "--half-groups": String(Math.ceil(groups.length / 2)),
  };
}

function plain(_: ChildId, words: JSX.Element): JSX.Element {
  return <span class="child">{words}</span>;
}

function Member({
  round,
  group,
  child,
}: Pick<HouseProps, "round" | "group"> & { child: ChildId }): JSX.Element {
  const several = round.visits.length > 1;
  // An initial stays on the line of its name.
  const [name, initial] = nameOf(child).split(/(?= \S{1,3}\.$)/u);
  const turn = group.hosts.indexOf(child) + 1;
  const missed = group.absences
    .filter((absence) => absence.child === child)
    .map(({ visit }) => visit + 1);
  return (
    <>
      <span class="child-name">
        <span>
          {name}
          {initial && <span class="initial">{initial}</span>}
        </span>
        {missed.length > 0 && (
          <small>
            {several ? t("ui-missed-visits", { visits: missed.join(", ") }) : t("ui-missed")}
          </small>
        )}
      </span>
      {turn > 0 && (
        <span class="host-mark">
          {several && <span class="visually-hidden">{t("ui-host-of-visit")} </span>}
          {several && <Icon name="house" />}
          {several ? turn : t("ui-host")}
        </span>
      )}
    </>
  );
}
