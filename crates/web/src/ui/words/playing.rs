//! The words around a run.

words! {
    MENU "Menu" "主菜单"
    PLAY "Play" "开始"
    PAUSE "Pause" "暂停"
    PAUSED "Paused" "已暂停"
    RESUME "Resume" "继续"
    RESTART "Restart" "重新开始"
    START_OVER "Start over" "重新开始"
    LEFT_RUN "Continue your run?" "继续上一局？"
    RESTART_ASK "Restart this run?" "要重新开始吗？"
    RESTART_NOTE "If you start over, it is recorded as it stands." "重新开始后，本局会按当前成绩记录。"
    ELSEWHERE "This run was continued in another tab." "这一局已在另一个标签页中继续。"
    PLAY_HERE "Play here" "在这里玩"
    RESTORING "Bringing your run back…" "正在恢复上一局…"
    MUTE "Mute" "静音"
    UNMUTE "Unmute" "取消静音"
    SOUND_ON "Sound on" "声音已开启"
    SOUND_OFF "Sound off" "已静音"
    FULL_SCREEN "Full screen" "全屏"
    NO_FULL_SCREEN "This browser does not allow full screen here." "当前浏览器不允许在这里全屏。"
    LIVES "Lives: {0}" "生命：{0}"
    PRACTICE "Practice" "练习"
    MAKE_MAZE "Make a maze" "自制迷宫"
    EDIT_MAZE "Edit maze" "编辑迷宫"
    A_MAZE "maze" "迷宫"
    KEPT_FOR_LATER "Your run is kept. It can go on once the network is back." "对局已保留，网络恢复后即可继续。"
    UNRANKED "Unranked" "不计排名"
    TO_BEAT "Score to beat: {0}" "目标：超过 {0}"
    BEATEN "You beat {0}" "成功超过 {0}"
    RACE_BEST "Race your best, {0}" "挑战自己的纪录 {0}"
    NEAR_MISS_LESSON "Pass close to danger: near misses multiply your score." "贴着危险擦身而过，得分加倍"
    FIRST_NEAR_MISS "Near miss! Chain them for up to ×8" "擦身而过！连续触发最高 ×8"
    START_BY_KEY "Press a key to start" "按操作键开始"
    START_BY_PAD "Press a button to start" "按手柄按键开始"
    START_BY_TOUCH "Touch to start" "轻触屏幕开始"
    SILENT_SWITCH "No sound? The silent switch mutes the game." "没有声音？静音开关打开时游戏也会静音。"
    THRUST "Thrust" "推进"
    TOUCH_STEER "Left thumb steers, right thumb thrusts" "左手控制方向，右手按住推进"
    TOUCH_DRAG "Drag anywhere to move" "在任意位置拖动即可移动"
    TOUCH_DRAG_AND_FIRE "Drag anywhere to move and fire" "在任意位置拖动，边移动边射击"
    TOUCH_DRAG_AND_FOCUS "Drag anywhere to move; a second finger focuses" "拖动飞行，另一根手指按住可减速集火"
    TOUCH_STICK "Hold anywhere and lean to run" "按住屏幕，往哪滑就往哪跑"
    TOUCH_HOLD "Hold anywhere to rise" "按住任意位置上升"
    TOUCH_SWIPE "Swipe to turn, no need to lift" "滑动转向，手指不用抬起"
    PAD_CONNECTED "Gamepad connected" "手柄已连接"
    PAD_DISCONNECTED "Gamepad disconnected" "手柄已断开"

    CLEARED "Cleared!" "通关！"
    ACT "Act {0}" "第 {0} 幕"
    FINALE "Finale" "决战"
    OVERTIME "Overtime" "加时赛"
    EARLIER_RULES "Earlier rules" "旧版规则"
    CURRENT_RULES "Current rules" "现行规则"
    GAME_OVER "Game over" "游戏结束"
    YOU_WIN "You win!" "你赢了！"
    YOU_LOSE "You lose!" "你输了！"
    RACE_WON "You won the race!" "你赢了这场挑战！"
    RACE_LOST "The ghost won" "影子赢了"
    RACE_TIED "A dead heat" "打成平手"
    TIME_UP "A whole hour!" "坚持满一小时！"
    YOU_SCORED "You scored {0} points" "你得了 {0} 分"
    YOU_SURVIVED "You survived for {0} seconds" "你坚持了 {0} 秒"
    YOU_SURVIVED_ONE "You survived for {0} second" "你坚持了 {0} 秒"
    HIT_BY "Hit by {0}" "{0}"
    PLAY_AGAIN "Play again" "再来一局"
    BEST "Best" "最高分"
    NEW_BEST "New best!" "新纪录！"
    NEXT_MEDAL "{0} at {1}" "{0}：{1}"
    BRONZE "Bronze" "铜牌"
    SILVER "Silver" "银牌"
    GOLD "Gold" "金牌"
    PLATINUM "Platinum" "白金牌"
    DIAMOND "Diamond" "钻石牌"
    TIME "Time" "用时"
    NEAR_MISSES "Near misses" "擦身次数"
    BEST_MULTIPLIER "Best multiplier" "最高倍率"
    REACHED "Reached" "到达"
}

pub static MEDALS: [&nearmiss_stage::Text; 5] = [&BRONZE, &SILVER, &GOLD, &PLATINUM, &DIAMOND];

/// Where a run has come to: its act, or else the stage as its mode names that.
pub fn stage(mode: &nearmiss_games::Mode, status: &nearmiss_sim::Status) -> Option<String> {
    use super::{fill, say};
    use nearmiss_sim::Chapter;
    Some(match status.journey.map(|journey| journey.chapter) {
        Some(Chapter::Act(act) | Chapter::Choice(act)) => fill(&ACT, &[&(act + 1)]),
        Some(Chapter::Finale | Chapter::Victory) => say(&FINALE).into(),
        Some(Chapter::Overtime) => say(&OVERTIME).into(),
        None => fill(&mode.stage?, &[&status.stage.max(1)]),
    })
}
