## Output files. Most of these follow export-cannot-write, as its cause.

export-cannot-write = 无法写入 { $path }
export-cannot-save-in = 无法保存到 { $directory }
export-no-directories = 没有设置输出文件夹
export-output-is-input = 它同时是输入文件；请换一个输出路径
export-output-is-directory = 这是一个文件夹
export-symlink-loop = 符号链接超过 { $limit } 层
export-file-read-only = 文件是只读的
export-file-locked = 文件有写保护，或已被其他程序打开
export-directory-missing = 文件夹 { $directory } 不存在
export-directory-read-only = 文件夹 { $directory } 是只读的
export-directory-not-writable = 无法在文件夹 { $directory } 中创建文件
export-descriptor-not-open = 文件描述符 { $descriptor } 未打开

## Formats

export-gif-compression-failed = 压缩 GIF 帧的线程失败
export-svg-buffer-failed = 大型 SVG 需要临时文件夹中有空闲空间
export-search-unfinished = 搜索尚未结束，无法汇总
export-terrain-in-plain-png = 黑白 PNG 无法表示此迷宫的地形；请用 text、csv 或 figure
export-terrain-in-digits = digits 格式无法表示此迷宫的地形；请用 text 或 csv
export-terrain-in-text = 此迷宫的代价不全是 1 至 9 的整数，text 格式无法表示；请用 csv
export-terrain-in-rooms = { $format } 格式无法表示此迷宫的地形；请用 json 或 csv
export-format-needs-rooms = { $format } 格式记录的是房间的墙
export-goals-in-hex = hex 格式只有一个出口，而此迷宫有 { $count } 个目标；请用 --to 选定一个，或改用 json 或 text
export-terrain-with-symbols = --symbols 没有表示地形的符号；请去掉它，或使用 --terrain 0

## --symbols

export-symbols-wrong-count = 应为四或五个字符（墙、通道、入口、出口、路径，如“#.SG*”），实为 { $count } 个
export-symbols-control-character = 符号不能是控制字符
export-symbols-wall-not-unique = 墙的符号“{ $wall }”必须与其他符号不同，且不能只是大小写不同
export-path-symbol-is-wall = 此迷宫没有墙，用这组 --symbols 写出后路径会被读成墙；请把第五个符号设为 o
export-symbols-ambiguous = 用这组 --symbols，此 { $size } 迷宫的文本与一个 { $imported_size } 迷宫相同；请用“#.SE”加 --format csv

## The maze that is embedded in an image

export-embedded-version-unknown = 内嵌迷宫的格式版本未知；它由更新版本的 pixelmaze 保存
export-embedded-no-maze = 这张图片由 pixelmaze 生成，但画的不是迷宫
export-embedded-field-missing = 内嵌迷宫已损坏：缺少字段 { $field }
export-embedded-hex-invalid = 内嵌迷宫已损坏：字段 { $field } 应有 { $count } 个十六进制数字
export-embedded-endpoints-invalid = 内嵌迷宫已损坏：from={ $entrance } 和 to={ $exit } 必须是 size={ $size } 之内两个不同的格子
export-embedded-cost-invalid = 内嵌迷宫已损坏：格子 { $position } 的代价不能是 { $cost }
