// What the families must be told, and the next school year.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button, Dialog, Field } from "../components";
import { t } from "../i18n";
import { attempt, closeDialog, goTo, schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { answerDraft } from "./questions";

export function NewsDialog(): JSX.Element {
  const { summary = "", message = "" } = schoolClass().news ?? {};
  const [copied, setCopied] = useState(false);
  const copy = (): unknown =>
    attempt(() => navigator.clipboard.writeText(message).then(() => setCopied(true)));
  return (
    <Dialog
      title={t("ui-news-title")}
      onClose={closeDialog}
      footer={
        <>
          <Button icon="check" onClick={() => editAndClose({ kind: "markTold" })}>
            {t("ui-news-told")}
          </Button>
          <Button variant="primary" icon="copy" data-autofocus aria-live="polite" onClick={copy}>
            {t(copied ? "ui-news-copied" : "ui-news-copy")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>{summary}</p>
        <p class="news-message">{message}</p>
        <p class="hint">{t("ui-news-hint")}</p>
      </div>
    </Dialog>
  );
}

export function NextYearDialog(): JSX.Element {
  const { nextYear, title: oldTitle } = schoolClass();
  const [title, setTitle] = answerDraft("title", nextYear?.title ?? oldTitle);
  return (
    <FormDialog
      title={t("ui-next-year-title")}
      action={t("ui-continue")}
      onSubmit={async () => (await editAndClose({ kind: "startYear", title })) && goTo("class")}
    >
      <p>{t("ui-next-year-lead")}</p>
      {!nextYear?.due && <p>{t("ui-next-year-early")}</p>}
      <Field label={t("ui-next-year-name")}>
        <input
          data-autofocus
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </Field>
    </FormDialog>
  );
}
