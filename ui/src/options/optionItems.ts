import type { ClassView } from "../bindings";
import type { IconName, MenuItem } from "../components";
import { t } from "../i18n";
import { openDialog, schoolClass, type OptionKind } from "../state";

const OPTIONS: { kind: OptionKind; icon: IconName; summary: (view: ClassView) => string }[] = [
  {
    kind: "rules",
    icon: "heart",
    summary: ({ rules }) => t("ui-rules-summary", { count: rules.length }),
  },
  { kind: "dates", icon: "calendar", summary: datesSummary },
  {
    kind: "earlier",
    icon: "clock",
    summary: ({ rounds }) =>
      t("ui-earlier-summary", { count: rounds.filter((round) => round.earlier).length }),
  },
  { kind: "advanced", icon: "sliders", summary: () => t("ui-advanced-summary") },
];

function datesSummary({ lengthChoices, dates, countries }: ClassView): string {
  const length = lengthChoices.find(({ chosen }) => chosen)?.label;
  const country = countries.find((it) => it.country === dates?.country)?.label;
  const holidays = country && t("ui-dates-holidays", { country });
  return [length, dates?.on ? holidays : t("ui-dates-none")].filter(Boolean).join(" · ");
}

/** An item that opens each option's dialog, and says what is chosen there. */
export function optionItems(): MenuItem[] {
  // The rest is the teacher's.
  const open = OPTIONS.filter(({ kind }) => kind === "dates" || !schoolClass().isWorkingCopy);
  return open.map(({ kind, icon, summary }) => ({
    icon,
    label: t(`ui-${kind}`),
    hint: summary(schoolClass()),
    run: () => openDialog({ kind }),
  }));
}
