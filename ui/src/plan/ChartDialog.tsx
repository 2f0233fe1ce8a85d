import "./overviews.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { takeAlternative } from "../actions";
import * as backend from "../backend";
import type { ChartBar, ClassView } from "../bindings";
import { Dialog, Icon } from "../components";
import { t } from "../i18n";
import { attempt, closeDialog, dialog, schoolClass } from "../state";

/** Plans of other lengths, and without what is held against this one. */
export function ChartDialog(): JSX.Element {
  const view = schoolClass();
  const [found, setFound] = useState<{ view: ClassView; alternatives: ChartBar[] } | null>(null);
  const fresh = found?.view === view;

  useEffect(() => {
    if (fresh) return;
    let wanted = true;
    void attempt(backend.alternatives).then(
      (alternatives) => wanted && setFound({ view, alternatives: alternatives ?? [] }),
    );
    return () => void (wanted = false);
  }, [view]);

  async function take(index: number): Promise<void> {
    await takeAlternative(index);
    if (dialog.value?.kind === "chart") closeDialog();
  }

  const alternatives = found?.alternatives ?? [];
  return (
    <Dialog title={t("ui-chart-title")} onClose={closeDialog}>
      <div class="stack" aria-busy={!fresh}>
        <p class="muted">{t("ui-chart-lead")}</p>
        {alternatives.length === 0 && (
          <p class="chart-waiting muted" role="status">
            {t(fresh ? "ui-chart-none" : "ui-chart-waiting")}
          </p>
        )}
        <div class="chart">
          {alternatives.map((alternative, index) => (
            <Bar
              key={index}
              {...alternative}
              onTake={() => fresh && !alternative.current && take(index)}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function Bar({
  length,
  end,
  gain,
  repeats,
  percentMet,
  current,
  remark,
  onTake,
}: ChartBar & { onTake: () => unknown }): JSX.Element {
  return (
    <button
      type="button"
      class={percentMet === 100 ? "all" : undefined}
      aria-current={current || undefined}
      onClick={onTake}
    >
      <span>
        <span class="display">{length}</span>
        {current && <span class="chart-current">{t("ui-chart-current")}</span>}
      </span>
      <span>
        <span class="chart-track">
          <span style={{ width: `${percentMet}%` }} />
        </span>
        <span class="row spread">
          <strong>{gain}</strong>
          {end && <span>{end}</span>}
        </span>
        <span class="chart-repeats hint">{repeats}</span>
        {remark && (
          <span class="chart-remark">
            <Icon name="star" />
            {remark}
          </span>
        )}
      </span>
    </button>
  );
}
