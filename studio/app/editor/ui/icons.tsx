// The editor's icons, as strokes on a grid of 20.

import type { JSX } from "preact";

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  strong: "M6 4h5a3 3 0 0 1 0 6H6zM6 10h6a3 3 0 0 1 0 6H6z",
  underline: "M6 3v6a4 4 0 0 0 8 0V3M4 17h12",
  highlight: "m12 3 4 4-7 7H5v-4zM3 17h14",
  bullets: "M8 5h9M8 10h9M8 15h9M3.5 5h.5M3.5 10h.5M3.5 15h.5",
  numbers: "M9 5h8M9 10h8M9 15h8M3 4l1.5-1v5M3 12.5c1-1.5 3.5-.5 2 1.5l-2 2.5h3",
  link: "M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9M8 12l4-4",
  picture: "M3 4h14v12H3zM3 14l4-4 4 4 2-2 4 3M13 7.5h.1",
  table: "M3 4h14v12H3zM3 8h14M3 12h14M9 4v12",
  formula: "M2 11h2.5L7 16l3-12h8M12 9l4 5M16 9l-4 5",
  board: "M3 3h14v14H3zM10 3v14M3 10h14M6.5 6.2v.6M13.5 13.2v.6",
  quiz: "M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16M7.7 8a2.3 2.3 0 1 1 3.3 2c-.7.4-1 .8-1 1.5M10 14.2v.1",
  fold: "m4 5 4 3-4 3zM11 8h6M4 15h13",
  lock: "M4 9h12v8H4zM7 9V6a3 3 0 0 1 6 0v3",
  heading: "M5 3v14M15 3v14M5 10h10",
  subheading: "M7 7v9M14 7v9M7 11.5h7",
  box: "M3 4h14v12H3zM6 4v12M9 8h5M9 12h5",
  quote: "M4 4v12M8 6h8M8 10h8M8 14h5",
  rule: "M3 10h14",
  code: "m7 6-4 4 4 4M13 6l4 4-4 4",
  source: "M5 3h7l4 4v10H5zM8 10h5M8 13h5",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "m5 5 10 10M15 5 5 15",
  settings: "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4",
  hand: "m5 3 11 7-5 1.5L8.5 17z",
  sheet: "M5 3h10v14H5zM8 7h4M8 10h4M8 13h2",
  homework: "M7 4H4v13h12V4h-3M7 3h6v2.5H7zM7 11l2 2 4-4",
  trash: "M4 6h12M8 6V3.5h4V6M6 6l.6 11h6.8L14 6",
  grip: "M7.5 5h.1M12.5 5h.1M7.5 10h.1M12.5 10h.1M7.5 15h.1M12.5 15h.1",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12M5 11l5 5 5-5",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="ed-icon" data-icon={name} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
