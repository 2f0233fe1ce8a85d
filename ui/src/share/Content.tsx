import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import phoneStyle from "../../../crates/export/page/phone.css?url";
import { follow } from "../../../crates/export/page/phone.js";
import type { PreviewContent } from "../bindings";
import { t } from "../i18n";

type Kind<K> = Extract<PreviewContent, { kind: K }>;

/** A hand-out as the families will see it. */
export function Content({ content }: { content: PreviewContent }): JSX.Element {
  switch (content.kind) {
    case "pages":
      return <Pages {...content} />;
    case "phone":
      return <Phone {...content} />;
    case "text":
      return (
        <p class="share-text" dir="auto">
          {content.text}
        </p>
      );
    case "table":
      return <Table {...content} />;
  }
}

function Pages({ pages, total }: Kind<"pages">): JSX.Element {
  return (
    <>
      <p class="hint">
        {pages.length < total
          ? t("ui-share-first-pages", { shown: pages.length, total })
          : t("ui-share-pages", { total })}
      </p>
      <div class={`share-pages ${total > 1 ? "several" : ""}`}>
        {pages.map((page, index) => (
          // The markup is made in Rust, which escapes the names.
          <div key={index} class="share-page" dangerouslySetInnerHTML={{ __html: page }} />
        ))}
      </div>
    </>
  );
}

/** The page's own script and stylesheet, in a shadow root that keeps them apart from ours. */
function Phone({ data }: Kind<"phone">): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = frame.current?.shadowRoot ?? frame.current?.attachShadow({ mode: "open" });
    const style = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: phoneStyle,
    });
    // The markup is made in Rust, which escapes the names.
    const page = Object.assign(document.createElement("div"), {
      innerHTML: JSON.parse(data).markup,
    });
    follow(page, false);
    root?.replaceChildren(style, page);
  }, [data]);
  return <div ref={frame} class="share-phone" />;
}

function Table({ header, rows, total }: Kind<"table">): JSX.Element {
  return (
    <>
      <div class="share-table" tabIndex={0} role="group" aria-label={t("ui-share-table")}>
        <table>
          <thead>
            <tr>
              {header.map((cell) => (
                <th key={cell}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length < total && (
        <p class="hint">{t("ui-share-first-rows", { shown: rows.length, total })}</p>
      )}
    </>
  );
}
