import type { JSX } from "preact";

import { Button, Notice } from "../components";
import { t } from "../i18n";
import { openDialog, schoolClass } from "../state";
import { isHandoverDismissed } from "./items";

/** In a working copy, the children whose groups the teacher has yet to see. */
export function Waiting(): JSX.Element | null {
  const { waiting } = schoolClass();
  if (!waiting) return null;
  const send = (
    <Button size="small" onClick={() => openDialog({ kind: "workingCopy" })}>
      {t("ui-return")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={send}>
      {waiting}
    </Notice>
  );
}

export function HandoverDue(): JSX.Element | null {
  if (!schoolClass().isTimeToHandOver || isHandoverDismissed.value) return null;
  const open = (
    <Button size="small" onClick={() => openDialog({ kind: "handover" })}>
      {t("ui-handover")}
    </Button>
  );
  return (
    <Notice actions={open} onDismiss={() => (isHandoverDismissed.value = true)}>
      {t("ui-handover-due")}
    </Notice>
  );
}
