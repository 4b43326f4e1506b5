// What anyone with the address will see, beside what stays with the teacher.

import type { VNode } from "preact";
import { isDocument } from "../files";
import type { Summary } from "../generator/types";
import { Icon } from "../shell/Icon";
import { Problems } from "../shell/Problems";
import type { Workshop } from "../unit/workshop";

interface Props {
  workshop: Workshop;
  summary: Summary;
  onMend(file: string): void;
}

function Files({ label, names }: { label: string; names: string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <li>
      <details>
        <summary>
          {label} {names.length}개
        </summary>
        <p class="st-note">{names.join(", ")}</p>
      </details>
    </li>
  );
}

export function WhatIsPublic({ workshop, summary, onMend }: Props): VNode {
  const { lessons, attachments, problems } = summary;
  const shown = lessons.filter((lesson) => !lesson.isPrivate);
  const hidden = lessons.filter((lesson) => lesson.isPrivate);
  const names = [...workshop.unit.files.value.keys()];
  const keptBack = names
    .filter((name) => name.startsWith("content/") && !isDocument(name))
    .map((name) => name.slice("content/".length))
    .filter((name) => !attachments.includes(name));
  const templates = names.filter((name) => name.startsWith("templates/"));
  const noted = shown.filter((lesson) => lesson.hasNotes);

  return (
    <>
      <div class="st-sides">
        <section data-shows="public">
          <h3>
            <Icon name="globe" />
            주소를 아는 누구나 봅니다
          </h3>
          <ul tabIndex={0} aria-label="공개되는 것">
            {shown.length === 0 && <li>공개되는 수업이 없습니다.</li>}
            {shown.map((lesson) => (
              <li key={lesson.name}>{lesson.title}</li>
            ))}
            <Files label="그림과 파일" names={attachments} />
            <Files label="이 단원만의 틀과 스크립트" names={templates} />
          </ul>
          <p class="st-note">접어 둔 답과 퀴즈의 정답도 학생이 열어 볼 수 있습니다.</p>
        </section>
        <section data-shows="private">
          <h3>
            <Icon name="lock" />
            선생님에게만 남습니다
          </h3>
          <ul tabIndex={0} aria-label="공개되지 않는 것">
            {hidden.map((lesson) => (
              <li key={lesson.name}>{lesson.title}</li>
            ))}
            {noted.map((lesson) => (
              <li key={lesson.name}>‘{lesson.title}’의 교사용 메모</li>
            ))}
            <Files label="공개된 글에서 쓰지 않는 파일" names={keptBack} />
            <li>단원 파일과 이전 버전</li>
          </ul>
        </section>
      </div>
      {problems.length > 0 && (
        <section class="st-warnings">
          <h3>올릴 수는 있지만 살펴볼 곳이 {problems.length}군데 있습니다</h3>
          <Problems workshop={workshop} problems={problems} onMend={onMend} />
        </section>
      )}
    </>
  );
}
