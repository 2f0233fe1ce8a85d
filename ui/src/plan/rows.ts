import type { ChildId, GroupView, VisitView } from "../bindings";

/** A line in a house: a guest, a host with its visit, or a visit at no home. */
export type Row = { child: ChildId; visit?: VisitView } | { child: null; visit: VisitView };

/** The visits to come in order of time, the children who host none, and the visits that are over. */
export function rowsOf(
  { visits, members }: GroupView,
  saysNoHost: boolean,
  hasLeft: (child: ChildId) => boolean,
): Row[] {
  const isWorthARow = (visit: VisitView): boolean =>
    saysNoHost ||
    visits.length > 1 ||
    visit.host !== null ||
    visit.placeName !== "" ||
    visit.cancelled ||
    visit.ownTime;
  const hosts = new Set(visits.map(({ host }) => host));
  const hosted = visits.filter(isWorthARow).map((visit): Row => ({ child: visit.host, visit }));
  const guests = (children: ChildId[]): Row[] =>
    children.filter((child) => !hosts.has(child)).map((child) => ({ child }));
  const leavers = [...new Set(visits.flatMap(({ children }) => children))].filter(hasLeft);
  const withLeavers = (children: ChildId[]): Row[] =>
    guests([...new Set([...children, ...leavers])]);
  // A group that has had all its visits is shown as it was at the last.
  const last = visits[visits.length - 1];
  if (last && visits.every(({ over }) => over)) return [...hosted, ...withLeavers(last.children)];
  return [
    ...hosted.filter(({ visit }) => !visit?.over),
    ...withLeavers(members),
    ...hosted.filter(({ visit }) => visit?.over),
  ];
}
