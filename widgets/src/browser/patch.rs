//! Makes the page match a view, keeping every element that it can, and with it the focus.

use crate::tree::Node;
use wasm_bindgen::JsCast;
use web_sys::Element;

const SVG: &str = "http://www.w3.org/2000/svg";

/// The attributes that, with the tag, say which element is which.
const IDENTITY: [&str; 3] = ["class", "data-action", "data-move"];

/// Patches an element's attributes and children.
pub fn element(element: &Element, node: &Node) {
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
    children(element, node);
}

/// Patches an element's children.
pub fn children(parent: &Element, node: &Node) -> Option<()> {
    let mut next = parent.first_child();
    for (index, child) in node.children.iter().enumerate() {
        // An element that nothing later wants goes; one that is wanted later waits its turn.
        while let Some(old) =
            next.take_if(|old| !node.children[index..].iter().any(|new| is(old, new)))
        {
            next = old.next_sibling();
            parent.remove_child(&old).ok()?;
        }
        let kept = next.take_if(|old| is(old, child)).inspect(|old| next = old.next_sibling());
        let current = match kept {
            Some(kept) => kept,
            None => parent.insert_before(&create(parent, child)?, next.as_ref()).ok()?,
        };
        if !child.tag.is_empty() {
            element(current.unchecked_ref(), child);
        } else if current.node_value().as_ref() != Some(&child.content) {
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
        "svg" | "polyline" => document.create_element_ns(Some(SVG), node.tag).ok()?.into(),
        tag => document.create_element(tag).ok()?.into(),
    })
}
