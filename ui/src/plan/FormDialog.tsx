import type { ComponentChildren, JSX } from "preact";

import { edit } from "../actions";
import type { Change } from "../bindings";
import { Button, Dialog } from "../components";
import { forgetDrafts } from "../drafts/store";
import { t } from "../i18n";
import { closeDialog } from "../state";
import { answerName } from "./questions";

interface FormProps {
  title: string;
  /** The words on the main button. */
  action: string;
  incomplete?: boolean;
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** A dialog that changes nothing until its main button, or Enter, is pressed. */
export function FormDialog({
  title,
  action,
  incomplete,
  onSubmit,
  children,
}: FormProps): JSX.Element {
  return (
    <Dialog
      title={title}
      size="small"
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={cancel}>{t("ui-cancel")}</Button>
          <Button variant="primary" type="submit" form="dialog-form" disabled={incomplete}>
            {action}
          </Button>
        </>
      }
    >
      <form
        id="dialog-form"
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!incomplete) onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}

function cancel(): void {
  forgetDrafts(answerName());
  closeDialog();
}

/** A change that is refused leaves the dialog open, with the cause. */
export async function editAndClose(change: Change): Promise<boolean> {
  const answer = answerName();
  if (!(await edit(change))) return false;
  forgetDrafts(answer);
  closeDialog();
  return true;
}
