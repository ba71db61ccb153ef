## The help for the options of an image.

image-help-grid = An image's columns and rows: in cells, or in rooms with --unit room
image-help-crop = The maze's outer edge in an image, in pixels from the top left

## The "read as" summary of an image.

image-summary = a picture of { $size } pixels; { $color } is wall
image-summary-margin-removed = a picture of { $size } pixels; { $color } is wall; the outer wall and any margin of its color count as one cell
image-endpoint-at-spot = at a coloured spot
image-endpoint-at-route = at an end of the drawn route

## Errors in an image file or in the options for it.

image-damaged = the image data is damaged
image-unsupported-variant = the image is damaged, or uses a variant of its format that cannot be decoded; save it as a PNG
image-truncated-jpeg = the image data is damaged: the JPEG is truncated before its end-of-image marker
image-side-too-large = image size { $size } is too large: the limit is { $limit } pixels a side
image-area-too-large = image size { $size } is too large: the limit for this format is { $limit } pixels
image-invalid-wall-option = invalid --wall value '{ $value }' for an image: expected dark, light or a color such as "#440154"
image-invalid-crop-option = expected X,Y,W,H in pixels, with W and H above 0, such as 40,30,400,300
image-crop-outside = --crop { $crop } reaches outside the image, which has { $size } pixels
image-invalid-grid-option = --grid { $size } does not fit { $pixels } pixels: expected at least one cell, and at least one pixel for each
image-grid-counts-rooms = --grid counts cells, and the image has that many rooms between thin walls; add --unit room, or use --grid { $size }
image-unsupported-cost-option = --cost does not apply to an image, which has no symbols or numbers

## Errors in the content of an image.

image-no-maze = no maze with walls on a rectangular or square lattice was found in the image; if it has one, give --crop X,Y,W,H, --grid COLSxROWS and --wall COLOR, or open it in the window
image-ambiguous-endpoints = the marks in the image do not identify the entrance and the exit

## Two readings that are about equally likely. $first and $second are the options that select each.

image-ambiguous-wall-shade = the wall color is ambiguous: either shade could be the wall; add --wall dark or --wall light, or in full either { $first } or { $second }
image-ambiguous-wall-color = the wall color is ambiguous; add either { $first } or { $second }
image-ambiguous-frame = the outermost pixels are either a frame or the wall of a corridor around the maze; add --wall dark to read every pixel as a cell, or either { $first } or { $second }
image-ambiguous-region = two different mazes fit the image; crop it to one with either { $first } or { $second }

## A doubtful reading. $cause is one of the messages below, and $options select the best reading.

image-advice = { $cause }; the best reading is { $options }: add those options, corrected if need be, or check it in the window
image-advice-rectified = { $cause }, after the photo was straightened; take it from straight above in even light, or correct the reading in the window
image-unclear-cell = the cell at pixel x { $x }, y { $y } is neither wall nor floor
image-no-outer-wall = the maze has no outer wall, so its floor cannot be distinguished from the margin
image-cut-cells = the edge of the image cuts through cells, so a part of the maze may be missing
image-duplicated-lines = some pixel rows and columns are duplicated, as in a slightly enlarged image
image-texture = the walls or the floor are a texture, not a flat color
image-poor-fit = no rectangular or square lattice explains enough of the image
image-wall-margin = the outer wall is more than one cell thick, or has a margin of the same color, so crop the image to the maze
image-wall-margin-in-pixel-grid = the outer wall is more than one cell thick, or has a margin of the same color, which --wall dark or --wall light reads as cells
image-no-path = the walls leave no path from the entrance to the exit, so another color may be the wall, or a route may have their color
image-own-screenshot = the image is a screenshot of pixelmaze, whose pixels can hide walls and costs, so prefer the maze code or a file that pixelmaze saved (Ctrl+S, C or F in its window)
