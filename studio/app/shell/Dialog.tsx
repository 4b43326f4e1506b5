// A modal dialog, open for as long as it is drawn.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../refusal";
import { Icon } from "./Icon";

interface Props {
  title: string;
  size?: "narrow" | "wide";
  onClose(): void;
  onBack?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, size, onClose, onBack, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  // Each step of a dialog starts at its top.
  useLayoutEffect(() => {
    const first = ["[autofocus]", "h2"].map((it) => dialog.current?.querySelector<HTMLElement>(it));
    first.find(Boolean)?.focus();
  }, [title]);
  // The event also comes after the dialog is gone, when another may have opened.
  const closed = (): void => void (dialog.current?.isConnected && onClose());
  return (
    <dialog ref={dialog} class="st-dialog" data-size={size} aria-label={title} onClose={closed}>
      <div class="st-dialog-head">
        {onBack && (
          <button class="st-icon-button" aria-label="뒤로" onClick={onBack}>
            <Icon name="back" />
          </button>
        )}
        <h2 tabIndex={-1}>{title}</h2>
        <button class="st-icon-button" aria-label="닫기" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="st-dialog-body" key={title}>
        {children}
      </div>
    </dialog>
  );
}

export interface Task {
  isBusy: boolean;
  /** Why the last work failed. Nothing outside a modal dialog can be seen or heard. */
  failure: VNode | undefined;
  run(work: () => Promise<unknown>): void;
}

/** Work that a dialog starts. */
export function useTask(): Task {
  const [state, setState] = useState({ isBusy: false, message: "" });
  const run = (work: () => Promise<unknown>): void => {
    setState({ isBusy: true, message: "" });
    work().then(
      () => setState({ isBusy: false, message: "" }),
      (error: unknown) => setState({ isBusy: false, message: explain(error) }),
    );
  };
  const failure = (
    <p class="st-failure" role="alert">
      <Icon name="warning" />
      {state.message}
    </p>
  );
  return { isBusy: state.isBusy, failure: state.message ? failure : undefined, run };
}
