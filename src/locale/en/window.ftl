## Commands and keys in the help dialog

window-help-footer = Click a line to run it. Tab reaches every button.
window-help-group-creation = Mazes
window-help-group-solving = Solving
window-help-group-playback = Playback
window-help-group-game = Playing
window-help-group-editor = Editing
window-help-group-view = View
window-help-group-export = Export
window-help-group-general = Anywhere
window-help-new-maze = new maze
window-help-generator-menu = choose the generator
window-help-size-menu = size, loops, terrain
window-help-resize = smaller, larger
window-help-openness = loops or density
window-help-raw-scatter = walls at random
window-help-build = watch it being built
window-help-edit = edit it
window-help-empty-grid = empty grid
window-help-text-input = type a code or size
window-help-open-file = open a file
window-help-paste-maze = paste a maze
window-help-previous-maze = previous maze
window-help-next-maze = next maze
window-help-solve = solve
window-help-solver-menu = choose the solver
window-help-race-menu = race solvers
window-help-diagonal-rule = diagonal moves
window-help-check = check my answer
window-help-play = play, or resume
window-help-pause = pause, run
window-help-step = step back, forward
window-help-level = level back, forward
window-help-speed = slower, faster
window-help-seek-start = to the start
window-help-seek-end = to the end
window-help-seek-tenths = jump by tenths
window-help-move = move
window-help-move-diagonally-up = diagonally up
window-help-move-diagonally-down = diagonally down
window-help-hint = hint
window-help-junctions = run to junctions
window-help-fog = fog
window-help-restart = start again
window-help-give-up = give up
window-help-move-cursor = move the cursor
window-help-wall = wall or floor
window-help-floor = floor of that cost
window-help-draw = draw while moving
window-help-entrance = entrance here
window-help-exit = exit here
window-help-undo = undo
window-help-redo = redo
window-help-undo-redo = undo, redo
window-help-accept = done
window-help-pick-cell = this cell
window-help-toggle-row = tick
window-help-edit-text = edit the text
window-help-show-maze = continue
window-help-next-view = next view
window-help-wall-style = thin walls
window-help-cursor = point at a cell
window-help-pan = pan, or point
window-help-zoom = zoom in, out
window-help-zoom-to-fit = fit the window
window-help-theme = dark or light
window-help-lecture = lecture layout
window-help-text-size = text size
window-help-screenshot = picture of the window
window-help-figure = figure for a report
window-help-copy-figure = copy that figure
window-help-animation = animation (GIF)
window-help-save-maze = the maze as text
window-help-worksheets = worksheets (PDF)
window-help-settings = settings
window-help-help = this help
window-help-back = back, or cancel
window-help-quit = quit
window-help-option-language = The window's language [default: as last chosen, or the system's; for capture, en]

## Key names

window-key-arrows = Arrows
window-key-digits = 1 to 9
window-key-space = Space
window-key-shift = Shift+{ $key }
window-key-up = Up
window-key-down = Down
window-key-left = Left
window-key-right = Right
window-key-alt = Alt+{ $key }
window-key-tab = Tab
window-key-enter = Enter
window-key-escape = Esc
window-key-backspace = Backspace
window-key-delete = Delete
window-key-home = Home
window-key-end = End
window-key-page-up = PgUp
window-key-page-down = PgDn
window-key-f1 = F1
window-key-f11 = F11
window-key-f12 = F12
window-key-command = Cmd+{ $key }
window-key-control = Ctrl+{ $key }
window-key-unknown = unknown key { $name }: expected one character, Ctrl+ and a letter, or one of { $names }

## Window titles and headings

window-title-with-maze = pixelmaze - { $screen } - { $maze }
window-title-without-maze = pixelmaze - { $screen }
window-title-close = Close
window-title-game-over = Game over
window-title-game-won = You win
window-title-answer-check = Answer
window-title-generating = Generating
window-title-editor = Edit
window-title-endpoint-picker = Ends
window-title-game = Play
window-title-importing = Reading
window-title-built = Built
window-title-building = Building
window-title-race-over = Race over
window-title-race = Race
window-title-solving = Solving
window-title-solved = Solved
window-title-no-path = No path
window-title-gave-up = Gave up
window-title-viewer = Maze
window-title-welcome = Welcome

## Names of choices

window-generator-backtracker = Backtracker
window-generator-scatter = Scatter
window-generator-prim = Prim
window-generator-kruskal = Kruskal
window-generator-wilson = Wilson
window-generator-eller = Eller
window-generator-hunt-and-kill = Hunt and kill
window-generator-division = Division
window-generator-sidewinder = Sidewinder
window-generator-binary-tree = Binary tree
window-view-tree = tree
window-view-plain = plain
window-view-heat = heat
window-view-numbers = numbers
window-view-array = array
window-view-path = path
window-view-graph = graph
window-walls-thick = blocks
window-walls-thin = thin
window-theme-dark = Dark
window-theme-light = Light
window-language-english = English
window-language-chinese = Chinese
window-language-own-name = English
window-maze-name-edited = edited
window-answer-no-path = no path
window-answer-gave-up = gave up

## Buttons

window-button-submit = Go
window-button-new-maze = New maze
window-button-play-again = Play again
window-button-quit = Quit
window-button-back-to-maze = Back to the maze
window-button-open = Open
window-button-settings = Settings
window-button-help = Help
window-button-resume-game = Resume
window-button-play = Play
window-button-solve = Solve
window-button-race = Race
window-button-edit = Edit
window-button-view = View: { $view }
window-button-figure = Save figure
window-button-cancel = Cancel
window-button-wall = Wall
window-button-entrance = Entrance
window-button-exit = Exit
window-button-floor = Floor
window-button-undo = Undo
window-button-redo = Redo
window-button-done = Done
window-button-pick-cell = This cell
window-button-hint = Hint
window-button-junctions = Run to junctions
window-button-fog = Fog
window-button-restart = Start again
window-button-give-up = Give up
window-button-pause-game = Pause
window-button-open-file = Open file
window-button-paste = Paste
window-button-text-input = Type a code
window-button-empty-grid = Empty grid
window-button-create = Create
window-button-check = Check
window-button-check-again = Check another
window-button-change = Change
window-button-show = Show
window-button-zoom-in = Zoom in
window-button-zoom-out = Zoom out
window-button-zoom-to-fit = Fit the window
window-button-lecture = Lecture layout
window-link-build = Watch it being built
window-link-paste = Paste a maze

## Tooltips

window-tooltip = { $label } ({ $key })
window-tooltip-previous-maze = Previous maze
window-tooltip-next-maze = Next maze
window-tooltip-seek-start = To the start
window-tooltip-step-back = Step back
window-tooltip-pause = Pause
window-tooltip-run = Run
window-tooltip-step-forward = Step forward
window-tooltip-seek-end = To the end
window-tooltip-speed = Speed
window-tooltip-generator = Generator
window-tooltip-size = Size
window-tooltip-solver = Solver
window-tooltip-save-menu = Quick save
window-tooltip-leave-lecture = Leave the lecture layout
window-tooltip-decrease = Previous { $label }
window-tooltip-increase = Next { $label }
window-scroll-up = Scroll up
window-scroll-down = Scroll down

## Labels of values

window-label-size = size
window-label-width = width
window-label-height = height
window-label-terrain = terrain
window-label-min-moves = fewest
window-label-cost = cost
window-label-min-cost = least cost
window-label-time = time
window-label-hints = hints
window-label-row = row
window-label-column = column
window-label-parent = parent
window-label-depth = depth
window-label-moves = moves
window-label-peak-frontier = peak frontier
window-label-steps = search steps
window-label-cell = cell
window-label-endpoints = entrance and exit
window-label-seed = seed
window-percent = { $percent }%

## Welcome, GameOver and Close

window-welcome-subtitle = Generate, solve and play mazes
window-welcome-continue = Continue
window-welcome-recent = Recent mazes
window-welcome-no-recent = The mazes that you make, open or edit will be listed here.
window-welcome-recent-file = file
window-welcome-recent-copy = copy
window-game-over-unsolvable = There was no way out
window-game-over-gave-up = Here is the way
window-game-over-optimal = A perfect run!
window-game-over-won = You made it!
window-game-over-user-label = Your route
window-game-over-best-label = Best route
window-quit-would-lose-edits = { $error }. Quit once more to leave without them
window-quit-would-lose-file = { $error }. Quit once more to leave without that file
window-exit-with-unsaved-edits = some edits could not be saved

## Documents, settings and saving

window-edits-not-saved = your edits are not saved
window-no-maze = there is no maze yet
window-job-cancelled = Cancelled
window-job-panicked = a background thread panicked
window-autosave-file-changed = { $path } was replaced or modified
window-save-no-directory = Nothing was saved: capture writes only its -o, unless it is given --shots
window-save-queue-full = not saved: { $limit } other files are still being written
window-save-progress = Saving: { $percent }%
window-saved = Saved { $path }
window-saved-to-fallback = Saved { $path }, since { $directory } cannot be written
window-settings-not-saved = Your settings will not be remembered: cannot write { $path }
window-race-size-invalid = A race takes two to four solvers
window-diagonal-rule-changed = Diagonal moves: { $rule }
window-thin-walls-refused = Thin walls need a maze of rooms, which this one is not
window-size-rounded = This generator needs odd sides, so { $size } became { $actual_size }. Scatter and Empty grid take any size.

## Errors of the operating system

window-cause-separator = {": "}
window-io-not-found = no such file or directory
window-io-permission-denied = permission denied
window-io-is-directory = it is a directory
window-io-not-directory = it is not a directory
window-io-already-exists = a file of that name exists
window-io-read-only = the disk is read-only
window-io-storage-full = the disk is full

## Menus

window-view-menu-title = How a search is shown
window-view-menu-walls = walls
window-view-menu-theme = theme
window-save-menu-copy-figure = Copy figure
window-save-menu-figure = Save figure
window-save-menu-screenshot = Save screenshot
window-save-menu-animation = Save animation
window-save-menu-maze = Save maze as text
window-save-menu-worksheets = Worksheets
window-save-menu-directory = Show saved files
window-worksheet-menu-title = Worksheets
window-worksheet-menu-save-detail = { $generator } { $size }, with answers
window-worksheet-menu-save = Save as a PDF
window-worksheet-menu-count = puzzles
window-worksheet-menu-per-page = to a page
window-worksheet-menu-paper = paper
window-quit-prompt-title = A game is under way. Quit all the same?
window-quit-prompt-quit = Quit
window-quit-prompt-cancel = Keep playing
window-wall-prompt-title = Which is the wall in { $name }?
window-wall-prompt-blank = blank
window-wall-prompt-cell-count = cells: { $count }
window-generator-menu-title = How the maze is made
window-size-menu-title = The shape of the next maze
window-size-menu-corners = corners
window-size-menu-corners-detail = Ends at the inner corners
window-size-menu-raw = raw
window-size-menu-raw-detail = It may have no path
window-size-menu-empty-detail = Any size, to draw on
window-size-menu-text-input = Type a size
window-size-menu-text-input-detail = Such as 41x61
window-size-menu-worksheets = Worksheets
window-size-menu-worksheets-detail = A class set, as a PDF
window-solver-menu-title = The solver, and its options
window-solver-menu-order = order
window-solver-menu-goal-test-late = when the exit is taken
window-solver-menu-goal-test-early = when it is reached
window-solver-menu-goal-test = stop
window-solver-menu-tie-break-oldest = oldest first
window-solver-menu-tie-break-newest = newest first
window-solver-menu-tie-break = ties
window-solver-menu-heuristic = heuristic
window-solver-menu-weight = weight
window-solver-menu-diagonals = diagonals
window-race-menu-title = Tick two to four solvers. The fewest steps to a path wins.
window-race-menu-start-detail = { $count } ticked
window-race-menu-start = Start the race

## Dialogs

window-text-input-title = Type a code
window-text-input-placeholder = A maze code, a size, a seed, a path or a solver
window-text-input-examples = Examples
window-entry-unknown = "{ $entry }" is no file, maze code, size or seed
window-example-maze-code = a maze code
window-example-size = a size
window-example-seed = a seed
window-example-path = a file's path
window-example-empty = an empty grid to draw on
window-example-solvers = a solver code, or some to race
window-empty-grid-size = Columns x rows, with any border
window-empty-grid-border = Outer wall
window-empty-grid-with-border = With a border
window-empty-grid-no-border = No border
window-empty-grid-too-small = { $size } leaves no space for both an entrance and an exit
window-answer-title = Check my answer
window-answer-instructions = Paste your program's output, open it as a file, or type it. It may have moves such as DDRR, positions such as (1,1) (2,1), or the maze with its path marked. Rows and columns count from { $base } here.
window-answer-placeholder = Moves, positions, or the path of a file
window-answer-reading = Reading the answer...
window-settings-language = Language
window-settings-theme = Theme
window-settings-text-size = Text size
window-settings-index-base = Count rows and columns
window-settings-from-base = From { $base }
window-settings-output-directory = Save files in
window-settings-no-directory = no directory is set
window-choose-maze = Open a maze
window-choose-answer = Open an answer
window-choose-directory = Save files in
window-browser-placeholder = Type a path, or a part of a name
window-browser-parent = Up
window-browser-home = Home
window-browser-desktop = Desktop
window-browser-documents = Documents
window-browser-downloads = Downloads
window-browser-directory = folder
window-browser-no-entries = Nothing here
window-browser-not-found = { $path } was not found
window-browser-choose-directory = Use this folder

## The answer check

window-verdict-heading-right = Right
window-verdict-heading-wrong = Wrong
window-verdict-heading-longer = Not the shortest
window-verdict-heading-legal = Legal
window-verdict-invalid-with-hint = Wrong at { $reason }. But { $hint }.
window-verdict-invalid = Wrong at { $reason }.
window-verdict-legal = Your path is legal.
window-verdict-shortest = Your path is a shortest one.
window-verdict-longer = Your path is legal, but there is a shorter one.
window-verdict-unordered = Your path is legal. Its cost may depend on the order of the marked cells.
window-check-source = Judged: { $source }
window-check-user-label = Your answer: move { $number } of { $total }
window-check-best-label = Best path, in moves: { $moves }
window-answer-pending = ...

## The editor, the endpoint picker and the game

window-editor-drawing = drawing
window-editor-instructions = Drag to build walls, or from a wall to erase. Drag S or E to move it.
window-editor-costs = Floor that costs more
window-editor-shortest-path = Shortest path
window-editor-cheapest-path = Cheapest path
window-editor-autosave-pending = saving
window-editor-autosave-no-file = To a new file. Your own file is never changed.
window-editor-autosave = Edits save themselves
window-picker-cell-is-wall = That is a wall: choose a floor cell
window-picker-cell-is-entrance = That is the entrance: choose another cell for the exit
window-picker-import-summary = ends as you chose them
window-picker-pick-exit = Now click the exit
window-picker-pick-entrance = Click the entrance
window-picker-instructions = The file does not make clear where the maze starts and ends. The wheel zooms, and the right button pans.
window-game-panel-title = Find the exit
window-game-instructions = Move with the arrows or W A S D, or click or drag where you want to go.
window-game-diagonal-instructions = Home, PgUp, End and PgDn go diagonally.
window-game-unsolvable = This maze has no path.
window-game-target-blocked = A wall is in the way. Click a nearer cell.
window-no-game = there is no game
window-legend-player = you
window-legend-hint = hint

## The viewer and playback

window-viewer-custom-maze = Your maze
window-viewer-import-summary = Read as: { $summary }
window-viewer-endpoints = { $entrance } and { $exit }
window-viewer-raw-density = { $percent }%, raw
window-restore-failed = maze { $number } of the history has no maze code
window-cell-title = Cell { $position }
window-cell-wall = wall
window-cell-dead-end = dead end
window-cell-floor = floor, cost { $cost }
window-cell-no-parent = none

## Rooms, goals and statistics

window-settings-unit = Count positions and moves in
window-unit-cells = Cells
window-unit-rooms = Rooms
window-label-room = room
window-run-frontier-rooms =
    { $count ->
        [one] { $count } room
       *[other] { $count } rooms
    }
window-run-frontier-states =
    { $count ->
        [one] { $count } state
       *[other] { $count } states
    }
window-room-title = Room { $position }
window-room-side-title = Beside room { $position }
window-diagonals-in-rooms = No move between rooms is diagonal. To use diagonals, count in cells in Settings.
window-check-user-label-in-rooms = Your answer, in rooms: move { $number } of { $total }
window-label-goals = goals
window-label-nearest-goals = nearest first
window-viewer-goals = { $entrance } and { $count } goals
window-goal-mode-changed = Goals: { $mode }
window-button-goal = Goal
window-help-goal = add or remove a goal
window-editor-last-goal = A maze needs one goal. Add another before you remove this one.
window-editor-nearest-path = Path to each nearest goal
window-game-goal-instructions = Collect every goal, in any order.
window-game-over-nearest-label = Always to the nearest goal
window-verdict-nearest = Your path visits every goal, and is no longer than always going to the nearest.
window-solver-menu-closest = if no path
window-solver-menu-closest-on = go as close as possible
window-solver-menu-closest-off = show none
window-run-closest = There is no path. The closest that it can get is { $position }.
window-stats-title = Statistics
window-stats-measure = Count dead ends and loops
window-stats-perfect = a perfect maze
window-stats-not-perfect = not a perfect maze
window-direction-untried = 0 untried
window-direction-parent = 1 parent
window-direction-child = 2 child
window-direction-blocked = 3 nowhere
window-run-generation-finished = The maze is finished.
window-run-not-started = Ready for the first step.
window-run-result = Result
window-run-frontier-size =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
window-playback-speed = { $speed } steps/s
window-playback-step = step { $step }
window-race-rank-1 = 1st
window-race-rank-2 = 2nd
window-race-rank-3 = 3rd
window-race-rank-4 = 4th
window-race-bar-meaning = a bar shows the steps taken
window-race-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
window-race-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
window-race-cost = cost { $cost }
window-race-not-shortest = { $length }, not the shortest
window-race-counts = { $expanded } expanded, { $reached } reached, peak frontier { $peak_frontier }
window-race-advice-add-loops = No loops, so all paths are the same: ] adds some
window-race-advice-edit = No loops, so all paths are the same: E lets you open a wall

## Commands and scripts

window-no-previous-maze = There is no maze before this
window-no-next-maze = There is no maze after this
window-build-refused = Only a generated maze can be shown being built
window-recipe-changed = Your maze stays. The next that G makes: { $size }, { $openness } { $percent }%
window-recipe-changed-with-terrain = Your maze stays. The next that G makes: { $size }, { $openness } { $percent }%, terrain { $terrain }%
window-default-solver-remedy = press A and choose bfs
window-figure-copied = Copied the figure. Paste it into your report.
window-script-invalid-wait = invalid wait:{ $value }: expected milliseconds, as in wait:500
window-script-no-control = click:{ $name }: no visible control has that label; the labels are { $names }
window-script-parameterized-command = the command { $name } takes a value; use its key or click:LABEL instead
window-script-no-system = Only a real window has the clipboard and opens folders

## Starting without a display

window-no-display-figure = for pictures without a display: pixelmaze figure { $name } -o figure.png
window-no-display-capture = or the window's own: pixelmaze capture { $name } --keys "s Enter" -o window.png
window-capture-wrong-extension = capture writes a .png file, not .{ $extension }
window-capture-progress = pressing keys
