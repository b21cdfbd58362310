//! The words of watching, sharing and saving.

words! {
    REPLAY "Replay" "回放"
    WATCH_REPLAY "Watch replay" "观看回放"
    OPEN_REPLAY "Open a file" "打开文件"
    RACE "Race this run" "挑战这一局"
    CHECKING "Checking the replay…" "正在校验回放…"
    TIMELINE "Timeline" "进度条"
    STEP "Next tick" "下一帧"
    STEP_BACK "Previous tick" "上一帧"
    SPEED "Speed" "播放速度"
    PILOTED "Played by a program" "由电脑操作"
    REPLAY_GONE "This run's replay was dropped to make room." "为节省空间，这一局的回放已被清理。"

    COPY_LINK "Copy link" "复制链接"
    DOWNLOAD_REPLAY "Download replay" "下载回放"
    SAVE_PICTURE "Save picture" "保存战绩图"
    SAVE_CLIP "Save clip" "保存动图"
    SEND_LINK "Send link…" "发送链接…"
    SEND "Send…" "发送…"
    CLOSE "Close" "关闭"
    MAKING "Making it…" "正在生成…"
    PREVIEW "Preview" "预览"
    HOLD_TO_SAVE "Press and hold the picture to save or send it." "长按图片即可保存或发送给朋友。"
    RANKED "Ranked" "计入排名"
    IN_POINTS "points" "分"
    IN_SECONDS "seconds" "秒"
    SHARE "Share" "分享"
    LINK_COPIED "Link copied" "链接已复制"
    SHORT_LINK_COPIED
        "This run is too long for a link, so a link to its course and score was copied. To share the whole run, use “Download replay”."
        "这一局太长，放不进链接，已改为复制同一关卡和目标分数的链接。想分享完整过程，请点“下载回放”。"
    SHORT_LINK_SHARED
        "This run is too long for a link, so this one has only its course and score. To share the whole run, use “Download replay”."
        "这一局太长，链接里只有关卡和目标分数。想分享完整过程，请点“下载回放”。"
    COPY_BY_HAND "This page may not use the clipboard. Copy the link from here." "本页面无法使用剪贴板，请手动复制下面的链接。"
    CHALLENGE "I got {0} in {1}. Can you beat it?" "我在《{1}》里的成绩是 {0}，你能超过吗？"
    CAN_YOU_BEAT_IT "Scan, and beat it" "扫码挑战同一关"

    A_FILE "file" "文件"
    A_SAVE "save" "存档"
    FOREIGN_FILE "This is not a Nearmiss replay, save or maze." "这不是 Nearmiss 的回放、存档或迷宫。"
    FILE_UNREADABLE "That file could not be read." "无法读取这个文件。"
    YOUR_SAVE "Your save" "存档"
    SAVE_NOTE
        "It lives only in this browser, and Safari clears it after seven days away. Export it to keep a copy or to move it; importing adds to what is here."
        "存档只保存在当前浏览器中，Safari 会在七天未访问后将其清除。导出即可备份或换设备；导入时会与现有存档合并。"
    EXPORT "Export save" "导出存档"
    IMPORT "Import save" "导入存档"
    EXPORT_NOTE "The file holds {0}’s runs, and the shared mazes and settings." "文件中只有{0}的对局，以及共用的迷宫和设置。"
    EXPORT_ALL "Export all players" "导出所有玩家"
    PASTE_HERE "Or paste a save" "或在此粘贴存档"
    OPEN_TEXT "Open text" "导入文本"
    PASTE_FIRST "Paste the text first." "请先粘贴文本。"
    NO_DOWNLOADS "This browser downloads no files. Copy this text, and keep it in a note or a chat." "当前浏览器无法下载文件。请复制这段文本，存到备忘录或聊天里。"
    DOWNLOAD_HELD "If the browser holds the download back, choose Keep. Or copy this text." "如果浏览器拦截了下载，请选择“保留”；也可以复制这段文本。"
    COPY_TEXT "Copy text" "复制文本"
    TEXT_COPIED "Copied. A save, replay or maze opens again if you paste it in Settings." "已复制。存档、回放或迷宫粘贴到“设置”里即可重新打开。"
    KEPT_ASIDE "That part is kept as it is, and goes into an export of the whole device." "这部分数据已原样保留，导出整台设备的存档时会一并带上。"
    STORE_FULL
        "Storage is full, so this was not saved. Free some space in Settings, or export your save there, before you close the page."
        "存储空间已满，未能保存。请在关闭页面前到“设置”中清理空间或导出存档。"
    STORE_DENIED
        "This browser allows no storage here, so this was not saved. Export your save from Settings before you close the page."
        "浏览器禁止了本页面的存储，未能保存。请在关闭页面前到“设置”中导出存档。"
    STORE_NEWER
        "A newer version wrote this part of your save, so the change was not saved. Reload to update."
        "这部分存档来自更新的版本，修改未能保存。请刷新页面以更新。"
}

pub fn unit(unit: nearmiss_games::Unit) -> &'static nearmiss_stage::Text {
    if unit == nearmiss_games::Unit::Points { &IN_POINTS } else { &IN_SECONDS }
}
