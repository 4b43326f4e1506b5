// Typed text as Markdown that our parser reads as the same text. `docs/writing.md` has what it
// would otherwise make of each sign.

/** Where some text stands. */
export interface Place {
  /** Whether its block is a single line of the file, as a heading or a cell is. */
  isOneLine?: boolean;
  /** Whether a quiz's reader sees its lines first, and looks for keys and choices. */
  isInQuiz?: boolean;
  /** Whether the build also reads it as plain text, to compare it with a quiz's answer. */
  isChoice?: boolean;
  /** Whether a `:::` follows its blocks, which one that was never closed would take for its own. */
  isBeforeEnd?: boolean;
  isInLink?: boolean;
}

/** The signs by which a chatbot's citation is known. */
const CITATION = /\uE200|†/;

export const entity = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** A label such as `①`, `가.` or `(1)`. Lines that start with them may be taken for a list. */
export const LABEL =
  /^(?:[①-⑳㉠-㉭㉮-㉻ⓐ-ⓩ]|\(\d+\)|[가나다라마바사아자차카타파하ㄱㄴㄷㄹㅁㅂㅅ][.)])[\s가-힣]/;

/** Signs that a backslash makes text of. Those at an edge could join what stands beside the text. */
const BY_BACKSLASH = [
  /[\\`*[$|]/,
  /<(?! )/,
  /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
  /&(?=[#\w]|$)/,
  /^[~=]|[~=]$|~(?=~)|(?<=~)~|=(?==)|(?<==)=|%(?=%)|(?<=%)%/,
  /\{(?=[{｛%#:/]|$)/,
  // Pandoc's attributes, and the id that Obsidian gives a block.
  /(?<=^|\])\{|(?<=^| )\^(?=\w)/,
  /(?<=--)>/,
  /:(?=::)|(?<=:):(?=:)|(?<=::):/,
  /(?<=https?):(?=\/\/)|(?<=www)\./,
  /(?<=^|\s)#(?=#*\s*$)/,
];

/** Signs for which a backslash is not enough: `\\(` opens a formula, and `\<!--` still a comment. */
const BY_ENTITY = [/\\(?=[()[\]]|$)/, /(?<=\])[(:]/, /[<＜](?=[!！])/, /｛(?=[{｛]|$)/];

const either = (patterns: RegExp[]): string => patterns.map((it) => it.source).join("|");
const SIGNS = new RegExp(
  `(${either([...BY_ENTITY, CITATION])})|${either(BY_BACKSLASH)}|([\\]:：])`,
  "giu",
);

/** What opens a block where it opens a line: a bullet of any shape, or a mistyped fence. */
const OPENS_BY_ENTITY =
  /^(?:[•◦‣⁃▪▫·]|[∙・ㆍㅇ●○■□◆◇▶▷►▸➢](?=\s|&nbsp;)|[₩￦'‘’´｀](?=[₩￦'‘’´｀\\])|\s)/u;
const OPENS_BY_BACKSLASH = /^(?:[-+>#:{]|[!?](?=[!?]))|(?<=^\d+)[.)](?!\d)/;

/** `text`, which may open a line of the file. */
export function escape(text: string, place: Place, opensLine: boolean): string {
  const visible = text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
  const written = visible.replace(SIGNS, (sign, byEntity?: string, byPlace?: string) => {
    const isKeyEnd = place.isInQuiz && /[:：]/.test(sign);
    if (byEntity || isKeyEnd || (place.isInLink && sign === "]")) return entity(sign);
    return byPlace ? sign : `\\${sign}`;
  });
  // A page would draw a run of spaces as one, and so lose a blank that is left for an answer.
  const spaced = written.replace(opensLine ? /(?<=^| ) /g : /(?<= ) /g, "&nbsp;");
  if (!opensLine) return spaced;
  const opened = spaced.replace(OPENS_BY_ENTITY, entity).replace(OPENS_BY_BACKSLASH, "\\$&");
  return place.isInQuiz ? opened.replace(/^[①-⑳]/, entity) : opened;
}

/** The same for a line that is no Markdown, but may hold values. */
export const escapeValues = (text: string): string => text.replace(/[{｛](?=[{｛])/g, "\\$&");
