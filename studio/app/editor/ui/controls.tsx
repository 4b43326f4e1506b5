// Small controls that the editor's bars, menus and forms share.

import type { ComponentChildren, JSX } from "preact";
import { Sentence } from "../../Sentence";
import type { Fault } from "../engine";
import { Icon, type IconName } from "./icons";

interface ToolProps {
  label: string;
  icon?: IconName;
  /** Whether the icon stands for the label. */
  isBare?: boolean;
  isPressed?: boolean;
  isExpanded?: boolean;
  isDisabled?: boolean;
  /** What a pointer that rests on it is told, after the label. */
  keys?: string;
  act(button: HTMLElement): void;
}

/** A button that leaves the cursor where it is. */
export function Tool({
  label,
  icon,
  isBare,
  isPressed,
  isExpanded,
  isDisabled,
  keys,
  act,
}: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="ed-tool"
      aria-label={isBare ? label : undefined}
      title={keys ? `${label} (${keys})` : isBare ? label : undefined}
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      aria-disabled={isDisabled}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => isDisabled || act(currentTarget)}
    >
      {icon && <Icon name={icon} />}
      {!isBare && label}
    </button>
  );
}

export interface MenuEntry {
  label: string;
  hint?: string;
  icon?: IconName;
  act(): void;
}

export function EntryFace({ label, hint, icon }: Omit<MenuEntry, "act">): JSX.Element {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </>
  );
}

/** Moves the focus among the buttons of `group` by these two keys, and Home and End. */
export function moveFocus(
  event: KeyboardEvent,
  group: HTMLElement,
  [back, on]: [string, string],
): void {
  const buttons = [...group.querySelectorAll<HTMLElement>("button, select")];
  const at = buttons.indexOf(event.target as HTMLElement);
  const next = { [back]: at - 1, [on]: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  buttons.at(next)?.focus();
}

export function Menu({ entries, close }: { entries: MenuEntry[]; close(): void }): JSX.Element {
  return (
    <div
      class="ed-menu"
      onKeyDown={(event) => moveFocus(event, event.currentTarget, ["ArrowUp", "ArrowDown"])}
    >
      {entries.map((entry) => (
        <button type="button" class="ed-entry" onClick={() => (close(), entry.act())}>
          <EntryFace {...entry} />
        </button>
      ))}
    </div>
  );
}

export function FaultLine({ fault }: { fault?: Fault | null }): JSX.Element {
  return (
    <p class="ed-fault" role="status">
      {fault && (
        <>
          <Sentence text={fault.message} /> <Sentence text={fault.fix} />
        </>
      )}
    </p>
  );
}

/** A form whose Enter and whose main button both `finish` it. */
export function Panel(props: {
  finish(): void;
  children: ComponentChildren;
  more?: ComponentChildren;
  label?: string;
}): JSX.Element {
  return (
    <form class="ed-panel" onSubmit={(event) => (event.preventDefault(), props.finish())}>
      {props.children}
      <div class="ed-row ed-end">
        {props.more}
        <button class="ed-button ed-primary">{props.label ?? "완료"}</button>
      </div>
    </form>
  );
}
