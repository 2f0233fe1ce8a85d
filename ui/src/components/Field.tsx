import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { useTypedField, type KeptText } from "../drafts/field";
import { forgetDrafts } from "../drafts/store";

interface Labelled {
  label: string;
  hint?: string;
}

/** A label above one input, select or textarea. */
export function Field({
  label,
  hint,
  children,
}: Labelled & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}

/** Draws a control again once its change is answered, so that a refused one is not left showing. */
function useAnswer(): (answer: unknown) => void {
  const [, redraw] = useState({});
  return (answer) => void Promise.resolve(answer).then(() => redraw({}));
}

interface TickProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => unknown;
}

function Tick({
  label,
  hint,
  onChange,
  ...input
}: TickProps & { type: "checkbox" | "radio"; name?: string }): JSX.Element {
  const answered = useAnswer();
  return (
    <label class={`tick ${input.checked ? "checked" : ""}`}>
      <input
        {...(input as ComponentProps<"input">)}
        onChange={(event) => answered(onChange(event.currentTarget.checked))}
      />
      <span>
        <span class="tick-label">{label}</span>
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}

export function Checkbox(props: TickProps): JSX.Element {
  return <Tick type="checkbox" {...props} />;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: (Labelled & { value: T })[];
  /** Short options side by side, or cards with a hint each. */
  look?: "segments" | "cards";
  onChange: (value: T) => unknown;
}

/** One of a few. */
export function Choice<T>({
  label,
  value,
  options,
  look = "segments",
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  // The one that lost its dot must be drawn again too.
  const answered = useAnswer();
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class={look}>
        {options.map((option, index) => (
          <Tick
            key={index}
            type="radio"
            name={name}
            label={option.label}
            hint={option.hint}
            checked={option.value === value}
            onChange={() => answered(onChange(option.value))}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<T> {
  value: T;
  options: { value: T; label: string }[];
  onChange: (value: T) => unknown;
  /** For a select that stands in no {@link Field}. */
  label?: string;
}

/** One of many. */
export function Select<T>({ value, options, label, onChange }: SelectProps<T>): JSX.Element {
  const answered = useAnswer();
  return (
    <select
      aria-label={label}
      value={options.findIndex((option) => option.value === value)}
      onChange={(event) => {
        const option = options[event.currentTarget.selectedIndex];
        if (option) answered(onChange(option.value));
      }}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface TextInputProps
  extends KeptText, Omit<ComponentProps<"input">, "value" | "type" | "role"> {
  list?: string;
}

/** A line of text, which is kept as it is typed, and finished by Enter or by leaving it. */
export function TextInput({
  draft,
  value,
  onCommit,
  onKeyDown,
  ...native
}: TextInputProps): JSX.Element {
  const field = useTypedField({ draft, value, onCommit });
  return (
    <input
      autocomplete="off"
      spellcheck={false}
      {...(native as ComponentProps<"input">)}
      aria-invalid={field.isRefused || undefined}
      value={field.text}
      onInput={(event) => field.type(event.currentTarget.value)}
      onBlur={field.onBlur}
      onKeyDown={(event) => {
        if (event.key === "Enter") field.finish();
        // In a dialog, Escape closes it and keeps the text.
        if (event.key === "Escape" && !event.currentTarget.closest(".dialog")) forgetDrafts(draft);
        onKeyDown?.(event);
      }}
    />
  );
}
