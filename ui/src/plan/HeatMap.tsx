import "./overviews.css";

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { ChildFigures } from "../bindings";
import { theme } from "../frame/theme";
import { t } from "../i18n";
import { followed, nameOf, schoolClass } from "../state";
import { FollowedSummary } from "./Journey";

/** Beyond this there is no room for names and numbers, and a table of every pair is slow. */
const MOST_IN_TABLE = 45;

/** Each is a class, and a colour in the tokens. */
const SHADES = ["unmet", "met-1", "met-2", "met-3", "met-4"];

interface MapProps {
  rows: ChildFigures[];
  /** Reports the pair under the pointer, by position. */
  onPoint: (row: number, column: number) => void;
}

export function HeatMap(): JSX.Element {
  const { figures: rows, verdict, meetingsWithheld, fixedRounds, dates } = schoolClass();
  const readout = useRef<HTMLParagraphElement>(null);
  const child = rows.find(({ id }) => id === followed.value);
  const large = rows.length > MOST_IN_TABLE;
  const hasSetLength = fixedRounds !== null || Boolean(dates?.on && dates.until);

  // Written directly, so that pointing does not draw the whole map again.
  function onPoint(row: number, column: number): void {
    const [one, other] = [rows[row], rows[column]];
    if (!readout.current) return;
    readout.current.textContent =
      one && other && one !== other
        ? t("ui-pair-meets", {
            name: nameOf(one.id),
            other: nameOf(other.id),
            count: one.meetings[column] ?? 0,
          })
        : "";
  }

  if (meetingsWithheld) return <p class="card">{meetingsWithheld}</p>;
  return (
    <>
      {child && <FollowedSummary child={child} />}
      {child && large && <MeetingList rows={rows} child={child} />}
      <section class={`card stack tight ${hasSetLength ? "set-length" : ""}`}>
        <div class="row spread">
          <p>{t(large ? "ui-heat-lead-large" : "ui-heat-lead")}</p>
          <ul class="row heat-key">
            {SHADES.slice(0, (verdict?.mostMeetings ?? 0) + 1).map((name, count) => (
              <li key={name}>
                <span class={`swatch ${name}`} />
                {t("ui-heat-key", { count })}
              </li>
            ))}
            {rows.some(({ exempt }) => exempt.length > 0) && (
              <li>
                <span class="swatch exempt" />
                {t("ui-heat-exempt")}
              </li>
            )}
          </ul>
        </div>
        <p class="heat-readout" ref={readout} />
        {large ? <Canvas rows={rows} onPoint={onPoint} /> : <Table rows={rows} onPoint={onPoint} />}
      </section>
    </>
  );
}

function shade(child: ChildFigures, other: ChildFigures, count: number): string {
  if (child === other) return "self";
  return child.exempt.includes(other.id)
    ? "exempt"
    : (SHADES[Math.min(count, SHADES.length - 1)] ?? "");
}

function Table({ rows, onPoint }: MapProps): JSX.Element {
  function onPointerOver({ target }: PointerEvent): void {
    const cell = target instanceof Element ? target.closest("td") : null;
    onPoint((cell?.closest("tr")?.rowIndex ?? 0) - 1, (cell?.cellIndex ?? 0) - 1);
  }

  return (
    <div class="heat-scroll" tabIndex={0} role="group" aria-label={t("ui-tab-meetings")}>
      <table class="heat" onPointerOver={onPointerOver}>
        <thead>
          <tr>
            <td />
            {rows.map(({ id }) => (
              <th key={id} scope="col" class={id === followed.value ? "followed" : undefined}>
                <span>{nameOf(id)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((child) => (
            <tr key={child.id} class={child.id === followed.value ? "followed" : undefined}>
              <th scope="row">{nameOf(child.id)}</th>
              {rows.map((other, column) => (
                <td key={other.id} class={shade(child, other, child.meetings[column] ?? 0)}>
                  {child !== other && child.meetings[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** One pixel for each pair, scaled up by the style sheet. */
function Canvas({ rows, onPoint }: MapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const tokens = getComputedStyle(pen.canvas);
    const colours = new Map(
      [...SHADES, "exempt", "self"].map((name) => {
        pen.fillStyle = tokens.getPropertyValue(name === "self" ? "--surface" : `--${name}`);
        pen.fillRect(0, 0, 1, 1);
        return [name, pen.getImageData(0, 0, 1, 1).data];
      }),
    );
    const image = pen.createImageData(rows.length, rows.length);
    rows.forEach((child, y) =>
      rows.forEach((other, x) =>
        image.data.set(
          colours.get(shade(child, other, child.meetings[x] ?? 0)) ?? [],
          4 * (y * rows.length + x),
        ),
      ),
    );
    pen.putImageData(image, 0, 0);
  }, [rows, theme.value]);

  function onPointerMove({ offsetX, offsetY }: PointerEvent): void {
    const perPixel = rows.length / (canvas.current?.clientWidth ?? 1);
    onPoint(Math.floor(offsetY * perPixel), Math.floor(offsetX * perPixel));
  }

  return (
    <canvas
      class="heat-canvas"
      ref={canvas}
      width={rows.length}
      height={rows.length}
      role="img"
      aria-label={t("ui-tab-meetings")}
      onPointerMove={onPointerMove}
    />
  );
}

/** The followed child's row of a large map, in words. */
function MeetingList({ rows, child }: { rows: ChildFigures[]; child: ChildFigures }): JSX.Element {
  return (
    <ul class="row">
      {rows.map(
        (other, column) =>
          other !== child && (
            <li key={other.id} class={`chip ${shade(child, other, child.meetings[column] ?? 0)}`}>
              {nameOf(other.id)} <strong>{child.meetings[column]}</strong>
            </li>
          ),
      )}
    </ul>
  );
}
