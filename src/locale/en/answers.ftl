## The part of an answer that holds a path, as in "7 positions on line 2".

answers-source-line = { $items } on line { $line }
answers-source-line-range = { $items } on lines { $first }-{ $last }
answers-source-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
answers-source-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
answers-source-triples =
    { $count ->
        [one] { $count } triple
       *[other] { $count } triples
    }
answers-source-marks =
    { $count ->
        [one] { $count } marked cell
       *[other] { $count } marked cells
    }
answers-source-marks-with-symbol =
    { $count ->
        [one] { $count } marked cell ({ $quoted_symbol })
       *[other] { $count } marked cells ({ $quoted_symbol })
    }

## The first fault in a path. $error is one of the answers-move messages.

answers-fault-wrong-start = move 1, from { $start }: the path must start at the entrance, { $entrance }
answers-fault-invalid-move = move { $move_number }, from { $from } to { $to }: { $error }
answers-fault-wrong-end = move { $move_number }, from { $end }: the path ends here, and not at the exit, { $exit }
answers-fault-end-is-no-goal = move { $move_number }, from { $end }: the path ends here, and not at a goal
answers-fault-missed-goals =
    move { $move_number }, from { $end }: the path ends here, but has not visited { $count ->
        [one] the goal at { $first_goal }
       *[other] { $count } goals, such as { $first_goal }
    }
answers-move-out-of-bounds = that is outside the maze
answers-move-same-cell = it stays where it is
answers-move-not-adjacent = that is a jump, as the cells are not neighbours
answers-move-wall = that is a wall
answers-move-wall-between-rooms = there is a wall between those rooms
answers-move-diagonal-in-rooms = that is a diagonal move, and there are none between rooms
answers-move-diagonal-disabled = that is a diagonal move, which needs --diagonal
answers-move-corner-cut = it cuts the corner of a wall, which only --diagonal any allows
answers-move-wrong-direction-number = expected direction number { $expected }, found { $found }
answers-move-unknown-direction-number = expected direction number { $expected }, found a number outside 1 to 8
answers-direction-number = { $number } ({ $name })

## The notation in which a wrong path is legal. $conditions is a list of the other messages of this group.

answers-hint = it would be right { $conditions }
answers-hint-one-based = counted from 1 (--base 1)
answers-hint-zero-based = counted from 0
answers-hint-swapped-axes = with row and column swapped
answers-hint-reversed = read backwards
answers-hint-direction-numbers = with the direction numbers 1 right, 2 down, 3 left and 4 up

## Errors in the text of an answer.

answers-too-large = the answer exceeds the size limit of { $limit } MiB
answers-no-path = no path found in the answer: expected letters such as RRDD or EESS, positions such as (0,1) (1,1), triples such as (1,1,2), or the maze printed again with its path marked
answers-only-search-log = no path found in the answer, only a list labeled as visited or explored cells ({ $source }); label the path "path:"
answers-several-paths = the answer is ambiguous, with several different paths: { $paths }. Keep one, or label only one "path:"
answers-several-paths-truncated = the answer is ambiguous, with several different paths: { $paths }; and more. Keep one, or label only one "path:"
answers-non-integer-coordinate = line { $line_number }: expected integer coordinates, found a number that is not an integer
answers-marks-not-a-path = the marked cells form no single path, as at { $position }; mark only the path, or give its moves
answers-marks-in-tour = marks cannot show the order of a path through every goal (--goals { $mode }); give the path as moves or positions
answers-marks-search-limit = the search limit was reached before an order was found for the { $source }, which are adjacent in too many ways; give the path as moves or positions
answers-marks-ambiguous-symbol = the answer is ambiguous, as either symbol may mark the path: { $first }; { $second }. Use '*' for the path and '.' for floor
