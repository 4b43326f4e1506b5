// A built page in a sandbox. A unit's own HTML and scripts run nowhere else: the frame has no origin,
// so it can read neither the studio nor its storage.

import type { RefObject, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import guest from "./guest.ts?script";
import type { Look } from "./messages";
import { printCopy } from "./printing";

interface Props {
  title: string;
  html: Uint8Array;
  look: Look;
  frame?: RefObject<HTMLIFrameElement | null>;
  onLink?(href: string): void;
}

const ALLOWED: Record<Look, string> = {
  screen: "allow-scripts",
  bare: "allow-scripts",
  // Printing counts as a modal dialog.
  paper: "allow-scripts allow-modals",
  marking: "allow-scripts allow-downloads",
};

const FEATURES: Partial<Record<Look, string>> = {
  screen: "fullscreen *",
  // The marking page has none of the unit's scripts.
  marking: "clipboard-write *",
};

export function Frame({ title, html, look, frame: given, onLink }: Props): VNode {
  const own = useRef<HTMLIFrameElement>(null);
  const frame = given ?? own;
  const page = useMemo(() => {
    const script = `<script data-look="${look}">${guest}</script>`;
    return `<!DOCTYPE html>${script}${new TextDecoder().decode(html)}`;
  }, [html, look]);

  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<Record<string, unknown> | null>): void => {
      if (source !== frame.current?.contentWindow) return;
      if (typeof data?.href === "string") onLink?.(data.href);
      if (typeof data?.printed === "string") printCopy(data.printed);
    };
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, [onLink]);

  // A new frame for each page keeps them out of the tab's history.
  return (
    <iframe
      key={page}
      ref={frame}
      class="st-frame"
      title={title}
      sandbox={ALLOWED[look]}
      allow={FEATURES[look]}
      srcdoc={page}
    />
  );
}
