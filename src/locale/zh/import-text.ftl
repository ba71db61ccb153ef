## Help for the options of an import

text-help-heading = 读取迷宫
text-help-wall = 这些符号是墙，其余是通道；对图片则为颜色、dark 或 light
text-help-from = 入口：从左上角算起的“行,列”，或标记入口的符号
text-help-to = 出口，写法同上
text-help-cost = 各符号的代价，如“*=2,^=3”；若每个数就是该格的代价，则为 numbers
text-help-base = 输入、输出和绘制的位置从几开始计数

## Invalid options

text-cost-option-invalid = 应为“numbers”，或“*=2,^=3”这样的“符号=代价”列表
text-cost-option-unsupported = --cost 要求迷宫由符号构成，而此迷宫没有符号
text-wall-option-unsupported = --wall 要求迷宫由符号构成，而此迷宫没有符号；细墙请用 --walls

## Sources

text-source-standard-input = 标准输入
text-source-pasted = 粘贴的迷宫
text-source-open-failed = 无法打开 { $name }
text-vector-image-unsupported = 没有找到内嵌的迷宫：只能读取 pixelmaze 生成的 SVG 或 PDF；请改用迷宫的截图
text-summary-without-code = 第 1 行：这份摘要既没有墙，也没有迷宫代码；请打开其中提到的迷宫

## The import summary, which follows "read as:"

text-summary-separator = ；
text-summary-lines = 第 { $first }-{ $last } 行
text-summary-lines-of-one-grid = 第 { $first }-{ $last } 行，跳过了其他网格
text-summary-format-from-options = { $format }（由选项决定）
text-summary-drawing = 线条图，线条是墙
text-summary-no-walls = 没有墙
text-summary-walls = { $symbols } 是墙
text-summary-path = { $symbol } 是路径
text-summary-terrain = 带代价的地形
text-summary-embedded-maze = pixelmaze 存在图片中的迷宫
text-summary-maze-code = 第一行的迷宫代码
text-summary-pyamaze = pyamaze 的房间列表；若未指定，出入口在右下角和左上角

# $source, $entrance and $exit are each a symbol, or one of the labels below.
text-summary-same-source = { $grid_summary }；出入口：{ $source }
text-summary-separate-sources = { $grid_summary }；入口：{ $entrance }，出口：{ $exit }
text-summary-position-option = 按指定的位置
text-summary-nearest-mark = 最近的 { $symbol }
text-summary-every-mark = 每个 { $symbol }
text-summary-rule-only-gap = 外墙唯一的缺口
text-summary-rule-two-gaps = 外墙的两个缺口
text-summary-rule-micromouse = 按电脑鼠规则
text-summary-rule-inner-corners = 内部的两个对角
text-summary-rule-corners = 两个对角

## Formats

text-format-delimited = 格子以分隔符隔开
text-format-words = 格子以空格隔开
text-format-characters = 每格一个字符
text-format-pairs = 每格两个字符
text-format-drawing = 房间的线条图
text-format-bit-masks = 每行是一列房间，每个数字是该房间通行方向的位掩码
text-reading = 第 { $first }-{ $last } 行的 { $size }（{ $format }）
text-readings-tied = 这段文本有两种读法：{ $first }，或{ $second }；请删除不属于迷宫的行，或用逗号分隔格子

## Endpoints

text-endpoint-outside = { $option } { $position } 在迷宫之外：行应在 { $base } 至 { $last_row } 之间，列应在 { $base } 至 { $last_column } 之间
text-endpoint-symbol-unsupported = { $option } { $symbol }：此迷宫没有符号，应写成“行,列”
text-entrance-is-wall = 入口 { $position } 是墙
text-exit-is-wall = 出口 { $position } 是墙
text-endpoints-identical = 入口和出口都在 { $position }
text-exit-unmarked = 标出了入口，但没有标出出口
text-entrance-unmarked = 标出了出口，但没有标出入口
text-border-has-one-gap = 外墙只有一个缺口，在 { $position }
text-symbol-may-be-endpoint = { $location }：{ $symbol } 可能是出入口的标记；若不是，需要用 --wall 指明墙
text-multiple-entrances = { $location }：{ $symbol } 标出了 { $count } 个入口，而搜索只能有一个
text-multiple-goals = { $location }：{ $symbol } 出现了 { $count } 次，可能并不表示目标
text-coordinates-ambiguous = 第 { $line } 行：这些数可能是坐标，但无法确定其顺序和起始值
text-moving-ai-no-endpoints = Moving AI 地图没有入口和出口

# $problem is one of the messages above, or its equivalent for an image.
text-endpoint-advice-both = { $problem }；请用 --from 行,列 --to 行,列 指定出入口
text-endpoint-advice-entrance = { $problem }；请用 --from 行,列 指定入口
text-endpoint-advice-exit = { $problem }；请用 --to 行,列 指定出口

## Decoding

text-location = 第 { $line } 行第 { $column } 列
text-binary-input = 第 { $line } 行：应为 UTF-8 文本，或 PNG、JPEG、BMP、GIF、WebP 图片，却遇到了 NUL 字节
text-encoding-invalid = 第 { $line } 行：文本使用了不支持的编码（如 GBK）；请另存为 UTF-8
text-maze-too-large = 第 { $line } 行：迷宫过大，每边最多 { $limit } 格
text-input-empty = 没有找到迷宫：输入为空
text-no-rows = 没有找到迷宫：没有哪一行由墙和通道的符号构成

## Rows

text-row-length-mismatch = { $location }：应与其他行一样有 { $count } 格，实有 { $found } 格
text-outer-row-length-mismatch = 第 { $line } 行：此行与其他行的长度不同
text-outer-row-ambiguous = 第 { $line } 行：此行可能是迷宫的一行、标尺或坐标；请删除它，或在迷宫上方加一行写明大小
text-size-line-mismatch = 第 { $line } 行：写明的大小是 { $first } 乘 { $second }，其后却是 { $height } 行、每行 { $width } 格
text-line-between-rows = 第 { $line } 行：迷宫的两行之间夹有其他文字
text-words-beside-row = 第 { $line } 行：格子的同一行上还有文字
text-row-of-words = 第 { $line } 行：此行的格子可能是单词；请每格只用一个符号
text-tab-in-row = 第 { $line } 行：有制表符，无法确定它占几格；请改用空格
text-second-maze = 第 { $line } 行：这里可能是第二个迷宫，第一个在第 { $first_line } 行；每个文件请只放一个迷宫
text-blank-line-before-second-maze = 第 { $line } 行：这个空行之后可能是第二个迷宫；请删除空行或那个迷宫
text-blank-line-ambiguous = 第 { $line } 行：这个空行可能是一行通道；请用“.”表示通道
text-blank-first-column = 第 { $line } 行：每行都以空格开头，它可能是间隔，也可能是一列通道；请删除间隔，或用“.”表示通道
text-blank-last-column = 第 { $line } 行：每行都以空格结尾，它可能是间隔，也可能是一列通道；请删除间隔，或用“.”表示通道

## Symbols and costs

text-symbol-blank = 空格
text-symbol-count = { $symbol }（{ $count } 个）
text-symbol-unknown = { $location }：{ $symbol } 可能是墙、通道或笔误；出现的符号有 { $symbols }；请用 --wall 指明墙
text-symbol-absent = 没有格子使用符号 { $symbol }：出现的符号有 { $symbols }
text-also-needs-endpoints = { $problem }，并用 --from 和 --to 指定入口和出口
text-wall-symbol-absent = --wall "{ $value }" 不匹配任何格子：出现的符号有 { $symbols }
text-star-ambiguous = { $location }：“*”可能是墙，也可能是路径；请用 --wall 指明墙
text-matrix-may-be-inverted = 值为 1 的格子连成了一条路径，1 可能是通道；请加上 --wall 0 或 --wall 1
text-cells-elided = { $location }：部分格子被省略成了“...”；请保存完整的数组
text-wall-has-cost = { $location }：{ $symbol } 是墙，不能有代价
text-cost-invalid = { $location }：代价应在 0 到 1000000 之间，实际为 { $found }；如果它是墙，请用 --wall
text-hidden-cost-invalid = 第 { $line } 行："hidden costs:" 之后只能是 0 到 1000000 之间的代价
text-hidden-cost-count = 应有 { $count } 个隐藏代价（S、E 和 * 各一个），实有 { $found } 个

## Drawings

-text-drawing-advice = 若要把每个字符读作一格，请用 --wall 指明墙
text-drawing-corner-invalid = { $location }：应为墙角（“+”），实为“{ $found }”；{ -text-drawing-advice }
text-drawing-horizontal-wall-invalid = { $location }：应为完整的横墙或缺口，实为“{ $found }”；{ -text-drawing-advice }
text-drawing-vertical-wall-invalid = { $location }：应为完整的竖墙或缺口，实为“{ $found }”；{ -text-drawing-advice }
text-drawing-room-invalid = { $location }：房间内不能有墙，且至多有一个符号，实为“{ $found }”；{ -text-drawing-advice }
text-drawing-misaligned = { $location }：“{ $found }”没有与墙角对齐；{ -text-drawing-advice }
text-drawing-bottom-missing = { $location }：线条图的最后一行应为墙；{ -text-drawing-advice }
text-drawing-line-too-long = { $location }：此行超出了最后一个墙角；{ -text-drawing-advice }
text-drawing-wall-option = 线条图中的每一笔都是墙；请去掉 --wall

## Moving AI maps and pyamaze files

text-moving-ai-size-mismatch = 第 2 行：文件头写明的大小是 { $expected }，地图却是 { $found }
text-moving-ai-no-rows = 第 4 行：应为单词“map”，其后是各行
text-pyamaze-room-invalid = 第 { $line } 行：应为 "(1, 1)",1,0,0,1 这样的房间
text-pyamaze-room-count = 房间有缺失或重复：应有 { $rows } 乘 { $columns } 个且至少 2 个，实有 { $found } 个
text-pyamaze-room-duplicate = 房间 ({ $row }, { $column }) 列出了两次
text-pyamaze-one-way-door = 房间 ({ $row }, { $column }) 有一扇单向门
