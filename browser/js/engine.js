// The wasm modules: each loaded on first need, and once more in a worker for its long searches.

/* global MODULES */
/* exported breathe, loadModule, think, SITE_ROOT */

const OWN_SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript);

/** The way from this page to the top of the site. */
const SITE_ROOT = OWN_SCRIPT.dataset.root ?? "";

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

  /** @param {WasmModule} module */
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
    const [bytes] = await Promise.all([
      this.fetch(),
      this.glue,
      style && addToHead("link", { rel: "stylesheet", href: SITE_ROOT + style }),
    ]);
    await this.module.bindings({ module_or_path: bytes });
    return bytes;
  }

  /** @returns {Promise<ArrayBuffer>} */
  async fetch() {
    const { base64, wasm } = this.module;
    if (base64) return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
    if (!wasm) throw new Error("this page was built without that game");
    const response = await fetch(SITE_ROOT + wasm);
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    // Compiling from bytes works whatever type the host gives the file.
    return response.arrayBuffer();
  }

  /** @returns {Promise<Worker>} */
  async startWorker() {
    const { define, script } = this.module;
    const inPage = () => new Blob([`(${define})()`], { type: "text/javascript" });
    const worker = new Worker(script ? SITE_ROOT + script : URL.createObjectURL(inPage()));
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

// A template says where the search's wasm is: a single file has it in an element of its own.
MODULES.search.base64 ||= document.getElementById("page--wasm")?.textContent ?? undefined;

/**
 * Two games may share a module, and then share its engine.
 * @type {Map<WasmModule, Engine>}
 */
const engines = new Map(Object.values(MODULES).map((module) => [module, new Engine(module)]));

/**
 * Starts the module of a game, or that of the search.
 * @param {string} name
 * @returns {Promise<typeof wasm_bindgen>}
 */
async function loadModule(name) {
  const engine = engines.get(MODULES[name]);
  if (!engine) throw new Error("there is no such game");
  await engine.load();
  return engine.module.bindings;
}

/**
 * Takes a search one slice further: in the game's worker, or between frames where there can be none.
 * @param {string} question
 * @param {string} game
 * @returns {Promise<string | undefined>}
 */
async function think(question, game) {
  return engines.get(MODULES[game])?.think(question);
}
