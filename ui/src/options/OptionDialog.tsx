import "./options.css";

import type { ComponentChildren, JSX } from "preact";

import { editsAnswered } from "../actions";
import { Button, Dialog, ObstacleNotice } from "../components";
import { t } from "../i18n";
import { closeDialog, failure, present, schoolClass, type OptionKind } from "../state";

/** A dialog whose choices take effect at once, with what they will give always in sight. */
export function OptionDialog({
  kind,
  children,
}: {
  kind: OptionKind;
  children: ComponentChildren;
}): JSX.Element {
  const { outlook } = schoolClass();
  const obstacle = present.value.length > 0 && outlook.obstacle;
  return (
    <Dialog
      title={t(`ui-${kind}`)}
      onClose={closeDialog}
      footer={
        <>
          {obstacle && (
            <div class="option-obstacle">
              <ObstacleNotice obstacle={obstacle} />
            </div>
          )}
          <p class="hint option-outlook" role="status">
            {!obstacle && outlook.text}
          </p>
          <Button variant="primary" onClick={finish}>
            {t("ui-done")}
          </Button>
        </>
      }
    >
      <div class="stack">{children}</div>
    </Dialog>
  );
}

/** A rule or a holiday that is filled in is meant to count, even if Add was never pressed. */
async function finish(): Promise<void> {
  failure.value = null;
  document.querySelector<HTMLElement>(".dialog form [type=submit]:enabled")?.click();
  await editsAnswered();
  if (!failure.value) closeDialog();
}
