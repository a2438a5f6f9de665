app-name = 鼹鼠乐园
language-name = 简体中文

## Shared by all games

play = 开始
play-again = 再玩一次
continue = 继续
new-game = 新游戏
undo-new-game = 找回上一局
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
settings-language-undo = 撤销：{ $language }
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
whack-ready = 准备！
whack-level = 第{ $level }关
whack-new-level = 第{ $level }关！
whack-right = 答对了！
whack-streak = 真棒！连对{ $streak }题！
whack-medal-none = 你很努力！
whack-medal-bronze = 铜牌！
whack-medal-silver = 银牌！
whack-medal-gold = 金牌！
whack-keep-going = 多玩多练，越来越棒！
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
field-lives-now = 剩余生命：{ $lives }
field-name = 战场
field-about = 一片场地，有 { $columns } 列、{ $rows } 行。一条小路从大门通向小屋。防御塔：{ $towers } 座。敌人：{ $enemies } 个。
field-place = 第 { $column } 列，第 { $row } 行
field-gate = 大门
field-health = 生命值 { $health }，满值 { $full }
field-slowed = 已减速
field-shielded = 有护盾
field-tower-level = { $level } 级
field-damage = 伤害 { $figure }
field-range = 射程 { $figure }
field-reload = 射击间隔 { $figure } 秒
field-boost = 其他塔的射速 { $figure }
field-enemies-left = 剩余敌人
field-last-explanation = 上一题的讲解

## Maths Defence

maths-name = 数学保卫战
maths-grade =
    { $grade ->
        [0] 学前班
        [1] 一年级
        [2] 二年级
        [3] 三年级
        [4] 四年级
        [5] 五年级
        [6] 六年级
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
maths-zombie = 僵尸
field-undefended = 你还没有塔！点“撤销”去买一座吧。
maths-level = 关卡
maths-level-won = 已通过的关卡
maths-locked = 未解锁
maths-solved = 已答对 { $solved } 题，共 { $count } 题
maths-tried = 不是这个

## Quiz Defence

quiz-name = 问答塔防
quiz-easy = 简单
quiz-normal = 普通
quiz-hard = 困难
quiz-for-beginners = 适合新手
quiz-average = 难度适中
quiz-experts = 高手挑战
quiz-topics = 主题
quiz-number = 第 { $number } 题
quiz-right-of = 答对 { $right }/{ $count } 题
quiz-true = 对
quiz-false = 错
quiz-quick = 5 分钟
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
quiz-tower-multi = 齐射塔
quiz-hint-pause = 点暂停，可以慢慢看讲解。
quiz-tower-support = 辅助塔
quiz-enemy-basic = 毛毛虫
quiz-enemy-fast = 蚂蚁
quiz-enemy-armored = 蜗牛
quiz-enemy-flying = 乌鸦
quiz-enemy-healer = 蘑菇
quiz-enemy-shield = 甲虫
quiz-enemy-split = 果冻
quiz-enemy-small = 小果冻
quiz-enemy-teleport = 巫师
quiz-enemy-boss = 鼻涕虫大王
quiz-coming = 下一波有 { $count } 个
quiz-build-basic = 基础塔：早点建，再升级。
quiz-build-aoe = 溅射塔能打一群，放在拐角处。
quiz-build-slow = 把减速塔放在强力塔旁边。
quiz-build-sniper = 狙击塔射得远，让它守长直路。
quiz-build-multi = 齐射塔专打又快又多的敌人。
quiz-build-support = 辅助塔让周围的塔射得更快。
quiz-meet-basic = 毛毛虫来了！别让它们进小屋。
quiz-meet-fast = 蚂蚁跑得快！用减速塔或齐射塔。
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
quiz-defended = 你守住了小屋！
quiz-lost = 游戏结束
quiz-broke-through = 敌人冲破了防线！
quiz-answered = 答题数
quiz-correct-count = 答对
quiz-earned = 赚到的金币
quiz-defeated = 打败的敌人
quiz-built = 建造的塔
quiz-wave-reached = 到达波数
quiz-review = 错题回顾
quiz-review-count = 错题回顾：{ $count }
quiz-retry = 再做一遍
quiz-retry-done = 全都做对啦！
quiz-given = 你的答案
quiz-right-answer = 正确答案
quiz-map = 地图 { $number }，最高分
quiz-reward = 答对得到的金币
quiz-penalty = 答错扣掉的金币
quiz-record = 已答 { $count } 题，正确率 { $percent }%。
quiz-countdown = 敌人到来前的秒数
quiz-enlarge = 用大字阅读
quiz-starts-with = 生命：{ $lives }。金币：{ $gold }。
topic-maths = 数学
topic-science = 科学
topic-nature = 自然
topic-geography = 地理
topic-history = 历史
topic-language = 语文
topic-everyday = 生活常识
topic-english = 英语
topic-pictures = 看图
topic-sums = 口算
homework = 作业
homework-left = 还有 { $count } 题
homework-known = 会了 { $known }/{ $count }
homework-learnt = 已学会
homework-done = 作业做完啦！
homework-more = 这些都会了，后面还有哦。
homework-kept = 学会的题已经记下了。

## Profiles

done = 完成
cancel = 取消
list-separator = ；
rest = 今天就玩到这里，明天见！
rest-everyone = 今天大家都玩到这里，明天见！
profiles = 谁在玩？
profile-edit = 修改资料
profile-add = 添加孩子
profile-grade = 年级
profile-picture = 头像
profile-resting = 今天的时间已用完
typing-name = 名字
typing-hint = 名字（可不填）
typing-too-long = 名字不能再长了
typing-no-glyph = 这个字无法显示
avatar-fox = 狐狸
avatar-owl = 猫头鹰
avatar-rabbit = 兔子
avatar-hedgehog = 刺猬
avatar-frog = 青蛙
avatar-cat = 小猫
avatar-panda = 熊猫
avatar-bee = 蜜蜂

## The voice

settings-more = 语音及其他
settings-voice = 朗读
settings-voice-off = 点喇叭时才读
settings-voice-early = 在低年级游戏里读
settings-voice-always = 在所有游戏里读
settings-touch-to-hear = 触摸朗读
settings-left-handed = 左手答题
settings-seasons = 节日鼹鼠
settings-shortcuts = 键盘快捷键
settings-large-text = 大号文字
say-plus = 加
say-minus = 减
say-times = 乘
say-divided = 除以
say-equals = 等于
say-what = 几
maths-say-grade = 选择你的年级
maths-say-shop = 选一座塔
maths-say-place = 点一下路边的空地
maths-say-confirm = 点锤子就能建造
name-back = 返回
name-pause = 暂停
name-speak = 再听一遍
name-previous = 上一页
name-next = 下一页
name-page = 页码
name-close = 关闭
name-speed = 两倍速度
name-wave = 波数
name-gold = 金币
name-coins = 金币
name-reward = 奖励
name-question = 题目
name-score = 得分
name-time = 剩余秒数
name-streak = 连对
name-hole = 空的地洞
name-hole-with = 洞里是 { $number }
name-dot = 点
name-right = 答对
name-wrong = 答错
name-longest-streak = 最多连对
name-winner = 获胜者
name-rival = 选择对手
name-sticker = 一张贴纸
name-chosen = 已选中
name-erase = 删除
name-less = 减少
name-garden = 你的花园：共 { $all } 株植物，{ $grown } 株已开花
name-path = 小路
name-base = 小屋
name-grass = 草地

## More ways to play

whack-practice = 练习
whack-race = 比赛
whack-power-ups = 道具
whack-double = 双倍得分
whack-slow = 时间变慢
whack-race-how = 面对面坐好，每人做适合自己的题目。
whack-guest =
    { $grade ->
        [0] 客人，学前班
        [1] 客人，一年级
        [2] 客人，二年级
        [3] 客人，三年级
        [4] 客人，四年级
        [5] 客人，五年级
        [6] 客人，六年级
       *[other] 客人，{ $grade } 年级
    }
whack-race-tie = 你们都赢了！
quiz-read = 查看全文

## Skills

skill-count-to-5 = 数到 5
skill-count-to-10 = 数到 10
skill-add-to-5 = 5 以内加法
skill-add-to-10 = 10 以内加法
skill-subtract-to-10 = 10 以内减法
skill-add-to-20 = 20 以内加法
skill-subtract-to-20 = 20 以内减法
skill-tens = 整十数和两位数加减
skill-first-tables = 2、5、10 的乘法
skill-carrying = 进位加法
skill-middle-tables = 3、4 的乘法
skill-borrowing = 退位减法
skill-last-tables = 6 到 9 的乘法
skill-division = 除法
skill-count-to-20 = 数到 20
skill-compare-to-10 = 比多少
skill-next-number = 下一个数
skill-patterns = 找规律
skill-number-line = 认识数轴
skill-skip-count = 跳着数
skill-odd-even = 单数和双数
skill-teens = 认识十几
skill-tens-and-ones = 几个十和几个一
skill-hear-number = 写数
skill-compare-numbers = 比大小
skill-ten-more-less = 多 10 和少 10
skill-hundreds = 认识三位数
skill-rounding = 四舍五入
skill-number-bonds = 分与合
skill-add-many = 连加
skill-missing-term = 求加减法中的未知数
skill-equal-sign = 认识等号
skill-ones-to-100 = 两位数加减一位数
skill-sums-to-1000 = 1000 以内加减法
skill-equal-groups = 几个几
skill-sharing = 平均分
skill-missing-factor = 求乘除法中的未知数
skill-split-products = 拆开算乘法
skill-times-tens = 整十数乘一位数
skill-remainders = 余数
skills-none = 暂无已掌握的技能。至少在两天里都能答对，才算掌握。
skills-mastered = 已掌握：{ $skills }。
skills-next = 下一步：{ $skill }。
practice-choose = 选择练习内容
practice-pinned = 已选练习内容：{ $count }
practice-about = 如果不选，就按孩子的水平出题。
practice-table = { $table } 的乘法

## Teaching

ask-find = 找到这个数
ask-count = 有几个？
ask-dots = 找出这么多圆点
ask-sum = 等于几？
ask-missing = 问号是几？
ask-most = 哪个最多？
ask-fewest = 哪个最少？
ask-largest = 哪个数最大？
ask-smallest = 哪个数最小？
ask-sign = 该填哪个符号？
ask-missing-number = 少了哪个数？
ask-next-bead = 下一颗珠子是哪个？
ask-arrow = 箭头指着几？
ask-odd = 哪个是单数？
ask-even = 哪个是双数？
ask-which-number = 这些方块表示多少？
ask-digits = 这个数怎么写？
ask-nearest-ten = 四舍五入成整十数
ask-nearest-hundred = 四舍五入成整百数
ask-in-all = 一共有几个？
ask-product = 哪个算式表示这幅图？
ask-share = 把 { $total } 个平均分成 { $plates } 盘，每盘几个？
ask-groups = 有 { $total } 个，每 { $size } 个一组，能分几组？
ask-left-over = 有 { $total } 个，每 { $size } 个一组，还剩几个？

step-look = 我们仔细看一看。
step-touch-plate = 点点盘子，里面有东西吗？
step-empty-is-zero = 一个也没有，用 0 表示。
step-last-number = 最后数到几，就有几个。
step-full-row = 点一下满的那排，是 5 个。
step-full-frame = 点一下满的十格阵，是 10 个。
step-ten-in-frame = 把 10 个放进十格阵。
step-count-on = 从 { $number } 接着数。
step-count-out = 一个一个，数出 { $number } 个。
step-this-many = 这么多，就写作 { $number }。
step-four-groups = 这里有四组。
step-line-up = 每组摆一排，上下对齐。
step-longest-row = 最长的一排最多。
step-shortest-row = 最短的一排最少。
step-hop-along = 从 { $start } 起，跟着青蛙跳。
step-each-hop-more = 每跳一下，就多 { $size }。
step-each-hop-less = 每跳一下，就少 { $size }。
step-hop-again = 再跳一下。
step-what-is-more = 比 { $number } 多 { $size } 是几？
step-what-is-less = 比 { $number } 少 { $size } 是几？
step-find-repeat = 找出重复的一组。
step-repeats-again = 再找出一组。
step-repeats-once-more = 找找下一组从哪儿开始。
step-same-as-before = 下一颗和这一颗一样。
step-start-at = 从 { $number } 出发。
step-tens-pair = 每个十都能配成五对，只看个位。
step-make-pairs = 两个两个配成对。
step-odd-has-one = 单数配对，会剩下一个。
step-even-has-none = 双数配对，正好配完。

step-built = 用方块表示这些数。
step-number-in-blocks = 用方块表示这个数。
step-blocks = 一条是十，一小块是一。
step-flat = 一板是一百，一条是十。
step-compare-hundreds = 先比百位。
step-compare-tens = 先比十位。
step-compare-tens-next = 百位相同，再比十位。
step-compare-ones = 十位相同，再比个位。
step-find-most = 这一位上，谁最大？
step-find-fewest = 这一位上，谁最小？
step-more-than = { $larger } 比 { $smaller } 大。
step-sign-opens = 符号的开口朝着大数。
step-ten-and-ones = 这是 1 个十和 { $ones } 个一。
step-slide-cards = 把数字卡片叠起来。
step-hundreds-are = 数一数：{ $count } 个百是 { $value }。
step-tens-are = 数一数：{ $count } 个十是 { $value }。
step-ones-are = 数一数：{ $count } 个一。
step-join-ones = 把 10 个一拼成 1 个十。
step-join-tens = 把 10 个十拼成 1 个百。
step-ten-in-row = 每排有 10 个数。
step-ones-stay = 竖着看，个位都不变。
step-row-down = 往下走一排，就多 10。
step-row-up = 往上走一排，就少 10。
step-between = { $number } 在 { $below } 和 { $above } 之间。
step-find-halfway = 找到正中间。
step-before-half = { $number } 还没到正中间的 { $half }。
step-past-half = { $number } 超过了正中间的 { $half }。
step-at-half = { $number } 在正中间，就取大的。
step-hop-to-nearer = 跳到近的那一头。
step-hop-up = 跳到大的那一头。

step-here-are = 这里有 { $count } 个。
step-here-are-two = 这里有 { $first } 个和 { $second } 个。
step-put-together = 把它们合起来。
step-add-nothing = 加上 0，不会变多。
step-count-all = 数一数，一共有几个。
step-start-with = 先放 { $number } 个。
step-start-with-larger = 先放多的，{ $number } 个。
step-count-on-by = 再接着数 { $count } 个。
step-split = { $whole } 可以分成 { $first } 和 { $second }。
step-add-to-ones = 10 不动，把 { $count } 个放旁边。
step-now-it-is = 现在算 { $first } + { $second }。
step-now-less = 现在算 { $first } − { $second }。
step-is-double = 这是两个 { $number } 相加。
step-two-fives = 把两个 5 凑成 10。
step-near-double = 这两个数只差 1。
step-set-one-aside = 拿开一个，两边就一样多。
step-sum = { $first } + { $second } = { $total }。
step-needs = { $number } 和 { $lacking } 凑成 10。
step-fill-ten = 移过去 { $count } 个，凑成十。
step-hop-to-ten = 先跳 { $size }，到整十数。
step-hop-more = 再跳 { $size }。
step-nearly = { $number } 很接近 { $tens }。
step-hop-forward = 往前跳 { $size }。
step-hop-back = 往回跳 { $size } 格。
step-one-too-far = 多跳了 1 格，掉头跳 1 格。
step-close = 两数很近，从 { $smaller } 数到 { $larger }。
step-count-hops = 一共跳了几下？
step-gather-hundreds = 把几个百合起来。
step-gather-tens = 把几个十合起来。
step-gather-ones = 把几个一合起来。
step-read-blocks = 现在一共是多少？
step-break-ten = 个位不够减 { $ones }，拆开一个十。
step-break-hundred = 十位不够减，拆开一个百。
step-break-for-tens = 十位是 0，先拆开一个百。
step-take-away = 拿走 { $count } 个。
step-take-more = 再拿走 { $count } 个。
step-take-nothing = 减去 0，不会变少。
step-take-from-ones = 10 不动，从旁边拿走 { $count } 个。
step-down-to-ten = 先拿走 { $count } 个，剩下 10 个。
step-count-left = 数一数，还剩多少。
step-read-left = 还剩多少？
step-find-ten = 找出能凑十的两个数。
step-put-two-together = 把 { $first } 和 { $second } 合起来。
step-taken-and-left = 拿走了 { $taken } 个，还剩 { $left } 个。
step-parts-back = 把两部分重新合起来。
step-whole-is = 总数就是 { $first } + { $second }。
step-whole-and-part = 总数是 { $whole }，一部分是 { $part }。
step-move-part = 把 { $count } 个移到这部分。
step-other-part = 把剩下的移到另一部分。
step-count-those = 这部分有几个？
step-must-balance = 等号表示两边一样多。
step-sides = 一边有 { $left } 个，另一边只有 { $right } 个。
step-add-until-level = 往上添，让天平平衡。

step-same-on-each = 每盘都一样多。
step-groups-of = 有 { $groups } 组，每组 { $size } 个。
step-columns-of = 有 { $columns } 列，每列 { $size } 个。
step-count-in = { $size } 个 { $size } 个地数。
step-written-times = 写成算式是 { $groups } × { $size }。
step-groups-of-nothing = 每组都没有，合起来也没有。
step-once = 1 个 { $number }，就是 { $number }。
step-cut = 分成 { $first } 列和 { $second } 列。
step-product = { $first } × { $second } = { $product }。
step-ten-columns = 添上一列：10 × { $size } = { $product }。
step-column-away = 再把这一列拿走。
step-how-many-columns = 每列 { $size } 个，几列是 { $total } 个？
step-try-five = 先揭开 5 列：5 × { $size } = { $product }。
step-uncover-to = 接着揭，一直数到 { $total }。
step-count-columns = 数一数，有几列。
step-undo-divide = 倒过来用乘法：算 { $divisor } × { $quotient }。
step-this-is = 这是 { $rows } × { $columns }。
step-cut-off = 分出 { $columns } 列。
step-one-part-is = 这部分是 { $rows } × { $columns }。
step-columns-left = 另一部分有几列？
step-turn = 把它转一下。
step-same-turned = 乘数交换位置，总数不变。
step-groups-of-tens = 有 { $groups } 组，每组 { $tens } 个十。
step-so-many-tens = { $groups } × { $tens } = { $product }，就是 { $product } 个十。
step-one-to-each = 每盘轮流放一个，分完为止。
step-fill-plates = 每盘放 { $size } 个。
step-written-divide = 写成算式是 { $total } ÷ { $divisor }。
step-used-up = 分掉了 { $groups } × { $size } = { $product } 个，还剩几个？
step-too-few = 剩下的不够一盘，就是余数。

tip-touch-each = 点一个，数一个。
tip-shape = 找一找，哪个和 { $number } 长得一样。
tip-hop-from = 从 { $start } 起跳，每跳一下多 { $size }。
tip-beyond-ten = 除了这 10 个，还有几个？
tip-largest-first = 从最大的方块数起。
tip-listen = 仔细听，每一位上是几。
tip-count-all = 先合起来，再数一共有几个。
tip-count-on = 从 { $start } 起，再接着数 { $count } 个。
tip-keep-the-ten = 留着一个十不动，先算其余的。
tip-double = 先找两个 5，它们能凑十。
tip-make-ten = 用凑十法：给 { $number } 添上 { $lacking }。
tip-add-one-too-many = 先加 { $tens }，再减 1。
tip-take-one-too-many = 先减 { $tens }，再加回 1。
tip-place-by-place = 从高位到个位，一位一位地算。
tip-tens-more = 想：{ $tens } 个十加 { $change } 个十。
tip-tens-less = 想：{ $tens } 个十减 { $change } 个十。
tip-tens-then-ones = 先算十位，再算个位。
tip-only-ones = 十位先不动，算个位。
tip-take-away = 拿走 { $count } 个，数一数还剩几个。
tip-take-ten-first = 先减去一个十。
tip-down-to-ten = 先减 { $count }，正好减到 { $ten }。
tip-two-first = 先加其中两个数，再加第三个。
tip-count-up = { $part } 再添几，就是 { $whole }？
tip-both-sides = 两边都要等于 { $total }。
tip-double-it = 两个 { $number }，就是 { $number } + { $number }。
tip-double-and-more = 先算两个 { $number }，再加一个 { $number }。
tip-double-twice = 先算两个 { $number }，再把得数翻一倍。
tip-ten-less-one = 先算 10 × { $number }，再减去一个 { $number }。
tip-five-and-more = 先算 5 × { $number }，再加上 { $more } × { $number }。
tip-how-many-times = 想一想：几乘 { $divisor } 等于 { $total }？
tip-times-tens = 先算 { $times } × { $tens }，得几就是几个十。

hint-nearly = 还不对哦。
hint-too-big = { $given } 太大了。
hint-too-small = { $given } 太小了。
hint-given-number = { $given } 是题目里已经有的数。
hint-nothing-there = 再看看，里面有东西吗？
hint-counted-twice = 是不是数重复了？每个只数一次。
hint-skipped = 是不是漏了一个？每个都要数到。
hint-counted-empty = 那是空格的个数，要数有圆片的格子。
hint-full-frame = 别忘了，满的十格阵是 10 个。
hint-sound-alike = { $first } 和 { $second } 容易弄混，看看有几个十。
hint-six-for-nine = 6 的圈在下面，9 的圈在上面。
hint-tens-first = 先比十位，十位相同再比个位。
hint-that-is-least = 这个最少，要找最多的。
hint-that-is-most = 这个最多，要找最少的。
hint-that-is-smallest = 这个是最小的，要找最大的。
hint-that-is-largest = 这个是最大的，要找最小的。
hint-one-is-more = 还有比 { $given } 大的呢。
hint-one-is-less = 还有比 { $given } 小的呢。
hint-both-same = 每一位都相同，谁也不比谁大。
hint-not-same = 它们不相等，一位一位比比看。
hint-has-hundreds = { $larger } 是三位数，{ $smaller } 是两位数。
hint-largest-place = 从最高位比起，最后才比个位。
hint-goes-up = 这些数一个比一个大。
hint-goes-down = 这些数一个比一个小。
hint-hop-too-far = 那是从 { $number } 跳了两下，跳一下就够了。
hint-hop-size = 这里每跳一下相差 { $size }，不是 1。
hint-new-ten = 这里要小心！比 { $number } 多 { $size } 是几？
hint-same-bead = 这次要换一种珠子，从头念一念吧。
hint-restarted = 这一组还没排完，不能从头开始。
hint-bead-too-soon = 还没轮到这种珠子，从头念一念吧。
hint-strange-bead = 这一串里没有这种珠子。
hint-count-hops = 要数跳了几下，起点不算。
hint-from-left = 数轴上的数，越往右越大。
hint-ends-in-zero = 每个十都能配成五对，所以 { $given } 是双数。
hint-only-ones = { $given } 是单数还是双数，只看个位。
hint-is-even = { $given } 个正好配完，所以是双数。
hint-is-odd = { $given } 个配对还剩一个，所以是单数。
hint-part-of-whole = { $whole } 是总数，要找的那部分比它小。
hint-whole-is-missing = 要找的是总数，它比另外两个数都大。
hint-tens-come-first = 数字写反了。先写十位，再写个位。
hint-over-the-zero = { $part } 要写在个位，换掉 { $round } 末尾的 0。
hint-ten-in-ones = { $ones } 个一，满十了，能换出 1 个十。
hint-rod-is-ten = 一条是 1 个十，不是 1 个一。
hint-count-rods = 再数一数长条，十个十个地数。
hint-count-ones = 十位对了，再数一数有几个一。
hint-no-tens = 十位上一个也没有，要写 0 占位。
hint-no-ones = 个位上一个也没有，要写 0 占位。
hint-change-tens = { $change } 是整十数，所以个位不变。
hint-change-hundreds = 加减 100，十位和个位都不变。
hint-ten-tens = 只加减 1 个十。10 个十才是一百。
hint-take-not-add = 那是加法。减号表示去掉。
hint-add-not-take = 那是减法。加号表示合起来。
hint-round-to =
    { $unit ->
        [10] 再看看题目：要四舍五入成整十数。
        [100] 再看看题目：要四舍五入成整百数。
       *[other] 再看看题目：要四舍五入成整 { $unit } 的数。
    }
hint-near-double = 两个数只差 1：先算 { $number } + { $number }，再加 1。
hint-counted-start = { $number } 不用再数，从它的下一个开始。
hint-add-all-of = 这样只加了 1，要加的是 { $number }。
hint-ten-lost = 还有一个十，别漏掉了。
hint-ten-filled = 这只是凑成了十，还有剩下的没加。
hint-hidden-ten = 十位加过了，{ $first } + { $second } 里还藏着一个十。
hint-hidden-hundred = 十位满十了，要向百位进 1。
hint-like-places = 个位和个位算，十位和十位算。
hint-add-ones-too = 十位加好了，还要加个位上的 { $ones }。
hint-take-ones-too = 整十数减掉了，还要再减 { $ones }。
hint-check-tens = 个位对了，再数一数有几个十。
hint-small-from-large = 是 { $whole } 减 { $part }，不能倒过来减。
hint-ones-remain = 用 10 减完以后，还要加上旁边的 { $ones }。
hint-counted-back = 倒着数的时候，{ $number } 本身不算。
hint-that-is-taken = { $count } 是拿走的个数。还剩几个呢？
hint-ten-is-broken = 拆开了一个十，就少了一个十。
hint-hundred-is-broken = 拆开了一个百，就少了一个百。
hint-left-out = 漏掉了 { $term }，每个数都要加上。
hint-already-there = 两边都要等于 { $total }，这边已经有 { $there } 了。
hint-same-as = 那是把数全加起来了。等号两边要一样多。
hint-count-each = 数一数，每盘有几个。
hint-count-plates = 再数一数，有几盘。
hint-times-not-plus = 那是 { $first } + { $second }。这里是乘，不是加。
hint-group-short = 少算了一个 { $size }。
hint-group-over = 多算了一个 { $size }。
hint-only-one-group = 这只是一组，每组都要数上。
hint-other-fact = { $product } 是 { $first } × { $second } 的得数。
hint-check-by-times = { $given } × { $divisor } 得 { $product }，不是 { $total }。
hint-not-minus = 这是做了减法。要分成一样多的几组。
hint-whole-product = { $product } 是总数，要填的只是一个乘数。
hint-parts-make = 两部分合起来是 { $columns }，一部分是 { $first }。
hint-they-are-tens = 算出的是 { $count } 个十，那是多少呢？
hint-not-hundreds = 那是 { $count } 个百。这里算的是几个十。
hint-size-not-groups = { $size } 是每组的个数。能分几组呢？
hint-groups-not-size = { $plates } 是盘子的个数。每盘有几个呢？
hint-groups-not-rest = { $groups } 是分成的组数。还剩几个呢？
hint-lacking = { $count } 是再凑一组还差的个数。剩下几个呢？
hint-another-group = 剩下的还够再分一组 { $size } 个。

## Lessons and help

lesson = 小课堂
lesson-watch = 看鼹鼠怎么做
lesson-your-turn = 轮到你了
lesson-again = 再来一遍
lesson-skip = 跳过
lesson-pick = 现在点一下答案。
lesson-this-one = 看，这就是答案。
lesson-move = 做下一步
dig-show = 教教我
dig-enter = 确定
dig-done = 你挖到底啦！
dig-right = 共 { $count } 题，一次答对 { $right } 题
whack-explain = 看看怎么做
choice-dots = { $count } 个圆点
sign-less = 小于
sign-equal = 等于
sign-greater = 大于
bead-ball = 红色圆珠
bead-square = 蓝色方块
bead-star = 黄色星星
bead-heart = 绿色爱心

figure-counters = 圆片个数：{ $list }。
figure-hundreds = 百的个数：{ $list }。
figure-tens = 十的个数：{ $list }。
figure-ones = 一的个数：{ $list }。
figure-part-whole = 总数和它的两部分：{ $list }。
figure-balance = 一架天平。左边：{ $left }。右边：{ $right }。
figure-cloth = 桌布上有 { $count } 个。
figure-plates = 每盘的个数：{ $list }。
figure-array = 有 { $rows } 行、{ $columns } 列。
figure-line = 一条从 { $from } 到 { $to } 的数轴，共 { $gaps } 格。
figure-arrow = 箭头指着第 { $gap } 格的末端。
figure-track = 荷叶上的数：{ $list }。
figure-beads = 珠子：{ $list }。
figure-square = 一张百数表，圈出了 { $number }。
figure-unknown = 未知

## What parents are told of skills

strand-counting = 数数
strand-place-value = 数位
strand-adding = 加法和减法
strand-multiplying = 乘法和除法
state-new = 还没学到
state-assumed = 还没测过
state-learning = 正在学
evidence-answers = 共 { $count } 题，一次答对 { $right } 题。
evidence-hardest = 最难的一级最近做了 { $count } 题，答对 { $right } 题。
evidence-one-day = 这些题都是同一天做的。
evidence-typing = 只有上完小课堂后自己输入的答案，才用来判断是否掌握。
skills-how = 点一项技能，就能看它的小课堂。“已掌握”是指：最难的一级至少做过 8 题，分两天或更多天完成，且最近十题的正确率达到 85%。只计首次作答。
skills-any = 让鼹鼠乐园来选
challenge-about = 练习和小课堂按 { $percent }% 的目标正确率出题。
challenge-gentler = 简单些
challenge-usual = 适中
challenge-harder = 难一些
week = 本周
week-minutes = 最近 7 天玩了 { $minutes } 分钟。
week-learning = 正在学：{ $skills }。
week-more = 另有 { $count } 项
week-error = 这类错误最近出现了 { $count } 次：
week-example = 例如：{ $example }
week-no-error = 没有反复出现的错误。
week-together = 一起试试：{ $idea }
missed-count = 错了 { $count } 次。
missed-given = 答成了 { $given }。
tables-empty = 还没有做过算式。做过的每道题都会在这里标为熟练、一般或薄弱。
tab-label-days = 本周
tab-label-tables = 口算
tab-label-topics = 问答
tab-label-missed = 错题
tab-label-skills = 技能
tab-label-care = 资料

slip-unexplained = 看不出明显的出错原因。
slip-one-off = 答案多了 1 或少了 1。
slip-given-number = 把题目里的数当成了答案。
slip-other-operation = 没按题目要求，用了别的运算。
slip-counted-twice = 数数时数重复了。
slip-skipped = 数数时数漏了。
slip-counted-empty = 数成了空格的个数。
slip-six-for-nine = 把 6 和 9 弄混了。
slip-teen-for-ty = 把 13 和 30 这样的数弄混了。
slip-opposite = 把意思相反的词弄混了，如最多和最少。
slip-runner-up = 还没全部比完就选了。
slip-wrong-way = 顺着数和倒着数弄反了。
slip-wrong-hop = 跳着数时，间隔弄错了。
slip-over-the-ten = 数到整十、整百的拐弯处就接错了。
slip-lost-pattern = 找规律时，弄不清排到哪儿了。
slip-counted-marks = 在数轴上数了刻度线，而不是格数。
slip-mark-as-one = 把数轴上的每一格都当成 1。
slip-wrong-end = 看数轴时从另一头数起。
slip-odd-for-even = 把单数和双数弄混了。
slip-swapped-digits = 把十位和个位写反了。
slip-counted-pieces = 把 1 个十当成了 1 个一。
slip-side-by-side = 把各部分直接连着写，如把 34 写成 304。
slip-zero-left-out = 漏写了占位的 0。
slip-ones-decide = 比大小时看错了数位。
slip-sign-reversed = 把 <、= 和 > 弄混了。
slip-wrong-place = 把个位、十位和百位弄混了。
slip-rounded-away = 四舍五入时，把舍和入弄反了。
slip-counted-start = 把起点的数也数了进去。
slip-ten-lost = 少算或多算了一个十。
slip-nearest-double = 把相邻两数相加，算成了相同两数相加。
slip-term-left-out = 做加法时漏加了一部分。
slip-carry-forgotten = 做加法时忘了进位。
slip-one-column = 算了十位，忘了个位。
slip-small-from-large = 不够减时没有退位，而是倒过来用大数减小数。
slip-stopped-at-ten = 破十以后，忘了加上个位原有的数。
slip-borrow-forgotten = 退位以后，忘了十位或百位要少 1。
slip-obeyed-sign = 不管缺的是哪个数，都照着运算符号直接算。
slip-equals-as-answer = 以为等号的意思是“后面写得数”。
slip-group-off = 多算或少算了一组。
slip-zero-times = 把 0 在加减法和乘法中的作用弄混了。
slip-neighbour-fact = 错用了相近的乘法口诀。
slip-wrong-groups = 把组数和每组的个数弄混了。
slip-wrong-part = 把数拆开后，填错了其中的一部分。
slip-zeros-off = 多写或少写了一个 0。
slip-groups-for-rest = 把组数当成了余数。
slip-lacking-for-rest = 把再凑一组还差的个数当成了余数。
slip-rest-too-large = 余数太大，还够再分一组。

together-count-to-5 = 摆餐具时，放一把勺子，数一个数。
together-count-to-10 = 把鸡蛋盒剪成十格，边数边往里放葡萄干。
together-count-to-20 = 抓一把花生，先数出十颗放成一堆，再接着数。
together-compare-to-10 = 每人抓一些纽扣，一个对一个排好，看谁的多。
together-next-number = 边上楼梯边数台阶，停下来问问下一个数是几。
together-patterns = 按筷子、勺子、筷子、勺子摆一排，轮流接着摆。
together-number-line = 用粉笔在地上画一条 0 到 20 的数轴，报到几就跳到几。
together-skip-count = 两只两只地数鞋子，五根五根地数手指。
together-odd-even = 把袜子两只两只配成双，看看会不会剩下一只。
together-teens = 您伸出十根手指，孩子再添几根，说说一共是十几。
together-tens-and-ones = 把吸管十根扎成一捆，用它们摆出门牌号。
together-hear-number = 您说一个页码，让孩子翻到那一页。
together-compare-numbers = 每人翻两张数字卡片，看谁组成的两位数大。
together-ten-more-less = 先说一个数，再轮流往上加 10。
together-hundreds = 在纸条上分别写 300、40 和 7，右边对齐叠起来。
together-rounding = 逛商店时，把价钱四舍五入成整十元。
together-add-to-5 = 两只手各拿几颗葡萄，问问一共有几颗。
together-add-to-10 = 掷两个骰子，先说出大的数，再接着数。
together-subtract-to-10 = 数出几颗草莓，吃掉一些，问问还剩几颗。
together-number-bonds = 拿十颗豆子，用杯子扣住一些，问问藏了几颗。
together-add-to-20 = 用两个十格的鸡蛋盒做加法，先装满一盒，凑成十。
together-subtract-to-20 = 摆出十几颗豆子，分两次拿走，第一次拿到正好剩十颗。
together-add-many = 掷三个骰子，先找能凑十或点数相同的两个。
together-missing-term = 告诉孩子原来有几枚硬币、还剩几枚，问问花掉了几枚。
together-equal-sign = 在衣架两头夹上夹子，直到衣架平衡。
together-ones-to-100 = 从 20 开始，轮流掷骰子加上点数，看谁先到 100。
together-tens = 用十根一捆的吸管和单根吸管，算算两样东西一共多少钱。
together-carrying = 用十元和一元的玩具钱做加法，满十张一元就换一张十元。
together-borrowing = 玩开商店的游戏，先把一张十元换成零钱才能付款。
together-sums-to-1000 = 算算两本书一共有多少页，先加整百的部分。
together-equal-groups = 每个盘子放同样多的饼干，几块几块地数出总数。
together-first-tables = 问问四只手有几根手指，七只手呢？
together-middle-tables = 数数有几把椅子，翻一倍，再翻一倍，算出有几条腿。
together-last-tables = 挑一句难记的口诀，拆成五个几和剩下的几个几来算。
together-sharing = 把卡片平均分给几个玩偶，问问每个能分到几张。
together-division = 把乘法倒过来想：4 × 6 = 24，那么 24 里有几个 6？
together-missing-factor = 遮住乘法算式里的一个数，轮流猜猜它是几。
together-split-products = 把一板巧克力掰成两块，分别算算各有几小格。
together-times-tens = 把十元的玩具钱分成同样多的几叠，数数一共多少元。
together-remainders = 平均分糖果，分之前先猜猜会剩几颗。

## Stories, fractions, measures and shapes

story-are =
    { $who ->
        [Mole] 花园里有 { $count } 只鼹鼠。
        [Frog] 池塘里有 { $count } 只青蛙。
        [Bird] 树上有 { $count } 只小鸟。
        [Bee] 花丛里有 { $count } 只蜜蜂。
        [Fish] 湖里有 { $count } 条小鱼。
        [Ladybird] 叶子上有 { $count } 只瓢虫。
        [Rabbit] 草地上有 { $count } 只兔子。
       *[Duck] 河里有 { $count } 只鸭子。
    }
story-some-are =
    { $who ->
        [Mole] 花园里有一些鼹鼠。
        [Frog] 池塘里有一些青蛙。
        [Bird] 树上有一些小鸟。
        [Bee] 花丛里有一些蜜蜂。
        [Fish] 湖里有一些小鱼。
        [Ladybird] 叶子上有一些瓢虫。
        [Rabbit] 草地上有一些兔子。
       *[Duck] 河里有一些鸭子。
    }
story-come =
    { $who ->
        [Mole] 又钻出来 { $count } 只。
        [Frog] 又跳来 { $count } 只。
        [Bird] 又飞来 { $count } 只。
        [Bee] 又飞来 { $count } 只。
        [Fish] 又游来 { $count } 条。
        [Ladybird] 又飞来 { $count } 只。
        [Rabbit] 又跑来 { $count } 只。
       *[Duck] 又游来 { $count } 只。
    }
story-then-come =
    { $who ->
        [Mole] 接着又钻出来 { $count } 只。
        [Frog] 接着又跳来 { $count } 只。
        [Bird] 接着又飞来 { $count } 只。
        [Bee] 接着又飞来 { $count } 只。
        [Fish] 接着又游来 { $count } 条。
        [Ladybird] 接着又飞来 { $count } 只。
        [Rabbit] 接着又跑来 { $count } 只。
       *[Duck] 接着又游来 { $count } 只。
    }
story-some-come =
    { $who ->
        [Mole] 又钻出来一些。
        [Frog] 又跳来一些。
        [Bird] 又飞来一些。
        [Bee] 又飞来一些。
        [Fish] 又游来一些。
        [Ladybird] 又飞来一些。
        [Rabbit] 又跑来一些。
       *[Duck] 又游来一些。
    }
story-go =
    { $who ->
        [Mole] 跑走了 { $count } 只。
        [Frog] 跳走了 { $count } 只。
        [Bird] 飞走了 { $count } 只。
        [Bee] 飞走了 { $count } 只。
        [Fish] 游走了 { $count } 条。
        [Ladybird] 飞走了 { $count } 只。
        [Rabbit] 跑走了 { $count } 只。
       *[Duck] 游走了 { $count } 只。
    }
story-now =
    { $who ->
        [Mole] 现在有 { $count } 只。
        [Frog] 现在有 { $count } 只。
        [Bird] 现在有 { $count } 只。
        [Bee] 现在有 { $count } 只。
        [Fish] 现在有 { $count } 条。
        [Ladybird] 现在有 { $count } 只。
        [Rabbit] 现在有 { $count } 只。
       *[Duck] 现在有 { $count } 只。
    }
story-over-there =
    { $who ->
        [Mole] 那边还有 { $count } 只鼹鼠。
        [Frog] 那边还有 { $count } 只青蛙。
        [Bird] 那边还有 { $count } 只小鸟。
        [Bee] 那边还有 { $count } 只蜜蜂。
        [Fish] 那边还有 { $count } 条小鱼。
        [Ladybird] 那边还有 { $count } 只瓢虫。
        [Rabbit] 那边还有 { $count } 只兔子。
       *[Duck] 那边还有 { $count } 只鸭子。
    }
story-more-than =
    { $who ->
        [Mole] 这边比那边多 { $count } 只。
        [Frog] 这边比那边多 { $count } 只。
        [Bird] 这边比那边多 { $count } 只。
        [Bee] 这边比那边多 { $count } 只。
        [Fish] 这边比那边多 { $count } 条。
        [Ladybird] 这边比那边多 { $count } 只。
        [Rabbit] 这边比那边多 { $count } 只。
       *[Duck] 这边比那边多 { $count } 只。
    }
story-groups =
    { $who ->
        [Mole] 花园里有 { $groups } 群鼹鼠，每群 { $size } 只。
        [Frog] 池塘里有 { $groups } 群青蛙，每群 { $size } 只。
        [Bird] 树上有 { $groups } 群小鸟，每群 { $size } 只。
        [Bee] 花丛里有 { $groups } 群蜜蜂，每群 { $size } 只。
        [Fish] 湖里有 { $groups } 群小鱼，每群 { $size } 条。
        [Ladybird] 叶子上有 { $groups } 群瓢虫，每群 { $size } 只。
        [Rabbit] 草地上有 { $groups } 群兔子，每群 { $size } 只。
       *[Duck] 河里有 { $groups } 群鸭子，每群 { $size } 只。
    }
story-hide = 它们平均分成 { $groups } 群，藏了起来。
story-way =
    { $who ->
        [Mole] 鼹鼠回地洞，要挖 { $count } 米。
        [Frog] 青蛙回池塘，要跳 { $count } 米。
        [Bird] 小鸟回鸟窝，要飞 { $count } 米。
        [Bee] 蜜蜂回蜂巢，要飞 { $count } 米。
        [Fish] 小鱼回石洞，要游 { $count } 米。
        [Ladybird] 瓢虫回叶子上，要爬 { $count } 米。
        [Rabbit] 兔子回兔子洞，要跳 { $count } 米。
       *[Duck] 鸭子回鸭窝，要游 { $count } 米。
    }
story-done =
    { $who ->
        [Mole] 它已经挖了 { $count } 米。
        [Frog] 它已经跳了 { $count } 米。
        [Bird] 它已经飞了 { $count } 米。
        [Bee] 它已经飞了 { $count } 米。
        [Fish] 它已经游了 { $count } 米。
        [Ladybird] 它已经爬了 { $count } 米。
        [Rabbit] 它已经跳了 { $count } 米。
       *[Duck] 它已经游了 { $count } 米。
    }
ask-how-many-now =
    { $who ->
        [Mole] 现在有多少只？
        [Frog] 现在有多少只？
        [Bird] 现在有多少只？
        [Bee] 现在有多少只？
        [Fish] 现在有多少条？
        [Ladybird] 现在有多少只？
        [Rabbit] 现在有多少只？
       *[Duck] 现在有多少只？
    }
ask-how-many-came =
    { $who ->
        [Mole] 钻出来了几只？
        [Frog] 跳来了几只？
        [Bird] 飞来了几只？
        [Bee] 飞来了几只？
        [Fish] 游来了几条？
        [Ladybird] 飞来了几只？
        [Rabbit] 跑来了几只？
       *[Duck] 游来了几只？
    }
ask-how-many-at-first =
    { $who ->
        [Mole] 原来有多少只鼹鼠？
        [Frog] 原来有多少只青蛙？
        [Bird] 原来有多少只小鸟？
        [Bee] 原来有多少只蜜蜂？
        [Fish] 原来有多少条小鱼？
        [Ladybird] 原来有多少只瓢虫？
        [Rabbit] 原来有多少只兔子？
       *[Duck] 原来有多少只鸭子？
    }
ask-how-many-more-here =
    { $who ->
        [Mole] 这边比那边多多少只？
        [Frog] 这边比那边多多少只？
        [Bird] 这边比那边多多少只？
        [Bee] 这边比那边多多少只？
        [Fish] 这边比那边多多少条？
        [Ladybird] 这边比那边多多少只？
        [Rabbit] 这边比那边多多少只？
       *[Duck] 这边比那边多多少只？
    }
ask-how-many-there =
    { $who ->
        [Mole] 那边有多少只鼹鼠？
        [Frog] 那边有多少只青蛙？
        [Bird] 那边有多少只小鸟？
        [Bee] 那边有多少只蜜蜂？
        [Fish] 那边有多少条小鱼？
        [Ladybird] 那边有多少只瓢虫？
        [Rabbit] 那边有多少只兔子？
       *[Duck] 那边有多少只鸭子？
    }
ask-how-many-in-all =
    { $who ->
        [Mole] 一共有多少只？
        [Frog] 一共有多少只？
        [Bird] 一共有多少只？
        [Bee] 一共有多少只？
        [Fish] 一共有多少条？
        [Ladybird] 一共有多少只？
        [Rabbit] 一共有多少只？
       *[Duck] 一共有多少只？
    }
ask-how-many-in-each =
    { $who ->
        [Mole] 每群有几只鼹鼠？
        [Frog] 每群有几只青蛙？
        [Bird] 每群有几只小鸟？
        [Bee] 每群有几只蜜蜂？
        [Fish] 每群有几条小鱼？
        [Ladybird] 每群有几只瓢虫？
        [Rabbit] 每群有几只兔子？
       *[Duck] 每群有几只鸭子？
    }
ask-how-far-left = 还剩多少米？
step-make-bars = 用长条摆一摆。
step-so-add = 把两部分合起来：{ $first } + { $second }。
step-so-add-three = 把三部分合起来：{ $first } + { $second } + { $third }。
step-so-take = 求一部分：{ $whole } − { $part }。
step-so-gap = 求相差多少：{ $larger } − { $smaller }。
step-so-shorter = 另一条短一些：{ $larger } − { $gap }。
step-so-times = 每份一样多：{ $groups } × { $size }。
step-so-divide = 把 { $whole } 平均分成 { $groups } 份。
step-then-take = 再从 { $whole } 里去掉 { $part }。
step-what-stays = 剩下的就是答案。
tip-watch-story = 看看故事里发生了什么。
hint-they-come = 又来了一些，就比原来多了。
hint-they-go = 有一些走了，走了的不能加上。
hint-then-come = 这只是第一步。后来又来了一些，要再加 { $count }。
hint-then-go = 这只是第一步。后来走了一些，要再减 { $count }。
hint-in-all-already = 总数才 { $count }，问的是其中的一部分。
hint-more-at-first = 走掉一些之前，比现在多。
hint-not-in-all = 那是两边的总数。这边多出多少呢？
hint-fewer-there = 这边多，那边就少。
hint-whole-way = 全程一共才 { $count } 米。
hint-each-group-has = 每一群的数量都是 { $size }。
hint-not-that-one = 不是这个哟。

ask-which-part =
    { $parts ->
        [2] 哪个图形涂了二分之一？
        [3] 哪个图形涂了三分之一？
       *[4] 哪个图形涂了四分之一？
    }
ask-coloured = 涂色部分是几分之几？
ask-fraction-arrow = 箭头指着哪个分数？
ask-largest-fraction = 哪个分数最大？
ask-smallest-fraction = 哪个分数最小？
ask-equal-parts =
    { $parts ->
        [1] { $fraction } 等于几？
        [2] { $fraction } 等于二分之几？
        [3] { $fraction } 等于三分之几？
        [4] { $fraction } 等于四分之几？
        [6] { $fraction } 等于六分之几？
       *[8] { $fraction } 等于八分之几？
    }
step-one-whole = 这是一个整体。
step-cut-equal = 把它平均分成 { $parts } 份。
step-colour-one = 给一份涂上颜色。
step-one-of-parts =
    { $parts ->
        [2] 平均分成两份，每份是它的二分之一。
        [3] 平均分成三份，每份是它的三分之一。
       *[4] 平均分成四份，每份是它的四分之一。
    }
step-count-all-parts = 一共几份，分母就是几。
step-count-coloured = 涂了几份，分子就是几。
step-gaps-to-one = 跳 { $count } 下到 1，每下是 { $fraction }。
step-hop-to-arrow = 跳到箭头那里。
step-more-parts-smaller = 分的份数越多，每份就越小。
step-same-parts = 每份一样大，就看有几份。
step-colour-each = 按分数涂上颜色。
step-most-colour = 哪一条涂得最多？
step-least-colour = 哪一条涂得最少？
step-same-wholes = 这两条都表示 1。
step-line-down = 在涂色的尽头往下画线。
step-colour-to-line = 下面一条也涂到这条线。
tip-fraction = 涂色的份数写上面，总份数写下面。
tip-gaps-to-one = 先数一数，从 0 到 1 要跳几下。
tip-same-colour = 两条的涂色部分要一样长。
hint-unequal-parts = 每份不一样大，就不是平均分。
hint-only-one-part = 要找只涂了一份的。
hint-parts-wanted = 这个分成了 { $has } 份，要找分成 { $wanted } 份的。
hint-all-parts-below = 分母是总份数，不能只数白色的。
hint-that-is-white = 那是白色部分，要看涂色部分。
hint-upside-down = 上下写反了，涂色的份数写在上面。
hint-whole-is-one = 一个整体是从 0 到 1，不是整条数轴。
hint-not-add-to-both = 分子分母加减同一个数，大小会变的。
hint-other-parts = 每份的大小变了，份数也要跟着变。
hint-parts-not-wholes = 那是份数。它们合起来是几个整体？

ask-longest = 哪个最长？
ask-shortest = 哪个最短？
ask-heaviest = 哪个包裹最重？
ask-lightest = 哪个包裹最轻？
ask-cubes = 它有几个小方块那么长？
ask-doubles = 它有 { $count } 个小方块长。换成蓝积木，要几块？
ask-how-long = 它有多长？
ask-how-much-longer = 上面的比下面的长多少？
ask-about =
    { $thing ->
        [Door] 一扇门大约有多高？
        [Bed] 一张床大约有多长？
        [Car] 一辆小汽车大约有多长？
        [Bus] 一辆公交车大约有多长？
        [Tree] 这棵树大约有多高？
        [House] 这座房子大约有多高？
        [Key] 一把钥匙大约有多长？
        [Spoon] 一把勺子大约有多长？
        [Shoe] 一只童鞋大约有多长？
        [Bottle] 一个瓶子大约有多高？
        [Strawberry] 一颗草莓大约有多重？
        [Egg] 一个鸡蛋大约有多重？
        [Bread] 一个大面包大约有多重？
        [Cat] 一只猫大约有多重？
        [Bicycle] 一辆自行车大约有多重？
        [WateringCan] 一个洒水壶大约能装多少水？
        [Bucket] 一个水桶大约能装多少水？
       *[Bath] 一个浴缸大约能装多少水？
    }
ask-weighs = 包裹有多重？
ask-in-jug = 量杯里有多少水？
ask-in-both-jugs = 两个量杯里一共有多少水？
step-start-level = 看看一端是不是都对齐了。
step-slide-level = 移一移，把一端对齐。
step-reaches-furthest = 伸得最远的就最长。
step-ends-first = 最先到头的就最短。
step-heavy-pulls = 东西越重，弹簧拉得越长。
step-light-pulls = 东西越轻，弹簧就越短。
step-find-long-spring = 找出最长的弹簧。
step-find-short-spring = 找出最短的弹簧。
step-no-gaps = 小方块一个紧挨一个，数一数。
step-lay-blocks = 把蓝积木一块紧挨一块摆好。
step-count-from-shorter = 短的到刻度 { $number }，从这里往后数格子。
step-begins-at = 左端对着 { $number }，不是 0。
step-slide-to-zero = 把它移到刻度 0。
step-begins-at-zero = 左端对着刻度 0。
step-read-other-end = 再看右端对着几。
step-known-length =
    { $unit ->
        [Cm] 一根手指大约宽 1 厘米。
        [M] 迈一大步，大约是 1 米。
        [Inch] 两根手指大约宽 1 英寸。
       *[Foot] 大人的鞋大约长 1 英尺。
    }
step-known-thing =
    { $thing ->
        [Clip] 一枚回形针约重{ $amount }。
        [Strawberry] 一颗草莓约重{ $amount }。
        [Egg] 一个鸡蛋约重{ $amount }。
        [Flour] 这袋面粉重{ $amount }。
        [Carton] 这个纸盒能装{ $amount }。
       *[Bucket] 一个水桶大约能装{ $amount }。
    }
step-takes-about = 大约是它的 { $count } 倍。
step-gap-worth = 5 小格是 { $five }，每小格就是 { $gap }。
step-now-add = 再加起来：{ $first } + { $second }。
tip-ruler = 从一端到另一端，数一数有几格。
tip-think-of-known = 找一样你熟悉的东西比一比。
hint-both-ends = 两端都要看，先对齐一端再比。
hint-that-is-shortest = 这个最短，要找最长的。
hint-that-is-longest = 这个最长，要找最短的。
hint-one-is-longer = 还有比它长的呢。
hint-one-is-shorter = 还有比它短的呢。
hint-size-is-not-weight = 大的不一定重，小的不一定轻。看看弹簧。
hint-longer-fewer = 一块积木和两个小方块一样长，用的块数就少。
hint-only-what-sticks-out = 只看多出来的那一段。
hint-not-from-zero = 那是右端的刻度。左端对着 { $number }，不是 0。
hint-count-gaps = 要数格子，不是数刻度线。
hint-far-too-much = { $amount }比实际的大太多啦。
hint-far-too-little = { $amount }比实际的小太多啦。
hint-gap-worth = 这里每格表示 { $gap }，不是 1。
hint-both-jugs = 这只是一杯，还要加上另一杯。
hint-between-numbers = 它在两个数之间，小格也要数。
hint-count-up-from = 从 { $number } 起，朝数变大的方向数。

ask-time = 现在是什么时间？
ask-which-clock = 哪个钟面是{ $time }？
ask-time-of-day =
    { $part ->
        [Morning] 现在是上午，几点几分？
        [Afternoon] 现在是下午，几点几分？
       *[Evening] 现在是晚上，几点几分？
    }
ask-how-long-takes = 从第一个钟到第二个钟，过了多久？
ask-when-ends = 再过 { $minutes } 分钟是几点几分？
step-whole-hour = 整点时，长长的分针指着 12。
step-time-between = { $time }，时针在 { $hour } 和 { $next } 之间。
step-time-is-written = { $time }写作 { $written }。
step-short-hand-tells = 短短的时针指着几，就是几点。
step-short-hand-passed = 短短的时针走过了 { $hour }。
step-turn-short-hand = 把短短的时针拨到 { $hour }。
step-turn-back = 把钟拨回 { $hour } 点整。
step-turn-halfway = 分针走半圈，是 30 分钟。
step-day-part =
    { $part ->
        [Morning] 24 时计时法：上午是几点，就写几点。
        [Afternoon] 24 时计时法：下午的钟点要加 12。
       *[Evening] 24 时计时法：晚上的钟点也要加 12。
    }
step-turn-in-fives = 拨动分针，5 分 5 分地数。
step-count-small-marks = 每一小格是 1 分钟。
step-time-on-line = 把时间画在一条线上。
step-hop-to-hour = 先跳 { $minutes } 分钟，到整点。
step-hop-minutes = 再跳 { $minutes } 分钟。
tip-to-whole-hour = 先算到整点。
hint-not-yet-hour = 时针还没走到 { $hour } 呢。
hint-fives-round = 分针指着 { $number }，不是 { $number } 分。一大格是 5 分钟。
hint-short-hand = 短的时针看几点，长的分针看几分。
hint-this-way-round = 从 12 起，顺着 1、2、3 的方向数。
hint-from-start = 不是从整点开始的，要从开始的时间数起。
hint-sixty-minutes = 1 小时是 60 分钟，不是 100 分钟。
hint-passes-hour = 分针走过 12，就到下一个钟点了。

ask-how-much-money = 一共有多少钱？
ask-which-pays = 哪一份正好是{ $price }？
ask-change = 价钱是{ $price }，付了{ $paid }，应找回多少钱？
step-largest-first = 从面值最大的数起。
step-pay-largest-first = 每次都挑能用的最大面值。
step-count-up-from-price = 从价钱数到付的钱。
hint-two-units =
    { $region ->
        [Us] 1 美元等于 100 美分。
        [Uk] 1 英镑等于 100 便士。
        [Euro] 1 欧元等于 100 欧分。
        [Denmark] 50 欧尔只是半克朗。
       *[China] 5 角不是 5 元，10 角才是 1 元。
    }
hint-worth-not-count = 不能只数有几张、几枚，要看面值是多少。
hint-piece-missed = 是不是漏了一个？每个都要算上。
hint-purse-holds = 这些一共是{ $amount }。
hint-count-up-price = 把它和价钱加起来，比付的钱多了 10。
hint-that-is-price = 那是价钱，是售货员要收下的。
hint-less-than-paid = 找回的钱比付的钱少。

ask-shape =
    { $name ->
        [Circle] 哪个是圆？
        [Triangle] 哪个是三角形？
        [Square] 哪个是正方形？
        [Rectangle] 哪个是长方形？
       *[Hexagon] 哪个是六边形？
    }
ask-no-rectangle = 哪个不是长方形？
ask-sides = 它有几条边？
ask-solid =
    { $solid ->
        [Cube] 哪个是正方体？
        [Box] 哪个是像砖块的长方体？
        [Sphere] 哪个是球？
        [Cylinder] 哪个是圆柱？
       *[Cone] 哪个是圆锥？
    }
ask-which-is-solid = 哪个是立体图形？
ask-faces = 它有几个面？
ask-who-is =
    { $spot ->
        [Above] 谁在桌子上方？
        [Below] 谁在桌子下面？
        [Left] 谁在桌子左边？
        [Right] 谁在桌子右边？
        [InFront] 谁在木箱前面？
       *[Behind] 谁在木箱后面？
    }
ask-tile = 哪一块正好补上缺口？
ask-turned-tile = 哪一块能补上缺口？可以转一转。
ask-mirror = 这条线是镜子。另一半是哪个？
ask-squares = 铺满这块地要几个方格？
ask-square-metres = 面积是多少平方米？
ask-fence-by-squares = 每格边长 1 米，一圈篱笆有多长？
ask-fence = 围一圈，篱笆有多长？
ask-missing-side = 一圈篱笆长 { $length } 米，短边有多长？
ask-fruit = 有几个{ $kind }？
ask-more-fruit = { $first }比{ $second }多几个？
ask-chart = { $kind }的数量是多少？
ask-chart-sum = { $first }和{ $second }的数量一共是多少？
ask-chart-more = { $first }的数量比{ $second }多多少？
ask-best-bag = 哪个袋子最有可能摸到星星？
step-shape-is =
    { $name ->
        [Circle] 圆是圆溜溜的，没有缺口。
        [Triangle] 三角形有三条直直的边。
        [Square] 正方形四条边一样长，有四个直角。
        [Rectangle] 长方形有四条边、四个直角。
       *[Hexagon] 六边形有六条直直的边。
    }
step-turn-it = 把它转一转。
step-still-shape =
    { $name ->
        [Circle] 它还是圆。
        [Triangle] 它还是三角形。
        [Square] 它还是正方形。
        [Rectangle] 它还是长方形。
       *[Hexagon] 它还是六边形。
    }
step-make-square = 把它缩成正方形，四个角还是直角。
step-push-over = 把它推歪，就不是长方形了。
step-find-slanted = 哪个图形的角不都是直角？
step-side-is = 从一个角到下一个角，是一条边。
step-this-is-flat = 最右边这个是平面的，像一幅画。
step-find-its-shape = 找出它的形状。它是立体的，可以拿在手里。
step-solid-is-like =
    { $solid ->
        [Cube] 正方体像骰子，每个面都是正方形。
        [Box] 长方体像砖块。
        [Sphere] 球圆滚滚的，像皮球。
        [Cylinder] 圆柱像易拉罐。
       *[Cone] 圆锥像尖尖的生日帽。
    }
step-peel-faces = 外面平平的部分叫作面。把它们揭下来。
step-find-table = 先找到桌子。
step-find-crate = 先找到木箱。
step-spot-means =
    { $spot ->
        [Above] 上方就是更高的地方。
        [Below] 下面就是更低的地方。
        [Left] 一行字开头的那边是左边。
        [Right] 一行字结尾的那边是右边。
        [InFront] 前面离你更近。
       *[Behind] 后面离你更远，会被挡住一些。
    }
step-point-there = 往那边指一指。
step-count-gap-sides = 数一数缺口的边。
step-gap-size = 缺口宽 { $width } 格，高 { $height } 格。
step-turn-to-fit = 拼块转过以后，宽和高可能会对调。
step-same-distance = 离镜子近的，翻过去也近。
step-flip-row = 把最上面一行沿线翻过去。
step-flip-next = 再翻下一行。
step-tile-row = 用方格铺满第一行。
step-row-holds = 每行有 { $count } 个方格。
step-cut-in-two = 把它分成两个长方形。
step-part-covers = 铺满这一块：{ $rows } × { $length }。
step-walk-round = 沿着四条边围上篱笆。
step-opposite-sides = 长方形的对边相等。
step-fence-long-sides = 先围两条长边，用了 { $length } 米。
step-fence-rest = 剩下的 { $length } 米围两条短边。
step-half-each = 每条短边是 { $length } 的一半。
step-add-sides = 周长是 { $width } + { $height } + { $width } + { $height }。
step-sort-fruit = 分一分，每种摆一排。
step-find-both-rows = 找到这两排。
step-count-unpaired = 一个对一个，只数多出来的。
step-chart-shows = 直条越高，数量越多。
step-find-bar = 找到{ $kind }的直条。
step-follow-top = 从顶端横着看，对着几？
step-eyes-shut = 闭上眼睛摸一个。
step-spread-bags = 把每袋摆成一长条。
step-largest-share = 星星占的那一段越长，越容易摸到。
tip-follow-top = 从直条的顶端横着看，对着几？
hint-square-is-rectangle = 正方形也有四个直角，是特殊的长方形。
hint-is-rectangle = 它有四个直角，所以是长方形。
hint-has-gap = 这个有缺口，要找围得严严实实的。
hint-has-curve = 它有一条边是弯的，每条边都要直才行。
hint-other-shape =
    { $name ->
        [Circle] 这个还不够圆。
        [Triangle] 这个图形的边不是三条。
        [Square] 正方形要四条边一样长，还要有四个直角。
        [Rectangle] 这个图形没有四个直角。
       *[Hexagon] 这个图形的边不是六条。
    }
hint-dent = 凹进去的地方，也是两条边哟。
hint-that-is-flat = 这是平面图形，像画在纸上的。
hint-that-solid-is =
    { $solid ->
        [Cube] 这是正方体，像骰子。
        [Box] 这是长方体，像砖块。
        [Sphere] 这是球，像皮球。
        [Cylinder] 这是圆柱，像易拉罐。
       *[Cone] 这是圆锥，像生日帽。
    }
hint-hidden-faces = 后面和下面还有看不见的面呢。
hint-face-beneath = 底下那个面，你数过了吗？
hint-not-corners = 那是顶点的个数，要数平平的面。
hint-that-one-is =
    { $spot ->
        [Above] 它在上方。
        [Below] 它在下面。
        [Left] 它在左边。
        [Right] 它在右边。
        [InFront] 它在前面。
       *[Behind] 它在后面。
    }
hint-wrong-size = 边数一样，可是大小不合适。数一数格子。
hint-sides-wanted = 这一块有 { $count } 条边。缺口有几条边呢？
hint-slid = 这个和原来一模一样。镜子里左右是相反的。
hint-turned = 这个上下颠倒了。上面一行还应该在上面。
hint-check-rows = 对着镜子，一行一行比一比。
hint-corner-missing = 缺的那个角是空的，不用算上。
hint-that-is-around = 那是周长。要数的是里面的方格。
hint-row-short = 少算了一行。
hint-row-over = 多算了一行。
hint-both-short-sides = 那是两条短边合起来的长度。
hint-two-long-sides = { $width } 米的长边有两条，短边也有两条。
hint-that-is-inside = 那是里面的方格数。要算的是一圈的长度。
hint-four-sides = 这只是两条边，一共有四条呢。
hint-edges-not-squares = 要数边，不是数方格。角上的方格要数两条边。
hint-only-fruit = 只数{ $kind }。
hint-other-bar = 那是{ $kind }的直条。
hint-both-bars = 这只是一个直条，还要加上另一个。
hint-how-much-taller = 只看高出来的那一段。
hint-balls-too = 这袋有星星，可是还有 { $count } 个球呢。

measure =
    { $unit ->
        [Cm] { $count }厘米
        [M] { $count }米
        [Inch] { $count }英寸
        [Foot] { $count }英尺
        [G] { $count }克
        [Kg] { $count }千克
        [L] { $count }升
       *[Minute] { $count }分钟
    }
measure-spoken =
    { $unit ->
        [Cm] { $count }厘米
        [M] { $count }米
        [Inch] { $count }英寸
        [Foot] { $count }英尺
        [G] { $count }克
        [Kg] { $count }千克
        [L] { $count }升
       *[Minute] { $count }分钟
    }
money-small =
    { $region ->
        [Us] { $count }¢
        [Uk] { $count }p
        [Euro] { $count }c
        [Denmark] { $count } øre
       *[China] { $count }角
    }
money-whole =
    { $region ->
        [Us] ${ $count }
        [Uk] £{ $count }
        [Euro] €{ $count }
        [Denmark] { $count } kr.
       *[China] { $count }元
    }
money-mixed =
    { $region ->
        [Us] ${ $whole }.{ $rest }
        [Uk] £{ $whole }.{ $rest }
        [Euro] €{ $whole }.{ $rest }
        [Denmark] { $whole }.{ $rest } kr.
       *[China] { $whole }元{ $tenths }角
    }

fraction-spoken =
    { $bottom ->
        [2] 二分之{ $top }
        [3] 三分之{ $top }
        [4] 四分之{ $top }
        [5] 五分之{ $top }
        [6] 六分之{ $top }
        [7] 七分之{ $top }
        [8] 八分之{ $top }
        [9] 九分之{ $top }
        [10] 十分之{ $top }
       *[12] 十二分之{ $top }
    }

time-in-words =
    { $minute ->
        [0] { $hour }点
        [5] { $hour }点零五分
        [10] { $hour }点十分
        [15] { $hour }点十五分
        [20] { $hour }点二十分
        [25] { $hour }点二十五分
        [30] { $hour }点半
        [35] { $hour }点三十五分
        [40] { $hour }点四十分
        [45] { $hour }点四十五分
        [50] { $hour }点五十分
       *[55] 差五分{ $next }点
    }
hour-word =
    { $hour ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
       *[12] 十二
    }

time-before-noon = 上午 { $time }
time-after-noon = 下午 { $time }

creature =
    { $who ->
        [Mole] 鼹鼠
        [Frog] 青蛙
        [Bird] 小鸟
        [Bee] 蜜蜂
        [Fish] 小鱼
        [Ladybird] 瓢虫
        [Rabbit] 兔子
       *[Duck] 鸭子
    }
creatures =
    { $who ->
        [Mole] 鼹鼠
        [Frog] 青蛙
        [Bird] 小鸟
        [Bee] 蜜蜂
        [Fish] 小鱼
        [Ladybird] 瓢虫
        [Rabbit] 兔子
       *[Duck] 鸭子
    }
fruits =
    { $fruit ->
        [Apple] 苹果
        [Pear] 梨
       *[Plum] 李子
    }
long-thing =
    { $thing ->
        [Worm] 蚯蚓
        [Pencil] 铅笔
        [Brush] 画笔
       *[Rope] 绳子
    }
choice-clock = 时针指着 { $hour }，分针指着 { $minute }
choice-clock-between = 时针在 { $hour } 和 { $next } 之间，分针指着 { $minute }
choice-whole = 平均分成 { $parts } 份，涂了 { $count } 份
choice-uneven = 分成大小不同的 { $parts } 份，涂了 { $count } 份
choice-bag = { $stars } 颗星星，{ $balls } 个球
choice-round = 平平的，圆圆的
choice-oval = 又圆又长
choice-sides = { $count } 条直边
choice-equal-sides = { $count } 条一样长的直边
choice-square-corners = 角都是直角
choice-slanted-corners = 角不是直角
choice-gap = 有一个缺口
choice-curve = { $count } 条边，其中一条是弯的
choice-solid =
    { $solid ->
        [Cube] 六个正方形的面
        [Box] 六个面，有的面长长的
        [Sphere] 哪一边都是圆圆的
        [Cylinder] 两个平平的圆面，侧面是弯的
       *[Cone] 一个平平的圆面，一个尖顶
    }
choice-tile = { $count } 条边，宽 { $width } 格，高 { $height } 格
choice-row = 第 { $row } 行：{ $list }

figure-fruit = 水果：{ $list }。
fruit =
    { $fruit ->
        [Apple] 苹果
        [Pear] 梨
       *[Plum] 李子
    }
figure-story = 每群{ $kind }的数量：{ $list }。
figure-trail = 一条 { $length } 米长的路，已经走了 { $done } 米。
figure-bars = 一根长条，分成这几部分：{ $list }。
figure-whole = 总数：{ $number }。
figure-lying = { $thing }的一端在 { $start }，另一端在 { $end }。
figure-cube = 小方块
figure-side = 边
figure-along = 沿着它依次是：{ $list }。
figure-springs = 按弹簧从短到长排：{ $list }。
figure-thing = 这样东西的图片。
figure-scale = 刻度从 0 到{ $amount }，共 { $gaps } 格。现在到了第 { $list } 格的末端。
figure-clock = 一个钟面：{ $hands }。
figure-clock-exact = 一个钟面：时针在 { $hour } 和 { $next } 之间，分针走过 { $fives } 以后，又走了 { $ones } 小格。
figure-money = 钱：{ $list }。
figure-price = 价钱：{ $amount }。
figure-shape = 一个平面图形：{ $list }。
figure-solid = 一个立体图形：{ $list }。
figure-prism = 一个立体图形，上下两个面都是平的，各有 { $count } 条边。
figure-pyramid = 一个尖顶的立体图形，底面有 { $count } 条边。
figure-spot =
    { $spot ->
        [Above] { $who }在高高的云朵上。
        [Below] { $who }在桌子腿中间。
        [Left] { $who }在一行字开头的那一边。
        [Right] { $who }在一行字结尾的那一边。
        [InFront] { $who }离你最近。
       *[Behind] { $who }被挡住了一部分。
    }
figure-plot-rows = 每行的方格数：{ $list }。
figure-plot-sides = 一个长方形。它的长和宽：{ $list }。
figure-mirror = 一个宽 { $count } 格的图案，右边是镜子。从左数，涂色的格子是：{ $list }。
figure-gap = 一幅有缺口的拼图：{ $list }。
figure-chart = 一张条形统计图，每格表示 { $gap }。各直条的格数：{ $list }。

region = 货币和单位
region-name =
    { $region ->
        [Us] $ 美元
        [Uk] £ 英镑
        [Euro] € 欧元
        [Denmark] kr. 丹麦克朗
       *[China] ¥ 人民币
    }

strand-stories = 解决问题
strand-fractions = 分数
strand-measures = 测量、时间和钱
strand-shapes = 图形与统计
skill-stories-to-10 = 10 以内应用题
skill-stories-to-20 = 20 以内应用题
skill-stories-to-100 = 100 以内应用题
skill-stories-times = 乘除法应用题
skill-equal-parts = 认识几分之一
skill-name-fraction = 认识几分之几
skill-fraction-line = 数轴上的分数
skill-compare-fractions = 分数比大小
skill-equal-fractions = 相等的分数
skill-longer-heavier = 比长短、比轻重
skill-measure-units = 用小方块量长度
skill-ruler = 用尺子量
skill-estimate-measure = 估一估
skill-read-scales = 读刻度
skill-clock-half-hours = 整时和半时
skill-clock-minutes = 认识几时几分
skill-elapsed-time = 经过的时间
skill-count-money = 数钱
skill-give-change = 找零钱
skill-flat-shapes = 平面图形
skill-solids = 立体图形
skill-position = 认识位置
skill-compose-shapes = 图形的拼组
skill-shape-properties = 边和面
skill-symmetry = 轴对称图形
skill-area = 面积
skill-perimeter = 周长
skill-sort-and-count = 分类与整理
skill-bar-charts = 条形统计图
skill-chance = 可能性
slip-misread-story = 选的运算不符合题意。
slip-first-step-only = 两步的应用题只算了第一步。
slip-added-on-more = 一听到“多”或“长”就用加法。
slip-unequal-parts = 把不是平均分的当成了平均分。
slip-wrong-parts = 把二分之一、三分之一和四分之一弄混了。
slip-rest-of-whole = 答成了剩下的部分，而不是题目问的部分。
slip-part-over-part = 分母没写总份数，写成了另一部分的份数。
slip-upside-down = 把分子和分母写反了。
slip-line-as-whole = 把整条数轴当成了 1。
slip-bottom-as-size = 以为分母越大，分数就越大。
slip-added-to-both = 给分子和分母加上了同一个数。
slip-kept-top = 分母变了，分子却没有跟着变。
slip-one-end-only = 比长短时只看了一端。
slip-size-for-weight = 凭大小判断轻重。
slip-unit-size = 没想到单位越长，量出的数越小。
slip-read-the-end = 用尺子量时只看末端，没看起点。
slip-wrong-unit = 选的单位太大或太小。
slip-ten-times-off = 估计的结果差了十倍或更多。
slip-nearest-label = 读刻度时，只读了最近的那个数。
slip-hour-on = 时针快到几就读成几时，没看它刚走过几。
slip-hands-swapped = 把时针和分针弄混了。
slip-numeral-as-minutes = 分针指着几，就读成了几分。
slip-past-for-to = 把“过几分”和“差几分”弄混了。
slip-day-for-night = 把上午和下午、晚上的时间弄混了。
slip-hundred-minutes = 把 1 小时当成了 100 分钟。
slip-hour-not-moved = 忘了已经到下一个钟点。
slip-end-minutes = 从整点算起，而不是从开始的时间算起。
slip-counted-coins = 只数了钱币的个数，没看面值。
slip-units-mixed = 把钱的大单位和小单位弄混了。
slip-miscounted-money = 把钱数加错了。
slip-open-or-curved = 没注意到图形有缺口或有弯的边。
slip-look-alike = 选了只是看起来相像的图形。
slip-square-no-rectangle = 不知道正方形是特殊的长方形。
slip-dent-missed = 在图形凹进去的地方漏数了一条边。
slip-flat-for-solid = 把平面图形当成了立体图形。
slip-seen-faces-only = 只数了看得见的面。
slip-corners-for-faces = 把顶点的个数当成了面的个数。
slip-wrong-spot = 把上、下、前、后等方位弄混了。
slip-left-for-right = 把左和右弄混了。
slip-wrong-size = 选的图形大小不合适。
slip-slid-copy = 把图案平移了，而不是沿对称轴翻过去。
slip-turned-copy = 把图案旋转了，而不是沿对称轴翻过去。
slip-cell-off = 对称图案里有一格的位置不对。
slip-area-for-perimeter = 把面积和周长弄混了。
slip-enclosing-box = 把 L 形缺的那个角也算了进去。
slip-two-sides = 忘了长方形的长和宽各有两条。
slip-border-squares = 数了边上一圈的方格，而不是方格的边。
slip-wrong-kind = 数的不是题目问的那一类。
slip-whole-for-difference = 问“多多少”，却答了其中一个的数量。
slip-count-for-share = 判断可能性时只看个数，没看所占的比例。
together-stories-to-10 = 用动物玩偶演一演来了几只、走了几只，问问现在有几只。
together-stories-to-20 = 拿 12 颗纽扣，用杯子扣住一些，问问藏了几颗。
together-stories-to-100 = 读睡前故事时，问问这本书还剩多少页。
together-stories-times = 问问眼前的几辆汽车一共有多少个轮子。
together-equal-parts = 让孩子把一张饼平均分成几份，说说每份是几分之一。
together-name-fraction = 把比萨平均切成几块，说说吃掉了几分之几。
together-fraction-line = 把纸条折成八等份，在每道折痕上标出分数。
together-compare-fractions = 把一样长的纸条分别折成二、三、四等份，比比每份的长短。
together-equal-fractions = 把一张纸对折，涂满一半，再对折一次，说说涂色部分是几分之几。
together-longer-heavier = 把勺子按长短排好，再找一样又大又轻的东西。
together-measure-units = 您和孩子分别用手量一量，桌子有几拃长。
together-ruler = 用尺子量铅笔，一次从刻度 0 量起，一次从刻度 3 量起。
together-estimate-measure = 先猜猜一样东西有多长、多重，再量一量、称一称。
together-read-scales = 一起做点心，让孩子读量杯和秤上的刻度。
together-clock-half-hours = 让孩子看着钟，到了吃饭时间就来告诉您。
together-clock-minutes = 对着家里的钟，5 分 5 分地数一圈，再一起读时间。
together-elapsed-time = 算算离睡觉还有多长时间。
together-count-money = 把零钱倒出来，从面值最大的数起。
together-give-change = 玩开商店的游戏，从价钱往上数，算出该找多少钱。
together-flat-shapes = 在回家的路上找找三角形和长方形。
together-solids = 把买来的东西分一分：哪些能滚，哪些能摞起来。
together-position = 藏好一个玩具，只说方位，让孩子找到它。
together-compose-shapes = 把一张卡片剪成三块，再拼回去。
together-shape-properties = 在盒子的每个面上贴一张贴纸，数数贴了几张。
together-symmetry = 用纽扣摆出图案的一半，让孩子摆出对称的另一半。
together-area = 用正方形便利贴铺满书的封面，一行一行地数。
together-perimeter = 用绳子沿书的封面围一圈，再量量绳子有多长。
together-sort-and-count = 把餐具按种类排成几排，看哪一排最长。
together-bar-charts = 按颜色数路过的汽车，每种颜色用积木搭一座塔。
together-chance = 把两种颜色的袜子放进袋子，每次先猜颜色再摸。

## The parents' corner

parents = 家长中心
parents-children = 孩子
digit-0 = 零
digit-1 = 壹
digit-2 = 贰
digit-3 = 叁
digit-4 = 肆
digit-5 = 伍
digit-6 = 陆
digit-7 = 柒
digit-8 = 捌
digit-9 = 玖
gate-challenge = 仅限家长：请从后往前输入下面的数字。
gate-pin = 请输入密码。
gate-wrong = 输入有误，已错 { $count } 次。
gate-too-many = 尝试次数太多。
gate-locked = 请 { $seconds } 秒后再试。
gate-forgot = 忘记密码
gate-reset = 密码将在 { $hours } 小时后清除；在此之前输入密码可取消。
keypad = 数字键盘
keypad-entered = 已输入 { $count } 位，共 { $length } 位
pin = 密码
pin-choose = 为家长中心设置四位数字密码。如果忘了，24 小时后可重新进入。
pin-obvious = 这个太容易猜了，请换一个。
pin-again = 请再输入一次。
pin-differs = 两次输入不一样，请重新设置。
pin-set = 密码已设置。
pin-remove = 清除密码
pin-removed = 密码已清除。
tabs = 孩子的各项情况
tab-days = 每日情况
tab-tables = 加法表和乘法表
tab-topics = 问答主题
tab-missed = 常错的题
tab-skills = 技能
tab-care = 时间限制和资料
chart-minutes = 分钟
chart-accuracy = 正确率(%)
chart-nothing = 暂时还没有记录。
chart-no-play = 最近 { $days } 天没有玩过。
chart-days-ago =
    { $days ->
        [0] 今天
        [1] 昨天
       *[other] { $days } 天前
    }
chart-right = 共 { $total } 题，答对 { $right } 题
table-sums = 加法
table-products = 乘法
band-known = 熟练
band-shaky = 一般
band-hard = 薄弱
band-once = 做过一次
missed-times = { $count } 次
limit-none = 不限时
limit-minutes = 每天 { $minutes } 分钟
limit-about = 今天已玩 { $minutes } 分钟。已经开始的一局或一波都可以玩完。
limits = 限时与锁定
limits-device = 所有孩子合计
limits-lock = 锁定当前孩子
limits-lock-about = 锁定后，只有家长才能切换到其他孩子。
delete = 删除资料
deleted = 已删除
deleted-about = 删除的资料可在 { $days } 天内恢复。
deleted-full = 已有八份资料，请先删除一份再恢复。
deleted-days = 还剩 { $days } 天
restore = 恢复
about = 关于
about-promise = 我们的承诺
about-privacy = 鼹鼠乐园无需账号，没有广告和内购，不追踪用户，不申请任何权限，也从不联网。名字和答题记录只保存在本设备、设备自带的备份（如已开启）以及您自己导出的文件里。
about-privacy-web = 鼹鼠乐园无需账号，没有广告和内购，不追踪用户。联网只为下载和更新应用，不会发送您的任何信息。名字和答题记录只保存在这个浏览器和您自己导出的文件里。
about-policy = 完整的隐私政策：{ $address }
about-notices = 版本 { $version }。后面几页是所用字体和程序库的许可声明。
backup = 备份
backup-save = 保存备份
backup-save-about = 把所有资料和题包存成一个文件，方便换设备。
backup-restore = 恢复备份
backup-restore-about = 恢复之前会先让您确认内容。
backup-sheet = 导出学习记录
backup-sheet-about = CSV 表格，可用 Excel 打开。
backup-ask = 要恢复这个备份吗？
backup-children = 其中的孩子：{ $names }
backup-sure = 其中有 { $children } 个孩子的资料和 { $packs } 个题包，共玩了 { $minutes } 分钟。本设备的进度和设置将全部被替换。
backup-replace = 全部替换
backup-restored = 备份已恢复。
backup-saved = 文件已保存。
backup-date = 此备份的日期是 { $date }。
backup-loses-children = 将失去这些孩子的资料：{ $names }。
backup-loses-packs = 将失去这些题包：{ $names }。
backup-pin = 备份中的密码也会一并恢复。
backup-can-undo = { $days } 天内可以撤销。
backup-mend = 只恢复丢失的部分
backup-mend-about = “只恢复丢失的部分”不会改动其他内容。
backup-mend-replaces = “只恢复丢失的部分”不影响其他孩子，但会替换这些孩子在丢失之后玩的进度：{ $names }。
backup-cannot-mend = 其中没有丢失的进度，可以试试更早的备份。
backup-mended = 已按备份找回丢失的内容。
backup-downloaded = 文件已交给浏览器，请在“下载”里查看。
backup-left-out = 这些题包已损坏或太大，没有包含在内：{ $names }。
undo-restore = 撤销恢复
undo-restore-about = 回到恢复之前的样子。还剩 { $days } 天
undo-ask = 要换回原来的内容吗？
undo-date = 这是 { $date } 被替换掉的内容。
undo-accept = 换回来
undo-done = 已换回原来的内容。
damage = 有数据丢失
damage-all = 存档已损坏，进度已从头开始。
damage-index = 保存题包名称和密码（如已设置）的文件已损坏。
damage-children = 这些孩子的进度因文件损坏而丢失：{ $names }。
damage-games = 这些孩子有一局未完成的游戏丢失了：{ $names }。
damage-packs = 这些题包的题目丢失了：{ $names }。
damage-advice = 如果您有备份，可以用它来恢复。
damage-dismiss = 不再提示
install = 保护学习进度
install-why = 如果不安装，浏览器可能会清除进度。一周没打开，Safari 就会清除。
install-how = 请安装：在浏览器菜单里选择“添加到主屏幕”。在 iPhone 或 iPad 上，它在“共享”里。
install-backup = 请不时保存备份。在 iPhone 或 iPad 上，安装后需要恢复一次备份。
working = 请稍候……
csv-child = 孩子
csv-kind = 类别
csv-date = 日期
csv-subject = 内容
csv-right = 答对
csv-wrong = 答错
csv-given = 给出的错误答案
csv-mastered = 已掌握

## Question packs

packs = 自定义题目
packs-about = 在这里出作业，或者粘贴一份清单。也可以打开老师发的题目文件。
packs-such-as = 例如：
packs-example =
    7 x 8 = 56
    狗 - dog
    中国的首都 - 北京
packs-write = 出题
packs-write-on = 继续出题
packs-share = 存为文件
packs-is-homework = 作为作业显示
packs-set-again = 重新布置
packs-open = 打开文件
packs-paste = 粘贴
packs-count = { $count } 道题
packs-where = 可在问答塔防的“主题”里找到。
packs-where-homework = 孩子学会之前，这些题会一直显示在主页。
packs-damaged = 这个题包的文件已损坏，请重新导入。
packs-for = 给谁玩？
packs-remove = 移除
packs-remove-sure = 再点一次即可移除
homework-result =
    { $count } 题中会了 { $known } 题。
    一次也没错：{ $first } 题。
homework-missed = 错了 { $times } 次：
homework-more-missed = 另有 { $count } 道错题
editor-correct = 修改
editor-question = 题目
editor-list = 批量输入
editor-all = 全部（{ $count }）
editor-question-hint = 题目，例如 7 x 8
editor-wrong-hint = 错误答案（可不填）
editor-explanation-hint = 讲解（可不填）
editor-list-hint =
    点这里输入，例如：
    7 x 8 = 56
    9 + 6
    狗 - dog
editor-list-how = 每行写一组词或一道算式，错误答案会自动配好。
editor-list-too-long = 内容太长了。请返回上一页，在那里点“粘贴”。
editor-none = 还没有题目。
editor-add = 添加
editor-save = 保存
editor-added = 已添加。可以再写一题，或者保存。
editor-discard = 放弃修改
editor-discard-sure = 再点一次即放弃
editor-make-right = 把它设为正确答案
editor-no-question = 请先写题目。
editor-no-answer = 请写上正确答案。
editor-also-wrong = 有一个错误答案和正确答案相同。
editor-result = 得数是 { $right }，
editor-not-given = 不是 { $given }。
editor-use = 改为 { $right }
editor-skip = 跳过
editor-unread = “{ $line }”没有答案。请写成：题目 - 答案
editor-needs-wrong = 请给这道题写一个错误答案，或者再加一道题。
editor-too-many = 一个题包最多 { $number } 道题。
columns-ask = 每一列的内容对吗？点一列可以更改。
columns-lacking = 请点各列，指出哪一列是题目、哪一列是正确答案。
columns-which = 这一列是什么？
columns-key = 正确答案或它的字母、序号
columns-option = 选项
columns-wrong = 错误答案
columns-explanation = 讲解
columns-unused = 不使用
encoding-ask = 文字是乱码吗？
encoding-pick = 请选显示正常的那一个。
preview-unused = 未使用的列：{ $names }
skipped-wrong-sum = 答案和算式的得数不一致。
skipped-names-dropped = 有选项提到了其他选项，而最多只能保留四个。
preview-skipped = 跳过 { $count } 行
preview-keep = 保存
preview-ask = 要保留这些题目吗？
preview-right = 正确答案
preview-undrawable = 有 { $count } 道题含无法显示的字符
doubt-row = 第 { $row } 行可以有多种理解。
doubt-key = 答案栏写的是“{ $key }”。哪个才是正确答案？
doubt-letter = 答案栏是选项字母
doubt-position = 答案栏是序号，从 1 起
doubt-zero = 答案栏是序号，从 0 起
doubt-text = 答案栏就是答案本身
doubt-nothing = 都不是，跳过这些
skipped-row = 第 { $row } 行：
skipped-several = 有多个正确答案。
skipped-essay = 这是主观题。
skipped-poll = 这是投票题。
skipped-matching = 这是配对题。
skipped-other-kind = 这种题型没有选项。
skipped-picture = 需要图片。
skipped-too-long = 太长：题目最多 { $question } 字，答案最多 { $answer } 字。
skipped-no-question = 没有题目。
skipped-no-key = 没有给出正确答案。
skipped-points-at-nothing = 答案栏没有对应的选项。
skipped-lone = 没有可选的错误答案。
skipped-date = 有单元格是日期或错误值，请设为文本。
skipped-extra = 单元格比表头多。
skipped-malformed = 不符合文件的格式。
refused-unchanged = 没有做任何更改。
refused-too-large = 文件超过了 { $number } MB 的上限。
refused-unpacked = 文件解压后超过了 { $number } MB 的上限。
refused-too-many = 文件超过了 { $number } 道题的上限。
refused-empty = 里面没有文字。
refused-other-kind = 这既不是文本也不是 xlsx 文件，请另存为 xlsx 或 CSV。
refused-broken-text = 文本已损坏，请另存为 UTF-8。
refused-broken-workbook = 工作簿已损坏，请重新保存。
refused-broken-json = JSON 第 { $number } 行有错误。
refused-open-quote = 第 { $number } 行的引号没有闭合。
refused-no-key = 找不到正确答案列，请添加“答案”列。
refused-unknown = 没有找到能识别的题目格式。
refused-nothing = 里面没有可以玩的题目。
refused-not-backup = 这不是鼹鼠乐园的备份。
refused-newer = 这个备份来自较新的版本，请先更新应用。
refused-damaged = 备份已损坏。
refused-too-many-packs = 已经有 { $number } 个题包了，请先移除一个。
refused-packs-too-large = 所有题包加起来不能超过 { $number } MB，请先移除一个。
refused-storage-full = 无法保存：存储空间已满或不可写入。
refused-unreadable = 无法读取文件：{ $cause }
refused-unwritable = 无法保存文件：{ $cause }

web-about = 三个儿童学习游戏。无需账号，没有广告，不追踪用户。
web-loading = 正在加载
web-no-webgl = 鼹鼠乐园需要 WebGL 2，这个浏览器不支持或已将其关闭。请更新浏览器，或换一个试试。
web-too-old = 这个浏览器版本太旧，无法运行鼹鼠乐园。请更新浏览器，或换一个试试。
web-no-download = 鼹鼠乐园没有下载成功。第一次打开时需要联网。
web-stopped = 鼹鼠乐园需要重新启动，保存的游戏还在。
web-other-tab = 鼹鼠乐园已在另一个标签页打开。
web-play-here = 在这里玩
web-again = 再试一次
web-paste = 请把题目粘贴到这里

## The journey

journey-name = 冒险
journey-hello = 你好！我是小萤。点一下橙色的大按钮，我们去冒险吧！
journey-story = 哎呀！僵尸拿走了我们的六盏灯笼。我们一路挖过去，把灯笼找回来吧！
journey-story-picture = 僵尸正从鼹鼠的家搬走六盏灯笼。
journey-age = 你几岁了？
journey-years = { $age } 岁
journey-go = 出发！
journey-guide = 小萤
journey-today = 今天
journey-tomorrow = 明天还有新关卡！
journey-lanterns = 灯笼共 { $all } 盏，已找回 { $won } 盏
journey-stop = 第 { $number } 关
journey-dig = 挖地道
journey-dash = 地鼠冲刺
journey-defence = 挡住僵尸
journey-stars = 星星：{ $stars } 颗
journey-prize = 奖品：{ $prize }
journey-prize-stars = 可以赢得星星
journey-earlier = 之前的关卡
journey-later = 之后的关卡
journey-map = 地图
journey-no-clock = 冒险中的地鼠冲刺不计时
goal-finish = 完成
goal-first-tries = 一次答对
goal-run = 连对 { $count } 题
goal-beat = 答对超过 { $count } 题
goal-unharmed = 一颗心也不丢
goal-shields = 盾牌都一次击破
goal-kinds = 建 { $count } 种塔
goal-name = 多得一颗星：{ $goal }
goal-missed = 这次没做到
twist-swift = 今天它们跑得飞快！
twist-crowd = 今天来了一大群！
twist-giants = 今天来得少，但个个强壮！
twist-shields = 今天盾牌更多了！
twist-night = 天黑了！塔能照亮小路。
guide-pick = 选一座塔吧！
guide-confirm = 点一下锤子！
guide-upgrade = 给一座塔升级吧！
guide-start = 准备好了吗？开始迎战！
guide-take-back = 收回
guide-rest = 玩到这里，休息一下吧。
guide-grown = 有一株植物长大了！
guide-won = 你成功了！
guide-lantern = 找回一盏灯笼啦！
guide-lost = 它们闯过来了！
guide-helped = 让我来帮你
guide-end = 六盏灯笼都回家啦！
guide-end-spoken = 鼹鼠乐园又亮起来了，连僵尸也来跳舞了。谢谢你！从现在起，每天都有三个新关卡。
advice-spend-coins = 僵尸来之前，先把金币花掉。
advice-build-near-path = 把塔建得离小路近一点。
advice-think-at-shields = 遇到盾牌，想好了再点。
advice-guard-flight-line = 乌鸦沿着虚线飞，在那里建塔！
advice-mix-towers = 试试搭配不同的塔。
advice-take-time = 一次答对，金币更多。
advice-follow-guide = 点点我，我告诉你建在哪里。
shield-name = 数字盾牌
shield-fill = 哪一块能正好填满盾牌？
shield-chip = 哪把锤子能正好敲掉剩下的？
shield-chip-all = 哪把锤子能正好全部敲掉？
shield-hammer = 敲到 0 为止，先用大锤子！
shield-split = 把它们平均分！
shield-holes = 有几个洞？
shield-bricks = 有几块砖？
shield-each = 每份有几个？
shield-share = 把 { $count } 个平均分成 { $groups } 份，每份有几个？
shield-minutes = { $minutes } 分
shield-minutes-spoken = 已经过了 { $minutes } 分钟，再过几分钟是一小时？
shield-blows = 还能敲 { $blows } 下
shield-gap = 太少了！还有空位。
shield-spill = 太多了！都掉出来了。
shield-standing = 太小了！还剩下一些。
shield-out-of-blows = 次数用完了！试试大一点的锤子。
shield-bounce = 太大了！锤子弹开了。
shield-left-over = 太少了！还有没分完的。
shield-run-out = 每份太多了！有的位置空着。
shield-exact = 正好！
field-water = 水
field-rock = 石头
field-asleep = 睡着了
field-number-shield = 拿着数字盾牌
garden-name = 我的花园
garden-hint = 点一株植物，一起来学吧！
garden-move = 点一下你想放的地方。
garden-spot = 空位
garden-up = 往上
garden-down = 往下
garden-mole = 我的鼹鼠
garden-dress = 选一顶帽子，再给你的鼹鼠起个名字吧！
garden-no-hat = 不戴帽子
garden-book = 生物图鉴
garden-book-empty = 去冒险，收集图鉴吧！
prize-upgrade = 更强的{ $tower }
prize-page = 一页图鉴
prize-lantern = 一盏灯笼
land-garden = 菜园
land-pond = 池塘
land-forest = 森林
land-beach = 海滩
land-snow = 雪原
land-caves = 山洞
tower-acorn = 橡果
tower-berry = 浆果
tower-pumpkin = 南瓜
tower-snow = 雪球
tower-pea = 豌豆
tower-corn = 玉米
tower-carrot = 胡萝卜
tower-tomato = 番茄
tower-flower = 小花
meet-acorn = 僵尸一靠近，橡果就开火。
meet-berry = 浆果射得特别快。
meet-pumpkin = 南瓜一次能打一大群。
meet-snow = 雪球能把它们冻得走不快。
meet-pea = 豌豆能打得很远。
meet-corn = 玉米能同时打三个。
meet-carrot = 胡萝卜从远处专打最厉害的。
meet-tomato = 番茄一炸，能打中一大片。
meet-flower = 小花一唱歌，塔就射得更快。
enemy-carrier = 盾牌僵尸
enemy-potty = 花盆僵尸
enemy-diver = 潜水僵尸
enemy-drummer = 鼓手僵尸
enemy-parasol = 阳伞僵尸
enemy-skater = 滑冰僵尸
enemy-yawner = 瞌睡僵尸
enemy-gnome = 花园矮人王
enemy-captain = 浴缸船长
enemy-granny = 蘑菇奶奶
enemy-lifeguard = 螃蟹骑士
enemy-yeti = 冰淇淋雪怪
enemy-disco = 迪斯科女王
meet-zombie = 它慢吞吞地走，到处找灯笼。
meet-carrier = 只有算对了才能打破它的盾牌。
meet-potty = 花盆很硬，不过会被打碎。
meet-diver = 它一潜水，就打不着了。
meet-drummer = 它一敲鼓，别的僵尸就走得更快。
meet-parasol = 它用阳伞保护伙伴。
meet-skater = 它滑得飞快，还不怕冷。
meet-yawner = 它一打哈欠，塔就睡着了。
meet-pest-basic = 它个子小，肚子饿，爬得还挺快。
meet-pest-fast = 它跑得快，可是不经打。
meet-pest-armored = 它爬得慢，壳却很硬。
meet-pest-flying = 它沿着虚线直直地飞。
meet-pest-healer = 它会治好身边的伙伴。
meet-pest-shield = 它时不时躲进泡泡里。
meet-pest-split = 一打它，它就变成两个。
meet-pest-teleport = 噗！它会用魔法往前跳。
meet-pest-boss = 它个头大，会抢走两颗心。
meet-gnome = 他很结实，快打破他的盾牌！
meet-captain = 他会躲进泡泡里。
meet-granny = 她会把伙伴们治好。
meet-lifeguard = 他一吹哨子，大家都跑起来。
meet-yeti = 他怕冰淇淋化了，冲得飞快。
meet-disco = 她一跳舞，塔就睡着了。
hat-straw = 草帽
hat-crown = 王冠
hat-frog = 青蛙帽
hat-sailor = 水手帽
hat-antlers = 鹿角
hat-wizard = 巫师帽
hat-shades = 太阳镜
hat-pirate = 海盗帽
hat-bobble = 绒球帽
hat-viking = 维京头盔
hat-miner = 矿工帽
hat-space = 太空头盔
piece-swing = 秋千
piece-birdbath = 小鸟浴盆
piece-windmill = 风车
piece-boat = 小船
piece-duckhouse = 鸭子小屋
piece-fountain = 喷泉
piece-tent = 帐篷
piece-campfire = 篝火
piece-treehouse = 树屋
piece-deckchair = 沙滩椅
piece-sandpit = 沙坑
piece-kite = 风筝
piece-slide = 滑梯
piece-snowman = 雪人
piece-sledge = 雪橇
piece-telescope = 望远镜
piece-train = 小火车
piece-beehive = 蜂箱
piece-rocket = 火箭
whack-race-winner = { $name }赢了！
whack-race-track = 赛道
maths-earn-more = 答对题目就能买更多的塔！
guide-last-wave = 最后一波！别让它靠近小屋！
guide-weakened = 我把它们变弱了，跟着小手点吧！
