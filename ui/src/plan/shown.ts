// Houses are drawn from the plan in use or, in a preview, from the plan as it would be.

import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { ChildId, ChildView, ClassView, VisitId } from "../bindings";
import { schoolClass } from "../state";

export interface Shown {
  class: ClassView;
  children: Map<ChildId, ChildView>;
  /** What a preview marks. A child that has moved is written as `${round} ${child}`. */
  changedVisits?: Set<VisitId>;
  moved?: Set<string>;
}

export function shownOf(view: ClassView): Shown {
  const children = new Map(view.children.map((child) => [child.id, child]));
  return { class: view, children };
}

export const Preview = createContext<Shown | null>(null);

const inUse = computed(() => shownOf(schoolClass()));

export function useShown(): Shown {
  return useContext(Preview) ?? inUse.value;
}
