// 한글 and Word documents of any length, for the import's benchmark and the studio's tests.

import { zipSync } from "fflate";

/** @typedef {{title: string, lines: string[], rows: string[][]}} Part */

/** @type {(parts: Record<string, string | Uint8Array>) => Buffer} */
function zipped(parts) {
  const entries = Object.entries(parts).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/**
 * A `.hwpx` file whose section has this XML. Character shape 1 is large.
 * @param {string} body
 * @param {Uint8Array} [picture] The PNG file that has the id `picture`.
 * @returns {Buffer}
 */
export function hwpxOf(body, picture = new Uint8Array()) {
  return zipped({
    "Contents/header.xml":
      '<head><charPr id="0" height="1000"/><charPr id="1" height="1600"/></head>',
    "Contents/content.hpf":
      '<all><item id="picture" href="BinData/1.png"/><item id="s" href="Contents/section0.xml"/></all>',
    "Contents/section0.xml": `<sec>${body}</sec>`,
    "BinData/1.png": picture,
  });
}

/** @type {(rows: string[][], cell: (text: string) => string) => string} */
const table = (rows, cell) =>
  `<tbl>${rows.map((row) => `<tr><tc>${row.map(cell).join("</tc><tc>")}</tc></tr>`).join("")}</tbl>`;

/** @type {(parts: Part[]) => Buffer} */
export function hwpx(parts) {
  /** @type {(text: string, shape?: number) => string} */
  const line = (text, shape = 0) => `<p><run charPrIDRef="${shape}"><t>${text}</t></run></p>`;
  const body = parts.flatMap(({ title, lines, rows }) => [
    line(title, 1),
    ...lines.map((text) => line(text)),
    `<p><run>${table(rows, (text) => `<subList>${line(text)}</subList>`)}</run></p>`,
  ]);
  return hwpxOf(body.join(""));
}

/** @type {(parts: Part[]) => Buffer} */
export function docx(parts) {
  /** @type {(text: string, size?: number) => string} */
  const line = (text, size = 20) => `<p><r><rPr><sz val="${size}"/></rPr><t>${text}</t></r></p>`;
  const body = parts.flatMap(({ title, lines, rows }) => [
    line(title, 32),
    ...lines.map((text) => line(text)),
    table(rows, (text) => line(text)),
  ]);
  return zipped({
    "_rels/.rels": '<all><Relationship Id="d" Type="officeDocument" Target="document.xml"/></all>',
    "document.xml": `<document><body>${body.join("")}</body></document>`,
  });
}

/** @type {(tag: number, level: number, data: Uint8Array) => Buffer} */
function record(tag, level, data) {
  const header = Buffer.alloc(8);
  header.writeUInt32LE((tag | (level << 10) | (0xfff << 20)) >>> 0);
  header.writeUInt32LE(data.length, 4);
  return Buffer.concat([header, data]);
}

/** @type {(parts: Part[]) => Buffer} */
export function hwp(parts) {
  /** @type {(text: string, level?: number) => Buffer[]} */
  const line = (text, level = 0) => [
    record(66, level, Buffer.alloc(22)),
    record(67, level + 1, Buffer.from(`${text}\r`, "utf16le")),
  ];
  /** @type {(text: string, row: number) => Buffer[]} */
  const cell = (text, row) => [record(72, 2, Buffer.alloc(34).fill(row, 10, 11)), ...line(text, 2)];
  const section = parts.flatMap(({ title, lines, rows }) => [
    ...[title, ...lines, "\v".repeat(8)].flatMap((text) => line(text)),
    record(71, 1, Buffer.from(" lbt")),
    record(77, 2, Buffer.alloc(0)),
    ...rows.flatMap((row, at) => row.flatMap((text) => cell(text, at))),
  ]);
  // A shorter stream would belong in the container's table of small ones.
  const padding = record(0, 0, Buffer.alloc(SECTOR));
  const header = Buffer.concat([Buffer.from("HWP Document File")], SECTOR);
  const info = Buffer.concat([record(16, 0, Buffer.from([1, 0])), padding]);
  return compound(info, Buffer.concat([...section, padding]), header);
}

const [SECTOR, END, NONE] = [4096, -2, -1];

/** A compound file of version 4 with the three streams that a `.hwp` file needs.
 * @type {(info: Buffer, section: Buffer, header: Buffer) => Buffer} */
function compound(info, section, header) {
  const directory = Buffer.alloc(SECTOR);
  /** @type {number[]} */
  const next = [];
  const streams = [directory, info, section, header].map((bytes) => {
    const [start, count] = [next.length, Math.ceil(bytes.length / SECTOR)];
    for (let at = 1; at <= count; at++) next.push(at < count ? start + at : END);
    return { start, size: bytes.length, count, bytes };
  });
  const none = { start: END, size: 0 };
  const entries = [
    { name: "Root Entry", kind: 5, right: NONE, child: 1, ...none },
    { name: "DocInfo", kind: 2, right: 2, child: NONE, ...streams[1] },
    { name: "BodyText", kind: 1, right: 4, child: 3, start: 0, size: 0 },
    { name: "Section0", kind: 2, right: NONE, child: NONE, ...streams[2] },
    { name: "FileHeader", kind: 2, right: NONE, child: NONE, ...streams[3] },
  ];
  for (let at = 0; at < SECTOR; at += 128) directory.fill(0xff, at + 68, at + 80);
  for (const [index, { name, kind, right, child, start, size }] of entries.entries()) {
    const entry = directory.subarray(128 * index);
    entry.writeUInt16LE(entry.write(name, "utf16le") + 2, 64);
    entry.set([kind, 1], 66);
    for (const [at, value] of [
      [72, right],
      [76, child],
      [116, start],
      [120, size],
    ])
      entry.writeInt32LE(value, at);
  }
  const [used, tables] = [next.length, Math.ceil(next.length / (SECTOR / 4 - 1))];
  const fat = new Int32Array((tables * SECTOR) / 4).fill(NONE).fill(-3, used, used + tables);
  fat.set(next);
  const top = Buffer.alloc(SECTOR).fill(0xff, 76, 512);
  top.write(`d0cf11e0a1b11ae1${"00".repeat(16)}3e000400feff0c000600`, "hex");
  for (const [at, value] of [
    [40, 1],
    [44, tables],
    [56, SECTOR],
    [60, END],
    [68, END],
  ])
    top.writeInt32LE(value, at);
  for (let at = 0; at < tables; at++) top.writeInt32LE(used + at, 76 + 4 * at);
  const sectors = streams.map(({ bytes, count }) => Buffer.concat([bytes], count * SECTOR));
  return Buffer.concat([top, ...sectors, new Uint8Array(fat.buffer)]);
}
