import type { JSX } from "preact";

import { edit, makePlan, saveAs } from "../actions";
import type { Change, FailureKind } from "../bindings";
import { t } from "../i18n";
import { dialog, failure } from "../state";
import { Button } from "./Button";
import { ObstacleNotice } from "./ObstacleNotice";

/** Ways out that are commands, where those of the failure itself are edits. */
const REMEDIES: Partial<Record<FailureKind, { label: string; run: () => unknown }>> = {
  changedFile: { label: "ui-save-as", run: saveAs },
  notFound: { label: "ui-thorough", run: () => makePlan({ thorough: true }) },
};

/** Only a failed search has ways out, and the user still wants the plan. */
async function takeWayOut(change: Change): Promise<void> {
  if ((await edit(change)) && !dialog.value) await makePlan();
}

/** Why the last command failed, if it did. */
export function FailureNotice(): JSX.Element | null {
  if (!failure.value) return null;
  const remedy = REMEDIES[failure.value.kind];
  return (
    <ObstacleNotice
      obstacle={failure.value}
      tone="error"
      onDismiss={() => (failure.value = null)}
      onTake={takeWayOut}
    >
      {remedy && (
        <Button size="small" onClick={remedy.run}>
          {t(remedy.label)}
        </Button>
      )}
    </ObstacleNotice>
  );
}
