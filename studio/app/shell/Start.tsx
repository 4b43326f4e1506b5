// The first screen: go on with a unit, or choose what to start from.

import "./start.css";
import guides from "@generated/guides.json";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type StoredUnit, deleteUnit, storedUnits } from "../storage/database";
import { dropRescued } from "../storage/rescue";
import {
  isOpening,
  openStored,
  opening,
  startEmpty,
  startFromGuide,
  startFromUnit,
} from "../unit/opening";
import { Dialog, useTask } from "./Dialog";
import { Icon } from "./Icon";
import { OpenFile } from "./OpenFile";
import { spokenTime } from "./time";

function begin(work: () => Promise<void>): () => void {
  return () => void opening(work);
}

export function Start(): VNode {
  useEffect(() => void (document.title = "묘수 공방"), []);

  return (
    <main class="st-start" aria-busy={isOpening.value}>
      <p class="brand">묘수 공방</p>
      <h1>직접 두어 보는 수업을 만듭니다</h1>
      <p class="st-lead">글을 쓰고, 판을 넣고, 학생에게 전하세요. 설치도 가입도 없습니다.</p>
      <Recent />
      <h2>새로 시작하기</h2>
      <div class="st-ways">
        <button class="st-card" data-start="empty" onClick={begin(startEmpty)}>
          <Icon name="add" />
          <strong>빈 수업</strong>
          <span>흰 종이에서 시작합니다.</span>
        </button>
        <button class="st-card" data-start="unit" onClick={begin(startFromUnit)}>
          <Icon name="units" />
          <strong>예시 단원</strong>
          <span>판과 퀴즈, 숙제까지 든 3차시 수업을 고쳐 씁니다.</span>
        </button>
        <OpenFile class="st-card">
          <Icon name="folder" />
          <strong>내 파일 열기</strong>
          <span>한글·워드 문서나 저장해 둔 단원 파일을 엽니다.</span>
        </OpenFile>
      </div>
      <h2>안내서를 고쳐 쓰기</h2>
      <ul class="st-guides">
        {guides.map(({ name, title, about, picture }) => (
          <li key={name} class="st-card">
            <div class="st-guide-picture" inert dangerouslySetInnerHTML={{ __html: picture }} />
            <button data-start={name} onClick={begin(() => startFromGuide(name, title))}>
              <strong>{title}</strong>
            </button>
            <span>{about}</span>
          </li>
        ))}
      </ul>
      <p class="st-note">
        쓴 글은 이 컴퓨터에만 있고, ‘올리기’를 하기 전에는 어디로도 가지 않습니다.
      </p>
    </main>
  );
}

function Recent(): VNode | null {
  const [units, setUnits] = useState<StoredUnit[]>([]);
  const [doomed, setDoomed] = useState<StoredUnit>();
  useEffect(() => void storedUnits().then(setUnits), [doomed]);
  if (units.length === 0) return null;
  return (
    <>
      <h2>이어서 하기</h2>
      <ul class="st-recent">
        {units.map((unit) => (
          <li key={unit.id}>
            <button class="st-row" onClick={begin(() => openStored(unit.id))}>
              <Icon name="page" />
              <strong>{unit.about.title || "이름 없는 단원"}</strong>
              {isBehind(unit) && <span class="st-behind">파일로 저장하지 않음</span>}
              <span>{spokenTime(unit.about.usedAt)}</span>
            </button>
            <button
              class="st-icon-button"
              aria-label={`${unit.about.title} 지우기`}
              onClick={() => setDoomed(unit)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      {doomed && <DeleteUnit unit={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

function isBehind({ about }: StoredUnit): boolean {
  return about.revision !== about.filedRevision;
}

function DeleteUnit({ unit, onClose }: { unit: StoredUnit; onClose(): void }): VNode {
  const task = useTask();
  const remove = async (): Promise<void> => {
    await deleteUnit(unit.id);
    dropRescued(unit.id);
    onClose();
  };
  return (
    <Dialog title="이 브라우저에서 지울까요?" size="narrow" onClose={onClose}>
      <p>
        ‘{unit.about.title}’ 단원과 그 이전 버전을 지웁니다. 되돌릴 수 없습니다.{" "}
        {isBehind(unit) ? (
          <strong>파일로 저장하지 않은 내용도 함께 사라집니다.</strong>
        ) : (
          "저장해 둔 파일은 그대로 남습니다."
        )}
      </p>
      {task.failure}
      <div class="st-buttons">
        <button class="st-button" autofocus onClick={onClose}>
          그대로 두기
        </button>
        <button class="st-button st-danger" onClick={() => task.run(remove)}>
          지우기
        </button>
      </div>
    </Dialog>
  );
}
