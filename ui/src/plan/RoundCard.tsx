import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { edit } from "../actions";
import type { ChildId, RoundView } from "../bindings";
import { Checkbox, Icon, IconButton, TextInput, toggleMenu } from "../components";
import { colour } from "../components/pictures";
import { roundName, t } from "../i18n";
import { nameOf, openDialog } from "../state";
import { watchForDrag } from "./dragging";
import { columns, House } from "./House";
import { childMenu, roundMenu } from "./menus";
import { drop, picked, stepBetweenChildren } from "./moving";
import { Street } from "./Street";

interface RoundProps {
  round: RoundView;
  index: number;
}

export function RoundCard({ round, index }: RoundProps): JSX.Element {
  const name = roundName(index);
  return (
    <section
      class={`card round ${colour(index)} ${round.held ? "held" : ""}`}
      data-round={index}
      aria-label={name}
    >
      <div class="round-head">
        <h2>{name}</h2>
        {round.visits.length === 1 && <Visits round={round} index={index} />}
        <TextInput
          class="seamless"
          aria-label={t("ui-round-label", { round: name })}
          placeholder={t("ui-round-label-example")}
          value={round.label}
          onCommit={(label) => edit({ kind: "setRoundLabel", round: index, label })}
        />
        {round.earlier ? (
          <span class="muted">{t("ui-round-earlier")}</span>
        ) : (
          <Checkbox
            label={t("ui-held")}
            checked={round.held}
            onChange={(held) => edit({ kind: "hold", rounds: held ? index + 1 : index })}
          />
        )}
        <IconButton
          icon="more"
          label={t("ui-round-menu", { round: name })}
          aria-haspopup="menu"
          onClick={(event) => toggleMenu(event.currentTarget, roundMenu(round, index))}
        />
      </div>
      {round.visits.length > 1 && (
        <div class="row visits">
          <Visits round={round} index={index} />
        </div>
      )}
      <Street>{() => <Groups round={round} index={index} />}</Street>
    </section>
  );
}

function Visits({ round: { visits }, index }: RoundProps): JSX.Element | null {
  if (!visits.some(({ text }) => text)) return null;
  return (
    <>
      {visits.map(({ text }, visit) => (
        <button
          key={visit}
          type="button"
          class="chip visit"
          onClick={() => openDialog({ kind: "visit", round: index, visit })}
        >
          <Icon name={visits.length > 1 ? "house" : "calendar"} />
          {visits.length > 1 && <strong>{visit + 1}</strong>}
          {text || t("ui-visit-choose")}
        </button>
      ))}
    </>
  );
}

/** The round's children are one tab stop, and the arrow keys move between them. */
function Groups({ round, index }: RoundProps): JSX.Element {
  const inHand = useComputed(() => (picked.value?.round === index ? picked.value : null)).value;
  const [visited, setVisited] = useState<ChildId | null>(null);
  const everyone = [
    ...round.groups.flatMap(({ hosts, members }) => [...hosts, ...members]),
    ...round.unplaced,
  ];
  const tabStop = visited !== null && everyone.includes(visited) ? visited : everyone[0];

  const button = (group: number | null) => (child: ChildId, words: JSX.Element) => {
    const place = { round: index, group, child };
    return (
      <button
        key={child}
        type="button"
        class={`child ${inHand?.child === child ? "picked" : ""} ${inHand && inHand.group !== group ? "partner" : ""}`}
        data-child={child}
        tabIndex={child === tabStop ? 0 : -1}
        aria-haspopup={inHand ? undefined : "menu"}
        onFocus={() => setVisited(child)}
        onPointerDown={(event) => !round.held && !inHand && watchForDrag(event, place)}
        onClick={(event) =>
          inHand ? drop(group, child) : toggleMenu(event.currentTarget, ...childMenu(round, place))
        }
      >
        {words}
      </button>
    );
  };

  return (
    <div class="houses" style={columns(round)} onKeyDown={stepBetweenChildren}>
      {round.groups.map((group, at) => (
        <House key={at} round={round} group={group} index={at} member={button(at)}>
          {inHand && (
            <button
              type="button"
              class="move-here"
              tabIndex={-1}
              disabled={inHand.group === at}
              onClick={() => drop(at, null)}
            >
              {t("ui-move-here")}
            </button>
          )}
        </House>
      ))}
      {round.unplaced.length > 0 && (
        <div class="unplaced row">
          <strong>{t("ui-unplaced")}</strong>
          {round.unplaced.map((child) => button(null)(child, <>{nameOf(child)}</>))}
        </div>
      )}
    </div>
  );
}
