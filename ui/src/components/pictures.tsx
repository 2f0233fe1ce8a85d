// The houses and children that every illustration is put together from.

import "./pictures.css";

import type { JSX } from "preact";

import icon from "../../../src-tauri/icons/icon.svg";

const COLOURS = ["clay", "leaf", "sun", "sky", "rose"];

/** A class that sets `--colour`, going round the palette. */
export function colour(index: number): string {
  return `colour-${COLOURS[index % COLOURS.length]}`;
}

interface Placed {
  /** The middle of its foot. */
  x: number;
  y: number;
  scale?: number;
  tint: number;
}

/** A child, 16 wide and 30 high. */
export function Figure({ x, y, scale = 1, tint }: Placed): JSX.Element {
  return (
    <g class={`painted ${colour(tint)}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle cy="-24" r="6" />
      <path d="M-8-2v-6a8 8 0 0116 0v6a2 2 0 01-2 2H-6a2 2 0 01-2-2z" />
    </g>
  );
}

/** A house, 96 wide and 100 high. */
export function Cottage({ x, y, scale = 1, tint }: Placed): JSX.Element {
  return (
    <g class={colour(tint)} transform={`translate(${x} ${y}) scale(${scale})`}>
      <path class="painted" d="M18-94h12v26H18z" />
      <path class="wall" d="M-38 0v-60h76V0z" />
      <path class="painted rounded" d="M-44-60L0-95l44 35z" />
      <circle class="lit" cy="-72" r="6" />
      <path class="painted" d="M-26 0v-28a10 10 0 0120 0V0z" />
      <rect class="lit" x="6" y="-40" width="20" height="20" rx="4" />
      <path class="bars" d="M16-40v20M6-30h20" />
    </g>
  );
}

function Tree({ x, y, scale = 1 }: Omit<Placed, "tint">): JSX.Element {
  return (
    <g class="colour-leaf" transform={`translate(${x} ${y}) scale(${scale})`}>
      <ellipse class="painted" cy="-44" rx="19" ry="26" />
      <path class="stroke" d="M0 0v-46M0-26l9-9M0-34l-7-7" />
    </g>
  );
}

function Friends({ x, y, tints }: { x: number; y: number; tints: number[] }): JSX.Element {
  return (
    <>
      {tints.map((tint, index) => (
        <Figure key={index} x={x + index * 23} y={y} scale={index % 2 ? 1.05 : 1.25} tint={tint} />
      ))}
    </>
  );
}

export function Village(): JSX.Element {
  return (
    <svg class="picture village" viewBox="0 0 720 160" aria-hidden="true">
      <circle class="painted colour-sun" cx="640" cy="34" r="22" />
      <path class="cloud" d="M86 44h64M104 32h26M548 26h44" />
      <path class="hill" d="M0 150c60-6 110-62 200-62s110 24 170 24 90-40 170-40 120 70 180 78z" />
      <Tree x={52} y={150} scale={0.85} />
      <Cottage x={128} y={150} scale={0.92} tint={3} />
      <Friends x={192} y={150} tints={[0, 2, 4, 1]} />
      <Cottage x={352} y={150} scale={1.38} tint={0} />
      <Friends x={434} y={150} tints={[1, 4, 3, 2]} />
      <Cottage x={574} y={150} tint={4} />
      <Tree x={646} y={150} />
      <Tree x={682} y={150} scale={0.6} />
      <path class="ground" d="M4 151h712" />
    </svg>
  );
}

export function Logo(): JSX.Element {
  return <img class="logo" src={icon} alt="" draggable={false} />;
}
