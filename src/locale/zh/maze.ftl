## General

out-of-memory = 内存不足；请使用更小的迷宫或图片
choice-unknown = 应为以下之一：{ $names }
list-empty = 无
list-separator = 、
list-last-item = { $items } 和 { $last }

## Mazes, sizes and positions

maze-name-edited = 已编辑
position-invalid = 位置应写成“行,列”，如 3,4
size-invalid = 大小应为一个数或“宽x高”，如 41x21
size-empty = 大小为 { $size } 的迷宫没有格子
size-too-large = 大小 { $size } 过大：每边最多 { $limit } 格

## Rooms, goals and costs

rooms-size-invalid = { $size } 格的迷宫没有房间：宽和高必须是奇数，且至少为 3
rooms-post-missing = 此迷宫没有房间：格子 { $position } 应是房间之间墙的交点，却是通道
rooms-endpoint-between = 无法按房间计数：格子 { $position } 处的出入口既不在房间里，也不在房间旁的缺口中
goal-mode-any = 任一（先遇到的）
goal-mode-all = 全部（一次搜索）
goal-mode-nearest = 最近（逐个前往）
cost-invalid = 代价应在 0 至 { $limit } 之间，如 2 或 1.5，实为“{ $text }”
cost-count-too-large = 除 1 以外，一个迷宫最多有 { $limit } 种不同的代价；请减少小数位数

## Directions

direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右
direction-up-left = 左上
direction-up-right = 右上
direction-down-left = 左下
direction-down-right = 右下
diagonal-rule-none = 不允许
diagonal-rule-clear = 允许，不可擦过墙角
diagonal-rule-any = 允许，可擦过墙角

## How a search ended

answer-path-found = 找到一条 { $count } 步的路径。
answer-no-path = 已无可试探的格子，所以没有通路。
answer-gave-up = 回到了起点，只好放弃。出口可能在孤岛上。
answer-failure-no-path = 没有通路
answer-failure-gave-up = 已放弃

## Frontiers

frontier-stack = 栈
metric-level = 层

## Rooms, goals and exact costs

text-help-goals = 有多个目标时：到第一个即停、以最短路径经过全部，或逐个前往 [默认：any；Pacman 的豆子为 all]
text-help-unit = 按格子计数，或按 2w+1 x 2h+1 格迷宫的房间计数 [默认：cell；记录房间的文件为 room]
text-goal-symbols-several = --to 只能指定一个符号和任意多个位置，不能再加“{ $symbol }”
text-pacman-without-food = 此 Pacman 地图没有豆子，因此没有目标；请用 --to 行,列 指定
text-zero-cost-ambiguous = 0 和 1 都是通道，0 的含义不明确；请指定 --wall 0、--cost numbers,0=0 或 --cost numbers,0=1
text-zero-cost-unsupported = 要为 0 指定代价，文本须为不超过 8 MiB 的 UTF-8，且数字之间有分隔符
text-rooms-disagree = 房间 { $room } 和 { $other_room } 对两者之间是否有墙的记录不一致
text-room-outside = 房间 { $position } 不在这个 { $size } 个房间的迷宫内
text-hex-ends-invalid = 墙编码之后应是入口和出口，各占一行，格式为 X,Y
text-json-endpoint-invalid = 出入口 { $value } 不是通道格的 [行, 列]
text-format-hex = 42 的墙编码
text-format-wall-matrices = School 21 的墙矩阵
text-format-mouse-binary = 二进制电脑鼠迷宫
text-format-mouse-numbers = 电脑鼠房间列表
text-format-mouse-json = JSON 格式的电脑鼠迷宫
text-summary-matrix-json = 带出入口的 JSON 矩阵
text-summary-rooms-corners = { $format_name }；默认从左上角的房间到右下角的房间
text-summary-rooms-mouse = { $format_name }；默认从左下角的房间到中心
text-summary-rooms-own-ends = { $format_name }；默认使用文件中的入口和出口
