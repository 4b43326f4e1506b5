// The generator's HTML, put into the studio's page.
//
// It was made with only everyday HTML allowed, so it holds no script. What could still reach
// beyond its own box is taken out here.

import type { Context } from "../context";

/** Shows the HTML of some Markdown in `box`, as a picture of itself. */
export function showRendered({ host }: Context, box: HTMLElement, html: string): void {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of content.querySelectorAll("[id]:not(svg *), [name], [href]:not(svg *)"))
    for (const name of ["id", "name", "href"]) element.removeAttribute(name);
  for (const picture of content.querySelectorAll("img")) {
    picture.removeAttribute("srcset");
    picture.src = host.pictureUrl(picture.getAttribute("src") ?? "") ?? "";
    picture.alt ||= "그림";
  }
  for (const player of content.querySelectorAll("video, audio, source, track"))
    for (const name of ["src", "poster"]) player.removeAttribute(name);
  box.replaceChildren(content);
}

/** The same for what stands within a line. */
export const withoutParagraph = (html: string): string =>
  html.trim().replace(/^<p>(.*)<\/p>$/s, "$1");
