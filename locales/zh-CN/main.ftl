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

## Quiz Defence

quiz-name = 问答塔防
quiz-easy = 简单
quiz-normal = 普通
quiz-hard = 困难
quiz-for-beginners = 适合新手
quiz-average = 难度适中
quiz-experts = 高手挑战
quiz-topics = 主题
quiz-number = 第 { $number }/{ $count } 题
quiz-upgrade-question = 升级题
quiz-right = 答对了！
quiz-wrong = 答错了
quiz-correct = 正确答案：{ $answer }
quiz-next = 下一题……
quiz-hasty = 别着急，慢慢想。
quiz-sell = 出售
quiz-too-dear = 金币不够！
quiz-tower-basic = 基础塔
quiz-tower-aoe = 溅射塔
quiz-tower-slow = 减速塔
quiz-tower-sniper = 狙击塔
quiz-tower-multi = 多重塔
quiz-tower-support = 辅助塔
quiz-build-basic = 基础塔：早点建，再升级。
quiz-build-aoe = 溅射塔能打一群，放在拐角处。
quiz-build-slow = 把减速塔放在强力塔旁边。
quiz-build-sniper = 狙击塔射得远，让它守长直路。
quiz-build-multi = 多重塔专打又快又多的敌人。
quiz-build-support = 辅助塔让周围的塔射得更快。
quiz-meet-basic = 毛毛虫来了！别让它们进小屋。
quiz-meet-fast = 蚂蚁跑得快！用减速塔或多重塔。
quiz-meet-armored = 蜗牛有盔甲，用狙击塔。
quiz-meet-flying = 乌鸦直飞小屋！用溅射塔或狙击塔。
quiz-meet-healer = 蘑菇会治疗同伴，先打它！
quiz-meet-shield = 甲虫有护盾，减速后持续攻击。
quiz-meet-split = 果冻会一分为二！用溅射塔。
quiz-meet-teleport = 巫师会瞬移！用减速塔，多建塔。
quiz-meet-boss = 鼻涕虫大王！用狙击塔加辅助塔。
quiz-hint-answer = 回答问题就能赚金币。
quiz-hint-upgrade = 点一座塔就能给它升级。
quiz-hint-earn-upgrade = 答对一题，塔就升级。
quiz-won = 胜利！
quiz-defended = 你守住了基地！
quiz-lost = 游戏结束
quiz-broke-through = 敌人冲破了防线！
quiz-answered = 答题数
quiz-correct-count = 答对
quiz-earned = 赚到的金币
quiz-defeated = 击败的敌人
quiz-built = 建造的塔
quiz-wave-reached = 到达波数
quiz-review = 错题回顾
quiz-review-count = 错题回顾：{ $count }
topic-maths = 数学
topic-science = 科学
topic-nature = 自然
topic-geography = 地理
topic-history = 历史
topic-language = 语文
topic-everyday = 生活常识
