//! The words of rooms, and of playing at one screen.

use nearmiss_api::rooms::Refusal;
use nearmiss_client::together::{HostError, Notice, RoomWarning};

words! {
    JOIN_A_ROOM "Join a room" "加入房间"
    JOIN_NOTE "Type the code from the big screen, or scan it." "输入大屏幕上的房间码，或直接扫码。"
    CODE "Code" "房间码"
    ENTER_ROOM "Go in" "进入"
    HOST_A_ROOM "Host a class or a party" "给全班或聚会开一局"
    HOST_NOTE "Everyone plays one course at once on their own phone or laptop, and this screen shows it live." "大家各用自己的手机或电脑，同时玩同一个关卡，这块屏幕全程直播。"
    OPEN_ROOM "Open a room" "创建房间"
    NO_STORAGE "This browser keeps nothing, so a reload would lose the room. Allow this site to store data." "浏览器不允许保存数据，刷新后会丢失房间。请允许本站存储数据。"
    YOUR_ROOMS "Your rooms" "我的房间"
    DOWNLOAD_RESULTS "Download results" "下载成绩"
    DELETE_ROOM "Delete room" "删除房间"
    DELETE_NOTE "This deletes its names and results for good." "房间里的名字和成绩将被永久删除。"
    DELETE_FOR_GOOD "Delete for good" "永久删除"
    SIDE_BY_SIDE "Side by side" "同屏对战"
    SIDE_NOTE "Two to four players at this screen, with keys, gamepads or a tablet." "两到四人共用这块屏幕，键盘、手柄、平板都行。"
    PLAY_SIDE_BY_SIDE "Play side by side" "开始同屏对战"

    ROOM "Room {0}" "房间 {0}"
    CONNECTING "Connecting…" "正在连接…"
    RECONNECTING "Reconnecting…" "正在重新连接…"
    OFFLINE "Not connected yet. Try again in a moment." "还没连上，请稍后再试。"
    YOUR_NAME "What should we call you?" "你叫什么名字？"
    JOIN "Join" "加入"
    PLAY_TOO "Play too, on this screen" "我也在这块屏幕上玩"
    YOU_ARE_IN "You’re in!" "你已加入！"
    WAIT_FOR_HOST "The host starts the round." "等主持人开始。"
    SCAN "Scan to join" "扫码加入"
    OR_TYPE "or open {0}, choose “Play together” and type" "或打开 {0}，点“一起玩”，输入"
    ALONE "Only this computer can reach the room. To let others join, start the server with:" "目前只有这台电脑能进入房间。想让其他人加入，请这样启动服务器："
    IS_LOCKED "Locked: nobody new can join" "已锁定，新玩家无法加入"
    LOCK "Lock room" "锁定房间"
    SEAT_ELSEWHERE "You are playing in another tab." "你正在另一个标签页中玩。"
    NOBODY_YET "Waiting for players…" "等待玩家加入…"
    ADDRESS "Address for phones" "供手机访问的地址"
    STILL_YOU "Are you still {0}?" "你还是{0}吗？"
    STILL_SAME "Is this the same player as before?" "还是刚才那位玩家吗？"
    YES_ME "Yes, that’s me" "是我"
    BACK_AS "I’m {0}" "我是{0}"
    LEAVE_SEAT "Leave seat" "离开座位"
    SWITCH_NOTE "{0} keeps their results, and can come back." "{0}的成绩会保留，之后还能回来。"
    SWITCH_WHEN_LOCKED "The room is locked. Once this seat is left, nobody can join until the host unlocks it." "房间已锁定。离开座位后，要等主持人解锁才能再加入。"

    ROOM_OPTIONS "Room options" "房间选项"
    LABEL "Label, such as Class 7B" "备注，例如七年级二班"
    SAVE_LABEL "Save" "保存"
    LABEL_SAVED "Saved. It shows under “Your rooms”." "已保存，会显示在“我的房间”里。"
    FINISH_MATCH "Finish match" "结束比赛"
    NEW_CLASS "New class" "换一个班"
    NEW_CLASS_NOTE "Empties the seats for the next class. The results so far stay as they are." "清空座位，迎接下一个班。已有的成绩保持不变。"
    CLOSE_ROOM "Close room" "关闭房间"
    CLOSE_NOTE "Nobody can join until you reopen it. Its results stay." "重新开放之前，谁也不能加入。成绩会保留。"
    REOPEN "Reopen room" "重新开放"
    IS_CLOSED "Closed" "已关闭"
    HAND_OVER "Host from another browser" "换个浏览器主持"
    HAND_OVER_NOTE "Copies a secret link, and never shows it. It works once, for ten minutes. Then this browser is no longer the host." "复制一条不会显示出来的保密链接，十分钟内可用一次。用过之后，这个浏览器就不再是主持人。"
    HANDOVER_COPIED "Link copied. Open it in the other browser, away from the projector." "链接已复制。请在另一个浏览器里打开，不要让它出现在投影上。"
    NO_CLIPBOARD "This browser does not let the page copy. Allow the clipboard, and try again." "浏览器不允许页面复制内容。请允许使用剪贴板后重试。"
    HANDED_OVER "Another browser is now the host of this room." "这个房间已改由另一个浏览器主持。"
    BAD_HANDOVER "That link has been used, or is over ten minutes old. Make a new one in the host’s browser." "这条链接已经用过，或已超过十分钟。请在主持人的浏览器里重新生成。"

    GAME "Game" "游戏"
    ALL_FIVE "All five" "五项全能"
    MODE "Mode" "模式"
    UNNAMED_MAZE "Maze {0} × {1}" "迷宫 {0} × {1}"
    EARLIER "{0}, as picked earlier" "{0}（之前选的）"
    OWN_MAZE "Own maze" "自制迷宫"
    LENGTH "Length" "时长"
    MINUTES "{0} min" "{0} 分钟"
    NEXT_UP "Next" "下一轮"
    START_ROUND "Start round" "开始本轮"
    NEW_MATCH "New match" "新开一场"
    END_ROUND "End round" "结束本轮"
    ROUND "Round {0}" "第 {0} 轮"
    ROUND_OF "Round {0} of {1}" "第 {0} 轮，共 {1} 轮"
    BEST_COUNTS "Your best try counts" "可反复挑战，取最好成绩"
    TIME_IS_UP "Time!" "时间到！"
    PLACE_OF "#{0} of {1}" "第 {0} 名 / {1} 人"
    YOUR_BEST "Best {0}" "最佳 {0}"
    TO_CATCH "To catch: {0}" "前一名 {0}"
    LEADING "You lead!" "暂列第一！"

    STANDINGS "Standings" "排名"
    PLAYER_COUNT "Players: {0}" "{0} 人"
    MATCH_SO_FAR "The match so far" "目前总排名"
    FINAL "Final standings" "最终排名"
    THIS_ROUND "Round: " "本轮 "
    REMOVE_NOTE "{0} leaves the room, and their results in this match are erased. Lock the room to keep them out." "{0}将被移出房间，在本场比赛中的成绩也会删除。锁定房间后，对方就不能再进来。"
    REMOVE_FINISHED_NOTE "{0} leaves the room. This match is finished, so they keep their place in it, and their name in the spreadsheet." "{0}将被移出房间。本场比赛已经结束，其名次不变，表格里也仍有其名字。"
    TOO_LONG "That name is too long: 20 characters at most." "名字太长了，最多 20 个字符。"
    NEW_MATCH_NOTE "The next round starts everyone at 0 points" "下一轮起，所有人的积分清零"
    POINTS "Points" "积分"
    REMOVED_PLAYER "Removed player" "已移出的玩家"
    POINT_WON "{0} pt" "{0} 积分"
    POINTS_WON "{0} pts" "{0} 积分"
    AWAY "Away" "暂时不在"
    WATCH_TRY "Watch the best try of {0}" "观看{0}的最佳一局"
    CHANGE_PLAYER "Rename or remove {0}" "给{0}改名或移出"
    RENAME "Rename" "改名"
    REMOVE "Remove" "移出"
    ROUND_WINNER "{0} wins the round!" "{0}拿下本轮！"
    MATCH_WINNER "{0} wins the match!" "{0}夺得总冠军！"
    ROUND_TIE "{0} tie for the round!" "{0}本轮并列第一！"
    MATCH_TIE "{0} tie for the match!" "{0}并列总冠军！"
    PLAYERS_TIED "{0} players" "{0} 位玩家"
    AND " and " "和"
    NO_SCORES "Nobody scored." "这一轮没有人得分。"
    YOU_CAME "You came #{0} of {1}" "你是第 {0} 名，共 {1} 人"
    YOU_WERE_OFFLINE "You were offline when the round ended. Only the play that had reached the room counts." "本轮结束时你不在线，只有已经传到房间的那部分计入成绩。"
    WERE_OFFLINE "Offline at the end, so only what had arrived counts: {0}" "结束时不在线，只计入已传到的部分：{0}"
    TRY_CRASHED "A bug in the game ended a try early, and it counts as it stood: {0}" "游戏出错，有一局提前结束，按当时的得分计：{0}"
    AND_MORE " and {0} more" "等，另有 {0} 人"
    PLAY_CAME_LATE "The last round ended while you were offline, so some of your play did not count." "上一轮在你离线时结束了，有一部分未能计入成绩。"
    CLOSEST_CALL "Closest call: {0}" "最惊险一刻：{0}"
    BEST_TRY "Best try: {0}" "最佳一局：{0}"

    PLAYER "Player {0}" "玩家 {0}"
    REMOVE_RIVAL_NOTE "{0} gives up their seat and their points." "{0}将离开座位，积分也会一并删除。"
    TAKE_A_SEAT "Press your keys to join" "按下自己的按键即可加入"
    TAP_TO_JOIN "Tap to join" "点一下加入"
    BY_PAD "Gamepad: press A" "手柄：按 A 键"
    BY_TOUCH "Join by touch" "触屏加入"
    GAMEPAD "Gamepad {0}" "手柄 {0}"
    TOUCH "Touch" "触屏"
    UNPLUGGED "No gamepad. Plug it in, or press A on another" "手柄已断开。请重新连接，或在另一个手柄上按 A"

    STALE "This page and the server are of different versions. Reload to update." "页面与服务器的版本不一致，请刷新页面以更新。"
    NO_SUCH_ROOM "There is no room with this code. It has been deleted, or the code is mistyped." "没有这个房间：可能已被删除，或者房间码输错了。"
    CLOSED "This room is closed. Its host can reopen it." "这个房间已关闭，主持人可以重新开放。"
    CLOSED_FOR_HOST "This room is closed. Its results are kept." "这个房间已关闭，成绩仍然保留。"
    REMOVED "The host has removed you from this room." "你已被主持人移出房间。"
    TOO_OFTEN "Too many wrong codes or connections have come from this network. Try again later." "这个网络输错房间码或连接的次数太多，请稍后再试。"
    LOCKED "The host has locked this room." "主持人已锁定房间。"
    FULL "This room is full." "房间已满。"
    BAD_PLAN "The server cannot play that game or maze. Reload to update." "服务器无法运行这个游戏或迷宫，请刷新页面以更新。"
    NO_MORE_ROUNDS "This room has had its 200 rounds. Open a new one." "这个房间已满 200 轮，请新建一个。"
    NOT_HOST "Only the host can do that." "只有主持人才能这样做。"
    UNREACHABLE "Cannot reach the server. Check that you are on the right Wi-Fi. Still trying…" "连不上服务器，请确认 Wi-Fi 是否连对了。仍在重试…"
    PLAY_ON "Offline. Play on!" "已离线，接着玩！"
    MAY_NOT_COUNT "You are offline. Play that has not reached the room may not count." "你已离线，还没传到房间的部分可能无法计入成绩。"
    STOPPING "The server has stopped. Waiting for it to come back…" "服务器已停止，正在等它恢复…"
    CROWDED "The server has too many connections. Still trying…" "服务器的连接数已满，仍在重试…"
    UNAVAILABLE "The server cannot read this room. Still trying…" "服务器读不出这个房间，仍在重试…"
    TOO_SLOW "The network is too slow. Reconnecting…" "网络太慢，正在重新连接…"
    GARBLED "The server could not take what this page sent. Reconnecting…" "服务器无法接收本页面发出的内容，正在重新连接…"
    NOT_SAVED "The server cannot save. Play goes on, but a restart would lose these results." "服务器无法保存。比赛可以继续，但重启后这些成绩会丢失。"
}

pub fn refusal(refusal: Refusal) -> &'static str {
    super::say(match refusal {
        Refusal::Stale => &STALE,
        Refusal::NoSuchRoom => &NO_SUCH_ROOM,
        Refusal::Closed => &CLOSED,
        Refusal::Removed => &REMOVED,
        Refusal::TooOften => &TOO_OFTEN,
        Refusal::Locked => &LOCKED,
        Refusal::Full => &FULL,
        Refusal::BadName => &super::BAD_NAME,
        Refusal::BadPlan => &BAD_PLAN,
        Refusal::NoMoreRounds => &NO_MORE_ROUNDS,
        Refusal::NotHost => &NOT_HOST,
        Refusal::BadHandover => &BAD_HANDOVER,
        Refusal::Stopping => &STOPPING,
        Refusal::Crowded => &CROWDED,
        Refusal::Unavailable => &UNAVAILABLE,
        Refusal::Silent | Refusal::Behind => &TOO_SLOW,
        Refusal::Unreadable | Refusal::TooFast => &GARBLED,
    })
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::Refused(cause) => refusal(cause),
        Notice::PlayCameLate => super::say(&PLAY_CAME_LATE),
        Notice::HandedOver => super::say(&HANDED_OVER),
    }
}

pub fn trouble(trouble: RoomWarning) -> &'static str {
    match trouble {
        RoomWarning::Reconnecting(Some(cause)) => refusal(cause),
        RoomWarning::Reconnecting(None) => super::say(&RECONNECTING),
        RoomWarning::Unreachable => super::say(&UNREACHABLE),
        RoomWarning::Unsaved => super::say(&NOT_SAVED),
    }
}

pub fn host_error(error: HostError) -> &'static str {
    super::say(match error {
        HostError::Offline => &OFFLINE,
        HostError::NoName => &super::NO_NAME,
        HostError::NameTooLong => &TOO_LONG,
        HostError::BadName => &super::BAD_NAME,
    })
}
