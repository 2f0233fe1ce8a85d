import "./dates.css";

import type { JSX } from "preact";

import { edit } from "../actions";
import type { Choice as Offered } from "../bindings";
import { Choice } from "../components";

interface ChoicesProps {
  label: string;
  choices: Offered[];
}

/** One of a few changes, each with what comes of it. */
export function Choices({ label, choices }: ChoicesProps): JSX.Element {
  return (
    <Choice<Offered | undefined>
      label={label}
      look="cards"
      value={choices.find(({ chosen }) => chosen)}
      options={choices.map((value) => ({ value, label: value.label, hint: value.result }))}
      onChange={(choice) => choice && edit(choice.change)}
    />
  );
}
