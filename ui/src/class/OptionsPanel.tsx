import type { JSX } from "preact";

import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { optionDoors } from "../options/doors";

export function OptionsPanel(): JSX.Element {
  return (
    <section class="options-panel">
      <h2>{t("ui-options")}</h2>
      {optionDoors().map((door) => (
        <ListButton key={door.icon} {...door} />
      ))}
    </section>
  );
}
