//! The request for one table or chart of an experiment, and the results that such requests share.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Result, bail};

use super::command_line::CommandLine;
use super::experiment::{ExperimentMazes, ExperimentRequest};
use super::preview::{Preview, capture_clipboard_text};
use super::{ClipboardContent, ExportRequest};
use crate::locale::{Language, message};
use crate::report::chart::{Chart, ChartOptions};
use crate::report::experiment::{ALL_CORES, Experiment, Measure};
use crate::report::image_format::ImageFormat;
use crate::report::table::TableFormat;
use crate::runner::ProgressCallback;

#[derive(Clone)]
pub enum ExperimentOutput {
    Table(TableFormat),
    Chart {
        format: ImageFormat,
        options: ChartOptions,
        language: Language,
    },
}

impl ExperimentOutput {
    /// It needs no results, so it can reject an output before the searches of `experiment` run.
    pub fn validate_for(&self, experiment: &Experiment) -> Result<()> {
        if let ExperimentOutput::Chart { options, .. } = self {
            Chart::from_experiment(experiment, options)?;
        }
        Ok(())
    }

    /// `experiment` has the results of `request`.
    pub fn write_file(
        &self,
        output: &mut dyn Write,
        request: &ExperimentRequest,
        experiment: &Experiment,
    ) -> Result<()> {
        match self {
            ExperimentOutput::Table(format) => {
                experiment.write_table_file(output, *format, &request.select_table_rows())
            }
            ExperimentOutput::Chart {
                format,
                options,
                language,
            } => language.run_task(|| Chart::from_experiment(experiment, options)?.write_image(output, *format)),
        }
    }
}

struct SearchResults {
    command_line: CommandLine,
    experiment: Experiment,
    /// It names the mazes that could not be read, if there were any.
    note: String,
}

/// The results of the latest experiment, which its clones share. A new title or format then repeats no search, and a
/// saved file has the same times as its preview.
#[derive(Clone, Default)]
pub struct ResultCache(Arc<Mutex<Option<Arc<SearchResults>>>>);

impl ResultCache {
    fn lock_results(&self) -> MutexGuard<'_, Option<Arc<SearchResults>>> {
        self.0.lock().expect("no thread panics while it holds the lock")
    }
}

pub struct ExperimentOutputRequest {
    /// It must name its solvers.
    pub experiment: ExperimentRequest,
    pub output: ExperimentOutput,
    pub cache: ResultCache,
}

impl ExperimentOutputRequest {
    fn get_or_run_searches(&self, progress: ProgressCallback) -> Result<Arc<SearchResults>> {
        let command_line = self.experiment.create_search_command_line();
        if let Some(results) = &*self.cache.lock_results()
            && results.command_line == command_line
        {
            return Ok(Arc::clone(results));
        }
        let mut request = self.experiment.clone();
        let mut errors = request.load_mazes(progress)?;
        let mut note = String::new();
        if let (Some(first_error), ExperimentMazes::Listed(listed_mazes)) = (errors.first(), &request.mazes) {
            if errors.len() == listed_mazes.len() {
                return Err(errors.swap_remove(0));
            }
            note = message!(
                "report-preview-unreadable",
                unreadable_count = errors.len(),
                maze_count = listed_mazes.len(),
                error = format!("{first_error:#}")
            );
        }
        let mut experiment = request.create_experiment(|_| bail!(message!("report-no-solver")))?;
        self.output.validate_for(&experiment)?;
        experiment.run_searches(ALL_CORES, progress)?;
        let results = Arc::new(SearchResults {
            command_line,
            experiment,
            note,
        });
        *self.cache.lock_results() = Some(Arc::clone(&results));
        Ok(results)
    }
}

impl ExportRequest for ExperimentOutputRequest {
    fn get_file_name(&self) -> String {
        match &self.output {
            ExperimentOutput::Table(format) => format!("table.{format}"),
            ExperimentOutput::Chart { format, .. } => format!("chart.{format}"),
        }
    }

    fn create_command_line(&self) -> CommandLine {
        let mut command_line = self.experiment.create_command_line();
        if let ExperimentOutput::Chart { options, language, .. } = &self.output {
            let is_raw = matches!(&self.experiment.mazes, ExperimentMazes::Generated { grid, .. } if grid.is_raw);
            command_line.add_changed_option("--chart", options.measure, Measure::select_default(is_raw));
            command_line.add_flag("--log", options.is_logarithmic);
            command_line.add_image_options(&options.title, options.theme, *language);
        }
        command_line
    }

    fn write_output(&self, output: &mut dyn Write, progress: ProgressCallback) -> Result<()> {
        let results = self.get_or_run_searches(progress)?;
        self.output.write_file(output, &self.experiment, &results.experiment)
    }

    fn create_preview(&self, progress: ProgressCallback) -> Result<Preview> {
        let results = self.get_or_run_searches(progress)?;
        let mut preview = match &self.output {
            ExperimentOutput::Table(format) => Preview::from_text_output(Some(*format), |output| {
                self.output.write_file(output, &self.experiment, &results.experiment)
            })?,
            ExperimentOutput::Chart { options, language, .. } => {
                let image =
                    language.run_task(|| Chart::from_experiment(&results.experiment, options)?.render_image())?;
                Preview::from_image(image, String::new())
            }
        };
        preview.note = results.note.clone();
        Ok(preview)
    }

    fn can_copy(&self) -> bool {
        true
    }

    fn create_clipboard_content(&self, progress: ProgressCallback) -> Result<ClipboardContent> {
        let ExperimentOutput::Chart { options, language, .. } = &self.output else {
            return capture_clipboard_text(|output| self.write_output(output, progress));
        };
        let results = self.get_or_run_searches(progress)?;
        let image = language.run_task(|| Chart::from_experiment(&results.experiment, options)?.render_image())?;
        Ok(ClipboardContent::Image(image))
    }
}
