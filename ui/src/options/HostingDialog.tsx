import type { JSX } from "preact";

import { changeSettings } from "../actions";
import type { Hosting } from "../bindings";
import { Choice } from "../components";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { OptionDialog } from "./OptionDialog";

const WAYS: Hosting[] = ["one", "each"];

export function HostingDialog(): JSX.Element {
  const { settings, outlook } = schoolClass();
  const options = WAYS.map((way) => {
    const duration = outlook.durations.find(({ hosting }) => hosting === way)?.text ?? "";
    return {
      value: way,
      label: t(`ui-hosting-${way}`),
      hint: `${t(`ui-hosting-${way}-hint`)}\n${duration}`,
    };
  });
  return (
    <OptionDialog kind="hosting">
      <Choice
        label={t("ui-hosting-question")}
        look="cards"
        value={settings.hosting}
        options={options}
        onChange={(hosting) => changeSettings({ hosting })}
      />
    </OptionDialog>
  );
}
