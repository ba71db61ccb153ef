## pixelmaze --help

cli-about = Generate, solve, play and picture mazes. With no command, opens the window
cli-examples =
    Examples:
      pixelmaze                                        open the window
      pixelmaze prim-41x31-7-loops20                   open it on one maze, by its code
      pixelmaze solve maze.txt --format text           print the path through a file's maze
      pixelmaze check maze.txt RRDD                    judge your own program's path
      pixelmaze figure --seed 7 -o search.png          before, during and after a search
      pixelmaze compare --solver bfs,dfs,astar --size 21,41,81 -o chart.png

    Exit status: 0 done; 1 solve found no path or gave up, or check found a fault; 2 bad input or a failed write.

## Help for shared options

cli-help-maze = A maze code such as backtracker-21x21-42, a file, or - for standard input
cli-heading-generator = Making a maze
cli-help-generator = One of { $names } [default: backtracker]
cli-help-size = Cells, walls included, from 5 to 16385 a side; 41 means 41x41 [default: 21]
cli-help-seed = Fixes the walls and both ends [default: random]
cli-help-density = scatter: the inner cells that are wall [default: 30]
cli-help-raw = scatter: leave a blocked maze blocked
cli-help-loops = Other generators: the remaining walls between rooms to open [default: 0]
cli-help-terrain = The floor that lies in patches costing 2 to 9 [default: 0]
cli-help-corners = A closed border, with the ends at its inner corners
cli-help-diagonal = Eight directions: clear needs both cells beside a diagonal move open, any does not
cli-help-solver = One of { $names }. A code adds any of: an order such as RDLU; late; oldest; manhattan, euclid, octile or chebyshev (with --goals all, mst or farthest); a weight. So: dfs-RDLU, or astar-euclid-w1.5 [default: tree; with terrain or diagonals, dijkstra; with --goals all, astar]
cli-help-closest = With no path, give the one to the reachable cell nearest the exit
cli-help-text-output = A file, whose ending picks the format unless --format is given
cli-help-symbols = The characters for wall, floor, entrance, exit and path, as in "#.SG*"; 1000 gives a 0/1 matrix
cli-help-title = Text above the picture
cli-help-report-language = The language of the text in figures, charts and worksheets: English or Chinese
cli-help-image-theme = print or dark
cli-help-shots = Where keys save their files [default: as last chosen, or screenshots; capture saves none without it]
cli-help-window = The window's size in pixels [default: as last left, or what suits the screen; for capture, 1120x680]
cli-help-window-theme = dark or print [default: as last chosen, or dark]
cli-help-window-answer = Replay your own program's path: a file, -, or the text itself

## Errors and notices about shared arguments

cli-usage-error = { $description } (see --help)
cli-unknown-command = { $argument }: there is no such command or file; the nearest command is { $nearest_command }
cli-window-size-out-of-range = the width and the height must be from 1 to { $limit } pixels
cli-maze-not-found = { $argument }: there is no such file or maze code
cli-maze-code-invalid = { $argument } is neither a file nor a maze code
cli-maze-with-generator-options = specify either the maze { $argument } or generator options such as --size, not both
cli-list-outside-compare = each generator option takes one value in this command; lists are for compare
cli-size-rounded = { $generator } needs odd sides, so { $requested_size } is rounded up to { $actual_size }
cli-import-summary = read as: { $import_summary }
cli-select-bfs = add --solver bfs
cli-answer-file-not-found = { $path }: there is no such file
cli-answer-standard-input-in-use = MAZE and ANSWER cannot both be standard input
cli-answer-standard-input-invalid = cannot read the answer on standard input
cli-answer-text-invalid = ANSWER is not an existing file, and cannot be parsed as a path

## Labels of the progress bar

cli-progress-reading = reading
cli-progress-generating = generating
cli-progress-solving = solving
cli-progress-measuring = measuring
cli-progress-drawing = drawing
cli-progress-comparing = comparing
cli-progress-selecting-mazes = choosing mazes

## generate

cli-generate-about = Print or save a maze
cli-generate-example = Example: pixelmaze generate --generator prim --size 41x21 --seed 7 -o maze.csv
cli-generate-help-format = text, digits, csv, json, hex (42's wall codes) or walls (School 21's matrices); -o FILE.png gives one pixel a cell [default: text]
cli-generate-help-bare = Leave off the outer border
cli-generate-random-code = made { $code }
cli-generate-text-options-with-png = --format and --symbols apply to text output, not to a .png file
cli-generate-extension-unsupported = generate writes .txt, .csv, .json or .png, not .{ $extension }
cli-generate-extension-unknown = generate writes .txt, .csv, .json or .png; to write text to a .{ $extension } file, specify --format
cli-generate-format-unsupported = generate writes .txt, .csv, .json or .png, in the formats text, digits, csv, json, hex and walls, not { $format }
cli-generate-symbols-unsupported = --symbols applies to the formats text, digits and csv, not to { $format }
cli-generate-no-border = --bare removes the border, but this maze has no border
cli-generate-endpoints-coincide = with --bare, the entrance and the exit would be the same cell

## solve

cli-solve-about = Print the way through a maze
cli-solve-example = Example: pixelmaze solve maze.txt --solver dfs-RDLU --base 1 --format triples
cli-solve-help-format = summary (default), json, triples, trace (every step), or the solved maze as text, digits or csv
cli-solve-help-all = Every path that enters no cell twice, one a line, up to N [default: 1000]
cli-solve-extension-unsupported = solve writes text, not a .{ $extension } file; for a picture of the solution, use figure
cli-solve-symbols-without-maze = --symbols applies only to one solved maze, with --format text, digits or csv
cli-solve-format-needs-one-solver = several solvers produce a table, with --format summary, csv or md; for { $format }, name one solver
cli-solve-all-unsupported = --all takes at most one solver, for its move order, and writes only positions or --format triples
cli-solve-format-is-for-generate = { $format } is a format for an unsolved maze; use generate --format { $format }
cli-solve-all-with-goal-mode = --all lists paths that enter no cell twice, which may not pass every goal; use --goals any, not { $mode }
cli-solve-all-with-closest = --all lists paths to a goal, so it cannot be combined with --closest
cli-solve-all-zero = --all=0 is out of range: N must be at least 1
cli-solve-all-complete =
    { $count ->
        [one] 1 path; that is all
       *[other] { $count } paths; that is all
    }
cli-solve-all-truncated =
    { $count ->
        [one] 1 path; there are more, which --all=N would give
       *[other] { $count } paths; there are more, which --all=N would give
    }

## check

cli-check-about = Judge a path that your own program found
cli-check-example = Example: pixelmaze check maze.txt "(0,0) (0,1) (1,1) (1,2)"
cli-check-help-maze = A maze code, a file, or - for standard input
cli-check-help-answer = A file, -, or the text itself: letters, positions, triples, or the maze with its path marked
cli-check-cost-depends-on-order = { $source }, whose cost may depend on their order; give moves or positions for an exact cost

## stats

cli-stats-about = Count a maze's dead ends, junctions and loops
cli-stats-example = Example: pixelmaze stats maze.txt --unit room --format json
cli-stats-help-format = summary (default) or json
cli-stats-format-unsupported = stats writes the formats summary and json, not { $format }

## figure

cli-figure-about = Save a figure for a report, or an animation. Each solver and stage listed makes a panel
cli-figure-example = Example: pixelmaze figure --loops 20 --solver bfs,dfs,astar -o solvers.pdf
cli-figure-help-output = A .png, .svg, .pdf or .gif file
cli-figure-help-stage = build, before, during, after [default: the last three; with --bare, a graph or several solvers, after]
cli-figure-help-step = The step that build and during show [default: half way]
cli-figure-help-view = tree (default), plain, heat, numbers, array, path or graph
cli-figure-help-walls = thick, or thin as in puzzle books [default: thick; for a maze in rooms, thin]
cli-figure-help-cell = Pixels a cell [default: what suits a page]
cli-figure-help-bare = The maze alone: no text and no margin
cli-figure-help-answer = Draw your own program's path beside the best one: a file, -, or the text itself
cli-figure-extension-unsupported = figure writes .png, .svg, .pdf or .gif, not .{ $extension }
cli-figure-answer-in-gif = --answer needs a .png, .svg or .pdf file, not a .gif; the window can replay the answer
cli-figure-thin-walls-unavailable = thin walls need a maze of rooms, so this one is drawn with thick walls
cli-figure-step-clamped = --step { $requested_step } is past the end, so step { $last_step }, the last, is shown

## compare

cli-compare-about = Make a table or a chart of solvers, on your own mazes or on every combination of the lists given. A list may have ranges, as in --size 21..101:20
cli-compare-example = Example: pixelmaze compare --solver bfs,dfs --size 21,41 -o runs.csv -o chart.png
cli-compare-help-mazes = Your own maze files or codes. Without any, mazes are made
cli-compare-help-output = A .csv or .md table, or a .png, .svg or .pdf chart; may be given several times
cli-compare-help-format = How the table is printed: table, csv or md
cli-compare-help-runs = Mazes made for each combination; run i uses the seed plus i
cli-compare-help-each = A row for each run, in place of the means
cli-compare-help-statistics = Any of mean, sd, min, median and max. They add columns such as moves_max, and a chart shows them. With MAZE arguments, each row summarizes all mazes
cli-compare-help-stats = Add the columns of the stats command: floor, components, loop_count, dead_ends, junctions, perfect and longest_path
cli-compare-help-chart = solvable, moves, reached, frontier, expanded, depth, cost, time, searches, or a column of --stats [default: reached; with --raw, solvable]
cli-compare-help-log = Give the chart a logarithmic value axis
cli-compare-extension-unsupported = compare writes .csv, .md, .png, .svg or .pdf, not .{ $extension }
cli-compare-read-options-without-maze = --wall, --cost, --from and --to need a MAZE argument
cli-compare-options-without-chart = --chart, --log and --title apply to a chart; add -o with a .png, .svg or .pdf file
cli-compare-statistics-with-each = --statistics summarizes several runs in one row, and --each gives a row for each run; omit one of them
cli-compare-unreadable = { $unreadable_count } of { $maze_count } mazes could not be read
cli-compare-import-summary = { $path }: read as: { $import_summary }

## sheets

cli-sheets-about = Save a class set of puzzles and their answers as one PDF
cli-sheets-example = Example: pixelmaze sheets --size 31x41 --moves 150-250 --per-page 2 -o class.pdf
cli-sheets-help-output = A .pdf file
cli-sheets-extension-unsupported = sheets writes a .pdf file, not .{ $extension }
cli-sheets-random-seed = made with --seed { $seed }

## capture

cli-capture-about = Save the window as it looks after some keys, with no display
cli-capture-example = Example: pixelmaze capture backtracker-21x21-42 --keys "s 5" -o half.png
cli-capture-help-output = A .png file
cli-capture-help-keys = Keys separated by spaces, as in "g s Enter Ctrl+Z"; also wait:500 for milliseconds, type:TEXT, click:LABEL, click:X,Y and commands that take no value, by name, such as zoom-in
