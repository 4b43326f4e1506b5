// A built page in a sandbox. A unit's own HTML and scripts run nowhere else: the frame has no origin,
// so it can read neither the studio nor its storage.

import type { RefObject, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import guest from "./guest.ts?script";
import type { Look } from "./messages";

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

export function Frame({ title, html, look, frame: given, onLink }: Props): VNode {
  const own = useRef<HTMLIFrameElement>(null);
  const frame = given ?? own;
  const page = useMemo(() => {
    const script = `<script data-look="${look}">${guest}</script>`;
    return `<!DOCTYPE html>${script}${new TextDecoder().decode(html)}`;
  }, [html, look]);

  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<{ href?: unknown } | null>): void => {
      if (source === frame.current?.contentWindow && typeof data?.href === "string")
        onLink?.(data.href);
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
      srcdoc={page}
    />
  );
}
