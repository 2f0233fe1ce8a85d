import type { JSX } from "preact";

import { makePlan, makePlanWith } from "../actions";
import type { Cure, Finding, Verdict } from "../bindings";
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
          <Findings verdict={verdict} onCure={takeCure} />
        </div>
        {/* They would take the pairs that a hidden rule keeps apart for unmet. */}
        {!schoolClass().isWorkingCopy && <Details verdict={verdict} />}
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
  return <Sentences findings={verdict.findings} onCure={onCure} />;
}

function takeCure({ change }: Cure): void {
  void makePlanWith(change);
}

interface SentencesProps extends Pick<FindingsProps, "onCure"> {
  findings: Finding[];
}

function Sentences({ findings, onCure }: SentencesProps): JSX.Element {
  return (
    <ul class="findings">
      {findings.map(({ tone, text, cure }) => (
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

/** The caveats, the mathematics and the means of the search, for those who look. */
function Details({ verdict }: { verdict: Verdict }): JSX.Element {
  const { canRegroup } = schoolClass();
  return (
    <details class="figures">
      <summary>{t("ui-figures")}</summary>
      <Sentences findings={verdict.details} onCure={takeCure} />
      <Figures verdict={verdict} />
      <p class="hint">{t("ui-figures-hint")}</p>
      {canRegroup && (
        <Button
          variant="quiet"
          size="small"
          icon="search"
          onClick={() => makePlan({ thorough: true })}
        >
          {t("ui-thorough")}
        </Button>
      )}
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

function Figures({ verdict }: { verdict: Verdict }): JSX.Element {
  const { pairs, neverMeet, repeated, mostMeetings, roundsBound, penalty, penaltyBound } = verdict;
  // The verdict counts this school year's rounds.
  const roundsLeft = (roundsBound ?? 0) - schoolClass().yearStart;
  const figures = Object.entries({
    pairs,
    neverMeet,
    repeated,
    mostMeetings,
    roundsBound: roundsLeft > 0 ? roundsLeft : null,
    penalty,
    penaltyBound,
  });
  return (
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
  );
}
