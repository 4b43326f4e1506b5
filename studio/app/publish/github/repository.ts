// A repository that the studio made, and the files that it put there. It touches no others.

import { exactText } from "../../files";
import type { Files } from "../../generator/types";
import { Refusal } from "../../refusal";
import { Declined, type GitHub, type Watcher } from "./api";

/** By this a repository is known as ours until its first upload, and by the manifest after it. */
const DESCRIPTION = "묘수 공방에서 올린 수업 사이트";
/** Lists the files that the studio made: `{"format": 1, "title": …, "files": […]}`. */
const MANIFEST = ".myosu-studio.json";
/** The most text that goes in one request, in bytes. */
const TREE_BYTES = 1 << 20;

interface Manifest {
  format: number;
  title: string;
  files: string[];
}

interface Described {
  full_name: string;
  description: string | null;
  default_branch: string;
}

interface Entry {
  path: string;
  mode: "100644";
  type: "blob";
  sha?: string | null;
  content?: string;
}

/** A branch's latest commit. */
interface Head {
  commit: string;
  tree: string;
  /** The hash of each file and folder. */
  hashes: Map<string, string>;
  manifest?: Manifest;
}

export class Repository {
  readonly path: string;
  readonly branch: string;
  readonly #github: GitHub;
  readonly #head: Head;

  private constructor(github: GitHub, described: Described, head: Head) {
    this.path = `/repos/${described.full_name}`;
    this.branch = described.default_branch;
    this.#github = github;
    this.#head = head;
  }

  /** The title of the site that it holds, if it holds one. */
  get title(): string | undefined {
    return this.#head.manifest?.title;
  }

  /** Finds the user's repository `name`, or makes it. One that the studio did not make is refused. */
  static async reach(github: GitHub, name: string): Promise<Repository> {
    const { login } = await github.send<{ login: string }>("GET", "/user");
    const described =
      (await github.find<Described>(`/repos/${login}/${name}`)) ??
      (await create(github, login, name));
    const isNew = described.description === DESCRIPTION;
    const head = await readHead(github, described, isNew);
    if (!head || !(isNew || head.manifest)) throw notOurs(name);
    return new Repository(github, described, head);
  }

  /** Makes `files` the site, in one commit, and returns that. Until its last step nothing changes. */
  async upload(files: Files, title: string, { say }: Watcher): Promise<string> {
    const { hashes, manifest } = this.#head;
    const ours = new Set([MANIFEST, ...(manifest?.files ?? [])]);
    const list = JSON.stringify({ format: 1, title, files: [...files.keys()] } satisfies Manifest);
    const all = new Map(files).set(MANIFEST, new TextEncoder().encode(list));

    const changed: [string, Uint8Array][] = [];
    for (const [path, bytes] of all) {
      if (hashes.has(path) && !ours.has(path))
        throw new Refusal(
          `저장소의 ‘${path}’ 파일은 공방이 만든 것이 아니어서 덮어쓰지 않았습니다. GitHub에서 그 파일을 지우거나 다른 이름으로 올리세요.`,
        );
      if (hashes.get(path) !== (await gitHash(bytes))) changed.push([path, bytes]);
    }
    if (changed.length === 0) return this.#head.commit;

    const gone = [...ours].filter((path) => hashes.has(path) && !all.has(path));
    let entries: Entry[] = gone.map((path) => ({ ...entryAt(path), sha: null }));
    let [tree, size] = [this.#head.tree, 0];
    for (const [at, [path, bytes]] of changed.entries()) {
      say(`파일을 올리는 중입니다(${at + 1}/${changed.length}).`);
      const entry = await this.#entryOf(path, bytes);
      entries.push(entry);
      size += entry.content ? bytes.length : 0;
      if (size < TREE_BYTES && at < changed.length - 1) continue;
      tree = await this.#post("trees", { base_tree: tree, tree: entries });
      [entries, size] = [[], 0];
    }
    const parents = [this.#head.commit];
    const sha = await this.#post("commits", { message: "묘수 공방에서 올림", tree, parents });
    try {
      await this.#github.send("PATCH", `${this.path}/git/refs/heads/${this.branch}`, { sha });
    } catch (cause) {
      if (!(cause instanceof Declined && cause.status === 422)) throw cause;
      throw new Refusal("올리는 사이에 다른 곳에서 저장소를 고쳤습니다. 다시 올리세요.", { cause });
    }
    return sha;
  }

  /** Text goes inside the tree, which spares a request for each page. */
  async #entryOf(path: string, bytes: Uint8Array): Promise<Entry> {
    const text = bytes.length < TREE_BYTES ? exactText(bytes) : undefined;
    if (text && !text.includes("\0")) return { ...entryAt(path), content: text };
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { ...entryAt(path), sha: await this.#post("blobs", { content, encoding: "base64" }) };
  }

  async #post(kind: string, body: object): Promise<string> {
    return (await this.#github.send<{ sha: string }>("POST", `${this.path}/git/${kind}`, body)).sha;
  }
}

function entryAt(path: string): Entry {
  return { path, mode: "100644", type: "blob" };
}

function notOurs(name: string): Refusal {
  return new Refusal(
    `‘${name}’ 저장소는 공방이 만든 것이 아니어서 건드리지 않았습니다. 다른 이름을 쓰세요.`,
  );
}

async function create(github: GitHub, login: string, name: string): Promise<Described> {
  // Git's API refuses an empty repository, so it starts with a README.
  const body = {
    name,
    description: DESCRIPTION,
    auto_init: true,
    has_issues: false,
    has_wiki: false,
  };
  try {
    return await github.send<Described>("POST", "/user/repos", body);
  } catch (error) {
    if (!(error instanceof Declined && error.status === 422)) throw error;
    // The name is taken: by our own request whose answer was lost, or by what the token can't see.
    const found = await github.find<Described>(`/repos/${login}/${name}`);
    if (!found) throw notOurs(name);
    return found;
  }
}

/** The head of the default branch. That of a repository that `isNew` may take a moment to appear. */
async function readHead(
  github: GitHub,
  described: Described,
  isNew: boolean,
): Promise<Head | undefined> {
  const git = `/repos/${described.full_name}/git`;
  const get = <T>(path: string): Promise<T> => github.send<T>("GET", `${git}/${path}`);
  const findCommit = async (tries: number): Promise<string | undefined> => {
    try {
      return (await get<{ object: { sha: string } }>(`ref/heads/${described.default_branch}`))
        .object.sha;
    } catch (error) {
      if (!(error instanceof Declined && [404, 409].includes(error.status))) throw error;
      if (!isNew) return undefined;
      if (tries === 0) throw error;
      return github.wait(1).then(() => findCommit(tries - 1));
    }
  };
  const commit = await findCommit(5);
  if (!commit) return undefined;
  const { tree } = await get<{ tree: { sha: string } }>(`commits/${commit}`);
  type Listed = { tree: { path: string; sha: string }[]; truncated: boolean };
  const listed = await get<Listed>(`trees/${tree.sha}?recursive=1`);
  if (listed.truncated) return undefined;
  const hashes = new Map(listed.tree.map(({ path, sha }) => [path, sha]));
  const blob =
    hashes.has(MANIFEST) && (await get<{ content: string }>(`blobs/${hashes.get(MANIFEST)}`));
  return {
    commit,
    tree: tree.sha,
    hashes,
    manifest: blob ? readManifest(blob.content) : undefined,
  };
}

function readManifest(base64: string): Manifest {
  try {
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const manifest: Manifest = JSON.parse(new TextDecoder().decode(bytes));
    if (manifest.format === 1 && Array.isArray(manifest.files)) return manifest;
  } catch {
    // It is refused below.
  }
  throw new Refusal(
    "저장소의 파일 목록을 읽을 수 없습니다. 최신 공방에서 올리거나 다른 이름을 쓰세요.",
  );
}

async function gitHash(bytes: Uint8Array): Promise<string> {
  const object = await new Blob([`blob ${bytes.length}\0`, bytes as BlobPart]).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", object));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
