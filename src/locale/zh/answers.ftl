## The part of an answer that holds a path, as in "7 positions on line 2".

answers-source-line = 第 { $line } 行的 { $items }
answers-source-line-range = 第 { $first }-{ $last } 行的 { $items }
answers-source-moves = { $count } 步移动
answers-source-positions = { $count } 个坐标
answers-source-triples = { $count } 个三元组
answers-source-marks = { $count } 个标记格
answers-source-marks-with-symbol = { $count } 个标记格（{ $quoted_symbol }）

## The first fault in a path. $error is one of the answers-move messages.

answers-fault-wrong-start = 第 1 步，从 { $start } 出发：路径必须从入口 { $entrance } 开始
answers-fault-invalid-move = 第 { $move_number } 步，从 { $from } 到 { $to }：{ $error }
answers-fault-wrong-end = 第 { $move_number } 步，从 { $end } 出发：路径到此结束，没有到达出口 { $exit }
answers-fault-end-is-no-goal = 第 { $move_number } 步，从 { $end }：路径到此结束，但这里不是目标
answers-fault-missed-goals = 第 { $move_number } 步，从 { $end }：路径到此结束，但还有 { $count } 个目标未经过，如 { $first_goal }
answers-move-out-of-bounds = 走出了迷宫
answers-move-same-cell = 停在原地
answers-move-not-adjacent = 两格不相邻，不能跳跃
answers-move-wall = 那里是墙
answers-move-wall-between-rooms = 这两个房间之间有墙
answers-move-diagonal-in-rooms = 这是斜向移动，而房间之间不能斜走
answers-move-diagonal-disabled = 这是斜向移动，需要先允许斜向移动（--diagonal）
answers-move-corner-cut = 擦过了墙角，只有 --diagonal any 允许这样走
answers-move-wrong-direction-number = 方向号应为 { $expected }，实为 { $found }
answers-move-unknown-direction-number = 方向号应为 { $expected }，实际的数不在 1 至 8 之间
answers-direction-number = { $number }（{ $name }）

## The notation in which a wrong path is legal. $conditions is a list of the other messages of this group.

answers-hint = 如果{ $conditions }，它就是正确的
answers-hint-one-based = 从 1 开始计数（--base 1）
answers-hint-zero-based = 从 0 开始计数
answers-hint-swapped-axes = 把行和列对调
answers-hint-reversed = 倒过来读
answers-hint-direction-numbers = 方向号按 1 右、2 下、3 左、4 上来读

## Errors in the text of an answer.

answers-too-large = 答案超过了 { $limit } MiB 的大小限制
answers-no-path = 答案中没有找到路径：应为 RRDD 或 EESS 这样的字母、(0,1) (1,1) 这样的坐标、(1,1,2) 这样的三元组，或标出路径的迷宫
answers-only-search-log = 答案中没有找到路径，只有标为已访问的格子列表（{ $source }）；请在路径前写上“path:”
answers-several-paths = 答案中有多条不同的路径：{ $paths }。请只保留一条，或只在一条前写上“path:”
answers-several-paths-truncated = 答案中有多条不同的路径：{ $paths } 等。请只保留一条，或只在一条前写上“path:”
answers-non-integer-coordinate = 第 { $line_number } 行：坐标应为整数
answers-marks-not-a-path = 标记的格子不构成一条路径，例如 { $position } 处；请只标记路径，或给出移动序列
answers-marks-in-tour = 标记无法表示经过所有目标（--goals { $mode }）的先后顺序；请用方向或坐标给出路径
answers-marks-search-limit = { $source }相邻的方式太多，达到搜索上限时仍未排出顺序；请用移动序列或坐标给出路径
answers-marks-ambiguous-symbol = 两种符号都可能表示路径：{ $first }；{ $second }。请用“*”表示路径，用“.”表示通道
