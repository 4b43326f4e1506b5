//! Makes the page match a view, keeping every element that it can, and with it the focus.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use widgets::html::Node;

const SVG: &str = "http://www.w3.org/2000/svg";

/// The attributes that, with the tag, say which element is which.
const IDENTITY: [&str; 3] = ["class", "data-action", "data-move"];

/// Patches an element. Where `drawn` is the view that it now shows, what is the same costs nothing.
pub fn element(element: &Element, node: &Node, drawn: Option<&Node>) {
    if drawn.is_none_or(|drawn| drawn.attributes != node.attributes) {
        attributes(element, node);
    }
    if drawn.is_none_or(|drawn| drawn.children != node.children) {
        children(element, node, drawn.map_or(&[], |drawn| &drawn.children));
    }
}

fn attributes(element: &Element, node: &Node) {
    let present = element.attributes();
    for attribute in (0..present.length()).rev().filter_map(|index| present.item(index)) {
        let name = attribute.name();
        if node.get(&name).is_none() {
            element.remove_attribute(&name).ok();
        }
    }
    for (name, value) in &node.attributes {
        if element.get_attribute(name).as_ref() != Some(value) {
            element.set_attribute(name, value).ok();
        }
    }
    // Once someone has typed, a field no longer follows its attribute.
    if let ("input", Some(value)) = (node.tag, node.get("value")) {
        let field: &HtmlInputElement = element.unchecked_ref();
        if field.value() != value {
            field.set_value(value);
        }
    }
}

/// Patches an element's children. `drawn` holds the views that they now show, or nothing.
pub fn children(parent: &Element, node: &Node, drawn: &[Node]) -> Option<()> {
    // A browser's translator, for one, adds nodes of its own.
    let is_intact = parent.child_nodes().length() as usize == drawn.len();
    let (mut next, mut drawn) = (parent.first_child(), drawn.iter().filter(|_| is_intact));
    for (index, child) in node.children.iter().enumerate() {
        // An element that nothing later wants goes; one that is wanted later waits its turn.
        let is_wanted = |old: &web_sys::Node| node.children[index..].iter().any(|new| is(old, new));
        while let Some(old) = next.take_if(|old| !is_wanted(old)) {
            next = old.next_sibling();
            drawn.next();
            parent.remove_child(&old).ok()?;
        }
        let kept = next.take_if(|old| is(old, child)).inspect(|old| next = old.next_sibling());
        let (current, shown) = match kept {
            Some(kept) => (kept, drawn.next()),
            None => (parent.insert_before(&create(parent, child)?, next.as_ref()).ok()?, None),
        };
        if !child.tag.is_empty() {
            element(current.unchecked_ref(), child, shown);
        } else if shown != Some(child) {
            current.set_node_value(Some(&child.content));
        }
    }
    while let Some(old) = next {
        next = old.next_sibling();
        parent.remove_child(&old).ok()?;
    }
    Some(())
}

fn is(old: &web_sys::Node, new: &Node) -> bool {
    let Some(old) = old.dyn_ref::<Element>() else { return new.tag.is_empty() };
    old.local_name() == new.tag
        && IDENTITY.iter().all(|name| old.get_attribute(name).as_deref() == new.get(name))
}

fn create(parent: &Element, node: &Node) -> Option<web_sys::Node> {
    let document = parent.owner_document()?;
    Some(match node.tag {
        "" => document.create_text_node("").into(),
        tag if tag == "svg" || parent.namespace_uri().as_deref() == Some(SVG) => {
            document.create_element_ns(Some(SVG), tag).ok()?.into()
        }
        tag => document.create_element(tag).ok()?.into(),
    })
}
