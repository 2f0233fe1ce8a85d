import type { JSX } from "preact";

import { changeDates } from "../actions";
import type { Dates, Unit, When } from "../bindings";
import { Checkbox, Choice, Select, Stepper } from "../components";
import { Ends } from "../dates/Ends";
import { Holidays } from "../dates/Holidays";
import { WHENS } from "../dates/SpanPicker";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

const UNITS: Unit[] = ["weeks", "monthsOnWeekday", "months"];
const LONGEST_INTERVAL = 52;

export function DatesDialog(): JSX.Element {
  const { dates } = schoolClass();
  return (
    <OptionDialog kind="dates">
      <Checkbox
        label={t("ui-dates-on")}
        hint={t("ui-dates-on-hint")}
        checked={dates?.on ?? false}
        onChange={(on) => changeDates(() => ({ on }))}
      />
      {dates?.on && (
        <>
          <div class="stack tight">
            <Choice
              label={t("ui-when-question")}
              value={dates.when}
              options={WHENS.map((value) => ({ value, label: t(`ui-when-${value}`) }))}
              onChange={setWhen}
            />
            <p class="hint">{t(`ui-when-${dates.when}-hint`)}</p>
          </div>
          <div class="rhythm">
            <Ends dates={dates} />
            <Rhythm dates={dates} />
          </div>
          <Holidays dates={dates} />
        </>
      )}
    </OptionDialog>
  );
}

/** Months go with whole months between them, and a day within them should stay off weekends. */
function setWhen(when: When): Promise<boolean> {
  return changeDates((before) => {
    if (when !== "month" && before.when !== "month") return { when };
    const count = before.every.unit === "weeks" ? 1 : before.every.count;
    return { when, every: { count, unit: "monthsOnWeekday" } };
  });
}

function Rhythm({ dates: { when, every } }: { dates: Dates }): JSX.Element {
  const { count } = every;
  return (
    <div class="field">
      <span class="field-label">{t("ui-dates-interval")}</span>
      <div class="row">
        <Stepper
          label={t("ui-dates-interval")}
          draft="interval"
          value={count}
          min={1}
          max={LONGEST_INTERVAL}
          onChange={(to) => changeDates((now) => ({ every: { ...now.every, count: to } }))}
        />
        {when === "month" ? (
          t("ui-unit-whole-months", { count })
        ) : (
          <Select
            label={t("ui-dates-unit")}
            value={every.unit}
            options={UNITS.map((unit) => ({ value: unit, label: t(`ui-unit-${unit}`, { count }) }))}
            onChange={(unit) => changeDates((now) => ({ every: { ...now.every, unit } }))}
          />
        )}
      </div>
    </div>
  );
}
