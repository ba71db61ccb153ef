## The help for the options of an image.

image-help-grid = 图片中的列数和行数：按格子计，加 --unit room 则按房间计
image-help-crop = 迷宫在图片中的外边缘，以像素为单位，从左上角算起

## The "read as" summary of an image.

image-summary = { $size } 像素的图片；{ $color } 是墙
image-summary-margin-removed = { $size } 像素的图片；{ $color } 是墙；外墙连同与它同色的页边算作一格
image-endpoint-at-spot = 位于彩色标记处
image-endpoint-at-route = 位于所画路线的一端

## Errors in an image file or in the options for it.

image-damaged = 图片数据已损坏
image-unsupported-variant = 图片已损坏，或使用了无法解码的格式变体；请另存为 PNG
image-truncated-jpeg = 图片数据已损坏：JPEG 在图像结束标记之前被截断
image-side-too-large = 图片尺寸 { $size } 过大：每边最多 { $limit } 像素
image-area-too-large = 图片尺寸 { $size } 过大：此格式最多 { $limit } 像素
image-invalid-wall-option = 图片的 --wall 值“{ $value }”无效：应为 dark、light 或 "#440154" 这样的颜色
image-invalid-crop-option = 应为以像素计的 X,Y,W,H，且 W 和 H 大于 0，例如 40,30,400,300
image-crop-outside = --crop { $crop } 超出了图片范围，图片为 { $size } 像素
image-invalid-grid-option = --grid { $size } 不适用于 { $pixels } 像素：至少要有一格，且每格至少一个像素
image-grid-counts-rooms = --grid 按格子计数，而这个数目是图片中细墙之间的房间数；请加上 --unit room，或改用 --grid { $size }
image-unsupported-cost-option = --cost 不适用于图片，图片中没有符号或数字

## Errors in the content of an image.

image-no-maze = 图片中没有找到墙位于矩形或正方形网格上的迷宫；如果确有迷宫，请给出 --crop X,Y,W,H、--grid COLSxROWS 和 --wall COLOR，或在窗口中打开
image-ambiguous-endpoints = 图片中的标记无法确定入口和出口

## Two readings that are about equally likely. $first and $second are the options that select each.

image-ambiguous-wall-shade = 墙的颜色不明确：深色和浅色都可能是墙；请加上 --wall dark 或 --wall light，或完整地给出 { $first } 或 { $second }
image-ambiguous-wall-color = 墙的颜色不明确；请加上 { $first } 或 { $second }
image-ambiguous-frame = 最外圈的像素可能是边框，也可能是环绕迷宫的走廊的墙；加上 --wall dark 可把每个像素读作一格，也可给出 { $first } 或 { $second }
image-ambiguous-region = 有两个不同的迷宫与图片相符；请用 { $first } 或 { $second } 裁剪出其中一个

## A doubtful reading. $cause is one of the messages below, and $options select the best reading.

image-advice = { $cause }；最可能的读法是 { $options }：请加上这些选项（必要时修改），或在窗口中核对
image-advice-rectified = 照片矫正之后，{ $cause }；请在均匀的光线下从正上方拍摄，或在窗口中修正识别结果
image-unclear-cell = 像素 x { $x }、y { $y } 处的格子既不像墙也不像通道
image-no-outer-wall = 迷宫没有外墙，无法区分通道和页边
image-cut-cells = 图片边缘切过了格子，迷宫可能不完整
image-duplicated-lines = 有些像素行和列是重复的，像是略微放大过的图片
image-texture = 墙或通道是纹理，而不是纯色
image-poor-fit = 没有哪个矩形或正方形网格与图片充分吻合
image-wall-margin = 外墙厚度超过一格，或带有同色的页边，因此需要把图片裁剪到迷宫
image-wall-margin-in-pixel-grid = 外墙厚度超过一格，或带有同色的页边，--wall dark 或 --wall light 会把它读作格子
image-no-path = 入口到出口没有路径，墙可能是另一种颜色，或者所画路线与墙同色
image-own-screenshot = 这是 pixelmaze 的截图，其像素可能遮住墙和代价，最好使用迷宫代码或 pixelmaze 保存的文件（在窗口中按 Ctrl+S、C 或 F）
