// The one small window that may float over the text.

import { type JSX, render } from "preact";
import { Menu, type MenuEntry } from "./controls";

/** The room between a floating box and what it belongs to, in pixels. */
const GAP = 6;

/** Puts `box`, which lies in `sheet`, below `anchor`, or above it where only that is in view. */
export function float(
  box: HTMLElement,
  sheet: HTMLElement,
  anchor: Pick<DOMRect, "left" | "top" | "bottom">,
): void {
  const [frame, { width, height }] = [sheet.getBoundingClientRect(), box.getBoundingClientRect()];
  const ceiling = sheet.querySelector(".ed-toolbar")?.getBoundingClientRect().bottom ?? 0;
  const isAbove =
    anchor.bottom + GAP + height > innerHeight && anchor.top - GAP - height >= ceiling;
  const below = Math.max(
    Math.min(anchor.bottom + GAP, innerHeight - height - GAP),
    Math.min(ceiling, anchor.bottom + GAP),
  );
  box.style.top = `${(isAbove ? anchor.top - GAP - height : below) - frame.top}px`;
  box.style.left = `${Math.max(GAP, Math.min(anchor.left - frame.left, frame.width - width - GAP))}px`;
}

export class Popover {
  private open?: {
    box: HTMLElement;
    listening: AbortController;
    opener: Element | null;
    onClose?: () => void;
  };

  constructor(private readonly sheet: HTMLElement) {}

  show(
    label: string,
    anchor: Element | Pick<DOMRect, "left" | "top" | "bottom">,
    content: JSX.Element,
    onClose?: () => void,
  ): void {
    const place = anchor instanceof Element ? anchor.getBoundingClientRect() : anchor;
    this.close();
    const box = Object.assign(document.createElement("div"), {
      className: "ed-popover",
      role: "dialog",
      ariaLabel: label,
      tabIndex: -1,
    });
    const listening = new AbortController();
    const { signal } = listening;
    this.open = { box, listening, opener: document.activeElement, onClose };
    render(content, this.sheet.appendChild(box));
    float(box, this.sheet, place);
    (box.querySelector<HTMLElement>("input, textarea, select, button") ?? box).focus({
      preventScroll: true,
    });
    const leave = ({ target }: Event): void =>
      void (box.contains(target as Element) || this.close(false));
    document.addEventListener("pointerdown", leave, { signal, capture: true });
    document.addEventListener("focusin", leave, { signal });
    box.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !event.isComposing && this.close(),
    );
  }

  menu(label: string, anchor: Element, entries: MenuEntry[]): void {
    this.show(label, anchor, <Menu entries={entries} close={() => this.close()} />);
  }

  close(returnsFocus = true): void {
    if (!this.open) return;
    const { box, listening, opener, onClose } = this.open;
    this.open = undefined;
    listening.abort();
    render(null, box);
    box.remove();
    if (returnsFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose?.();
  }
}
