import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import * as backend from "../backend";
import { Button, Dialog } from "../components";
import { Figure } from "../components/pictures";
import { t } from "../i18n";
import { progress } from "../state";

/** Most searches are over before this, and a dialog would only flicker. */
const DELAY_MILLISECONDS = 300;

export function SearchDialog(): JSX.Element | null {
  const [due, setDue] = useState(false);
  const [stopping, setStopping] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;

  const percent = Math.round((progress.value ?? 0) * 100);
  const stop = (): void => {
    setStopping(true);
    void backend.cancel();
  };
  return (
    <Dialog
      title={t("ui-search-title")}
      size="small"
      onClose={stop}
      footer={
        <Button data-autofocus onClick={stop}>
          {t("ui-search-stop")}
        </Button>
      }
    >
      <div class="stack">
        <div
          class="search-track"
          role="progressbar"
          aria-label={t("ui-search-title")}
          aria-valuenow={percent}
        >
          <div class="search-done" style={{ width: `${percent}%` }}>
            <svg viewBox="0 0 60 32" aria-hidden="true">
              {[0, 1, 2].map((index) => (
                <Figure key={index} x={10 + index * 20} y={31} tint={index} />
              ))}
            </svg>
          </div>
        </div>
        <p class="muted" role="status">
          {t(stopping ? "ui-search-stopping" : "ui-search-hint")}
        </p>
      </div>
    </Dialog>
  );
}
