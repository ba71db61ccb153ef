## The frame of the Export dialog

export-dialog-title = 导出
export-dialog-help = 导出对话框
export-dialog-close = 关闭
export-dialog-copy = 复制
export-dialog-copy-command = 复制命令
export-dialog-save = 保存
export-dialog-text-copied = 已复制文本。
export-dialog-same-as = 等价命令
export-dialog-same-as-with-files = 等价命令（需先保存 { $files }）
export-dialog-preview-progress = 正在生成预览：{ $percent }%
export-dialog-stop = 停止
export-dialog-preview-stopped = 预览已停止。修改任一选项可重新开始，也可以直接保存。

## Tabs

export-dialog-tab-figure = 插图
export-dialog-tab-animation = 动画
export-dialog-tab-chart = 图表
export-dialog-tab-table = 表格
export-dialog-tab-trace = 步骤记录
export-dialog-tab-maze = 迷宫
export-dialog-tab-worksheets = 练习卷

## Fields of several tabs

export-dialog-format = 格式
export-dialog-format-text = 文本
export-dialog-format-digits = 数字
export-dialog-format-hex = 十六进制墙码
export-dialog-format-walls = 墙矩阵
export-dialog-solver = 求解算法
export-dialog-solvers = 求解算法
export-dialog-theme = 主题
export-dialog-language = 语言
export-dialog-title-field = 标题
export-dialog-seed = 随机种子
export-dialog-none = 无
export-dialog-default = 默认

## Figure and Animation

export-dialog-stages = 阶段
export-dialog-stage-build = 生成中
export-dialog-stage-before = 搜索前
export-dialog-stage-during = 搜索中
export-dialog-stage-after = 搜索后
export-dialog-step = 步数
export-dialog-half-way = 进行到一半
export-dialog-shows = 内容
export-dialog-search = 搜索过程
export-dialog-generation = 生成过程
export-dialog-view = 视图
export-dialog-walls = 墙
export-dialog-blocks = 方块
export-dialog-thin = 细线
export-dialog-text = 文字
export-dialog-captions = 带说明
export-dialog-maze-only = 仅迷宫

## Chart and Table

export-dialog-mazes = 迷宫来源
export-dialog-mazes-generated = 随机生成
export-dialog-mazes-opened = 已打开
export-dialog-mazes-directory = 文件夹
export-dialog-path = 路径
export-dialog-path-placeholder = 输入或粘贴
export-dialog-generators = 生成算法
export-dialog-sizes = 尺寸
export-dialog-density = 墙密度
export-dialog-raw = 不保证通路
export-dialog-loops = 回路
export-dialog-terrain = 地形
export-dialog-runs = 运行次数
export-dialog-measure = 指标
export-dialog-log = 对数
export-dialog-statistics = 统计量
export-dialog-statistic-mean = 平均值
export-dialog-statistic-deviation = 标准差
export-dialog-statistic-minimum = 最小值
export-dialog-statistic-median = 中位数
export-dialog-statistic-maximum = 最大值
export-dialog-rows = 每行
export-dialog-summary = 汇总
export-dialog-each-run = 单次运行
export-dialog-columns = 附加列
export-dialog-maze-stats = 迷宫统计

## Maze and Worksheets

export-dialog-symbols = 符号
export-dialog-symbols-placeholder = 如 #.SG 或 1000
export-dialog-generator = 生成算法
export-dialog-size = 尺寸
export-dialog-puzzles = 题数
export-dialog-moves = 路径长度
export-dialog-moves-placeholder = 不限，或如 90-120
export-dialog-per-page = 每页题数
export-dialog-paper = 纸张

## Errors

export-dialog-number-invalid = 应为非负整数
export-dialog-no-directory = 请输入存放迷宫文件的文件夹路径
export-dialog-directory-unreadable = 无法列出文件夹 { $directory }
export-dialog-directory-empty = 文件夹 { $directory } 中没有文件
export-dialog-directory-too-large = 文件夹中的文件超过 { $limit } 个；请使用 compare 命令
