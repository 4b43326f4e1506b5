// Starts what a page has.

/* global guardDoubleTaps, startBoards, startSearch */

/**
 * Marks the section being read in the table of contents.
 * @returns {void}
 */
function followReading() {
  const links = [...document.querySelectorAll(".toc a")];
  const headings = links.map((link) =>
    document.getElementById(link.getAttribute("href")?.slice(1) ?? ""),
  );
  /** @type {(heading: HTMLElement | null) => boolean} */
  const isTarget = (heading) => {
    const top = heading?.matches(":target") ? heading.getBoundingClientRect().top : -1;
    // Near the end of a page a heading can't be scrolled to the top.
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    return top >= 0 && top < (isAtEnd ? innerHeight : innerHeight / 3);
  };
  /** @type {(heading: HTMLElement | null) => boolean} */
  const isPassed = (heading) =>
    Boolean(heading?.offsetHeight && heading.getBoundingClientRect().top < innerHeight / 3);
  const mark = () => {
    const pressed = headings.findIndex(isTarget);
    const current = pressed >= 0 ? pressed : headings.map(isPassed).lastIndexOf(true);
    links.forEach((link, index) => {
      if (index === current) link.setAttribute("aria-current", "location");
      else link.removeAttribute("aria-current");
    });
  };
  for (const rootMargin of ["1000000px 0px -67%", "0px"]) {
    const observer = new IntersectionObserver(mark, { rootMargin, threshold: [0, 1] });
    for (const heading of headings) if (heading) observer.observe(heading);
  }
  addEventListener("hashchange", mark);
}

guardDoubleTaps();
startBoards();
startSearch();
followReading();
