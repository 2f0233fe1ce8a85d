import type { JSX } from "preact";

import { makePlanWith } from "../actions";
import type { Cure, Verdict } from "../bindings";
import { Button, Icon } from "../components";
import { TONE_ICONS } from "../components/Notice";
import { t } from "../i18n";
import { openDialog, schoolClass } from "../state";
import { PlanActions } from "./PlanActions";

export function VerdictPanel({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <div class="plan-side stack">
      <section class={`verdict stack ${verdict.headline.tone}`}>
        <div class="stack" aria-live="polite">
          <h1>{verdict.headline.text}</h1>
          <Findings verdict={verdict} onCure={({ change }) => void makePlanWith(change)} />
        </div>
        <Figures verdict={verdict} />
      </section>
      <PlanActions />
    </div>
  );
}

interface FindingsProps {
  verdict: Verdict;
  /** Without it, no cure is offered. */
  onCure?: (cure: Cure) => void;
}

export function Findings({ verdict, onCure }: FindingsProps): JSX.Element {
  return (
    <ul class="findings">
      {verdict.findings.map(({ tone, text, cure }) => (
        <li key={text} class={tone}>
          <Icon name={TONE_ICONS[tone]} />
          <span>
            {tone === "warning" && <span class="visually-hidden">{t("ui-warning")} </span>}
            {text}
          </span>
          {cure && onCure && (
            <Button size="small" onClick={() => onCure(cure)}>
              {cure.label}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Figures({ verdict }: { verdict: Verdict }): JSX.Element {
  const { pairs, unmet, mostMeetings, roundsBound, penalty, penaltyBound } = verdict;
  const figures = Object.entries({
    pairs,
    unmet,
    mostMeetings,
    // The verdict counts this school year's rounds.
    roundsBound: roundsBound && roundsBound - schoolClass().yearStart,
    penalty,
    penaltyBound,
  });
  return (
    <details class="figures">
      <summary>{t("ui-figures")}</summary>
      <dl>
        {figures.map(
          ([name, count]) =>
            count !== null && (
              <div key={name}>
                <dt>{t(`ui-figure-${name}`)}</dt>
                <dd>{t("ui-number", { count })}</dd>
              </div>
            ),
        )}
      </dl>
      <p class="hint">{t("ui-figures-hint")}</p>
      <Button
        variant="quiet"
        size="small"
        icon="help"
        onClick={() => openDialog({ kind: "maths" })}
      >
        {t("ui-maths")}
      </Button>
    </details>
  );
}
