import type { ClassView } from "../bindings";
import type { IconName, MenuItem } from "../components";
import { monthText } from "../dates/calendar";
import { dateText, t } from "../i18n";
import { openDialog, schoolClass, type OptionKind } from "../state";

const OPTIONS: { kind: OptionKind; icon: IconName; summary: (view: ClassView) => string }[] = [
  {
    kind: "rules",
    icon: "heart",
    summary: ({ settings, rules }) => {
      const ticked = [settings.notAlone, settings.mixed, settings.mixClasses].filter(Boolean);
      return t("ui-rules-summary", { count: rules.length + ticked.length });
    },
  },
  {
    kind: "hosting",
    icon: "house",
    summary: ({ settings, heading }) =>
      [t(`ui-hosting-${settings.hosting}`), heading].filter(Boolean).join(" · "),
  },
  {
    kind: "dates",
    icon: "calendar",
    summary: ({ dates }) => {
      if (!dates?.on) return t("ui-dates-none");
      const date = dates.when === "month" ? monthText(dates.start) : dateText(dates.start);
      return t("ui-dates-summary", { date });
    },
  },
  {
    kind: "length",
    icon: "bars",
    summary: ({ lengthChoices }) => lengthChoices.find(({ chosen }) => chosen)?.label ?? "",
  },
  {
    kind: "earlier",
    icon: "clock",
    summary: ({ rounds }) =>
      t("ui-earlier-summary", { count: rounds.filter((round) => round.earlier).length }),
  },
  { kind: "advanced", icon: "sliders", summary: () => t("ui-advanced-summary") },
];

/** An item that opens each option's dialog, and says what is chosen there. */
export function optionItems(except: OptionKind[] = []): MenuItem[] {
  return OPTIONS.filter(({ kind }) => !except.includes(kind)).map(({ kind, icon, summary }) => ({
    icon,
    label: t(`ui-${kind}`),
    hint: summary(schoolClass()),
    run: () => openDialog({ kind }),
  }));
}
