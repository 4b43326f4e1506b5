// 묘수 공방: the start screen, or the open unit.

import "@generated/site.css";
import "./shell/shell.css";
import { type VNode, render } from "preact";
import { payload } from "./generator/payload";
import { Start } from "./shell/Start";
import { Toasts } from "./shell/toasts";
import { WorkshopView } from "./shell/WorkshopView";
import { resume, screen } from "./unit/opening";

function App(): VNode {
  const shown = screen.value;
  return (
    <>
      {shown === "loading" && (
        <main class="st-loading">
          <h1>묘수 공방</h1>
          <p role="status">불러오는 중입니다…</p>
        </main>
      )}
      {shown === "start" && <Start />}
      {typeof shown === "object" && <WorkshopView key={shown.unit.id} workshop={shown} />}
      <Toasts />
    </>
  );
}

// It loads while the teacher chooses. Whatever needs it tries again, and tells of a failure.
payload().catch(() => {});
render(<App />, document.getElementById("studio") as HTMLElement);
void resume();
