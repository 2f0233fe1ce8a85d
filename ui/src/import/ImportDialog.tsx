import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { takeList } from "../actions";
import * as backend from "../backend";
import type { ListRequest, ListView } from "../bindings";
import { Button, Dialog, Field, TextInput } from "../components";
import { finishTyping } from "../drafts/field";
import { t } from "../i18n";
import { attempt, closeImport, openDialog, perform, showOpened } from "../state";
import { Children } from "./Children";
import { Columns } from "./Columns";
import { Comparison } from "./Comparison";
import { History } from "./History";
import "./import.css";
import { LeftOut } from "./LeftOut";
import type { PartProps } from "./part";
import { forgetList, keepRequest, type Origin } from "./pasted";
import { Cautions, Classes, Contacts, Purposes, Questions } from "./Questions";

interface ImportProps {
  first: ListView;
  origin: Origin;
  /** The name that the list's drafts lie under. */
  corrections: string;
}

/** What a list would give, with the means to correct it. Nothing changes until it is accepted. */
export function ImportDialog({ first, origin, corrections }: ImportProps): JSX.Element {
  const [view, setView] = useState(first);
  const [request, setRequest] = useState(first.request);
  // A field commits as it loses the focus, just before the click that took it.
  const latest = useRef(request);

  async function adjust(change: Partial<ListRequest>): Promise<void> {
    const next = (latest.current = { ...latest.current, ...change });
    setRequest(next);
    keepRequest(corrections, next);
    const adjusted = await attempt(() => backend.adjustImport(next));
    if (adjusted) setView(adjusted);
  }

  const correct: PartProps["correct"] = (change) =>
    adjust({ corrections: { ...latest.current.corrections, ...change } });
  const choose: PartProps["choose"] = (change) =>
    correct({ choices: { ...latest.current.corrections.choices, ...change } });

  async function accept(): Promise<void> {
    finishTyping();
    const isTaken = view.isNewClass
      ? await perform(() => backend.applyImport(latest.current), showOpened)
      : await takeList(latest.current);
    if (!isTaken) return;
    forgetList(origin);
    if (origin.purpose === "history" && !view.isNewClass) openDialog({ kind: "earlier" });
    else closeImport();
  }

  function leave(then: () => void): void {
    void attempt(backend.dismissImport);
    then();
  }

  function discard(): void {
    forgetList(origin);
    leave(closeImport);
  }

  const part = { view, draft: corrections, request, adjust, correct, choose };
  const { review, purpose, history } = view;
  const count = review.children.length;
  const rounds = history?.rounds.length ?? 0;
  const isReady = review.questions.length === 0 && (purpose === "history" ? rounds > 0 : count > 0);
  const needsClass = review.questions.some((question) => question.kind === "class");
  return (
    <Dialog
      title={
        purpose === "history"
          ? t("ui-earlier")
          : count > 0
            ? t("ui-import-found", { count })
            : t("ui-import-title")
      }
      size="large"
      onClose={() => leave(closeImport)}
      footer={
        <>
          <span class="hint import-privacy">{privacy(part)}</span>
          {origin.isPasted ? (
            <Button
              onClick={() => leave(() => openDialog({ kind: "paste", purpose: origin.purpose }))}
            >
              {t("ui-import-back")}
            </Button>
          ) : (
            <Button onClick={discard}>{t("ui-cancel")}</Button>
          )}
          <Button
            variant="primary"
            disabled={!isReady}
            data-autofocus={isReady || undefined}
            onClick={accept}
          >
            {acceptance(view)}
          </Button>
        </>
      }
    >
      <div class="stack">
        {view.title !== null && (
          <Field label={t("ui-class-name")}>
            <TextInput
              class="import-title"
              draft={`${corrections}/title`}
              value={request.title ?? view.title}
              placeholder={t("ui-class-name-example")}
              onCommit={(title) => adjust({ title })}
            />
          </Field>
        )}
        <Classes {...part} />
        <Questions {...part} />
        <Purposes {...part} />
        <Cautions {...part} />
        {purpose !== "history" && <Comparison {...part} />}
        <History {...part} />
        {purpose !== "history" && <Contacts {...part} />}
        {purpose !== "history" && (
          <div class="import-parts">
            {needsClass ? (
              <p class="muted">{t("ui-import-awaiting-class")}</p>
            ) : (
              <Children {...part} />
            )}
            <div class="stack">
              <LeftOut {...part} />
              <Columns {...part} />
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}

function acceptance({ review, purpose, history, isNewClass, matched }: ListView): string {
  if (purpose === "history")
    return t("ui-import-accept-rounds", { count: history?.rounds.length ?? 0 });
  if (isNewClass) return t("ui-import-accept-new-class");
  if (matched) return t("ui-import-update");
  return t(purpose === "both" ? "ui-import-accept-both" : "ui-import-accept", {
    count: review.children.length,
  });
}

function privacy({ view, request }: PartProps): string {
  if (view.purpose === "history") return "";
  return t(request.corrections.contacts ? "ui-import-privacy-contacts" : "ui-import-privacy");
}
