//! Changes the screen, if the state machine accepts the event.

use std::mem;
use std::path::PathBuf;

use anyhow::Result;

use super::App;
use super::stage::{Stage, StageEvent, get_next_stage};
use crate::close::CloseScreen;
use crate::draw::Camera;
use crate::game_over::GameOverScreen;
use crate::maze::Position;
use crate::screens::{
    AnswerCheckScreen, EditorScreen, EndpointPicker, GameScreen, ImportPreview, LoadingScreen, PlaybackScreen, Screen,
    ViewerScreen,
};
use crate::welcome::WelcomeScreen;
use crate::workspace::{Transition, Viewport, Workspace};

/// A screen that is not shown, with what it needs to continue as it was.
pub(super) struct SuspendedScreen {
    stage: Stage,
    screen: Box<dyn Screen>,
    camera: Camera,
    cursor: Option<Position>,
}

impl App {
    /// Changes nothing if the current stage ignores `transition`, or if the next screen cannot be created.
    pub(super) fn apply_transition(&mut self, transition: Transition) -> Result<()> {
        let suspended_stage = self.suspended_screen.as_ref().map(|suspended| suspended.stage);
        let event = get_stage_event(&transition, suspended_stage, &self.workspace);
        let Some(next_stage) = get_next_stage(self.stage, event) else {
            return Ok(());
        };
        let imported_path = get_imported_path(&transition);
        match self
            .suspended_screen
            .take_if(|_| matches!(event, StageEvent::ImportAbandoned(_)))
        {
            Some(suspended) => {
                self.replace_screen(next_stage, suspended.screen);
                self.workspace.viewport.camera = suspended.camera;
                self.workspace.viewport.cursor = suspended.cursor;
            }
            None => {
                let next_screen = create_screen(next_stage, transition, &self.workspace)?;
                let previous = self.replace_screen(next_stage, next_screen);
                if next_stage != Stage::Init {
                    self.suspended_screen = None;
                } else if previous.stage != Stage::Init {
                    self.suspended_screen = Some(previous);
                }
                self.keep_focus_in_view();
            }
        }
        if next_stage == Stage::Close {
            self.dialog = None;
        }
        self.imported_paths.extend(imported_path);
        self.has_work = true;
        self.needs_repaint = true;
        Ok(())
    }

    /// Returns the previous screen.
    fn replace_screen(&mut self, stage: Stage, screen: Box<dyn Screen>) -> SuspendedScreen {
        let Viewport { camera, cursor, .. } = self.workspace.viewport;
        self.screen.on_exit(&mut self.workspace);
        let previous = SuspendedScreen {
            stage: mem::replace(&mut self.stage, stage),
            screen: mem::replace(&mut self.screen, screen),
            camera,
            cursor,
        };
        self.screen.on_enter(&mut self.workspace);
        previous
    }
}

fn get_stage_event(transition: &Transition, suspended_stage: Option<Stage>, workspace: &Workspace) -> StageEvent {
    match transition {
        Transition::Back => StageEvent::BackRequested,
        Transition::AbandonImport if let Some(stage) = suspended_stage => StageEvent::ImportAbandoned(stage),
        Transition::ShowMaze | Transition::AbandonImport if workspace.get_maze().is_some() => {
            StageEvent::ViewerRequested
        }
        Transition::ShowMaze | Transition::AbandonImport => StageEvent::WelcomeRequested,
        Transition::Import(..) | Transition::PreviewImport(..) => StageEvent::ImportRequested,
        Transition::PickEndpoints(_) => StageEvent::EndpointsMissing,
        Transition::Generate | Transition::RestoreDocument(_) | Transition::ReplayGeneration(_) => {
            StageEvent::GenerationRequested
        }
        Transition::Search(_) => StageEvent::SearchRequested,
        Transition::CheckAnswer(_) => StageEvent::AnswerSubmitted,
        Transition::Edit => StageEvent::EditRequested,
        Transition::Play => StageEvent::PlayRequested,
        Transition::EndGame(_) => StageEvent::GameEnded,
        Transition::Quit => StageEvent::QuitRequested,
    }
}

fn get_imported_path(transition: &Transition) -> Option<PathBuf> {
    match transition {
        Transition::Import(source, _) => source.get_path().cloned(),
        _ => None,
    }
}

fn create_screen(stage: Stage, transition: Transition, workspace: &Workspace) -> Result<Box<dyn Screen>> {
    let screen: Box<dyn Screen> = match transition {
        Transition::Back | Transition::ShowMaze | Transition::AbandonImport if stage == Stage::Welcome => {
            Box::new(WelcomeScreen::default())
        }
        Transition::Back | Transition::ShowMaze | Transition::AbandonImport => Box::new(ViewerScreen::new(workspace)?),
        Transition::Import(source, options) => Box::new(LoadingScreen::from_source(source, *options)),
        Transition::PreviewImport(source, options) => Box::new(ImportPreview::new(source, *options)),
        Transition::PickEndpoints(maze) => Box::new(EndpointPicker::new(*maze)),
        Transition::Generate => Box::new(LoadingScreen::from_recipe(workspace.settings.recipe, workspace)),
        Transition::RestoreDocument(index) => Box::new(LoadingScreen::from_document(index, workspace)?),
        Transition::ReplayGeneration(recipe) => Box::new(PlaybackScreen::from_recipe(recipe, workspace)?),
        Transition::Search(solvers) => Box::new(PlaybackScreen::from_solvers(solvers, workspace)?),
        Transition::CheckAnswer(submitted_path) => Box::new(AnswerCheckScreen::new(&submitted_path, workspace)?),
        Transition::Edit => Box::new(EditorScreen::new(workspace)?),
        Transition::Play => Box::new(GameScreen::new(workspace)?),
        Transition::EndGame(game) => Box::new(GameOverScreen::new(game, workspace)?),
        Transition::Quit => Box::new(CloseScreen::new(workspace)),
    };
    Ok(screen)
}
