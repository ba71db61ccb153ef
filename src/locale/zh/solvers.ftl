### Keys with -code- are lines of pseudo-code, and keys with -step describe one step.

## Solver codes

solver-unknown = 未知的求解算法“{ $name }”
solver-unknown-part = 算法代码中有未知的部分“{ $part }”：应为 RDLU 这样的方向顺序、late、oldest、manhattan、euclid、octile、chebyshev、mst、farthest，或 w1.5 这样的权重
solver-repeated-part = “{ $part }”设置的选项已由算法代码中前面的部分设置
solver-part-unsupported = “{ $part }”不适用于 { $algorithm }
solver-weight-out-of-range = 权重 { $part } 不在 0 至 { $limit } 之间
solver-order-needs-diagonals = { $solver } 规定了八个方向的顺序，需要允许斜向移动（--diagonal）
solver-diagonals-unsupported = { $solver } 不能斜向移动，不接受 --diagonal
solver-maze-too-large = { $solver } 在此迷宫中每格要存 8 字节，面积上限为 { $limit }；bfs 没有这一限制
solver-default-too-large = { $size } 对默认算法来说过大；要得到步数最少的路径，{ $remedy }
solver-diagonals-in-rooms = 房间之间没有斜向移动；请去掉 --diagonal，或用 --unit cell 按格子计数
solver-goal-mode-unsupported = { $solver } 不支持 --goals { $mode }；请用 --goals any，或改用 { $names } 之一
solver-closest-with-goal-mode = --closest 让路径停在一个目标附近，不能与 --goals { $mode } 同用
solver-heuristic-needs-one-goal = “{ $part }”估计的是到一个目标的代价；--goals all 请用 mst 或 farthest
solver-heuristic-needs-all-goals = “{ $part }”估计的是经过所有目标的代价，需要 --goals all
solver-too-many-goals = --goals all 最多支持 { $limit } 个目标，此迷宫有 { $count } 个；请用 --goals nearest
solver-distances-too-large = 在此迷宫中，mst 所需的距离表将超过 { $limit } MiB；请用 astar-farthest 或 --goals nearest
solver-too-many-states = { $solver } 经过所有目标所需的状态过多：上限为 { $limit } 个状态或 { $mebibytes } MiB 的表；请用 --goals nearest
solver-too-much-work = { $solver } 各次搜索累计达到 { $limit } 个格子的上限，已停止；请换用较小的迷宫或其他算法
optimality-shortest = 保证最短路径
optimality-fewest-moves = 保证步数最少
optimality-no-guarantee = 不保证最短

## Tracing the path

trace-code-follow-parents = 从出口沿父结点回溯，得到路径
trace-step = 把 { $cell } 标记为路径的一部分。

## The search tree

frontier-leaves = 叶子结点
tree-title = 搜索树
tree-summary = 逐层遍历每一个格子
tree-code-tree-creat = TreeCreat：以入口为根结点
tree-code-while-old-leaves = 当还有旧叶子时：
tree-code-tree-grow = TreeGrow：试探一个叶子的各个方向
tree-code-for-each-new-successor = 对每个通向新通道格的方向：
tree-code-tree-new-point = TreeNewPoint：建立孩子结点
tree-code-leaf-grow = LeafGrow：它成为新叶子
tree-code-advance-level = 旧叶子用完后：新叶子变为旧叶子
tree-step = 第 { $level } 层的叶子 { $leaf } 长出：{ $children }。

## Every frontier search

search-code-stop-at-goal = 若它是出口：结束
search-code-stop-at-any-goal = 若它是目标：结束
search-code-stop-at-last-goal = 若它已没有未到的目标：结束
search-code-for-each-successor = 对每个相邻的通道格：
search-code-push-new = 若未访问：记下父结点，加入
search-code-push-new-state = 若（格子，剩余目标）未访问：加入
search-code-stop-if-reached = 若其中有出口：结束
search-code-stop-if-any-reached = 若其中有目标：结束
search-code-stop-if-last-reached = 若其中之一已没有未到的目标：结束
search-step-expanded = 取出 { $cell }（{ $label } { $value }）；加入：{ $added }。
search-step-relaxed = 取出 { $cell }（{ $label } { $value }）；加入：{ $added }；成为 { $relaxed } 的父结点。
search-step-reached-goal = 取出 { $cell }（{ $label } { $value }），到达{ $goal }。
search-step-popped-goal = 取出 { $cell }（{ $label } { $value }），它就是{ $goal }。
goal-name-exit = 出口
goal-name-any = 目标之一
goal-name-last = 最后一个目标
metric-goals-left = 剩余目标

## With a queue

frontier-queue = 队列
bfs-title = 广度优先搜索
bfs-summary = 逐层扩展，直到出口
queue-code-push-start = 入口入队
queue-code-while-not-empty = 当队列不空时：
queue-code-pop = 队头元素出队

## With a stack

dfs-title = 深度优先搜索
dfs-summary = 沿一条分支走到尽头
stack-title = 栈式搜索
stack-summary = 同广度优先搜索，但改用栈
stack-code-push-start = 入口入栈
stack-code-while-not-empty = 当栈不空时：
stack-code-pop = 栈顶元素出栈
stack-code-push-again = 若已在栈中：移到栈顶

## With an open list

frontier-open-list = OPEN 表
astar-title = A*
astar-summary = 已付代价加估计代价最小者优先
dijkstra-title = Dijkstra
dijkstra-summary = 总是扩展代价最小的格子
greedy-title = 贪心搜索
greedy-summary = 总是扩展离出口最近的格子
open-list-code-push-start = 把入口放入 OPEN 表
open-list-code-while-not-empty = 当 OPEN 表不空时：
open-list-code-pop-lowest-g = 取出代价 g 最小的格子
open-list-code-pop-lowest-h = 取出估计值 h 最小的格子
open-list-code-pop-lowest-f = 取出 f = g + h 最小的格子
open-list-code-pop-lowest-weighted-f = 取出 f = g + w*h 最小的格子
open-list-code-relax = 若在表中且 g 更小：修改父结点
open-list-code-relax-on-tie = （g 相等而 h 变小时也修改）

## Bidirectional search

bidirectional-title = 双向搜索
bidirectional-summary = 从两端各长一棵树
bidirectional-code-create-trees = 以两端为根各建一棵树
bidirectional-code-while-leaves = 当两棵树都有叶子时：
bidirectional-code-take-leaf = 从轮到的树中取一个叶子
bidirectional-code-add-leaves = 它的新邻居成为叶子
bidirectional-code-stop-at-contact = 若碰到另一棵树：结束
bidirectional-code-switch-trees = 扩展一层或几层后：换另一棵树
bidirectional-code-trace = 沿父结点回溯到两端，得到路径
bidirectional-step-met = 两棵树相遇：{ $leaf } 与 { $other } 相邻。

## The wall follower

wall-title = 左手法则
wall-summary = 左手始终摸着墙走
wall-code-find-wall = 向上走，直到摸到墙
wall-code-until-goal = 直到站在出口：
wall-code-stop-if-exhausted = 若已无可到达的格子：结束
wall-code-choose-direction = 依次看左、前、右、后：
wall-code-first-open = 转向第一个可走的方向
wall-code-give-up = 若路线开始重复：放弃
wall-code-move-forward = 前进一步
wall-code-set-parent = 若此格未访问：记下父结点
wall-step-advanced = 前进到 { $cell }。
wall-step-returned = 回到 { $cell }。
wall-step-stopped = 结束：{ $cell } 之外已没有新的格子。

## Dead-end filling

frontier-dead-ends = 死胡同
fill-title = 死胡同填充
fill-summary = 先填死胡同，再搜索余下部分
fill-code-scan-cells = 检查 S 和 E 以外的每一格：
fill-code-queue-dead-end = 若至多有一条出路：入队
fill-code-fill-dead-end = 一个死胡同出队，填上它
fill-code-queue-new-dead-ends = 由此产生的新死胡同入队
fill-code-search-remainder = 对余下部分做广度优先搜索
fill-step-found = 在 { $cell } 发现死胡同。
fill-step-filled = 填上 { $cell }；入队：{ $queued }。
fill-step-filled-last = 填上最后一个死胡同 { $cell }。

## Iterative deepening

frontier-call-stack = 调用栈
ids-title = 迭代加深搜索
ids-summary = 深度优先，逐次放宽深度上限
ids-code-for-each-limit = 对深度上限 = 0，1，2……：
ids-code-restart = 清除各格的深度；visit(入口, 0)
ids-code-stop-if-exhausted = 若没有到达新的格子：无路径
ids-code-define-visit = visit(格子, 深度)：
ids-code-return-at-limit = 若深度 = 上限：返回
ids-code-for-each-successor = 对每个相邻的通道格：
ids-code-recurse = 若未访问或深度更小：递归访问
ids-code-return = 返回
ids-step-restarted = 从 { $cell } 重新开始，深度上限为 { $limit }。
ids-step-iteration-failed = 在深度上限 { $limit } 以内没有找到。
ids-step-exhausted = 深度上限 { $limit } 没有到达新的格子，因此没有路径。
ids-step-found-goal = 在深度 { $depth } 进入 { $cell }，搜索结束。
ids-step-at-limit = 在深度 { $depth } 进入 { $cell }，已达上限。
ids-step-entered = 在深度 { $depth } 进入 { $cell }。

## Replanning

frontier-plan = 计划
replan-title = 重规划
replan-summary = 不知地图，边走边重新规划
replan-code-look = 观察入口的相邻格
replan-code-until-goal = 直到站在目标上：
replan-code-plan = 把未知格当作通道，用 A* 规划
replan-code-stop-without-plan = 若规划失败：无路径
replan-code-while-open = 当计划的下一步走得通时：
replan-code-move = 走一步，观察相邻格
replan-code-route = 走过的全程就是路径
replan-step-planned = 从 { $cell } 规划了一条路径。
replan-step-no-plan = 已看到的墙使 { $cell } 无路可走。
replan-step-moved = 走到 { $cell }。
replan-step-blocked = 走到 { $cell }，发现去 { $next } 的路不通。
replan-step-arrived = 到达 { $cell }。

## One goal after another

nearest-code-while-goals = 当还有目标时：
nearest-code-search = 从当前位置搜索任一目标
nearest-code-walk = 走到找到的目标
nearest-code-forget = 划掉该目标，清除搜索记录
nearest-step = 走到目标 { $cell }，下一次搜索从这里开始。

## Statistics of a maze

stats-floor = 通道
stats-components = 连通分量
stats-loops = 回路
stats-dead-ends = 死胡同
stats-junctions = 岔路口
stats-perfect = 完美迷宫
stats-longest-path = 最长路径
