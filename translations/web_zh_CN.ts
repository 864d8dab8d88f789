<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>page</name>
    <message>
        <source>Sokoban levels to play in your browser.</source>
        <translation>在浏览器里玩的推箱子关卡。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Push every box onto a goal.</source>
        <translation>把每个箱子都推到目标点上。</translation>
    </message>
    <message>
        <source>Use the arrow keys, click a square to walk there, or drag a box.</source>
        <translation>用方向键移动，点击格子走过去，或拖动箱子。</translation>
    </message>
    <message>
        <source>Swipe to step, tap to walk, or drag a box.</source>
        <translation>滑动走一步，轻点走过去，或拖动箱子。</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>Shows a solution. Six buttons share a row on a phone, so keep them short.</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Back to game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Browser’s language</source>
        <translation>跟随浏览器语言</translation>
    </message>
    <message>
        <source>Save solutions</source>
        <translation>保存解法</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Leaves the list of levels for the board.</extracomment>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Push every box onto a goal. Boxes move one at a time, and cannot be pulled. A red cross marks a box that is stuck for good.</source>
        <translation>把每个箱子都推到目标点上。一次只能推一个箱子，而且不能拉。红叉表示箱子已经彻底卡死。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Swipe; arrows or &lt;kbd&gt;W&lt;/kbd&gt; &lt;kbd&gt;A&lt;/kbd&gt; &lt;kbd&gt;S&lt;/kbd&gt; &lt;kbd&gt;D&lt;/kbd&gt;</source>
        <translation>滑动；方向键或 &lt;kbd&gt;W&lt;/kbd&gt; &lt;kbd&gt;A&lt;/kbd&gt; &lt;kbd&gt;S&lt;/kbd&gt; &lt;kbd&gt;D&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>走到某处</translation>
    </message>
    <message>
        <source>Tap or click a square</source>
        <translation>轻点或点击一个格子</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>移动箱子</translation>
    </message>
    <message>
        <source>Drag it, or tap it and then a marker. By keys: &lt;kbd&gt;Space&lt;/kbd&gt;, arrows to point, &lt;kbd&gt;Space&lt;/kbd&gt;</source>
        <translation>拖动箱子，或先点箱子再点标记。用键盘：按&lt;kbd&gt;空格&lt;/kbd&gt;，用方向键选位置，再按&lt;kbd&gt;空格&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Home&lt;/kbd&gt;; &lt;kbd&gt;End&lt;/kbd&gt; redoes all</source>
        <translation>&lt;kbd&gt;Home&lt;/kbd&gt;；&lt;kbd&gt;End&lt;/kbd&gt; 全部重做</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一关</translation>
    </message>
    <message>
        <source>Notes and help</source>
        <translation>备注和帮助</translation>
    </message>
    <message>
        <source>Sokoban board. Move with the arrow keys.</source>
        <translation>推箱子地图。用方向键移动。</translation>
    </message>
    <message>
        <source>Moves/pushes</source>
        <translation>步数/推数</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Solution to replay</source>
        <translation>要回放的解法</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>Notes and licence</source>
        <translation>备注和许可协议</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>跳到…</translation>
    </message>
    <message>
        <source>Go to level number</source>
        <translation>跳到指定编号的关卡</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>Shows the next push.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Load solutions</source>
        <translation>载入解法</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Backspace&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Y&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Backspace&lt;/kbd&gt; 或 &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;；&lt;kbd&gt;Ctrl+Y&lt;/kbd&gt; 或 &lt;kbd&gt;Ctrl+Shift+Z&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>The same for a push</source>
        <translation>撤销、重做一推</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Shift+Backspace&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Shift+Y&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Shift+Backspace&lt;/kbd&gt;；&lt;kbd&gt;Ctrl+Shift+Y&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;H&lt;/kbd&gt; shows the next push, and then plays it. A win with hints is no best</source>
        <translation>&lt;kbd&gt;H&lt;/kbd&gt; 显示下一推，再按则代你推。借助提示过关不计入最佳成绩</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Esc&lt;/kbd&gt; takes away the marks</source>
        <translation>&lt;kbd&gt;Esc&lt;/kbd&gt; 清除标记</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;, with &lt;kbd&gt;Shift&lt;/kbd&gt; to an unsolved one; &lt;kbd&gt;Enter&lt;/kbd&gt; after a win; &lt;kbd&gt;L&lt;/kbd&gt; for the list</source>
        <translation>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;，加 &lt;kbd&gt;Shift&lt;/kbd&gt; 跳到未解的关卡；过关后按 &lt;kbd&gt;Enter&lt;/kbd&gt;；&lt;kbd&gt;L&lt;/kbd&gt; 显示列表</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;P&lt;/kbd&gt; plays and pauses; left and right step; &lt;kbd&gt;Esc&lt;/kbd&gt; returns</source>
        <translation>&lt;kbd&gt;P&lt;/kbd&gt; 播放或暂停；左右键逐步查看；&lt;kbd&gt;Esc&lt;/kbd&gt; 返回</translation>
    </message>
    <message>
        <source>Pinch, &lt;kbd&gt;Ctrl&lt;/kbd&gt; and the wheel, or &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; fits, and &lt;kbd&gt;1&lt;/kbd&gt; is the skin’s own size. Two fingers or the mouse move the view</source>
        <translation>双指缩放、&lt;kbd&gt;Ctrl&lt;/kbd&gt; 加滚轮，或 &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;；&lt;kbd&gt;0&lt;/kbd&gt; 显示全部，&lt;kbd&gt;1&lt;/kbd&gt; 为皮肤原始大小。双指或鼠标可移动视图</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>本帮助</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>你的进度</translation>
    </message>
    <message>
        <source>It is kept in this browser. Safari forgets it after seven days without a visit, unless the site is on your Home Screen. Under Levels you can save your solutions to a file, and load them again.</source>
        <translation>进度保存在此浏览器中。若七天未访问，Safari 会将其清除，除非已把本站添加到主屏幕。在“关卡”中可以把解法保存为文件，之后再载入。</translation>
    </message>
</context>
<context>
    <name>script</name>
    <message>
        <source>The address has moves, but no level to make them in.</source>
        <translation>网址里有走法，但没有指明关卡。</translation>
    </message>
    <message>
        <source>There is no level “%1”. The last one is %2.</source>
        <translation>没有关卡“%1”。最后一关是第 %2 关。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <extracomment>Why a skin could not be loaded. %1 is a file&apos;s name.</extracomment>
        <translation>%1 缺失或已损坏</translation>
    </message>
    <message>
        <source>the server cannot be reached, or does not share it with this page</source>
        <extracomment>Why a skin could not be loaded.</extracomment>
        <translation>无法连接服务器，或服务器不允许本页面读取</translation>
    </message>
    <message>
        <source>the server answered %1</source>
        <extracomment>Why a skin could not be loaded. %1 is a code such as 404.</extracomment>
        <translation>服务器返回了 %1</translation>
    </message>
    <message>
        <source>it is not an atlas from sknkit</source>
        <extracomment>Why a skin could not be loaded.</extracomment>
        <translation>这不是 sknkit 生成的图集</translation>
    </message>
    <message>
        <source>there is no man</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>没有搬运工</translation>
    </message>
    <message numerus="yes">
        <source>there are %n men</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>
            <numerusform>有 %n 个搬运工</numerusform>
        </translation>
    </message>
    <message>
        <source>it has %1 and %2</source>
        <extracomment>Why a level cannot be played. %1 is &quot;%n boxes&quot; and %2 is &quot;%n goals&quot;, which are used nowhere else.</extracomment>
        <translation>有 %1和 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n 个箱子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goals</source>
        <translation>
            <numerusform>%n 个目标点</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no box</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>没有箱子</translation>
    </message>
    <message>
        <source>there is no board in it</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>文本里没有地图</translation>
    </message>
    <message>
        <source>line %1 divides it, and only one board fits here</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>第 %1 行把它分成了两部分，而这里只能放一张地图</translation>
    </message>
    <message>
        <source>line %1 has %2, which is not one of # @ + $ * . and space</source>
        <extracomment>Why the text of an embedded board cannot be read. %2 is a character in quotes.</extracomment>
        <translation>第 %1 行含有 %2，但只能使用 # @ + $ * . 和空格</translation>
    </message>
    <message numerus="yes">
        <source>it is past the limit of %n squares a side</source>
        <extracomment>Why the text of an embedded board cannot be read.</extracomment>
        <translation>
            <numerusform>超过了每边 %n 格的上限</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Sokoban board. Move with the arrow keys.</source>
        <translation>推箱子地图。用方向键移动。</translation>
    </message>
    <message>
        <source>The skin could not be loaded from %1: %2. Plain shapes stand in.</source>
        <extracomment>%1 is an address, and %2 the reason.</extracomment>
        <translation>无法从 %1 加载皮肤：%2。已改用简单图形。</translation>
    </message>
    <message>
        <source>Skin: %1</source>
        <extracomment>%1 is the skin&apos;s title and its credit.</extracomment>
        <translation>皮肤：%1</translation>
    </message>
    <message>
        <source>This board cannot be played: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>这张地图无法游玩：%1。</translation>
    </message>
    <message>
        <source>This board cannot be read: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>无法读取这张地图：%1。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A score. %1 is &quot;%n moves&quot; and %2 is &quot;%n pushes&quot;.</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pushes</source>
        <translation>
            <numerusform>%n 推</numerusform>
        </translation>
    </message>
    <message>
        <source>the browser reports “%1”</source>
        <extracomment>A reason, after a colon. %1 is in the browser&apos;s own words.</extracomment>
        <translation>浏览器报告“%1”</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>Two reasons why a level cannot be played.</extracomment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Unplayable</source>
        <translation>无法游玩</translation>
    </message>
    <message>
        <source>There are no levels: site-data.js is missing or damaged.</source>
        <translation>没有关卡：site-data.js 缺失或已损坏。</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your language, in your language. If a model translated this file, say so in brackets.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>简体中文（模型翻译）</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <extracomment>%1 is a score, such as &quot;4 moves, 2 pushes&quot;.</extracomment>
        <translation>回放：%1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>已过关：%1</translation>
    </message>
    <message>
        <source>Deadlock! %1</source>
        <extracomment>A box can no longer reach a goal. %1 is a score.</extracomment>
        <translation>死锁！%1</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Goes on with the replay of a solution.</extracomment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭这条消息</translation>
    </message>
    <message>
        <source>The skin “%1” could not be loaded from %2: %3. Plain shapes stand in.</source>
        <extracomment>%2 is an address, and %3 the reason.</extracomment>
        <translation>无法从 %2 加载皮肤“%1”：%3。已改用简单图形。</translation>
    </message>
    <message>
        <source>its board is damaged in the level file</source>
        <extracomment>Why a level cannot be played.</extracomment>
        <translation>关卡文件里的地图已损坏</translation>
    </message>
    <message>
        <source>Level %1 cannot be played: %2.</source>
        <extracomment>%2 is the reason.</extracomment>
        <translation>第 %1 关无法游玩：%2。</translation>
    </message>
    <message>
        <source>Move %1 in the address, “%2”, cannot be made. This is the position before it.</source>
        <translation>网址里的第 %1 步“%2”走不通。这是该步之前的局面。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The title of the browser&apos;s tab: the level, and the collection.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <extracomment>The level&apos;s number, the number of levels, and the author.</extracomment>
        <translation>第 %1/%2 关 · %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1/%2 关</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>%1 is the level&apos;s author.</extracomment>
        <translation>作者：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 solved</source>
        <extracomment>%1 is the number of levels.</extracomment>
        <translation>
            <numerusform>已过 %n 关，共 %1 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1</source>
        <extracomment>%1 is the moves and pushes of the visitor&apos;s best solutions, such as &quot;40/12&quot;.</extracomment>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <extracomment>The visitor&apos;s best solution. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>你的最佳解法：%1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>%1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>解法：%1</translation>
    </message>
    <message>
        <source>The link to this position is copied.</source>
        <translation>已复制当前局面的链接。</translation>
    </message>
    <message>
        <source>Copy the link to this position:</source>
        <translation>请复制当前局面的链接：</translation>
    </message>
    <message>
        <source>Solve a level first: there is no solution to save yet.</source>
        <translation>请先过一关：现在还没有可保存的解法。</translation>
    </message>
    <message>
        <source>Some progress was saved by a newer version of this player. It is left as it is, and not used.</source>
        <translation>部分进度由更新版本的游戏保存。这些进度将保持原样，不会被使用。</translation>
    </message>
    <message>
        <source>Some of the progress that this browser kept is damaged, and was left out.</source>
        <translation>此浏览器保存的部分进度已损坏，已被忽略。</translation>
    </message>
    <message>
        <source>This browser&apos;s storage is full or turned off, so your progress lasts only until you close the page.</source>
        <translation>此浏览器的存储空间已满或被禁用，关闭页面后进度将会丢失。</translation>
    </message>
    <message>
        <source>The level of this link has been changed or removed, so this is another.</source>
        <translation>此链接的关卡已被修改或删除，现在显示的是另一关。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Fit</source>
        <extracomment>Buttons over a large level. The first shows all of it, and the second returns.</extracomment>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Pinch to zoom; two fingers move the view</source>
        <translation>双指可缩放和移动视图</translation>
    </message>
    <message>
        <source>Ctrl+wheel zooms; drag to move the view</source>
        <translation>Ctrl+滚轮缩放；拖动可移动视图</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A button that shows the next push.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Tap to play</source>
        <translation>点按开始玩</translation>
    </message>
    <message>
        <source>Push the marked box up.</source>
        <translation>把标记的箱子向上推。</translation>
    </message>
    <message>
        <source>Push the marked box right.</source>
        <translation>把标记的箱子向右推。</translation>
    </message>
    <message>
        <source>Push the marked box down.</source>
        <translation>把标记的箱子向下推。</translation>
    </message>
    <message>
        <source>Push the marked box left.</source>
        <translation>把标记的箱子向左推。</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>There is no hint: %1.</source>
        <extracomment>%1 is the reason.</extracomment>
        <translation>无法给出提示：%1。</translation>
    </message>
    <message>
        <source>%1 Press Hint again to have it played.</source>
        <extracomment>%1 is a sentence such as &quot;Push the marked box up.&quot;</extracomment>
        <translation>%1再按一次“提示”即可代你推。</translation>
    </message>
    <message>
        <source>The solver found no hint. The position may still have a solution.</source>
        <translation>求解器没有找到提示。此局面仍可能有解。</translation>
    </message>
    <message numerus="yes">
        <source>The solver found no hint. A known solution leads on from %n pushes back.</source>
        <translation>
            <numerusform>求解器没有找到提示。退回 %n 推后可接上已知解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>This position is lost. Looking for the way back…</source>
        <translation>此局面已无解。正在寻找可退回的位置…</translation>
    </message>
    <message numerus="yes">
        <source>This position is lost. Go back %n pushes.</source>
        <translation>
            <numerusform>此局面已无解。请退回 %n 推。</numerusform>
        </translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>此关卡无解。</translation>
    </message>
    <message>
        <source>This position is lost, and no earlier one was solved in time.</source>
        <translation>此局面已无解，之前的局面也未能及时解出。</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a number from 0 to 10, or the author&apos;s own word.</extracomment>
        <translation>难度 %1</translation>
    </message>
    <message>
        <source>With help</source>
        <extracomment>On the card of a level that was solved only with hints, or from a shared position.</extracomment>
        <translation>借助帮助</translation>
    </message>
    <message>
        <source>Solved: %1, with hints</source>
        <extracomment>%1 is a score.</extracomment>
        <translation>已过关：%1（借助提示）</translation>
    </message>
    <message>
        <source>Solved: %1, from a link</source>
        <extracomment>The game began at a position that somebody had shared. %1 is a score.</extracomment>
        <translation>已过关：%1（从链接的局面开始）</translation>
    </message>
    <message>
        <source>This link holds a whole solution.</source>
        <translation>此链接包含完整的解法。</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n with help</source>
        <extracomment>%1 is &quot;%n of %1 solved&quot;. These were solved only with hints, or from a shared position.</extracomment>
        <translation>
            <numerusform>%1，另有 %n 关借助帮助</numerusform>
        </translation>
    </message>
    <message>
        <source>From the link: %1</source>
        <extracomment>A solution that came with the address. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>来自链接：%1</translation>
    </message>
    <message>
        <source>With help: %1</source>
        <extracomment>A solution that hints had a part in. %1 is its moves and pushes, such as &quot;40/12&quot;.</extracomment>
        <translation>借助帮助：%1</translation>
    </message>
    <message>
        <source>“%1” was not loaded: %2.</source>
        <extracomment>%1 is a file&apos;s name, and %2 the reason.</extracomment>
        <translation>未能载入“%1”：%2。</translation>
    </message>
    <message>
        <source>You have played on in another tab. This is where you are now.</source>
        <translation>你已在另一个标签页继续游戏。这是你现在的局面。</translation>
    </message>
    <message>
        <source>This position is from a link. Your own is kept.</source>
        <translation>此局面来自链接。你自己的局面仍然保留。</translation>
    </message>
    <message>
        <source>Back to mine</source>
        <translation>回到我的局面</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>保留此局面</translation>
    </message>
    <message>
        <source>Skin in use: %1</source>
        <extracomment>%1 is the skin&apos;s title and its credit.</extracomment>
        <translation>正在使用的皮肤：%1</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MiB</source>
        <extracomment>Why a file of solutions was not loaded.</extracomment>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it holds no board with moves, as a SOK file of solutions does</source>
        <extracomment>Why a file of solutions was not loaded.</extracomment>
        <translation>文件中没有带走法的棋盘，不是 SOK 解法文件</translation>
    </message>
    <message numerus="yes">
        <source>The file solves %n levels of this site; new or better: %1.</source>
        <extracomment>%1 is how many of them were new, or better than what the browser had.</extracomment>
        <translation>
            <numerusform>此文件解出了本站 %n 个关卡；新增或更优：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n other levels are not on this site, or have no solution of yours.</source>
        <extracomment>%1 is the sentence &quot;The file solves…&quot;.</extracomment>
        <translation>
            <numerusform>%1另有 %n 个关卡不在本站，或没有你的解法。</numerusform>
        </translation>
    </message>
    <message>
        <source>this page does not let the solver run</source>
        <extracomment>Why there is no hint.</extracomment>
        <translation>此页面不允许运行求解器</translation>
    </message>
</context>
</TS>
