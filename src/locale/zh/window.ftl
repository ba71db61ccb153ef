## Commands and keys in the help dialog

window-help-footer = 点击一行即可执行。按 Tab 可选中任意按钮。
window-help-group-creation = 迷宫
window-help-group-solving = 求解
window-help-group-playback = 播放
window-help-group-game = 游戏
window-help-group-editor = 编辑
window-help-group-view = 视图
window-help-group-export = 导出
window-help-group-general = 通用
window-help-new-maze = 新迷宫
window-help-generator-menu = 选择生成算法
window-help-size-menu = 大小、回路、地形
window-help-resize = 缩小、增大迷宫
window-help-openness = 回路或墙密度
window-help-raw-scatter = 完全随机的墙
window-help-build = 观看生成过程
window-help-edit = 编辑迷宫
window-help-empty-grid = 空白网格
window-help-text-input = 输入代码或大小
window-help-open-file = 打开文件
window-help-paste-maze = 粘贴迷宫
window-help-previous-maze = 上一个迷宫
window-help-next-maze = 下一个迷宫
window-help-solve = 求解
window-help-solver-menu = 选择求解算法
window-help-race-menu = 算法竞速
window-help-diagonal-rule = 斜向移动
window-help-check = 检查我的答案
window-help-play = 开始或继续游戏
window-help-pause = 暂停、继续
window-help-step = 后退、前进一步
window-help-level = 后退、前进一层
window-help-speed = 减速、加速
window-help-seek-start = 回到开头
window-help-seek-end = 跳到结尾
window-help-seek-tenths = 按十分之一跳转
window-help-move = 移动
window-help-move-diagonally-up = 斜向上移动
window-help-move-diagonally-down = 斜向下移动
window-help-hint = 提示
window-help-junctions = 直达岔路口
window-help-fog = 迷雾
window-help-restart = 重新开始
window-help-give-up = 放弃
window-help-move-cursor = 移动光标
window-help-wall = 墙或通道
window-help-floor = 该代价的通道
window-help-draw = 边移动边绘制
window-help-entrance = 在此设入口
window-help-exit = 在此设出口
window-help-undo = 撤销
window-help-redo = 重做
window-help-undo-redo = 撤销、重做
window-help-accept = 完成
window-help-pick-cell = 选择此格
window-help-toggle-row = 勾选
window-help-edit-text = 编辑文本
window-help-show-maze = 继续
window-help-next-view = 下一种视图
window-help-wall-style = 细墙
window-help-cursor = 查看某一格
window-help-pan = 平移或选格
window-help-zoom = 放大、缩小
window-help-zoom-to-fit = 适应窗口
window-help-theme = 深色或浅色
window-help-lecture = 课堂演示布局
window-help-text-size = 文字大小
window-help-screenshot = 窗口截图
window-help-figure = 报告用的插图
window-help-copy-figure = 复制该插图
window-help-animation = 动画（GIF）
window-help-save-maze = 迷宫存为文本
window-help-worksheets = 练习卷（PDF）
window-help-settings = 设置
window-help-help = 本帮助
window-help-back = 返回或取消
window-help-quit = 退出
window-help-option-language = 窗口的语言 [默认：上次所选或系统语言；capture 默认为 en]

## Key names

window-key-arrows = 方向键
window-key-digits = 1 至 9
window-key-space = 空格
window-key-shift = Shift+{ $key }
window-key-up = 上
window-key-down = 下
window-key-left = 左
window-key-right = 右
window-key-alt = Alt+{ $key }
window-key-tab = Tab
window-key-enter = Enter
window-key-escape = Esc
window-key-backspace = Backspace
window-key-delete = Delete
window-key-home = Home
window-key-end = End
window-key-page-up = PgUp
window-key-page-down = PgDn
window-key-f1 = F1
window-key-f11 = F11
window-key-f12 = F12
window-key-command = Cmd+{ $key }
window-key-control = Ctrl+{ $key }
window-key-unknown = 未知的按键 { $name }：应为单个字符、Ctrl+ 加字母，或以下之一：{ $names }

## Window titles and headings

window-title-with-maze = pixelmaze - { $screen } - { $maze }
window-title-without-maze = pixelmaze - { $screen }
window-title-close = 关闭
window-title-game-over = 游戏结束
window-title-game-won = 你赢了
window-title-answer-check = 答案
window-title-generating = 正在生成
window-title-editor = 编辑
window-title-endpoint-picker = 出入口
window-title-game = 游戏
window-title-importing = 正在读取
window-title-built = 生成完毕
window-title-building = 正在生成
window-title-race-over = 竞速结束
window-title-race = 竞速
window-title-solving = 正在求解
window-title-solved = 求解完毕
window-title-no-path = 没有通路
window-title-gave-up = 已放弃
window-title-viewer = 迷宫
window-title-welcome = 欢迎

## Names of choices

window-generator-backtracker = 回溯法
window-generator-scatter = 随机撒墙
window-generator-prim = Prim 算法
window-generator-kruskal = Kruskal 算法
window-generator-wilson = Wilson 算法
window-generator-eller = Eller 算法
window-generator-hunt-and-kill = 猎杀法
window-generator-division = 递归分割
window-generator-sidewinder = 响尾蛇算法
window-generator-binary-tree = 二叉树法
window-view-tree = 父结点连线
window-view-plain = 简洁
window-view-heat = 热力图
window-view-numbers = 数字
window-view-array = 数组
window-view-path = 路径
window-view-graph = 树形图
window-walls-thick = 方块
window-walls-thin = 细线
window-theme-dark = 深色
window-theme-light = 浅色
window-language-english = 英语
window-language-chinese = 中文
window-language-own-name = 中文
window-maze-name-edited = 已编辑
window-answer-no-path = 没有通路
window-answer-gave-up = 已放弃

## Buttons

window-button-submit = 确定
window-button-new-maze = 新迷宫
window-button-play-again = 再玩一次
window-button-quit = 退出
window-button-back-to-maze = 返回迷宫
window-button-open = 打开
window-button-settings = 设置
window-button-help = 帮助
window-button-resume-game = 继续游戏
window-button-play = 游戏
window-button-solve = 求解
window-button-race = 竞速
window-button-edit = 编辑
window-button-view = 视图：{ $view }
window-button-figure = 保存插图
window-button-cancel = 取消
window-button-wall = 墙
window-button-entrance = 入口
window-button-exit = 出口
window-button-floor = 通道
window-button-undo = 撤销
window-button-redo = 重做
window-button-done = 完成
window-button-pick-cell = 选择此格
window-button-hint = 提示
window-button-junctions = 直达岔路口
window-button-fog = 迷雾
window-button-restart = 重新开始
window-button-give-up = 放弃
window-button-pause-game = 暂停
window-button-open-file = 打开文件
window-button-paste = 粘贴
window-button-text-input = 输入代码
window-button-empty-grid = 空白网格
window-button-create = 创建
window-button-check = 检查
window-button-check-again = 检查另一个答案
window-button-change = 更改
window-button-show = 显示
window-button-zoom-in = 放大
window-button-zoom-out = 缩小
window-button-zoom-to-fit = 适应窗口
window-button-lecture = 课堂演示布局
window-link-build = 观看生成过程
window-link-paste = 粘贴迷宫

## Tooltips

window-tooltip = { $label }（{ $key }）
window-tooltip-previous-maze = 上一个迷宫
window-tooltip-next-maze = 下一个迷宫
window-tooltip-seek-start = 回到开头
window-tooltip-step-back = 后退一步
window-tooltip-pause = 暂停
window-tooltip-run = 播放
window-tooltip-step-forward = 前进一步
window-tooltip-seek-end = 跳到结尾
window-tooltip-speed = 速度
window-tooltip-generator = 生成算法
window-tooltip-size = 大小
window-tooltip-solver = 求解算法
window-tooltip-save-menu = 快速保存
window-tooltip-leave-lecture = 退出课堂演示布局
window-tooltip-decrease = { $label }：上一项
window-tooltip-increase = { $label }：下一项
window-scroll-up = 向上滚动
window-scroll-down = 向下滚动

## Labels of values

window-label-size = 大小
window-label-width = 宽
window-label-height = 高
window-label-terrain = 地形
window-label-min-moves = 最少步数
window-label-cost = 代价
window-label-min-cost = 最小代价
window-label-time = 用时
window-label-hints = 提示次数
window-label-row = 行
window-label-column = 列
window-label-parent = 父结点
window-label-depth = 深度
window-label-moves = 步数
window-label-peak-frontier = 待扩展峰值
window-label-steps = 算法步数
window-label-cell = 格子
window-label-endpoints = 入口和出口
window-label-seed = 随机种子
window-percent = { $percent }%

## Welcome, GameOver and Close

window-welcome-subtitle = 生成迷宫、求解迷宫、走迷宫
window-welcome-continue = 继续
window-welcome-recent = 最近的迷宫
window-welcome-no-recent = 你生成、打开或编辑过的迷宫会列在这里。
window-welcome-recent-file = 文件
window-welcome-recent-copy = 副本
window-game-over-unsolvable = 此迷宫没有通路
window-game-over-gave-up = 通路在这里
window-game-over-optimal = 完美通关！
window-game-over-won = 成功走出！
window-game-over-user-label = 你的路线
window-game-over-best-label = 最佳路线
window-quit-would-lose-edits = { $error }。再次退出将放弃这些修改
window-quit-would-lose-file = { $error }。再次退出将放弃该文件
window-exit-with-unsaved-edits = 部分修改未能保存

## Documents, settings and saving

window-edits-not-saved = 你的修改尚未保存
window-no-maze = 还没有迷宫
window-job-cancelled = 已取消
window-job-panicked = 后台线程异常终止
window-autosave-file-changed = { $path } 已被替换或修改
window-save-no-directory = 未保存：除非给出 --shots，capture 只写入 -o 指定的文件
window-save-queue-full = 未保存：还有 { $limit } 个文件正在写入
window-save-progress = 正在保存：{ $percent }%
window-saved = 已保存 { $path }
window-saved-to-fallback = 无法写入 { $directory }，已改存为 { $path }
window-settings-not-saved = 无法记住设置：不能写入 { $path }
window-race-size-invalid = 竞速需要二至四个算法
window-diagonal-rule-changed = 斜向移动：{ $rule }
window-thin-walls-refused = 细墙只适用于由房间构成的迷宫，此迷宫不是
window-size-rounded = 此生成算法要求边长为奇数，{ $size } 已改为 { $actual_size }。随机撒墙和空白网格可用任意大小。

## Errors of the operating system

window-cause-separator = ：
window-io-not-found = 文件或文件夹不存在
window-io-permission-denied = 没有权限
window-io-is-directory = 这是一个文件夹
window-io-not-directory = 这不是文件夹
window-io-already-exists = 已存在同名文件
window-io-read-only = 磁盘是只读的
window-io-storage-full = 磁盘已满

## Menus

window-view-menu-title = 搜索的显示方式
window-view-menu-walls = 墙
window-view-menu-theme = 主题
window-save-menu-copy-figure = 复制插图
window-save-menu-figure = 保存插图
window-save-menu-screenshot = 保存窗口截图
window-save-menu-animation = 保存动画
window-save-menu-maze = 迷宫存为文本
window-save-menu-worksheets = 练习卷
window-save-menu-directory = 显示已保存的文件
window-worksheet-menu-title = 练习卷
window-worksheet-menu-save-detail = { $generator } { $size }，附答案
window-worksheet-menu-save = 保存为 PDF
window-worksheet-menu-count = 题数
window-worksheet-menu-per-page = 每页题数
window-worksheet-menu-paper = 纸张
window-quit-prompt-title = 游戏还在进行，仍要退出吗？
window-quit-prompt-quit = 退出
window-quit-prompt-cancel = 继续游戏
window-wall-prompt-title = { $name } 中哪个符号是墙？
window-wall-prompt-blank = 空格
window-wall-prompt-cell-count = { $count } 格
window-generator-menu-title = 迷宫的生成算法
window-size-menu-title = 下一个迷宫的形状
window-size-menu-corners = 对角
window-size-menu-corners-detail = 出入口位于内部的两个对角
window-size-menu-raw = 不保证通路
window-size-menu-raw-detail = 迷宫可能没有通路
window-size-menu-empty-detail = 任意大小，可自行绘制
window-size-menu-text-input = 输入大小
window-size-menu-text-input-detail = 例如 41x61
window-size-menu-worksheets = 练习卷
window-size-menu-worksheets-detail = 全班一套，存为 PDF
window-solver-menu-title = 求解算法及其选项
window-solver-menu-order = 方向顺序
window-solver-menu-goal-test-late = 取出出口时
window-solver-menu-goal-test-early = 到达出口时
window-solver-menu-goal-test = 终止时机
window-solver-menu-tie-break-oldest = 先加入者优先
window-solver-menu-tie-break-newest = 后加入者优先
window-solver-menu-tie-break = 优先级相同时
window-solver-menu-heuristic = 启发函数
window-solver-menu-weight = 权重
window-solver-menu-diagonals = 斜向移动
window-race-menu-title = 勾选二至四个算法，以最少步数找到通路者获胜。
window-race-menu-start-detail = 已选 { $count } 个
window-race-menu-start = 开始竞速

## Dialogs

window-text-input-title = 输入代码
window-text-input-placeholder = 迷宫代码、大小、种子、文件路径或算法代码
window-text-input-examples = 示例
window-entry-unknown = “{ $entry }”不是文件、迷宫代码、大小或种子
window-example-maze-code = 迷宫代码
window-example-size = 大小
window-example-seed = 随机种子
window-example-path = 文件路径
window-example-empty = 可绘制的空白网格
window-example-solvers = 算法代码，多个则竞速
window-empty-grid-size = 列数 x 行数（含外墙）
window-empty-grid-border = 外墙
window-empty-grid-with-border = 有外墙
window-empty-grid-no-border = 无外墙
window-empty-grid-too-small = { $size } 放不下入口和出口
window-answer-title = 检查我的答案
window-answer-instructions = 粘贴你的程序的输出、打开输出文件，或直接输入。可以是 DDRR 这样的移动序列、(1,1) (2,1) 这样的坐标，或标出路径的迷宫。这里的行号和列号从 { $base } 开始。
window-answer-placeholder = 移动序列、坐标或文件路径
window-answer-reading = 正在读取答案……
window-settings-language = 语言
window-settings-theme = 主题
window-settings-text-size = 文字大小
window-settings-index-base = 行号和列号
window-settings-from-base = 从 { $base } 开始
window-settings-output-directory = 文件保存位置
window-settings-no-directory = 未设置文件夹
window-choose-maze = 打开迷宫
window-choose-answer = 打开答案
window-choose-directory = 文件保存位置
window-browser-placeholder = 输入路径，或名称的一部分
window-browser-parent = 上一级
window-browser-home = 主目录
window-browser-desktop = 桌面
window-browser-documents = 文档
window-browser-downloads = 下载
window-browser-directory = 文件夹
window-browser-no-entries = 没有内容
window-browser-not-found = 找不到 { $path }
window-browser-choose-directory = 使用此文件夹

## The answer check

window-verdict-heading-right = 正确
window-verdict-heading-wrong = 错误
window-verdict-heading-longer = 不是最短路径
window-verdict-heading-legal = 合法
window-verdict-invalid-with-hint = 错在{ $reason }。不过，{ $hint }。
window-verdict-invalid = 错在{ $reason }。
window-verdict-legal = 你的路径合法。
window-verdict-shortest = 你的路径是一条最短路径。
window-verdict-longer = 你的路径合法，但还有更短的路径。
window-verdict-unordered = 你的路径合法，其代价可能取决于所标格子的顺序。
window-check-source = 判定的内容：{ $source }
window-check-user-label = 你的答案：第 { $number } 步，共 { $total } 步
window-check-best-label = 最佳路径的步数：{ $moves }
window-answer-pending = ...

## The editor, the endpoint picker and the game

window-editor-drawing = 绘制中
window-editor-instructions = 拖动鼠标可砌墙，从墙上开始拖动则擦除。拖动 S 或 E 可移动出入口。
window-editor-costs = 代价更高的通道
window-editor-shortest-path = 最短路径
window-editor-cheapest-path = 代价最小的路径
window-editor-autosave-pending = 保存中
window-editor-autosave-no-file = 存入新文件，不会改动你的原文件。
window-editor-autosave = 修改会自动保存
window-picker-cell-is-wall = 这是墙，请选择通道格
window-picker-cell-is-entrance = 这是入口，请另选一格作为出口
window-picker-import-summary = 出入口由你选定
window-picker-pick-exit = 再点击出口
window-picker-pick-entrance = 请点击入口
window-picker-instructions = 文件没有指明迷宫的入口和出口。滚轮可缩放，右键可平移。
window-game-panel-title = 找到出口
window-game-instructions = 用方向键或 W A S D 移动，也可以点击或拖动到想去的位置。
window-game-diagonal-instructions = Home、PgUp、End 和 PgDn 可斜向移动。
window-game-unsolvable = 此迷宫没有通路。
window-game-target-blocked = 有墙挡路，请点击近一些的格子。
window-no-game = 没有进行中的游戏
window-legend-player = 你
window-legend-hint = 提示

## The viewer and playback

window-viewer-custom-maze = 你的迷宫
window-viewer-import-summary = 读取方式：{ $summary }
window-viewer-endpoints = { $entrance } 和 { $exit }
window-viewer-raw-density = { $percent }%，不保证通路
window-restore-failed = 历史记录中的第 { $number } 个迷宫没有迷宫代码
window-cell-title = 格子 { $position }
window-cell-wall = 墙
window-cell-dead-end = 死胡同
window-cell-floor = 通道，代价 { $cost }
window-cell-no-parent = 无

## Rooms, goals and statistics

window-settings-unit = 位置和步数的单位
window-unit-cells = 格子
window-unit-rooms = 房间
window-label-room = 房间
window-run-frontier-rooms = { $count } 个房间
window-run-frontier-states = { $count } 个状态
window-room-title = 房间 { $position }
window-room-side-title = 房间 { $position } 旁
window-diagonals-in-rooms = 房间之间不能斜走。要斜向移动，请在设置中改为按格子计数。
window-check-user-label-in-rooms = 你的答案（按房间）：第 { $number } 步，共 { $total } 步
window-label-goals = 目标
window-label-nearest-goals = 就近走法
window-viewer-goals = { $entrance } 和 { $count } 个目标
window-goal-mode-changed = 目标：{ $mode }
window-button-goal = 目标
window-help-goal = 添加或删除目标
window-editor-last-goal = 迷宫至少要有一个目标。请先添加另一个，再删除这个。
window-editor-nearest-path = 逐个前往最近目标的路径
window-game-goal-instructions = 收集所有目标，顺序不限。
window-game-over-nearest-label = 每次前往最近的目标
window-verdict-nearest = 你的路径经过了所有目标，且不比每次前往最近目标的走法长。
window-solver-menu-closest = 没有路径时
window-solver-menu-closest-on = 走到离出口最近处
window-solver-menu-closest-off = 不显示路径
window-run-closest = 没有路径。能到达的最近处是 { $position }。
window-stats-title = 统计
window-stats-measure = 统计死胡同和回路
window-stats-perfect = 是完美迷宫
window-stats-not-perfect = 不是完美迷宫
window-direction-untried = 0 未试探
window-direction-parent = 1 父结点
window-direction-child = 2 子结点
window-direction-blocked = 3 不通
window-run-generation-finished = 迷宫已生成。
window-run-not-started = 准备执行第一步。
window-run-result = 结果
window-run-frontier-size = { $count } 格
window-playback-speed = { $speed } 步/秒
window-playback-step = 第 { $step } 步
window-race-rank-1 = 第 1 名
window-race-rank-2 = 第 2 名
window-race-rank-3 = 第 3 名
window-race-rank-4 = 第 4 名
window-race-bar-meaning = 条形表示已执行的步数
window-race-steps = 执行 { $count } 步
window-race-moves = 路径长 { $count }
window-race-cost = 代价 { $cost }
window-race-not-shortest = { $length }，不是最短
window-race-counts = 已扩展 { $expanded }，已到达 { $reached }，待扩展峰值 { $peak_frontier }
window-race-advice-add-loops = 没有回路，所以路径都相同：按 ] 可增加回路
window-race-advice-edit = 没有回路，所以路径都相同：按 E 可打通一堵墙

## Commands and scripts

window-no-previous-maze = 前面没有迷宫了
window-no-next-maze = 后面没有迷宫了
window-build-refused = 只有生成的迷宫才能演示生成过程
window-recipe-changed = 你的迷宫不变。下次按 G 将生成：{ $size }，{ $openness } { $percent }%
window-recipe-changed-with-terrain = 你的迷宫不变。下次按 G 将生成：{ $size }，{ $openness } { $percent }%，地形 { $terrain }%
window-default-solver-remedy = 请按 A 并选择广度优先搜索
window-figure-copied = 插图已复制，可以粘贴到报告中。
window-script-invalid-wait = wait:{ $value } 无效：应为毫秒数，如 wait:500
window-script-no-control = click:{ $name }：没有带此标签的可见控件；现有标签为 { $names }
window-script-parameterized-command = 命令 { $name } 需要参数；请改用其按键或 click:LABEL
window-script-no-system = 只有真实窗口才能使用剪贴板和打开文件夹

## Starting without a display

window-no-display-figure = 没有显示器时可这样生成图片：pixelmaze figure { $name } -o figure.png
window-no-display-capture = 或生成窗口截图：pixelmaze capture { $name } --keys "s Enter" -o window.png
window-capture-wrong-extension = capture 只能写入 .png 文件，不能是 .{ $extension }
window-capture-progress = 正在按键
