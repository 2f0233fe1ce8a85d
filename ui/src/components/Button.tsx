import type { ComponentProps, JSX } from "preact";

import { Icon, type IconName } from "./Icon";

type Native = Omit<ComponentProps<"button">, "icon" | "class">;

interface ButtonProps extends Native {
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
}

export function Button({
  variant = "plain",
  size,
  icon,
  children,
  ...native
}: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${variant} ${size ?? ""}`} {...native}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Native {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, ...native }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...native}>
      <Icon name={icon} />
    </button>
  );
}
