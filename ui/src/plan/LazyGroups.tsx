import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { present, schoolClass } from "../state";

/** Plans with more places than this draw only the rounds near the view. */
const MOST_PLACES_DRAWN = 1200;
const GUESSED_PIXELS_PER_CHILD = 6;

/** The groups of a round. `children` is called only when they are to be drawn. */
export function LazyGroups({ children }: { children: () => ComponentChildren }): JSX.Element {
  const size = present.value.length;
  const lazy = size * schoolClass().rounds.length > MOST_PLACES_DRAWN;
  const box = useRef<HTMLDivElement>(null);
  // The height to keep free while the groups are not drawn.
  const [gap, setGap] = useState<number | null>(Math.max(150, size * GUESSED_PIXELS_PER_CHILD));

  useLayoutEffect(() => {
    const element = box.current;
    if (!lazy || !element) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const needed =
          entries[entries.length - 1]?.isIntersecting || element.contains(document.activeElement);
        setGap(needed ? null : element.offsetHeight);
      },
      { root: scroller(element), rootMargin: "400px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [lazy]);

  const drawn = !lazy || gap === null;
  return (
    <div ref={box} style={{ height: drawn ? "" : `${gap}px` }}>
      {drawn && children()}
    </div>
  );
}

function scroller(element: Element): Element | null {
  const parent = element.parentElement;
  return !parent || getComputedStyle(parent).overflowY === "auto" ? parent : scroller(parent);
}
