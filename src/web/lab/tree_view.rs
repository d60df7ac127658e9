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
use crate::web::widgets::{Button, Text};

const ZOOM_STEP: f64 = 1.5;
const LARGEST_FIT: f64 = 1.6;
const LARGEST_ZOOM: f64 = 2.5;
/// Below this the literals are too small to read, and are left out.
const LABELS_FROM_ZOOM: f64 = 0.25;
const READABLE_ZOOM: f64 = 0.7;

#[derive(Properties)]
pub struct TreeViewProps {
    pub language: Language,
    pub puzzle: Rc<Puzzle>,
    pub tableau: Rc<Tableau>,
}

impl PartialEq for TreeViewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.tableau, &other.tableau)
    }
}

pub enum Action {
    /// Shows this many steps, or with None the whole tree.
    Step(Option<usize>),
    Zoom(f64),
    Fit,
    Scrolled,
}

pub struct TreeView {
    pane: NodeRef,
    layout: Layout,
    steps: Vec<Range<usize>>,
    shown: Option<usize>,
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
            zoom: None,
            height_zoom: 1.0,
            drawn: 0..0,
            centre_on: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &TreeViewProps) -> bool {
        *self = Self { pane: self.pane.clone(), ..Component::create(context) };
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let Some(pane) = self.pane.cast::<Element>() else { return false };
        if let Action::Step(shown) = action {
            let tableau = &context.props().tableau;
            self.shown = shown;
            self.layout = Layout::new(tableau, self.newest(tableau).end);
        }
        let width = f64::from(pane.client_width() - 2);
        let height = f64::from(pane.client_height() - 2);
        self.height_zoom = height / f64::from(self.layout.height);
        let fit = (width / f64::from(self.layout.width)).min(self.height_zoom).min(LARGEST_FIT);
        let old = self.zoom.unwrap_or(fit);
        let middle = |scrolled: i32, size: f64| ((f64::from(scrolled) + size / 2.0) / old) as i32;
        let middle = (middle(pane.scroll_left(), width), middle(pane.scroll_top(), height));
        let (zoom, centre) = match action {
            Action::Step(shown) => {
                let zoom = if shown.is_some() { fit.max(READABLE_ZOOM) } else { fit };
                (zoom, self.layout.tops[self.layout.tops.len() - 1])
            }
            Action::Zoom(factor) => {
                ((old * factor).max(fit.min(READABLE_ZOOM)).min(LARGEST_ZOOM), middle)
            }
            Action::Fit => (fit, (self.layout.width / 2, 0)),
            Action::Scrolled => (old, middle),
        };
        let across = (width / zoom) as i32;
        if matches!(action, Action::Scrolled) {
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
        let language = context.props().language;
        let link = context.link();
        let step_to = |shown: Option<usize>| link.callback(move |()| Action::Step(shown));
        let zoom_by = |factor| link.callback(move |()| Action::Zoom(factor));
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
                        on_press={link.callback(|()| Action::Fit)}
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
        let Some(zoom) = self.zoom else { return context.link().send_message(Action::Fit) };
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
