import { edit } from "../../actions";
import type { ChildId, Home } from "../../bindings";
import { childOf } from "../../state";

/** The lengths that the planner accepts, in characters. */
export const LONGEST = { name: 200, contact: 500, note: 2000 };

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
