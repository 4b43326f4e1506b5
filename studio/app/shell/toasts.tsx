// Short messages at the foot of the screen.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { explain } from "../refusal";
import { Icon } from "./Icon";

interface Toast {
  message: string;
  isError?: boolean;
  action?: { label: string; run(): Promise<unknown> };
}

const SHOWN_MILLISECONDS = 9000;

const latest = signal<Toast | undefined>(undefined);

export function notify(message: string, action?: Toast["action"]): void {
  const toast = (latest.value = { message, action });
  setTimeout(() => latest.value === toast && dismiss(), SHOWN_MILLISECONDS);
}

/** Shows an error until it is closed, or another message comes. */
export function report(error: unknown): void {
  latest.value = { message: explain(error), isError: true };
}

export function dismiss(): void {
  latest.value = undefined;
}

/** An event handler that starts `work`, and reports its failure. */
export function doing(work: () => Promise<unknown>): () => void {
  return () => void work().catch(report);
}

export function Toasts(): VNode {
  const toast = latest.value;
  const act = doing(async () => {
    dismiss();
    await toast?.action?.run();
  });
  return (
    <section class="st-toasts" aria-label="알림" aria-live="polite">
      {toast && (
        <div class="st-toast" role={toast.isError ? "alert" : undefined}>
          {toast.isError && <Icon name="warning" />}
          <p>{toast.message.replaceAll("`", "")}</p>
          {toast.action && (
            <button class="st-toast-action" onClick={act}>
              {toast.action.label}
            </button>
          )}
          <button class="st-icon-button" aria-label="알림 닫기" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </section>
  );
}
