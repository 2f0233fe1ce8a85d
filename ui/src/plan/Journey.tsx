import type { JSX } from "preact";

import type { ChildFigures, PlanView } from "../bindings";
import { Button, Icon } from "../components";
import { colour } from "../components/pictures";
import { list, roundName, t } from "../i18n";
import { followed, nameOf } from "../state";
import { House } from "./House";

/** One child's group in every round. */
export function Journey({ plan, child }: { plan: PlanView; child: ChildFigures }): JSX.Element {
  return (
    <>
      <FollowedSummary child={child} />
      <ol class="journey">
        {plan.rounds.map((round, index) => {
          const at = round.groups.findIndex(({ members }) => members.includes(child.id));
          const group = round.groups[at];
          return (
            <li key={index} class={`card ${colour(index)} ${round.held ? "held" : ""}`}>
              <div>
                <h3 class="display">{roundName(index)}</h3>
                <p class="hint">
                  {[round.label, round.visits[0]?.text, round.held && t("ui-held")]
                    .filter(Boolean)
                    .join(" · ")}
                </p>
              </div>
              {group ? (
                <House
                  round={round}
                  group={group}
                  index={at}
                  member={(member, words) => (
                    <span class={`child ${member === child.id ? "followed" : ""}`}>{words}</span>
                  )}
                />
              ) : (
                <p class="muted">{t("ui-not-in-round")}</p>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function FollowedSummary({ child }: { child: ChildFigures }): JSX.Element {
  return (
    <div class="followed-summary">
      <span class="badge colour-sun">
        <Icon name="child" />
      </span>
      <div role="status">
        <h2>{child.text}</h2>
        {child.unmet.length > 0 && (
          <p class="muted">{t("ui-never-meets", { names: list(child.unmet.map(nameOf)) })}</p>
        )}
      </div>
      <Button size="small" icon="children" onClick={() => (followed.value = null)}>
        {t("ui-follow-stop")}
      </Button>
    </div>
  );
}
