import "./help.css";

import type { JSX } from "preact";

import { Dialog } from "../components";
import { DoneButton } from "../components/DoneButton";
import { colour, Figure } from "../components/pictures";
import { roundName, t } from "../i18n";
import { closeDialog } from "../state";

const PARTS = { nine: Nine, kirkman: Kirkman, annealing: Annealing, bound: Bound };

export function MathsDialog(): JSX.Element {
  return (
    <Dialog title={t("ui-maths")} size="large" onClose={closeDialog} footer={<DoneButton />}>
      <div class="maths">
        {Object.entries(PARTS).map(([part, Picture]) => (
          <section key={part} class="stack tight">
            <svg class="picture" viewBox="0 0 400 130" aria-hidden="true">
              <Picture />
            </svg>
            <h3 class="display">{t(`ui-maths-${part}`)}</h3>
            <p>{t(`ui-maths-${part}-text`)}</p>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** Rows, columns and the two slants of a square of nine, each group with a letter and a colour. */
function Nine(): JSX.Element {
  const groupings = ["AAABBBCCC", "ABCABCABC", "ABCCABBCA", "ABCBCACAB"];
  return (
    <>
      {groupings.map((groups, round) => (
        <g key={round} transform={`translate(${31 + round * 96} 28)`}>
          {[...groups].map((group, child) => (
            <g
              key={child}
              transform={`translate(${(child % 3) * 25} ${Math.floor(child / 3) * 25})`}
            >
              <circle class={`painted ${colour("ABC".indexOf(group))}`} r="11" />
              <text class="on-paint" y="4.5">
                {group}
              </text>
            </g>
          ))}
          <text x="25" y="86">
            {roundName(round)}
          </text>
        </g>
      ))}
    </>
  );
}

function Kirkman(): JSX.Element {
  return (
    <>
      {upTo(15).map((girl) => {
        const [row, place] = [Math.floor(girl / 3), girl % 3];
        return (
          <Figure
            key={girl}
            x={36 + row * 72 + place * 19}
            y={72 + place * 14}
            scale={1.3}
            tint={row}
          />
        );
      })}
    </>
  );
}

function Annealing(): JSX.Element {
  return (
    <>
      <path
        class="hill"
        d="M20 30c30 0 40 46 70 46s35-26 65-26 30 38 60 38 25-18 45-18 30 42 60 42 35-62 60-62v68H20z"
      />
      <path
        class="stroke"
        d="M20 30c30 0 40 46 70 46s35-26 65-26 30 38 60 38 25-18 45-18 30 42 60 42 35-62 60-62"
      />
      <path class="stroke dotted" d="M96 54q56-76 114 12M222 66q54-62 92 24" />
      <circle class="painted colour-sun" cx="90" cy="66" r="8" />
      <circle class="painted colour-sun" cx="215" cy="78" r="8" />
      <circle class="painted colour-clay" cx="320" cy="101" r="9" />
    </>
  );
}

/** One child, and 23 classmates met three at a time. */
function Bound(): JSX.Element {
  return (
    <>
      <Figure x={40} y={88} scale={1.7} tint={0} />
      {upTo(8).map((round) => (
        <g key={round} transform={`translate(${100 + round * 38} 38)`}>
          {upTo(round < 7 ? 3 : 2).map((place) => (
            <Figure key={place} x={0} y={place * 27} scale={0.8} tint={1 + (round % 4)} />
          ))}
          <text y="76">{round + 1}</text>
        </g>
      ))}
    </>
  );
}
