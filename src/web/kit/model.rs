//! A view's state, which its controls change through closures.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

#[derive(Clone)]
struct Held<T>(T);

impl<T: Clone> Reducible for Held<T> {
    type Action = Box<dyn FnOnce(&mut T)>;

    fn reduce(self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        let mut next = (*self).clone();
        change(&mut next.0);
        Rc::new(next)
    }
}

#[derive(Clone)]
pub struct Model<T: Clone>(UseReducerHandle<Held<T>>);

#[hook]
pub fn use_model<T, First>(first: First) -> Model<T>
where
    T: Clone + 'static,
    First: FnOnce() -> T,
{
    Model(use_reducer(|| Held(first())))
}

impl<T: Clone + 'static> Model<T> {
    pub fn change(&self, change: impl FnOnce(&mut T) + 'static) {
        self.0.dispatch(Box::new(change));
    }

    pub fn on<Value: 'static>(&self, change: impl Fn(&mut T, Value) + 'static) -> Callback<Value> {
        let (model, change) = (self.clone(), Rc::new(change));
        Callback::from(move |value| {
            let change = change.clone();
            model.change(move |state| change(state, value));
        })
    }

    pub fn on_press(&self, change: impl Fn(&mut T) + 'static) -> Callback<MouseEvent> {
        self.on(move |state, _| change(state))
    }
}

impl<T: Clone> Deref for Model<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.0
    }
}

/// As a property it always counts as changed, since comparing would cost more than drawing.
impl<T: Clone> PartialEq for Model<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
