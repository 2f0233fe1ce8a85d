import type { JSX } from "preact";

/** Outlines on a grid of 24 by 24. */
const PATHS = {
  next: "M9 6l6 6-6 6",
  down: "M6 9l6 6 6-6",
  arrow: "M5 12h14M13 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M5 12.7a.7.7 0 110-1.4 .7.7 0 010 1.4zM12 12.7a.7.7 0 110-1.4 .7.7 0 010 1.4zM19 12.7a.7.7 0 110-1.4 .7.7 0 010 1.4z",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14",
  house: "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10M10.5 20v-5h3v5",
  child: "M12 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM5.5 20a6.5 6 0 0113 0",
  children:
    "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19a6 5.5 0 0112 0M16 5.5a3 3 0 010 5.5M18 14.5c2 .9 3 2.5 3 4.5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7.5V12l3 2",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  unlock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 016.7-1.4",
  swap: "M4 8h15l-3.5-3.5M20 16H5l3.5 3.5",
  again: "M19.5 12a7.5 7.5 0 11-2.4-5.5L19.5 9M19.5 4.5V9H15",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20",
  sliders:
    "M4 7h8M16 7h4M4 17h4M12 17h8M14 9a2 2 0 100-4 2 2 0 000 4zM10 19a2 2 0 100-4 2 2 0 000 4z",
  heart:
    "M12 20C6 16 3.5 12.5 3.5 9.5a4.4 4.4 0 018.5-1.7 4.4 4.4 0 018.5 1.7c0 3-2.5 6.5-8.5 10.5z",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  bars: "M6 20v-7M12 20V9M18 20V4",
  paste: "M9 5H5.5v16h13V5H15M9 3h6v4H9zM9 12h6M9 16h4",
  file: "M6 3h8l4.5 4.5V21H6zM13.5 3v5h5",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  folder: "M3.5 6H9l2 2.5h9.5V19h-17z",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  phone: "M7 3h10v18H7zM11 17.5h2",
  message: "M4 5h16v11.5h-9L7 20v-3.5H4z",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9L3.5 9.8 9.4 9z",
  info: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v5.5M12 7.7v.1",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 113.6 2.3c-.8.4-1.1 1-1.1 1.7M12 16.7v.1",
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.1",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the words beside it, or its button's label, carry the meaning. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
