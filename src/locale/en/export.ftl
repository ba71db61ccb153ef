## Output files. Most of these follow export-cannot-write, as its cause.

export-cannot-write = cannot write { $path }
export-cannot-save-in = cannot save in { $directory }
export-no-directories = no output directory is configured
export-output-is-input = it is also an input file; use a different output path
export-output-is-directory = it is a directory
export-symlink-loop = it has more than { $limit } levels of symbolic links
export-file-read-only = the file is read-only
export-file-locked = the file is write-protected, or another program has it open
export-directory-missing = the directory { $directory } does not exist
export-directory-read-only = the directory { $directory } is read-only
export-directory-not-writable = cannot create a file in the directory { $directory }
export-descriptor-not-open = file descriptor { $descriptor } is not open

## Formats

export-gif-compression-failed = the thread that compresses a GIF frame failed
export-svg-buffer-failed = a large SVG needs free space in the temporary directory
export-search-unfinished = cannot summarize a search that has not finished
export-terrain-in-plain-png = a black and white PNG cannot represent this maze's terrain; use text, csv or figure
export-terrain-in-digits = the digits format cannot represent this maze's terrain; use text or csv
export-terrain-in-text = the text format cannot represent this maze's terrain, whose costs are not all from 1 to 9; use csv
export-terrain-in-rooms = the { $format } format cannot represent this maze's terrain; use json or csv
export-format-needs-rooms = the { $format } format lists the walls of rooms
export-goals-in-hex = the hex format has one exit, and this maze has { $count } goals; choose one with --to, or use json or text
export-terrain-with-symbols = --symbols has no symbol for this maze's terrain; omit it, or use --terrain 0

## --symbols

export-symbols-wrong-count = expected four or five characters (wall, floor, entrance, exit and path, as in "#.SG*"), found { $count }
export-symbols-control-character = a symbol cannot be a control character
export-symbols-wall-not-unique = the wall symbol '{ $wall }' must differ from the other symbols by more than letter case
export-path-symbol-is-wall = this maze has no walls, so with these --symbols it has the same text as a maze whose wall is the path; use o as the fifth symbol
export-symbols-ambiguous = with these --symbols, this { $size } maze has the same text as a { $imported_size } maze; use "#.SE" with --format csv

## The maze that is embedded in an image

export-embedded-version-unknown = the embedded maze has an unknown format version; it was saved by a later pixelmaze than this one
export-embedded-no-maze = pixelmaze made this picture, but it is not one of a maze
export-embedded-field-missing = the embedded maze is damaged: the field { $field } is missing
export-embedded-hex-invalid =
    the embedded maze is damaged: the field { $field } must have { $count ->
        [one] 1 hexadecimal digit
       *[other] { $count } hexadecimal digits
    }
export-embedded-endpoints-invalid = the embedded maze is damaged: from={ $entrance } and to={ $exit } must be two different cells within size={ $size }
export-embedded-cost-invalid = the embedded maze is damaged: cell { $position } cannot have cost { $cost }
