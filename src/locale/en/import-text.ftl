## Help for the options of an import

text-help-heading = Reading a maze
text-help-wall = These symbols are walls and all others floor; in a picture, dark or light
text-help-from = The entrance: ROW,COL from the top left, or the symbol that marks it
text-help-to = The exit, likewise. Repeat it for several goals; a symbol means every cell that has it
text-help-cost = What symbols cost, as in "*=2,~=1.5,o=0"; or numbers, if each number is its cell's cost, with numbers,0=0 if 0 is one too
text-help-base = What every position that is typed, printed or drawn counts from

## Invalid options

text-cost-option-invalid = expected "numbers", or a list of SYMBOL=COST such as "*=2,^=3"
text-cost-option-unsupported = --cost requires a maze with symbols, and this maze has none
text-wall-option-unsupported = --wall requires a maze with symbols, and this maze has none; for thin walls, use --walls

## Sources

text-source-standard-input = standard input
text-source-pasted = pasted
text-source-open-failed = cannot open { $name }
text-vector-image-unsupported = found no embedded maze: an SVG or PDF can be read only if pixelmaze wrote it; take a screenshot of the maze
text-summary-without-code = line 1: this summary has no walls and no maze code; open the maze that it names

## The import summary, which follows "read as:"

text-summary-separator = {"; "}
text-summary-lines = lines { $first }-{ $last }
text-summary-lines-of-one-grid = lines { $first }-{ $last }, other grids skipped
text-summary-format-from-options = { $format }, because of the options
text-summary-drawing = a drawing, its lines are wall
text-summary-no-walls = no walls
text-summary-walls =
    { $count ->
        [one] { $symbols } is wall
       *[other] { $symbols } are wall
    }
text-summary-path = { $symbol } is a path
text-summary-terrain = terrain, with costs
text-summary-embedded-maze = the maze that pixelmaze stored in the picture
text-summary-maze-code = the maze code on its first line
text-summary-pyamaze = pyamaze's list of rooms; unless given, ends at the bottom right and top left

# $source, $entrance and $exit are each a symbol, or one of the labels below.
text-summary-same-source = { $grid_summary }; ends { $source }
text-summary-separate-sources = { $grid_summary }; entrance { $entrance }, exit { $exit }
text-summary-position-option = as given
text-summary-nearest-mark = the nearest { $symbol }
text-summary-every-mark = every { $symbol }
text-summary-rule-only-gap = at the only border gap
text-summary-rule-two-gaps = at the two border gaps
text-summary-rule-micromouse = by the micromouse rule
text-summary-rule-inner-corners = at the inner corners
text-summary-rule-corners = at the corners

## Formats

text-format-delimited = cells between delimiters
text-format-words = cells between blanks
text-format-characters = one character a cell
text-format-pairs = two characters a cell
text-format-drawing = a drawing of rooms
text-format-bit-masks = columns of rooms, each a bit mask of its open sides
text-reading = { $size } in lines { $first }-{ $last } ({ $format })
text-readings-tied = the text has two readings, { $first } and { $second }; remove any line that is not a row, or separate the cells with commas

## Endpoints

text-endpoint-outside = { $option } { $position } is outside the maze: expected a row from { $base } to { $last_row } and a column from { $base } to { $last_column }
text-endpoint-symbol-unsupported = { $option } { $symbol }: expected ROW,COL, because this maze has no symbols
text-entrance-is-wall = the entrance at { $position } is a wall
text-exit-is-wall = the exit at { $position } is a wall
text-endpoints-identical = the entrance and the exit are both at { $position }
text-exit-unmarked = the entrance is marked, but not the exit
text-entrance-unmarked = the exit is marked, but not the entrance
text-border-has-one-gap = the border has only one gap, at { $position }
text-symbol-may-be-endpoint = { $location }: { $symbol } may mark an endpoint, and otherwise requires --wall
text-multiple-entrances = { $location }: { $symbol } marks { $count } entrances, but a search has one
text-multiple-goals = { $location }: { $symbol } occurs { $count } times, so it may not mark the goals
text-coordinates-ambiguous = line { $line }: found numbers that may be coordinates, whose order and base are unknown
text-moving-ai-no-endpoints = a Moving AI map has no entrance or exit

# $problem is one of the messages above, or its equivalent for an image.
text-endpoint-advice-both = { $problem }; specify the endpoints with --from ROW,COL --to ROW,COL
text-endpoint-advice-entrance = { $problem }; specify the entrance with --from ROW,COL
text-endpoint-advice-exit = { $problem }; specify the exit with --to ROW,COL

## Decoding

text-location = line { $line }, column { $column }
text-binary-input = line { $line }: expected UTF-8 text or a PNG, JPEG, BMP, GIF or WebP image, found a NUL byte
text-encoding-invalid = line { $line }: the text is in an unsupported encoding, such as GBK; save it as UTF-8
text-maze-too-large = line { $line }: the maze is too large: the limit is { $limit } cells a side
text-input-empty = found no maze: the input is empty
text-no-rows = found no maze: no line is a row of wall and floor symbols

## Rows

text-row-length-mismatch =
    { $location }: expected { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } as in the other rows, found { $found }
text-outer-row-length-mismatch = line { $line }: this row differs in length from the other rows
text-outer-row-ambiguous = line { $line }: this line may be a row, a ruler or coordinates; remove it, or add a size line above the maze
text-size-line-mismatch = line { $line }: the size line specifies { $first } by { $second }, but { $height } rows of { $width } cells follow
text-line-between-rows = line { $line }: expected a row, found other text between rows of the maze
text-words-beside-row = line { $line }: found words on the same line as a row of cells
text-row-of-words = line { $line }: this line may be a row whose cells are words; use one symbol for each cell
text-tab-in-row = line { $line }: found a tab, whose width in cells is undefined; use blanks
text-second-maze = line { $line }: found what may be a second maze, after the one at line { $first_line }; keep one maze in each file
text-blank-line-before-second-maze = line { $line }: a second maze may follow this blank line; remove the blank line or that maze
text-blank-line-ambiguous = line { $line }: this blank line may be a row of floor; write floor as '.'
text-blank-first-column = line { $line }: every row starts with a blank, which may be spacing or a column of floor; remove the spacing, or write floor as '.'
text-blank-last-column = line { $line }: every row ends with a blank, which may be spacing or a column of floor; remove the spacing, or write floor as '.'

## Symbols and costs

text-symbol-blank = blank
text-symbol-count = { $symbol } ({ $count })
text-symbol-unknown = { $location }: { $symbol } could be wall, floor or a typo; the symbols are { $symbols }; specify the walls with --wall
text-symbol-absent = no cell has the symbol { $symbol }: the symbols are { $symbols }
text-also-needs-endpoints = { $problem }, and the endpoints with --from and --to
text-wall-symbol-absent = --wall "{ $value }" matches no cell: the symbols are { $symbols }
text-star-ambiguous = { $location }: '*' could be the wall or a path; specify the walls with --wall
text-matrix-may-be-inverted = the cells with 1 form a path, so 1 may be floor; add --wall 0 or --wall 1
text-cells-elided = { $location }: found '...' instead of omitted cells; save the array with all of its cells
text-wall-has-cost = { $location }: { $symbol } is the wall, so it cannot have a cost
text-cost-invalid = { $location }: expected a cost from 0 to 1000000, found { $found }; if it is a wall, use --wall
text-hidden-cost-invalid = line { $line }: expected only costs from 0 to 1000000 after "hidden costs:"
text-hidden-cost-count =
    expected { $count ->
        [one] 1 hidden cost
       *[other] { $count } hidden costs
    }, one for each S, E and *, found { $found }

## Drawings

-text-drawing-advice = if this is not a drawing of rooms, specify its walls with --wall
text-drawing-corner-invalid = { $location }: expected a wall corner ('+'), found '{ $found }'; { -text-drawing-advice }
text-drawing-horizontal-wall-invalid = { $location }: expected a whole horizontal wall or an opening, found '{ $found }'; { -text-drawing-advice }
text-drawing-vertical-wall-invalid = { $location }: expected a whole vertical wall or an opening, found '{ $found }'; { -text-drawing-advice }
text-drawing-room-invalid = { $location }: expected a room with no wall and at most one symbol, found '{ $found }'; { -text-drawing-advice }
text-drawing-misaligned = { $location }: '{ $found }' is not aligned with the wall corners; { -text-drawing-advice }
text-drawing-bottom-missing = { $location }: expected the drawing to end with a line of walls; { -text-drawing-advice }
text-drawing-line-too-long = { $location }: this line extends past the last wall corner; { -text-drawing-advice }
text-drawing-wall-option = every stroke of a drawing is a wall; omit --wall

## Moving AI maps and pyamaze files

text-moving-ai-size-mismatch = line 2: the header specifies the size { $expected }, but the map is { $found }
text-moving-ai-no-rows = line 4: expected the word 'map' and then the rows
text-pyamaze-room-invalid = line { $line }: expected a room such as "(1, 1)",1,0,0,1
text-pyamaze-room-count = rooms are missing or duplicated: expected { $rows } by { $columns } rooms and at least 2, found { $found }
text-pyamaze-room-duplicate = room ({ $row }, { $column }) is listed twice
text-pyamaze-one-way-door = room ({ $row }, { $column }) has a one-way door
