// What a script adds to the page for phones, which is complete without it.

const MINUTE = 60 * 1000;

/**
 * Brings the page up to today.
 * @param {HTMLElement} page
 * @param {boolean} isOwn A family's own page, which may be left open and keeps the chosen child.
 */
export function follow(page, isOwn) {
  catchUp(page);
  if (isOwn) {
    setInterval(() => catchUp(page), MINUTE);
    document.addEventListener("visibilitychange", () => catchUp(page));
  }

  const key = `legegrupper:${page.dataset["plan"]}`;
  for (const family of page.querySelectorAll("details")) {
    const child = family.dataset["child"] ?? "";
    if (isOwn) withStorage((storage) => (family.open = storage.getItem(key) === child));
    family.addEventListener("toggle", () => {
      if (family.open && family.getBoundingClientRect().top < 0) family.scrollIntoView();
      if (!isOwn) return;
      withStorage((storage) => {
        if (family.open) storage.setItem(key, child);
        else if (storage.getItem(key) === child) storage.removeItem(key);
      });
    });
  }
}

/** @param {HTMLElement} page */
function catchUp(page) {
  const now = new Date();
  const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
  for (const visit of page.querySelectorAll("[data-until]")) {
    const isOver = (visit.getAttribute("data-until") ?? "") < today;
    const heading = visit.getAttribute("data-heading");
    const title = visit.querySelector("h3");
    if (heading && title && title.textContent !== heading) title.replaceChildren(heading);
    if (isOver && heading) visit.remove();
    else if (isOver) visit.classList.add("past");
  }
}

/** @template T @param {(storage: Storage) => T} use */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // Some browsers give a page from a file no storage; the choice is then made each time.
    return undefined;
  }
}
