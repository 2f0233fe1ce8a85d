import type { JSX } from "preact";

import { edit } from "../actions";
import type { ChildId } from "../bindings";
import { ChildChips } from "../components/Chip";
import { t } from "../i18n";
import { OptionDialog } from "../options/OptionDialog";
import { present, schoolClass } from "../state";

function girls(): ChildId[] {
  return present.value.filter(({ category }) => category === "girl").map(({ id }) => id);
}

function mark(child: ChildId, isGirl: boolean): Promise<boolean> {
  return edit(() => {
    const others = girls().filter((girl) => girl !== child);
    return { kind: "markGirls", girls: isGirl ? [...others, child] : others };
  });
}

/** Marks a whole class by its girls alone. */
export function GirlsDialog(): JSX.Element {
  const counts = schoolClass().categories.map(({ text }) => text);
  return (
    <OptionDialog kind="girls" outcome={counts.join(" · ")}>
      <ChildChips label={t("ui-girls-pick")} picked={girls()} onChange={mark} />
    </OptionDialog>
  );
}
