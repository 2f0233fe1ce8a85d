import { computed } from "@preact/signals";

import type { VisitView, VisitId } from "../bindings";
import { t } from "../i18n";
import { nameOf, schoolClass } from "../state";

/** A visit, and the indices of its round and group. */
export interface FoundVisit {
  visit: VisitView;
  round: number;
  group: number;
}

export const visits = computed(() => {
  const found = new Map<VisitId, FoundVisit>();
  for (const [round, { groups }] of schoolClass().rounds.entries())
    for (const [group, details] of groups.entries())
      for (const visit of details.visits) found.set(visit.id, { visit, round, group });
  return found;
});

/** "November 2026", or without a date "Period 2, visit 3". */
export function visitTime({ visit, round }: FoundVisit): string {
  const { name = "", isPeriod } = schoolClass().rounds[round] ?? {};
  const number = visit.number + 1;
  return visit.time || (isPeriod ? t("ui-visit-title", { round: name, number }) : name);
}

/** "The visit to Ida". */
export function visitName({ visit, group }: FoundVisit): string {
  return visit.host === null
    ? t("ui-visit-of-group", { number: group + 1 })
    : t("ui-visit-at", { name: nameOf(visit.host) });
}
