import type { ClassView } from "../bindings";
import type { IconName, MenuItem } from "../components";
import { dateText, t } from "../i18n";
import { openDialog, schoolClass, type OptionKind } from "../state";

const OPTIONS: { kind: OptionKind; icon: IconName; summary: (view: ClassView) => string }[] = [
  {
    kind: "rules",
    icon: "heart",
    summary: ({ rules, settings }) =>
      t("ui-rules-summary", {
        count: rules.length + Number(settings.notAlone) + Number(settings.mixed),
      }),
  },
  {
    kind: "hosting",
    icon: "house",
    summary: ({ settings }) => t(`ui-hosting-${settings.hosting}`),
  },
  {
    kind: "dates",
    icon: "calendar",
    summary: ({ schedule }) =>
      schedule
        ? t(
            schedule.every.unit === "weeks" ? "ui-dates-summary-weeks" : "ui-dates-summary-months",
            { count: schedule.every.count, date: dateText(schedule.start) },
          )
        : t("ui-dates-none"),
  },
  {
    kind: "length",
    icon: "bars",
    summary: ({ settings }) =>
      settings.rounds === null
        ? t("ui-length-automatic")
        : t("ui-rounds", { count: settings.rounds }),
  },
  {
    kind: "earlier",
    icon: "clock",
    summary: ({ plan }) =>
      t("ui-earlier-summary", { count: plan?.rounds.filter((round) => round.earlier).length ?? 0 }),
  },
  { kind: "advanced", icon: "sliders", summary: () => "" },
];

/** The doors to everything that a simple plan does not need, each with what is chosen behind it. */
export function optionDoors(): MenuItem[] {
  return OPTIONS.map(({ kind, icon, summary }) => ({
    icon,
    label: t(`ui-${kind}`),
    hint: summary(schoolClass()),
    run: () => openDialog({ kind }),
  }));
}
