//! Rejects endpoints that are invalid, or that are only a guess.

use anyhow::{Result, bail, ensure};

use super::border::BorderGap;
use super::defaults::{CandidateEndpoints, DefaultRule};
use super::fixed::FixedEndpoints;
use super::hints::EndpointHints;
use crate::import::options::ReadOptions;
use crate::locale::message;
use crate::maze::Grid;

pub struct EndpointValidator<'a> {
    pub grid: &'a Grid,
    pub gaps: &'a [BorderGap],
    pub hints: &'a EndpointHints,
    pub fixed: FixedEndpoints,
    pub candidate: CandidateEndpoints,
}

impl EndpointValidator<'_> {
    /// The error names the problem and, if they could resolve it, the options that are absent from `options`.
    pub fn validate_candidate(&self, options: &ReadOptions) -> Result<()> {
        // The other option cannot resolve these two errors, so they have no advice.
        if options.from.is_some() {
            self.check_entrance_is_open()?;
        }
        if options.to.is_some() {
            self.check_exit_is_open()?;
        }

        let Err(problem) = self.check_all_conditions() else {
            return Ok(());
        };
        match (&options.from, &options.to) {
            (None, None) => bail!(message!("text-endpoint-advice-both", problem)),
            (None, Some(_)) => bail!(message!("text-endpoint-advice-entrance", problem)),
            (Some(_), None) => bail!(message!("text-endpoint-advice-exit", problem)),
            (Some(_), Some(_)) => Err(problem),
        }
    }

    fn check_all_conditions(&self) -> Result<()> {
        if !self.fixed.is_complete() {
            self.check_default_is_reliable()?;
        }
        self.check_entrance_is_open()?;
        self.check_exit_is_open()?;
        let position = self.grid.get_display_position(self.candidate.exit);
        ensure!(
            self.candidate.entrance != self.candidate.exit || self.fixed.is_complete(),
            message!("text-endpoints-identical", position)
        );
        Ok(())
    }

    /// Fails if the input suggests other endpoints than those of the default rule.
    fn check_default_is_reliable(&self) -> Result<()> {
        if let Some(ambiguity) = &self.hints.ambiguity {
            bail!(ambiguity.clone());
        }
        // These two rules are specific enough to pair with a single mark.
        if matches!(self.candidate.rule, DefaultRule::OnlyGap | DefaultRule::Micromouse) {
            return Ok(());
        }
        ensure!(!self.hints.has_entrance_mark(), message!("text-exit-unmarked"));
        ensure!(!self.hints.has_exit_mark(), message!("text-entrance-unmarked"));

        let are_both_open = self.grid.is_open(self.candidate.entrance) && self.grid.is_open(self.candidate.exit);
        if let [gap] = self.gaps {
            let position = self.grid.get_display_position(gap.get_middle_cell());
            ensure!(are_both_open, message!("text-border-has-one-gap", position));
        }
        Ok(())
    }

    fn check_entrance_is_open(&self) -> Result<()> {
        let position = self.grid.get_display_position(self.candidate.entrance);
        ensure!(
            self.grid.is_open(self.candidate.entrance),
            message!("text-entrance-is-wall", position)
        );
        Ok(())
    }

    fn check_exit_is_open(&self) -> Result<()> {
        let position = self.grid.get_display_position(self.candidate.exit);
        ensure!(
            self.grid.is_open(self.candidate.exit),
            message!("text-exit-is-wall", position)
        );
        Ok(())
    }
}
