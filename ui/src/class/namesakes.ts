import type { ChildView } from "../bindings";
import { present } from "../state";

/** The children who have the name of one further up the list, and nothing to tell them apart. */
export function namesakes(): ChildView[] {
  const seen = new Set<string>();
  return present.value.filter(({ name, shown }) => {
    const names = `${name}\n${shown ?? ""}`.toLowerCase();
    const isRepeat = seen.has(names);
    seen.add(names);
    return isRepeat;
  });
}
