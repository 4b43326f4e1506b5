// Writing a formula, with a palette for those who know no TeX.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Context } from "../context";
import type { Fault } from "../engine";
import { formula } from "../markdown/inline";
import { schema } from "../schema";
import { inspect } from "./atoms";
import { FaultLine, Panel } from "./controls";

/** Each key's face, its name and its TeX, in which `…` is selected to be typed over. */
const PALETTE: [face: string, name: string, tex: string][] = [
  ["½", "분수", "\\frac{…}{b}"],
  ["x²", "거듭제곱", "^{…}"],
  ["x₁", "아래 첨자", "_{…}"],
  ["√", "제곱근", "\\sqrt{…}"],
  ["×", "곱하기", "\\times "],
  ["÷", "나누기", "\\div "],
  ["±", "플러스마이너스", "\\pm "],
  ["⊕", "님 합", "\\oplus "],
  ["≠", "같지 않음", "\\ne "],
  ["≤", "작거나 같음", "\\le "],
  ["≥", "크거나 같음", "\\ge "],
  ["≡", "합동", "\\equiv "],
  ["→", "화살표", "\\to "],
  ["⋯", "줄임표", "\\cdots "],
  ["π", "파이", "\\pi "],
  ["∞", "무한대", "\\infty "],
  ["∑", "합", "\\sum_{k=1}^{…}"],
  ["ₙCᵣ", "조합", "{}_{…}\\mathrm{C}_{r}"],
  ["{ }", "중괄호", "\\{…\\}"],
  ["∈", "원소", "\\in "],
  ["∠", "각", "\\angle "],
  ["°", "도", "^\\circ "],
  ["□", "빈칸", "\\square "],
  ["가", "한글", "\\text{…}"],
];

export function insertFormula(context: Context): void {
  const { state, dispatch } = context.view;
  const { from, to, $from } = state.selection;
  if (!$from.parent.canReplaceWith($from.index(), $from.index(), schema.nodes.formula)) return;
  const isInLine = $from.sameParent(state.selection.$to);
  const tex = isInLine ? state.doc.textBetween(from, to) : "";
  dispatch(state.tr.replaceWith(from, isInLine ? to : from, schema.nodes.formula.create({ tex })));
  editFormula(context, from);
}

export function editFormula(context: Context, position: number): void {
  inspect(context, position, "수식", "tex", ({ node, change, finish }): JSX.Element => {
    const field = useRef<HTMLTextAreaElement>(null);
    const [fault, setFault] = useState<Fault | null>(null);
    useEffect(() => {
      let isCurrent = true;
      const checked = node.attrs.tex.trim()
        ? context.engine.render(formula(node, {}, true))
        : Promise.resolve(null);
      checked.then((answer) => isCurrent && setFault(answer?.problem ?? null), console.warn);
      return () => void (isCurrent = false);
    }, [node]);

    function press(tex: string): void {
      if (!field.current) return;
      const { selectionStart: start, selectionEnd: end, value } = field.current;
      const [inner, hole] = [
        value.slice(start, end) || (tex.includes("text") ? "글" : tex.includes("frac") ? "a" : "n"),
        tex.indexOf("…"),
      ];
      field.current.setRangeText(
        tex.replace("…", () => inner),
        start,
        end,
        "end",
      );
      if (hole >= 0) field.current.setSelectionRange(start + hole, start + hole + inner.length);
      field.current.focus();
      change({ tex: field.current.value });
    }

    /** Enter ends the formula, and Tab goes to its next pair of braces while there is one. */
    function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
      const { value, selectionEnd } = event.currentTarget;
      const hole = /^\}(?:[^{]*\{)([a-z])\}|^\}/.exec(value.slice(selectionEnd));
      if (
        event.isComposing ||
        event.shiftKey ||
        !(event.key === "Enter" || (event.key === "Tab" && hole))
      )
        return;
      event.preventDefault();
      if (event.key === "Enter" || !hole) return finish();
      const end = selectionEnd + hole[0].length - (hole[1] ? 1 : 0);
      event.currentTarget.setSelectionRange(hole[1] ? end - 1 : end, end);
    }

    const apart = (
      <label class="ed-check">
        <input
          type="checkbox"
          checked={node.attrs.isDisplay}
          onChange={(event) => change({ isDisplay: event.currentTarget.checked })}
        />
        가운데에 크게
      </label>
    );
    return (
      <Panel finish={finish} more={apart}>
        <textarea
          ref={field}
          class="ed-code"
          aria-label="수식"
          rows={2}
          spellcheck={false}
          placeholder="2^n - 1"
          value={node.attrs.tex}
          onInput={(event) => change({ tex: event.currentTarget.value })}
          onKeyDown={onKeyDown}
        />
        <div class="ed-palette" role="group" aria-label="기호">
          {PALETTE.map(([face, name, tex]) => (
            <button
              type="button"
              class="ed-tool"
              aria-label={name}
              title={name}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => press(tex)}
            >
              {face}
            </button>
          ))}
        </div>
        <FaultLine fault={fault && { ...fault, fix: "괄호의 짝과 기호 이름을 살펴보세요" }} />
      </Panel>
    );
  });
}
