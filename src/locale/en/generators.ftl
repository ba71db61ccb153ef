### Keys with -code- are lines of pseudo-code, and keys with -step describe one step.

## Maze codes

recipe-density = density
recipe-loops = loops
recipe-incomplete = expected a maze code as GENERATOR-WxH-SEED, such as backtracker-21x21-42
recipe-unknown-generator = unknown generator '{ $generator }'
recipe-invalid-seed = invalid seed '{ $seed }': expected an integer from 0 to { $limit }
recipe-unknown-part = unknown part '{ $part }': after the seed, expected -dN, -loopsN, -terrainN, -raw or -corners, with N from 0 to 100
recipe-repeated-part = the maze code has -{ $name } more than once
recipe-size-too-small = size { $size } is too small: the minimum is { $limit } cells a side
recipe-percent-out-of-range = density, loops and terrain are percentages from 0 to 100, found { $percent }
recipe-loops-with-scatter = scatter takes a density, not loops
recipe-density-without-scatter = density and raw apply to the scatter generator, not to { $generator }

## Shared by several generators

carving-code-for-each-room = for each room, in reading order:
carving-code-while-uncarved = while a room is uncarved:
carving-code-if-uncarved-neighbor = if one is next to this room:
carving-code-carve-random-passage = carve into one of them at random
carving-step-carved = Carved on to { $room }.

## Recursive backtracker

backtracker-summary = Digs on until stuck, then backs up
backtracker-code-carve-random-room = carve a random room
backtracker-code-push-if-several = if more are, push this room
backtracker-code-else-pop = else: pop a room, and go back to it
backtracker-step-backtracked = Stuck, so backed up to { $room }.

## Binary tree

binary-summary = Each room opens up or left
binary-code-carve-room = carve it
binary-code-open-up-or-left = open a random inner door, up or left
binary-step = Carved { $room } and joined it to { $neighbor }.

## Recursive division

division-summary = Splits chambers with new walls
division-code-push-whole-floor = push the whole floor as one chamber
division-code-while-stack = while the stack has a chamber:
division-code-pop-chamber = pop it
division-code-build-wall = build a wall across its longer side
division-code-open-door = open one door in that wall
division-code-push-parts = push each part that is no corridor
division-step = Split the chamber at { $chamber }, with a door at { $door }.

## Eller's

eller-summary = Row by row, tracking joined sets
eller-code-for-each-row = for each row:
eller-code-flip-for-each-room = for each room, toss a coin:
eller-code-if-different-sets = heads, and the next is in another set:
eller-code-open-right = open the door and merge the sets
eller-code-else-keep-right-wall = else: leave the wall
eller-code-open-down = tails, or alone in its set: open down
eller-code-else-start-set = else: the room below starts a new set
eller-code-last-row-note = (last row: merge all sets, and stop)
eller-step-opened-right = Joined { $room } to the room on its right.
eller-step-kept-right-wall = Left the wall to the right of { $room }.
eller-step-opened-down = Opened { $room } downward.
eller-step-kept-lower-wall = Left the wall below { $room }.

## Hunt and kill

huntkill-summary = Digs until stuck, hunts a new start
huntkill-code-else-hunt = else: hunt for the first one, carve it
huntkill-code-connect = and join it to a carved neighbour
huntkill-step-hunted = Hunted, and started afresh at { $room }.

## Kruskal's

kruskal-summary = Joins regions in random order
kruskal-code-create-regions = make each room a region of its own
kruskal-code-for-each-door = for each door, in random order:
kruskal-code-if-different-regions = if it lies between two regions:
kruskal-code-open-and-merge = open it and merge them
kruskal-code-else-skip = else: leave it shut
kruskal-code-stop-at-one-region = if one region is left: stop
kruskal-step-opened = Opened { $door }: it joins two regions.
kruskal-step-skipped = Left { $door } shut: it would make a loop.

## Prim's

prim-summary = Grows from random frontier rooms
prim-code-pick-first-room = next = a random room
prim-code-while-next-room = while there is a next room:
prim-code-carve-room = room = next; carve it
prim-code-pick-next-room = next = a random room off the frontier
prim-code-connect = join room to a random carved neighbour
prim-code-add-neighbors = add its new neighbours to the frontier
prim-code-pick-again = if there was no next: take one now
prim-step = Carved { $room } and added { $added }.

## Scatter

scatter-summary = Each cell is wall by its own draw
scatter-code-build-border = lay a border, with S and E facing
scatter-code-for-each-cell = for each inner cell, draw 0 to 99:
scatter-code-build-wall = if below the density: make it wall
scatter-code-else-keep-floor = else: leave it floor
scatter-step-wall = The draw made { $cell } wall.
scatter-step-floor = The draw made { $cell } floor.

## Sidewinder

sidewinder-summary = Runs across, each with one way up
sidewinder-code-extend-run = carve it, and add it to the run
sidewinder-code-open-right = heads or top row: open right, if it can
sidewinder-code-else-open-up = else: open one room of the run upward
sidewinder-code-start-run = and start a new run
sidewinder-step-extended = Carved { $room }; the run goes on.
sidewinder-step-ended = Ended the run, and opened { $opened } upward.

## Wilson's

frontier-walk = Walk
wilson-summary = Random walks: all mazes as likely
wilson-code-carve-first-room = carve one room
wilson-code-for-each-uncarved-room = for each room still uncarved:
wilson-code-extend-walk = walk at random, forgetting any loop,
wilson-code-until-maze = until the walk meets the maze
wilson-code-carve-walk = carve the walk, room by room
wilson-step-walked = Walked to { $cell }.
wilson-step-met-maze = Met the maze at { $cell }.
wilson-step-carved = Carved the walk on through { $cell }.

## Ensuring a path after scatter

frontier-flood = Flood
ensure-path-code-clear-endpoints = open the cells just inside S and E
ensure-path-code-start-flood = if a greedy probe finds a path: stop
ensure-path-code-while-not-at-exit = until a flood from S reaches E:
ensure-path-code-spread-from-floor = flood on from a floor cell
ensure-path-code-spread-from-wall = or, if none is left, from a wall
ensure-path-code-trace-back = go back from E, cell by cell:
ensure-path-code-open-wall = if it is a wall, open it
ensure-path-step-cleared-endpoints = Inside the two ends, opened { $opened }.
ensure-path-step-flooded = Flooded on from { $cell }.
ensure-path-step-traced-back = Went back to { $cell }, and opened { $opened }.

## Adding loops

loops-code-for-each-room = to add loops, for each room:
loops-code-for-each-door = for its shut doors, right and down:
loops-code-sample-door = open it by chance: needed / remaining
loops-step = At { $room }, opened { $opened }.
