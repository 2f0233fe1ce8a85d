import type { JSX } from "preact";

import type { Home, Span } from "../../bindings";
import { Button, DateInput, Field } from "../../components";
import { Chip } from "../../components/Chip";
import { Removable } from "../../components/Removable";
import { monthNumber } from "../../dates/calendar";
import { formDraft, formSwitch } from "../../drafts/form";
import { forgetDrafts } from "../../drafts/store";
import { dateText, t } from "../../i18n";
import { schoolClass } from "../../state";
import { isAway, isSameSpan, withAway, type ChangeHome } from "./home";

interface AwayProps {
  draft: string;
  home: Home;
  change: ChangeHome;
}

/** When a home cannot host: whole months by a click, and any other days by their dates. */
export function Away({ draft, home, change }: AwayProps): JSX.Element {
  const {
    dates,
    asking: { months },
  } = schoolClass();
  const { away } = home;
  const [adding, setAdding] = formSwitch(draft);
  const set = (span: Span, on: boolean): Promise<boolean> => change(withAway(span, on));
  return (
    <fieldset>
      <legend class="field-label">{t("ui-home-away")}</legend>
      <div class="stack tight">
        <div class="chips">
          {months.map((month) => (
            <Chip key={month.first} pressed={isAway(home, month)} onChange={(on) => set(month, on)}>
              {t("month-name", { number: monthNumber(month) })}
            </Chip>
          ))}
          <Button
            variant="quiet"
            size="small"
            aria-expanded={adding}
            onClick={() => setAdding(!adding)}
          >
            {t("ui-home-away-other")}
          </Button>
        </div>
        {adding && <OtherDays draft={draft} onAdd={(span) => set(span, true)} />}
        <Removable
          items={away
            .filter((span) => !months.some((month) => isSameSpan(month, span)))
            .map((span) => ({ text: spanText(span), remove: () => set(span, false) }))}
        />
        {away.length > 0 && !dates?.on && <p class="hint">{t("ui-home-away-undated")}</p>}
      </div>
    </fieldset>
  );
}

function spanText({ first, last }: Span): string {
  if (first === last) return dateText(first);
  return t("ui-home-away-span", { first: dateText(first), last: dateText(last) });
}

function OtherDays({
  draft,
  onAdd,
}: {
  draft: string;
  onAdd: (span: Span) => Promise<boolean>;
}): JSX.Element {
  const [first, setFirst] = formDraft(`${draft}/first`, "");
  const [last, setLast] = formDraft(`${draft}/last`, "");

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (await onAdd({ first, last: last || first })) forgetDrafts(draft);
  }

  return (
    <form class="stack tight inset" onSubmit={add}>
      <div class="row bottom">
        <Field label={t("ui-home-away-first")}>
          <DateInput value={first} onChange={setFirst} />
        </Field>
        <Field label={t("ui-home-away-last")}>
          <DateInput value={last} onChange={setLast} />
        </Field>
        <Button type="submit" disabled={!first}>
          {t("ui-add")}
        </Button>
      </div>
      <p class="hint">{t("ui-home-away-hint")}</p>
    </form>
  );
}
