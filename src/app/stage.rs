//! The state machine. Every change of screen is an event, and [`get_next_stage`] decides where it leads.

/// The stages are named after the original program's seven modules, with `Edit` and `Play` added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A maze is being imported, or its endpoints are being chosen.
    Init,
    Welcome,
    /// A maze is being generated, or its generation is played back.
    MazeCreat,
    /// A search, a race or a submitted answer is played back.
    Path,
    /// The current maze is shown.
    Draw,
    Edit,
    Play,
    GameOver,
    /// The program waits for pending saves, and then ends.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageEvent {
    /// A stage has finished, failed or been cancelled, and there is a maze to show.
    ViewerRequested,
    /// The same, but there is no maze.
    WelcomeRequested,
    BackRequested,
    ImportRequested,
    EndpointsMissing,
    /// An import has failed or been cancelled. It interrupted this stage.
    ImportAbandoned(Stage),
    GenerationRequested,
    SearchRequested,
    AnswerSubmitted,
    EditRequested,
    PlayRequested,
    GameEnded,
    QuitRequested,
}

/// Returns `None` if `stage` ignores `event`. `Some(stage)` enters the same stage again, with a new screen.
pub fn get_next_stage(stage: Stage, event: StageEvent) -> Option<Stage> {
    match (stage, event) {
        (_, StageEvent::ViewerRequested) => Some(Stage::Draw),
        (_, StageEvent::WelcomeRequested) => Some(Stage::Welcome),
        // Only a failed save, which is one of the two events above, stops a quit.
        (Stage::Close, _) => None,

        // Events that belong to one stage.
        (Stage::Init, StageEvent::EndpointsMissing) => Some(Stage::Init),
        (Stage::Init, StageEvent::ImportAbandoned(interrupted_stage)) => Some(interrupted_stage),
        (Stage::Play, StageEvent::GameEnded) => Some(Stage::GameOver),
        (_, StageEvent::EndpointsMissing | StageEvent::ImportAbandoned(_) | StageEvent::GameEnded) => None,

        // Back goes up one level.
        (Stage::Welcome, StageEvent::BackRequested) => None,
        (Stage::Draw, StageEvent::BackRequested) => Some(Stage::Welcome),
        (_, StageEvent::BackRequested) => Some(Stage::Draw),

        // The top bar and the text input offer these in every stage.
        (_, StageEvent::ImportRequested) => Some(Stage::Init),
        (_, StageEvent::GenerationRequested) => Some(Stage::MazeCreat),
        (_, StageEvent::SearchRequested | StageEvent::AnswerSubmitted) => Some(Stage::Path),
        (_, StageEvent::EditRequested) => Some(Stage::Edit),
        (_, StageEvent::PlayRequested) => Some(Stage::Play),
        (_, StageEvent::QuitRequested) => Some(Stage::Close),
    }
}

#[cfg(test)]
mod tests {
    use super::{Stage, StageEvent, get_next_stage};

    const STAGES: [Stage; 9] = [
        Stage::Init,
        Stage::Welcome,
        Stage::MazeCreat,
        Stage::Path,
        Stage::Draw,
        Stage::Edit,
        Stage::Play,
        Stage::GameOver,
        Stage::Close,
    ];

    /// One column for each of `STAGES`, and `-` where the event is ignored.
    #[rustfmt::skip]
    const EXPECTED_STAGES: [(StageEvent, &str); 13] = [
        //Init      Welcome   MazeCreat Path      Draw      Edit      Play      GameOver  Close
        (StageEvent::ViewerRequested,
         "Draw      Draw      Draw      Draw      Draw      Draw      Draw      Draw      Draw"),
        (StageEvent::WelcomeRequested,
         "Welcome   Welcome   Welcome   Welcome   Welcome   Welcome   Welcome   Welcome   Welcome"),
        (StageEvent::BackRequested,
         "Draw      -         Draw      Draw      Welcome   Draw      Draw      Draw      -"),
        (StageEvent::ImportRequested,
         "Init      Init      Init      Init      Init      Init      Init      Init      -"),
        (StageEvent::EndpointsMissing,
         "Init      -         -         -         -         -         -         -         -"),
        (StageEvent::GenerationRequested,
         "MazeCreat MazeCreat MazeCreat MazeCreat MazeCreat MazeCreat MazeCreat MazeCreat -"),
        (StageEvent::SearchRequested,
         "Path      Path      Path      Path      Path      Path      Path      Path      -"),
        (StageEvent::AnswerSubmitted,
         "Path      Path      Path      Path      Path      Path      Path      Path      -"),
        (StageEvent::ImportAbandoned(Stage::Play),
         "Play      -         -         -         -         -         -         -         -"),
        (StageEvent::EditRequested,
         "Edit      Edit      Edit      Edit      Edit      Edit      Edit      Edit      -"),
        (StageEvent::PlayRequested,
         "Play      Play      Play      Play      Play      Play      Play      Play      -"),
        (StageEvent::GameEnded,
         "-         -         -         -         -         -         GameOver  -         -"),
        (StageEvent::QuitRequested,
         "Close     Close     Close     Close     Close     Close     Close     Close     -"),
    ];

    #[test]
    fn every_pair_of_stage_and_event_matches_the_table() {
        for (event, row) in EXPECTED_STAGES {
            let expected_names: Vec<&str> = row.split_whitespace().collect();
            assert_eq!(expected_names.len(), STAGES.len(), "{event:?}");
            for (stage, expected) in STAGES.into_iter().zip(expected_names) {
                let actual = get_next_stage(stage, event).map_or("-".into(), |next_stage| format!("{next_stage:?}"));
                assert_eq!(actual, expected, "{event:?} in {stage:?}");
            }
        }
    }
}
