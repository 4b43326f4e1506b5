// The open unit: its lessons at the side, and the tabs for writing, looking and marking.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isDocument } from "../files";
import { Imported } from "../import/Imported";
import { Marking } from "../preview/Marking";
import { Preview } from "../preview/Preview";
import { Publish } from "../publish/Publish";
import { isOpening, showStart } from "../unit/opening";
import type { Workshop } from "../unit/workshop";
import { Icon } from "./Icon";
import { Lessons } from "./Lessons";
import { OpenFile } from "./OpenFile";
import { Saving, StorageWarning, save } from "./Saving";
import { Settings } from "./Settings";
import { doing } from "./toasts";
import { Versions } from "./Versions";
import { Writing, revealProblem } from "./Writing";

const TABS = { write: "쓰기", preview: "미리 보기", mark: "채점" };

type Tab = keyof typeof TABS;

export function WorkshopView({ workshop }: { workshop: Workshop }): VNode {
  const [tab, setTab] = useState<Tab>("write");
  const [dialog, setDialog] = useState<"settings" | "versions" | "publish">();
  const close = (): void => setDialog(undefined);
  const title = workshop.title.value;

  /** Goes to where the file `name` can be mended. */
  const mend = (name: string): void => {
    if (!isDocument(name)) return setDialog("settings");
    workshop.current.value = name;
    setTab("write");
    close();
    revealProblem(name);
  };
  const open = (name: string): void => {
    workshop.current.value = name;
    if (tab === "mark") setTab("write");
  };

  useEffect(() => void (document.title = `${title} · 묘수 공방`), [title]);
  useEffect(() => {
    const saveByKey = (event: KeyboardEvent): void => {
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      doing(() => save(workshop))();
    };
    addEventListener("keydown", saveByKey);
    return () => removeEventListener("keydown", saveByKey);
  }, []);

  return (
    <div class="st-workshop" inert={isOpening.value}>
      <Accent workshop={workshop} />
      <nav class="st-side" aria-label="단원">
        <button class="st-row st-unit" title="사이트 꾸미기" onClick={() => setDialog("settings")}>
          <span class="brand" />
          <strong>{title}</strong>
        </button>
        <Lessons workshop={workshop} onOpen={open} />
        <div class="st-side-foot">
          <button class="st-row" data-command="settings" onClick={() => setDialog("settings")}>
            <Icon name="palette" />
            사이트 꾸미기
          </button>
          <button class="st-row" data-command="versions" onClick={() => setDialog("versions")}>
            <Icon name="history" />
            이전 버전
          </button>
          <OpenFile class="st-row">
            <Icon name="folder" />
            파일 열기
          </OpenFile>
          <button class="st-row" data-command="start" onClick={doing(showStart)}>
            <Icon name="units" />
            다른 단원
          </button>
        </div>
      </nav>
      <header class="st-top">
        <Tabs tab={tab} onChoose={setTab} />
        <Saving workshop={workshop} />
        <button
          class="st-button st-primary"
          data-command="publish"
          onClick={() => setDialog("publish")}
        >
          올리기
        </button>
      </header>
      <main class="st-main">
        <StorageWarning workshop={workshop} />
        {tab === "write" && <Imported workshop={workshop} />}
        <TabPanel name="write" tab={tab}>
          <Writing workshop={workshop} />
        </TabPanel>
        <TabPanel name="preview" tab={tab}>
          {tab === "preview" && <Preview workshop={workshop} onMend={mend} />}
        </TabPanel>
        <TabPanel name="mark" tab={tab}>
          <Marking workshop={workshop} isShown={tab === "mark"} />
        </TabPanel>
      </main>
      {dialog === "settings" && <Settings workshop={workshop} onClose={close} />}
      {dialog === "versions" && <Versions workshop={workshop} onClose={close} />}
      {dialog === "publish" && <Publish workshop={workshop} onClose={close} onMend={mend} />}
    </div>
  );
}

/** The site's colour on the lesson's headings and links, as `css/parts/accent.css` puts it. */
function Accent({ workshop }: { workshop: Workshop }): VNode {
  const style = workshop.settings.value?.style;
  const uses = `:root { --st-second: var(--rule) }
    article a { color: var(--accent) }
    article h2::before { background: var(--accent) }`;
  return <style>{style ? style + uses : ""}</style>;
}

interface TabPanelProps {
  name: Tab;
  /** The tab that is chosen. */
  tab: Tab;
  children: ComponentChildren;
}

function TabPanel({ name, tab, children }: TabPanelProps): VNode {
  return (
    <div
      class="st-pane"
      id={`st-${name}`}
      role="tabpanel"
      aria-label={TABS[name]}
      hidden={name !== tab}
    >
      {children}
    </div>
  );
}

function Tabs({ tab, onChoose }: { tab: Tab; onChoose(tab: Tab): void }): VNode {
  const names = Object.keys(TABS) as Tab[];
  const step = (event: KeyboardEvent): void => {
    const way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!way) return;
    const next = (names.indexOf(tab) + way + names.length) % names.length;
    onChoose(names[next]);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next].focus();
  };
  return (
    <div class="st-tabs" role="tablist" aria-label="할 일" onKeyDown={step}>
      {names.map((name) => (
        <button
          key={name}
          role="tab"
          aria-selected={name === tab}
          aria-controls={`st-${name}`}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {TABS[name]}
        </button>
      ))}
    </div>
  );
}
