import "./house.css";

import type { ComponentChildren, JSX } from "preact";

import type { ChildId, GroupView, VisitView } from "../bindings";
import { Icon } from "../components";
import { list, t } from "../i18n";
import { CategoryMark } from "./CategoryMark";
import { type Row, rowsOf } from "./rows";
import { useShown } from "./shown";

interface HouseProps {
  round: number;
  group: number;
  /** Wraps the words of a row, in a button for instance. */
  row?: (row: Row, words: JSX.Element) => JSX.Element;
  /** Stands on the roof in place of the group's plain number. */
  sign?: ComponentChildren;
  children?: ComponentChildren;
}

/** A group, drawn as the home that it visits, with its hosts at the top in the order they host. */
export function House({
  round,
  group,
  row = plain,
  sign,
  children,
}: HouseProps): JSX.Element | null {
  const shown = useShown();
  const { rounds, settings, agenda } = shown.class;
  const view = rounds[round];
  const details = view?.groups[group];
  if (!details || !view) return null;
  const inTurn = view.isPeriod || details.visits.length > 1;
  const over = details.visits.every((visit) => visit.over);
  const dueNumber = agenda.due?.round === round ? agenda.due.number : null;
  const hasLeft = (child: ChildId): boolean => shown.children.get(child)?.left ?? false;
  const hasMoved = ({ child }: Row): boolean => shown.moved?.has(`${round} ${child}`) ?? false;
  return (
    <div
      class={classes({
        house: true,
        breached: details.isFaulty,
        idle: details.isIdle,
        "in-turn": inTurn,
      })}
      data-group={group}
    >
      <svg class="roof" viewBox="0 0 140 26" preserveAspectRatio="none" aria-hidden="true">
        <path
          class="painted"
          d="M102 5a2 2 0 012-2h8a2 2 0 012 2v15h-12zM2.5 21.5L65 1.5q5-1.5 10 0l62.5 20c3.5 1.2 3 4.5-.5 4.5H3c-3.5 0-4-3.3-.5-4.5z"
        />
      </svg>
      {sign ?? (
        <span class="group-number" aria-hidden="true">
          {group + 1}
        </span>
      )}
      <div class="rooms">
        {details.note && <p class="house-state">{details.note}</p>}
        <ul class="members" aria-label={t("group", { number: group + 1 })}>
          {rowsOf(details, settings.hosting !== "none" && !view.earlier, hasLeft).map((own) => {
            const { child, visit } = own;
            const changed = hasMoved(own) || (visit && shown.changedVisits?.has(visit.id));
            return (
              <li
                key={visit ? `visit ${visit.id}` : child}
                class={classes({
                  host: visit && child !== null,
                  over,
                  past: visit?.over,
                  cancelled: visit?.cancelled,
                  due: visit?.number === dueNumber && !visit.over && !visit.cancelled,
                  changed,
                })}
              >
                {row(own, <Words row={own} group={details} inTurn={inTurn} />)}
                {changed && <span class="visually-hidden">{t("ui-changed")}</span>}
                {visit?.warnings.map((text) => (
                  <Warning key={text} text={text} />
                ))}
              </li>
            );
          })}
        </ul>
        {details.locked && !over && (
          <p class="house-note">
            <Icon name="lock" />
            {t("ui-locked")}
          </p>
        )}
        {details.breaches.map((text) =>
          details.isFaulty ? (
            <Warning key={text} text={text} />
          ) : (
            <p key={text} class="house-note">
              {text}
            </p>
          ),
        )}
        {children}
      </div>
    </div>
  );
}

/** What the style sheet needs to know to lay a round's houses out. */
export function columns(groups: number): Record<string, string> {
  return {
    "--groups": String(groups),
    "--half-groups": String(Math.ceil(groups / 2)),
  };
}

/** The names of the classes that apply. */
export function classes(applies: Record<string, unknown>): string {
  return Object.keys(applies)
    .filter((name) => applies[name])
    .join(" ");
}

function plain(_: Row, words: JSX.Element): JSX.Element {
  return <span class="child">{words}</span>;
}

function Warning({ text }: { text: string }): JSX.Element {
  return (
    <p class="house-note breach">
      <Icon name="warning" />
      {text}
    </p>
  );
}

interface WordsProps {
  row: Row;
  group: GroupView;
  inTurn: boolean;
}

function Words({ row: { child, visit }, group, inTurn }: WordsProps): JSX.Element {
  const { children } = useShown();
  const nameOf = (id: ChildId): string => children.get(id)?.shortName ?? "";
  // An initial stays on the line of its name.
  const [name, initial] = child === null ? [] : nameOf(child).split(/(?= \S{1,3}\.$)/u);
  const only = inTurn ? undefined : group.visits[0];
  const missed = child !== null && only?.absent.includes(child);
  const isGone =
    child !== null &&
    !group.members.includes(child) &&
    !group.visits.every(({ over }) => over) &&
    t(children.get(child)?.left ? "ui-has-left" : "ui-has-moved");
  const remarks = [
    child !== null && visit?.placeName,
    visit?.cancelled && (child !== null || visit.placeName) && t("ui-cancelled"),
    missed && t(only?.over ? "ui-missed" : "ui-will-miss"),
    inTurn && visit?.absent.length && t("ui-missed-by", { names: list(visit.absent.map(nameOf)) }),
    isGone,
  ].filter(Boolean);
  return (
    <>
      {child === null ? (
        <span class="place-name">
          {visit.placeName || t(visit.cancelled ? "ui-no-visit" : "ui-elsewhere")}
        </span>
      ) : (
        <span class="child-name">
          {name}
          {initial && <span class="initial">{initial}</span>}
        </span>
      )}
      {child !== null && <CategoryMark category={children.get(child)?.category ?? null} />}
      {visit && <VisitMark visit={visit} inTurn={inTurn} />}
      {remarks.length > 0 && <small>{remarks.join(" · ")}</small>}
    </>
  );
}

/** The visit's time, unless the round's heading has it. */
function VisitMark({ visit, inTurn }: { visit: VisitView; inTurn: boolean }): JSX.Element {
  const time = (inTurn || visit.ownTime) && visit.shortTime;
  const isHosted = visit.host !== null;
  return (
    <span class="host-mark">
      {time && isHosted && <span class="visually-hidden">{t("ui-host")} </span>}
      {time ||
        (inTurn ? t("ui-visit-number", { number: visit.number + 1 }) : isHosted && t("ui-host"))}
      {visit.over && <span class="visually-hidden"> {t("ui-over")}</span>}
    </span>
  );
}
