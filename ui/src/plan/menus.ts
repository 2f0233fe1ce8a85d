// What can be done to a round, a group, a visit and a child.

import { edit } from "../actions";
import type { ChildId, GroupView, RoundView, VisitView } from "../bindings";
import type { MenuItem } from "../components";
import { t } from "../i18n";
import { followed, nameOf, present, schoolClass } from "../state";
import { picked, type Place } from "./moving";
import { ask } from "./questions";
import type { Row } from "./rows";

export function roundMenu(view: RoundView, round: number): MenuItem[] {
  const { id, label, held, earlier, groups, times } = view;
  const items = times.map(({ text }, visit): MenuItem => ({
    icon: "calendar",
    label:
      times.length > 1 ? t("ui-visit-choose-for", { number: visit + 1 }) : t("ui-visit-choose"),
    hint: text,
    run: () => ask({ about: "roundTime", round, visit }),
  }));
  if (!label)
    items.push({
      icon: "pencil",
      label: t("ui-round-label-example"),
      run: () => document.querySelector<HTMLElement>(`[data-round="${round}"] .seamless`)?.focus(),
    });
  if (earlier)
    items.push({
      icon: "trash",
      label: t("ui-round-remove"),
      run: () => edit({ kind: "removeEarlierRound", round: id }),
    });
  if (held) return items;
  const locked = groups.every((group) => group.locked);
  return [
    ...items,
    lockItem("round", locked, () => edit({ kind: "lockRound", round: id, locked: !locked })),
  ];
}

/** The sections of the menu at a group's number. */
export function groupMenu(round: number, group: number, details: GroupView): MenuItem[][] {
  const [visit, second] = details.visits;
  const { locked } = details;
  const id = schoolClass().rounds[round]?.id;
  const items: MenuItem[] = [];
  if (isOpen(round))
    items.push({
      icon: "plus",
      label: t("ui-visit-add"),
      run: () => ask({ about: "newVisit", round, group }),
    });
  if (id !== undefined && willMeet(round, details))
    items.push(
      lockItem("group", locked, () =>
        edit({ kind: "lockGroup", round: id, group, locked: !locked }),
      ),
    );
  return [visit && !second ? visitItems(round, visit) : [], items];
}

/** The sections of the menu at a name: first the visit that it hosts, then the child. */
export function rowMenu(
  round: number,
  group: number,
  details: GroupView,
  { child, visit }: Row,
): MenuItem[][] {
  const only = details.visits.length === 1 ? details.visits[0] : undefined;
  // Where nobody hosts, the visit is as much one child's as another's.
  const own = visit ?? (schoolClass().settings.hosting === "none" ? only : undefined);
  const ofVisit = own ? visitItems(round, own) : [];
  if (child === null) return [ofVisit];
  const items: MenuItem[] = [];
  if (canMove(round, details, child)) {
    items.push(pickUp(t("ui-swap-or-move"), { round, group, child, visit: null }));
    if (only && !visit && schoolClass().settings.hosting !== "none")
      items.push({
        icon: "house",
        label: t("ui-make-host"),
        run: () => ask({ about: "host", visit: only.id, child }),
      });
  } else if (only?.over && !only.cancelled && !visit) {
    const missed = only.absent.includes(child);
    items.push({
      icon: missed ? "check" : "close",
      label: t(missed ? "ui-mark-present" : "ui-mark-absent"),
      run: () => edit({ kind: "setMissed", visit: only.id, child, missed: !missed }),
    });
  }
  return [ofVisit, [...items, ...followItems(child)]];
}

export function unplacedMenu(place: Place): MenuItem[] {
  return [pickUp(t("ui-place-child"), place), ...followItems(place.child)];
}

export function visitItems(round: number, details: VisitView): MenuItem[] {
  const { id: visit, over, held, cancelled, host, span } = details;
  const { rounds, now, settings } = schoolClass();
  const tense = over ? "past" : "coming";
  const place: MenuItem = {
    icon: over || host === null ? "house" : "swap",
    label: t(
      settings.hosting === "none"
        ? "ui-visit-place-only"
        : host === null || over
          ? "ui-visit-host"
          : "ui-visit-swap",
    ),
    run: () => ask({ about: "host", visit }),
  };
  const cancel: MenuItem = {
    icon: cancelled ? "undo" : "close",
    label: t(`ui-visit-${cancelled ? "restore" : "cancel"}-${tense}`),
    run: () => edit({ kind: "cancelVisit", visit, cancelled: !cancelled }),
  };
  if (cancelled) return host === null ? [place, cancel] : [cancel];
  const items: MenuItem[] = [
    place,
    {
      icon: "calendar",
      label: t(`ui-visit-move-${tense}`),
      run: () => ask({ about: "time", visit }),
    },
    cancel,
  ];
  if (over)
    items.unshift({
      icon: "children",
      label: t("ui-visit-absences"),
      run: () => ask({ about: "absences", visit }),
    });
  const isEarlier = rounds[round]?.earlier;
  if (held ? !isEarlier : !over && (round <= now || !span))
    items.push({
      icon: held ? "undo" : "check",
      label: t(held ? "ui-visit-not-held" : "ui-visit-held"),
      run: () => edit({ kind: "holdVisit", visit, held: !held }),
    });
  return items;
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
