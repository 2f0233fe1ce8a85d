import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { GroupView, RoundView } from "../bindings";
import { t } from "../i18n";
import { nameOf } from "../state";
import { watchForDrag } from "./dragging";
import { classes, columns, House } from "./House";
import {
  type Actions,
  canMove,
  groupActions,
  rowActions,
  toggleActions,
  unplacedActions,
  willMeet,
} from "./menus";
import { drop, picked, stepBetweenChildren, type Target } from "./moving";
import type { Row } from "./rows";

interface GroupsProps {
  round: number;
  details: RoundView;
}

/** A round's houses. Their buttons are one tab stop, and the arrow keys move between them. */
export function Groups({ round, details }: GroupsProps): JSX.Element {
  const { unplaced } = details;
  const inHand = useComputed(() => (picked.value?.round === round ? picked.value : null)).value;
  const houses = useRef<HTMLDivElement>(null);

  function setTabStop(wanted?: EventTarget | null): void {
    const old = houses.current?.querySelector<HTMLElement>('[tabindex="0"]');
    const stop = wanted ?? old ?? houses.current?.querySelector(".child");
    old?.setAttribute("tabindex", "-1");
    if (stop instanceof HTMLElement) stop.tabIndex = 0;
  }
  useLayoutEffect(() => setTabStop());

  /** `to` names the row's child and visit only where they can be moved. */
  function button(to: Target, words: JSX.Element, menu: () => Actions[]): JSX.Element {
    const { group, child, visit } = to;
    return (
      <button
        type="button"
        class={classes({
          child: true,
          picked: inHand?.child === child,
          partner: inHand && inHand.group !== group,
        })}
        data-child={child ?? undefined}
        data-visit={visit ?? undefined}
        tabIndex={-1}
        aria-haspopup={inHand ? undefined : "menu"}
        onPointerDown={(event) =>
          child !== null && !inHand && watchForDrag(event, { round, group, child, visit })
        }
        onClick={(event) => (inHand ? drop(to) : toggleActions(event.currentTarget, ...menu()))}
      >
        {words}
      </button>
    );
  }

  const rowButton = (group: number, own: GroupView) => (row: Row, words: JSX.Element) => {
    const child = row.child !== null && canMove(round, own, row.child) ? row.child : null;
    const visit = row.visit && !row.visit.over ? row.visit.id : null;
    return button({ group, child, visit }, words, () => rowActions(round, group, own, row));
  };

  const sign = (group: number, own: GroupView): JSX.Element =>
    inHand && inHand.group !== group && willMeet(round, own) ? (
      <button
        key="move"
        type="button"
        class="move-here"
        tabIndex={-1}
        onClick={() => drop({ group, child: null, visit: null })}
      >
        {t("ui-move-here")}
      </button>
    ) : (
      <GroupNumber number={group + 1} menu={groupActions(round, group, own)} />
    );

  return (
    <div
      class={classes({ houses: true, "with-times": details.isPeriod })}
      ref={houses}
      style={columns(details.groups.length)}
      onKeyDown={stepBetweenChildren}
      onFocusIn={(event) => setTabStop(event.target)}
    >
      {details.groups.map((own, group) => (
        <House
          key={group}
          round={round}
          group={group}
          row={rowButton(group, own)}
          sign={sign(group, own)}
        />
      ))}
      {unplaced.length > 0 && (
        <div class="unplaced row">
          <strong>{t("ui-unplaced")}</strong>
          {unplaced.map((child) => {
            const place = { round, group: null, child, visit: null };
            return button(place, <>{nameOf(child)}</>, () => [unplacedActions(place)]);
          })}
        </div>
      )}
    </div>
  );
}

function GroupNumber({ number, menu }: { number: number; menu: Actions[] }): JSX.Element {
  if (menu.every(({ usual }) => usual.length === 0))
    return <span class="group-number">{number}</span>;
  return (
    <button
      type="button"
      class="group-number"
      tabIndex={-1}
      aria-label={t("group", { number })}
      aria-haspopup="menu"
      onClick={(event) => toggleActions(event.currentTarget, ...menu)}
    >
      {number}
    </button>
  );
}
