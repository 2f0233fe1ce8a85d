import type { JSX } from "preact";

import { edit, makePlan } from "../actions";
import { Button, Notice } from "../components";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { t } from "../i18n";
import { schoolClass } from "../state";
import { Waiting } from "../together/Notices";
import { ask } from "./questions";

/** What there is to see to: the plan itself, telling the families, or the next year. */
export function NextStep(): JSX.Element {
  const { news, nextYear, shortOfTurns } = schoolClass();
  if (nextYear?.due) {
    const start = (
      <Button variant="primary" size="small" onClick={() => ask({ about: "nextYear" })}>
        {t("ui-next-year")}
      </Button>
    );
    return (
      <Notice tone="good" actions={start}>
        {t("ui-year-over")}
      </Notice>
    );
  }
  const tell = (
    <Button variant="primary" size="small" icon="message" onClick={() => ask({ about: "news" })}>
      {t("ui-news-open")}
    </Button>
  );
  return (
    <>
      <Outdated />
      <Waiting />
      {news && (
        <Notice actions={tell}>
          <span class="news-summary">
            <strong>{t("ui-news-changed")}</strong> {news.summary}
          </span>
        </Notice>
      )}
      {shortOfTurns && <ObstacleNotice tone="neutral" obstacle={shortOfTurns} />}
    </>
  );
}

/** A plan in use is first offered the smallest change, and a draft new groups. */
function Outdated(): JSX.Element | null {
  const { toMend, outdated, unready, obstacle, canRegroup, inUse } = schoolClass();
  const mendFirst = inUse && toMend !== null;
  if (!mendFirst && !(outdated && canRegroup)) return null;
  if (!mendFirst && obstacle) return <ObstacleNotice obstacle={obstacle} />;
  const regroup = canRegroup && !obstacle && (
    <Button
      variant={mendFirst ? "plain" : "primary"}
      size="small"
      icon="again"
      onClick={() => makePlan()}
    >
      {t(inUse ? "ui-regroup" : "ui-update-plan")}
    </Button>
  );
  const mend = toMend && (
    <Button
      variant={mendFirst ? "primary" : "plain"}
      size="small"
      onClick={() => edit({ kind: "mend" })}
    >
      {t("ui-mend")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={mendFirst ? [mend, regroup] : [regroup, mend]}>
      {unready}
    </Notice>
  );
}
