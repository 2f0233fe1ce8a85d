import type { JSX } from "preact";

import type { ChildId, Place } from "../bindings";
import { Field, Select } from "../components";
import { t } from "../i18n";
import { childOf, nameOf, schoolClass } from "../state";

export const ELSEWHERE: Place = { kind: "elsewhere", name: "" };

interface PlaceProps {
  /** The children whose homes can be chosen. */
  hosts: ChildId[];
  place: Place;
  onChange: (place: Place) => void;
}

/** One of some children's homes, or a place that is no home. */
export function PlaceField({ hosts, place, onChange }: PlaceProps): JSX.Element {
  const homes = schoolClass().settings.hosting === "none" ? [] : hosts.flatMap(homesOf);
  const options = [...homes, { value: ELSEWHERE, label: t("ui-visit-other-place") }];
  const chosen = homes.find(
    ({ value }) =>
      place.kind === "home" && value.child === place.child && value.second === place.second,
  );
  return (
    <>
      {homes.length > 0 && (
        <Field label={t("ui-visit-where")}>
          <Select
            label={t("ui-visit-where")}
            value={chosen?.value ?? ELSEWHERE}
            options={options}
            onChange={onChange}
          />
        </Field>
      )}
      {place.kind === "elsewhere" && (
        <Field label={t("ui-visit-place")}>
          <input
            value={place.name}
            placeholder={t("ui-visit-place-example")}
            onInput={(event) => onChange({ kind: "elsewhere", name: event.currentTarget.value })}
          />
        </Field>
      )}
    </>
  );
}

function homesOf(child: ChildId): { value: Place & { kind: "home" }; label: string }[] {
  const homes = childOf(child)?.homes ?? [];
  const name = nameOf(child);
  return homes.map((home, index) => ({
    value: { kind: "home", child, second: index > 0 },
    label: homes.length > 1 ? t("ui-visit-home", { name, home: home.name || index + 1 }) : name,
  }));
}
