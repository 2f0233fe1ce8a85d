import type { JSX } from "preact";

import { changeDates, edit } from "../actions";
import type { Choice, Country, Dates, HolidayView, Span } from "../bindings";
import { Button, Checkbox, IconButton, Notice, Select } from "../components";
import { formSwitch } from "../drafts/form";
import { dateText, t } from "../i18n";
import { schoolClass } from "../state";
import { monthOf, monthText } from "./calendar";
import { DaysForm } from "./DaysForm";

export function Holidays({ dates }: { dates: Dates }): JSX.Element {
  const { countries, holidays, holidayCaution } = schoolClass();
  const list = holidays.map((holiday) => <Holiday key={holiday.name} {...holiday} />);
  return (
    <section class="stack tight option-section">
      <div class="row spread">
        <h3>{t("ui-holidays")}</h3>
        <Select<Country | null>
          label={t("ui-holidays-country")}
          value={dates.country}
          options={[
            ...countries.map(({ country, label }) => ({ value: country, label })),
            { value: null, label: t("ui-holidays-no-country") },
          ]}
          onChange={(country) => changeDates(() => ({ country }))}
        />
      </div>
      {holidayCaution && <Notice>{holidayCaution}</Notice>}
      <p class="hint">{t(`ui-holidays-hint-${dates.when}`)}</p>
      {dates.when === "month" && list.length > 0 ? (
        // A holiday seldom takes a whole month.
        <details>
          <summary>{t("ui-holidays-show")}</summary>
          <div class="stack tight">{list}</div>
        </details>
      ) : (
        list
      )}
      <DaysOff daysOff={dates.daysOff} />
    </section>
  );
}

function Holiday({ name, label, on, days, text, adjusted, note, weeks }: HolidayView): JSX.Element {
  const draft = `holiday/${name}`;
  const [adjusting, setAdjusting] = formSwitch(draft);

  async function adjust(own: Span | null): Promise<void> {
    if (await edit({ kind: "setHoliday", name, on: true, days: own })) setAdjusting(false);
  }

  return (
    <>
      <div class="holiday">
        <Checkbox
          label={t("ui-holiday-days", { name: label, days: text })}
          hint={adjusted ? t("ui-holiday-adjusted") : note}
          checked={on}
          onChange={(free) =>
            edit({ kind: "setHoliday", name, on: free, days: adjusted ? days : null })
          }
        />
        <div class="row" role="group" aria-label={label}>
          {on && weeks.length > 1 && weeks.map((week) => <Week key={week.label} {...week} />)}
        </div>
        <IconButton
          icon="pencil"
          label={t("ui-holiday-adjust", { name: label })}
          aria-expanded={adjusting}
          onClick={() => setAdjusting(!adjusting)}
        />
      </div>
      {adjusting && (
        <DaysForm draft={draft} days={days} action={t("ui-save")} onSubmit={adjust}>
          <Button variant="quiet" onClick={() => (adjusted ? adjust(null) : setAdjusting(false))}>
            {t(adjusted ? "ui-holiday-usual" : "ui-cancel")}
          </Button>
        </DaysForm>
      )}
    </>
  );
}

function Week({ label, chosen, change }: Choice): JSX.Element {
  return (
    <button type="button" class="chip" aria-pressed={chosen} onClick={() => edit(change)}>
      {label}
    </button>
  );
}

function setDaysOff(days: Span, off: boolean): Promise<boolean> {
  return changeDates(({ daysOff }) => {
    const others = daysOff.filter(({ first, last }) => first !== days.first || last !== days.last);
    return { daysOff: off ? [...others, days] : others };
  });
}

function daysText({ first, last }: Span): string {
  const month = monthOf(first);
  if (first === month.first && last === month.last) return monthText(first);
  return [...new Set([first, last])].map((day) => dateText(day)).join(" – ");
}

function DaysOff({ daysOff }: Pick<Dates, "daysOff">): JSX.Element {
  const draft = "days-off";
  const [adding, setAdding] = formSwitch(draft);
  return (
    <>
      {daysOff.map((days) => {
        const name = daysText(days);
        return (
          <div key={name} class="removable">
            {name}
            <IconButton
              icon="close"
              label={t("ui-remove", { name })}
              onClick={() => setDaysOff(days, false)}
            />
          </div>
        );
      })}
      {adding ? (
        <DaysForm
          draft={draft}
          action={t("ui-add")}
          onSubmit={async (days) => (await setDaysOff(days, true)) && setAdding(false)}
        >
          <Button variant="quiet" onClick={() => setAdding(false)}>
            {t("ui-cancel")}
          </Button>
        </DaysForm>
      ) : (
        <div>
          <Button size="small" icon="plus" onClick={() => setAdding(true)}>
            {t("ui-days-off-add")}
          </Button>
        </div>
      )}
    </>
  );
}
