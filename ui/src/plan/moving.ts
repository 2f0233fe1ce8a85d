// Swapping and moving children: one is picked up, by menu or by dragging, and dropped.

import { signal } from "@preact/signals";

import { edit } from "../actions";
import type { ChildId, RoundId, VisitId } from "../bindings";
import { t } from "../i18n";
import { announce, nameOf, schoolClass } from "../state";
import { ask } from "./questions";

export interface Place {
  round: number;
  /** Null for a child who has no group in the round. */
  group: number | null;
  child: ChildId;
  /** The coming visit that the child hosts, if it was picked up by that. */
  visit: VisitId | null;
}

/** A group, and maybe one of its rows. */
export interface Target {
  group: number | null;
  child: ChildId | null;
  visit: VisitId | null;
}

export const picked = signal<(Place & { dragged?: boolean }) | null>(null);

export function putDown(): void {
  const from = picked.value;
  picked.value = null;
  if (from) focusChild(from);
}

/** Drops the picked child on another, to swap groups or turns, or on a group, to join it. */
export function drop(to: Target): void {
  const from = picked.value;
  putDown();
  if (!from || to.group === null) return;
  const { group, child } = to;
  if (group === from.group) return void swapTurns(from, to);
  const round = schoolClass().rounds[from.round];
  if (!round) return;
  const onYes = (): unknown => changeGroup(round.id, from, group, child);
  if (round.groups.some(({ locked }, at) => locked && (at === group || at === from.group)))
    ask({ about: "lockedGroup", onYes });
  else onYes();
}

async function swapTurns(from: Place, to: Target): Promise<void> {
  if (from.child === to.child) return;
  if (from.visit !== null && to.visit !== null) {
    const swapped = await edit({ kind: "swapVisits", visits: [from.visit, to.visit] });
    if (swapped) announce(t("ui-turns-swapped"));
  } else if (to.visit !== null) ask({ about: "place", visit: to.visit, child: from.child });
  else if (from.visit !== null && to.child !== null)
    ask({ about: "place", visit: from.visit, child: to.child });
}

async function changeGroup(
  round: RoundId,
  from: Place,
  group: number,
  other: ChildId | null,
): Promise<void> {
  const { child } = from;
  const swap = other !== null && from.group !== null;
  const done = await edit(
    swap
      ? { kind: "swap", round, children: [child, other] }
      : { kind: "move", round, child, group },
  );
  if (!done) return;
  announce(
    swap
      ? t("ui-swapped", { name: nameOf(child), other: nameOf(other) })
      : t("ui-moved", { name: nameOf(child) }),
  );
  // By then the child is drawn in its new group.
  setTimeout(() => focusChild(from));
}

function focusChild({ round, child }: Place): void {
  document.querySelector<HTMLElement>(`[data-round="${round}"] [data-child="${child}"]`)?.focus();
}

/** Up and down go round a group, left and right to the same place in the next. */
export function stepBetweenChildren(event: KeyboardEvent): void {
  const step = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[
    event.key
  ];
  if (!step || !(event.currentTarget instanceof HTMLElement)) return;
  event.preventDefault();
  const [across = 0, down = 0] = step;
  const columns = [...event.currentTarget.children].map((group) => [
    ...group.querySelectorAll<HTMLElement>("button:enabled"),
  ]);
  const column = columns.findIndex((buttons) => buttons.some((button) => button === event.target));
  const row = columns[column]?.findIndex((button) => button === event.target) ?? 0;
  const buttons = columns[column + across] ?? [];
  const last = buttons.length - 1;
  buttons[across ? Math.min(row, last) : (row + down + buttons.length) % buttons.length]?.focus();
}
