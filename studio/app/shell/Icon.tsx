// Line drawings on a grid of 24.

import type { VNode } from "preact";

const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M14 6l-6 6 6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M3.5 5h17v11h-17zM9 20h6M12 16v4",
  down: "M12 5v14M6.5 13.5L12 19l5.5-5.5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  folder: "M3.5 6h6l2 2.5h9v10.5h-17z",
  globe:
    "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17M3.5 12h17M12 3.5c-4.5 5-4.5 12 0 17 4.5-5 4.5-12 0-17",
  history: "M4.5 12a7.5 7.5 0 102.2-5.3L4.5 9M4.5 4.5V9H9M12 8.5V12l2.5 2",
  home: "M4.5 11L12 4.5l7.5 6.5v8.5h-5v-5h-5v5h-5z",
  lock: "M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  more: "M5.5 12h.8M11.6 12h.8M17.7 12h.8",
  page: "M6 3.5h8l4 4v13H6zM14 3.5v4h4M9 12.5h6M9 16h6",
  palette: "M12 4c3.5 4.2 6 7.2 6 10.2a6 6 0 01-12 0C6 11.2 8.5 8.2 12 4",
  pencil: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  phone: "M7 3.5h10v17H7zM11 17.5h2",
  print: "M7 8.5V4h10v4.5M7 16.5H4v-8h16v8h-3M7 13.5h10V20H7z",
  trash: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  undo: "M8.5 5L4.5 9l4 4M4.5 9H14a5 5 0 010 10h-4",
  units: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
  up: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
  warning: "M12 4l9 15.5H3zM12 10v4.5M12 17v.2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="st-icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
