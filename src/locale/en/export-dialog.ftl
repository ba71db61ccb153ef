## The frame of the Export dialog

export-dialog-title = Export
export-dialog-help = the Export dialog
export-dialog-close = Close
export-dialog-copy = Copy
export-dialog-copy-command = Copy command
export-dialog-save = Save
export-dialog-text-copied = Copied the text.
export-dialog-same-as = Same as
export-dialog-same-as-with-files = Same as, once you have saved { $files }
export-dialog-preview-progress = Preparing the preview: { $percent }%
export-dialog-stop = Stop
export-dialog-preview-stopped = The preview was stopped. Change an option to start it again, or save without it.

## Tabs

export-dialog-tab-figure = Figure
export-dialog-tab-animation = Animation
export-dialog-tab-chart = Chart
export-dialog-tab-table = Table
export-dialog-tab-trace = Trace
export-dialog-tab-maze = Maze
export-dialog-tab-worksheets = Worksheets

## Fields of several tabs

export-dialog-format = Format
export-dialog-format-text = Text
export-dialog-format-digits = Digits
export-dialog-format-hex = Hex
export-dialog-format-walls = Walls
export-dialog-solver = Solver
export-dialog-solvers = Solvers
export-dialog-theme = Theme
export-dialog-language = Language
export-dialog-title-field = Title
export-dialog-seed = Seed
export-dialog-none = none
export-dialog-default = default

## Figure and Animation

export-dialog-stages = Stages
export-dialog-stage-build = Build
export-dialog-stage-before = Before
export-dialog-stage-during = During
export-dialog-stage-after = After
export-dialog-step = Step
export-dialog-half-way = half way
export-dialog-shows = Shows
export-dialog-search = Search
export-dialog-generation = Generation
export-dialog-view = View
export-dialog-walls = Walls
export-dialog-blocks = Blocks
export-dialog-thin = Thin
export-dialog-text = Text
export-dialog-captions = Captions
export-dialog-maze-only = Maze only

## Chart and Table

export-dialog-mazes = Mazes
export-dialog-mazes-generated = Generated
export-dialog-mazes-opened = Opened
export-dialog-mazes-directory = Directory
export-dialog-path = Path
export-dialog-path-placeholder = type or paste it
export-dialog-generators = Generators
export-dialog-sizes = Sizes
export-dialog-density = Density
export-dialog-raw = Keep blocked
export-dialog-loops = Loops
export-dialog-terrain = Terrain
export-dialog-runs = Runs
export-dialog-measure = Measure
export-dialog-log = Log
export-dialog-statistics = Statistics
export-dialog-statistic-mean = Mean
export-dialog-statistic-deviation = Standard deviation
export-dialog-statistic-minimum = Minimum
export-dialog-statistic-median = Median
export-dialog-statistic-maximum = Maximum
export-dialog-rows = Rows
export-dialog-summary = Summary
export-dialog-each-run = Each run
export-dialog-columns = Columns
export-dialog-maze-stats = Maze stats

## Maze and Worksheets

export-dialog-symbols = Symbols
export-dialog-symbols-placeholder = such as #.SG or 1000
export-dialog-generator = Generator
export-dialog-size = Size
export-dialog-puzzles = Puzzles
export-dialog-moves = Moves
export-dialog-moves-placeholder = any, or such as 90-120
export-dialog-per-page = Per page
export-dialog-paper = Paper

## Errors

export-dialog-number-invalid = expected an integer that is not negative
export-dialog-no-directory = enter the path of a directory that contains maze files
export-dialog-directory-unreadable = cannot list the directory { $directory }
export-dialog-directory-empty = the directory { $directory } contains no files
export-dialog-directory-too-large = the directory contains more than { $limit } files; use the compare command for it
