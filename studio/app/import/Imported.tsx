// What an import left out of the open lesson, and the boards that would suit it.

import "./imported.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../shell/Icon";
import { doing, notify } from "../shell/toasts";
import type { Workshop } from "../unit/workshop";
import { type Report, reports } from "./documents";
import type { Note } from "./reader";

export function Imported({ workshop }: { workshop: Workshop }): VNode | null {
  const report = reports.value.findLast(
    ({ unit, lesson }) => unit === workshop.unit.id && lesson === workshop.current.value,
  );
  return report ? <Banner key={report.lesson} workshop={workshop} report={report} /> : null;
}

function Banner({ workshop, report }: { workshop: Workshop; report: Report }): VNode {
  const { lesson, file, notes } = report;
  const [boards, setBoards] = useState(0);
  useEffect(() => doing(async () => setBoards(await workshop.quick("suggested", lesson)))(), []);

  const close = (): void => {
    reports.value = reports.value.filter((other) => other.lesson !== lesson);
  };
  const insert = async (): Promise<void> => {
    setBoards(0);
    await workshop.list.edit("판 넣기", lesson, () => workshop.quick("withSuggested", lesson));
    notify(`판 ${boards}개를 넣었습니다. 돌의 수와 규칙이 글과 맞는지 살펴보세요.`);
    if (notes.length === 0) close();
  };

  return (
    <section class="st-imported" aria-label="가져온 문서">
      <div role="status" tabIndex={0}>
        <p>
          <strong>‘{file}’</strong> 문서를 수업으로 가져왔습니다.
          {boards > 0 && ` 이 글에 어울리는 판 ${boards}개를 찾았습니다.`}
        </p>
        {notes.length > 0 && <Notes notes={notes} />}
      </div>
      {boards > 0 && (
        <button class="st-button st-primary" data-command="suggest" onClick={doing(insert)}>
          판 넣기
        </button>
      )}
      <button class="st-icon-button" aria-label="가져오기 안내 닫기" onClick={close}>
        <Icon name="close" />
      </button>
    </section>
  );
}

function Notes({ notes }: { notes: Note[] }): VNode {
  const kinds = [...new Map(notes.map((note) => [note.message, note])).values()];
  const count = ({ message }: Note): number => notes.filter((it) => it.message === message).length;
  return (
    <ul>
      {kinds.map((note) => (
        <li key={note.message}>
          {note.message}
          {note.isPlaced && ` (${count(note)}곳, 글 속에 메모로 표시)`}. {note.fix}.
        </li>
      ))}
    </ul>
  );
}
