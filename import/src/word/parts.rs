//! The XML parts of a `.docx` file, which name one another through relationships.

use crate::container::Package;
use crate::refusal::Refusal;
use crate::xml::{self, Element};
use std::collections::HashMap;

#[derive(Default)]
pub struct Part {
    text: String,
    /// Each relationship's kind and target, by its id. A target is a part's name or an address.
    relationships: HashMap<String, (String, String)>,
}

impl Part {
    /// The part `name`, which is empty if there is none. The package itself has the name "".
    pub fn open(package: &Package, name: &str) -> Result<Part, Refusal> {
        let read = |name: &str| if package.has(name) { package.text(name) } else { Ok("".into()) };
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let list = Part { text: read(&format!("{folder}_rels/{file}.rels"))?, ..Part::default() };
        let list = list.tree()?;
        let relationships = list.root_element().children().filter_map(|it| {
            let (kind, target) = (it.get("Type")?.rsplit('/').next()?, it.get("Target")?);
            let target = match target.strip_prefix('/').or(target.strip_prefix("../")) {
                _ if kind == "hyperlink" => target.into(),
                Some(from_the_top) => from_the_top.into(),
                None => format!("{folder}{target}"),
            };
            Some((it.get("Id")?.into(), (kind.into(), target)))
        });
        Ok(Part { text: read(name)?, relationships: relationships.collect() })
    }

    pub fn tree(&self) -> Result<roxmltree::Document<'_>, Refusal> {
        xml::parse(if self.text.is_empty() { "<empty/>" } else { &self.text })
    }

    pub fn target(&self, id: &str) -> Option<&str> {
        self.relationships.get(id).map(|(_, target)| &**target)
    }

    /// The one part of a kind, such as `styles`.
    pub fn related(&self, package: &Package, kind: &str) -> Result<Option<Part>, Refusal> {
        let found = self.relationships.values().find(|(own, _)| own == kind);
        found.map(|(_, name)| Part::open(package, name)).transpose()
    }
}
