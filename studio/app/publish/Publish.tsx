// 올리기: what will be public, and then the ways to hand it to the class.

import "./publish.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asStem, download } from "../files";
import type { Lesson, Summary } from "../generator/types";
import { Refusal } from "../refusal";
import { Dialog, useTask } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { Problems } from "../shell/Problems";
import type { Workshop } from "../unit/workshop";
import type { Published } from "./github/pages";
import { GitHubSteps } from "./GitHubSteps";
import { Share } from "./Share";
import { WhatIsPublic } from "./WhatIsPublic";
import { ZipSteps } from "./ZipSteps";

interface Props {
  workshop: Workshop;
  onClose(): void;
  onMend(file: string): void;
}

type Step = "summary" | "zip" | "github" | Published;

export function Publish({ workshop, onClose, onMend }: Props): VNode {
  const [step, setStep] = useState<Step>("summary");
  const [summary, setSummary] = useState<Summary>();
  const [handedOut, setHandedOut] = useState("");
  const task = useTask();
  useEffect(() => task.run(() => workshop.slow("summary").then(setSummary)), []);
  const zipName = `${asStem(workshop.title.value) || "사이트"}-사이트.zip`;

  const downloadSite = async (): Promise<void> => {
    download(zipName, await workshop.slow("siteZip"));
    workshop.unit.note({ wasPublished: true });
    setStep("zip");
  };
  const downloadLesson = async ({ name, title }: Lesson): Promise<void> => {
    const page = await workshop.slow("page", name, false, true);
    if (!page?.html || page.problems.some((problem) => problem.isError))
      throw new Refusal("그 사이에 수업이 바뀌었습니다. 이 창을 닫고 ‘올리기’를 다시 누르세요.");
    const file = `${asStem(title) || "수업"}.html`;
    download(file, page.html);
    setHandedOut(file);
  };

  const back = (): void => setStep("summary");
  if (step === "zip")
    return (
      <Dialog title="내려받은 파일을 끌어다 놓으세요" size="wide" onClose={onClose} onBack={back}>
        <ZipSteps workshop={workshop} file={zipName} onDone={setStep} />
      </Dialog>
    );
  if (step === "github")
    return (
      <Dialog title="GitHub Pages에 올리기" onClose={onClose} onBack={back}>
        <GitHubSteps workshop={workshop} onDone={setStep} />
      </Dialog>
    );
  if (step !== "summary")
    return (
      <Dialog title="학생에게 알려 주세요" size="wide" onClose={onClose}>
        <Share workshop={workshop} published={step} />
      </Dialog>
    );

  const errors = summary?.problems.filter((problem) => problem.isError) ?? [];
  const shown = summary?.lessons.filter((lesson) => !lesson.isPrivate) ?? [];
  const lesson = shown.find(({ name }) => name === workshop.current.value);
  return (
    <Dialog title="올리기" size="wide" onClose={onClose}>
      {!summary && task.isBusy && <p role="status">단원을 살펴보는 중입니다…</p>}
      {errors.length > 0 && (
        <>
          <h3>고칠 곳이 {errors.length}군데 있어서 아직 올릴 수 없습니다</h3>
          <Problems workshop={workshop} problems={errors} onMend={onMend} />
        </>
      )}
      {summary && errors.length === 0 && (
        <>
          <WhatIsPublic workshop={workshop} summary={summary} onMend={onMend} />
          <h3>어떻게 전할까요?</h3>
          <div class="st-ways" aria-busy={task.isBusy}>
            <button
              class="st-card"
              data-command="download-site"
              onClick={() => task.run(downloadSite)}
            >
              <Icon name="download" />
              <strong>압축 파일로 받기</strong>
              <span>받은 파일을 끌어다 놓으면 주소가 생깁니다. 처음이라면 가장 쉽습니다.</span>
            </button>
            <button class="st-card" data-command="github" onClick={() => setStep("github")}>
              <Icon name="globe" />
              <strong>GitHub Pages에 올리기</strong>
              <span>한 번 준비하면 단추 하나로 올립니다. 자주 고칠 때 좋습니다.</span>
            </button>
            <button
              class="st-card"
              data-command="download-lesson"
              disabled={!lesson}
              onClick={() => lesson && task.run(() => downloadLesson(lesson))}
            >
              <Icon name="page" />
              <strong>이 수업만 파일 하나로</strong>
              <span>
                {lesson
                  ? `‘${lesson.title}’ 수업이 인터넷 없이 열립니다. USB 메모리에 담아 가세요.`
                  : "숨긴 수업은 나눠 줄 수 없습니다."}
              </span>
            </button>
          </div>
          <p class="st-note" role="status">
            {task.isBusy && "파일을 만드는 중입니다…"}
            {handedOut &&
              !task.isBusy &&
              `‘${handedOut}’ 파일을 내려받았습니다. 다른 수업으로 가는 링크와 첨부 파일, 동영상 파일은 들어 있지 않습니다.`}
          </p>
        </>
      )}
      {task.failure}
    </Dialog>
  );
}
