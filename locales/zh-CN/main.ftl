app-name = 鼹鼠乐园
language-name = 简体中文

## Shared by all games

play = 开始
play-again = 再玩一次
continue = 继续
new-game = 新游戏
home = 主页
paused = 已暂停
resume = 继续玩
best = 最高分
new-best = 新纪录！
main-menu = 主菜单
more = 更多

## Notices

not-saved-disk = 进度无法保存：存储空间已满或不可写入。
not-saved-newer = 进度无法保存：存档来自新版本，请更新应用。
not-saved-in-use = 进度无法保存：应用已在别处打开。

## Settings

settings = 设置
settings-language = 语言
settings-language-system = 跟随系统
settings-music = 音乐
settings-sounds = 音效
settings-haptics = 振动
settings-reduced-motion = 减少动画

## Whack-a-Mole

whack-name = 打地鼠
whack-how-look = 看题目
whack-how-tap = 点答案
whack-how-win = 得星星！
whack-easy = 简单
whack-medium = 中等
whack-hard = 困难
whack-best-rounds = 最好成绩
whack-no-rounds = 玩一局，成绩就会出现在这里！
whack-ready = 准备好！
whack-ask-find = 找到这个数
whack-ask-count = 有几个？
whack-ask-dots = 找出这么多圆点
whack-ask-sum = 等于几？
whack-ask-missing = 问号是几？
whack-level = 第{ $level }关
whack-new-level = 第{ $level }关！
whack-right = 答对了！
whack-streak = 真棒！连对{ $streak }题！
whack-medal-none = 你很努力！
whack-medal-bronze = 铜牌！
whack-medal-silver = 银牌！
whack-medal-gold = 金牌！
whack-keep-going = 每玩一局，你都在进步。
whack-perfect = 全部答对 +{ $points }
whack-since-last = 比上一次
whack-missed = 再练一练

## Both defence games

field-build = 建造
field-upgrade = 升级
field-highest = 已满级
field-undo = 撤销
field-start-wave = 开始迎战
field-no-room = 没有空位！
field-wave-done = 这一波守住了！
field-try-again = 再试一次！
field-endless = 无尽模式
field-waves = 守住的波数
field-lives = 剩余生命

## Maths Defence

maths-name = 数学保卫战
maths-grade =
    { $grade ->
        [0] 学前班
       *[other] { $grade } 年级
    }
maths-solve = 算一算：
maths-answer = 答案：
maths-correct = 答对了！
maths-try-again = 再试试！
maths-answer-is = 答案是：{ $answer }
maths-coins = 金币：{ $coins }
maths-done = 算完了！准备防守！
maths-buy = 买塔
maths-shop = 防御塔商店
maths-tower-basic = 基础塔
maths-tower-rapid = 速射塔
maths-tower-area = 范围塔
maths-price = { $coins } 金币
maths-too-dear = 金币不够！
maths-won = 过关啦！
maths-lost = 没守住！
maths-buy-more = 多买些塔吧！
maths-next = 下一关
maths-first-tries = 一次答对
maths-zombies = 打败的僵尸
