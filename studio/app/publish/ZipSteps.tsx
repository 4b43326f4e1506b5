// How to put the downloaded site on a host, in three pictures.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../shell/Dialog";
import { Refusal } from "../refusal";
import type { Workshop } from "../unit/workshop";
import type { Published } from "./github/pages";

interface Props {
  workshop: Workshop;
  file: string;
  onDone(published: Published): void;
}

/** A browser's window at `address`. */
function Window({ address, children }: { address: string; children: ComponentChildren }): VNode {
  return (
    <svg class="st-picture" viewBox="0 0 240 150" aria-hidden="true">
      <rect class="st-window" x="1" y="1" width="238" height="148" rx="8" />
      <rect class="st-wash" x="10" y="9" width="220" height="20" rx="10" />
      <text x="120" y="23">
        {address}
      </text>
      {children}
    </svg>
  );
}

function Pointer({ x, y }: { x: number; y: number }): VNode {
  return <path class="st-pointer" d={`M${x} ${y}v17l4.5-4 3 7 3-1.5-3-6.5h6z`} />;
}

export function ZipSteps({ workshop, file, onDone }: Props): VNode {
  const [typed, setTyped] = useState("");
  const task = useTask();
  const finish = async (): Promise<void> => {
    const address = typed.trim();
    const url = URL.parse(address.includes("://") ? address : `https://${address}`);
    if (!url?.hostname.includes(".") || !/^https?:$/.test(url.protocol))
      throw new Refusal("https://로 시작하는 주소를 그대로 붙여 넣으세요.");
    onDone({ url: url.href, isLive: true });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(finish);
  };

  return (
    <>
      <ol class="st-steps st-pictured">
        <li>
          <Window address="app.netlify.com/drop">
            <rect class="st-wash" x="70" y="48" width="100" height="14" rx="4" />
            <rect class="st-wash" x="70" y="68" width="100" height="14" rx="4" />
            <rect class="st-mark" x="70" y="94" width="100" height="26" rx="6" />
            <text class="st-on-mark" x="120" y="111">
              Log in
            </text>
            <Pointer x={152} y={110} />
          </Window>
          <p>
            <a href="https://app.netlify.com/drop" target="_blank" rel="noreferrer">
              Netlify Drop
            </a>
            을 열고 로그인합니다. 처음이라면 무료로 가입합니다.
          </p>
        </li>
        <li>
          <Window address="app.netlify.com/drop">
            <circle class="st-target" cx="152" cy="88" r="44" />
            <path class="st-arrow" d="M74 100q30-26 66-14m-9-9l9 9-12 3" />
            <rect class="st-mark" x="28" y="84" width="38" height="46" rx="5" />
            <text class="st-on-mark" x="47" y="111">
              ZIP
            </text>
            <Pointer x={58} y={118} />
          </Window>
          <p>
            다운로드 폴더의 <strong>{file}</strong> 파일을 압축을 풀지 않고 끌어다 놓습니다.
          </p>
        </li>
        <li>
          <Window address="app.netlify.com">
            <circle class="st-mark" cx="120" cy="66" r="16" />
            <path class="st-tick" d="M112 66l6 6 10-12" />
            <rect class="st-target" x="40" y="96" width="160" height="28" rx="6" />
            <text x="120" y="114">
              https://○○○.netlify.app
            </text>
            <Pointer x={188} y={114} />
          </Window>
          <p>잠시 뒤에 나오는 주소가 우리 반 사이트입니다. 복사해서 아래에 붙여 넣습니다.</p>
        </li>
      </ol>
      <form class="st-inline" onSubmit={submit}>
        <label class="st-field">
          받은 주소
          <input
            inputMode="url"
            placeholder={workshop.settings.value?.values.base_url ?? "https://○○○.netlify.app"}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button class="st-button st-primary">QR 코드 만들기</button>
      </form>
      {task.failure}
      <p class="st-note">
        고친 뒤에는 그 사이트의 Deploys 화면에 새 파일을 놓으면 주소가 그대로입니다. 무료로는 한
        달에 20번쯤 올릴 수 있습니다. Cloudflare Pages의 직접 올리기에도 같은 파일을 씁니다.
      </p>
    </>
  );
}
