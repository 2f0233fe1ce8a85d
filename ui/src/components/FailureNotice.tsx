import type { JSX } from "preact";

import { makePlan } from "../actions";
import { dialog, failure } from "../state";
import { ObstacleNotice } from "./Notice";

/** Why the last command failed, if it did. */
export function FailureNotice(): JSX.Element | null {
  if (!failure.value) return null;
  return (
    <ObstacleNotice
      obstacle={failure.value}
      tone={failure.value.kind === "cancelled" ? "neutral" : "error"}
      onDismiss={() => (failure.value = null)}
      // Only a failed search has ways out, and the user still wants the plan.
      onSolved={() => dialog.value ?? makePlan()}
    />
  );
}
