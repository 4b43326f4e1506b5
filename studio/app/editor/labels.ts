// Items that start with a label of their own, such as `①`, have no bullet, as on the page.

import { Plugin } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import { LABEL } from "./markdown/escape";
import { schema } from "./schema";

export function labels(): Plugin {
  return new Plugin({
    props: {
      decorations({ doc }) {
        const found: Decoration[] = [];
        doc.descendants((node, at) => {
          const words = node.type === schema.nodes.list_item && node.firstChild?.firstChild?.text;
          if (words && (LABEL.test(words) || /^([a-z]|[ivx]+|\d+)[.)] /.test(words)))
            found.push(Decoration.node(at, at + node.nodeSize, { class: "labelled" }));
          return !node.isTextblock;
        });
        return DecorationSet.create(doc, found);
      },
    },
  });
}
