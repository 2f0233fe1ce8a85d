import type { JSX } from "preact";

import type { ClassView } from "../bindings";
import { Icon, type IconName } from "../components";
import { dateText, t } from "../i18n";
import { openDialog, schoolClass, type OptionKind } from "../state";

const OPTIONS: { kind: OptionKind; icon: IconName; summary: (view: ClassView) => string }[] = [
  {
    kind: "rules",
    icon: "heart",
    summary: ({ rules, settings }) =>
      t("ui-rules-summary", { count: rules.length + Number(settings.notAlone) + Number(settings.mixed) }),
  },
  { kind: "hosting", icon: "house", summary: ({ settings }) => t(`ui-hosting-${settings.hosting}`) },
  {
    kind: "dates",
    icon: "calendar",
    summary: ({ schedule }) =>
      schedule
        ? t(`ui-dates-summary-${schedule.every.unit}`, { count: schedule.every.count, date: dateText(schedule.start) })
        : t("ui-dates-none"),
  },
  {
    kind: "length",
    icon: "bars",
    summary: ({ settings }) => (settings.rounds === null ? t("ui-length-automatic") : t("ui-rounds", { count: settings.rounds })),
  },
  {
    kind: "earlier",
    icon: "clock",
    summary: ({ plan }) => t("ui-earlier-summary", { count: plan?.rounds.filter((round) => round.earlier).length ?? 0 }),
  },
  { kind: "advanced", icon: "sliders", summary: () => "" },
];

/** The doors to everything that a simple plan does not need. */
export function OptionsPanel(): JSX.Element {
  return (
    <section class="options-panel">
      <h2>{t("ui-options")}</h2>
      {OPTIONS.map(({ kind, icon, summary }) => (
        <button key={kind} type="button" class="list-button" onClick={() => openDialog({ kind })}>
          <Icon name={icon} />
          <span>
            <strong>{t(`ui-${kind}`)}</strong>
            <span class="hint">{summary(schoolClass())}</span>
          </span>
          <Icon name="next" />
        </button>
      ))}
    </section>
  );
}
