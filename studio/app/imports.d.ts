// The kinds of import that `scripts/studio/bundle.mjs` adds.

declare module "*.css";

/** A file's text. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** A script with all that it imports, as text, to run in a worker or a frame. */
declare module "*?script" {
  const text: string;
  export default text;
}
