// What a board can't do from the wasm: keep time, reach the worker, and use the address and screen.

/* global MODULES, breathe, loadModule, think */
/* global Projector, Steady, keepBoardsForPaper */
/* global KeptInTab, PracticePlace, keepEarlyTap, sharedLinks */
/* exported startBoards */

/** How long the computer seems to think, in milliseconds. */
const PAUSE = 600;
/** How long a reader waits for a proved reply or hint, for a guess, and for every move's label. */
const PATIENCE = { winner: 2300, guess: 1700, moves: 60000 };

const BOARD_EVENTS = [
  "click",
  "input",
  "keydown",
  "pointerdown",
  "pointerover",
  "pointerleave",
  "focusin",
  "focusout",
];

/**
 * The name under which `MODULES` has a block's module.
 * @param {HTMLElement} root
 * @returns {string}
 */
const moduleOf = ({ dataset }) => dataset.game + (dataset.kind === "homework" ? "_homework" : "");

class LiveBoard {
  /** Whether the wasm is at work. Moving the focus raises events, which it can't take in then. */
  busy = false;
  /** @type {number | undefined} */
  pause;
  /** @type {number | undefined} */
  pauseTimer;
  /**
   * The search under way.
   * @type {{topic: string | undefined, timer?: number}}
   */
  search = { topic: undefined };
  /**
   * Where its game is kept, once any earlier one is back.
   * @type {KeptInTab | undefined}
   */
  kept;

  /**
   * @param {HTMLElement} root
   * @param {number} index Which of the page's boards it is.
   * @param {wasm_bindgen.Board} board
   */
  constructor(root, index, board) {
    this.root = root;
    this.index = index;
    this.board = board;
    this.place = new PracticePlace(root, index);
    board.practise(this.place.seed, this.place.read("level"), this.place.read("n"));

    for (const type of BOARD_EVENTS) root.addEventListener(type, (event) => this.handle(event));
    this.projector = new Projector(root, () => this.run(() => board.project()));
    this.steady = new Steady(root);
    this.run(() => board.draw());
  }

  /**
   * Brings back the game that the tab has kept, and keeps each change from now on.
   * @returns {Promise<void>}
   */
  async restore() {
    // The copy for paper is made first, of the board with no moves on it.
    await Promise.resolve();
    this.kept = new KeptInTab(`board ${this.index}`);
    const saved = this.kept.read(this.root.dataset.setup ?? "");
    this.run(() => saved && this.board.restore(saved));
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  handle(event) {
    const target = /** @type {Element} */ (event.target);
    this.run(() => this.board.handle(event), !/^(pointer|focus)/.test(event.type));
    if (event.type !== "click") return;
    if (target.closest("[data-action=share]")) this.share();
  }

  /**
   * Calls the wasm, then sees to whatever the board now needs.
   * @param {() => unknown} call
   * @param {boolean} [mayChangeGame]
   * @returns {void}
   */
  run(call, mayChangeGame = true) {
    if (this.busy) return;
    this.busy = true;
    try {
      call();
    } finally {
      this.busy = false;
    }
    this.keepTime();
    this.keepSearching();
    this.place.keep();
    if (mayChangeGame) this.keepGame();
    this.projector.follow();
    this.steady.follow();
  }

  /** @returns {void} */
  keepGame() {
    const saved = this.kept && this.board.save();
    if (saved) this.kept?.write(this.root.dataset.setup ?? "", saved);
    sharedLinks.dropIfOld();
  }

  /**
   * Tells the address that its link is this board's game, until that moves on.
   * @returns {void}
   */
  holdLink() {
    const link = this.board.link(this.index);
    sharedLinks.isCurrent = () => this.busy || this.board.link(this.index) === link;
  }

  /** @returns {void} */
  keepTime() {
    const pause = this.board.pause();
    if (pause === this.pause) return;
    this.pause = pause;
    clearTimeout(this.pauseTimer);
    if (pause !== undefined)
      this.pauseTimer = setTimeout(() => this.run(() => this.board.wake()), PAUSE);
  }

  /**
   * Asks for slice after slice, for as long as the board wants this topic.
   * @returns {Promise<void>}
   */
  async keepSearching() {
    const topic = this.board.topic();
    if (topic === this.search.topic) return;
    clearTimeout(this.search.timer);
    const search = (this.search = /** @type {typeof this.search} */ ({ topic }));
    if (!topic) return;
    const reply = "unsolved" in this.root.dataset ? PATIENCE.guess : PATIENCE.winner;
    const patience = topic.startsWith("winner") ? reply : PATIENCE.moves;
    search.timer = setTimeout(() => this.run(() => this.board.give_up(topic)), patience);
    while (this.search === search) {
      const question = this.board.question() ?? "";
      const answer = await think(question, moduleOf(this.root));
      if (answer && answer !== question) this.run(() => this.board.learn(answer));
    }
  }

  /** @returns {Promise<void>} */
  async share() {
    const link = this.board.link(this.index);
    this.place.write();
    sharedLinks.stamp(link, `#${link}`);
    this.holdLink();
    this.run(() => this.board.shared(false));
    const [copy] = await Promise.allSettled([
      navigator.clipboard?.writeText(location.href) ?? Promise.reject(),
    ]);
    if (copy.status === "fulfilled") this.run(() => this.board.shared(true));
  }
}

/** The kinds of block that open a duel's link. Any other opens only links of its own kind. */
const DUELS = ["play", "puzzle", "game"];

const randomSeed = () => Math.random() * 2 ** 32;

/**
 * What kept a game's module from starting, and what to do about it.
 * @param {string} game
 * @param {unknown} error
 * @returns {string}
 */
function failureAdvice(game, error) {
  const isInPage = MODULES.search.base64;
  if (!globalThis.WebAssembly || error instanceof WebAssembly.CompileError || isInPage)
    return "브라우저가 오래되었거나 필요한 기능이 꺼져 있습니다. 최신 브라우저로 열어 주십시오.";
  if (location.protocol === "file:")
    return "이 파일은 바로 열면 동작하지 않습니다. 웹 주소로 열어 주십시오.";
  return "연결을 확인하고 새로 고침해 주십시오.";
}

/**
 * Says on a board why it could not start.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @returns {void}
 */
function showFailure(root, error) {
  console.warn(error);
  const advice = failureAdvice(moduleOf(root), error);
  root.dataset.failed = "";
  root
    .querySelector(".status")
    ?.replaceChildren(`판을 불러오지 못해 그림으로만 보여 줍니다. ${advice}`);
}

/** The page's boards. Those of one module start together, when the first is wanted. */
class PageBoards {
  /** @type {Map<string, Promise<void>>} */
  games = new Map();
  /** @type {Map<HTMLElement, LiveBoard>} */
  live = new Map();

  /** @param {HTMLElement[]} roots */
  constructor(roots) {
    this.roots = roots;
  }

  /**
   * @param {HTMLElement} root
   * @returns {Promise<void>}
   */
  async wake(root) {
    const game = moduleOf(root);
    if (!this.games.has(game)) this.games.set(game, this.start(game));
    await this.games.get(game);
  }

  /**
   * @param {string} game
   * @returns {Promise<void>}
   */
  async start(game) {
    const roots = this.roots.filter((root) => moduleOf(root) === game && !this.live.has(root));
    try {
      const { Board } = await loadModule(game);
      for (const root of roots) {
        const board = Board.mount(root, randomSeed());
        if (!board) throw new Error("the page and the wasm are from different builds");
        await this.run(root, board);
        await breathe();
      }
    } catch (error) {
      for (const root of roots) if (!this.live.has(root)) showFailure(root, error);
    }
  }

  /**
   * @param {HTMLElement} root
   * @param {wasm_bindgen.Board} board
   * @returns {Promise<void>}
   */
  async run(root, board) {
    const live = new LiveBoard(root, this.roots.indexOf(root), board);
    this.live.set(root, live);
    await live.restore();
  }

  /**
   * Opens the game in a link's fragment. If the page has changed since it was shared, another
   * board of that game takes it, or a new one.
   * @param {string} fragment
   * @param {boolean} scroll
   * @returns {Promise<void>}
   */
  async openLink(fragment, scroll) {
    // A link that has left the address only says which board to have. The tab has its later moves.
    const isInAddress = sharedLinks.inAddress() === fragment;
    sharedLinks.isCurrent = () => true;
    const fields = new URLSearchParams(fragment);
    const [game, kind] = [fields.get("g") ?? "", fields.get("k")];
    const named = this.roots[Number(fields.get("b"))];
    const playable = this.roots.filter((root) => root.dataset.kind === "play");
    const fitting = [named, ...playable, ...this.roots].find(
      (root) =>
        root?.dataset.game === game && (kind ? [kind] : DUELS).includes(root.dataset.kind ?? ""),
    );
    const root = fitting ?? (await this.add(game, fragment)) ?? named ?? this.roots[0];
    if (!this.live.has(root)) await this.wake(root);
    const live = this.live.get(root);
    if (live && isInAddress) {
      if (live.board.link(live.index) !== fragment) live.run(() => live.board.open(fragment));
      live.holdLink();
    }
    for (let fold = root.closest("details"); fold;) {
      fold.open = true;
      fold = fold.parentElement?.closest("details") ?? null;
    }
    // The middle of a tall block is below its board.
    if (scroll)
      root.scrollIntoView({ block: root.offsetHeight > innerHeight ? "start" : "center" });
  }

  /**
   * Adds a board for a link that none of the page's can open.
   * @param {string} game
   * @param {string} fragment
   * @returns {Promise<HTMLElement | undefined>} Its root, unless the link is damaged.
   */
  async add(game, fragment) {
    const figure = Object.assign(document.createElement("figure"), { className: "figure" });
    const root = figure.appendChild(document.createElement("div"));
    try {
      const board = (await loadModule(game)).Board.mount_for(root, fragment, randomSeed());
      if (!board) return undefined;
      this.roots.push(root);
      await this.run(root, board);
    } catch (error) {
      console.warn(error);
      if (!(game in MODULES) || game === "search") return undefined;
      root.className = "notice";
      root.textContent = "링크에 담긴 게임을 이 페이지에서 불러오지 못했습니다.";
    }
    (this.roots[0].closest("figure") ?? this.roots[0]).before(figure);
    return root;
  }
}

/** @returns {void} */
function startBoards() {
  const roots = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("[data-game][data-setup]"),
  ]);
  if (roots.length === 0) return;
  keepBoardsForPaper(roots);
  const boards = new PageBoards(roots);
  const nearScreen = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes)
        if (isIntersecting) boards.wake(/** @type {HTMLElement} */ (target));
    },
    { rootMargin: "100%" },
  );
  for (const root of roots) {
    nearScreen.observe(root);
    root.addEventListener("focusin", () => boards.wake(root), { once: true });
    keepEarlyTap(root, () => boards.wake(root));
  }
  // The page has already asked for the first board's module.
  boards.wake(roots[0]);
  sharedLinks.follow((link, scroll) => boards.openLink(link, scroll));
}
