// Asking about a board's position. The answer goes into the lesson as a value that the build computes.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Node } from "prosemirror-model";
import { Sentence } from "../../Sentence";
import type { Context } from "../context";
import type { Computed, Inquiry } from "../engine";
import { newQuiz } from "../quiz";
import { schema } from "../schema";

const { nodes } = schema;

interface AskProps {
  context: Context;
  add(block: Node): void;
}

function sentence({ before, call, particle, after }: Inquiry): Node {
  const text = (words: string): Node[] => (words ? [schema.text(words)] : []);
  return nodes.paragraph.create(null, [
    ...text(before),
    nodes.value.create({ call, particle }),
    ...text(after),
  ]);
}

const quiz = ({ asks, call }: Inquiry): Node =>
  newQuiz([schema.text(`위의 판에서 ${asks}`)], nodes.value.create({ call }));

function Answer({ context, add, inquiry }: AskProps & { inquiry: Inquiry }): JSX.Element {
  const [computed, setComputed] = useState<Computed>();
  useEffect(() => {
    let isOpen = true;
    context.engine.inTurn(
      () => isOpen,
      async () => setComputed(await context.engine.value(inquiry.call, { atGlance: true })),
    );
    return () => void (isOpen = false);
  }, [inquiry.call]);
  const { printed, problem } = computed ?? {};
  return (
    <div class="ed-answer" role="group" aria-label={inquiry.asks}>
      <p>
        {inquiry.asks}
        <br />
        {printed ? (
          <strong>{printed}</strong>
        ) : (
          <small>
            {problem ? (
              <Sentence text={problem.message} />
            ) : computed ? (
              "계산이 오래 걸리는 판입니다."
            ) : (
              "계산하고 있습니다…"
            )}
          </small>
        )}
      </p>
      <button
        type="button"
        class="ed-button"
        disabled={Boolean(problem)}
        onClick={() => add(sentence(inquiry))}
      >
        글에 넣기
      </button>
      <button
        type="button"
        class="ed-button"
        disabled={Boolean(problem)}
        onClick={() => add(quiz(inquiry))}
      >
        퀴즈로 내기
      </button>
    </div>
  );
}

export function Ask({ inquiries, ...props }: AskProps & { inquiries: Inquiry[] }): JSX.Element {
  return (
    <div class="ed-panel ed-ask">
      {inquiries.map((inquiry) => (
        <Answer {...props} inquiry={inquiry} />
      ))}
      <small>판의 처음 배치에 대한 답입니다. 판을 바꾸면 넣은 답도 따라 바뀝니다.</small>
    </div>
  );
}
