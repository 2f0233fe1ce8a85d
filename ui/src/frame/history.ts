// Back, Forward and reload. The address never changes: an entry's place is in its state.

import { batch, effect } from "@preact/signals";

import { importText, newClass } from "../actions";
import { closeMenu } from "../components/Menu";
import { submitForms } from "../drafts/form";
import { draftNames, draftOf, setDraft, storedDraftNames } from "../drafts/store";
import { pasted } from "../import/pasted";
import type { Question } from "../plan/questions";
import { visits } from "../plan/visits";
import {
  app,
  closeDialog,
  dialog,
  goTo,
  hasPlan,
  openDialog,
  opened,
  schoolClass,
  screen,
} from "../state";
import { dialogEntries, nextMove, type Place } from "./trail";
import { sendTyping } from "./typing";

interface Entry extends Place {
  classKey: string | null;
  /** How many of the app's entries lie before it. */
  index: number;
}

/** The draft that says where the class's other drafts were being typed. */
const PLACE = "place";

let entry: Entry;
/** The history is moving at the app's own request. */
let isGoingBack = false;
/** The place is on its way to an entry's, and must not be written over it. */
let isArriving = false;

/** After a reload, or a close that cut some typing short, goes to where the user was. */
export async function returnToPlace(): Promise<void> {
  const reloaded = history.state as Entry | null;
  const blankWasTyping = storedDraftNames(null).some((name) => name !== PLACE);
  // The core takes up the last class that it has kept, and it keeps no blank one.
  if (reloaded?.classKey === null && app().classKey !== null && blankWasTyping) await newClass();
  const place = draftOf<Place>(PLACE);
  const wasTyping = draftNames().some((name) => name !== PLACE);
  if (place && (reloaded || wasTyping)) await arriveAt(place);
}

export function watchHistory(): void {
  history.scrollRestoration = "manual";
  const first: Entry = { screen: screen.value, dialogs: [], classKey: null, index: 0 };
  entry = (history.state as Entry | null) ?? first;
  addEventListener("popstate", ({ state }) => void onMoved(state));
  // The site takes a link out of the address, and the entry's state goes with it.
  addEventListener("hashchange", keepInStep);
  effect(() => {
    // Each class that is opened has drafts of its own.
    if (opened.value > 0) setDraft(PLACE, shownPlace());
    // One action can close a dialog and then go to a screen.
    queueMicrotask(keepInStep);
  });
}

function shownPlace(): Place {
  return { screen: screen.value, dialogs: dialogEntries(dialog.value) };
}

function keepInStep(): void {
  if (isGoingBack || isArriving) return;
  const move = nextMove(entry, shownPlace());
  if (move?.kind === "back") {
    isGoingBack = true;
    return history.go(-move.entries);
  }
  entry = { ...entry, ...move?.place, classKey: app().classKey };
  if (move?.kind === "push") {
    entry.index += 1;
    history.pushState(entry, "");
  } else {
    history.replaceState(entry, "");
  }
  if (move) keepInStep();
}

/** An entry without a state is a new one, made by a change of the address. */
async function onMoved(state: Entry | null): Promise<void> {
  const left = entry;
  entry = state ?? { ...left, dialogs: [], index: left.index + 1 };
  if (isGoingBack) {
    isGoingBack = false;
    return keepInStep();
  }
  closeMenu();
  sendTyping();
  submitForms();
  const isOwn = entry.classKey === app().classKey;
  await arriveAt({ screen: entry.screen, dialogs: isOwn ? entry.dialogs : [] });
  // Its screen may be gone, as the plan's is after an undo.
  entry.screen = screen.value;
  keepInStep();
  const isSame = nextMove(left, shownPlace()) === null;
  if (isSame && entry.index > 0 && entry.index < left.index) history.back();
}

/** Shows as much of a place as the class still has. */
async function arriveAt(place: Place): Promise<void> {
  const top = place.dialogs[place.dialogs.length - 1];
  batch(() => {
    goTo(place.screen);
    if (!top || top.kind === "passing") closeDialog();
    else if (top.kind === "plan" && !canBeAsked(top.question)) closeDialog();
    else if (top.kind === "import") openDialog({ kind: "paste", purpose: top.origin.purpose });
    else openDialog(top);
  });
  if (top?.kind !== "import" || pasted().text === "") return;
  isArriving = true;
  await importText(pasted().text, top.origin.purpose);
  isArriving = false;
}

function canBeAsked(question: Question): boolean {
  if ("visit" in question && question.about !== "roundTime") {
    return visits.value.has(question.visit);
  }
  if ("round" in question) return question.round < schoolClass().rounds.length;
  return question.about === "news" ? schoolClass().news !== null : hasPlan.value;
}
