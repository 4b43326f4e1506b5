// Brings boards to life with the very scripts that a published page has.

import boards from "../../../../browser/js/boards.js?raw";
import projector from "../../../../browser/js/boards/projector.js?raw";
import steady from "../../../../browser/js/boards/steady.js?raw";
import taps from "../../../../browser/js/boards/taps.js?raw";
import engine from "../../../../browser/js/engine.js?raw";
import afterGlue from "../../../../browser/js/module.js?raw";
import dragging from "../../../../browser/js/parts/hanoi.js?raw";
import type { EditorHost } from "../../host";
import type { Engine } from "../engine";

/** What is used here of a module's `Board`. */
export interface Board {
  /** The fragment that shares its game. */
  link(index: number): string;
  open(fragment: string): void;
}

/** What is used here of the page's `LiveBoard`. */
interface Live {
  run(call: () => void): void;
}

/** What is used here of the page's scripts. */
interface Scripts {
  LiveBoard: new (root: HTMLElement, index: number, board: Board) => Live;
  loadModule(
    game: string,
  ): Promise<{ Board: { mount(root: HTMLElement, seed: number): Board | undefined } }>;
  showFailure(root: HTMLElement, error: unknown): void;
  keepEarlyTap(root: HTMLElement, start: () => Promise<unknown>): void;

  /** Makes the module of this `name` known, under `alias` too. */
  addModule(name: string, alias: string, place: { script: string; wasm: string }): void;
}

/** The studio's address is its own, so a board keeps no place or link in it. */
const BEFORE = `
const MODULES = { search: {} };
const sharedLinks = { dropIfOld() {} };
class PracticePlace { seed = "1"; read() { return 0; } keep() {} }`;

const AFTER = `
function addModule(name, alias, place) {
  MODULES[alias] = MODULES[name] ??= place;
  if (MODULES[name] === place) engines.set(place, new Engine(place));
}
document.currentScript.scripts = { LiveBoard, loadModule, showFailure, keepEarlyTap, addModule };`;

const addressOf = (part: BlobPart, type: string): string =>
  URL.createObjectURL(new Blob([part], { type }));

/** They can run only once, and serve every lesson that is opened. */
let loading: Promise<Scripts> | undefined;
const modules = new Map<string, Promise<void>>();

function pageScripts(): Promise<Scripts> {
  loading ??= new Promise((resolve, onerror) => {
    const src = addressOf(
      [BEFORE, engine, projector, steady, taps, boards, `{${dragging}}`, AFTER].join("\n"),
      "text/javascript",
    );
    const onload = ({ target }: Event): void =>
      resolve((target as unknown as { scripts: Scripts }).scripts);
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return loading;
}

export class LiveBoards {
  private readonly started = new WeakMap<HTMLElement, Promise<Board | undefined>>();
  private readonly live = new WeakMap<Board, Live>();
  private readonly nearScreen = new IntersectionObserver(
    (changes) =>
      changes.forEach(
        ({ isIntersecting, target }) => isIntersecting && this.start(target as HTMLElement),
      ),
    { rootMargin: "100%" },
  );

  constructor(
    private readonly host: EditorHost,
    private readonly generator: Engine,
  ) {}

  /** Starts the board at `root` when it comes into view. */
  watch(root: HTMLElement): void {
    this.nearScreen.observe(root);
    root.addEventListener("click", (event) => this.refuseSharing(event), { capture: true });
    pageScripts().then(
      ({ keepEarlyTap }) => keepEarlyTap(root, () => this.start(root)),
      console.warn,
    );
  }

  start(root: HTMLElement): Promise<Board | undefined> {
    this.nearScreen.unobserve(root);
    const started = this.started.get(root) ?? this.mount(root);
    this.started.set(root, started);
    return started;
  }

  /** Shows the game of `link` on a board that has started. */
  open(board: Board, link: string): void {
    this.live.get(board)?.run(() => board.open(link));
  }

  destroy(): void {
    this.nearScreen.disconnect();
  }

  private async mount(root: HTMLElement): Promise<Board | undefined> {
    const { LiveBoard, loadModule, showFailure } = await pageScripts();
    const names = await this.generator.modules();
    const { game = "", kind } = root.dataset;
    const alias = `${game}_${kind}` in names ? `${game}_${kind}` : game;
    try {
      const adding = modules.get(alias) ?? this.addModule(names[alias] ?? alias, alias);
      modules.set(alias, adding);
      await adding;
      const board = (await loadModule(alias)).Board.mount(root, Math.random() * 2 ** 32);
      if (board) this.live.set(board, new LiveBoard(root, 0, board));
      return board;
    } catch (error) {
      modules.delete(alias);
      showFailure(root, error);
      return undefined;
    }
  }

  /** Two games may share a module. */
  private async addModule(name: string, alias: string): Promise<void> {
    const { wasm, glue } = await this.host.boardModule(name);
    const script = `(function () {${glue}\nconst MODULE = ${JSON.stringify(name)};\n${afterGlue}})();`;
    (await pageScripts()).addModule(name, alias, {
      script: addressOf(script, "text/javascript"),
      wasm: addressOf(wasm as Uint8Array<ArrayBuffer>, "application/wasm"),
    });
  }

  private refuseSharing(event: Event): void {
    if (!(event.target as Element).closest("[data-action=share]")) return;
    event.stopImmediatePropagation();
    this.host.notify("판을 링크로 나누는 단추입니다. 올린 페이지에서 쓸 수 있습니다.");
  }
}
