import type { JSX } from "preact";

import { changeSettings, edit, makePlan } from "../actions";
import { Button, Checkbox, Notice, Stepper } from "../components";
import { Figure } from "../components/pictures";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { Choices } from "../dates/Choices";
import { Ends } from "../dates/Ends";
import { t } from "../i18n";
import { goTo, hasPlan, present, schoolClass } from "../state";

const MOST_GROUPS_DRAWN = 12;
const MOST_CHILDREN_DRAWN = 9;

/** The choices that every plan needs, what they give, and the button that makes the plan. */
export function GroupsPanel(): JSX.Element {
  const { settings, sizes, groups, obstacle, inUse, toMend } = schoolClass();
  const { grouping } = settings;
  const label = t(`ui-grouping-${grouping.kind}`);
  const uneven = sizes.some((size) => grouping.kind === "size" && size > grouping.size);
  return (
    <section class="card stack groups-panel" tabIndex={-1}>
      <div class="groups-size">
        <h2>{label}</h2>
        {grouping.kind === "size" ? (
          <Stepper
            label={label}
            draft="group-size"
            value={grouping.size}
            min={2}
            onChange={(size) => changeSettings({ grouping: { ...grouping, size } })}
          />
        ) : (
          <Stepper
            label={label}
            draft="group-count"
            value={grouping.groups}
            min={1}
            onChange={(groups) => changeSettings({ grouping: { ...grouping, groups } })}
          />
        )}
      </div>
      {groups && (
        <div class="outlook">
          <GroupsPicture sizes={sizes} />
          <p role="status">{groups}</p>
        </div>
      )}
      {grouping.kind === "size" && (uneven || grouping.preferSmaller) && (
        <Checkbox
          label={t("ui-prefer-smaller", { size: grouping.size })}
          checked={grouping.preferSmaller}
          onChange={(preferSmaller) => changeSettings({ grouping: { ...grouping, preferSmaller } })}
        />
      )}
      {present.value.length === 0 ? (
        <p class="muted">{t("ui-outlook-empty")}</p>
      ) : (
        <>
          <Year />
          {obstacle && <ObstacleNotice obstacle={obstacle} />}
        </>
      )}
      {inUse && toMend && <Notice tone="warning">{toMend}</Notice>}
      <PlanButton />
    </section>
  );
}

function Year(): JSX.Element {
  const { lengthChoices, hostingChoices, dates } = schoolClass();
  return (
    <>
      <Choices label={t("ui-groups-change")} choices={hostingChoices} />
      <div class="stack tight">
        <Choices label={t("ui-length-question")} choices={lengthChoices} />
        {dates?.on && dates.until && <Ends dates={dates} />}
      </div>
    </>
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
      variant="primary"
      size="large"
      icon="house"
      disabled={obstacle !== null}
      onClick={() => makePlan()}
    >
      {t(hasPlan.value ? "ui-update-plan" : "ui-make-plan")}
    </Button>
  );
}

function GroupsPicture({ sizes }: { sizes: number[] }): JSX.Element | null {
  if (sizes.length > MOST_GROUPS_DRAWN || sizes.some((size) => size > MOST_CHILDREN_DRAWN))
    return null;
  return (
    <div class="groups-picture" aria-hidden="true">
      {sizes.map((size, group) => (
        <svg key={group} width={size * 10} height="18" viewBox={`0 0 ${size * 18} 32`}>
          {Array.from({ length: size }, (_, child) => (
            <Figure key={child} x={9 + child * 18} y={31} tint={group} />
          ))}
        </svg>
      ))}
    </div>
  );
}
