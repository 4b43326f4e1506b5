// The list of lessons at the side.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../generator/types";
import type { Workshop } from "../unit/workshop";
import { Icon } from "./Icon";
import { type Command, Menu } from "./Menu";
import { Rename } from "./Rename";
import { doing, notify } from "./toasts";

interface Props {
  workshop: Workshop;
  onOpen(name: string): void;
}

export function Lessons({ workshop, onOpen }: Props): VNode {
  const { list } = workshop;
  const [renamed, setRenamed] = useState<Lesson>();
  const [drag, setDrag] = useState<{ lesson: Lesson; over?: string }>();
  const lessons = workshop.lessons.value;
  const errors = workshop.checked.value.problems.filter((problem) => problem.isError);
  const step = list.steps.value.at(-1);

  // A row that is renamed or deleted takes the focus with it.
  const rows = useRef<HTMLUListElement>(null);
  const place = useRef(0);
  useEffect(() => {
    const buttons = [...(rows.current?.querySelectorAll<HTMLElement>("[data-lesson]") ?? [])];
    if (step && document.activeElement === document.body)
      (buttons.at(place.current) ?? buttons.at(-1))?.focus();
  }, [lessons.length, renamed]);

  const placeOf = (lesson: Lesson, among: Lesson): number =>
    list.neighbours(among).findIndex(({ name }) => name === lesson.name);
  const dragOver = (event: DragEvent, lesson: Lesson): void => {
    if (!drag || placeOf(lesson, drag.lesson) < 0) return;
    event.preventDefault();
    if (drag.over !== lesson.name) setDrag({ ...drag, over: lesson.name });
  };
  const drop = (event: DragEvent, lesson: Lesson): void => {
    event.preventDefault();
    if (drag && drag.lesson.name !== lesson.name)
      doing(() => list.move(drag.lesson, placeOf(lesson, drag.lesson)))();
  };
  const sideOf = (lesson: Lesson): string | undefined => {
    if (drag?.over !== lesson.name || drag.lesson.name === lesson.name) return undefined;
    return placeOf(lesson, lesson) < placeOf(drag.lesson, lesson) ? "above" : "below";
  };
  const add = doing(async () => {
    await list.add();
    onOpen(workshop.current.value);
  });

  return (
    <div class="st-lessons">
      <ul ref={rows} aria-label="수업">
        {lessons.map((lesson, at) => {
          const faults = errors.filter((problem) => problem.file === lesson.name).length;
          return (
            <li
              key={lesson.name}
              draggable={lesson.address !== ""}
              data-drop={sideOf(lesson)}
              onFocusIn={() => (place.current = at)}
              onDragStart={() => setDrag({ lesson })}
              onDragOver={(event) => dragOver(event, lesson)}
              onDrop={(event) => drop(event, lesson)}
              onDragEnd={() => setDrag(undefined)}
            >
              <button
                class="st-row"
                style={{ "--depth": lesson.depth }}
                data-lesson={lesson.name}
                aria-current={lesson.name === workshop.current.value ? "page" : undefined}
                onClick={() => onOpen(lesson.name)}
                onDblClick={() => setRenamed(lesson)}
              >
                <Icon name={lesson.isPrivate ? "lock" : lesson.address ? "page" : "home"} />
                <span class="st-title">{lesson.title}</span>
                {lesson.isPrivate && <span class="spoken">(비공개)</span>}
                {faults > 0 && (
                  <span class="st-count">
                    <span class="spoken">고칠 곳</span> {faults}
                  </span>
                )}
              </button>
              <Menu
                label={`${lesson.title} 메뉴`}
                commands={() => commandsOf(workshop, lesson, () => setRenamed(lesson))}
              />
            </li>
          );
        })}
      </ul>
      <button class="st-row" data-command="add-lesson" onClick={add}>
        <Icon name="add" />
        수업 추가
      </button>
      {step && (
        <button class="st-row" data-command="undo" onClick={doing(() => list.undo())}>
          <Icon name="undo" />
          {step.label} 되돌리기
        </button>
      )}
      {renamed && (
        <Rename workshop={workshop} lesson={renamed} onClose={() => setRenamed(undefined)} />
      )}
    </div>
  );
}

function commandsOf({ list }: Workshop, lesson: Lesson, rename: () => void): Command[] {
  const neighbours = list.neighbours(lesson);
  const place = neighbours.findIndex(({ name }) => name === lesson.name);
  const moveTo = (place: number): (() => void) => doing(() => list.move(lesson, place));
  const remove = async (): Promise<void> => {
    await list.remove(lesson);
    const step = list.steps.value.at(-1);
    const undo = async (): Promise<unknown> => step === list.steps.value.at(-1) && list.undo();
    notify(`‘${lesson.title}’ 수업을 지웠습니다.`, { label: "되돌리기", run: undo });
  };
  const commands: (Command | false)[] = [
    { label: "이름 바꾸기", icon: "pencil", run: rename },
    place > 0 && { label: "위로 옮기기", icon: "up", run: moveTo(place - 1) },
    place < neighbours.length - 1 && {
      label: "아래로 옮기기",
      icon: "down",
      run: moveTo(place + 1),
    },
    {
      label: lesson.isPrivate ? "학생에게 공개하기" : "학생에게 숨기기",
      icon: lesson.isPrivate ? "globe" : "lock",
      run: doing(() => list.setPrivacy(lesson, !lesson.isPrivate)),
    },
    { label: "지우기", icon: "trash", run: doing(remove) },
  ];
  return commands.filter((command) => command !== false);
}
