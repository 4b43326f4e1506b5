// What the editor asks of the generator, which answers from its worker. `src/editing` has the calls.

import type { EditorHost } from "../host";

export interface Fault {
  message: string;
  fix: string;
}

/** A board, as its fence is written. */
export interface Fence {
  info: string;
  text: string;
}

/** An entry of a menu. */
export interface Offer {
  value: string;
  label: string;
  hint: string;
  isChosen: boolean;
}

/** One key of a board's form. */
export interface Field {
  key: string;
  label: string;
  hint: string;
  isRare: boolean;
  takes: "text" | "switch" | "one" | "any" | "number" | "numbers" | "size";
  least: number;
  greatest: number;
  /** How many numbers it takes at most. */
  most: number;
  offers: Offer[];
  value: string;
  /** What holds where it is not given. */
  usual: string;
  isWrong: boolean;
}

/** A question about a board's position, and the sentence around the value that answers it. */
export interface Inquiry {
  asks: string;
  before: string;
  call: string;
  particle: string;
  after: string;
}

export interface Form {
  /** The figure, unless something must be mended. */
  html: string | null;
  title: string;
  /** Whether it shows a position that can be set up by hand. */
  canSetUp: boolean;
  /** The name of its game, if that is a defined one. A lab by itself has an empty name. */
  definedName: string | null;
  /** Whether it is the definition of that game. */
  isDefinition: boolean;
  kinds: Offer[];
  fields: Field[];
  inquiries: Inquiry[];
}

export interface Game {
  name: string;
  title: string;
  about: string;
  picture: string | null;
  fence: Fence;
  /** The kinds of block that can be made of it. */
  kinds: string[];
}

/** Some boards, or why there are none. */
export interface Fences {
  fences: Fence[];
  problem?: Fault;
}

export interface Rendered {
  html: string;
  problem: Fault | null;
}

/** What a value prints, or why it can't. At a glance it may be neither. */
export interface Computed {
  printed?: string;
  /** The particle that fits it. */
  particle?: string;
  problem?: Fault;
}

async function parsed<T>(answer: Promise<string>): Promise<T> {
  return JSON.parse(await answer) as T;
}

export class Engine {
  private drawing: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: EditorHost) {}

  /**
   * Does `work` once all earlier drawing is done, if it is still wanted then. A long lesson so never
   * fills the worker's queue, and what its author asks for waits for one block at most.
   */
  inTurn(isWanted: () => boolean, work: () => Promise<void>): void {
    this.drawing = this.drawing.then(() => (isWanted() ? work() : undefined)).catch(console.warn);
  }

  document(text: string, name = this.host.name): Promise<unknown> {
    return parsed(this.host.call("edit_document", name, text));
  }

  render(markdown: string): Promise<Rendered> {
    return parsed(this.host.call("edit_render", markdown));
  }

  value(call: string, { particle = "", atGlance = false }): Promise<Computed> {
    return parsed(this.host.call("edit_value", call, particle, atGlance));
  }

  games(): Promise<Game[]> {
    return parsed(this.host.call("edit_games"));
  }

  /** The module of each game, and as `GAME_KIND` of each kind that has one of its own. */
  modules(): Promise<Record<string, string>> {
    return parsed(this.host.call("edit_modules"));
  }

  form({ info, text }: Fence): Promise<Form | null> {
    return parsed(this.host.call("edit_board", info, text));
  }

  withKey({ info, text }: Fence, key: string, value: string): Promise<Fence | null> {
    return parsed(this.host.call("edit_board_key", info, text, key, value));
  }

  asKind({ info, text }: Fence, kind: string): Promise<Fence | null> {
    return parsed(this.host.call("edit_board_kind", info, text, kind));
  }

  forSettingUp({ info, text }: Fence): Promise<Fence | null> {
    return parsed(this.host.call("edit_board_setup", info, text));
  }

  placed({ info, text }: Fence, kind: string, link: string): Promise<Fence | null> {
    return parsed(this.host.call("edit_board_place", info, text, kind, link));
  }

  redefined({ info, text }: Fence, link: string): Promise<Fences> {
    return parsed(this.host.call("edit_redefine", info, text, link));
  }

  shared(fragment: string): Promise<Fences> {
    return parsed(this.host.call("edit_shared", fragment));
  }
}
