// Publishing a unit to GitHub Pages, from the token to the address.

import { Refusal } from "../../refusal";
import type { Workshop } from "../../unit/workshop";
import { Declined, GitHub, type Watcher } from "./api";
import { Repository } from "./repository";

/** How often, and for how long, to ask whether the site is up, in seconds. */
const [POLL, PATIENCE] = [3, 120];

export interface Target {
  token: string;
  name: string;
  /** Whether to replace the site of another unit. */
  replaces: boolean;
}

export interface Published {
  url: string;
  /** Whether GitHub has said that the site is up. */
  isLive: boolean;
}

/** The repository holds a site that this unit is not known to have published. */
export class Occupied extends Refusal {}

export async function publish(
  workshop: Workshop,
  target: Target,
  watcher: Watcher,
): Promise<Published> {
  if (!/^\w[\w.-]{0,99}$/.test(target.name))
    throw new Refusal("주소에 쓸 이름은 영문과 숫자, 붙임표(-)로만 지으세요.");
  if (!isSecureContext) throw new Refusal("GitHub에 올리려면 공방을 https 주소에서 여세요.");
  const github = new GitHub(target.token, watcher);
  watcher.say("저장소를 준비하는 중입니다.");
  const repository = await Repository.reach(github, target.name);
  const url = await addressOf(github, repository);

  const isOwn = workshop.settings.value?.values.base_url?.replace(/\/?$/, "/") === url;
  if (repository.title !== undefined && !isOwn && !target.replaces)
    throw new Occupied(
      `이 주소에는 ‘${repository.title}’ 사이트가 올라가 있습니다. 그대로 두려면 다른 이름을 쓰세요.`,
    );
  await workshop.set("base_url", url);
  workshop.unit.note({ repository: target.name, wasPublished: true });

  watcher.say("사이트를 만드는 중입니다.");
  const files = await workshop.slow("siteFiles");
  const commit = await repository.upload(files, workshop.title.value, watcher);
  watcher.say("다 올렸습니다. GitHub가 사이트를 여는 중입니다. 1분쯤 걸립니다.");
  return { url, isLive: await isBuilt(github, repository, commit) };
}

/** The site's address. Pages is turned on if it is not. */
async function addressOf(github: GitHub, { path, branch }: Repository): Promise<string> {
  type Pages = { html_url: string; source?: { branch: string; path: string } };
  const turnOn = async (): Promise<Pages> => {
    try {
      return await github.send<Pages>("POST", `${path}/pages`, { source: { branch, path: "/" } });
    } catch (error) {
      // An earlier try got through.
      if (error instanceof Declined && error.status === 409)
        return github.send("GET", `${path}/pages`);
      throw error;
    }
  };
  const pages = (await github.find<Pages>(`${path}/pages`)) ?? (await turnOn());
  if (pages.source && (pages.source.branch !== branch || pages.source.path !== "/"))
    throw new Refusal(
      `저장소의 Settings → Pages에서 ${branch} 브랜치와 / (root)를 고른 뒤 다시 올리세요.`,
    );
  return pages.html_url.replace(/\/?$/, "/");
}

async function isBuilt(github: GitHub, { path }: Repository, commit: string): Promise<boolean> {
  for (let waited = 0; waited < PATIENCE; waited += POLL) {
    const build = await github.find<{ commit: string; status: string }>(
      `${path}/pages/builds/latest`,
    );
    if (build?.commit === commit && build.status === "built") return true;
    if (build?.commit === commit && build.status === "errored")
      throw new Refusal(
        "파일은 올렸지만 GitHub가 사이트를 열지 못했습니다. 저장소의 Actions에서 까닭을 확인하세요.",
      );
    await github.wait(POLL);
  }
  return false;
}
