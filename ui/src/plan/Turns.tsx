import type { JSX } from "preact";

import type { ChildId, VisitId } from "../bindings";
import { childOf } from "../state";
import { toggleActions, visitActions } from "./menus";
import { visits, visitTime } from "./visits";

/** The visits that a child's family hosts in this school year. */
export function turnsOf(child: ChildId): VisitId[] {
  return childOf(child)?.turns ?? [];
}

/** A button for each of them, with its time. */
export function Turns({ child }: { child: ChildId }): JSX.Element {
  return (
    <>
      {turnsOf(child).map((id) => {
        const found = visits.value.get(id);
        if (!found) return null;
        const { visit, round } = found;
        return (
          <button
            key={id}
            type="button"
            class={`chip turn ${visit.over ? "over" : ""}`}
            aria-haspopup="menu"
            onClick={(event) => toggleActions(event.currentTarget, visitActions(round, visit))}
          >
            {visitTime(found)}
            {visit.placeName && ` (${visit.placeName})`}
          </button>
        );
      })}
    </>
  );
}
