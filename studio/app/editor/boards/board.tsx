// A board in the lesson: its bar, its form, and the board itself.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Node } from "prosemirror-model";
import { remove, run } from "../commands";
import type { Fence, Form, Offer } from "../engine";
import { openInspector } from "../inspectors";
import { schema } from "../schema";
import { Tool } from "../ui/controls";
import type { IslandProps } from "../views/island";
import { SourceField } from "../views/source";
import { Ask } from "./ask";
import { BoardChanges, fenceOf } from "./changes";
import { FieldControl, type SetKey } from "./fields";
import { Figure } from "./figure";
import { Setup } from "./setup";

/** The kinds that set problems under a board's rules. */
const PROBLEM_KINDS = ["puzzle", "practice", "worksheet", "homework"];

function Settings({
  form,
  setKey,
  setKind,
  children,
}: {
  form: Form;
  setKey: SetKey;
  setKind(kind: string): void;
  children: JSX.Element;
}): JSX.Element {
  const kind = form.kinds.find((it) => it.isChosen);
  const controls = (areRare: boolean): JSX.Element[] =>
    form.fields
      .filter(
        (field) =>
          field.isRare === areRare && !(field.takes === "any" && field.offers.length === 0),
      )
      .sort((a, b) => Number(a.takes === "switch") - Number(b.takes === "switch"))
      .map((field) => <FieldControl key={field.key} field={field} setKey={setKey} />);
  return (
    <div class="ed-form" role="group" aria-label={`${form.title} 설정`}>
      <div class="ed-fields">
        <label class="ed-field" title={kind?.hint}>
          종류
          <select value={kind?.value} onChange={(event) => setKind(event.currentTarget.value)}>
            {form.kinds.map((offer) => (
              <option value={offer.value}>{offer.label}</option>
            ))}
          </select>
        </label>
        {controls(false)}
      </div>
      <details open={form.fields.some((field) => field.isRare && field.isWrong) || undefined}>
        <summary>그 밖의 설정</summary>
        <div class="ed-fields">{controls(true)}</div>
        {children}
      </details>
    </div>
  );
}

export function BoardBlock({ context, node, position, inspections }: IslandProps): JSX.Element {
  const { engine, popover } = context;
  const fence = fenceOf(node);
  const changes = useMemo(() => new BoardChanges(context, position), []);
  /** It is `null` for a block that has no form, and so is edited as source. */
  const [form, setForm] = useState<Form | null>();
  const [panel, setPanel] = useState<"settings" | "source">();
  /** The kind of block that is being set up by hand. */
  const [settingUp, setSettingUp] = useState<string>();
  const bar = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let isCurrent = true;
    const draw = async (): Promise<void> => {
      const made = await changes.form(fence).catch(() => null);
      if (isCurrent) setForm(made);
    };
    if (form === undefined) engine.inTurn(() => isCurrent, draw);
    else void draw();
    return () => void (isCurrent = false);
  }, [fence.info, fence.text]);
  useEffect(() => {
    if (inspections === 0 || form === undefined) return;
    setPanel(form ? "settings" : "source");
    bar.current?.scrollIntoView({ block: "start" });
    if (context.view.state.selection.from === position())
      bar.current?.querySelector("button")?.focus();
  }, [inspections, form === undefined]);

  const kind = form?.kinds.find((it) => it.isChosen);

  /** A block of another kind. One that deals gets problems of its own. */
  async function derived(from: Fence, wanted: string): Promise<Fence | null> {
    const made = await engine.asKind(from, wanted);
    return made && engine.withKey(made, "seed", String(1000 + Math.floor(Math.random() * 9000)));
  }

  function setKind(wanted: string): void {
    if (wanted === "game") setSettingUp(wanted);
    else void changes.change((from) => derived(from, wanted));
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
      const made = await derived(fence, value);
      const bare = made && (await engine.withKey(made, "caption", ""));
      if (bare) add(schema.nodes.board.create(bare));
    };
    const offers =
      form?.kinds.filter((it) => PROBLEM_KINDS.includes(it.value) && !it.isChosen) ?? [];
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

  function finishSetup(placed?: Fence): void {
    if (placed) void changes.change(async () => placed);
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
        <span class="ed-name">{form ? `${form.title} · ${kind?.label}` : fence.info}</span>
        {form !== undefined && (
          <Tool
            icon={form ? "settings" : "source"}
            label={form ? "설정" : "원문 고치기"}
            isExpanded={isOpen}
            act={() => toggle(isOpen ? panel : form ? "settings" : "source")}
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
        {form && <Tool icon="sheet" label="문제·숙제 내기" act={offerProblems} />}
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
          setKind={setKind}
          setKey={(key, value) => changes.change((from) => engine.withKey(from, key, value))}
        >
          <Tool icon="source" label="원문으로 고치기" act={() => setPanel("source")} />
        </Settings>
      )}
      {settingUp && (
        <Setup
          key={settingUp}
          context={context}
          fence={fence}
          kind={settingUp}
          finish={finishSetup}
        />
      )}
      {!settingUp &&
        (form?.html ? (
          <Figure key="figure" context={context} html={form.html} />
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
