import { expect, test } from "vitest";

import { isSecondTap } from "./doubleClick";

const FIRST = { pointerType: "touch", timeStamp: 1000, clientX: 100, clientY: 100 };

test("a tap is a second one only if it is both soon after the last and near it", () => {
  expect(isSecondTap(FIRST, { ...FIRST, timeStamp: 1200, clientX: 105 })).toBe(true);
  expect(isSecondTap(FIRST, { ...FIRST, timeStamp: 1700 })).toBe(false);
  expect(isSecondTap(FIRST, { ...FIRST, timeStamp: 1200, clientY: 144 })).toBe(false);
  expect(isSecondTap(null, FIRST)).toBe(false);
});
