import type { JSX } from "preact";

import { saveAs, searchLonger, takeWayOut } from "../actions";
import type { FailureKind } from "../bindings";
import { t } from "../i18n";
import { failure } from "../state";
import { Button } from "./Button";
import { ObstacleNotice } from "./ObstacleNotice";

/** Ways out that are commands, where those of the failure itself are edits. */
const REMEDIES: Partial<Record<FailureKind, { label: string; run: () => unknown }>> = {
  changedFile: { label: "ui-save-as", run: saveAs },
  notFound: { label: "ui-thorough", run: searchLonger },
};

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
