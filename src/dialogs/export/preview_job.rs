//! Computes a request's preview on another thread. The previous preview stays until the next one is ready.

use std::cell::{Ref, RefCell};
use std::sync::Arc;
use std::time::Duration;

use crate::draw::{ClipboardImage, Point, RgbImage};
use crate::locale::message;
use crate::report::request::{ExportRequest, Preview};
use crate::workspace::{Job, describe_error};

/// A preview that is ready sooner shows no progress, which would flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);

#[derive(Default)]
pub enum PreviewState {
    #[default]
    Empty,
    Ready(Preview),
    /// The text describes why there is no preview.
    Failed(String),
    Stopped(String),
}

#[derive(Default)]
pub struct PreviewJob {
    job: Option<Job<Preview>>,
    running_duration: Duration,
    state: PreviewState,
    /// The image of `state` at the size of the last frame. Scaling takes longer than a frame may.
    scaled_image: RefCell<Option<RgbImage>>,
}

impl PreviewJob {
    pub fn get_state(&self) -> &PreviewState {
        &self.state
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// The progress of a job that has run long enough to show it.
    pub fn get_slow_job_percent(&self) -> Option<u8> {
        let job = self.job.as_ref()?;
        (self.running_duration > PROGRESS_DELAY).then(|| job.get_percent())
    }

    /// It cancels any job that is running.
    pub fn start_job(&mut self, request: Arc<dyn ExportRequest>) {
        self.job = Some(Job::spawn_task(move |progress| request.create_preview(progress)));
    }

    pub fn stop_job(&mut self) {
        self.end_job(PreviewState::Stopped(message!("export-dialog-preview-stopped")));
    }

    pub fn show_error(&mut self, description: String) {
        self.end_job(PreviewState::Failed(description));
    }

    fn end_job(&mut self, state: PreviewState) {
        *self = PreviewJob {
            state,
            ..PreviewJob::default()
        };
    }

    /// Returns whether the preview must be repainted.
    pub fn poll_job(&mut self, elapsed: Duration) -> bool {
        let Some(job) = &mut self.job else {
            return false;
        };
        self.running_duration += elapsed;
        match job.take_result() {
            None => return self.get_slow_job_percent().is_some(),
            Some(Ok(preview)) => self.end_job(PreviewState::Ready(preview)),
            Some(Err(error)) => self.show_error(describe_error(&error)),
        }
        true
    }

    /// `image` must be that of the current state.
    pub fn get_scaled_image(&self, image: &ClipboardImage, size: Point) -> Ref<'_, RgbImage> {
        let is_cached = self
            .scaled_image
            .borrow()
            .as_ref()
            .is_some_and(|scaled_image| scaled_image.size == size);
        if !is_cached {
            self.scaled_image.replace(Some(RgbImage::from_scaled_rgba(image, size)));
        }
        Ref::map(self.scaled_image.borrow(), |scaled_image| {
            scaled_image.as_ref().expect("the image has just been scaled")
        })
    }
}
