// What can be done to a round, and to a child in it.

import { edit } from "../actions";
import type { GroupView, RoundView } from "../bindings";
import type { MenuItem } from "../components";
import { t } from "../i18n";
import { followed, nameOf, openDialog, present } from "../state";
import { picked, type Place } from "./moving";

export function roundMenu({ held, earlier, groups, visits }: RoundView, round: number): MenuItem[] {
  const items = visits.map((_, visit): MenuItem => ({
    icon: "calendar",
    label:
      visits.length > 1 ? t("ui-visit-choose-for", { number: visit + 1 }) : t("ui-visit-choose"),
    run: () => openDialog({ kind: "visit", round, visit }),
  }));
  if (earlier)
    items.push({
      icon: "trash",
      label: t("ui-round-remove"),
      run: () => edit({ kind: "removeEarlierRound", round }),
    });
  if (held) return items;
  const locked = groups.every((group) => group.locked);
  return [
    ...items,
    lockItem("round", locked, () => edit({ kind: "lockRound", round, locked: !locked })),
  ];
}

/** The sections of a child's menu. */
export function childMenu(view: RoundView, place: Place): MenuItem[][] {
  const { round, group, child } = place;
  const name = nameOf(child);
  const follow: MenuItem[] = present.value.some(({ id }) => id === child)
    ? [
        {
          icon: "child",
          label: t("ui-follow-child", { name }),
          run: () => (followed.value = child),
        },
      ]
    : [];
  const pickUp = (label: string): MenuItem => ({
    icon: "swap",
    label,
    run: () => (picked.value = place),
  });
  const home = group === null ? undefined : view.groups[group];
  if (group === null || !home) return [[pickUp(t("ui-place-child"))], follow];
  if (view.held) return [absenceItems(home, place), follow];
  return [
    [pickUp(t("ui-swap-or-move")), ...hostItems(home, { ...place, group })],
    [
      lockItem("group", home.locked, () =>
        edit({ kind: "lockGroup", round, group, locked: !home.locked }),
      ),
    ],
    follow,
  ];
}

function lockItem(what: "round" | "group", locked: boolean, run: () => unknown): MenuItem {
  return locked
    ? { icon: "unlock", label: t(`ui-unlock-${what}`), run }
    : { icon: "lock", label: t(`ui-lock-${what}`), hint: t("ui-lock-hint"), run };
}

function visitsOf({ hosts }: GroupView): number[] {
  return hosts.length === 0 ? [0] : [...hosts.keys()];
}

function hostItems(
  home: GroupView,
  { round, group, child }: Place & { group: number },
): MenuItem[] {
  const visits = visitsOf(home);
  const several = visits.length > 1;
  return visits.map((visit) => {
    const hosts = home.hosts[visit] === child;
    const id = hosts
      ? several
        ? "ui-skip-hosting"
        : "ui-drop-host"
      : several
        ? "ui-make-host-of"
        : "ui-make-host";
    return {
      icon: hosts ? "close" : "house",
      label: t(id, { number: visit + 1 }),
      run: () => edit({ kind: "setHost", round, group, visit, host: hosts ? null : child }),
    };
  });
}

function absenceItems(home: GroupView, { round, child }: Place): MenuItem[] {
  const visits = visitsOf(home);
  return visits.map((visit) => {
    const absent = home.absences.some(
      (absence) => absence.child === child && absence.visit === visit,
    );
    const id = absent ? "ui-mark-present" : "ui-mark-absent";
    return {
      icon: absent ? "check" : "close",
      label: visits.length > 1 ? t(`${id}-at`, { number: visit + 1 }) : t(id),
      run: () => edit({ kind: "setAbsent", round, visit, child, absent: !absent }),
    };
  });
}
