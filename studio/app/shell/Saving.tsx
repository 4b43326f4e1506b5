// Where the teacher's work is: in the browser, and in the unit's file.

import type { VNode } from "preact";
import { UnitFile } from "../unit/file";
import type { Workshop } from "../unit/workshop";
import { Icon } from "./Icon";
import { Menu } from "./Menu";
import { doing, notify } from "./toasts";

export async function save(workshop: Workshop): Promise<void> {
  const name = await workshop.file.save();
  if (workshop.unit.about.value.file) return notify(`‘${name}’ 파일에 저장했습니다.`);
  const offer = { label: "앞으로는 자동으로 저장", run: () => link(workshop) };
  const message = `‘${name}’ 파일을 내려받았습니다. 교사용 메모도 들어 있으니 학생에게는 주지 마세요.`;
  notify(message, UnitFile.canLink ? offer : undefined);
}

async function link(workshop: Workshop): Promise<void> {
  if (await workshop.file.link()) notify("이제부터 고칠 때마다 이 파일에 바로 저장합니다.");
}

export function Saving({ workshop }: { workshop: Workshop }): VNode {
  const storage = workshop.unit.storage.value;
  const isBehind = workshop.file.isBehind.value;
  const linked = workshop.unit.about.value.file?.handle.name;
  const behind = linked ? "파일에는 아직 저장하지 않음" : "이 브라우저에만 저장됨";
  const stored = isBehind ? behind : linked ? `${linked}에 저장됨` : "바뀐 내용 없음";
  const linking = {
    label: linked ? "다른 파일에 자동으로 저장…" : "파일에 자동으로 저장…",
    icon: "folder" as const,
    run: doing(() => link(workshop)),
  };
  return (
    <>
      <p class="st-saved" data-saved={String(storage === "stored")} data-behind={String(isBehind)}>
        {storage === "failed" ? "브라우저에 저장하지 못함" : stored}
      </p>
      <button
        class="st-button"
        data-command="save"
        aria-busy={workshop.file.isSaving.value}
        title="학교 컴퓨터는 브라우저의 내용을 지우기도 합니다. 마칠 때는 꼭 파일로 저장하세요."
        onClick={doing(() => save(workshop))}
      >
        <Icon name="download" />
        파일로 저장
      </button>
      {UnitFile.canLink && <Menu label="다른 저장 방법" commands={() => [linking]} />}
    </>
  );
}

export function StorageWarning({ workshop }: { workshop: Workshop }): VNode | null {
  if (workshop.unit.storage.value !== "failed") return null;
  return (
    <p class="st-failure st-banner" role="alert">
      <Icon name="warning" />
      브라우저의 저장 공간이 모자라거나 막혀 있습니다. 계속 쓸 수는 있지만, 창을 닫기 전에 꼭
      ‘파일로 저장’을 누르세요.
    </p>
  );
}
