//! What an importer found out about the endpoints.

use crate::collections::FallibleVec;

#[derive(Default)]
pub struct EndpointHints {
    /// The indices of the cells that are marked as the entrance and as the exit, in that order.
    pub marks: [Option<usize>; 2],
    /// How the import summary refers to each of `marks`.
    pub mark_descriptions: [String; 2],
    /// The indices of all cells that are marked as the exit, in ascending order. Each becomes a goal.
    pub goals: FallibleVec<usize>,
    /// Whether the cells are symbols, which `--from` and `--to` can name.
    pub has_symbols: bool,
    /// Whether the input draws rooms with thin walls between them.
    pub is_drawing: bool,
    /// If set, no default rule may choose an endpoint. It is the message that says why.
    pub ambiguity: Option<String>,
}

impl EndpointHints {
    pub fn has_entrance_mark(&self) -> bool {
        matches!(self.marks, [Some(_), _])
    }

    pub fn has_exit_mark(&self) -> bool {
        matches!(self.marks, [_, Some(_)])
    }
}
