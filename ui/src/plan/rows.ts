import type { ChildId, GroupView, VisitView } from "../bindings";

/** A line in a house: a guest, a host with its visit, or a visit at no home. */
export type Row = { child: ChildId; visit?: VisitView } | { child: null; visit: VisitView };

/** The visits in order of time, and then the children who host none of them. */
export function rowsOf({ visits, members }: GroupView, saysNoHost: boolean): Row[] {
  const isWorthARow = (visit: VisitView): boolean =>
    saysNoHost ||
    visits.length > 1 ||
    visit.host !== null ||
    visit.placeName !== "" ||
    visit.cancelled ||
    visit.ownTime;
  const hosts = new Set(visits.map(({ host }) => host));
  // A group that has had all its visits is shown as it was at the last.
  const last = visits[visits.length - 1];
  const children = last && visits.every(({ over }) => over) ? last.children : members;
  return [
    ...visits.filter(isWorthARow).map((visit): Row => ({ child: visit.host, visit })),
    ...children.filter((child) => !hosts.has(child)).map((child) => ({ child })),
  ];
}
