import { edit } from "../../actions";
import type { ChildId, Home, Span } from "../../bindings";
import { t } from "../../i18n";
import { childOf, schoolClass } from "../../state";

/** The lengths that the planner accepts, in characters. */
export const LONGEST = { name: 200, contact: 500, note: 2000 };

const GUESTS_OFFERED = 6;

export const PLAIN_HOME: Home = {
  name: "",
  contact: "",
  note: "",
  hosts: true,
  away: [],
  mostGuests: null,
};

export type ChangeHome = (change: (home: Home) => Partial<Home>) => Promise<boolean>;

/** Each change builds on the home as the edits before it have left it. */
export function homeChanger(child: ChildId, second: boolean): ChangeHome {
  return (change) =>
    edit(() => {
      const home = childOf(child)?.homes[Number(second)] ?? PLAIN_HOME;
      return { kind: "setHome", child, second, home: { ...home, ...change(home) } };
    });
}

export function isSameSpan(one: Span, other: Span): boolean {
  return one.first === other.first && one.last === other.last;
}

export function isAway({ away }: Home, span: Span): boolean {
  return away.some((own) => isSameSpan(own, span));
}

export function withAway(span: Span, isOn: boolean): (home: Home) => Partial<Home> {
  return ({ away }) => ({
    away: [...away.filter((own) => !isSameSpan(own, span)), ...(isOn ? [span] : [])],
  });
}

export function guestOptions({ mostGuests }: Home): { value: number | null; label: string }[] {
  const largest = Math.max(GUESTS_OFFERED, ...schoolClass().sizes);
  const counts = new Set([
    ...Array.from({ length: largest }, (_, less) => less + 1),
    mostGuests ?? 1,
  ]);
  return [
    { value: null, label: t("ui-home-guests-any") },
    ...[...counts].map((count) => ({ value: count, label: t("ui-home-guests-most", { count }) })),
  ];
}
