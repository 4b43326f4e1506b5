// The wasm modules: each loaded on first need, and once more in a worker for its long searches.

/* global wasm_bindgen, GAME_MODULES, MAIN_GLUE */
/* exported breathe, loadEngine, think, workForPage, SITE_ROOT */

const OWN_SCRIPT = /** @type {HTMLScriptElement} */ (globalThis.document?.currentScript);

/** The way from this page to the top of the site. */
const SITE_ROOT = OWN_SCRIPT?.dataset.root ?? "";

/**
 * Gives the browser a turn to draw and to take input. Timers would do it far more slowly in a
 * tab that is not in front.
 * @returns {Promise<unknown>}
 */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/**
 * Adds a script or a style sheet to the page, and waits for it.
 * @param {"script" | "link"} tag
 * @param {object} properties
 * @returns {Promise<unknown>}
 */
function addToHead(tag, properties) {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), properties, { onload, onerror }),
    ),
  );
}

class Engine {
  /**
   * The loading of its script, which must run only once.
   * @type {Promise<unknown> | undefined}
   */
  glue;
  /** @type {Promise<ArrayBuffer> | undefined} */
  loading;
  /** @type {Promise<Worker | undefined> | undefined} */
  worker;
  /**
   * The questions sent to the worker, oldest first.
   * @type {{question: string, resolve: (answer: string | undefined) => void}[]}
   */
  sent = [];

  /** @param {GameModule} module */
  constructor(module) {
    this.module = module;
  }

  /**
   * Starts the wasm, and resolves to its bytes. After a failure, the next call tries again.
   * @returns {Promise<ArrayBuffer>}
   */
  load() {
    this.loading ??= this.start().catch((/** @type {unknown} */ error) => {
      this.loading = undefined;
      throw error;
    });
    return this.loading;
  }

  /** @returns {Promise<ArrayBuffer>} */
  async start() {
    const { define, script, style } = this.module;
    define?.();
    if (script)
      this.glue ??= addToHead("script", { src: SITE_ROOT + script }).catch((error) => {
        this.glue = undefined;
        throw error;
      });
    const [file] = await Promise.all([
      this.fetch(),
      this.glue,
      style && addToHead("link", { rel: "stylesheet", href: SITE_ROOT + style }),
    ]);
    const bytes = (await this.module.unpack?.(file)) ?? file;
    await this.module.bindings({ module_or_path: bytes });
    return bytes;
  }

  /** @returns {Promise<ArrayBuffer>} */
  async fetch() {
    const { base64, url, wasm } = this.module;
    if (base64) return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
    if (!url && !wasm) throw new Error("this page was built without that game");
    const response = await fetch(url ?? SITE_ROOT + wasm);
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    // Compiling from bytes works whatever type the host gives the file.
    return response.arrayBuffer();
  }

  /** @returns {Promise<Worker>} */
  async startWorker() {
    const { define, script } = this.module;
    const text = define ? `(${define})()` : OWN_SCRIPT.text;
    const file = script ? SITE_ROOT + script : OWN_SCRIPT.src;
    const worker = new Worker(
      file || URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
    );
    worker.onmessage = (message) => this.sent.shift()?.resolve(message.data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.worker = Promise.resolve(undefined);
      for (const { question, resolve } of this.sent.splice(0))
        resolve(this.module.bindings.think(question));
    };
    worker.postMessage(await this.load());
    return worker;
  }

  /**
   * @param {string} question
   * @returns {Promise<string | undefined>}
   */
  async think(question) {
    this.worker ??= this.startWorker().catch(() => undefined);
    const worker = await this.worker;
    if (!worker) return breathe().then(() => this.module.bindings.think(question));
    return new Promise((resolve) => {
      this.sent.push({ question, resolve });
      worker.postMessage(question);
    });
  }
}

/**
 * Two games may share a module, and then share its engine.
 * @type {Map<GameModule, Engine>}
 */
const engines = new Map(Object.values(GAME_MODULES).map((module) => [module, new Engine(module)]));

/** @type {Engine | undefined} */
let mainEngine;

/**
 * A game's own module, or else the page's main one, which is `wasm_bindgen`.
 * @param {string} game
 * @returns {Engine}
 */
function engineOf(game) {
  mainEngine ??= new Engine({
    get bindings() {
      return wasm_bindgen;
    },
    script: MAIN_GLUE,
    base64: document.getElementById("page--wasm")?.textContent ?? undefined,
    url: OWN_SCRIPT.dataset.wasm,
  });
  return engines.get(GAME_MODULES[game]) ?? mainEngine;
}

/**
 * Starts a game's module, or with no game the search's.
 * @param {string} game
 * @returns {Promise<ArrayBuffer>}
 */
function loadEngine(game = "") {
  return engineOf(game).load();
}

/**
 * Takes a search one slice further: in the game's worker, or between frames where there can be none.
 * @param {string} question
 * @param {string} game
 * @returns {Promise<string | undefined>}
 */
function think(question, game = "") {
  return engineOf(game).think(question);
}

/**
 * The main module's worker: its first message is the wasm, and each later one a question.
 * @returns {void}
 */
function workForPage() {
  onmessage = ({ data }) => {
    if (typeof data === "string") postMessage(wasm_bindgen.think(data));
    else wasm_bindgen.initSync({ module: data });
  };
}
