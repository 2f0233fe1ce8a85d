// The second half of a double click reaches nothing: it would do a thing twice, or press whatever
// the first half has put under the pointer. A control with `data-repeats` takes every click.

/** A second tap within this time and distance is half of a double one. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 12 };
const TAKES_EVERY_CLICK =
  "[data-repeats], textarea, select, input:not([type=checkbox]):not([type=radio])";

type Press = Pick<PointerEvent, "pointerType" | "timeStamp" | "clientX" | "clientY">;

export function watchDoubleClicks(): void {
  let last: Press | null = null;
  let isRepeat = false;
  addEventListener(
    "pointerdown",
    (press) => {
      isRepeat = isSecondTap(last, press);
      last = press;
    },
    true,
  );
  addEventListener(
    "click",
    (click) => {
      // The system counts a mouse's clicks. A key gives 0, and an iPhone gives 1 for every tap.
      const isSecond = click.detail > 1 || (click.detail === 1 && isRepeat);
      if (!isSecond) return;
      if (click.target instanceof Element && click.target.closest(TAKES_EVERY_CLICK)) return;
      click.preventDefault();
      click.stopImmediatePropagation();
    },
    true,
  );
}

export function isSecondTap(before: Press | null, press: Press): boolean {
  if (!before || press.pointerType === "mouse") return false;
  const distance = Math.hypot(press.clientX - before.clientX, press.clientY - before.clientY);
  const pause = press.timeStamp - before.timeStamp;
  return pause < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}
