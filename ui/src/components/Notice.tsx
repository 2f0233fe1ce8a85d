import type { ComponentChildren, JSX } from "preact";

import { t } from "../i18n";
import { IconButton } from "./Button";
import { Icon } from "./Icon";

export const TONE_ICONS = {
  good: "check",
  neutral: "info",
  warning: "warning",
  error: "warning",
} as const;

export interface NoticeProps {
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
