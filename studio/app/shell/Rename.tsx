// A lesson's title and address.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { asStem, partsOf } from "../files";
import type { Lesson } from "../generator/types";
import type { Workshop } from "../unit/workshop";
import { Dialog, useTask } from "./Dialog";

interface Props {
  workshop: Workshop;
  lesson: Lesson;
  onClose(): void;
}

export function Rename({ workshop, lesson, onClose }: Props): VNode {
  const { folder, stem, suffix } = partsOf(lesson.name);
  const task = useTask();
  const [title, setTitle] = useState(lesson.title);
  const [typedStem, setTypedStem] = useState<string>();
  // A folder's own page has the folder's address.
  const canMove = lesson.address.endsWith(`${stem}/`);
  // An address that was handed out changes only if she asks.
  const wasPublished =
    workshop.unit.about.value.wasPublished || Boolean(workshop.settings.value?.values.base_url);
  const follows = canMove && !wasPublished && title !== lesson.title;
  const shownStem = typedStem ?? ((follows && asStem(title)) || stem);

  const submit = (event: Event): void => {
    event.preventDefault();
    const name = `${folder}${shownStem === stem ? stem : asStem(shownStem) || stem}${suffix}`;
    const words = title.trim().replace(/\s+/g, " ") || lesson.title;
    task.run(async () => {
      if (name !== lesson.name || words !== lesson.title)
        await workshop.list.rename(lesson, words, name);
      onClose();
    });
  };

  return (
    <Dialog title="이름 바꾸기" size="narrow" onClose={onClose}>
      <form onSubmit={submit}>
        <label class="st-field">
          제목
          <input
            autofocus
            value={title}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {canMove && (
          <label class="st-field">
            주소의 끝부분
            <input value={shownStem} onInput={(event) => setTypedStem(event.currentTarget.value)} />
            <small>
              단원 안의 링크는 따라 바뀝니다.
              {wasPublished && " 주소를 바꾸면 이미 나눠 준 링크와 QR 코드는 열리지 않습니다."}
            </small>
          </label>
        )}
        {task.failure}
        <div class="st-buttons">
          <button type="button" class="st-button" onClick={onClose}>
            취소
          </button>
          <button class="st-button st-primary" disabled={task.isBusy}>
            바꾸기
          </button>
        </div>
      </form>
    </Dialog>
  );
}
