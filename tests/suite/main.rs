//! All tests, as one program so that it is linked once.

mod algorithms;
mod command_line;
mod compare;
mod desktop;
mod editing;
mod figures;
mod gallery;
mod games;
mod golden;
mod keyboard;
mod layouts;
mod oracle;
mod read_pictures;
mod read_random_pictures;
mod read_random_text;
mod read_refusals;
mod read_spellings;
mod round_trips;
mod screens;
mod session;
mod solver_codes;
mod stepping;
mod support;
mod textbook;
mod watching;
mod window;
