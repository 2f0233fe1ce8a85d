import type { JSX } from "preact";

import type { ChildId } from "../bindings";
import { language } from "../i18n";
import { present } from "../state";
import { Select } from "./Field";

interface ChildSelectProps {
  label: string;
  /** The words for having chosen nobody. */
  nobody: string;
  value: ChildId | null;
  except?: ChildId | null;
  onChange: (child: ChildId | null) => void;
}

/** One of the children now in the class, in alphabetical order. */
export function ChildSelect({ nobody, except, ...select }: ChildSelectProps): JSX.Element {
  const { compare } = new Intl.Collator(language.value);
  const options = present.value
    .filter(({ id }) => id !== except)
    .map(({ id, shortName }) => ({ value: id, label: shortName }))
    .sort((a, b) => compare(a.label, b.label));
  return (
    <Select<ChildId | null> options={[{ value: null, label: nobody }, ...options]} {...select} />
  );
}
