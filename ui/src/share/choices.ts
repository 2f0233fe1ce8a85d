// What the user has chosen to share. It lasts until another class is opened.

import { batch, computed, signal } from "@preact/signals";

import type { ChildId, Format, HandoutRequest, HandoutScope, Locale } from "../bindings";
import type { IconName } from "../components";
import { app, opened, present, schoolClass } from "../state";

export interface Handout {
  format: Format;
  icon: IconName;
  /** The message for "not just one child", if it can be made for one. */
  everyone?: string;
  /** Made for one family, it has the contact lines of the child's group mates. */
  hasContacts?: boolean;
  /** It is a link, or has one where links open in a browser. */
  hasLink?: boolean;
  /** It can show several plans as one, and does so unless it is `optional`. */
  allPlans?: "usual" | "optional";
}

const TEXT: Handout = {
  format: "text",
  icon: "message",
  everyone: "ui-share-whole-class",
  hasContacts: true,
  hasLink: true,
  allPlans: "optional",
};

/** What most people want. */
export const USUAL: Handout[] = [
  TEXT,
  {
    format: "family-pdf",
    icon: "house",
    everyone: "ui-share-every-child",
    hasContacts: true,
    hasLink: true,
    allPlans: "usual",
  },
  { format: "pdf", icon: "grid" },
];

export const OTHERS: Handout[] = [
  { format: "html", icon: "phone", allPlans: "usual" },
  {
    format: "ics",
    icon: "calendar",
    everyone: "ui-share-whole-class",
    hasContacts: true,
    allPlans: "usual",
  },
  { format: "xlsx", icon: "table", everyone: "ui-share-whole-class" },
  { format: "link", icon: "link", hasLink: true, allPlans: "optional" },
];

/** A number is the index of one round. */
export type Rounds = HandoutScope | "range" | number;

export const handout = signal(TEXT);
export const wantedChild = signal<ChildId | null>(null);
/** Null is the usual for the hand-out. */
export const wantedRounds = signal<Rounds | null>(null);
export const wantedRange = signal({ first: 0, last: Infinity });
/** Null is the usual for the hand-out. */
export const wantsAllPlans = signal<boolean | null>(null);
export const fullNames = signal(false);
/** Null follows the app. */
export const wantedLocale = signal<Locale | null>(null);

opened.subscribe(() =>
  batch(() => {
    handout.value = TEXT;
    wantedChild.value = null;
    wantedRounds.value = null;
    wantedRange.value = { first: 0, last: Infinity };
    wantsAllPlans.value = null;
    fullNames.value = false;
    wantedLocale.value = null;
  }),
);

/** This school year's rounds. */
export const yearRounds = computed(() => schoolClass().rounds.slice(schoolClass().yearStart));

export const scopes = computed((): HandoutScope[] => {
  const hasPast = yearRounds.value.some(({ groups }) =>
    groups.some(({ visits }) => visits.some(({ over }) => over)),
  );
  return [
    "coming",
    ...(schoolClass().dates?.on ? (["term"] as const) : []),
    ...(hasPast ? (["year"] as const) : []),
    ...(schoolClass().yearStart > 0 ? (["all"] as const) : []),
  ];
});

// The class may have changed since the choices were made, so each is checked against it.

export const child = computed(() =>
  handout.value.everyone && present.value.some(({ id }) => id === wantedChild.value)
    ? wantedChild.value
    : null,
);

export const canShowAllPlans = computed(
  () => handout.value.allPlans !== undefined && schoolClass().plans.length > 1,
);

export const allPlans = computed(
  () => canShowAllPlans.value && (wantsAllPlans.value ?? handout.value.allPlans === "usual"),
);

export const rounds = computed((): Rounds => {
  // A class that is opened from a link needs its past, and the link's page follows the calendar.
  const wanted = wantedRounds.value ?? (handout.value.format === "link" ? "year" : "coming");
  const isThere =
    typeof wanted === "number" || wanted === "range"
      ? !allPlans.value && (wanted === "range" || wanted < yearRounds.value.length)
      : scopes.value.includes(wanted);
  return isThere ? wanted : "coming";
});

/** Indices of {@link yearRounds}, if the rounds are chosen one by one. */
export const range = computed(() => {
  const [chosen, end] = [rounds.value, yearRounds.value.length - 1];
  if (typeof chosen === "number") return { first: chosen, last: chosen };
  const { first, last } = wantedRange.value;
  return chosen === "range" ? { first: Math.min(first, end), last: Math.min(last, end) } : null;
});

export const request = computed((): HandoutRequest => {
  const { locale, preferences, linkAddress } = app();
  const [chosen, number] = [
    rounds.value,
    (index?: number) => yearRounds.value[index ?? -1]?.number ?? null,
  ];
  return {
    locale: wantedLocale.value ?? locale,
    warningLocale: locale,
    paper: preferences.paper,
    linkAddress,
    child: child.value,
    scope: typeof chosen === "number" || chosen === "range" ? "year" : chosen,
    firstRound: number(range.value?.first),
    lastRound: number(range.value?.last),
    allPlans: allPlans.value,
    fullNames: fullNames.value,
  };
});

/** Laid over a request, it leaves only the language, the paper and the form of the names. */
export const WHOLE_CLASS = {
  child: null,
  scope: "coming",
  firstRound: null,
  lastRound: null,
  allPlans: false,
} as const;

export const isPrinted = computed(() => ["pdf", "family-pdf"].includes(handout.value.format));

/** The sheets of all the families. */
export const isEverySheet = computed(
  () => handout.value.format === "family-pdf" && child.value === null,
);

export const givesContacts = computed(
  () =>
    handout.value.hasContacts &&
    (child.value !== null || isEverySheet.value) &&
    present.value.some(({ homes }) => homes.some(({ contact }) => contact)),
);
