init-window-failed = 无法打开窗口（{ $cause }）；在 Linux 上需要 X11 或 XWayland 显示，以及 libx11-6 和 libxcursor1
init-paste-failed = 无法粘贴
init-copy-failed = 无法复制
init-clipboard-empty = 剪贴板中没有文本、文件或图片
init-directory-failed = 无法打开文件夹 { $directory }
