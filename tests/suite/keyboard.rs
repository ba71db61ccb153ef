//! The raw event sequences that minifb's three backends send, and the input events that they are translated to.

use pixelmaze::internal::init::keyboard::Backend::{MacOs, Windows, X11};
use pixelmaze::internal::init::keyboard::RawKeyEvent::{Char, FocusLost, KeyDown, KeyUp};
use pixelmaze::internal::init::keyboard::{Backend, KeyCode, Keyboard, RawKeyEvent};
use pixelmaze::internal::init::mouse::Mouse;
use pixelmaze::internal::ui::input::InputEvent::{Close, Hold, Press, Release, Repeat, Type, Wheel};
use pixelmaze::internal::ui::input::{InputEvent, Key};
use pixelmaze::maze::Direction;

const BACKENDS: [Backend; 3] = [X11, Windows, MacOs];

/// Translates `raw_events` with a keyboard on which no key is down.
fn translate_events(backend: Backend, raw_events: &[RawKeyEvent]) -> Vec<InputEvent> {
    Keyboard::new(backend).translate_events(raw_events)
}

/// Presses and releases the key `code`, which produces `character`, while `modifiers` are down.
fn tap_key(backend: Backend, modifiers: &[KeyCode], code: KeyCode, character: char) -> Vec<InputEvent> {
    let mut raw_events: Vec<RawKeyEvent> = modifiers.iter().copied().map(KeyDown).collect();
    raw_events.extend([KeyDown(code), Char(character), KeyUp(code)]);
    translate_events(backend, &raw_events)
}

/// The expected events for a key that produces text.
fn create_text_events(typed_character: char, key_character: char) -> [InputEvent; 2] {
    [Type(typed_character), Press(Key::Char(key_character))]
}

/// The expected events for a movement key that is pressed and released.
fn create_hold_events(key: Key) -> [InputEvent; 3] {
    [Press(key), Hold(key), Release(key)]
}

#[test]
fn type_event_keeps_case_and_press_event_is_lowercase() {
    for backend in BACKENDS {
        assert_eq!(tap_key(backend, &[], KeyCode::G, 'g'), create_text_events('g', 'g'));
        assert_eq!(
            tap_key(backend, &[KeyCode::RightShift], KeyCode::G, 'G'),
            create_text_events('G', 'g')
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftShift], KeyCode::Slash, '?'),
            create_text_events('?', '?')
        );
        assert_eq!(tap_key(backend, &[], KeyCode::Space, ' '), create_text_events(' ', ' '));
        assert_eq!(
            tap_key(backend, &[], KeyCode::NumPadPlus, '+'),
            create_text_events('+', '+')
        );
    }
}

#[test]
fn named_keys_emit_no_type_event() {
    let keys = [
        (KeyCode::Enter, '\r', Key::Enter),
        (KeyCode::NumPadEnter, '\r', Key::Enter),
        (KeyCode::Escape, '\x1b', Key::Esc),
        (KeyCode::Backspace, '\x08', Key::Backspace),
    ];
    for (code, character, key) in keys {
        assert_eq!(tap_key(X11, &[], code, character), [Press(key)]);
        assert_eq!(tap_key(Windows, &[], code, character), [Press(key)]);
        assert_eq!(translate_events(MacOs, &[KeyDown(code), KeyUp(code)]), [Press(key)]);
    }
    assert_eq!(tap_key(X11, &[], KeyCode::Delete, '\x7f'), [Press(Key::Delete)]);
    assert_eq!(tap_key(X11, &[], KeyCode::Tab, '\t'), [Press(Key::Tab)]);
    assert_eq!(
        tap_key(MacOs, &[], KeyCode::Up, '\u{f700}'),
        create_hold_events(Key::Arrow(Direction::Up))
    );
    assert_eq!(tap_key(MacOs, &[], KeyCode::F1, '\u{f704}'), [Press(Key::F1)]);
    assert_eq!(tap_key(MacOs, &[], KeyCode::F2, '\u{f705}'), []);
}

#[test]
fn auto_repeat_emits_type_and_repeat_without_press_or_hold() {
    let key = Key::Char('d');
    let keystroke = [KeyDown(KeyCode::D), Char('d')];
    for backend in BACKENDS {
        let mut keyboard = Keyboard::new(backend);
        assert_eq!(
            keyboard.translate_events(&keystroke),
            [Type('d'), Press(key), Hold(key)]
        );
        assert_eq!(keyboard.translate_events(&keystroke), [Type('d'), Repeat(key)]);
        assert_eq!(keyboard.translate_events(&[KeyUp(KeyCode::D)]), [Release(key)]);
        assert_eq!(
            keyboard.translate_events(&keystroke),
            [Type('d'), Press(key), Hold(key)]
        );
    }
}

#[test]
fn ctrl_with_letter_emits_shortcut() {
    for backend in [X11, Windows] {
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftCtrl], KeyCode::S, '\x13'),
            [Press(Key::Ctrl('s'))]
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::RightCtrl, KeyCode::LeftShift], KeyCode::Z, '\x1a'),
            [Press(Key::CtrlShift('z'))]
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftCtrl], KeyCode::M, '\r'),
            [Press(Key::Ctrl('m'))]
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftCtrl], KeyCode::Enter, '\n'),
            [Press(Key::Enter)]
        );
        assert_eq!(tap_key(backend, &[KeyCode::LeftCtrl], KeyCode::LeftBracket, '\x1b'), []);
    }
    assert_eq!(tap_key(X11, &[KeyCode::LeftCtrl], KeyCode::Key1, '1'), []);
    let repeated_shortcut = [
        KeyDown(KeyCode::LeftCtrl),
        KeyDown(KeyCode::Z),
        Char('\x1a'),
        KeyDown(KeyCode::Z),
        Char('\x1a'),
    ];
    assert_eq!(
        translate_events(Windows, &repeated_shortcut),
        [Press(Key::Ctrl('z')), Repeat(Key::Ctrl('z'))]
    );
}

#[test]
fn cmd_maps_to_ctrl_on_macos() {
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftSuper], KeyCode::S, 's'),
        [Press(Key::Ctrl('s'))]
    );
    // macOS reports the state of all modifiers when one changes, and sends `KeyUp` twice while Cmd is down.
    let released_modifiers = [
        KeyCode::LeftCtrl,
        KeyCode::RightCtrl,
        KeyCode::RightShift,
        KeyCode::LeftAlt,
        KeyCode::RightAlt,
    ];
    let mut raw_events = released_modifiers.map(KeyUp).to_vec();
    raw_events.extend([
        KeyDown(KeyCode::LeftShift),
        KeyDown(KeyCode::LeftSuper),
        KeyUp(KeyCode::RightSuper),
    ]);
    raw_events.extend([KeyDown(KeyCode::Z), Char('z'), KeyUp(KeyCode::Z), KeyUp(KeyCode::Z)]);
    assert_eq!(translate_events(MacOs, &raw_events), [Press(Key::CtrlShift('z'))]);
    // With Ctrl down, macOS sends no `Char` event.
    assert_eq!(
        translate_events(
            MacOs,
            &[KeyDown(KeyCode::LeftCtrl), KeyDown(KeyCode::S), KeyUp(KeyCode::S)]
        ),
        []
    );
}

#[test]
fn alt_or_super_with_letter_emits_no_press() {
    for backend in [X11, Windows] {
        for modifier in [
            KeyCode::LeftAlt,
            KeyCode::RightAlt,
            KeyCode::LeftSuper,
            KeyCode::RightSuper,
        ] {
            assert_eq!(tap_key(backend, &[modifier], KeyCode::S, 's'), []);
            assert_eq!(tap_key(backend, &[modifier], KeyCode::G, 'п'), []);
            let letter_after_release = [KeyDown(modifier), KeyUp(modifier), KeyDown(KeyCode::P), Char('p')];
            assert_eq!(
                translate_events(backend, &letter_after_release),
                create_text_events('p', 'p')
            );
        }
    }
    assert_eq!(
        tap_key(X11, &[KeyCode::LeftCtrl, KeyCode::LeftAlt], KeyCode::Q, '\x11'),
        []
    );
    assert_eq!(tap_key(MacOs, &[KeyCode::LeftAlt], KeyCode::P, 'π'), [Type('π')]);
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftAlt, KeyCode::LeftSuper], KeyCode::S, 'ß'),
        []
    );
}

#[test]
fn altgr_and_option_produce_text() {
    assert_eq!(tap_key(X11, &[], KeyCode::Key8, '['), create_text_events('[', '['));
    assert_eq!(
        tap_key(X11, &[KeyCode::RightAlt], KeyCode::Key8, '['),
        create_text_events('[', '[')
    );
    assert_eq!(
        tap_key(Windows, &[KeyCode::LeftCtrl, KeyCode::LeftAlt], KeyCode::Key8, '['),
        create_text_events('[', '[')
    );
    assert_eq!(
        tap_key(Windows, &[KeyCode::LeftCtrl, KeyCode::LeftAlt], KeyCode::S, 'ś'),
        [Type('ś')]
    );
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftAlt], KeyCode::Key5, '['),
        create_text_events('[', '[')
    );
}

#[test]
fn alt_arrow_emits_shortcut_and_alt_f4_emits_close() {
    for backend in BACKENDS {
        let tap_with_alt = |code| translate_events(backend, &[KeyDown(KeyCode::LeftAlt), KeyDown(code), KeyUp(code)]);
        assert_eq!(tap_with_alt(KeyCode::Left), [Press(Key::AltArrow(Direction::Left))]);
        assert_eq!(tap_with_alt(KeyCode::Right), [Press(Key::AltArrow(Direction::Right))]);
        assert_eq!(tap_with_alt(KeyCode::Up), []);
        assert_eq!(tap_with_alt(KeyCode::F4), [Close]);
        assert_eq!(translate_events(backend, &[KeyDown(KeyCode::F4)]), []);
    }
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftAlt], KeyCode::Left, '\u{f702}'),
        [Press(Key::AltArrow(Direction::Left))]
    );
}

#[test]
fn non_latin_letter_maps_to_latin_letter_on_same_key() {
    for backend in BACKENDS {
        assert_eq!(tap_key(backend, &[], KeyCode::G, 'п'), create_text_events('п', 'g'));
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftShift], KeyCode::P, 'Π'),
            create_text_events('Π', 'p')
        );
        assert_eq!(tap_key(backend, &[], KeyCode::G, 'ע'), create_text_events('ע', 'g'));
        assert_eq!(tap_key(backend, &[], KeyCode::Q, ';'), create_text_events(';', 'q'));
        assert_eq!(
            tap_key(backend, &[], KeyCode::Semicolon, ';'),
            create_text_events(';', ';')
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftShift], KeyCode::Period, 'Ю'),
            create_text_events('Ю', '>')
        );
        assert_eq!(
            tap_key(backend, &[], KeyCode::W, 'ц')[1..],
            create_hold_events(Key::Char('w'))
        );
    }
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftSuper], KeyCode::Z, 'я'),
        [Press(Key::Ctrl('z'))]
    );
}

#[test]
fn russian_and_greek_letters_map_without_key_code_on_x11() {
    let russian = "фисвуапршолдьтщзйкыегмцчня".chars().zip('a'..='z');
    // The Greek layout has no letter on the Q key.
    let greek_before_q = "αβψδεφγηιξκλμνοπ".chars().zip('a'..='p');
    let greek_after_q = "ρστθωςχυζ".chars().zip('r'..='z');
    for (character, latin_letter) in russian.chain(greek_before_q).chain(greek_after_q) {
        assert_eq!(
            translate_events(X11, &[Char(character)]),
            create_text_events(character, latin_letter)
        );
        assert_eq!(
            translate_events(X11, &[KeyDown(KeyCode::LeftCtrl), Char(character)]),
            [Press(Key::Ctrl(latin_letter))]
        );
    }
    // A `Char` event must not be attributed to a preceding modifier or arrow key.
    assert_eq!(
        translate_events(
            X11,
            &[KeyDown(KeyCode::LeftShift), Char('Ы'), KeyUp(KeyCode::LeftShift)]
        ),
        create_text_events('Ы', 's')
    );
    let left = Key::Arrow(Direction::Left);
    assert_eq!(
        translate_events(X11, &[KeyDown(KeyCode::Left), Char('+')]),
        [[Press(left), Hold(left)], create_text_events('+', '+')].concat()
    );
}

#[test]
fn french_layout_maps_by_character_not_key_code() {
    // These backends derive the key code from the key's physical position in the US layout.
    for backend in [Windows, MacOs] {
        assert_eq!(tap_key(backend, &[], KeyCode::W, 'z'), create_text_events('z', 'z'));
        assert_eq!(
            tap_key(backend, &[], KeyCode::Q, 'a')[1..],
            create_hold_events(Key::Char('a'))
        );
        assert_eq!(
            tap_key(backend, &[KeyCode::LeftShift], KeyCode::Key2, '2'),
            create_text_events('2', '2')
        );
    }
    assert_eq!(
        tap_key(Windows, &[KeyCode::LeftCtrl], KeyCode::W, '\x1a'),
        [Press(Key::Ctrl('z'))]
    );
    assert_eq!(
        tap_key(MacOs, &[KeyCode::LeftSuper], KeyCode::W, 'z'),
        [Press(Key::Ctrl('z'))]
    );
    assert_eq!(
        translate_events(X11, &[KeyDown(KeyCode::LeftShift), Char('2')]),
        create_text_events('2', '2')
    );
}

#[test]
fn keypad_maps_to_arrows_unless_it_produces_digits() {
    let arrows = [
        (KeyCode::NumPad8, Direction::Up),
        (KeyCode::NumPad2, Direction::Down),
        (KeyCode::NumPad4, Direction::Left),
        (KeyCode::NumPad6, Direction::Right),
    ];
    for backend in BACKENDS {
        for (code, direction) in arrows {
            assert_eq!(
                translate_events(backend, &[KeyDown(code), KeyUp(code)]),
                create_hold_events(Key::Arrow(direction))
            );
        }
        assert_eq!(
            tap_key(backend, &[], KeyCode::NumPad8, '8'),
            create_text_events('8', '8')
        );
    }
}

#[test]
fn focus_loss_releases_all_keys() {
    let mut keyboard = Keyboard::new(MacOs);
    keyboard.translate_events(&[
        KeyDown(KeyCode::Right),
        Char('\u{f703}'),
        KeyDown(KeyCode::G),
        Char('g'),
        KeyDown(KeyCode::LeftSuper),
    ]);
    assert_eq!(
        keyboard.translate_events(&[FocusLost]),
        [Release(Key::Arrow(Direction::Right))]
    );
    assert_eq!(
        keyboard.translate_events(&[KeyUp(KeyCode::Right), KeyDown(KeyCode::G), Char('g')]),
        create_text_events('g', 'g')
    );
}

#[test]
fn fractional_scrolls_accumulate_to_whole_notches() {
    let mut mouse = Mouse::default();
    assert_eq!(mouse.accumulate_scroll(0.375), []);
    assert_eq!(mouse.accumulate_scroll(0.375), []);
    assert_eq!(mouse.accumulate_scroll(0.375), [Wheel(1)]);
    assert_eq!(mouse.accumulate_scroll(0.875), [Wheel(1)]);
    assert_eq!(mouse.accumulate_scroll(-2.5), [Wheel(-1), Wheel(-1)]);
}

#[test]
fn text_size_and_settings_shortcuts_work_with_or_without_a_character() {
    for (code, symbol) in [(KeyCode::Minus, '-'), (KeyCode::Comma, ','), (KeyCode::NumPadPlus, '+')] {
        let expected = [Press(Key::Ctrl(symbol))];
        assert_eq!(tap_key(X11, &[KeyCode::LeftCtrl], code, symbol), expected);
        assert_eq!(tap_key(MacOs, &[KeyCode::LeftSuper], code, symbol), expected);
        assert_eq!(
            translate_events(Windows, &[KeyDown(KeyCode::LeftCtrl), KeyDown(code)]),
            expected
        );
    }
}
