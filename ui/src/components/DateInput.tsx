import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DateInputProps {
  /** "2026-11-03", or empty. */
  value: string;
  onChange: (value: string) => unknown;
}

/** Reports whole dates only: while a year is typed, the field passes through 0002 and 0020. */
export function DateInput({ value, onChange }: DateInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Setting the value that it has already would restart the part being typed.
  const reset = (): void => {
    if (input.current && input.current.value !== value) input.current.value = value;
  };
  useLayoutEffect(reset, [value]);
  return (
    <input
      type="date"
      ref={input}
      max="9999-12-31"
      // Seen where the system has no date field, as in Safari 14.0.
      placeholder="2026-11-03"
      onChange={({ currentTarget: { value: typed } }) =>
        /^[1-9]\d{3}-\d\d-\d\d$/.test(typed) && onChange(typed)
      }
      onBlur={reset}
    />
  );
}
