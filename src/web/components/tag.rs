//! Elements, built by calls. Each `html!` expands to so much code that the game's first load
//! would not stay within its budget.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Listener, VList, VTag};

pub struct Tag(Box<VTag>);

impl Tag {
    pub fn new(name: &'static str, class: &'static str) -> Self {
        Self(Box::new(VTag::new(name))).maybe("class", (!class.is_empty()).then_some(class.into()))
    }

    /// With just these attributes, which Yew then compares without hashing. For the most common elements.
    pub fn fixed(name: &'static str, keys: &'static [&'static str], values: &[AttrValue]) -> Self {
        let mut tag = VTag::new(name);
        let values = values.iter().cloned().map(AttributeOrProperty::Attribute).map(Some).collect();
        tag.set_attributes(Attributes::Dynamic { keys, values });
        Self(Box::new(tag))
    }

    pub fn div(class: &'static str) -> Self {
        Self::new("div", class)
    }

    pub fn set(self, name: &'static str, value: &'static str) -> Self {
        self.maybe(name, Some(value.into()))
    }

    pub fn with(self, name: &'static str, value: String) -> Self {
        self.maybe(name, Some(value.into()))
    }

    /// An attribute without a value.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.maybe(name, is_set.then_some("".into()))
    }

    pub fn maybe(mut self, name: &'static str, value: Option<AttrValue>) -> Self {
        if let Some(value) = value {
            self.0.add_attribute(name, value);
        }
        self
    }

    /// A group that a screen reader names so.
    pub fn named(self, label: &'static str) -> Self {
        self.set("role", "group").set("aria-label", label)
    }

    /// Under another key, the element is made anew.
    pub fn key(mut self, key: &str) -> Self {
        self.0.key = Some(key.into());
        self
    }

    pub fn on(mut self, listener: Rc<dyn Listener>) -> Self {
        self.0.set_listeners(Box::new([Some(listener)]));
        self
    }

    pub fn on_click(self, callback: Callback<MouseEvent>) -> Self {
        self.on(Rc::new(html::onclick::Wrapper::new(callback)))
    }

    pub fn holding(mut self, children: Vec<Html>) -> Html {
        if let Some(slot) = self.0.children_mut().filter(|_| !children.is_empty()) {
            *slot = VList::with_children(children, None).into();
        }
        (*self.0).into()
    }
}
