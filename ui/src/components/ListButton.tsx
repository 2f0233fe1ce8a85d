import type { JSX } from "preact";

import { Icon } from "./Icon";
import type { MenuItem } from "./Menu";

/** A row that leads somewhere. */
export function ListButton({ icon, label, hint, run }: MenuItem): JSX.Element {
  return (
    <button type="button" class="list-button" onClick={run}>
      <Icon name={icon} />
      <span>
        <strong>{label}</strong>
        <span class="hint">{hint}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}
