## General

out-of-memory = there is not enough memory for this; use a smaller maze or picture
choice-unknown = expected one of { $names }
list-empty = nothing
list-separator = {", "}
list-last-item = { $items } and { $last }

## Mazes, sizes and positions

maze-name-edited = edited
position-invalid = expected a position as ROW,COL, such as 3,4
size-invalid = expected a size as a number or WIDTHxHEIGHT, such as 41x21
size-empty = a maze of size { $size } has no cells
size-too-large = size { $size } is too large: the limit is { $limit } cells a side

## Rooms, goals and costs

rooms-size-invalid = a maze of { $size } cells has no rooms: its width and height must be odd, and at least 3
rooms-post-missing = this maze has no rooms: cell { $position } is floor, where the walls between rooms would meet
rooms-endpoint-between = cannot count in rooms: the endpoint at cell { $position } is not in a room or in a gap beside one
goal-mode-any = any (the first met)
goal-mode-all = all (in one search)
goal-mode-nearest = nearest (one at a time)
cost-invalid = expected a cost from 0 to { $limit }, such as 2 or 1.5, found "{ $text }"
cost-count-too-large = a maze can have at most { $limit } different costs besides 1; round them to fewer decimals

## Directions

direction-up = up
direction-down = down
direction-left = left
direction-right = right
direction-up-left = up-left
direction-up-right = up-right
direction-down-left = down-left
direction-down-right = down-right
diagonal-rule-none = none
diagonal-rule-clear = clear: cuts no corner
diagonal-rule-any = any: may cut corners

## How a search ended

answer-path-found =
    Found a path of { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.
answer-no-path = Nothing is left to try, so there is no path.
answer-gave-up = Back where it began, so it gives up. The exit may be on an island.
answer-failure-no-path = no path
answer-failure-gave-up = gave up

## Frontiers

frontier-stack = Stack
metric-level = level

## Rooms, goals and exact costs

text-help-goals = With several goals: stop at the first, visit all by a shortest path, or go to one after another [default: any; for Pacman's dots, all]
text-help-unit = Count in cells, or in the rooms of a maze of 2w+1 x 2h+1 cells [default: cell; for a file that lists rooms, room]
text-goal-symbols-several = --to takes one symbol and any number of positions, so it cannot also take '{ $symbol }'
text-pacman-without-food = this Pacman layout has no food, so it has no goal; specify one with --to ROW,COL
text-zero-cost-ambiguous = both 0 and 1 are floor, so 0 is ambiguous; specify --wall 0, or --cost numbers,0=0, or --cost numbers,0=1
text-zero-cost-unsupported = a cost for 0 needs UTF-8 text of up to 8 MiB, with separators between its numbers
text-rooms-disagree = rooms { $room } and { $other_room } disagree about the wall between them
text-room-outside = room { $position } is outside this maze of { $size } rooms
text-hex-ends-invalid = expected the entry and the exit after the wall codes, each as a line X,Y
text-json-endpoint-invalid = the endpoint { $value } is not the [row, column] of a floor cell
text-format-hex = 42's wall codes
text-format-wall-matrices = School 21's wall matrices
text-format-mouse-binary = a binary micromouse maze
text-format-mouse-numbers = a micromouse list of rooms
text-format-mouse-json = a micromouse maze in JSON
text-summary-matrix-json = a JSON matrix with its endpoints
text-summary-rooms-corners = { $format_name }; by default from the top left room to the bottom right one
text-summary-rooms-mouse = { $format_name }; by default from the bottom left room to the center
text-summary-rooms-own-ends = { $format_name }; by default with its own entry and exit
