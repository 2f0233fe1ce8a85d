import "./help.css";

import type { JSX } from "preact";

import { Button, Dialog } from "../components";
import { DoneButton } from "../components/DoneButton";
import { colour } from "../components/pictures";
import { t } from "../i18n";
import { closeDialog, openDialog } from "../state";

const TOPICS = ["class", "plan", "share", "year", "together"];
const KEYS = ["names", "categories", "rounds"];

export function HelpDialog(): JSX.Element {
  return (
    <Dialog
      title={t("ui-help-title")}
      onClose={closeDialog}
      footer={
        <>
          <Button variant="quiet" icon="help" onClick={() => openDialog({ kind: "maths" })}>
            {t("ui-maths")}
          </Button>
          <DoneButton />
        </>
      }
    >
      <div class="stack">
        {TOPICS.map((topic, index) => (
          <div key={topic} class="help-topic">
            <span class={`badge ${colour(index)}`} aria-hidden="true">
              {index + 1}
            </span>
            <div>
              <h3>{t(`ui-help-${topic}`)}</h3>
              <p>{t(`ui-help-${topic}-text`)}</p>
            </div>
          </div>
        ))}
        <details class="help-keys">
          <summary>{t("ui-help-keys")}</summary>
          <ul>
            {KEYS.map((keys) => (
              <li key={keys}>{t(`ui-help-keys-${keys}`)}</li>
            ))}
          </ul>
        </details>
        <p class="hint">{t("ui-help-kept")}</p>
      </div>
    </Dialog>
  );
}
