import type { JSX } from "preact";

import { edit } from "../actions";
import type { Choice } from "../bindings";
import { Stepper } from "../components";
import { Choices } from "../dates/Choices";
import { Ends } from "../dates/Ends";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

/** About a school year of monthly visits, in rounds of one visit and in periods. */
const FIRST_OFFER = { rounds: 10, periods: 2 };

export function LengthDialog(): JSX.Element {
  const { lengthChoices, fixedRounds, dates, settings, rounds, yearStart } = schoolClass();
  const inPeriods = settings.hosting === "each";
  const label = t(inPeriods ? "ui-length-periods" : "ui-length-total");
  const offer = rounds.length - yearStart || FIRST_OFFER[inPeriods ? "periods" : "rounds"];
  const fixed: Choice = {
    label: t("ui-length-fixed"),
    result: "",
    chosen: false,
    change: { kind: "setRounds", rounds: offer },
  };
  return (
    <OptionDialog kind="length">
      <Choices
        label={t("ui-length-question")}
        choices={fixedRounds === null ? [...lengthChoices, fixed] : lengthChoices}
      />
      {dates?.on && dates.until && <Ends dates={dates} />}
      {fixedRounds !== null && (
        <div class="row spread">
          <strong>{label}</strong>
          <Stepper
            draft="length"
            label={label}
            value={fixedRounds}
            min={1}
            onChange={(count) => edit({ kind: "setRounds", rounds: count })}
          />
        </div>
      )}
    </OptionDialog>
  );
}
