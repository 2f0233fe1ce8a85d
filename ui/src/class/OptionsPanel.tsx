import type { JSX } from "preact";

import { ListButton } from "../components/ListButton";
import { t } from "../i18n";
import { optionItems } from "../options/optionItems";
import { schoolClass, type OptionKind } from "../state";

export function OptionsPanel(): JSX.Element {
  const { settings, heading, fixedRounds } = schoolClass();
  // The usual choices of these two stand in the panel above.
  const chosenAbove: OptionKind[] = [];
  if (settings.hosting !== "none" && !heading) chosenAbove.push("hosting");
  if (fixedRounds === null) chosenAbove.push("length");
  return (
    <section class="options-panel">
      <h2>{t("ui-options")}</h2>
      {optionItems(chosenAbove).map((item) => (
        <ListButton key={item.icon} {...item} />
      ))}
    </section>
  );
}
