// The site's title, colour and logo. Each change takes effect at once.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SETTINGS, encode } from "../files";
import type { Setting } from "../generator/types";
import { addPicture, fileAt, pictureUrl } from "../unit/pictures";
import type { Workshop } from "../unit/workshop";
import { Dialog, useTask } from "./Dialog";
import { Problems } from "./Problems";

const COLOURS = {
  빨강: "#c62828",
  초록: "#1b7f3b",
  파랑: "#0072b2",
  남색: "#283593",
  보라: "#7b3fa0",
  분홍: "#d6417f",
  갈색: "#7a4a21",
};

export function Settings({ workshop, onClose }: { workshop: Workshop; onClose(): void }): VNode {
  const task = useTask();
  // A field is filled once, since the file lags behind what is being typed.
  const [first] = useState(workshop.settings.value?.values);
  const values = workshop.settings.value?.values ?? {};
  const problems = workshop.checked.value.problems.filter(({ file }) => file === SETTINGS);
  const [isSourceShown] = useState(!first || problems.length > 0);
  const set = (key: Setting, value: string): void => task.run(() => workshop.set(key, value));

  const field = (key: Setting, label: string, hint?: string): VNode => (
    <label class="st-field">
      {label}
      <input
        name={key}
        defaultValue={first?.[key]}
        onInput={(event) => set(key, event.currentTarget.value.trim())}
      />
      {hint && <small>{hint}</small>}
    </label>
  );
  const chooseLogo = (event: Event): void => {
    const [file] = (event.currentTarget as HTMLInputElement).files ?? [];
    if (!file) return;
    task.run(async () => {
      const name = await addPicture(workshop, file, file.name);
      await workshop.set("logo", name.replace(/^content\//, ""));
    });
  };
  const logo = values.logo && pictureUrl(workshop, fileAt(workshop, "content/", values.logo) ?? "");

  return (
    <Dialog title="사이트 꾸미기" onClose={onClose}>
      {first && (
        <>
          <div class="st-sample" aria-hidden="true">
            {logo ? <img src={logo} alt="" /> : <span class="brand" />}
            <strong>{workshop.title.value}</strong>
          </div>
          <div class="st-pair">
            {field("title", "사이트 이름")}
            {field("author", "만든 이")}
          </div>
          {field("description", "한 줄 소개")}
          <fieldset class="st-colours">
            <legend>색</legend>
            {Object.entries({ "": "var(--red)", ...COLOURS }).map(([name, code]) => (
              <input
                key={name}
                type="radio"
                name="color"
                aria-label={name || "기본"}
                title={name || "기본"}
                style={{ color: code }}
                checked={(values.color ?? "") === name}
                onChange={() => set("color", name)}
              />
            ))}
            <label class="st-button st-file">
              다른 색
              <input type="color" onChange={(event) => set("color", event.currentTarget.value)} />
            </label>
          </fieldset>
          <fieldset class="st-colours">
            <legend>로고</legend>
            <label class="st-button st-file">
              그림 고르기
              <input type="file" accept="image/*" onChange={chooseLogo} />
            </label>
            {values.logo && (
              <button class="st-button" onClick={() => set("logo", "")}>
                로고 빼기
              </button>
            )}
          </fieldset>
          {field("base_url", "올린 주소", "적어 두면 인쇄한 학습지에 QR 코드가 붙습니다.")}
        </>
      )}
      {problems.length > 0 && <Problems workshop={workshop} problems={problems} />}
      {isSourceShown && <Source workshop={workshop} />}
      {task.failure}
      <div class="st-buttons">
        <button class="st-button st-primary" onClick={onClose}>
          마치기
        </button>
      </div>
    </Dialog>
  );
}

/** The file itself, for mistakes that the form has no field for. */
function Source({ workshop }: { workshop: Workshop }): VNode {
  const [text, setText] = useState("");
  const bytes = workshop.unit.files.value.get(SETTINGS);
  useEffect(() => void (bytes && workshop.textOf(bytes).then(setText)), [bytes]);
  const type = (typed: string): void => {
    setText(typed);
    workshop.unit.type(SETTINGS, encode(typed));
  };
  return (
    <label class="st-field">
      설정 파일
      <textarea rows={8} value={text} onInput={(event) => type(event.currentTarget.value)} />
    </label>
  );
}
