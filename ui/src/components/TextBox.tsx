import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { useTypedField, type KeptText } from "../drafts/field";
import { t } from "../i18n";

interface TextBoxProps extends KeptText {
  label: string;
  hint: string;
  placeholder?: string;
  /** The most characters that are taken. */
  most: number;
}

/** The limit is mentioned once the text has filled this much of it. */
const NEARLY_FULL = 0.75;

/** How many characters a text has beyond `most`. */
export function excess(text: string, most: number): number {
  return Array.from(text).length - most;
}

/** Lines of text, kept as they are typed. Too long a text stays in the box, to be shortened. */
export function TextBox({
  label,
  hint,
  placeholder,
  most,
  draft,
  value,
  onCommit,
}: TextBoxProps): JSX.Element {
  const field = useTypedField({
    draft,
    value,
    onCommit: (typed) => excess(typed, most) <= 0 && onCommit(typed),
  });
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const { text } = field;
  const tooLong = excess(text, most) > 0;
  const isNearlyFull = Array.from(text).length >= NEARLY_FULL * most;

  useLayoutEffect(() => {
    if (!box.current) return;
    const { style, scrollHeight, clientHeight, offsetHeight } = box.current;
    if (scrollHeight > clientHeight)
      style.height = `${scrollHeight + offsetHeight - clientHeight}px`;
  }, [text]);

  return (
    <div class="field text-box">
      <label class="field-label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        ref={box}
        rows={2}
        placeholder={placeholder}
        aria-describedby={`${id}-hint`}
        aria-invalid={tooLong || field.isRefused}
        value={text}
        onInput={(event) => field.type(event.currentTarget.value)}
        onBlur={field.onBlur}
      />
      <p class="hint" id={`${id}-hint`}>
        {hint}{" "}
        <span role="status" class={tooLong ? "too-long" : undefined}>
          {tooLong
            ? t("ui-text-too-long", { count: excess(text, most), most })
            : isNearlyFull && t("ui-text-most", { most })}
        </span>
      </p>
    </div>
  );
}
