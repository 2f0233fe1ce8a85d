// What the site has to tell the page. On the desktop none of it is ever changed.

import { signal } from "@preact/signals";

/** Another tab has taken over the storage, so this one must not be used. */
export const inOtherTab = signal(false);

/** Loads the new version of the site, once there is one. */
export const update = signal<(() => void) | null>(null);

/** The core is slow to arrive, and every command waits for it. */
export const isFetchingCore = signal(false);

/** The app's own copies stay until the user deletes them. */
export const isStorageLasting = signal(true);

/** Counts the times that something has gone to the families during this visit. */
export const timesHandedOut = signal(0);

/** What is known of a file that has left the app. Of a download, only that it was asked for. */
export type Delivery = "saved" | "shared" | "downloaded";

/** How the last hand-out's file left the app. */
export const handoutDelivery = signal<Delivery>("saved");

/** The name of a copy of the class that was downloaded, until the user says that it has come. */
export const downloadedCopy = signal<string | null>(null);
