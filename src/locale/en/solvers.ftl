### Keys with -code- are lines of pseudo-code, and keys with -step describe one step.

## Solver codes

solver-unknown = unknown solver '{ $name }'
solver-unknown-part = unknown part '{ $part }' in the solver code: expected an order of all moves such as RDLU, late, oldest, manhattan, euclid, octile, chebyshev, mst, farthest, or a weight such as w1.5
solver-repeated-part = part '{ $part }' sets an option that an earlier part of the solver code has set
solver-part-unsupported = part '{ $part }' does not apply to { $algorithm }
solver-weight-out-of-range = the weight { $part } is not from 0 to { $limit }
solver-order-needs-diagonals = { $solver } orders eight moves, so it needs --diagonal
solver-diagonals-unsupported = { $solver } cannot move diagonally, so it takes no --diagonal
solver-maze-too-large = { $solver } stores 8 bytes for each cell of this maze, so its limit is the area of { $limit }; bfs has no such limit
solver-default-too-large = { $size } is too large for the default solver; { $remedy } for a path of the fewest moves
solver-diagonals-in-rooms = no move between rooms is diagonal; drop --diagonal, or count in cells with --unit cell
solver-goal-mode-unsupported = { $solver } cannot serve --goals { $mode }; use --goals any, or one of { $names }
solver-closest-with-goal-mode = --closest ends a path near one goal, so it cannot be combined with --goals { $mode }
solver-heuristic-needs-one-goal = part '{ $part }' estimates the way to one goal; with --goals all, use mst or farthest
solver-heuristic-needs-all-goals = part '{ $part }' estimates the way through every goal, so it needs --goals all
solver-too-many-goals = --goals all takes at most { $limit } goals, and this maze has { $count }; use --goals nearest
solver-distances-too-large = the distances that mst needs would take over { $limit } MiB in this maze; use astar-farthest, or --goals nearest
solver-too-many-states = { $solver } needs too many states to visit all goals: the limit is { $limit } states or { $mebibytes } MiB of tables; use --goals nearest
solver-too-much-work = { $solver } was stopped at its limit of { $limit } cells, summed over its searches; use a smaller maze or another solver
optimality-shortest = finds a shortest path
optimality-fewest-moves = finds the fewest moves
optimality-no-guarantee = may miss the shortest

## Tracing the path

trace-code-follow-parents = follow the parents back from the exit
trace-step = Marked { $cell } as part of the path.

## The search tree

frontier-leaves = Leaves
tree-title = Search tree
tree-summary = Every cell, level by level
tree-code-tree-creat = TreeCreat: the entrance is the root
tree-code-while-old-leaves = while there are old leaves:
tree-code-tree-grow = TreeGrow: try a leaf's directions
tree-code-for-each-new-successor = for each that leads to new floor:
tree-code-tree-new-point = TreeNewPoint: make a child
tree-code-leaf-grow = LeafGrow: it is a new leaf
tree-code-advance-level = after the last: new leaves become old
tree-step = Leaf { $leaf } of level { $level } grew { $children }.

## Every frontier search

search-code-stop-at-goal = if it is the exit: stop
search-code-stop-at-any-goal = if it is a goal: stop
search-code-stop-at-last-goal = if it has no goal left to visit: stop
search-code-for-each-successor = for each floor neighbour:
search-code-push-new = if it is new: set its parent, add it
search-code-push-new-state = if (cell, goals left) is new: add it
search-code-stop-if-reached = if one was the exit: stop
search-code-stop-if-any-reached = if one was a goal: stop
search-code-stop-if-last-reached = if one has no goal left to visit: stop
search-step-expanded = Took { $cell } ({ $label } { $value }) and added { $added }.
search-step-relaxed = Took { $cell } ({ $label } { $value }), added { $added }, and became the parent of { $relaxed }.
search-step-reached-goal = Took { $cell } ({ $label } { $value }) and reached { $goal }.
search-step-popped-goal = Took { $cell } ({ $label } { $value }), { $goal }.
goal-name-exit = the exit
goal-name-any = a goal
goal-name-last = the last goal
metric-goals-left = goals

## With a queue

frontier-queue = Queue
bfs-title = Breadth-first
bfs-summary = Level by level, up to the exit
queue-code-push-start = put the entrance in the queue
queue-code-while-not-empty = while the queue is not empty:
queue-code-pop = take the oldest cell

## With a stack

dfs-title = Depth-first
dfs-summary = Follows one branch to its end
stack-title = Stack search
stack-summary = Breadth-first, but with a stack
stack-code-push-start = put the entrance on the stack
stack-code-while-not-empty = while the stack is not empty:
stack-code-pop = take the top cell
stack-code-push-again = if on the stack: move it to the top

## With an open list

frontier-open-list = Open list
astar-title = A*
astar-summary = Least cost so far plus estimate
dijkstra-title = Dijkstra
dijkstra-summary = Always the cheapest cell next
greedy-title = Greedy
greedy-summary = Always the cell nearest the exit
open-list-code-push-start = put the entrance on the open list
open-list-code-while-not-empty = while the open list is not empty:
open-list-code-pop-lowest-g = take the cell with the least cost g
open-list-code-pop-lowest-h = take the cell with the least estimate h
open-list-code-pop-lowest-f = take the cell with the least f = g + h
open-list-code-pop-lowest-weighted-f = take the cell with the least f = g + w*h
open-list-code-relax = if open, and g is lower: update parent
open-list-code-relax-on-tie = (an equal g counts if h goes down)

## Bidirectional search

bidirectional-title = Bidirectional
bidirectional-summary = A tree from each end
bidirectional-code-create-trees = start a tree at each end
bidirectional-code-while-leaves = while both have leaves:
bidirectional-code-take-leaf = take a leaf of the tree whose turn it is
bidirectional-code-add-leaves = add its new neighbours as leaves
bidirectional-code-stop-at-contact = if it touches the other tree: stop
bidirectional-code-switch-trees = after one or more levels: change turns
bidirectional-code-trace = follow the parents back to both ends
bidirectional-step-met = The trees meet: { $leaf } touches { $other }.

## The wall follower

wall-title = Wall follower
wall-summary = Keeps its left hand on the wall
wall-code-find-wall = walk up until a wall is at hand
wall-code-until-goal = until it stands on the exit:
wall-code-stop-if-exhausted = if no cell is left to reach: stop
wall-code-choose-direction = face left, ahead, right or back:
wall-code-first-open = the first that is open
wall-code-give-up = if the walk repeats: give up
wall-code-move-forward = go forward
wall-code-set-parent = if the cell is new: set its parent
wall-step-advanced = Went on to { $cell }.
wall-step-returned = Came back to { $cell }.
wall-step-stopped = Stopped: nothing new lies beyond { $cell }.

## Dead-end filling

frontier-dead-ends = Dead ends
fill-title = Dead-end fill
fill-summary = Fills dead ends, searches the rest
fill-code-scan-cells = look at every cell but S and E:
fill-code-queue-dead-end = if it has one way out or none: queue it
fill-code-fill-dead-end = take a dead end, and fill it in
fill-code-queue-new-dead-ends = queue any new dead end that this makes
fill-code-search-remainder = search what is left, breadth-first
fill-step-found = Found a dead end at { $cell }.
fill-step-filled = Filled { $cell } and queued { $queued }.
fill-step-filled-last = Filled { $cell }, the last dead end.

## Iterative deepening

frontier-call-stack = Call stack
ids-title = Iterative deepening
ids-summary = Depth-first, with a growing limit
ids-code-for-each-limit = for limit = 0, 1, 2 and so on:
ids-code-restart = forget all depths; visit(entrance, 0)
ids-code-stop-if-exhausted = if it reached nothing new: no path
ids-code-define-visit = visit(cell, depth):
ids-code-return-at-limit = if depth = limit: return
ids-code-for-each-successor = for each floor neighbour:
ids-code-recurse = if new or now shallower: visit it
ids-code-return = return
ids-step-restarted = Started again from { $cell }, with the limit { $limit }.
ids-step-iteration-failed = Nothing found within the limit { $limit }.
ids-step-exhausted = The limit { $limit } reached nothing new, so there is no path.
ids-step-found-goal = Entered { $cell } at depth { $depth }, which ends the search.
ids-step-at-limit = Entered { $cell } at depth { $depth }, the limit.
ids-step-entered = Entered { $cell } at depth { $depth }.

## Replanning

frontier-plan = Plan
replan-title = Replanning
replan-summary = Plans blind, walks, plans again
replan-code-look = look at the entrance's neighbours
replan-code-until-goal = until it stands on a goal:
replan-code-plan = plan with A*, as if the unknown is open
replan-code-stop-without-plan = if there is no plan: no path
replan-code-while-open = while the plan's next move is open:
replan-code-move = make it, and look at the neighbours
replan-code-route = the path is the whole walk
replan-step-planned = Planned a path from { $cell }.
replan-step-no-plan = The walls seen so far leave no path from { $cell }.
replan-step-moved = Went on to { $cell }.
replan-step-blocked = Went on to { $cell }, and saw that the way to { $next } is blocked.
replan-step-arrived = Arrived at { $cell }.

## One goal after another

nearest-code-while-goals = while goals remain:
nearest-code-search = search from here for any of them
nearest-code-walk = walk to the goal that it found
nearest-code-forget = cross it off, and forget the search
nearest-step = Walked to the goal at { $cell }, where the next search starts.

## Statistics of a maze

stats-floor = floor
stats-components = components
stats-loops = loops
stats-dead-ends = dead ends
stats-junctions = junctions
stats-perfect = perfect
stats-longest-path = longest path
