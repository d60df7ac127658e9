//! The tree, with zoom and a step-through. One step is one use of a rule.

use std::ops::Range;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::drawing::tree_layout::Layout;
use crate::drawing::tree_svg::{self, View};
use crate::engine::{Puzzle, Tableau};
use crate::game::lab::tableau_wording;
use crate::text::{Language, help, tableau as words};
use crate::web::kit::SignButton;
use crate::web::widgets::{Button, Text, sends};

const ZOOM_STEP: f64 = 1.5;
const LARGEST_FIT: f64 = 1.6;
const LARGEST_ZOOM: f64 = 2.5;
/// Below this the literals are too small to read, and are left out.
const LABELS_FROM_ZOOM: f64 = 0.25;
const READABLE_ZOOM: f64 = 0.7;

/// What a link keeps of the view.
#[derive(Clone, Copy, PartialEq)]
pub struct Shown {
    /// So many steps, or with None the whole tree.
    pub step: Option<usize>,
    /// None fits it to the pane.
    pub zoom_percent: Option<u32>,
}

#[derive(Properties)]
pub struct TreeViewProps {
    pub language: Language,
    pub puzzle: Rc<Puzzle>,
    pub tableau: Rc<Tableau>,
    pub shown: Shown,
    pub on_show: Callback<Shown>,
}

impl PartialEq for TreeViewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.tableau, &other.tableau)
            && (self.shown, self.language) == (other.shown, other.language)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Brings the newest nodes to the middle.
    Stepped,
    Zoomed,
    Scrolled,
}

pub struct TreeView {
    pane: NodeRef,
    layout: Layout,
    steps: Vec<Range<usize>>,
    shown: Option<usize>,
    fit: f64,
    /// None until the pane has been measured.
    zoom: Option<f64>,
    /// The zoom at which the tree is as high as the pane.
    height_zoom: f64,
    drawn: Range<i32>,
    /// The point of the tree to bring to the middle after the next drawing.
    centre_on: Option<(i32, i32)>,
}

impl Component for TreeView {
    type Message = Action;
    type Properties = TreeViewProps;

    fn create(context: &Context<Self>) -> Self {
        let tableau = &context.props().tableau;
        let layout = Layout::new(tableau, tableau.node_count());
        let steps = tableau.steps();
        Self {
            pane: NodeRef::default(),
            layout,
            steps,
            shown: None,
            fit: 1.0,
            zoom: None,
            height_zoom: 1.0,
            drawn: 0..0,
            centre_on: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &TreeViewProps) -> bool {
        let new = context.props();
        if Rc::ptr_eq(&new.tableau, &old.tableau) {
            let action =
                if new.shown.step == old.shown.step { Action::Zoomed } else { Action::Stepped };
            return Component::update(self, context, action);
        }
        *self = Self { pane: self.pane.clone(), ..Component::create(context) };
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let Some(pane) = self.pane.cast::<Element>() else { return false };
        let TreeViewProps { tableau, shown, .. } = context.props();
        if action == Action::Stepped {
            self.shown = shown.step;
            self.layout = Layout::new(tableau, self.newest(tableau).end);
        }
        let width = f64::from(pane.client_width() - 2);
        let height = f64::from(pane.client_height() - 2);
        self.height_zoom = height / f64::from(self.layout.height);
        let fit = (width / f64::from(self.layout.width)).min(self.height_zoom).min(LARGEST_FIT);
        let old = self.zoom.unwrap_or(fit);
        let middle = |scrolled: i32, size: f64| ((f64::from(scrolled) + size / 2.0) / old) as i32;
        let middle = (middle(pane.scroll_left(), width), middle(pane.scroll_top(), height));
        self.fit = fit;
        let zoom = match (shown.zoom_percent, shown.step) {
            _ if action == Action::Scrolled => old,
            (Some(percent), _) => (f64::from(percent) / 100.0).max(fit.min(READABLE_ZOOM)),
            (None, Some(_)) => fit.max(READABLE_ZOOM),
            (None, None) => fit,
        };
        let centre = match (action, shown.step) {
            (Action::Stepped, Some(_)) => self.layout.tops[self.layout.tops.len() - 1],
            (Action::Stepped, None) => (self.layout.width / 2, 0),
            _ => middle,
        };
        let across = (width / zoom) as i32;
        if action == Action::Scrolled {
            if self.drawn.contains(&(centre.0 - across / 2))
                && self.drawn.contains(&(centre.0 + across / 2))
            {
                return false;
            }
        } else {
            self.centre_on = Some(centre);
        }
        self.zoom = Some(zoom);
        self.drawn = centre.0 - 2 * across..centre.0 + 2 * across;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (&TreeViewProps { language, ref on_show, .. }, link) =
            (context.props(), context.link());
        let step_to = |step| sends(on_show, Shown { step, zoom_percent: None });
        let zoom_to = |zoom_percent| sends(on_show, Shown { step: self.shown, zoom_percent });
        let zoom_by = |factor: f64| {
            let zoom = (self.zoom.unwrap_or(1.0) * factor).min(LARGEST_ZOOM);
            zoom_to(Some((100.0 * zoom).ceil() as u32))
        };
        let fitting = self.shown.map(|_| (100.0 * self.fit) as u32);
        let at = self.shown.unwrap_or(self.steps.len());
        html! {
            <div class="stage">
                <div class="controls">
                    <Button word={language.say(words::FIRST_STEP)} on_press={step_to(Some(0))} />
                    <SignButton
                        sign="←"
                        label={language.say(help::STEP_BACK)}
                        disabled={at == 0}
                        on_press={step_to(at.checked_sub(1))}
                    />
                    <SignButton
                        sign="→"
                        label={language.say(help::STEP_ON)}
                        disabled={at == self.steps.len()}
                        on_press={step_to(Some(at + 1))}
                    />
                    <Button word={language.say(words::WHOLE_TREE)} on_press={step_to(None)} />
                    <div class="gap" />
                    <SignButton
                        sign="−"
                        label={language.say(words::SMALLER)}
                        on_press={zoom_by(1.0 / ZOOM_STEP)}
                    />
                    <SignButton
                        sign="+"
                        label={language.say(words::LARGER)}
                        on_press={zoom_by(ZOOM_STEP)}
                    />
                    <Button
                        word={language.say(words::FIT)}
                        on_press={zoom_to(fitting)}
                    />
                </div>
                <div role="status">
                    <Text tag="p" class="caption" text={self.caption(context.props())} />
                </div>
                <div
                    ref={&self.pane}
                    class="tree"
                    role="img"
                    aria-label={language.say(words::TREE)}
                    tabindex="0"
                    data-testid="tableau"
                    onscroll={link.callback(|_| Action::Scrolled)}
                >
                    if let Some(zoom) = self.zoom {
                        { self.picture(context.props(), zoom) }
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(zoom) = self.zoom else { return context.link().send_message(Action::Stepped) };
        if let (Some(pane), Some((x, y))) = (self.pane.cast::<Element>(), self.centre_on.take()) {
            pane.set_scroll_left((f64::from(x) * zoom) as i32 - pane.client_width() / 2);
            pane.set_scroll_top((f64::from(y) * zoom) as i32 - pane.client_height() / 2);
        }
    }
}

impl TreeView {
    /// The nodes of the last step shown.
    fn newest(&self, tableau: &Tableau) -> Range<usize> {
        match self.shown {
            Some(0) => 0..1,
            Some(shown) => self.steps[shown - 1].clone(),
            None => tableau.node_count()..tableau.node_count(),
        }
    }

    fn picture(&self, TreeViewProps { puzzle, tableau, .. }: &TreeViewProps, zoom: f64) -> Html {
        let view = View {
            newest: self.newest(tableau),
            across: self.drawn.clone(),
            labels: zoom >= LABELS_FROM_ZOOM,
        };
        let Layout { width, height, .. } = self.layout;
        // Seen from afar, a wide tree keeps its height, so that its shape can still be made out.
        let [shown_width, shown_height] =
            [(width, zoom), (height, zoom.max(self.height_zoom.min(LABELS_FROM_ZOOM)))]
                .map(|(size, zoom)| (f64::from(size) * zoom) as i32);
        let shapes = tree_svg::shapes(puzzle, tableau, &self.layout, &view);
        let svg = format!(
            "<svg width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             preserveAspectRatio=\"none\">{shapes}</svg>"
        );
        Html::from_html_unchecked(svg.into())
    }

    fn caption(&self, &TreeViewProps { language, ref tableau, .. }: &TreeViewProps) -> String {
        match self.shown {
            None => String::new(),
            Some(0) => language.say(words::AT_ROOT).to_owned(),
            Some(shown) => {
                let step = tableau_wording::step(language, &tableau.nodes[self.newest(tableau)]);
                format!("{}. {step}", help::step_of(language, shown, self.steps.len()))
            }
        }
    }
}
