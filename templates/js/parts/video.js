// Plays a video in place of its card. Where no frame may load, the card is an ordinary link.

for (const card of document.querySelectorAll(".video > a")) {
  if (!(card instanceof HTMLAnchorElement) || location.protocol === "file:") continue;
  card.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const player = document.createElement("iframe");
    player.title = card.querySelector("strong")?.textContent ?? "";
    player.allow = "autoplay; encrypted-media; fullscreen; picture-in-picture";
    // YouTube refuses a frame that doesn't say which site it is on, and some hosts forbid saying.
    player.referrerPolicy = "strict-origin-when-cross-origin";
    player.src = card.dataset.player ?? "";
    document.addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      if (!player.isConnected || !player.src.startsWith(blockedURI)) return;
      player.remove();
      card.hidden = false;
      location.href = card.href;
    });
    card.hidden = true;
    card.after(player);
    player.focus();
  });
}
