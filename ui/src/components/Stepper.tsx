import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { t } from "../i18n";
import { failure } from "../state";
import { IconButton } from "./Button";
import { TextInput } from "./Field";

/** The largest number that the commands take. */
const LARGEST = 2 ** 32 - 1;

interface NumberProps {
  /** The name of the draft of a number that is being typed. */
  draft: string;
  label: string;
  value: number;
  min: number;
  max?: number;
  onChange: (value: number) => unknown;
}

/** A whole number to type or step. One below `min` can be typed, so that Rust may say why not. */
export function Stepper({
  draft,
  label,
  value,
  min,
  max = LARGEST,
  onChange,
}: NumberProps): JSX.Element {
  // A quick second step goes on from the first, which may not have been answered.
  const unanswered = useRef<number | null>(null);

  async function step(by: number): Promise<void> {
    const next = (unanswered.current ?? value) + by;
    if (next < min || next > max) return;
    unanswered.current = next;
    await onChange(next);
    if (unanswered.current === next) unanswered.current = null;
  }

  // A number that is refused makes way for the one that holds.
  async function commit(text: string): Promise<void> {
    if (/^\s*\d+\s*$/.test(text) && Number(text) <= max) {
      await onChange(Number(text));
      return;
    }
    const message =
      max === LARGEST ? t("ui-not-a-number", { text }) : t("ui-not-in-range", { min, max });
    failure.value = { kind: "badInput", message, waysOut: [] };
  }

  return (
    <div class="stepper" data-repeats>
      <IconButton
        icon="minus"
        label={t("ui-fewer", { label })}
        tabIndex={-1}
        disabled={value <= min}
        onClick={() => step(-1)}
      />
      <TextInput
        draft={draft}
        aria-label={label}
        inputMode="numeric"
        size={Math.max(2, String(value).length)}
        value={String(value)}
        onCommit={commit}
        onKeyDown={(event) => {
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          void step(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      <IconButton
        icon="plus"
        label={t("ui-more", { label })}
        tabIndex={-1}
        disabled={value >= max}
        onClick={() => step(1)}
      />
    </div>
  );
}
