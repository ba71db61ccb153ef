### Keys with -code- are lines of pseudo-code, and keys with -step describe one step.

## Maze codes

recipe-density = 墙密度
recipe-loops = 回路
recipe-incomplete = 迷宫代码应为“算法-宽x高-种子”，如 backtracker-21x21-42
recipe-unknown-generator = 未知的生成算法“{ $generator }”
recipe-invalid-seed = 种子“{ $seed }”无效：应为 0 至 { $limit } 的整数
recipe-unknown-part = 未知的部分“{ $part }”：种子之后应为 -dN、-loopsN、-terrainN、-raw 或 -corners，N 为 0 至 100
recipe-repeated-part = 迷宫代码中 -{ $name } 出现了不止一次
recipe-size-too-small = 大小 { $size } 过小：每边至少 { $limit } 格
recipe-percent-out-of-range = 墙密度、回路和地形是 0 至 100 的百分数，实为 { $percent }
recipe-loops-with-scatter = scatter 使用墙密度，不使用回路
recipe-density-without-scatter = density 和 raw 只适用于 scatter，不适用于 { $generator }

## Shared by several generators

carving-code-for-each-room = 按行优先顺序，对每个房间：
carving-code-while-uncarved = 当还有未打通的房间时：
carving-code-if-uncarved-neighbor = 若有与当前房间相邻的：
carving-code-carve-random-passage = 随机选一个，打通并进入
carving-step-carved = 打通到 { $room }。

## Recursive backtracker

backtracker-summary = 一直向前挖，无路可走就回溯
backtracker-code-carve-random-room = 随机打通一个房间
backtracker-code-push-if-several = 若不止一个，当前房间入栈
backtracker-code-else-pop = 否则：出栈，回到该房间
backtracker-step-backtracked = 无路可走，回溯到 { $room }。

## Binary tree

binary-summary = 每个房间向上或向左开门
binary-code-carve-room = 打通它
binary-code-open-up-or-left = 随机打开上方或左侧的内门
binary-step = 打通 { $room }，并与 { $neighbor } 相连。

## Recursive division

division-summary = 不断用新墙分割区域
division-code-push-whole-floor = 整个空地作为一个区域入栈
division-code-while-stack = 当栈不空时：
division-code-pop-chamber = 栈顶区域出栈
division-code-build-wall = 砌一堵墙，截断较长的一边
division-code-open-door = 在这堵墙上开一扇门
division-code-push-parts = 不是走廊的部分分别入栈
division-step = 分割 { $chamber } 处的区域，在 { $door } 开门。

## Eller's

eller-summary = 逐行生成，记录连通的集合
eller-code-for-each-row = 对每一行：
eller-code-flip-for-each-room = 对每个房间，抛一次硬币：
eller-code-if-different-sets = 正面，且右邻属于另一集合：
eller-code-open-right = 开门，合并两个集合
eller-code-else-keep-right-wall = 否则：保留这堵墙
eller-code-open-down = 反面，或集合中只有它：向下开门
eller-code-else-start-set = 否则：下方的房间自成新集合
eller-code-last-row-note = （最后一行：合并所有集合，结束）
eller-step-opened-right = 把 { $room } 与右侧的房间连通。
eller-step-kept-right-wall = 保留 { $room } 右侧的墙。
eller-step-opened-down = { $room } 向下开门。
eller-step-kept-lower-wall = 保留 { $room } 下方的墙。

## Hunt and kill

huntkill-summary = 挖到无路可走，再找新的起点
huntkill-code-else-hunt = 否则：找到第一个未打通的，打通它
huntkill-code-connect = 并与一个已打通的邻居相连
huntkill-step-hunted = 找到新的起点 { $room }。

## Kruskal's

kruskal-summary = 按随机顺序合并连通分量
kruskal-code-create-regions = 每个房间自成一个连通分量
kruskal-code-for-each-door = 按随机顺序，对每扇门：
kruskal-code-if-different-regions = 若两侧属于不同的连通分量：
kruskal-code-open-and-merge = 开门，合并二者
kruskal-code-else-skip = 否则：保持关闭
kruskal-code-stop-at-one-region = 若只剩一个连通分量：结束
kruskal-step-opened = 打开 { $door }：它连接两个连通分量。
kruskal-step-skipped = 不打开 { $door }：否则会构成回路。

## Prim's

prim-summary = 从随机的候选房间向外生长
prim-code-pick-first-room = next = 随机一个房间
prim-code-while-next-room = 当 next 存在时：
prim-code-carve-room = room = next；打通它
prim-code-pick-next-room = next = 从候选集中随机取出一个
prim-code-connect = 把 room 与随机一个已打通的邻居相连
prim-code-add-neighbors = 它的新邻居加入候选集
prim-code-pick-again = 若刚才没有 next：现在取一个
prim-step = 打通 { $room }；加入：{ $added }。

## Scatter

scatter-summary = 每格独立地随机决定是否为墙
scatter-code-build-border = 砌好外墙，S 和 E 位于对边
scatter-code-for-each-cell = 对每个内部格，取 0 至 99 的随机数：
scatter-code-build-wall = 若小于墙密度：设为墙
scatter-code-else-keep-floor = 否则：仍为通道
scatter-step-wall = 随机数使 { $cell } 成为墙。
scatter-step-floor = 随机数使 { $cell } 成为通道。

## Sidewinder

sidewinder-summary = 横向成段，每段向上开一扇门
sidewinder-code-extend-run = 打通它，并加入当前段
sidewinder-code-open-right = 正面或在首行：能向右则向右开门
sidewinder-code-else-open-up = 否则：段中任选一个房间向上开门
sidewinder-code-start-run = 并开始新的一段
sidewinder-step-extended = 打通 { $room }；当前段继续。
sidewinder-step-ended = 当前段结束，{ $opened } 向上开门。

## Wilson's

frontier-walk = 游走路径
wilson-summary = 随机游走：每种迷宫的概率相同
wilson-code-carve-first-room = 打通一个房间
wilson-code-for-each-uncarved-room = 对每个未打通的房间：
wilson-code-extend-walk = 随机游走，并擦除形成的回路，
wilson-code-until-maze = 直到碰到已有的迷宫
wilson-code-carve-walk = 沿游走路径逐个打通房间
wilson-step-walked = 游走到 { $cell }。
wilson-step-met-maze = 在 { $cell } 碰到已有的迷宫。
wilson-step-carved = 沿游走路径打通 { $cell }。

## Ensuring a path after scatter

frontier-flood = 泛洪队列
ensure-path-code-clear-endpoints = 打开紧靠 S 和 E 的内部格
ensure-path-code-start-flood = 若贪心试探找到通路：结束
ensure-path-code-while-not-at-exit = 直到从 S 出发的泛洪到达 E：
ensure-path-code-spread-from-floor = 从一个通道格继续泛洪
ensure-path-code-spread-from-wall = 没有通道格时，从墙继续
ensure-path-code-trace-back = 从 E 逐格回溯：
ensure-path-code-open-wall = 若是墙，就打通它
ensure-path-step-cleared-endpoints = 在出入口内侧打通：{ $opened }。
ensure-path-step-flooded = 从 { $cell } 继续泛洪。
ensure-path-step-traced-back = 回溯到 { $cell }；打通：{ $opened }。

## Adding loops

loops-code-for-each-room = 为增加回路，对每个房间：
loops-code-for-each-door = 对其右侧和下方关着的门：
loops-code-sample-door = 以“还需门数 / 剩余门数”的概率打开
loops-step = 在 { $room } 打通：{ $opened }。
