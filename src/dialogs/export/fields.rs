//! The controls of the form, as data: what each shows, and how it changes the form.

use crate::workspace::{ExportForm, ExportText};

pub struct Choice {
    pub label: String,
    pub is_active: bool,
    pub is_enabled: bool,
    update_form: Box<dyn Fn(&mut ExportForm)>,
}

impl Choice {
    pub fn new(label: String, is_active: bool, update_form: impl Fn(&mut ExportForm) + 'static) -> Choice {
        Choice {
            label,
            is_active,
            is_enabled: true,
            update_form: Box::new(update_form),
        }
    }

    pub fn with_enabled(mut self, is_enabled: bool) -> Choice {
        self.is_enabled = is_enabled;
        self
    }
}

/// Returns a choice for each of `values`. Choosing one calls `set_value` with it.
pub fn create_single_choices<T: Copy + PartialEq + 'static>(
    values: &[T],
    current_value: T,
    get_label: impl Fn(T) -> String,
    set_value: fn(&mut ExportForm, T),
) -> Vec<Choice> {
    let create_choice = |&value: &T| {
        Choice::new(get_label(value), value == current_value, move |form| {
            set_value(form, value)
        })
    };
    values.iter().map(create_choice).collect()
}

/// Returns a choice for each of `values`, which adds it to `selection` or removes it. The selection keeps the order of
/// `values`. `set_selection` is not called with fewer than `min_count` values.
pub fn create_multiple_choices<T: Copy + PartialEq + 'static>(
    values: &[T],
    selection: &[T],
    min_count: usize,
    get_label: impl Fn(T) -> String,
    set_selection: fn(&mut ExportForm, Vec<T>),
) -> Vec<Choice> {
    let create_choice = |&value: &T| {
        let is_selected_afterward = |other: &T| selection.contains(other) != (*other == value);
        let new_selection: Vec<T> = values.iter().copied().filter(is_selected_afterward).collect();
        Choice::new(get_label(value), selection.contains(&value), move |form| {
            if new_selection.len() >= min_count {
                set_selection(form, new_selection.clone());
            }
        })
    };
    values.iter().map(create_choice).collect()
}

pub enum Widget {
    /// All choices side by side.
    Buttons(Vec<Choice>),
    /// A button that names the active choices, and opens a list of all.
    Menu {
        choices: Vec<Choice>,
        is_multiple: bool,
    },
    Text {
        field: ExportText,
        placeholder: String,
    },
}

pub struct Field {
    pub label: String,
    pub widget: Widget,
    /// Whether it is to the right of the previous field.
    pub is_in_previous_row: bool,
}

impl Field {
    fn new(label: String, widget: Widget) -> Field {
        Field {
            label,
            widget,
            is_in_previous_row: false,
        }
    }

    pub fn new_buttons(label: String, choices: Vec<Choice>) -> Field {
        Field::new(label, Widget::Buttons(choices))
    }

    pub fn new_menu(label: String, choices: Vec<Choice>) -> Field {
        let is_multiple = false;
        Field::new(label, Widget::Menu { choices, is_multiple })
    }

    /// The menu stays open after a choice.
    pub fn new_multiple_menu(label: String, choices: Vec<Choice>) -> Field {
        let is_multiple = true;
        Field::new(label, Widget::Menu { choices, is_multiple })
    }

    pub fn new_text(label: String, field: ExportText, placeholder: String) -> Field {
        Field::new(label, Widget::Text { field, placeholder })
    }

    pub fn join_previous_row(mut self) -> Field {
        self.is_in_previous_row = true;
        self
    }

    pub fn apply_choice(&self, choice_index: usize, form: &mut ExportForm) {
        if let Widget::Buttons(choices) | Widget::Menu { choices, .. } = &self.widget
            && let Some(choice) = choices.get(choice_index)
        {
            (choice.update_form)(form);
        }
    }
}
