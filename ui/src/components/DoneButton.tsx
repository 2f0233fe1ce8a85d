import type { JSX } from "preact";

import { t } from "../i18n";
import { closeDialog } from "../state";
import { Button } from "./Button";

/** Closes a dialog whose changes have taken effect already. */
export function DoneButton(): JSX.Element {
  return (
    <Button variant="primary" onClick={closeDialog}>
      {t("ui-done")}
    </Button>
  );
}
