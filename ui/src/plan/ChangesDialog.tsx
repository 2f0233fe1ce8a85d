import "./dialogs.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import * as backend from "../backend";
import type { Change, GroupView, OtherPlanPreview, Proposal, VisitId } from "../bindings";
import { Button, Dialog } from "../components";
import { ObstacleNotice } from "../components/ObstacleNotice";
import { colour } from "../components/pictures";
import { t } from "../i18n";
import { searchWith } from "../proposals";
import { nameOf, schoolClass, type Send } from "../state";
import { columns, House } from "./House";
import { ask, forgetChildrenAnswer } from "./questions";
import { Preview, shownOf, useShown } from "./shown";
import { LazyGroups } from "./LazyGroups";
import { Findings } from "./VerdictPanel";
import { visitName, visits, visitTime } from "./visits";

interface ChangesProps {
  proposal: Extract<Proposal, { kind: "preview" }>;
  /** Null leaves the class as it is. */
  answer: (next: Send | null) => void;
}

/** All that a change or a new plan would do. */
export function ChangesDialog({ proposal, answer }: ChangesProps): JSX.Element {
  const { preview, changes, isNewPlan } = proposal;
  const { summary, details, changedRounds, droppedVisits, problem, reachFurther } = preview;
  const { plan, plans } = preview.class;
  const verdict = isNewPlan && preview.class.verdict;
  const shown = useMemo(
    () => ({
      ...shownOf(preview.class),
      changedVisits: new Set(preview.changedVisits),
      moved: new Set(preview.moved.map(([round, child]) => `${round} ${child}`)),
    }),
    [preview],
  );
  const decline = (): void => answer(null);
  const addChange = (change: Change): void =>
    answer(() => backend.editAll([...changes, change], false));
  const makeLabel = problem ? "ui-changes-anyway" : "ui-changes-make";

  return (
    <Dialog
      title={t("ui-changes-title")}
      size={isNewPlan ? "large" : "medium"}
      onClose={decline}
      footer={
        <>
          <Button onClick={decline}>{t(isNewPlan ? "ui-changes-keep" : "ui-cancel")}</Button>
          <Button variant="primary" data-autofocus onClick={() => answer(backend.acceptPlan)}>
            {t(isNewPlan ? "ui-changes-take" : makeLabel)}
          </Button>
        </>
      }
    >
      <div class="stack">
        {problem && <ObstacleNotice obstacle={problem} onTake={addChange} />}
        <div class="changes">
          {preview.aboutClass.length > 0 && <Lines lines={preview.aboutClass} />}
          {plans.length > 1 && <h3>{plans.find(({ id }) => id === plan)?.title}</h3>}
          <Lines lines={summary} />
          {reachFurther && (
            <div>
              <Button size="small" onClick={() => addChange(reachFurther.change)}>
                {reachFurther.label}
              </Button>
            </div>
          )}
          {changes.some(({ kind }) => kind === "removeChild") && (
            <p class="hint">{t("ui-changes-leaver")}</p>
          )}
          {verdict && (
            <div class={`verdict stack tight ${verdict.headline.tone}`}>
              <h3 class="display">{verdict.headline.text}</h3>
              <Findings verdict={verdict} />
            </div>
          )}
        </div>
        <Preview.Provider value={shown}>
          <div class={isNewPlan ? "stack" : "changed-groups"}>
            {changedRounds.map((round) => (
              <ChangedRound key={round} round={round} whole={isNewPlan} />
            ))}
          </div>
        </Preview.Provider>
        {droppedVisits.length > 0 && (
          <details class="change-details">
            <summary>{t("ui-changes-dropped")}</summary>
            <Lines lines={droppedVisits.flatMap(describeVisit)} />
          </details>
        )}
        {details.length > 0 && (
          <details class="change-details">
            <summary>{t("ui-changes-details")}</summary>
            <Lines lines={details} />
          </details>
        )}
        {preview.otherPlans.map((other) => (
          <OtherPlan key={other.title} {...other} />
        ))}
        {changes.length > 0 && <OtherWays changes={changes} answer={answer} />}
      </div>
    </Dialog>
  );
}

function OtherPlan({ title, summary, details }: OtherPlanPreview): JSX.Element {
  return (
    <div class="changes">
      {" "}
      <h3>{title}</h3>
      <Lines lines={summary} />
      {details.length > 0 && (
        <details class="change-details">
          <summary>{t("ui-changes-details")}</summary>
          <Lines lines={details} />
        </details>
      )}{" "}
    </div>
  );
}

function describeVisit(id: VisitId): string[] {
  const found = visits.value.get(id);
  return found ? [`${visitTime(found)} · ${visitName(found)}`] : [];
}

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function isAboutChildren({ kind }: Change): boolean {
  return kind === "addChild" || kind === "removeChild";
}

function OtherWays({
  changes,
  answer,
}: { changes: Change[] } & Pick<ChangesProps, "answer">): JSX.Element {
  function askForMore(): void {
    // The form starts from what is previewed here.
    forgetChildrenAnswer();
    ask({ about: "children", asked: changes });
  }

  return (
    <div class="row">
      {changes.some(isAboutChildren) && (
        <Button size="small" icon="children" onClick={askForMore}>
          {t("ui-children-more")}
        </Button>
      )}
      {schoolClass().canRegroup && (
        <Button size="small" icon="again" onClick={() => answer(() => searchWith(changes))}>
          {t("ui-regroup-instead")}
        </Button>
      )}
    </div>
  );
}

/** Of a small change, only the groups that it touches are drawn. */
function ChangedRound({ round, whole }: { round: number; whole: boolean }): JSX.Element | null {
  const shown = useShown();
  const details = shown.class.rounds[round];
  if (!details) return null;
  const before = schoolClass().rounds[round]?.groups ?? [];
  const wereMembers = ({ visits }: GroupView) =>
    before.find((old) => old.visits.some(({ id }) => id === visits[0]?.id))?.members ?? [];
  const gone = (group: GroupView) =>
    whole ? [] : wereMembers(group).filter((child) => !group.members.includes(child));
  const isTouched = (group: GroupView): boolean =>
    gone(group).length > 0 ||
    group.members.some((child) => shown.moved?.has(`${round} ${child}`)) ||
    group.visits.some(({ id }) => shown.changedVisits?.has(id));
  const drawn = [...details.groups.entries()].filter(([, group]) => whole || isTouched(group));
  return (
    <div class={`stack tight ${colour(round)}`}>
      <h3>{[details.name, details.label].filter(Boolean).join(" · ")}</h3>
      <LazyGroups>
        {() => (
          <div
            class={`houses ${details.isPeriod ? "with-times" : ""}`}
            style={columns(drawn.length)}
          >
            {drawn.map(([index, group]) => (
              <House key={index} round={round} group={index}>
                {gone(group).map((child) => (
                  <p key={child} class="house-note gone">
                    {t("ui-changes-gone", { name: nameOf(child) })}
                  </p>
                ))}
              </House>
            ))}
          </div>
        )}
      </LazyGroups>
    </div>
  );
}
