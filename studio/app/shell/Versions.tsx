// Earlier versions of the open lesson, and lessons that were deleted.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { areEqual, partsOf } from "../files";
import { Generator } from "../generator/client";
import type { Page } from "../generator/types";
import { Frame } from "../preview/Frame";
import type { Version } from "../storage/database";
import { versionsOf } from "../storage/versions";
import type { Workshop } from "../unit/workshop";
import { Dialog, useTask } from "./Dialog";
import { spokenTime } from "./time";
import { notify } from "./toasts";

export function Versions({ workshop, onClose }: { workshop: Workshop; onClose(): void }): VNode {
  const { unit, current, list } = workshop;
  const task = useTask();
  const [versions, setVersions] = useState<Version[]>();
  const [chosen, choose] = useState<Version>();
  const isDeleted = ({ name }: Version): boolean => !unit.files.value.has(name);

  const load = async (): Promise<void> => {
    await unit.catchUp();
    const all = await versionsOf(unit.id);
    const now = unit.files.value.get(current.value);
    const own = all.filter(({ name, bytes }) => name === current.value && !areEqual(bytes, now));
    const isLatest = (version: Version): boolean =>
      all.find(({ name }) => name === version.name) === version;
    const shown = [...own, ...all.filter((version) => isDeleted(version) && isLatest(version))];
    setVersions(shown);
    choose(shown.at(0));
  };
  useEffect(() => task.run(load), []);

  const restore = async (version: Version): Promise<void> => {
    if (isDeleted(version)) await list.add(version.bytes, version.name);
    else unit.change(new Map([[version.name, version.bytes]]));
    onClose();
    notify("되살렸습니다. 바로 전까지의 글도 ‘이전 버전’에 남아 있습니다.");
  };

  return (
    <Dialog title="이전 버전" size={chosen ? "wide" : "narrow"} onClose={onClose}>
      {versions?.length === 0 && (
        <p>이 수업에는 아직 이전 버전이 없습니다. 글을 고치는 동안 몇 분마다 저절로 남습니다.</p>
      )}
      {chosen && (
        <div class="st-versions">
          <ul aria-label="버전">
            {versions?.map((version, at) => (
              <li key={at}>
                <button
                  class="st-row"
                  aria-current={version === chosen ? "true" : undefined}
                  onClick={() => choose(version)}
                >
                  {spokenTime(version.time)}
                  {isDeleted(version) && <small>지운 수업 · {partsOf(version.name).stem}</small>}
                </button>
              </li>
            ))}
          </ul>
          <VersionPage workshop={workshop} version={chosen} />
        </div>
      )}
      {task.failure}
      {chosen && (
        <div class="st-buttons">
          <button class="st-button st-primary" onClick={() => task.run(() => restore(chosen))}>
            이 버전 되살리기
          </button>
        </div>
      )}
    </Dialog>
  );
}

function VersionPage({ workshop, version }: { workshop: Workshop; version: Version }): VNode {
  const [page, setPage] = useState<Page>();
  useEffect(() => {
    const files = new Map(workshop.unit.files.value).set(version.name, version.bytes);
    const generator = new Generator(() => files);
    setPage(undefined);
    generator.call("page", version.name, true, true).then(setPage, console.warn);
    return () => generator.stop();
  }, [version]);
  if (!page?.html) return <p class="st-waiting">그리는 중입니다…</p>;
  return <Frame title="고른 버전" html={page.html} look="bare" />;
}
