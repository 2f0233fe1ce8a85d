import type { JSX } from "preact";

import { edit } from "../actions";
import type { Change, ObstacleView } from "../bindings";
import { Button } from "./Button";
import { Notice, type NoticeProps } from "./Notice";

interface ObstacleProps extends Pick<NoticeProps, "tone" | "onDismiss"> {
  obstacle: ObstacleView;
  /** Takes a way out. Unless it is given, the change is made at once. */
  onTake?: (change: Change) => unknown;
  /** A button to come before the others. */
  children?: JSX.Element;
}

/** Why something cannot be done, with a button for each way out. */
export function ObstacleNotice({
  obstacle,
  tone = "warning",
  onDismiss,
  onTake = edit,
  children,
}: ObstacleProps): JSX.Element {
  const buttons = obstacle.waysOut.map(({ label, change }) => (
    <Button key={label} size="small" onClick={() => onTake(change)}>
      {label}
    </Button>
  ));
  if (children) buttons.unshift(children);
  return (
    <Notice tone={tone} actions={buttons.length > 0 && buttons} onDismiss={onDismiss}>
      {obstacle.message}
    </Notice>
  );
}
