// The first set-up for GitHub Pages, and after it one button.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useTask } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import type { Workshop } from "../unit/workshop";
import { Declined } from "./github/api";
import { Occupied, type Published, publish } from "./github/pages";

const NEW_TOKEN = `https://github.com/settings/personal-access-tokens/new?${new URLSearchParams({
  description: "묘수 공방에서 수업 사이트 올리기",
  expires_in: "90",
  administration: "write",
  contents: "write",
  pages: "write",
})}`;

/**
 * The token that last worked. It is never stored: all of a user's Pages sites share one origin, and
 * a school's computer has many users.
 */
const workingToken = signal("");

interface Props {
  workshop: Workshop;
  onDone(published: Published): void;
}

/** The repository that this unit was published to, from this browser or another. */
function earlierName(workshop: Workshop): string | undefined {
  const address = workshop.settings.value?.values.base_url ?? "";
  const [, host, folder] = /^https:\/\/([\w-]+\.github\.io)\/([\w.-]*)/.exec(address) ?? [];
  return folder || host || workshop.unit.about.value.repository;
}

export function GitHubSteps({ workshop, onDone }: Props): VNode {
  const [token, setToken] = useState(workingToken.value);
  const [name, setName] = useState(earlierName(workshop) ?? "my-class");
  const [isReady] = useState(Boolean(earlierName(workshop)));
  const [isOccupied, setOccupied] = useState(false);
  const [progress, say] = useState("");
  const task = useTask();
  const leaving = useMemo(() => new AbortController(), []);
  useEffect(() => () => leaving.abort(), []);

  const run = (replaces: boolean): void =>
    task.run(async () => {
      setOccupied(false);
      try {
        const target = { token: token.trim(), name: name.trim(), replaces };
        const published = await publish(workshop, target, { say, signal: leaving.signal });
        workingToken.value = target.token;
        onDone(published);
      } catch (error) {
        if (error instanceof Declined) workingToken.value = "";
        setOccupied(error instanceof Occupied);
        if (!leaving.signal.aborted) throw error;
      }
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!task.isBusy) run(false);
  };
  const rename = (typed: string): void => {
    setName(typed);
    setOccupied(false);
  };

  return (
    <form onSubmit={submit}>
      {!workingToken.value && (
        <>
          <details class="st-setup" open={!isReady}>
            <summary>처음 한 번만 하는 준비</summary>
            <Setup />
          </details>
          <label class="st-field">
            토큰
            <input
              type="password"
              required
              autocomplete="off"
              placeholder="github_pat_…"
              value={token}
              onInput={(event) => setToken(event.currentTarget.value)}
            />
            <small>
              비밀번호와 같습니다. 공방은 이 탭을 닫을 때까지만 기억하니 따로 보관하세요.
            </small>
          </label>
        </>
      )}
      <label class="st-field">
        주소에 쓸 이름
        <input required value={name} onInput={(event) => rename(event.currentTarget.value)} />
        <small>
          사이트는 내아이디.github.io/{name}/에 열립니다. 같은 이름의 공개 저장소를 만들어, 완성된
          사이트만 올립니다.
        </small>
      </label>
      {task.failure}
      <div class="st-buttons">
        <p class="st-note" role="status">
          {task.isBusy && progress}
        </p>
        {isOccupied && (
          <button type="button" class="st-button st-danger" onClick={() => run(true)}>
            그 사이트를 이 단원으로 바꾸기
          </button>
        )}
        <button class="st-button st-primary" data-command="upload" aria-busy={task.isBusy}>
          <Icon name="up" />
          지금 올리기
        </button>
      </div>
    </form>
  );
}

function Setup(): VNode {
  return (
    <ol class="st-steps">
      <li>
        <a href="https://github.com/signup" target="_blank" rel="noreferrer">
          GitHub에 가입
        </a>
        하고 로그인합니다. 무료입니다.
      </li>
      <li>
        <a href={NEW_TOKEN} target="_blank" rel="noreferrer">
          토큰 만드는 화면
        </a>
        을 열고 아래처럼 맞춥니다. 토큰은 공방이 선생님 대신 파일을 올릴 때 쓰는 열쇠입니다.
        <dl class="st-form-picture" lang="en">
          <dt>Token name</dt>
          <dd>myosu</dd>
          <dt>Repository access</dt>
          <dd>All repositories</dd>
          <dt>Permissions</dt>
          <dd>
            Administration, Contents, Pages
            <br />
            Read and write
          </dd>
        </dl>
      </li>
      <li>
        <strong lang="en">Generate token</strong>을 누르고, 나온 글자를 복사해 아래에 붙여 넣습니다.
      </li>
    </ol>
  );
}
