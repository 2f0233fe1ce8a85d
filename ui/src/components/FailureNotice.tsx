import type { JSX } from "preact";

import { makePlan, saveAs } from "../actions";
import { t } from "../i18n";
import { dialog, failure } from "../state";
import { Button } from "./Button";
import { Notice, ObstacleNotice } from "./Notice";

/** Why the last command failed, if it did. */
export function FailureNotice(): JSX.Element | null {
  if (!failure.value) return null;
  const dismiss = (): void => void (failure.value = null);
  if (failure.value.kind === "changedFile") {
    const elsewhere = (
      <Button size="small" onClick={saveAs}>
        {t("ui-save-as")}
      </Button>
    );
    return (
      <Notice tone="error" actions={elsewhere} onDismiss={dismiss}>
        {failure.value.message}
      </Notice>
    );
  }
  return (
    <ObstacleNotice
      obstacle={failure.value}
      tone="error"
      onDismiss={dismiss}
      // Only a failed search has ways out, and the user still wants the plan.
      onSolved={() => dialog.value ?? makePlan()}
    />
  );
}
