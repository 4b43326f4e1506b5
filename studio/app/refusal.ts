/** An error whose message is written for the teacher: what is wrong, and what to do. */
export class Refusal extends Error {}

/** What to tell the teacher of any error. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "뜻밖의 문제로 하던 일을 마치지 못했습니다. 단원을 파일로 저장한 뒤 새로 고침해 보세요.";
}
