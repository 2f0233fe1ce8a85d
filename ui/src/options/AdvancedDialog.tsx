import type { JSX } from "preact";

import { changeSettings } from "../actions";
import type { MaxMeetings } from "../bindings";
import { Choice, Stepper } from "../components";
import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { openDialog, schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

const LIMITS: MaxMeetings["kind"][] = ["usual", "any", "atMost"];

export function AdvancedDialog(): JSX.Element {
  const { settings } = schoolClass();
  const { maxMeetings } = settings;
  return (
    <OptionDialog kind="advanced">
      <div class="list-buttons">
        <ListButton
          icon="children"
          label={t("ui-schoolClasses")}
          hint={t("ui-schoolClasses-hint")}
          run={() => openDialog({ kind: "schoolClasses" })}
        />
      </div>
      <div class="stack tight">
        <div class="row spread bottom">
          <Choice
            label={t("ui-limit")}
            value={maxMeetings.kind}
            options={LIMITS.map((kind) => ({ value: kind, label: t(`ui-limit-${kind}`) }))}
            onChange={(kind) =>
              changeSettings({ maxMeetings: kind === "atMost" ? { kind, times: 2 } : { kind } })
            }
          />
          {maxMeetings.kind === "atMost" && (
            <Stepper
              draft="most-meetings"
              label={t("ui-limit-times")}
              value={maxMeetings.times}
              min={1}
              onChange={(times) => changeSettings({ maxMeetings: { kind: "atMost", times } })}
            />
          )}
        </div>
        <p class="hint">{t(`ui-limit-${maxMeetings.kind}-hint`)}</p>
      </div>
      <details>
        <summary>{t("ui-seed-show")}</summary>
        <div class="row spread">
          <div>
            <strong>{t("ui-seed")}</strong>
            <span class="hint">{t("ui-seed-hint")}</span>
          </div>
          <Stepper
            draft="seed"
            label={t("ui-seed")}
            value={settings.seed}
            min={0}
            onChange={(seed) => changeSettings({ seed })}
          />
        </div>
      </details>
    </OptionDialog>
  );
}
