// What can be done to a round, a group, a visit and a child.

import { edit } from "../actions";
import type { ChildId, GroupView, RoundView, VisitView } from "../bindings";
import { type MenuItem, toggleMenu } from "../components";
import { t } from "../i18n";
import { app, followed, nameOf, present, schoolClass } from "../state";
import { picked, type Place } from "./moving";
import { ask } from "./questions";
import type { Row } from "./rows";

/** What is rare lies behind "More". */
export interface Actions {
  usual: MenuItem[];
  rare: MenuItem[];
}

const NO_ACTIONS: Actions = { usual: [], rare: [] };

/** Opens a menu with a section for each of the parts. */
export function toggleActions(anchor: HTMLElement, ...parts: Actions[]): void {
  const usual = parts.map((part) => part.usual);
  const rare = parts.map((part) => part.rare);
  if (rare.flat().length < 2 || usual.flat().length === 0)
    return toggleMenu(anchor, ...parts.map((part) => [...part.usual, ...part.rare]));
  // The first menu must be gone before the second is placed.
  const more = (): unknown => setTimeout(() => toggleMenu(anchor, ...rare));
  toggleMenu(anchor, ...usual, [{ icon: "more", label: t("ui-menu-more"), run: more }]);
}

export function roundActions(view: RoundView, round: number): Actions {
  const { id, label, over, earlier, groups, times } = view;
  const usual: MenuItem[] = [];
  if (!label)
    usual.push({
      icon: "pencil",
      label: t("ui-round-label-example"),
      run: () => document.querySelector<HTMLElement>(`[data-round="${round}"] .seamless`)?.focus(),
    });
  const { isWorkingCopy } = schoolClass();
  if (earlier && !isWorkingCopy)
    usual.push({
      icon: "trash",
      label: t("ui-round-remove"),
      run: () => edit({ kind: "removeEarlierRound", round: id }),
    });
  const locked = groups.every((group) => group.locked);
  if (!over && !isWorkingCopy)
    usual.push(
      lockItem("round", locked, () => edit({ kind: "lockRound", round: id, locked: !locked })),
    );
  const rare = times.map(({ text }, visit): MenuItem => ({
    icon: "calendar",
    label:
      times.length > 1 ? t("ui-visit-choose-for", { number: visit + 1 }) : t("ui-visit-choose"),
    hint: text,
    run: () => ask({ about: "roundTime", round, visit }),
  }));
  return { usual, rare };
}

/** For the menu at a group's number. A visit without a host has no name to be found under. */
export function groupActions(round: number, group: number, details: GroupView): Actions[] {
  const [visit, second] = details.visits;
  const { locked } = details;
  const id = schoolClass().rounds[round]?.id;
  const usual: MenuItem[] = [];
  if (id !== undefined && willMeet(round, details) && !schoolClass().isWorkingCopy)
    usual.push(
      lockItem("group", locked, () =>
        edit({ kind: "lockGroup", round: id, group, locked: !locked }),
      ),
    );
  if (isOpen(round))
    usual.push({
      icon: "plus",
      label: t("ui-visit-add"),
      run: () => ask({ about: "newVisit", round, group }),
    });
  const isHostless = visit?.host === null && !second;
  return [isHostless ? visitActions(round, visit) : NO_ACTIONS, { usual, rare: [] }];
}

/** For the menu at a name: first the visit that it hosts, then the child. */
export function rowActions(
  round: number,
  group: number,
  details: GroupView,
  { child, visit }: Row,
): Actions[] {
  const ofVisit = visit ? visitActions(round, visit) : NO_ACTIONS;
  if (child === null) return [ofVisit];
  const [first, ...later] = absenceItems(details, child);
  const usual = first ? [first] : [];
  if (canMove(round, details, child))
    usual.push(pickUp(t("ui-swap-or-move"), { round, group, child, visit: null }));
  const ofChild = { usual, rare: [...later, ...followItems(child)] };
  // While the group goes on meeting, the host of a past visit is above all a guest.
  if (visit?.over && willMeet(round, details))
    return [ofChild, { usual: [], rare: [...ofVisit.usual, ...ofVisit.rare] }];
  return [ofVisit, ofChild];
}

export function unplacedActions(place: Place): Actions {
  return { usual: [pickUp(t("ui-place-child"), place)], rare: followItems(place.child) };
}

export function visitActions(round: number, details: VisitView): Actions {
  const { id: visit, over, held, cancelled, host, span, when } = details;
  const { rounds, now, settings } = schoolClass();
  const tense = over ? "past" : "coming";
  const place: MenuItem = {
    icon: "house",
    label: t(settings.hosting === "none" ? "ui-visit-place-only" : "ui-visit-host"),
    run: () => ask({ about: "place", visit }),
  };
  const cancel: MenuItem = {
    icon: cancelled ? "undo" : "close",
    label: t(`ui-visit-${cancelled ? "restore" : "cancel"}-${tense}`),
    run: () => edit({ kind: "cancelVisit", visit, cancelled: !cancelled }),
  };
  if (cancelled) return { usual: [cancel], rare: [place] };

  const move: MenuItem = {
    icon: "calendar",
    label: t(`ui-visit-move-${tense}`),
    run: () => ask({ about: "time", visit }),
  };
  const marks: MenuItem[] = [];
  // The mark makes no difference to a visit whose days have passed.
  const isPassed = span !== null && span.last < app().today;
  if (held ? !isPassed && !rounds[round]?.earlier : !over && (round <= now || !span))
    marks.push({
      icon: held ? "undo" : "check",
      label: t(held ? "ui-visit-not-held" : "ui-visit-held"),
      run: () => edit({ kind: "holdVisit", visit, held: !held }),
    });
  if (over) {
    const absences: MenuItem = {
      icon: "children",
      label: t("ui-visit-absences"),
      run: () => ask({ about: "absences", visit }),
    };
    return { usual: [absences, cancel], rare: [place, move, ...marks] };
  }
  if (host === null) return { usual: [place, cancel], rare: [move, ...marks] };
  const cannotHost: MenuItem = {
    icon: "swap",
    label: t("ui-cannot-host", { when }),
    run: () => ask({ about: "cannotHost", visit }),
  };
  return { usual: [cannotHost, cancel], rare: [place, move, ...marks] };
}

/** One for each coming visit at which the child is a guest, or else for the group's only visit. */
function absenceItems({ visits }: GroupView, child: ChildId): MenuItem[] {
  if (!schoolClass().inUse) return [];
  const asGuest = visits.filter(
    ({ host, children, cancelled, over }) =>
      host !== child && children.includes(child) && !cancelled && (!over || visits.length === 1),
  );
  return asGuest.map(({ id, absent, over, when }) => {
    const missed = absent.includes(child);
    return {
      icon: missed ? "check" : "close",
      label: over
        ? t(missed ? "ui-mark-present" : "ui-mark-absent")
        : t(missed ? "ui-can-come" : "ui-cannot-come", { when }),
      run: () => edit({ kind: "setMissed", visit: id, child, missed: !missed }),
    };
  });
}

function isOpen(round: number): boolean {
  const { rounds, yearStart } = schoolClass();
  return round >= yearStart && !rounds[round]?.over;
}

export function willMeet(round: number, { visits }: GroupView): boolean {
  return isOpen(round) && visits.some(({ over }) => !over);
}

/** A host of an earlier visit may since have left the group. */
export function canMove(round: number, group: GroupView, child: ChildId): boolean {
  return willMeet(round, group) && group.members.includes(child);
}

function pickUp(label: string, place: Place): MenuItem {
  return { icon: "children", label, run: () => (picked.value = place) };
}

function followItems(child: ChildId): MenuItem[] {
  if (!present.value.some(({ id }) => id === child)) return [];
  const label = t("ui-follow-child", { name: nameOf(child) });
  return [{ icon: "child", label, run: () => (followed.value = child) }];
}

function lockItem(what: "round" | "group", locked: boolean, run: () => unknown): MenuItem {
  return locked
    ? { icon: "unlock", label: t(`ui-unlock-${what}`), run }
    : { icon: "lock", label: t(`ui-lock-${what}`), hint: t("ui-lock-hint"), run };
}
