import { signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Icon, type IconName } from "./Icon";

const MARGIN = 8;

export interface MenuItem {
  icon: IconName;
  label: string;
  hint?: string;
  run: () => unknown;
}

interface OpenMenu {
  anchor: HTMLElement;
  sections: MenuItem[][];
}

const menu = signal<OpenMenu | null>(null);

/** Opens a menu at `anchor`, with a line between its sections, or closes the one that is there. */
export function toggleMenu(anchor: HTMLElement, ...sections: MenuItem[][]): void {
  const filled = sections.filter((section) => section.length > 0);
  menu.value = menu.value?.anchor === anchor ? null : { anchor, sections: filled };
}

export function closeMenu(): void {
  menu.value = null;
}

/** The window's one menu. */
export function Menu(): JSX.Element | null {
  return menu.value && <Popup {...menu.value} />;
}

function Popup({ anchor, sections }: OpenMenu): JSX.Element {
  const popup = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = popup.current;
    if (!element) return;
    place(element, anchor.getBoundingClientRect());
    element.querySelector("button")?.focus({ preventScroll: true });
    anchor.setAttribute("aria-expanded", "true");
    const closeIfOutside = ({ target, type }: Event): void => {
      const inside = target instanceof Node && element.contains(target);
      const onAnchor = type === "pointerdown" && target instanceof Node && anchor.contains(target);
      if (!inside && !onAnchor) closeMenu();
    };
    const events = ["pointerdown", "wheel", "resize", "focusin"];
    for (const type of events) window.addEventListener(type, closeIfOutside, true);
    return () => {
      anchor.removeAttribute("aria-expanded");
      for (const type of events) window.removeEventListener(type, closeIfOutside, true);
    };
  }, [anchor]);

  function close(): void {
    closeMenu();
    anchor.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const items = [...(popup.current?.querySelectorAll("button") ?? [])];
    const at = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items[(next + items.length) % items.length]?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="menu"
      role="menu"
      aria-label={anchor.getAttribute("aria-label") ?? anchor.textContent ?? ""}
      ref={popup}
      onKeyDown={onKeyDown}
      // Safari would move the focus out of the menu, which closes it before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {sections.map((section, index) => (
        <Fragment key={index}>
          {index > 0 && <hr />}
          {section.map(({ icon, label, hint, run }, position) => (
            <button
              key={position}
              type="button"
              role="menuitem"
              onClick={() => {
                close();
                run();
              }}
            >
              <Icon name={icon} />
              <span>
                {label}
                {hint && <span class="hint">{hint}</span>}
              </span>
            </button>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

/** Below the anchor if there is room, else above it, and always inside the window. */
function place(popup: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = popup;
  const below = anchor.bottom + 4;
  const top = below + height + MARGIN <= innerHeight ? below : anchor.top - height - 4;
  popup.style.top = `${Math.max(MARGIN, top)}px`;
  popup.style.left = `${Math.max(MARGIN, Math.min(anchor.left, innerWidth - width - MARGIN))}px`;
}
