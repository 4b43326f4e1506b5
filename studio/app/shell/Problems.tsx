// Problems of the whole unit, each with the way to its place.

import type { VNode } from "preact";
import { SETTINGS, isDocument } from "../files";
import type { Problem } from "../generator/types";
import { Sentence } from "../Sentence";
import type { Workshop } from "../unit/workshop";

interface Props {
  workshop: Workshop;
  problems: Problem[];
  onMend?(file: string): void;
}

const MAX_SHOWN = 20;

/** She has no lines to type in. Beside its place, the editor offers a control instead. */
const fixOf = ({ fix, mend }: Problem): string =>
  mend && "lines" in mend ? "수업 글의 표시된 곳에서 고칠 수 있습니다." : fix;

export function Problems({ workshop, problems, onMend }: Props): VNode {
  const placeOf = ({ file }: Problem): string =>
    workshop.lessons.value.find(({ name }) => name === file)?.title ??
    (file === SETTINGS ? "사이트 꾸미기" : file.replace(/^content\//, ""));
  return (
    <ul class="st-problems">
      {problems.slice(0, MAX_SHOWN).map((problem, at) => (
        <li key={at} data-error={String(problem.isError)}>
          <div>
            <strong>{placeOf(problem)}</strong>
            <p>
              <Sentence text={problem.message} />
            </p>
            <p class="st-note">
              <Sentence text={fixOf(problem)} />
            </p>
          </div>
          {onMend && (isDocument(problem.file) || problem.file === SETTINGS) && (
            <button class="st-button" onClick={() => onMend(problem.file)}>
              고치러 가기
            </button>
          )}
        </li>
      ))}
      {problems.length > MAX_SHOWN && (
        <li>그 밖에 {problems.length - MAX_SHOWN}곳이 더 있습니다.</li>
      )}
    </ul>
  );
}
