// What the families must be told, a change that cannot be small, and the next school year.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Change, ObstacleView } from "../bindings";
import { Button, Dialog, Field } from "../components";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { t } from "../i18n";
import { attempt, closeDialog, goTo, schoolClass } from "../state";
import { editAndClose, FormDialog } from "./FormDialog";
import { changeAndRegroup, changeInMidYear, changeWithoutMending } from "./midYear";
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

export function ObstacleDialog({
  obstacle,
  asked,
}: {
  obstacle: ObstacleView;
  asked: Change[];
}): JSX.Element {
  return (
    <Dialog
      title={t("ui-problem-title")}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t("ui-cancel")}</Button>
          <Button onClick={async () => (await changeWithoutMending(asked)) && goTo("plan")}>
            {t("ui-problem-by-hand")}
          </Button>
          {schoolClass().canRegroup && (
            <Button onClick={() => changeAndRegroup(asked)}>{t("ui-regroup")}</Button>
          )}
        </>
      }
    >
      <ObstacleNotice obstacle={obstacle} onTake={(way) => changeInMidYear([...asked, way])} />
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
