import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

import * as backend from "../backend";
import { Button, Dialog, Field } from "../components";
import { formDraft } from "../drafts/form";
import { forgetDrafts } from "../drafts/store";
import { t } from "../i18n";
import { announce, attempt, closeDialog, schoolClass, showOpened } from "../state";

const DRAFT = "copy-title";

export function CopyClassDialog(): JSX.Element {
  const original = schoolClass().title || t("ui-untitled");
  const [title, setTitle] = formDraft(DRAFT, t("ui-copyClass-title", { title: original }));
  const [busy, setBusy] = useState(false);
  const form = useId();

  async function copy(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const view = await attempt(() => backend.copyClass(title));
    if (!view) return setBusy(false);
    forgetDrafts(DRAFT);
    showOpened(view);
    announce(t("ui-copyClass-done"));
  }

  function cancel(): void {
    forgetDrafts(DRAFT);
    closeDialog();
  }

  return (
    <Dialog
      title={t("ui-copyClass")}
      size="small"
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={cancel}>{t("ui-cancel")}</Button>
          <Button type="submit" form={form} variant="primary" disabled={busy || !title.trim()}>
            {t("ui-copyClass-confirm")}
          </Button>
        </>
      }
    >
      <form id={form} class="stack" onSubmit={copy}>
        <p>{t("ui-copyClass-lead")}</p>
        <Field label={t("ui-copyClass-name")}>
          <input
            data-autofocus
            autocomplete="off"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}
