// A stand-in for GitHub's REST API. Each request that it takes and each answer that it gives is
// checked against GitHub's published description, whose examples fill in what we don't look at.

import Ajv from "ajv";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../../scripts/tools.mjs";

export const TOKEN = "github_pat_for_the_stand_in";
export const LOGIN = "teacher";

/** The description gives these refusals once for all operations, and not under each. */
const GENERAL = [401, 403, 429, 502];

let description;

function described() {
  if (description) return description;
  const file = "node_modules/@octokit/openapi/generated/api.github.com.json";
  const { paths, components } = JSON.parse(readFileSync(path.join(ROOT, file), "utf8"));
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false });
  ajv.addSchema({ definitions: {}, components }, "github");
  const check = (schema, value) => {
    const linked = JSON.parse(JSON.stringify(schema).replaceAll('"#/comp', '"github#/comp'));
    return ajv.validate(linked, value) ? [] : [ajv.errorsText()];
  };
  const followed = (it) =>
    it?.$ref
      ?.split("/")
      .slice(2)
      .reduce((at, key) => at[key], components) ?? it;
  return (description = { paths, check, followed });
}

const sha1 = (...parts) =>
  parts.reduce((hash, it) => hash.update(it), createHash("sha1")).digest("hex");

class Repo {
  blobs = new Map();
  /** Each tree as an object of paths and their blobs' hashes. */
  trees = new Map();
  commits = new Map();
  hasPages = false;

  constructor(name, about, files) {
    this.about = {
      name,
      full_name: `${LOGIN}/${name}`,
      description: about,
      default_branch: "main",
    };
    this.pages = {
      html_url: `https://${LOGIN}.github.io/${name}/`,
      source: { branch: "main", path: "/" },
    };
    this.push(files);
  }

  addBlob(content) {
    const bytes = Buffer.from(content);
    const sha = sha1(`blob ${bytes.length}\0`, bytes);
    this.blobs.set(sha, bytes);
    return sha;
  }

  add(store, object) {
    const sha = sha1(JSON.stringify(object));
    store.set(sha, object);
    return sha;
  }

  /** Commits files, as its owner might by hand. */
  push(files) {
    const all = Object.entries({ ...(this.head && this.files()), ...files });
    const blobs = all.map(([name, content]) => [name, this.addBlob(content)]);
    const tree = this.add(this.trees, Object.fromEntries(blobs));
    this.head = this.add(this.commits, { tree, parents: [this.head] });
  }

  files() {
    const tree = Object.entries(this.trees.get(this.commits.get(this.head).tree));
    return Object.fromEntries(tree.map(([name, sha]) => [name, this.blobs.get(sha)]));
  }
}

const REPO = "/repos/{owner}/{repo}";

/** Each gives a status, and what to put over the description's example. */
const OPERATIONS = {
  "GET /user": () => [200, { login: LOGIN }],
  "POST /user/repos": ({ github, body }) => {
    if (github.repos.has(body.name)) return [422];
    return [201, github.addRepo(body.name, body.description, { "README.md": "#" }).about];
  },
  [`GET ${REPO}`]: ({ repo }) => [200, repo.about],
  [`GET ${REPO}/git/ref/{ref}`]: ({ repo, last }) =>
    last === "heads/main" ? [200, { object: { sha: repo.head } }] : [404],
  [`PATCH ${REPO}/git/refs/{ref}`]: ({ repo, body }) => {
    const isAhead = repo.commits.get(body.sha).parents.includes(repo.head);
    if (!isAhead && body.sha !== repo.head && !body.force) return [422];
    repo.head = body.sha;
    return [200, { object: { sha: repo.head } }];
  },
  [`GET ${REPO}/git/commits/{commit_sha}`]: ({ repo, last }) => [
    200,
    { tree: { sha: repo.commits.get(last).tree } },
  ],
  [`POST ${REPO}/git/commits`]: ({ repo, body }) => [201, { sha: repo.add(repo.commits, body) }],
  [`GET ${REPO}/git/trees/{tree_sha}`]: ({ repo, last, query }) => {
    const all = Object.entries(repo.trees.get(last));
    const shown = all.filter(([path]) => query.has("recursive") || !path.includes("/"));
    const tree = shown.map(([path, sha]) => ({ path, sha, mode: "100644", type: "blob" }));
    return [200, { tree, truncated: false }];
  },
  [`POST ${REPO}/git/trees`]: ({ repo, body }) => {
    const tree = { ...repo.trees.get(body.base_tree) };
    for (const { path, sha, content } of body.tree) {
      const isKnown = sha === null ? path in tree : repo.blobs.has(sha);
      if (isKnown === (content !== undefined)) return [422];
      if (sha === null) delete tree[path];
      else tree[path] = sha ?? repo.addBlob(content);
    }
    return [201, { sha: repo.add(repo.trees, tree) }];
  },
  [`GET ${REPO}/git/blobs/{file_sha}`]: ({ repo, last }) => {
    const content = repo.blobs.get(last).toString("base64").replace(/.{60}/g, "$&\n");
    return [200, { content }];
  },
  [`POST ${REPO}/git/blobs`]: ({ repo, body }) => [
    201,
    { sha: repo.addBlob(Buffer.from(body.content, body.encoding)) },
  ],
  [`GET ${REPO}/pages`]: ({ repo }) => (repo.hasPages ? [200, repo.pages] : [404]),
  [`POST ${REPO}/pages`]: ({ repo }) => {
    if (repo.hasPages) return [409];
    repo.hasPages = true;
    return [201, repo.pages];
  },
  [`GET ${REPO}/pages/builds/latest`]: ({ repo }) => [200, { commit: repo.head, status: "built" }],
};

function merged(example, ours) {
  const isObject = (it) => it?.constructor === Object;
  if (!isObject(example) || !isObject(ours)) return ours;
  const entries = Object.entries(ours).map(([key, value]) => [key, merged(example[key], value)]);
  return { ...example, ...Object.fromEntries(entries) };
}

export class StandIn {
  repos = new Map();
  /** The operation of each request. */
  requests = [];
  /** Whatever disagreed with the description. */
  faults = [];
  /**
   * May answer an operation itself, with `[status, body, headers]`, or cut the connection `before`
   * or `after` it is carried out.
   */
  interfere = () => undefined;

  async start() {
    described();
    this.server = createServer((...exchange) => this.#serve(...exchange));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  addRepo(name, about, files) {
    return this.repos.set(name, new Repo(name, about, files)).get(name);
  }

  async #serve(request, response) {
    const answer = (status, body, headers) =>
      response
        .writeHead(status, {
          "access-control-allow-origin": "*",
          "access-control-allow-methods": "GET, POST, PATCH",
          "access-control-allow-headers": "authorization, content-type",
          "access-control-expose-headers": "retry-after, x-ratelimit-remaining, x-ratelimit-reset",
          // On a connection that is used again, a browser repeats a cut request by itself.
          connection: "close",
          ...headers,
        })
        .end(JSON.stringify(body));
    if (request.method === "OPTIONS") return answer(204);
    const url = new URL(request.url, "http://localhost");
    const pattern = (name) => `^${name.replace("{ref}", "(.+)").replace(/{\w+}/g, "([^/]+)")}$`;
    const matching = (name) => `${request.method} ${url.pathname}`.match(pattern(name));
    const name = Object.keys(OPERATIONS).find(matching);
    if (!name) this.faults.push(`${request.method} ${url.pathname} is not known`);
    if (!name) return answer(404, {});
    this.requests.push(name);
    const sent = await text(request);
    if (request.headers.authorization !== `Bearer ${TOKEN}`)
      return answer(401, { message: "Bad credentials" });

    const trouble = this.interfere(name);
    if (Array.isArray(trouble)) return answer(...this.#checked(name, ...trouble), trouble[2]);
    if (trouble === "before") return response.destroy();
    const result = this.#carryOut(name, matching(name).slice(1), url.searchParams, sent);
    if (trouble === "after") return response.destroy();
    answer(...this.#checked(name, ...result));
  }

  #carryOut(name, parts, query, sent) {
    const [method, route] = name.split(" ");
    const { paths, check } = described();
    const schema =
      paths[route][method.toLowerCase()].requestBody?.content["application/json"].schema;
    const body = sent ? JSON.parse(sent) : undefined;
    if (schema) {
      const unknown = Object.keys(body).filter((key) => !(key in schema.properties));
      this.faults.push(...[...check(schema, body), ...unknown].map((it) => `${name} asks: ${it}`));
    }
    const repo = this.repos.get(parts[1]);
    if (route.startsWith(REPO) && (!repo || parts[0] !== LOGIN)) return [404];
    return OPERATIONS[name]({ github: this, repo, body, query, last: parts.at(-1) });
  }

  #checked(name, status, ours = { message: "Refused", documentation_url: "" }) {
    const [method, route] = name.split(" ");
    const { paths, check, followed } = described();
    const documented = followed(paths[route][method.toLowerCase()].responses[status]);
    if (!documented && !GENERAL.includes(status))
      this.faults.push(`${name} never answers ${status}`);
    const { schema, examples = {} } = documented?.content?.["application/json"] ?? {};
    const body = merged(followed(Object.values(examples)[0])?.value, ours);
    if (schema) this.faults.push(...check(schema, body).map((it) => `${name} answers: ${it}`));
    return [status, body];
  }
}
