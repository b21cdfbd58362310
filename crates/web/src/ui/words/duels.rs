//! The words of duels.

words! {
    CHALLENGE_A_FRIEND "Challenge a friend" "向朋友发起挑战"
    SEND_IT_BACK "Send it back" "回敬对方"
    DUEL_NOTE "The link opens a race against your ghost, on the same course." "朋友打开链接，就能在同一关卡和你的影子比一局。"
    DUEL_WITHOUT_GHOST
        "This run is too long for a link, so your friend gets its course and your score, without your ghost."
        "这一局太长，放不进链接。朋友会拿到同一关卡和你的分数，但看不到你的影子。"
    DUEL_NAME "Your name" "你的名字"
    DUEL_NAME_NOTE "Anyone with the link sees it. You can leave it out." "拿到链接的人都能看到，也可以不填。"
    COPY_MESSAGE "Copy message" "复制战书"
    IN_TRIES "in {0} tries" "试了 {0} 次"
    FIRST_TRY "first try" "只试了一次"
    A_DUEL "duel" "挑战链接"
    A_FRIEND "A friend" "一位朋友"
    CHALLENGES_YOU "{0} challenges you" "{0}向你发起挑战"
    DUEL_WON "You beat {0} by {1}" "你赢了{0}，领先 {1}"
    DUEL_LOST "{0} wins by {1}" "{0}赢了，领先 {1}"
    DUEL_TIED "A dead heat with {0}" "你和{0}打成平手"
    OWN_CHALLENGE "Your own challenge" "这是你自己发起的挑战"
    NEW_ROUND "New round" "换一关再比"
    TURN_AGAINST "This is your turn against" "这一局是回敬"
    ONLY_HERE
        "This arcade is open on your device alone, so its links will not work on a friend's."
        "这个游戏厅只在你的设备上打开，链接在朋友的设备上打不开。"
    DUEL_TALLY "You {0}–{1} " "你 {0}–{1} "
    DUELS "Duels" "好友对战"
    YOUR_TURN "Your turn" "轮到你了"
    THEIR_TURN "Their turn" "等对方应战"
    FORGET_RIVAL "Remove {0} from your duels" "从好友对战中移除{0}"
    FORGET_QUESTION "Remove {0} and your tally?" "移除{0}，并清除比分？"
    FORGET "Remove" "移除"
    MISSED_BY "Missed by {0} px" "只差 {0} 像素"
}

/// `name` is empty for a rival who has left it out.
pub fn rival(name: &str) -> &str {
    if name.is_empty() { super::say(&A_FRIEND) } else { name }
}
