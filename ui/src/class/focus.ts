/** Moves the focus `step` rows down the roster, to the control that matches `selector`. */
export function focusRow(from: HTMLElement, step: number, selector: string): void {
  const rows = [...document.querySelectorAll(".roster-row")];
  const row = rows[rows.findIndex((candidate) => candidate.contains(from)) + step];
  (row?.querySelector<HTMLElement>(selector) ?? row?.querySelector("input"))?.focus();
}

export function showGroupsPanel(): void {
  const panel = document.querySelector<HTMLElement>(".groups-panel");
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView();
}
