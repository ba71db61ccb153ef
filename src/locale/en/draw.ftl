## Descriptions of the views

draw-view-tree = Each cell linked to its parent
draw-view-plain = Reached cells, without links
draw-view-heat = Depth as colour
draw-view-numbers = Depth, or the cost g, as numbers
draw-view-array = Each cell as a C array's digit
draw-view-path = Nothing but the path
draw-view-graph = The search tree as nodes and links

## Labels in the legend

draw-legend-entrance = entrance
draw-legend-exit = exit
draw-legend-goal = goal
draw-legend-goal-order = goals in order
draw-legend-fog = not seen
draw-legend-plan = plan
draw-legend-cheap-terrain = costs less
draw-legend-wall = wall
draw-legend-terrain = costs more
draw-legend-reached = reached
draw-legend-parent-link = to parent
draw-legend-expansion-order = early to late
draw-legend-depth = near to far
draw-legend-depth-range = 0 to { $max_depth }
draw-legend-from-exit = from exit
draw-legend-filled = filled
draw-legend-current-branch = live branch
draw-legend-frontier = frontier
draw-legend-current-cell = current
draw-legend-path = path
draw-legend-scores = { $g } and { $h } over { $f }
draw-legend-path-cost = g, the cost so far
draw-legend-trail = trail

## The graph view

draw-graph-level = level
draw-graph-collapsed = Each corridor is one link, with its moves where they fit.
draw-graph-too-large = This tree is too large to draw: the limits are { $max_nodes } forks and tips, in a maze of { $max_cells } cells.
