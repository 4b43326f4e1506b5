// The tab in which students' result links are marked. It keeps what was pasted while it is hidden.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { report } from "../shell/toasts";
import type { Workshop } from "../unit/workshop";
import { Frame } from "./Frame";

export function Marking({ workshop, isShown }: { workshop: Workshop; isShown: boolean }): VNode {
  const [html, setHtml] = useState<Uint8Array>();
  useEffect(() => {
    if (isShown && !html) workshop.slow("markingPage").then((page) => setHtml(page.html), report);
  }, [isShown]);
  return (
    <div class="st-stage" data-device="computer">
      <h1 class="spoken">채점</h1>
      {html ? (
        <Frame title="숙제 채점" html={html} look="marking" />
      ) : (
        <p class="st-waiting">여는 중입니다…</p>
      )}
    </div>
  );
}
