import type { ComponentChildren, JSX } from "preact";

import { edit } from "../actions";
import type { Obstacle } from "../bindings";
import { t } from "../i18n";
import { Button, IconButton } from "./Button";
import { Icon } from "./Icon";

export const TONE_ICONS = {
  good: "check",
  neutral: "info",
  warning: "warning",
  error: "warning",
} as const;

interface NoticeProps {
  tone?: keyof typeof TONE_ICONS;
  /** Buttons below the text. */
  actions?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
}

export function Notice({
  tone = "neutral",
  actions,
  onDismiss,
  children,
}: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={TONE_ICONS[tone]} />
      <div class="notice-text">
        <div>{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {onDismiss && <IconButton icon="close" label={t("ui-dismiss")} onClick={onDismiss} />}
    </div>
  );
}

interface ObstacleProps extends Pick<NoticeProps, "tone" | "onDismiss"> {
  obstacle: Obstacle;
  /** Called when one of the ways out has been taken. */
  onSolved?: () => void;
  /** A button to come before the others. */
  children?: JSX.Element;
}

/** Why something cannot be done, with a button for each way out. */
export function ObstacleNotice({
  obstacle,
  tone = "warning",
  onDismiss,
  onSolved,
  children,
}: ObstacleProps): JSX.Element {
  const buttons = obstacle.waysOut.map((way) => (
    <Button
      key={way.label}
      size="small"
      onClick={async () => (await edit(way.edit)) && onSolved?.()}
    >
      {way.label}
    </Button>
  ));
  if (children) buttons.unshift(children);
  return (
    <Notice tone={tone} actions={buttons.length > 0 && buttons} onDismiss={onDismiss}>
      {obstacle.message}
    </Notice>
  );
}
