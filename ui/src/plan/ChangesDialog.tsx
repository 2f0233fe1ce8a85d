import "./dialogs.css";

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { acceptPlan } from "../actions";
import type { Change, ChangePreview, GroupView } from "../bindings";
import { Button, Dialog } from "../components";
import { colour } from "../components/pictures";
import { t } from "../i18n";
import { closeDialog, nameOf, schoolClass } from "../state";
import { columns, House } from "./House";
import { changeAndRegroup } from "./midYear";
import { ask, forgetChildrenAnswer } from "./questions";
import { Preview, shownOf, useShown } from "./shown";
import { LazyGroups } from "./LazyGroups";
import { Findings } from "./VerdictPanel";

interface ChangesProps {
  changes: ChangePreview;
  /** What the user asked for, if this is the smallest change that takes it in. */
  asked?: Change[];
}

export function ChangesDialog({ changes, asked }: ChangesProps): JSX.Element {
  const { summary, details, changedRounds } = changes;
  const verdict = !asked && changes.class.verdict;
  const shown = useMemo(
    () => ({
      ...shownOf(changes.class),
      changedVisits: new Set(changes.changedVisits),
      moved: new Set(changes.moved.map(([round, child]) => `${round} ${child}`)),
    }),
    [changes],
  );

  async function accept(): Promise<void> {
    if ((await acceptPlan()) && asked?.some(isAboutChildren)) forgetChildrenAnswer();
  }

  return (
    <Dialog
      title={t("ui-changes-title")}
      size={asked ? "medium" : "large"}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t(asked ? "ui-cancel" : "ui-changes-keep")}</Button>
          <Button variant="primary" data-autofocus onClick={accept}>
            {t(asked ? "ui-changes-make" : "ui-changes-take")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <div class="changes">
          <Lines lines={summary} />
          {asked?.some(({ kind }) => kind === "removeChild") && (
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
          <div class={asked ? "changed-groups" : "stack"}>
            {changedRounds.map((round) => (
              <ChangedRound key={round} round={round} whole={!asked} />
            ))}
          </div>
        </Preview.Provider>
        {details.length > 0 && (
          <details class="change-details">
            <summary>{t("ui-changes-details")}</summary>
            <Lines lines={details} />
          </details>
        )}
        {asked && <OtherWays asked={asked} />}
      </div>
    </Dialog>
  );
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

function OtherWays({ asked }: { asked: Change[] }): JSX.Element {
  function askForMore(): void {
    // The form starts from what is previewed here.
    forgetChildrenAnswer();
    ask({ about: "children", asked });
  }

  return (
    <div class="row">
      {asked.some(isAboutChildren) && (
        <Button size="small" icon="children" onClick={askForMore}>
          {t("ui-children-more")}
        </Button>
      )}
      {schoolClass().canRegroup && (
        <Button size="small" icon="again" onClick={() => changeAndRegroup(asked)}>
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
      <h3>{[details.name, details.label, details.time].filter(Boolean).join(" · ")}</h3>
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
