// A teacher and a contact parent, each in a browser profile of their own, share a school year.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launch } from "../window/harness/site.js";
import {
  choose,
  confirm,
  DIALOG,
  fill,
  inventedNames,
  noDialog,
  settled,
  shownRounds,
  type,
} from "../window/screens.js";
import { fromClassMenu, pasteList } from "./steps.js";

const NAMES = inventedNames(15);
const SECRETS = /Zerafina|Quistorp|Peanuts|"apart"|"girl"/;

async function saveCopy(app, words, name) {
  const path = join(app.home, `${name}.legegrupper`);
  await fromClassMenu(app, words);
  await app.click(".dialog-foot > .primary");
  await app.takeDownload(path);
  await noDialog(app);
  assert.doesNotMatch(readFileSync(path, "utf8"), SECRETS);
  return path;
}

/** The last round's first visit is moved to another place. */
async function meetAt(app, name) {
  const { rounds } = (await app.invoke("view")).class;
  const visit = rounds.at(-1).groups[0].visits[0].id;
  await app.invoke("edit", {
    change: { kind: "setPlace", visit, place: { kind: "elsewhere", name } },
  });
}

async function visits(app) {
  const { rounds } = (await app.invoke("view")).class;
  return rounds.flatMap(({ groups }) =>
    groups.flatMap((group) =>
      group.visits.map(({ id, place, children, span, cancelled }) => ({
        id,
        place,
        children,
        span,
        cancelled,
      })),
    ),
  );
}

test("each takes in the other's changes, and the parent never gets a secret", async (t) => {
  const today = "2026-08-17";
  const teacher = await launch(t, { today });
  const parent = await launch(t, { today, browser: "chromium", size: [390, 700], touch: true });

  await pasteList(
    teacher,
    [...NAMES, "Zerafina Quistorp"].map((name, at) => `${name}, ${at % 2 ? "girl" : "boy"}`),
  );
  await teacher.click(".roster-home", "Zerafina");
  await teacher.click(".tick", "Protected name");
  await teacher.click(".text-box:last-child textarea");
  await type(teacher, "Peanuts");
  await confirm(teacher);
  await teacher.click(".list-button", "Rules");
  await teacher.click("button", "Keep two apart");
  await choose(teacher, "Child", NAMES[0]);
  await choose(teacher, "The other child", NAMES[1]);
  await confirm(teacher);
  await teacher.click("button", "Make the plan");
  const planned = await shownRounds(teacher);
  assert.match(await teacher.kept(), /Peanuts/);

  await parent.openFromOutside(await saveCopy(teacher, "Working copy", "first"));
  assert.deepEqual(await shownRounds(parent), planned);
  await fromClassMenu(parent, "Ask the families");
  await parent.click(".ask .field textarea");
  await type(parent, `${NAMES[2]}; Jo 07700 900123; at most 5 guests`);
  await parent.click("button", "Fill in the answers");
  await parent.shows("from 15 families");
  await confirm(parent);

  for (const app of [teacher, parent]) await app.restartOn("2026-11-09");
  await parent.click(".steps button", "Class");
  await fill(parent, "input", "Name of a new child", "Naja");
  await parent.find(".changes", "Naja");
  await confirm(parent);
  await parent.find(".roster-remarks", "waits for the teacher");
  await meetAt(parent, "the beach");
  await meetAt(teacher, "the park");

  await teacher.openFromOutside(await saveCopy(parent, "Send to the teacher", "back"));
  await teacher.click(`${DIALOG} .tick`, "the beach");
  await teacher.click(".dialog-foot > .primary");
  await teacher.find(".changes", "New in the class: Naja");
  await confirm(teacher);
  await teacher.click(".steps button", "Class");
  await fill(teacher, "input", "Name of the class", "Year 1");
  await settled(teacher);

  const second = await saveCopy(teacher, "Working copy", "second");
  await parent.openFromOutside(second);
  await parent.find(".changes");
  await confirm(parent);
  await parent.find(".class-menu", "Year 1");
  await parent.openFromOutside(second);
  await parent.find("[role=alert]", "Nothing was changed");

  const ended = await visits(teacher);
  assert.deepEqual(await visits(parent), ended);
  assert.ok(ended.some(({ place }) => place.name === "the beach"));
  assert.ok(!ended.some(({ children }) => children.includes(1) && children.includes(2)));
  assert.match(await teacher.kept(), /Peanuts[^]*07700 900123|07700 900123[^]*Peanuts/);
  assert.doesNotMatch(await parent.kept(), /Zerafina|Quistorp|Peanuts|apart|girl/);

  await parent.restartOn("2027-05-10");
  await parent.click(".notice button", "Hand the job over");
  await parent.find(".news-message", parent.address);
  await parent.click("button", "Save the file");
  const handedOver = join(parent.home, "next.legegrupper");
  await parent.takeDownload(handedOver);
  assert.match(readFileSync(handedOver, "utf8"), /07700 900123/);
});
