import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { takeList } from "../actions";
import * as backend from "../backend";
import type { ListRequest, ListView } from "../bindings";
import { Button, Dialog, Field, IconButton, TextInput } from "../components";
import { finishTyping } from "../drafts/field";
import { t } from "../i18n";
import { attempt, closeImport, openDialog, perform, showOpened } from "../state";
import { Children } from "./Children";
import { Columns } from "./Columns";
import { Comparison } from "./Comparison";
import { Given, openQuestions } from "./Given";
import { History } from "./History";
import "./import.css";
import type { PartProps } from "./part";
import { forgetList, keepRequest, type Origin } from "./pasted";
import { Cautions, Classes, Contacts, Purposes, Questions } from "./Questions";
import { School } from "./School";
import { takeSteps } from "./steps";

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

  const steps = useRef<Record<"undo" | "redo", ListRequest[]>>({ undo: [], redo: [] });

  async function read(next: ListRequest): Promise<void> {
    latest.current = next;
    setRequest(next);
    keepRequest(corrections, next);
    const adjusted = await attempt(() => backend.adjustImport(next));
    if (adjusted && latest.current === next) setView(adjusted);
  }

  function adjust(change: Partial<ListRequest>): Promise<void> {
    steps.current = { undo: [...steps.current.undo, latest.current], redo: [] };
    return read({ ...latest.current, ...change });
  }

  function step(direction: "undo" | "redo"): void {
    const next = steps.current[direction].pop();
    if (!next) return;
    steps.current[direction === "undo" ? "redo" : "undo"].push(latest.current);
    void read(next);
  }

  useEffect(() => takeSteps(step), []);

  const correct: PartProps["correct"] = (change) =>
    adjust({ corrections: { ...latest.current.corrections, ...change } });
  const choose: PartProps["choose"] = (change) =>
    correct({ choices: { ...latest.current.corrections.choices, ...change } });

  async function accept(): Promise<void> {
    finishTyping();
    const isTaken =
      view.isNewClass || view.school.length > 0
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
  const doubts = openQuestions(view).size;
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
          <span class="import-undo">
            <IconButton
              icon="undo"
              label={t("ui-undo")}
              disabled={steps.current.undo.length === 0}
              onClick={() => step("undo")}
            />
          </span>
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
      <div class="stack import-preview">
        {view.title !== null && !needsClass && (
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
        <School {...part} />
        <Questions {...part} />
        <Purposes {...part} />
        <Cautions {...part} />
        <Comparison {...part} />
        {purpose === "history" || needsClass ? (
          <>
            <History {...part} />
            {needsClass && <p class="muted">{t("ui-import-awaiting-class")}</p>}
            {needsClass && <Columns {...part} />}
          </>
        ) : (
          <div class="import-parts">
            <div class="stack tight">
              <p class={`import-doubts ${doubts > 0 ? "in-doubt" : ""}`} role="status">
                {t("ui-import-in-doubt", { count: doubts })}
              </p>
              <Given {...part} />
            </div>
            <div class="stack">
              <History {...part} />
              <Contacts {...part} />
              <Children {...part} />
              <Columns {...part} />
              <p class="hint">
                {t(
                  request.corrections.contacts ? "ui-import-privacy-contacts" : "ui-import-privacy",
                )}
              </p>
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}

function acceptance({ review, purpose, history, isNewClass, matched, school }: ListView): string {
  if (school.some(({ isNew }) => !isNew)) return t("ui-import-update-classes");
  if (school.length > 0) return t("ui-import-accept-classes", { count: school.length });
  if (purpose === "history")
    return t("ui-import-accept-rounds", { count: history?.rounds.length ?? 0 });
  if (isNewClass) return t("ui-import-accept-new-class");
  if (matched) return t("ui-import-update");
  return t(purpose === "both" ? "ui-import-accept-both" : "ui-import-accept", {
    count: review.children.length,
  });
}
