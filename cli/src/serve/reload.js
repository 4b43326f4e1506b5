// Under `myosu serve`: reloads the page after a build, or shows why the build failed. Where
// the site has something private, a button switches between the teacher's view and the students'.

{
  const version = document.currentScript?.dataset.version;
  const panel = document.createElement("pre");
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 100; max-height: 70vh;
    margin: 0; padding: 1.5rem; overflow: auto; border-radius: 0; border-top: 4px solid #d55e00;
    background: #1c1b19; color: #f3efe6; font: 14px/1.5 monospace; white-space: pre`;

  const toggle = document.createElement("button");
  toggle.dataset.action = "view";
  toggle.style.cssText = `position: fixed; inset: auto 0.75rem 0.75rem auto; z-index: 101;
    min-height: 44px; padding: 0 1rem; border: 1px solid #f3efe6; border-radius: 22px;
    background: #1c1b19; color: #f3efe6; font: inherit; font-size: 0.85rem; cursor: pointer`;
  addEventListener("beforeprint", () => (toggle.style.display = "none"));
  addEventListener("afterprint", () => (toggle.style.display = ""));

  const listen = () => {
    const socket = new WebSocket(`ws://${location.host}/.myosu/builds`);
    socket.onmessage = (/** @type {MessageEvent<string>} */ message) => {
      /** @type {{version: string, errors: string, forStudents: boolean, hasPrivate: boolean}} */
      const build = JSON.parse(message.data);
      panel.textContent = build.errors;
      toggle.textContent = build.forStudents ? "선생님 화면으로 돌아가기" : "학생 화면으로 보기";
      toggle.onclick = () => socket.send(build.forStudents ? "teacher" : "students");
      const isGone = build.forStudents && document.querySelector(".draft-mark");
      if (build.version !== version) return isGone ? location.assign("/") : location.reload();
      if (build.errors) document.body.append(panel);
      else panel.remove();
      if (build.hasPrivate || build.forStudents) document.body.append(toggle);
    };
    socket.onclose = () => setTimeout(listen, 1000);
  };
  listen();
}
