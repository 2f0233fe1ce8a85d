import type { JSX } from "preact";

import { edit, makePlan, planSchool } from "../actions";
import type { Choice } from "../bindings";
import { Button, Field, Notice, Select } from "../components";
import { Chip } from "../components/Chip";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { Choices } from "../dates/Choices";
import { t } from "../i18n";
import { app, goTo, hasPlan, openDialog, present, schoolClass } from "../state";

/** The one question that every plan needs, what else is often changed, and the plan's button. */
export function GroupsPanel(): JSX.Element {
  const { hostingChoices, sizeChoices, obstacle, inUse, toMend, isWorkingCopy } = schoolClass();
  return (
    <section class="card stack groups-panel" tabIndex={-1}>
      {isWorkingCopy ? (
        <>
          <p>{t("ui-return-lead")}</p>
          <Months />
        </>
      ) : present.value.length === 0 ? (
        <p class="muted">{t("ui-outlook-empty")}</p>
      ) : (
        <>
          {hostingChoices.length > 0 && (
            <Choices label={t("ui-groups-change")} choices={hostingChoices} />
          )}
          {sizeChoices.length > 0 && <ChoiceField label={t("ui-sizes")} choices={sizeChoices} />}
          <GirlsAndBoys />
          <Months />
          {obstacle && <ObstacleNotice obstacle={obstacle} />}
        </>
      )}
      {inUse && toMend && <Notice tone="warning">{toMend}</Notice>}
      <PlanButton />
      {app().unplannedClasses > 1 && <SchoolButton />}
    </section>
  );
}

function ChoiceField({ label, choices }: { label: string; choices: Choice[] }): JSX.Element {
  const chosen = choices.find((choice) => choice.chosen);
  return (
    <Field label={label} hint={chosen?.result}>
      <Select<Choice | undefined>
        label={label}
        value={chosen}
        options={choices.map((value) => ({ value, label: value.label }))}
        onChange={(choice) => choice && edit(choice.change)}
      />
    </Field>
  );
}

function GirlsAndBoys(): JSX.Element {
  const { categories, mixingChoices, mixingCost, settings } = schoolClass();
  // A rule that every group is mixed holds even before anyone is marked.
  if (categories.length === 0 && !settings.mixed) {
    return (
      <div class="field">
        <span class="field-label">{t("ui-mixing")}</span>
        <Button icon="children" onClick={() => openDialog({ kind: "girls" })}>
          {t("ui-girls-mark")}
        </Button>
        {settings.notAlone && <span class="hint">{t("ui-girls-why")}</span>}
      </div>
    );
  }
  return (
    <div class="stack tight">
      <ChoiceField label={t("ui-mixing")} choices={mixingChoices} />
      {mixingCost && (
        <Notice
          actions={mixingCost.waysOut.map(({ label, change }) => (
            <Button key={label} size="small" onClick={() => edit(change)}>
              {label}
            </Button>
          ))}
        >
          {mixingCost.message}
        </Notice>
      )}
    </div>
  );
}

function Months(): JSX.Element | null {
  const { months } = schoolClass();
  if (months.length === 0) return null;
  return (
    <fieldset>
      <legend class="field-label">{t("ui-months-skip")}</legend>
      <div class="months">
        {months.map(({ label, chosen, change }) => (
          <Chip key={label} pressed={!chosen} onChange={() => edit(change)}>
            {label}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

function PlanButton(): JSX.Element {
  const { obstacle, inUse, toMend, outdated, canRegroup } = schoolClass();
  if (inUse && toMend) {
    return (
      <Button variant="primary" size="large" icon="pencil" onClick={() => edit({ kind: "mend" })}>
        {t("ui-mend")}
      </Button>
    );
  }
  if (hasPlan.value && !(outdated && canRegroup)) {
    return (
      <Button variant="primary" size="large" icon="arrow" onClick={() => goTo("plan")}>
        {t("ui-see-plan")}
      </Button>
    );
  }
  return (
    <Button
      variant={app().unplannedClasses > 1 ? "plain" : "primary"}
      size="large"
      icon="house"
      disabled={obstacle !== null}
      onClick={() => makePlan()}
    >
      {t(hasPlan.value ? "ui-update-plan" : "ui-make-plan")}
    </Button>
  );
}

function SchoolButton(): JSX.Element {
  return (
    <>
      <Button
        variant="primary"
        size="large"
        icon="grid"
        disabled={schoolClass().obstacle !== null}
        onClick={planSchool}
      >
        {t("ui-school-plan", { count: app().unplannedClasses })}
      </Button>
      <p class="hint">{t("ui-school-plan-hint")}</p>
    </>
  );
}
