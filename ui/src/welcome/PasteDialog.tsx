import type { JSX } from "preact";

import { importText } from "../actions";
import type { ImportPurpose } from "../bindings";
import { Button, Dialog, Field } from "../components";
import { t } from "../i18n";
import { forgetList, pasted, setPasted } from "../import/pasted";
import { closeDialog } from "../state";

export function PasteDialog({ purpose }: { purpose: ImportPurpose | null }): JSX.Element {
  const { text } = pasted();
  const forGroups = purpose === "history";

  function discard(): void {
    forgetList({ isPasted: true });
    closeDialog();
  }

  return (
    <Dialog
      title={t(forGroups ? "ui-earlier-paste" : "ui-start-paste")}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={discard}>{t(text === "" ? "ui-cancel" : "ui-import-discard")}</Button>
          <Button
            variant="primary"
            disabled={text.trim() === ""}
            onClick={() => importText(text, purpose)}
          >
            {t("ui-continue")}
          </Button>
        </>
      }
    >
      <Field
        label={t(forGroups ? "ui-earlier" : "ui-paste-label")}
        hint={t(forGroups ? "ui-earlier-paste-hint" : "ui-paste-hint")}
      >
        <textarea
          data-autofocus
          rows={10}
          spellcheck={false}
          placeholder={t(forGroups ? "ui-earlier-paste-example" : "ui-paste-example")}
          value={text}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </Field>
    </Dialog>
  );
}
