import "./together.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { editAll, editsAnswered } from "../actions";
import * as backend from "../backend";
import { Button, Dialog, Field, Notice } from "../components";
import { withoutIdentityNumbers } from "../drafts/identity";
import { draftOf, forgetDrafts, setDraft } from "../drafts/store";
import { t } from "../i18n";
import { clipboardHtml } from "../import/pasted";
import { sendForm } from "../options/OptionDialog";
import { CopyOrSend } from "../share";
import { attempt, closeDialog, schoolClass } from "../state";
import { AnswerGrid } from "./AnswerGrid";
import { printSlips } from "./Slips";

const PASTED = "answers/pasted";
const UNREAD = "answers/unread";

export function AskDialog(): JSX.Element {
  const { message, families, unanswered } = schoolClass().asking;
  const [startsOpen] = useState(!families.some(({ hasAnswered }) => hasAnswered));
  return (
    <Dialog
      title={t("ui-ask")}
      size="large"
      onClose={closeDialog}
      footer={
        <Button variant="primary" onClick={finish}>
          {t("ui-done")}
        </Button>
      }
    >
      <div class="stack ask">
        <details open={startsOpen || undefined}>
          <summary>{t("ui-ask-question")}</summary>
          <div class="stack tight">
            <p class="news-message">{message}</p>
            <div class="row">
              <CopyOrSend label={t("ui-news-copy")} variant="plain" text={() => message} />
              <Button icon="print" onClick={printSlips}>
                {t("ui-ask-slips")}
              </Button>
            </div>
          </div>
        </details>
        <PastedAnswers />
        <Unread />
        <div>
          <p role="status">
            <strong>{unanswered}</strong>
          </p>
          <p class="hint">{t("ui-ask-grid-hint")}</p>
        </div>
        <AnswerGrid />
      </div>
    </Dialog>
  );
}

/** Answers that were pasted are meant to count, and what they gave is then to be seen. */
async function finish(): Promise<void> {
  if (draftOf<string>(PASTED)?.trim()) await takeAnswers();
  else if (await sendForm()) closeDialog();
}

function PastedAnswers(): JSX.Element {
  const text = draftOf<string>(PASTED) ?? "";
  return (
    <div class="stack tight">
      <Field label={t("ui-ask-paste")} hint={t("ui-ask-paste-hint")}>
        <textarea
          rows={3}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget: { value } }) =>
            setDraft(PASTED, value, withoutIdentityNumbers(value))
          }
        />
      </Field>
      <div>
        <Button icon="paste" disabled={text.trim() === ""} onClick={takeAnswers}>
          {t("ui-ask-take")}
        </Button>
      </div>
    </div>
  );
}

async function takeAnswers(): Promise<void> {
  const text = draftOf<string>(PASTED) ?? "";
  await editsAnswered();
  const read = await attempt(() => backend.readAnswers(text, clipboardHtml(text)));
  if (!read || (read.changes.length > 0 && !(await editAll(read.changes)))) return;
  const unread = new Set([...(draftOf<string[]>(UNREAD) ?? []), ...read.unread]);
  if (unread.size > 0) setDraft(UNREAD, [...unread]);
  forgetDrafts(PASTED);
}

/** It stays until the user dismisses it, since the pasted text is gone. */
function Unread(): JSX.Element | null {
  const lines = draftOf<string[]>(UNREAD);
  if (!lines) return null;
  return (
    <Notice tone="warning" onDismiss={() => forgetDrafts(UNREAD)}>
      {t("ui-ask-unread")}
      <ul class="unread">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}
