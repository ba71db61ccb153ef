## Metrics, in figures and in the window

report-metric-moves = moves
report-metric-cost = cost
report-metric-room-moves = room to room
report-metric-closest-moves = to closest
report-metric-searches = searches
report-metric-expanded = expanded
report-metric-reached = reached
report-metric-depth = depth
report-size-in-rooms = { $size } rooms
report-size-with-rooms = { $size } ({ $columns }x{ $rows } rooms)

## The text of a figure

report-stage-build = Generating
report-stage-before = Before
report-stage-during =
    { $count ->
        [one] After 1 step
       *[other] After { $count } steps
    }
report-stage-after = Solved
report-stage-unsolved = Unsolved
report-panel-label = ({ $letter }) { $description }
report-panel-solver-and-stage = { $solver }, { $stage }
report-panel-submitted-path = Your answer
report-panel-best-path = Best path
report-caption-separator = {", "}
report-caption-cells = { $width } × { $height } cells
report-caption-rooms = { $width } × { $height } rooms
report-caption-step = step { $step }
report-caption-expanded = { $number } expanded
report-caption-reached = { $number } reached
report-caption-depth = depth { $depth }
report-caption-searches =
    { $count ->
        [one] 1 search
       *[other] { $count } searches
    }
report-caption-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
report-caption-item = { $label } { $value }
report-legend-fault = fault
report-diagonal-rule = diagonal { $rule }
report-footer-with-fault = { $summary }. Wrong at { $fault }
report-footer-with-hint = { $summary }. Wrong at { $fault }; { $hint }

## Errors in figures

report-image-too-large = an image of { $width }x{ $height } pixels is too large: the limits are { $max_side } pixels a side and { $max_megapixels } million in all
report-too-many-vector-cells = { $cell_count } cells are too many for a .{ $extension } file: the limit is { $max_side }x{ $max_side } cells. Write a .png, or omit --cell for an overview
report-still-gif = a still image cannot be written as .gif; use .png, .svg or .pdf
report-too-many-panels = --solver and --stage give { $panel_count } panels: the limit is { $limit }
report-gif-mixed-stages = a GIF shows either --stage build or a search, not both
report-gif-with-step = a GIF shows every step; omit --step, or write a .png, .svg or .pdf file
report-gif-with-still-stages = a GIF shows --stage build or during; for before or after, write a .png, .svg or .pdf file
report-step-without-stage = --step applies to --stage build and during, and the figure has neither
report-thin-walls-with-digits = --view { $view } writes a number in each cell, so it cannot have --walls thin
report-thin-walls-in-one-pixel = --walls thin needs --cell 2 or more
report-build-needs-maze-code = --stage build needs a generated maze, but { $maze } has no maze code
report-cell-too-small = --view { $view } needs --cell { $min_cell_size } or more for this maze

## Experiments

report-search-count-invalid = --runs ({ $run_count }) times the number of maze and solver combinations ({ $group_count }) must be from 1 to { $limit }
report-too-many-combinations = the lists give { $combination_count } combinations of generator settings: the limit is { $limit }
report-percent-invalid = expected a percentage as an integer from 0 to 100
report-range-invalid = expected a range as FIRST..LAST:STEP, such as 21..101:20, with FIRST at most LAST and STEP at least 1
report-solver-separator = {" or "}

## The axis titles of a chart

report-factor-density = wall density (%)
report-factor-loops = loops (%)
report-factor-terrain = terrain (%)
report-factor-size = maze size ({ $unit } a side)
report-factor-maze = maze
report-factor-generator = generator
report-factor-solver = solver
report-factor-runs = runs
report-factor-seed = seed
report-measure-moves = moves
report-measure-reached = { $unit } reached
report-measure-frontier = largest frontier ({ $unit })
report-measure-expanded = { $unit } expanded
report-measure-depth = search tree depth (moves)
report-measure-cost = path cost
report-measure-time = time (ms)
report-measure-solvable = share of mazes with a path
report-measure-searches = searches
report-measure-floor = floor ({ $unit })
report-measure-longest-path = longest shortest path (moves)
report-measure-perfect = share of perfect mazes
report-unit-cells = cells
report-unit-rooms = rooms
report-chart-mean = mean { $measure }
report-chart-median = median { $measure }

## The measures in a menu

report-measure-title-moves = Moves
report-measure-title-reached = Reached
report-measure-title-frontier = Frontier
report-measure-title-expanded = Expanded
report-measure-title-depth = Depth
report-measure-title-cost = Cost
report-measure-title-time = Time
report-measure-title-solvable = Solvable
report-measure-title-searches = Searches

## The legend and the caption of a chart

report-level-density = density { $percent }%
report-level-loops = loops { $percent }%
report-level-terrain = terrain { $percent }%
report-level-raw-generator = { $generator } raw
report-chart-sample-size =
    { $count ->
        [one] 1 maze per point, seed { $seed }
       *[other] { $count } mazes per point from seed { $seed }
    }
report-chart-maze-count =
    { $count ->
        [one] 1 maze
       *[other] { $count } mazes
    }
report-chart-solved-only = solved mazes only
report-chart-zeros-omitted = values of 0 are omitted
report-chart-error-bars = error bars: { $statistic }
report-chart-bands = bands: { $statistic }
report-chart-dashes = dashes: { $statistic }
report-chart-deviation = ±1 standard deviation
report-chart-minimum = minimum
report-chart-maximum = maximum
report-chart-minimum-and-maximum = minimum and maximum

## Errors in charts

report-chart-too-many-series = the chart would have { $series_count } series: the limit is { $limit }; shorten a list
report-chart-too-many-categories = the chart would have { $category_count } categories on its x axis: the limit is { $limit }; shorten a list

## The options of worksheets

report-help-count = Different puzzles, up to { $limit }
report-help-moves = Keep only mazes whose shortest path is this long
report-help-per-page = Puzzles to a page
report-help-paper = a4 or letter
report-help-title = Text at the top of each page

## The text of a worksheet

report-sheet-answers = Answers
report-sheet-answers-with-title = Answers: { $title }
report-sheet-maze = Maze { $number }
report-sheet-name = Name
report-sheet-moves = { $count } moves
report-sheet-moves-and-cost = { $count } moves, cost { $cost }
report-sheet-entrance-letter = S
report-sheet-exit-letter = E

## Errors in worksheets

report-move-range-invalid = expected the minimum and the maximum number of moves as MIN-MAX, such as 90-120
report-puzzle-count-invalid = --count must be from 1 to { $limit }, not { $puzzle_count }
report-per-page-invalid = --per-page must be 1, 2, 4 or 6, not { $puzzles_per_page }
report-sheet-cells-too-small = a maze of size { $size } is too fine to print with --per-page { $puzzles_per_page }; reduce --size or --per-page
report-sheet-no-solvable-maze = none of the { $seed_count } seeds tried gave a maze with a path
report-sheet-too-few-distinct = { $seed_count } seeds gave only { $found_count } of the { $puzzle_count } distinct mazes that --count requires; increase --size
report-sheet-too-few-in-range = { $seed_count } seeds gave only { $found_count } of the { $puzzle_count } distinct mazes that --count requires. The usual range for these mazes is { $min_moves }-{ $max_moves } moves; widen --moves, or change --size

## Previews and the clipboard

report-preview-middle-frame = The middle frame. The animation lasts 6 seconds and repeats.
report-preview-first-page = Page 1 of { $page_count }. The answers follow the puzzles.
report-preview-plain-png = The file is black and white, { $size } pixels.
report-preview-unreadable = { $unreadable_count } of { $maze_count } files are left out. { $error }
report-cannot-copy = the clipboard cannot hold { $file_name }; save it instead
report-too-large-to-copy = the text is larger than { $limit } MiB; save it instead
report-no-solver = select at least one solver
