import "./options.css";

import type { ComponentChildren, JSX } from "preact";

import { editsAnswered } from "../actions";
import { Button, Dialog } from "../components";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { submitForms } from "../drafts/form";
import { sendTyping } from "../frame/typing";
import { t } from "../i18n";
import { closeDialog, failure, present, schoolClass, type OptionKind } from "../state";

/** A dialog whose choices take effect at once. */
export function OptionDialog({
  kind,
  outcome = "",
  children,
}: {
  kind: OptionKind;
  /** What the choices give, which stays in sight. */
  outcome?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Dialog
      title={t(`ui-${kind}`)}
      isImmediate
      onClose={closeDialog}
      footer={
        <>
          <Obstacle />
          <p class="hint option-outlook" role="status">
            {outcome}
          </p>
          <Button variant="primary" onClick={async () => (await sendForm()) && closeDialog()}>
            {t("ui-done")}
          </Button>
        </>
      }
    >
      <div class="stack">{children}</div>
    </Dialog>
  );
}

/** For a dialog's foot: why the choices allow no plan, if they do not. */
export function Obstacle(): JSX.Element | null {
  const { obstacle } = schoolClass();
  if (!obstacle || present.value.length === 0) return null;
  return (
    <div class="option-obstacle">
      <ObstacleNotice obstacle={obstacle} />
    </div>
  );
}

/** Sends what is filled in, and tells whether the class took it all. */
export async function sendForm(): Promise<boolean> {
  failure.value = null;
  sendTyping();
  submitForms();
  await editsAnswered();
  const refused = document.querySelector<HTMLElement>('.dialog [aria-invalid="true"]');
  refused?.focus();
  return !refused && !failure.value;
}
