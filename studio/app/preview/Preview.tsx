// The open lesson as a student will see it: on a computer, on a phone, or on A4.

import "./preview.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../generator/types";
import { Icon, type IconName } from "../shell/Icon";
import { Problems } from "../shell/Problems";
import { notify, report } from "../shell/toasts";
import type { Workshop } from "../unit/workshop";
import { Frame } from "./Frame";

const DEVICES: [IconName, string][] = [
  ["computer", "컴퓨터"],
  ["phone", "휴대 전화"],
  ["page", "A4 종이"],
];

const device = signal<IconName>("computer");

interface Props {
  workshop: Workshop;
  onMend(file: string): void;
}

export function Preview({ workshop, onMend }: Props): VNode {
  const [showsPrivate, setShowsPrivate] = useState(false);
  const [shown, setShown] = useState<{ page?: Page }>();
  const frame = useRef<HTMLIFrameElement>(null);
  const [name, files] = [workshop.current.value, workshop.unit.files.value];
  const isPaper = device.value === "page";

  useEffect(() => {
    let isWanted = true;
    setShown(undefined);
    const asking = workshop.slow("page", name, showsPrivate, false);
    asking.then((page) => isWanted && setShown({ page }), report);
    return () => void (isWanted = false);
  }, [name, files, showsPrivate]);

  const follow = (href: string): void => {
    const url = URL.parse(href, `myosu://site/${shown?.page?.path}`);
    const addressOf = (url: URL | null): string | undefined =>
      url?.href.replace(/(index\.html)?([?#].*)?$/, "");
    const lesson = workshop.lessons.value.find(
      ({ address }) => addressOf(URL.parse(`myosu://site/${address}`)) === addressOf(url),
    );
    if (lesson) workshop.current.value = lesson.name;
    else notify("이 링크는 사이트를 올린 뒤에 열립니다.");
  };

  const content = (): VNode => {
    if (!shown) return <p class="st-waiting">그리는 중입니다…</p>;
    if (!shown.page) return <p class="st-waiting">숨긴 수업이어서 학생에게는 보이지 않습니다.</p>;
    const { html, problems } = shown.page;
    const errors = problems.filter(({ file, isError }) => isError && (!html || file === name));
    if (html && errors.length === 0) {
      const look = isPaper ? "paper" : "screen";
      return (
        <Frame key={look} title="미리 보기" html={html} look={look} frame={frame} onLink={follow} />
      );
    }
    return (
      <div class="st-blocked">
        <h2>고칠 곳이 있어서 아직 보여 줄 수 없습니다</h2>
        <Problems workshop={workshop} problems={errors} onMend={onMend} />
      </div>
    );
  };

  return (
    <div class="st-preview">
      <h1 class="spoken">미리 보기</h1>
      <div class="st-preview-bar">
        <div class="st-choices" role="group" aria-label="화면">
          {DEVICES.map(([icon, label]) => (
            <button
              key={icon}
              aria-pressed={device.value === icon}
              onClick={() => (device.value = icon)}
            >
              <Icon name={icon} />
              {label}
            </button>
          ))}
        </div>
        {isPaper && (
          <button
            class="st-button"
            onClick={() => frame.current?.contentWindow?.postMessage(0, "*")}
          >
            <Icon name="print" />
            인쇄
          </button>
        )}
        <label class="st-check">
          <input
            type="checkbox"
            checked={showsPrivate}
            onChange={(event) => setShowsPrivate(event.currentTarget.checked)}
          />
          교사용 내용도 보기
        </label>
      </div>
      <div class="st-stage" data-device={device.value}>
        {content()}
      </div>
    </div>
  );
}
