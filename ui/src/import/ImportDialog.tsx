import type { JSX } from "preact";
import { useState } from "preact/hooks";

import * as backend from "../backend";
import type { ImportChoices, ImportView } from "../bindings";
import { Button, Dialog } from "../components";
import { t } from "../i18n";
import { attempt, perform } from "../state";
import { Children, Notes } from "./Children";
import { Columns } from "./Columns";
import { Comparison } from "./Comparison";
import "./import.css";
import { LeftOut } from "./LeftOut";
import { Classes, Questions } from "./Questions";

interface ImportDialogProps {
  view: ImportView;
  onClose: () => void;
}

/** What a list would give, with the means to correct it. Nothing changes until it is accepted. */
export function ImportDialog({ view, onClose }: ImportDialogProps): JSX.Element {
  const [{ preview, comparison }, setView] = useState(view);
  // Ahead of the preview, so that quick clicks build on each other.
  const [choices, setChoices] = useState(view.choices);
  const [removeMissing, setRemoveMissing] = useState(false);

  async function adjust(change: Partial<ImportChoices>): Promise<void> {
    const next = { ...choices, ...change };
    setChoices(next);
    const adjusted = await attempt(() => backend.adjustImport(next));
    if (adjusted) setView(adjusted);
  }

  async function accept(): Promise<void> {
    if (await perform(() => backend.applyImport(choices, removeMissing))) onClose();
  }

  function dismiss(): void {
    void attempt(backend.dismissImport);
    onClose();
  }

  const part = { preview, choices, adjust };
  const count = preview.children.length;
  const isReady = count > 0 && preview.questions.length === 0;
  const needsClass = preview.questions.some((question) => question.kind === "class");
  return (
    <Dialog
      title={count > 0 ? t("ui-import-found", { count }) : t("ui-import-title")}
      size="large"
      onClose={dismiss}
      footer={
        <>
          <span class="hint import-privacy">{t("ui-import-privacy")}</span>
          <Button onClick={dismiss}>{t("ui-cancel")}</Button>
          <Button variant="primary" disabled={!isReady} data-autofocus={isReady || undefined} onClick={accept}>
            {comparison ? t("ui-import-update") : t("ui-import-accept", { count })}
          </Button>
        </>
      }
    >
      <div class="stack">
        <Classes {...part} />
        <Questions {...part} />
        {comparison && count > 0 && (
          <Comparison comparison={comparison} removeMissing={removeMissing} onRemoveMissing={setRemoveMissing} />
        )}
        <div class="import-parts">
          <div class="stack">
            {needsClass ? <p class="muted">{t("ui-import-awaiting-class")}</p> : <Children {...part} />}
            <Notes notes={preview.notes} />
            <LeftOut {...part} />
          </div>
          <Columns {...part} />
        </div>
      </div>
    </Dialog>
  );
}
