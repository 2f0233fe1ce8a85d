// Changing a plan's groups by hand, before it is handed out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launch, waitFor } from "./harness/site.js";
import {
  childIn,
  DIALOG,
  drag,
  fromMenu,
  noDialog,
  planExample,
  shownRounds,
  together,
} from "./screens.js";

test("children are dragged, that is undone, and a locked group is not changed unasked", async (t) => {
  const app = await launch(t, { size: [1280, 800], today: "2026-08-10" });
  await planExample(app);
  const planned = await shownRounds(app);
  const [[[, one, neighbour], [, other]]] = planned;
  await drag(app, await childIn(app, 0, one), await childIn(app, 0, other));
  await waitFor("the swap", () => together(app, 0, other, neighbour));
  await app.click("button", "Undo");
  await waitFor("the plan as it was", async () =>
    isDeepStrictEqual(await shownRounds(app), planned),
  );

  await app.click('[data-round="0"] .group-number', "Group 2");
  await app.click("[role=menuitem]", "Lock the group");
  await app.find('[data-round="0"] .house-note', "Locked");
  await fromMenu(app, 0, one, "Change group");
  await app.click(".move-here");
  await app.find(DIALOG, "The group is locked");
  await app.click(`${DIALOG} button`, "Cancel");
  await noDialog(app);
  assert.deepEqual(await shownRounds(app), planned);
});
