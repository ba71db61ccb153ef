## Metrics, in figures and in the window

report-metric-moves = 步数
report-metric-cost = 代价
report-metric-room-moves = 按房间计的步数
report-metric-closest-moves = 到最近点
report-metric-searches = 搜索次数
report-metric-expanded = 已扩展
report-metric-reached = 已到达
report-metric-depth = 深度
report-size-in-rooms = { $size } 个房间
report-size-with-rooms = { $size }（{ $columns }x{ $rows } 个房间）

## The text of a figure

report-stage-build = 生成中
report-stage-before = 搜索前
report-stage-during = 第 { $count } 步后
report-stage-after = 求解完毕
report-stage-unsolved = 未解出
report-panel-label = ({ $letter }) { $description }
report-panel-solver-and-stage = { $solver }，{ $stage }
report-panel-submitted-path = 你的答案
report-panel-best-path = 最佳路径
report-caption-separator = ，
report-caption-cells = { $width } × { $height } 格
report-caption-rooms = { $width } × { $height } 个房间
report-caption-step = 第 { $step } 步
report-caption-expanded = 已扩展 { $number }
report-caption-reached = 已到达 { $number }
report-caption-depth = 深度 { $depth }
report-caption-searches = 搜索 { $count } 次
report-caption-moves = 路径长 { $count }
report-caption-item = { $label } { $value }
report-legend-fault = 出错处
report-diagonal-rule = 斜向移动 { $rule }
report-footer-with-fault = { $summary }。错在{ $fault }
report-footer-with-hint = { $summary }。错在{ $fault }；{ $hint }

## Errors in figures

report-image-too-large = { $width }x{ $height } 像素的图片过大：每边最多 { $max_side } 像素，总共最多 { $max_megapixels } 百万像素
report-too-many-vector-cells = { $cell_count } 格对 .{ $extension } 文件来说太多：上限为 { $max_side }x{ $max_side } 格。请改用 .png，或去掉 --cell 以生成概览
report-still-gif = 静态图不能存为 .gif；请用 .png、.svg 或 .pdf
report-too-many-panels = --solver 和 --stage 共产生 { $panel_count } 幅子图：上限为 { $limit }
report-gif-mixed-stages = GIF 只能显示生成过程（--stage build）或搜索过程之一
report-gif-with-step = GIF 会显示每一步；请去掉 --step，或改用 .png、.svg、.pdf
report-gif-with-still-stages = GIF 显示 --stage build 或 during；before 和 after 请用 .png、.svg 或 .pdf
report-step-without-stage = --step 只适用于 --stage build 和 during，而此图两者都没有
report-thin-walls-with-digits = --view { $view } 要在每格写一个数，不能与 --walls thin 同用
report-thin-walls-in-one-pixel = --walls thin 需要 --cell 至少为 2
report-build-needs-maze-code = --stage build 需要生成的迷宫，而 { $maze } 没有迷宫代码
report-cell-too-small = 对此迷宫，--view { $view } 需要 --cell 至少为 { $min_cell_size }

## Experiments

report-search-count-invalid = --runs（{ $run_count }）乘以迷宫与算法的组合数（{ $group_count }）必须在 1 至 { $limit } 之间
report-too-many-combinations = 这些列表共有 { $combination_count } 种生成设置的组合：上限为 { $limit }
report-percent-invalid = 百分数应为 0 至 100 的整数
report-range-invalid = 范围应写成“首项..末项:步长”，如 21..101:20，首项不大于末项，步长至少为 1
report-solver-separator = {" 或 "}

## The axis titles of a chart

report-factor-density = 墙密度（%）
report-factor-loops = 回路（%）
report-factor-terrain = 地形（%）
report-factor-size = 迷宫边长（{ $unit }）
report-factor-maze = 迷宫
report-factor-generator = 生成算法
report-factor-solver = 求解算法
report-factor-runs = 运行次数
report-factor-seed = 随机种子
report-measure-moves = 路径长度（步）
report-measure-reached = 到达的{ $unit }数
report-measure-frontier = 待扩展峰值（{ $unit }）
report-measure-expanded = 扩展的{ $unit }数
report-measure-depth = 搜索树深度（步）
report-measure-cost = 路径代价
report-measure-time = 时间（毫秒）
report-measure-solvable = 有通路的迷宫所占比例
report-measure-searches = 搜索次数
report-measure-floor = 通道（{ $unit }）
report-measure-longest-path = 最长的最短路径（步）
report-measure-perfect = 完美迷宫所占比例
report-unit-cells = 格
report-unit-rooms = 房间
report-chart-mean = { $measure }，平均值
report-chart-median = { $measure }，中位数

## The measures in a menu

report-measure-title-moves = 路径长度
report-measure-title-reached = 已到达
report-measure-title-frontier = 待扩展峰值
report-measure-title-expanded = 已扩展
report-measure-title-depth = 深度
report-measure-title-cost = 代价
report-measure-title-time = 时间
report-measure-title-solvable = 有通路的比例
report-measure-title-searches = 搜索次数

## The legend and the caption of a chart

report-level-density = 墙密度 { $percent }%
report-level-loops = 回路 { $percent }%
report-level-terrain = 地形 { $percent }%
report-level-raw-generator = { $generator }（不保证通路）
report-chart-sample-size = 每点 { $count } 个迷宫，种子从 { $seed } 开始
report-chart-maze-count = { $count } 个迷宫
report-chart-solved-only = 仅含解出的迷宫
report-chart-zeros-omitted = 略去了为 0 的值
report-chart-error-bars = 误差线：{ $statistic }
report-chart-bands = 色带：{ $statistic }
report-chart-dashes = 短横线：{ $statistic }
report-chart-deviation = ±1 个标准差
report-chart-minimum = 最小值
report-chart-maximum = 最大值
report-chart-minimum-and-maximum = 最小值和最大值

## Errors in charts

report-chart-too-many-series = 图表将有 { $series_count } 个系列：上限为 { $limit }；请缩短列表
report-chart-too-many-categories = 图表的横轴将有 { $category_count } 个类别：上限为 { $limit }；请缩短列表

## The options of worksheets

report-help-count = 不同题目的数量，最多 { $limit }
report-help-moves = 只保留最短路径为此长度的迷宫
report-help-per-page = 每页题数
report-help-paper = a4 或 letter
report-help-title = 每页顶部的文字

## The text of a worksheet

report-sheet-answers = 答案
report-sheet-answers-with-title = 答案：{ $title }
report-sheet-maze = 第 { $number } 题
report-sheet-name = 姓名
report-sheet-moves = { $count } 步
report-sheet-moves-and-cost = { $count } 步，代价 { $cost }
report-sheet-entrance-letter = S
report-sheet-exit-letter = E

## Errors in worksheets

report-move-range-invalid = 步数范围应写成“最小值-最大值”，如 90-120
report-puzzle-count-invalid = --count 必须在 1 至 { $limit } 之间，不能是 { $puzzle_count }
report-per-page-invalid = --per-page 必须是 1、2、4 或 6，不能是 { $puzzles_per_page }
report-sheet-cells-too-small = 每页 { $puzzles_per_page } 题时，{ $size } 的迷宫太细密，无法打印；请减小 --size 或 --per-page
report-sheet-no-solvable-maze = 试过的 { $seed_count } 个种子都没有生成有通路的迷宫
report-sheet-too-few-distinct = 需要 { $puzzle_count } 个不同的迷宫，而 { $seed_count } 个种子只生成了 { $found_count } 个；请增大 --size
report-sheet-too-few-in-range = 需要 { $puzzle_count } 个不同的迷宫，而 { $seed_count } 个种子只生成了 { $found_count } 个。这类迷宫通常为 { $min_moves }-{ $max_moves } 步；请放宽 --moves，或改变 --size

## Previews and the clipboard

report-preview-middle-frame = 这是中间的一帧。动画时长 6 秒，循环播放。
report-preview-first-page = 第 1 页，共 { $page_count } 页。答案在题目之后。
report-preview-plain-png = 文件为黑白图像，{ $size } 像素。
report-preview-unreadable = { $maze_count } 个文件中有 { $unreadable_count } 个未计入。{ $error }
report-cannot-copy = 剪贴板无法存放 { $file_name }；请改为保存
report-too-large-to-copy = 文本超过 { $limit } MiB；请改为保存
report-no-solver = 请至少选择一个求解算法
