// A button that opens a short list of commands.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

export interface Command {
  label: string;
  icon: IconName;
  run(): void;
}

/** The height of a command, in pixels. */
const ROW = 44;

export function Menu({ label, commands }: { label: string; commands(): Command[] }): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ commands: Command[]; left: number; top: number }>();

  const place = (event: MouseEvent): void => {
    const { left, bottom } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const now = commands();
    const top = Math.min(bottom, innerHeight - (now.length + 1) * ROW);
    setShown({ commands: now, left: Math.min(left, innerWidth - 260), top });
  };
  const step = (event: KeyboardEvent): void => {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    if (!way) return;
    event.preventDefault();
    buttons
      .at((buttons.indexOf(event.target as HTMLButtonElement) + way) % buttons.length)
      ?.focus();
  };
  const enter = (): void => {
    if (list.current?.matches(":popover-open")) list.current.querySelector("button")?.focus();
  };
  const choose = (command: Command): void => {
    list.current?.hidePopover();
    command.run();
  };

  return (
    <>
      <button class="st-icon-button st-more" aria-label={label} popovertarget={id} onClick={place}>
        <Icon name="more" />
      </button>
      <div
        id={id}
        ref={list}
        class="st-menu"
        popover="auto"
        style={{ left: `${shown?.left ?? 0}px`, top: `${shown?.top ?? 0}px` }}
        onToggle={enter}
        onKeyDown={step}
      >
        {shown?.commands.map((command) => (
          <button key={command.label} class="st-row" onClick={() => choose(command)}>
            <Icon name={command.icon} />
            {command.label}
          </button>
        ))}
      </div>
    </>
  );
}
