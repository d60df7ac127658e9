//! A state from a lower layer, with the callback that changes it.

use std::rc::Rc;

use yew::prelude::*;

/// The callback stays the same, so that it causes no drawing as a property.
#[hook]
pub fn use_changing<State, Change, First>(
    first: First,
    apply: fn(&mut State, Change),
) -> (Rc<State>, Callback<Change>)
where
    State: Clone + 'static,
    Change: 'static,
    First: FnOnce() -> State,
{
    let (state, redraw) = (use_mut_ref(|| Rc::new(first())), use_force_update());
    let now = state.borrow().clone();
    let on_change = use_callback((), move |change, ()| {
        apply(Rc::make_mut(&mut state.borrow_mut()), change);
        redraw.force_update();
    });
    (now, on_change)
}
