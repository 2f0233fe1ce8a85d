// How the browser's history is brought in step with what is shown. Each screen is an entry, and so
// is each dialog above it. Closing a dialog goes back, so that Back never opens a closed one.

import type { Origin } from "../import/pasted";
import type { OpenDialog, Screen } from "../state";

/** Browsers write their history to disk, so an entry holds nothing that the user has typed. */
export type DialogEntry =
  | Exclude<OpenDialog, { kind: "import" | "changes" }>
  | { kind: "import"; origin: Origin }
  /** About a moment that has passed, so it cannot be opened again. */
  | { kind: "passing" };

export interface Place {
  screen: Screen;
  /** The last is the one that is open. */
  dialogs: DialogEntry[];
}

export type Move = { kind: "back"; entries: number } | { kind: "push" | "replace"; place: Place };

export function dialogEntries(open: OpenDialog | null): DialogEntry[] {
  if (!open) return [];
  if (open.kind === "changes") return [{ kind: "passing" }];
  if (open.kind === "paste") return [{ kind: "paste", purpose: open.purpose ?? null }];
  if (open.kind === "import") {
    const { origin } = open;
    if (!origin.isPasted) return [{ kind: "passing" }];
    return [
      { kind: "paste", purpose: origin.purpose },
      { kind: "import", origin },
    ];
  }
  if (open.kind === "plan") {
    const { about } = open.question;
    if (about === "lockedGroup") return [{ kind: "passing" }];
    if (about === "children") return [{ kind: "plan", question: { about, asked: [] } }];
  }
  return [open];
}

/** The next move from the present entry towards `wanted`, or null if it is there. */
export function nextMove(entry: Place, wanted: Place): Move | null {
  const { screen } = wanted;
  const depth = entry.dialogs.length;
  if (entry.screen !== screen) {
    if (depth > 0) return { kind: "back", entries: depth };
    return { kind: "push", place: { screen, dialogs: [] } };
  }
  if (depth > wanted.dialogs.length) {
    return { kind: "back", entries: depth - wanted.dialogs.length };
  }
  const dialogs = wanted.dialogs.slice(0, depth);
  if (JSON.stringify(dialogs) !== JSON.stringify(entry.dialogs)) {
    return { kind: "replace", place: { screen, dialogs } };
  }
  if (depth === wanted.dialogs.length) return null;
  return { kind: "push", place: { screen, dialogs: wanted.dialogs.slice(0, depth + 1) } };
}
