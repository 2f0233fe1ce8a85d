import type { JSX } from "preact";

import type { ChildFigures } from "../bindings";
import { Button, Icon } from "../components";
import { colour } from "../components/pictures";
import { list, t } from "../i18n";
import { followed, nameOf, schoolClass } from "../state";
import { House } from "./House";
import { Turns, turnsOf } from "./Turns";

/** One child's group in every round of this school year, and its family's turns to host. */
export function Journey({ child }: { child: ChildFigures }): JSX.Element {
  const { rounds, yearStart } = schoolClass();
  return (
    <>
      <FollowedSummary child={child} />
      {turnsOf(child.id).length > 0 && (
        <div class="row family-turns">
          <strong>{t("ui-family-turns")}</strong>
          <Turns child={child.id} />
        </div>
      )}
      <ol class="journey">
        {rounds.map(({ name, label, over, groups }, round) => {
          if (round < yearStart) return null;
          // A child who has moved in the middle of a period has been in two groups.
          const own = [...groups.entries()].filter(([, { visits }]) =>
            visits.some(({ children }) => children.includes(child.id)),
          );
          return (
            <li key={round} class={`card ${colour(round)} ${over ? "held" : ""}`}>
              <div>
                <h3 class="display">{name}</h3>
                {label && <p class="hint">{label}</p>}
              </div>
              {own.map(([group]) => (
                <House
                  key={group}
                  round={round}
                  group={group}
                  row={(row, words) => (
                    <span class={`child ${row.child === child.id ? "followed" : ""}`}>{words}</span>
                  )}
                />
              ))}
              {own.length === 0 && <p class="muted">{t("ui-not-in-round")}</p>}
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
