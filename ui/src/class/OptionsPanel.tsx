import type { JSX } from "preact";

import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { optionItems } from "../options/optionItems";
import { hasPlan } from "../state";
import { askItems } from "../together/items";

export function OptionsPanel(): JSX.Element {
  return (
    <section class="options-panel">
      <h2>{t("ui-options")}</h2>
      {[...(hasPlan.value ? askItems() : []), ...optionItems()].map((item) => (
        <ListButton key={item.icon} {...item} />
      ))}
    </section>
  );
}
