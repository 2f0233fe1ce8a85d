// Steps in the Share view, in Danish.

const HANDOUTS = ["Familieark", "Side til telefonen", "Tekst", "Kalender", "Regneark", "Link", "Klasseplan"];

/** Chooses a hand-out, and waits for its preview or for the reason that there is none. */
export async function chooseHandout(app, name) {
  await app.click(".share-handouts label", name);
  await app.find("#share-heading", name);
  await previewed(app);
}

export function previewed(app) {
  return app.find(".share [aria-busy=false]");
}

/** Calls `look` at each hand-out. */
export async function tourHandouts(app, look) {
  for (const name of HANDOUTS) {
    await chooseHandout(app, name);
    await look(`share-${name.toLowerCase()}`);
  }
}
