// Keeps the site's files for use without a network, and takes up a new version when told to.

import { update } from "../status";

export function keepOffline(): void {
  const tryIt = (): void => void register().catch(() => undefined);
  tryIt();
  // A download may have failed, and an installed app may stay open for weeks.
  addEventListener("online", tryIt);
  document.addEventListener("visibilitychange", () => document.hidden || tryIt());
}

async function register(): Promise<void> {
  // A page that is not served securely gets no service worker.
  const registration = await navigator.serviceWorker?.register("service-worker.js");
  if (!registration) return;
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !registration.active) return;
    update.value = () => {
      waiting.addEventListener(
        "statechange",
        () => waiting.state === "activated" && location.reload(),
      );
      // If another tab has taken it up already, only the page is old.
      if (waiting.state === "installed") waiting.postMessage("take over");
      else location.reload();
    };
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = follow;
  follow();
  offer();
  if (registration.active) await registration.update();
}
