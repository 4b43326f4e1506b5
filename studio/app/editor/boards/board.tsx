// A board in the lesson: its bar, its form, and the board itself.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Node } from "prosemirror-model";
import { remove, run } from "../commands";
import type { Context } from "../context";
import type { Engine, Fault, Fence, Form, Offer } from "../engine";
import { openInspector } from "../inspectors";
import { fenced } from "../markdown/blocks";
import { schema } from "../schema";
import { type SetKind, setKindAt } from "../sets";
import { Tool } from "../ui/controls";
import type { IslandProps } from "../views/island";
import { SourceField } from "../views/source";
import { Ask } from "./ask";
import { BoardChanges, fenceOf } from "./changes";
import { REDEFINED } from "./definitions";
import { derive } from "./derive";
import { Drawing } from "./drawing";
import { Figure } from "./figure";
import { Settings } from "./settings";
import { Setup } from "./setup";

/** The kinds that set problems under a board's rules. */
const PROBLEM_KINDS = ["puzzle", "practice", "worksheet", "homework"];

/** The figure of a block that the generator makes but has no form for. */
async function withoutForm(engine: Engine, { info, text }: Fence): Promise<string | null> {
  const rendered = await engine.render(fenced(info, text)).catch(() => null);
  return rendered?.problem ? null : (rendered?.html ?? null);
}

const NO_MOVES = { message: "아직 둔 수가 없습니다", fix: "한 수 이상 두세요" };
const NO_START = { message: "이 배치에서는 시작할 수 없습니다", fix: "한 수를 더 두거나 무르세요" };

/** Counts the changes of the lesson's definitions, for a board that may depend on them. */
function useRedefinitions({ sheet }: Context, changes: BoardChanges, mayDepend: boolean): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const note = (): void => (changes.forget(), setCount((before) => before + 1));
    if (mayDepend) sheet.addEventListener(REDEFINED, note);
    return () => sheet.removeEventListener(REDEFINED, note);
  }, [mayDepend]);
  return count;
}

export function BoardBlock({ context, node, position, inspections }: IslandProps): JSX.Element {
  const { engine, popover } = context;
  const fence = fenceOf(node);
  const changes = useMemo(() => new BoardChanges(context, position), []);
  /** The form is `null` for a block that has none, and so is edited as source. */
  const [{ form, html }, setMade] = useState<{ form?: Form | null; html?: string | null }>({});
  const [panel, setPanel] = useState<"settings" | "source">();
  /** The kind of block that is being set up by hand. */
  const [settingUp, setSettingUp] = useState<string | undefined>(() =>
    new Drawing(context, fence).read() ? "lab" : undefined,
  );
  const bar = useRef<HTMLDivElement>(null);
  const redefinitions = useRedefinitions(context, changes, form?.definedName !== null);
  const kind = form?.kinds.find((it) => it.isChosen);
  /** A definition and a lab are changed in the lab, and have no settings. */
  const isInvention = form?.isDefinition || (kind?.value === "lab" && form?.definedName !== null);
  const setAround = (): SetKind | undefined =>
    setKindAt(context.view.state.doc.resolve(position() ?? 0));
  const usualPanel = form && !isInvention ? "settings" : "source";

  useLayoutEffect(() => {
    let isCurrent = true;
    const draw = async (): Promise<void> => {
      const made = await changes.form(fence).catch(() => null);
      const html = made ? made.html : await withoutForm(engine, fence);
      if (isCurrent) setMade({ form: made, html });
    };
    if (form === undefined) engine.inTurn(() => isCurrent, draw);
    else void draw();
    return () => void (isCurrent = false);
  }, [fence.info, fence.text, redefinitions]);
  useEffect(() => {
    if (inspections === 0 || form === undefined) return;
    if (isInvention && html) setSettingUp("lab");
    else setPanel(usualPanel);
    bar.current?.scrollIntoView({ block: "start" });
    if (context.view.state.selection.from === position())
      bar.current?.querySelector("button")?.focus();
  }, [inspections, form === undefined]);

  function setKind(wanted: string): void {
    if (wanted === "game") setSettingUp(wanted);
    else void changes.change((from) => derive(context, from, wanted));
  }

  function add(block: Node): void {
    popover.close();
    const at = changes.addBelow(block);
    if (at === undefined) return;
    if (block.type === schema.nodes.board) openInspector(context, at);
    else (context.view.nodeDOM(at) as Element).scrollIntoView({ block: "center" });
  }

  function offerProblems(button: HTMLElement): void {
    const make = async ({ value }: Offer): Promise<void> => {
      const made = await derive(context, fence, value);
      const bare = made && (await engine.withKey(made, "caption", ""));
      if (bare) add(schema.nodes.board.create(bare));
    };
    const set = setAround();
    const kinds = set ? ["puzzle", set] : PROBLEM_KINDS;
    const offers =
      form?.kinds.filter((it) => kinds.includes(it.value) && (set || !it.isChosen)) ?? [];
    popover.menu(
      "이 규칙으로 문제 내기",
      button,
      offers.map((offer) => ({ ...offer, act: () => make(offer) })),
    );
  }

  function retype(text: string): void {
    const [[info = "", ...lines], at] = [text.split("\n"), position()];
    const { state, dispatch } = context.view;
    if (at !== undefined)
      dispatch(
        state.tr.setNodeAttribute(at, "info", info).setNodeAttribute(at, "text", lines.join("\n")),
      );
  }

  async function keep(link: string): Promise<Fault | undefined> {
    if (settingUp === "lab") {
      const { fences, problem } = await (form?.isDefinition
        ? engine.redefined(fence, link)
        : engine.shared(link));
      await changes.define(fences);
      return problem;
    }
    const placed = await engine.placed(fence, settingUp ?? "", link);
    if (placed) await changes.change(async () => placed);
    return placed ? undefined : settingUp === "game" ? NO_MOVES : NO_START;
  }

  /** What she has drawn in a students' lab is where her own game starts. */
  async function startInventing(): Promise<void> {
    const lab = bar.current?.parentElement?.querySelector<HTMLElement>("[data-kind=lab]");
    const drawing = new Drawing(context, fence);
    const link = lab && (await context.boards.start(lab))?.link(0);
    if (link && !drawing.read()) drawing.keep(link);
    setSettingUp("lab");
  }

  function closeSetup(): void {
    setSettingUp(undefined);
    bar.current?.querySelector("button")?.focus();
  }

  const toggle = (wanted: "settings" | "source"): void => (
    setSettingUp(undefined),
    setPanel(panel === wanted && !settingUp ? undefined : wanted)
  );
  const ask = (button: HTMLElement): void =>
    popover.show(
      "이 판에 대해 물어보기",
      button,
      <Ask context={context} inquiries={form?.inquiries ?? []} add={add} />,
    );
  const isOpen = panel !== undefined && !settingUp;
  return (
    <>
      <div class="ed-bar" ref={bar} role="group" aria-label={`${form?.title ?? fence.info} 도구`}>
        <span class="ed-name">
          {form ? `${form.title} · ${kind?.label ?? "규칙"}` : fence.info}
        </span>
        {form !== undefined && (
          <Tool
            icon={usualPanel}
            label={usualPanel === "settings" ? "설정" : "원문 고치기"}
            isExpanded={isOpen}
            act={() => toggle(isOpen ? panel : usualPanel)}
          />
        )}
        {isInvention && html && (
          <Tool
            icon="hand"
            label={form?.isDefinition ? "규칙 고치기" : "게임으로 정하기"}
            isExpanded={Boolean(settingUp)}
            act={() => (settingUp ? setSettingUp(undefined) : void startInventing())}
          />
        )}
        {kind && form?.canSetUp && (
          <Tool
            icon="hand"
            label="직접 놓기"
            isExpanded={Boolean(settingUp)}
            act={() => setSettingUp(settingUp ? undefined : kind.value)}
          />
        )}
        {Boolean(form?.inquiries.length) && <Tool icon="quiz" label="물어보기" act={ask} />}
        {form && form.definedName !== "" && (
          <Tool icon="sheet" label="문제·숙제 내기" act={offerProblems} />
        )}
        <Tool
          isBare
          icon="trash"
          label="판 지우기"
          act={() => run(context.view, remove(position() ?? -1))}
        />
      </div>
      {isOpen && panel === "source" && (
        <TypedSource text={`${fence.info}\n${fence.text}`} change={retype} />
      )}
      {isOpen && panel === "settings" && form && (
        <Settings
          form={form}
          isInSet={setAround() !== undefined}
          setKind={setKind}
          setKey={(key, value) => changes.change((from) => engine.withKey(from, key, value))}
          openSource={() => setPanel("source")}
        />
      )}
      {settingUp && (
        <Setup
          key={settingUp}
          context={context}
          fence={fence}
          kind={settingUp}
          keep={keep}
          close={closeSetup}
        />
      )}
      {!settingUp &&
        (html ? (
          <Figure key="figure" context={context} html={html} />
        ) : (
          <p class="ed-blank" data-waiting={form === undefined || undefined}>
            {form === undefined
              ? "판을 그리고 있습니다…"
              : "고칠 곳이 있어서 판을 그리지 못했습니다."}
          </p>
        ))}
    </>
  );
}

/** A block's name and lines as they are typed, which the block would give back with a line end more. */
function TypedSource({ text, change }: { text: string; change(text: string): void }): JSX.Element {
  const [typed, setTyped] = useState(text);
  const shown = typed.trimEnd() === text.trimEnd() ? typed : text;
  return <SourceField label="판의 원문" text={shown} change={(it) => (setTyped(it), change(it))} />;
}
