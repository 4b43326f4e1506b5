/** How a frame shows its page: as it is, as on paper, without the site around it, or for marking. */
export type Look = "screen" | "paper" | "bare" | "marking";

/** All that a frame can ask: that a link be followed, or that a copy of its page be printed. */
export type FromFrame = { href: string } | { printed: string };
