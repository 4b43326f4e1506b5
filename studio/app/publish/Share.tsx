// The site's address, and its QR code for the projector.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../refusal";
import { useTask } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import type { Workshop } from "../unit/workshop";
import type { Published } from "./github/pages";

export function Share({
  workshop,
  published,
}: {
  workshop: Workshop;
  published: Published;
}): VNode {
  const { url, isLive } = published;
  const [code, setCode] = useState<string>();
  const [isCopied, setCopied] = useState(false);
  const poster = useRef<HTMLDivElement>(null);
  const task = useTask();
  useEffect(() => task.run(() => workshop.quick("qrCode", url).then(setCode)), [url]);

  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(url).catch((cause: unknown) => {
      throw new Refusal("복사하지 못했습니다. 주소를 직접 골라 복사하세요.", { cause });
    });
    setCopied(true);
  };
  return (
    <>
      <div class="st-poster" ref={poster}>
        {code && (
          <div role="img" aria-label="주소의 QR 코드" dangerouslySetInnerHTML={{ __html: code }} />
        )}
        <a href={url} target="_blank" rel="noreferrer" data-published>
          {url}
        </a>
      </div>
      {task.failure}
      <div class="st-buttons">
        <p class="st-note" role="status">
          {isCopied ? "복사했습니다." : !isLive && "주소가 열리기까지 몇 분 더 걸릴 수 있습니다."}
        </p>
        <button class="st-button" onClick={() => task.run(copy)}>
          주소 복사
        </button>
        <button class="st-button st-primary" onClick={() => poster.current?.requestFullscreen()}>
          <Icon name="computer" />
          화면 가득 띄우기
        </button>
      </div>
    </>
  );
}
