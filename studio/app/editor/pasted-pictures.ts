// Word's HTML names its pictures by files that a page can't read. Its RTF has them, in the same order.

/** A picture of the RTF, less the copy in an older format that follows each. */
const PICTURE = /(\\nonshppict\s*)?\{\\pict\b([^]*?)([\da-f\s]{64,})\}/gi;

/** The HTML with each such picture in a `data:` address, if the two agree on how many there are. */
export function withPicturesOf(rtf: string, html: string): string {
  const local = /(<img\b[^>]*?\ssrc=)(?:"file:[^"]*"|'file:[^']*')/gi;
  const pictures = [...rtf.matchAll(PICTURE)].filter(([, isCopy]) => !isCopy);
  if (pictures.length !== html.match(local)?.length) return html;
  return html.replace(local, (whole, opening: string) => {
    const [, , settings = "", digits = ""] = pictures.shift() ?? [];
    const kind = /\\(png|jpeg)blip/.exec(settings)?.[1];
    // The last setting's own digits may stand before the file's.
    const hex = /(?:89504e47|ffd8ff).*/i.exec(digits.replace(/\s/g, ""))?.[0];
    // The file is the whole picture, with any part that was cropped away.
    if (!kind || !hex || /\\piccrop[ltrb][1-9]/.test(settings)) return whole;
    const bytes = hex.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
    return `${opening}"data:image/${kind};base64,${btoa(bytes)}"`;
  });
}
