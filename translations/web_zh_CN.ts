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
        <extracomment>Shows a solution. Five buttons share a row on a phone, so keep them short.</extracomment>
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
        <source>&lt;kbd&gt;Backspace&lt;/kbd&gt; or &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;; &lt;kbd&gt;Ctrl+Y&lt;/kbd&gt;</source>
        <translation>&lt;kbd&gt;Backspace&lt;/kbd&gt; 或 &lt;kbd&gt;Ctrl+Z&lt;/kbd&gt;；&lt;kbd&gt;Ctrl+Y&lt;/kbd&gt;</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;Home&lt;/kbd&gt;; &lt;kbd&gt;End&lt;/kbd&gt; redoes all</source>
        <translation>&lt;kbd&gt;Home&lt;/kbd&gt;；&lt;kbd&gt;End&lt;/kbd&gt; 全部重做</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;; &lt;kbd&gt;L&lt;/kbd&gt; for the list</source>
        <translation>&lt;kbd&gt;PgUp&lt;/kbd&gt; &lt;kbd&gt;PgDn&lt;/kbd&gt;；&lt;kbd&gt;L&lt;/kbd&gt; 打开列表</translation>
    </message>
    <message>
        <source>&lt;kbd&gt;P&lt;/kbd&gt; plays and pauses; &lt;kbd&gt;Esc&lt;/kbd&gt; returns</source>
        <translation>&lt;kbd&gt;P&lt;/kbd&gt; 播放或暂停；&lt;kbd&gt;Esc&lt;/kbd&gt; 返回</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Pinch, or &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;; &lt;kbd&gt;0&lt;/kbd&gt; fits. Two fingers move the view</source>
        <translation>双指捏合，或按 &lt;kbd&gt;+&lt;/kbd&gt; &lt;kbd&gt;-&lt;/kbd&gt;；&lt;kbd&gt;0&lt;/kbd&gt; 适应窗口。双指拖动可移动视图</translation>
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
</context>
</TS>
