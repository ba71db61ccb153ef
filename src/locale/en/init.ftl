init-window-failed = cannot open a window ({ $cause }); on Linux it needs an X11 or XWayland display, libx11-6 and libxcursor1
init-paste-failed = cannot paste
init-copy-failed = cannot copy
init-clipboard-empty = the clipboard contains no text, file or image
init-directory-failed = cannot open the directory { $directory }
