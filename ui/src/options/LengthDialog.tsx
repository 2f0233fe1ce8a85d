import type { JSX } from "preact";

import { changeSettings } from "../actions";
import { Choice, Stepper } from "../components";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

/** About a school year of monthly visits. */
const FIRST_OFFER = 10;

export function LengthDialog(): JSX.Element {
  const { settings, plan } = schoolClass();
  const planned = plan?.rounds.some((round) => !round.held) ? plan.rounds.length : FIRST_OFFER;
  return (
    <OptionDialog kind="length">
      <Choice
        label={t("ui-length-question")}
        look="cards"
        value={settings.rounds !== null}
        options={[
          { value: false, label: t("ui-length-automatic"), hint: t("ui-length-automatic-hint") },
          { value: true, label: t("ui-length-fixed"), hint: t("ui-length-fixed-hint") },
        ]}
        onChange={(fixed) => changeSettings({ rounds: fixed ? planned : null })}
      />
      {settings.rounds !== null && (
        <div class="row spread">
          <strong>{t("ui-length-total")}</strong>
          <Stepper
            label={t("ui-length-total")}
            value={settings.rounds}
            min={1}
            onChange={(rounds) => changeSettings({ rounds })}
          />
        </div>
      )}
    </OptionDialog>
  );
}
