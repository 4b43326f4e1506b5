import type { JSX } from "preact";

/** One of the generator's sentences, whose names stand between backticks. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = text.replace(/[^.?!]$/, "$&.").split(/`([^`]+)`/);
  return <>{parts.map((part, at) => (at % 2 ? <code>{part}</code> : part))}</>;
}
