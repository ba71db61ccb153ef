//! The message that is shown over the window for a few seconds.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Error;

use super::error_text::describe_error;
use super::job::{Cancelled, is_cancellation};

const INFO_TIMEOUT: Duration = Duration::from_secs(6);
const ERROR_TIMEOUT: Duration = Duration::from_secs(18);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotificationKind {
    Info,
    Error,
    /// A click on the notification opens the directory of this file.
    SavedFile(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub text: String,
    pub kind: NotificationKind,
}

/// Holds at most one notification. A new one replaces it, and it expires after a timeout.
#[derive(Default)]
pub struct Notifications {
    current: Option<Notification>,
    remaining_time: Duration,
    has_changed: bool,
}

impl Notifications {
    pub fn get_current(&self) -> Option<&Notification> {
        self.current.as_ref()
    }

    pub fn show_info(&mut self, text: String) {
        self.show_notification(text, NotificationKind::Info);
    }

    pub fn show_saved_file(&mut self, text: String, path: PathBuf) {
        self.show_notification(text, NotificationKind::SavedFile(path));
    }

    /// Shows `error` with its causes. A cancellation is shown as information.
    pub fn show_error(&mut self, error: &Error) {
        if is_cancellation(error) {
            self.show_info(Cancelled.to_string());
        } else {
            self.show_notification(describe_error(error), NotificationKind::Error);
        }
    }

    fn show_notification(&mut self, text: String, kind: NotificationKind) {
        self.remaining_time = if kind == NotificationKind::Error {
            ERROR_TIMEOUT
        } else {
            INFO_TIMEOUT
        };
        self.current = Some(Notification { text, kind });
        self.has_changed = true;
    }

    /// Removes the current notification and returns it.
    pub fn dismiss_current(&mut self) -> Option<Notification> {
        self.has_changed |= self.current.is_some();
        self.current.take()
    }

    pub fn advance_time(&mut self, elapsed: Duration) {
        self.remaining_time = self.remaining_time.saturating_sub(elapsed);
        if self.remaining_time.is_zero() {
            self.dismiss_current();
        }
    }

    /// Whether a notification has appeared or disappeared since the last call.
    pub fn take_change_flag(&mut self) -> bool {
        mem::take(&mut self.has_changed)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use anyhow::{Error, anyhow};

    use super::{Cancelled, NotificationKind, Notifications};

    fn count_seconds_until_expiry(notifications: &mut Notifications) -> u32 {
        let mut seconds = 0;
        while notifications.get_current().is_some() {
            notifications.advance_time(Duration::from_secs(1));
            seconds += 1;
        }
        seconds
    }

    #[test]
    fn error_outlasts_information() {
        let mut notifications = Notifications::default();
        notifications.show_info("saved".into());
        assert_eq!(count_seconds_until_expiry(&mut notifications), 6);
        notifications.show_error(&anyhow!("disk full"));
        assert_eq!(count_seconds_until_expiry(&mut notifications), 18);
    }

    #[test]
    fn new_notification_replaces_current_and_restarts_timeout() {
        let mut notifications = Notifications::default();
        notifications.show_info("first".into());
        notifications.advance_time(Duration::from_secs(5));
        notifications.show_info("second".into());
        assert_eq!(notifications.get_current().unwrap().text, "second");
        assert_eq!(count_seconds_until_expiry(&mut notifications), 6);
    }

    #[test]
    fn cancellation_is_not_an_error() {
        let mut notifications = Notifications::default();
        notifications.show_error(&Error::new(Cancelled).context("cannot save"));
        assert_eq!(notifications.get_current().unwrap().kind, NotificationKind::Info);
    }

    #[test]
    fn change_flag_is_set_only_by_appearance_and_expiry() {
        let mut notifications = Notifications::default();
        notifications.show_info("saved".into());
        assert!(notifications.take_change_flag());
        for expected in [false, true, false] {
            notifications.advance_time(Duration::from_secs(3));
            assert_eq!(notifications.take_change_flag(), expected);
        }
    }
}
