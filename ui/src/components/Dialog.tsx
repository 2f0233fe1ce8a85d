import { createPortal, type ComponentChildren, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { finishTyping } from "../drafts/field";
import { submitForms } from "../drafts/form";
import { t } from "../i18n";
import { IconButton } from "./Button";
import { FailureNotice } from "./FailureNotice";

const TAB_STOPS = "button, input, select, textarea, summary, a[href], [tabindex]";

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: "small" | "medium" | "large";
  /** Its choices take effect at once, so closing it sends the forms that are filled in. */
  isImmediate?: boolean;
  /** Buttons, the main one last. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * A modal dialog, made by hand since Safari 14 has no `<dialog>`. The focus starts on the element
 * with `data-autofocus`, if there is one.
 */
export function Dialog({
  title,
  onClose,
  size = "medium",
  isImmediate,
  footer,
  children,
}: DialogProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const heading = useId();

  function close(): void {
    finishTyping();
    submitForms();
    onClose();
  }

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const behind = document.getElementById("app");
    behind?.setAttribute("inert", "");
    behind?.setAttribute("aria-hidden", "true");
    (panel.current?.querySelector<HTMLElement>("[data-autofocus]") ?? panel.current)?.focus({
      preventScroll: true,
    });
    return () => {
      behind?.removeAttribute("inert");
      behind?.removeAttribute("aria-hidden");
      const back =
        opener?.isConnected && opener !== document.body ? opener : document.querySelector("main");
      if (back instanceof HTMLElement) back.focus({ preventScroll: true });
    };
  }, []);

  // On the document, since the focus leaves the dialog when the button that had it is removed.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !panel.current) return;
      if (event.key === "Escape") close();
      if (event.key === "Tab") keepFocusIn(panel.current, event);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [onClose]);

  return createPortal(
    <div class="backdrop">
      <div
        class={`dialog ${size}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby={heading}
        data-immediate={isImmediate || undefined}
        tabIndex={-1}
        ref={panel}
      >
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t("ui-close")} onClick={close} />
        </div>
        <FailureNotice />
        <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={heading}>
          {children}
        </div>
        {footer && <div class="dialog-foot">{footer}</div>}
      </div>
    </div>,
    document.body,
  );
}

function keepFocusIn(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = [...panel.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && stop.offsetParent !== null,
  );
  const ends = [stops[0], stops[stops.length - 1]];
  const [entry, exit] = event.shiftKey ? ends.reverse() : ends;
  const focused = document.activeElement;
  if (focused === exit || focused === panel || !panel.contains(focused)) {
    event.preventDefault();
    entry?.focus();
  }
}
