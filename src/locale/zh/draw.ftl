## Descriptions of the views

draw-view-tree = 每格连向其父结点
draw-view-plain = 只显示已到达的格子
draw-view-heat = 用颜色表示深度
draw-view-numbers = 用数字表示深度或代价 g
draw-view-array = 每格显示 C 数组中的值
draw-view-path = 只显示路径
draw-view-graph = 把搜索树画成结点和边

## Labels in the legend

draw-legend-entrance = 入口
draw-legend-exit = 出口
draw-legend-goal = 目标
draw-legend-goal-order = 到达顺序
draw-legend-fog = 未看到
draw-legend-plan = 计划
draw-legend-cheap-terrain = 代价较低
draw-legend-wall = 墙
draw-legend-terrain = 代价更高
draw-legend-reached = 已到达
draw-legend-parent-link = 指向父结点
draw-legend-expansion-order = 由先到后
draw-legend-depth = 由近到远
draw-legend-depth-range = 0 至 { $max_depth }
draw-legend-from-exit = 从出口到达
draw-legend-filled = 已填充
draw-legend-current-branch = 当前分支
draw-legend-frontier = 待扩展
draw-legend-current-cell = 当前格
draw-legend-path = 路径
draw-legend-scores = 上：{ $g }、{ $h }；下：{ $f }
draw-legend-path-cost = g，已付代价
draw-legend-trail = 足迹

## The graph view

draw-graph-level = 层
draw-graph-collapsed = 每条走廊画成一条边，边上的数是步数。
draw-graph-too-large = 这棵树太大，无法绘制：分支结点和叶子结点最多 { $max_nodes } 个，迷宫最多 { $max_cells } 格。
