<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <extra-po-header_comment># Model-translated: an AI model wrote this translation, and no native speaker has reviewed it.</extra-po-header_comment>
    <context>
        <name>SknKit</name>
        <message>
            <location filename="../src/app/board/board_view.cpp" />
            <source>Board</source>
            <translation>棋盘</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>Unsaved work would not survive a crash: {}</source>
            <translation>如果程序崩溃，未保存的内容将会丢失：{}</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>This is your unsaved work from a window that did not close. Save it to keep it.</source>
            <translation>这是一个未正常关闭的窗口中尚未保存的内容。如需保留，请保存。</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>{} has changed on disk, and was read again.</source>
            <translation>{} 在磁盘上已更改，已重新读取。</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>{} has changed on disk. Saving will ask before it overwrites that.</source>
            <translation>{} 在磁盘上已更改。保存时会先询问再覆盖。</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>it has just changed on disk; save again</source>
            <translation>文件刚刚在磁盘上被更改；请再保存一次</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Save the changes to {}?</source>
            <translation>是否保存对 {} 的更改？</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>This was written or changed on disk by something else, and would be lost:

{}

Overwrite it?</source>
            <translation>以下文件由其他程序写入或更改，其内容将会丢失：

{}

要覆盖吗？</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>The file will lack something:

{}

Save it all the same?</source>
            <translation>文件将缺少一些内容：

{}

仍要保存吗？</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Saved {}</source>
            <translation>已保存 {}</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Saved, with a warning. {}</source>
            <translation>已保存，但有警告。{}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Level</source>
            <translation>关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Title</source>
            <translation>标题</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Author</source>
            <translation>作者</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Notes</source>
            <translation>备注</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Such as CC BY 4.0</source>
            <translation>例如 CC BY 4.0</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Collection</source>
            <translation>关卡集</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Licence</source>
            <translation>许可协议</translation>
        </message>
        <message>
            <location filename="../src/app/editor/difficulty_curve.cpp" />
            <source>The difficulty of each level</source>
            <translation>各关卡的难度</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_clipboard.cpp" />
            <source>Clipboard</source>
            <translation>剪贴板</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_clipboard.cpp" />
            <source>Paste</source>
            <translation>粘贴</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>The level cannot be played yet: {}.</source>
            <translation>此关卡还不能玩：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no solution to keep yet. Try the level and solve it, or wait for the solver.</source>
            <translation>还没有可保留的解法。请试玩并解开此关卡，或等待求解器。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Keep the solution</source>
            <translation>保留解法</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Solution {}/{} is kept with the level.</source>
            <translation>解法 {}/{} 已随关卡保留。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Remove broken solutions</source>
            <translation>移除失效的解法</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Removed %n broken solutions.</source>
            <translation>
                <numerusform>已移除 %n 个失效的解法。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>%n levels are not rated yet. Sort again in a while.</source>
            <translation>
                <numerusform>还有 %n 关尚未评级。请稍后再排序。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>The levels are in that order already.</source>
            <translation>关卡已经是这个顺序。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;File</source>
            <translation>文件(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;New collection</source>
            <translation>新建关卡集(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Open...</source>
            <translation>打开(&amp;O)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Save</source>
            <translation>保存(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Save &amp;as SOK or SLC...</source>
            <translation>另存为 SOK 或 SLC(&amp;A)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Store each level's &amp;difficulty when saving</source>
            <translation>保存时记下每关的难度(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Publish as a playable site...</source>
            <translation>发布为可玩的网站(&amp;P)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Quit</source>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Edit</source>
            <translation>编辑(&amp;E)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Undo</source>
            <translation>撤销(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Redo</source>
            <translation>重做(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Cu&amp;t</source>
            <translation>剪切(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Copy the selection, or the level as text</source>
            <translation>复制选区，或将关卡复制为文本(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Paste squares, or levels as text or a picture</source>
            <translation>粘贴方格，或文本、图片中的关卡(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Delete</source>
            <translation>删除(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Select &amp;all</source>
            <translation>全选(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Tur&amp;n right</source>
            <translation>向右旋转(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Mirror left to right</source>
            <translation>左右翻转(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Mirror top to &amp;bottom</source>
            <translation>上下翻转(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Draw</source>
            <translation>绘制(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Enclose with walls</source>
            <translation>用墙围住(&amp;E)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Enclose</source>
            <translation>围住</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no gap to close.</source>
            <translation>没有需要封闭的缺口。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Trim walls that touch no floor</source>
            <translation>修剪不挨着地板的墙(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Trim</source>
            <translation>修剪</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no wall to trim.</source>
            <translation>没有可修剪的墙。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Put the &amp;boxes on the goals, to pull them back</source>
            <translation>把箱子放到目标点上，以便往回拉(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Put the boxes on the goals</source>
            <translation>把箱子放到目标点上</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Every goal has its box.</source>
            <translation>每个目标点上都已有箱子。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no floor for the man.</source>
            <translation>没有可供搬运工站立的地板。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Levels</source>
            <translation>关卡(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Add a level</source>
            <translation>添加关卡(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Make a &amp;copy of the level</source>
            <translation>创建关卡副本(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Remove the level</source>
            <translation>移除关卡(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Previous level</source>
            <translation>上一关(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Next level</source>
            <translation>下一关(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the level &amp;up</source>
            <translation>上移关卡(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the level &amp;down</source>
            <translation>下移关卡(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Sort the levels</source>
            <translation>关卡排序(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Make &amp;harder...</source>
            <translation>加大难度(&amp;H)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Generate levels...</source>
            <translation>生成关卡(&amp;G)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;difficulty</source>
            <translation>按难度(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;pushes</source>
            <translation>按推数(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;verdict</source>
            <translation>按判定结果(&amp;V)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Test</source>
            <translation>测试(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Try the level, or return</source>
            <translation>试玩关卡或返回(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Watch the solution</source>
            <translation>观看解法(&amp;W)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Keep the solution with the level</source>
            <translation>随关卡保留解法(&amp;K)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Remove broken solutions</source>
            <translation>移除失效的解法(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Show &amp;dead squares</source>
            <translation>显示死格(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Show floor that the solution never &amp;uses</source>
            <translation>显示解法未用到的地板(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;View</source>
            <translation>视图(&amp;V)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom &amp;in</source>
            <translation>放大(&amp;I)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom &amp;out</source>
            <translation>缩小(&amp;O)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Fit</source>
            <translation>适应窗口(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Skin</source>
            <translation>皮肤(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>From a &amp;file...</source>
            <translation>从文件(&amp;F)...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Open a skin</source>
            <translation>打开皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Help</source>
            <translation>帮助(&amp;H)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Keys</source>
            <translation>按键(&amp;K)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Use the tool</source>
            <translation>使用工具</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Left button, or Space</source>
            <translation>鼠标左键或空格键</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Erase</source>
            <translation>擦除</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Right button</source>
            <translation>鼠标右键</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the cursor</source>
            <translation>移动光标</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Arrows</source>
            <translation>方向键</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Drag</source>
            <translation>拖动</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Shift and arrows, or Space at each end</source>
            <translation>Shift 加方向键，或在两端各按一次空格键</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Give up a drag or a selection</source>
            <translation>取消拖动或选区</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Esc</source>
            <translation>Esc</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom, and move the view</source>
            <translation>缩放和移动视图</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Wheel, and middle button</source>
            <translation>滚轮和鼠标中键</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Floor</source>
            <translation>地板</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Goal</source>
            <translation>目标点</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Box</source>
            <translation>箱子</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Man</source>
            <translation>搬运工</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Pen</source>
            <translation>画笔</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag to paint, also outside the walls. The right button erases.</source>
            <translation>拖动即可绘制，墙外也可以。右键擦除。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Line</source>
            <translation>直线</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag from one end of the line to the other.</source>
            <translation>从直线的一端拖到另一端。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Rectangle</source>
            <translation>矩形</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag from corner to corner. Floor makes a room with its walls.</source>
            <translation>从一角拖到对角。用地板可画出带墙的房间。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Fill</source>
            <translation>填充</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Click to fill all that connects and looks alike.</source>
            <translation>单击可填充所有相连且相同的格子。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Select</source>
            <translation>选择</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag to select. Then drag the selection, or copy, turn or mirror it.</source>
            <translation>拖动以选择，然后可拖动、复制、旋转或翻转选区。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Pull</source>
            <translation>拉箱</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Choose "Boxes on goals", then drag the boxes away: the man pulls them.</source>
            <translation>先选“箱子放到目标点”，再把箱子拖开：搬运工会拉动它们。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Reload from disk</source>
            <translation>从磁盘重新载入</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Another program has added solutions to {}. They are kept.</source>
            <translation>另一个程序向 {} 添加了解法，已予保留。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>level {} has saved moves that no longer fit it: {}</source>
            <translation>第 {} 关保存的走法已不再适用：{}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Not done: {}.</source>
            <translation>未执行：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Type</source>
            <translation>输入</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Add a level</source>
            <translation>添加关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Read a picture</source>
            <translation>读取图片</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Remove the picture</source>
            <translation>移除图片</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Copy the level</source>
            <translation>复制关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>A collection needs one level. Add another before you remove this one.</source>
            <translation>关卡集至少需要一个关卡。请先添加另一个，再移除此关卡。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Remove the level</source>
            <translation>移除关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Move the level</source>
            <translation>移动关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Sort the levels</source>
            <translation>关卡排序</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Open levels</source>
            <translation>打开关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Save the levels</source>
            <translation>保存关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Update pars and difficulties</source>
            <translation>更新标准推数和难度</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>%n levels are not rated yet; save again later to store their difficulties</source>
            <translation>
                <numerusform>还有 %n 关尚未评级；请稍后再次保存以记下难度</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>{}.

Publish all the same?</source>
            <translation>{}。

仍要发布吗？</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.hpp" />
            <source>Level Editor</source>
            <translation>关卡编辑器</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Return (T)</source>
            <translation>返回 (T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Try it (T)</source>
            <translation>试玩 (T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Levels</source>
            <translation>关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>This level</source>
            <translation>本关</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Open</source>
            <translation>打开</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Save</source>
            <translation>保存</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Publish</source>
            <translation>发布</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Add</source>
            <translation>添加</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Copy</source>
            <translation>复制</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Remove</source>
            <translation>移除</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Sort</source>
            <translation>排序</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Generate</source>
            <translation>生成</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Watch</source>
            <translation>观看</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Keep solution</source>
            <translation>保留解法</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Make harder</source>
            <translation>加大难度</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Dead squares</source>
            <translation>死格</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Unused floor</source>
            <translation>未用到的地板</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Shape</source>
            <translation>形状</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Turn</source>
            <translation>旋转</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Mirror</source>
            <translation>翻转</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Boxes on goals, to design backwards</source>
            <translation>箱子放到目标点，倒着设计</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>{} × {}   Boxes: {}   Goals: {}</source>
            <translation>{} × {}   箱子：{}   目标点：{}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Moves: {}   Pushes: {}   T returns to the editor.</source>
            <translation>步数：{}   推数：{}   按 T 返回编辑器。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Solved!</source>
            <translation>过关！</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/kept_figures.cpp" />
            <source>%n levels cannot be solved: {}</source>
            <translation>
                <numerusform>有 %n 关无解：{}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/kept_figures.cpp" />
            <source>%n levels have a par that is false or out of date: {}</source>
            <translation>
                <numerusform>有 %n 关的标准推数有误或已过时：{}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Not playable yet</source>
            <translation>还不能玩</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Cannot be solved</source>
            <translation>无解</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Not known yet</source>
            <translation>尚无结论</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/level_list.cpp" />
            <source>%n pushes</source>
            <translation>
                <numerusform>%n 推</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Any</source>
            <translation>不限</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Boxes</source>
            <translation>箱子</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Largest size</source>
            <translation>最大尺寸</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Difficulty</source>
            <translation>难度</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Seconds a level</source>
            <translation>每关秒数</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>As hard as it can</source>
            <translation>尽可能难</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>The level has a difficulty of {} now.</source>
            <translation>本关目前的难度为 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Frames mark what has changed.</source>
            <translation>方框标出了改动之处。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>To keep a part as it is, select it first.</source>
            <translation>要保留某一部分，请先选中它。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>The selected part stays as it is.</source>
            <translation>选中的部分保持不变。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Replace the level</source>
            <translation>替换本关</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Add as a new level</source>
            <translation>添加为新关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Search longer</source>
            <translation>搜索更久</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Generate levels</source>
            <translation>生成关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Add the selected levels</source>
            <translation>添加选中的关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The level is too large for the solver.</source>
            <translation>此关卡对求解器来说太大了。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver found no answer within {} MiB.</source>
            <translation>求解器在 {} MiB 内存内没有得出结果。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver found no answer in %n seconds.</source>
            <translation>
                <numerusform>求解器在 %n 秒内没有得出结果。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Solvable in %n pushes</source>
            <translation>
                <numerusform>%n 推可解</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Solvable in at most %n pushes</source>
            <translation>
                <numerusform>至多 %n 推可解</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>{}.</source>
            <extracomment>Ends a sentence.</extracomment>
            <translation>{}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver is searching.</source>
            <translation>求解器正在搜索。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>This solution has %n moves.</source>
            <translation>
                <numerusform>此解法共 %n 步。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>None has fewer pushes.</source>
            <translation>没有推数更少的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Looking for a shorter one.</source>
            <translation>正在寻找更短的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>There may be a shorter one.</source>
            <translation>可能还有更短的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>No way of pushing brings every box to a goal.</source>
            <translation>无论怎么推，都无法把所有箱子推到目标点。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/made_levels_dialog.cpp" />
            <source>%n levels could not be made: {}.</source>
            <translation>
                <numerusform>有 %n 关未能生成：{}。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/made_levels_dialog.cpp" />
            <source>Difficulty {}</source>
            <translation>难度 {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Correct</source>
            <translation>更正</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Draw</source>
            <translation>绘制</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Move</source>
            <translation>移动</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_view.cpp" />
            <source>Level being edited</source>
            <translation>正在编辑的关卡</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>Picture</source>
            <translation>图片</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>The pen changes all cells that look alike</source>
            <translation>画笔同时更改所有外观相同的格子</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>The level was read from the picture.</source>
            <translation>已从图片中读出关卡。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>%n cells are in doubt. Click one with the pen to try what else it may be.</source>
            <translation>
                <numerusform>有 %n 个格子存疑。用画笔点击，可以试试它还可能是什么。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>{}: {}.</source>
            <extracomment>A difficulty, and why the level is that hard.</extracomment>
            <translation>{}：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>{}; {}</source>
            <translation>{}；{}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par is {}, not {} as the notes say.</source>
            <translation>标准推数是 {}，而不是备注中的 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par of {} in the notes is false.</source>
            <translation>备注中的标准推数 {} 有误。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par of {} was noted for another board.</source>
            <translation>标准推数 {} 是为改动前的关卡记下的。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Correct the par</source>
            <translation>更正标准推数</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Remove the par</source>
            <translation>移除标准推数</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>This is the same as level {}, {}.</source>
            <translation>此关卡与第 {} 关 {} 相同。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The wall has a gap. Enclose closes it.</source>
            <translation>墙有缺口，可用“围住”封闭。</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Broken, but kept: {}.</source>
            <translation>已失效但仍保留：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>English</source>
            <extracomment>The name of your language in the Language menu. If a model made the translation, say so here.</extracomment>
            <translation>简体中文（由 AI 模型翻译）</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>The language changes when you next start SknKit.</source>
            <translation>语言将在下次启动 SknKit 时更改。</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>Lan&amp;guage</source>
            <translation>语言/Language(&amp;G)</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>The system's language</source>
            <translation>跟随系统</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_card.cpp" />
            <source>{} of {} solved</source>
            <translation>已过 {} / {} 关</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Start playing (Enter)</source>
            <translation>开始游戏（回车）</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Go on (Enter)</source>
            <translation>继续（回车）</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Level of the day</source>
            <translation>每日一关</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>The same for everyone</source>
            <translation>人人相同</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>A new level</source>
            <translation>新关卡</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Made for you</source>
            <translation>为你生成</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Add levels</source>
            <translation>添加关卡</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>A file or a zip</source>
            <translation>文件或 zip</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Or drop a folder here</source>
            <translation>也可把文件夹拖到这里</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Missing</source>
            <translation>已丢失</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Cannot be read</source>
            <translation>无法读取</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Library</source>
            <translation>关卡库</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Remove from the library...</source>
            <translation>从关卡库中移除...</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Find a collection</source>
            <translation>查找关卡集</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Reading the level files...</source>
            <translation>正在读取关卡文件...</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>{} of %n levels solved</source>
            <translation>
                <numerusform>共 %n 关，已过 {} 关</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>{} of %n collections finished</source>
            <translation>
                <numerusform>共 %n 个关卡集，已完成 {} 个</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Remove {} from the library? The files and your progress stay.</source>
            <translation>要从关卡库中移除 {} 吗？文件和你的进度都会保留。</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/level_maker.cpp" />
            <source>Making the level...</source>
            <translation>正在生成关卡...</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/level_maker.cpp" />
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk up</source>
            <translation>向上走</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk right</source>
            <translation>向右走</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk down</source>
            <translation>向下走</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk left</source>
            <translation>向左走</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Point at a square, and click it</source>
            <translation>指向格子并单击</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Confirm, or go on after a win</source>
            <translation>确认，或过关后继续</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Stop pointing, or dismiss a message</source>
            <translation>停止指向，或关闭消息</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>the {} menu</source>
            <translation>“{}”菜单</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Press a key...</source>
            <translation>请按键...</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Change the keys</source>
            <translation>更改按键</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Click a key, then press the one that you want in its place.</source>
            <translation>单击一个按键，再按下想用来替换它的键。</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Remove this key</source>
            <translation>移除此按键</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Also: {}</source>
            <translation>也用于：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>A key can do only one thing. Change or remove it at {}.</source>
            <translation>一个按键只能有一种用途。请在 {} 处更改或移除它。</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>{} or {}</source>
            <translation>{} 或 {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>✓ Solved</source>
            <translation>✓ 已过关</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>%n boxes</source>
            <translation>
                <numerusform>%n 个箱子</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Title, author or number</source>
            <translation>标题、作者或编号</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Any size</source>
            <translation>任意大小</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Up to 10 a side</source>
            <translation>边长 10 以内</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>11 to 20 a side</source>
            <translation>边长 11 至 20</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Over 20 a side</source>
            <translation>边长超过 20</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Solved or not</source>
            <translation>不限是否过关</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Unsolved</source>
            <translation>未过关</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Solved</source>
            <translation>已过关</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Search</source>
            <translation>搜索</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Size</source>
            <translation>大小</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Searching...</source>
            <translation>正在搜索...</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>%n levels</source>
            <translation>
                <numerusform>%n 个关卡</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>{} of %n levels</source>
            <translation>
                <numerusform>%n 个关卡中的 {} 个</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>None is known yet</source>
            <translation>暂无已知解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Make a move first: Restart leads back to the start.</source>
            <translation>请先走一步：“重来”即可回到起点。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Save a snapshot</source>
            <translation>保存存档</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>The snapshot is saved.</source>
            <translation>存档已保存。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>This level cannot be played in reverse.</source>
            <translation>此关卡不能逆推。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Watch the first solution</source>
            <translation>观看第一个解法(&amp;W)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>No solution of this level is known yet.</source>
            <translation>此关卡暂无已知解法。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Watch a &amp;solution</source>
            <translation>观看解法(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Pause or go on</source>
            <translation>暂停或继续(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Faster</source>
            <translation>加快(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>S&amp;lower</source>
            <translation>减慢(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Play &amp;on from here</source>
            <translation>从这里接着玩(&amp;O)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Back to my game</source>
            <translation>回到我的游戏(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Save a s&amp;napshot...</source>
            <translation>保存存档(&amp;N)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Return &amp;to the last snapshot</source>
            <translation>回到上一个存档(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>There is no snapshot to return to.</source>
            <translation>没有可返回的存档。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Return to the last &amp;branch</source>
            <translation>回到上一个分支(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>There is no branch to return to.</source>
            <translation>没有可返回的分支。</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Play &amp;in reverse, or forwards</source>
            <translation>切换逆推或正推(&amp;I)</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Import solutions...</source>
            <translation>导入解法(&amp;I)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Import solutions</source>
            <translation>导入解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>I&amp;mports so far...</source>
            <translation>导入记录(&amp;M)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Export solutions</source>
            <translation>导出解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>E&amp;xport this level's solutions...</source>
            <translation>导出本关的解法(&amp;X)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Export &amp;all solutions...</source>
            <translation>导出全部解法(&amp;A)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>By {}</source>
            <translation>作者：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>The file has no notes on it.</source>
            <translation>文件中没有相关备注。</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Level: {}</source>
            <translation>关卡：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Collection: {}</source>
            <translation>关卡集：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Notes and licence</source>
            <translation>备注与许可协议</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Sound</source>
            <translation>声音(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Animation</source>
            <translation>动画(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>S&amp;peed of moves</source>
            <translation>移动速度(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Slow moves</source>
            <translation>慢速移动(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Normal moves</source>
            <translation>常速移动(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Fast moves</source>
            <translation>快速移动(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Very fast moves</source>
            <translation>极速移动(&amp;V)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Light or dark</source>
            <translation>浅色或深色(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>As the &amp;system is</source>
            <translation>跟随系统(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Light</source>
            <translation>浅色(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Dark</source>
            <translation>深色(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Deadlock warning</source>
            <translation>死锁警告(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Go on after a win</source>
            <translation>过关后自动继续(&amp;G)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Ruler</source>
            <translation>标尺(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Chequered floor</source>
            <translation>棋盘格地板(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>Count &amp;box lines, changes and sessions</source>
            <translation>统计直推、换箱和连推次数(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Walk to a square</source>
            <translation>走到某一格</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click it</source>
            <translation>单击该格</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Push a box to a square</source>
            <translation>把箱子推到某一格</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drag it there, or click it and then a marker</source>
            <translation>把它拖过去，或先单击它再单击标记</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>See which boxes can reach a square</source>
            <translation>查看哪些箱子能到达某格</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click it with the right button, or point at it and add Shift</source>
            <translation>右键单击该格，或指向它并加按 Shift</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>In reverse, walk without pulling</source>
            <translation>逆推时只走不拉</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Shift and a direction</source>
            <translation>Shift 加方向</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>In reverse, jump before the first pull</source>
            <translation>逆推时在第一次拉箱前跳跃</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click a square</source>
            <translation>单击一个格子</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Go through the history</source>
            <translation>浏览历史记录</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The wheel, or the slider</source>
            <translation>滚轮或滑块</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Zoom</source>
            <translation>缩放</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Ctrl+wheel</source>
            <translation>Ctrl+滚轮</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Look around when zoomed</source>
            <translation>放大后查看四周</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drag with the right button</source>
            <translation>按住右键拖动</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Open a level or a skin</source>
            <translation>打开关卡或皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drop its file on the window</source>
            <translation>把文件拖放到窗口上</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: walk, go on, undo, redo, hint</source>
            <translation>手柄：行走、继续、撤销、重做、提示</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The pad or the left stick, A, B, X, Y</source>
            <translation>方向键或左摇杆、A、B、X、Y</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: other levels, their list, the library</source>
            <translation>手柄：切换关卡、关卡列表、关卡库</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The shoulders, Back, Start</source>
            <translation>肩键、Back、Start</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: restart, go back to where it can be solved</source>
            <translation>手柄：重新开始、退回到仍可解的局面</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The left trigger, the right trigger</source>
            <translation>左扳机、右扳机</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Li&amp;brary</source>
            <translation>关卡库(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Moves</source>
            <translation>走法(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Level</source>
            <translation>关卡(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Replay</source>
            <translation>回放(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Solver</source>
            <translation>求解器(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Options</source>
            <translation>选项(&amp;O)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;How to play</source>
            <translation>玩法(&amp;H)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Change the keys...</source>
            <translation>更改按键(&amp;C)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Show the library, or the board</source>
            <translation>显示关卡库或棋盘(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Find a level or a collection</source>
            <translation>查找关卡或关卡集(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Add files...</source>
            <translation>添加文件(&amp;A)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Add a f&amp;older...</source>
            <translation>添加文件夹(&amp;O)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Add a folder of levels</source>
            <translation>添加关卡文件夹</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>A &amp;new level</source>
            <translation>新关卡(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Level of the &amp;day</source>
            <translation>每日一关(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Open levels...</source>
            <translation>打开关卡(&amp;O)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Open a &amp;skin...</source>
            <translation>打开皮肤(&amp;S)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Encoding of the &amp;levels...</source>
            <translation>关卡的编码(&amp;L)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Legend for the levels' s&amp;ymbols...</source>
            <translation>关卡符号的图例(&amp;Y)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Encoding of the s&amp;kin...</source>
            <translation>皮肤的编码(&amp;K)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Export as a picture...</source>
            <translation>导出为图片(&amp;E)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Export the position</source>
            <translation>导出局面</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Publish as a &amp;web site...</source>
            <translation>发布为网站(&amp;W)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>E&amp;dit this level</source>
            <translation>编辑此关卡(&amp;D)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Edit this skin in the S&amp;tudio</source>
            <translation>在工作室中编辑此皮肤(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Make a &amp;new skin in the Studio</source>
            <translation>在工作室中制作新皮肤(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Undo a move</source>
            <translation>撤销一步(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Undo a &amp;push</source>
            <translation>撤销一推(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Redo a move</source>
            <translation>重做一步(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Redo a pus&amp;h</source>
            <translation>重做一推(&amp;H)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Re&amp;start the level</source>
            <translation>重玩本关(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Redo &amp;all</source>
            <translation>全部重做(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Copy the level and moves</source>
            <translation>复制关卡和走法(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Copy the &amp;moves only</source>
            <translation>仅复制走法(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Paste a le&amp;vel, its picture or moves</source>
            <translation>粘贴关卡、关卡图片或走法(&amp;V)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Every other level here is solved.</source>
            <translation>这里的其他关卡都已过关。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Next &amp;unsolved level</source>
            <translation>下一个未过的关卡(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Previous un&amp;solved level</source>
            <translation>上一个未过的关卡(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Notes and &amp;licence</source>
            <translation>备注与许可协议(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Browse levels</source>
            <translation>浏览关卡(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>S&amp;cores of the collection</source>
            <translation>关卡集成绩(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Solutions &amp;and snapshots</source>
            <translation>解法与存档(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Skins</source>
            <translation>皮肤(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Rotate</source>
            <translation>旋转(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Mirror</source>
            <translation>翻转(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Upright again</source>
            <translation>恢复原方向(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Fit the window</source>
            <translation>适应窗口(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Fu&amp;ll screen</source>
            <translation>全屏(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. Choose File &gt; Encoding of the skin.</source>
            <translation>{}。请选择“文件 &gt; 皮肤的编码”。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. Choose File &gt; Encoding of the levels.</source>
            <translation>{}。请选择“文件 &gt; 关卡的编码”。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. The levels stay as they were.</source>
            <translation>{}。关卡保持不变。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>The level file has changed, and was read again.</source>
            <translation>关卡文件已更改，已重新读取。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>Open a file first: there is none to read again.</source>
            <translation>请先打开一个文件：目前没有可重新读取的文件。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>Added to the library.</source>
            <translation>已加入关卡库。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>The picture left a doubt. To compare, open it in the editor.</source>
            <translation>图片有存疑之处。可在编辑器中打开它进行对照。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>Play in its own look</source>
            <translation>用图片的外观来玩</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>the clipboard holds neither a level nor moves</source>
            <translation>剪贴板中既没有关卡也没有走法</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>{}: {}. You can play, but nothing is saved.</source>
            <translation>{}：{}。你可以继续玩，但不会保存任何内容。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>Another program holds the saved progress. Yours is stored as soon as it lets go, even if you close this window.</source>
            <translation>另一个程序正占用已保存的进度。它一释放，你的进度就会保存，即使你关闭此窗口也一样。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>{}. The last good skin stays.</source>
            <translation>{}。将继续使用上一个正常的皮肤。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>These levels have no file of their own. Copy the level, and paste it into the editor.</source>
            <translation>这些关卡没有单独的文件。请复制此关卡，再粘贴到编辑器中。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>A picture's name must end in .png, .jpg, .webp, .bmp or .svg.</source>
            <translation>图片的文件名必须以 .png、.jpg、.webp、.bmp 或 .svg 结尾。</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>Exported to {}</source>
            <translation>已导出到 {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>There is no solution to optimize yet.</source>
            <translation>还没有可优化的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>Optimizing until {} at the latest. You can play on.</source>
            <translation>正在优化，最迟到 {} 结束。你可以继续玩。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>Stop</source>
            <translation>停止</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>The optimizer found nothing shorter.</source>
            <translation>优化器没有找到更短的解法。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>The optimizer has shortened %n solutions, by {} in all.</source>
            <translation>
                <numerusform>优化器缩短了 %n 个解法，共减少 {}。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>File</source>
            <translation>文件</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Date</source>
            <translation>日期</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Whose</source>
            <translation>归属</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Solutions</source>
            <translation>解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Snapshots</source>
            <translation>存档</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Change whose they are</source>
            <translation>更改归属</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Take back</source>
            <translation>撤回</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Imports</source>
            <translation>导入记录</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Delete all that this import has brought? What you have played yourself stays.</source>
            <translation>要删除这次导入带来的全部内容吗？你自己走出的会保留。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>All that an earlier SknKit imported</source>
            <translation>旧版 SknKit 导入的全部内容</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Mine</source>
            <translation>我的</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>References</source>
            <translation>参考解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Nothing has been imported.</source>
            <translation>还没有导入过任何内容。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>References are other people's solutions. They show as the best known, and solve no level for you.</source>
            <translation>参考解法是别人的解法。它们显示为已知最佳，不会替你过关。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Whose are the solutions in {}?

Your own mark their levels as solved. Other people's are kept as references, to compare with.</source>
            <translation>{} 中的解法是谁的？

你自己的解法会把关卡标为已过。别人的解法只作为参考，供比较之用。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Other people's</source>
            <translation>别人的</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>In reverse</source>
            <translation>逆推</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Branch</source>
            <translation>分支</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Snapshot</source>
            <translation>存档</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best by moves</source>
            <translation>步数最佳</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best by pushes</source>
            <translation>推数最佳</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best</source>
            <translation>最佳</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Solution</source>
            <translation>解法</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>In the level's file</source>
            <translation>在关卡文件中</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Name</source>
            <translation>名称</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Moves</source>
            <translation>步数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Pushes</source>
            <translation>推数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Box
lines</source>
            <translation>直推
次数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Box
changes</source>
            <translation>换箱
次数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Pushing
sessions</source>
            <translation>连推
次数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Solutions and snapshots</source>
            <translation>解法与存档</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Name:</source>
            <translation>名称：</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Resume</source>
            <translation>继续</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Rename</source>
            <translation>重命名</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete</source>
            <translation>删除</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Import</source>
            <translation>导入</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Export</source>
            <translation>导出</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Scores</source>
            <translation>成绩</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete this solution for good?</source>
            <translation>要永久删除此解法吗？</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete this snapshot for good?</source>
            <translation>要永久删除此存档吗？</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>From push</source>
            <translation>起始推数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>To push</source>
            <translation>结束推数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>Save first</source>
            <translation>优先减少</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>Minutes at most</source>
            <translation>最多分钟数</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Optimized</source>
            <translation>优化后</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Best known</source>
            <translation>已知最佳</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Difference</source>
            <translation>差距</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Reading the solutions...</source>
            <translation>正在读取解法...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Moves/pushes, best by</source>
            <translation>步数/推数，最佳依据</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>To compare, import other people's solutions in the File menu.</source>
            <translation>如需比较，请在“文件”菜单中导入别人的解法。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>The difference over %n levels is {}.</source>
            <translation>
                <numerusform>%n 关的总差距为 {}。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>{}, {}</source>
            <extracomment>A score, as in "30 moves, 8 pushes".</extracomment>
            <translation>{}，{}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>%n moves</source>
            <translation>
                <numerusform>%n 步</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>%n pulls</source>
            <translation>
                <numerusform>%n 拉</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Found {} ({} new) and {} ({} new).</source>
            <translation>找到 {}（新增 {} 个）和 {}（新增 {} 个）。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>%n solutions</source>
            <translation>
                <numerusform>%n 个解法</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>%n snapshots</source>
            <translation>
                <numerusform>%n 个存档</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Skipped %n blocks that cannot be played.</source>
            <translation>
                <numerusform>已跳过 %n 段走不通的走法。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>There is no solution or snapshot to export yet.</source>
            <translation>还没有可导出的解法或存档。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Exported %n blocks of moves to {}</source>
            <translation>
                <numerusform>已将 %n 段走法导出到 {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Another import or export is still running.</source>
            <translation>另一项导入或导出仍在进行。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>{}

Replace the file all the same?</source>
            <translation>{}

仍要替换该文件吗？</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Imports...</source>
            <translation>导入记录...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Importing...</source>
            <translation>正在导入...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>That file holds the levels in play or your progress. Choose another name.</source>
            <translation>该文件存有正在玩的关卡或你的进度。请另选一个名称。</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Exporting...</source>
            <translation>正在导出...</translation>
        </message>
        <message>
            <location filename="../src/app/player/skin_gallery.cpp" />
            <source>Skins</source>
            <translation>皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>The optimizer is still at work. Stop it first, in the Solver menu.</source>
            <translation>优化器仍在工作。请先在“求解器”菜单中停止它。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize some pushes</source>
            <translation>优化部分推动</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>The solution has {}. Its moves before and after these pushes stay as they are.</source>
            <translation>此解法有 {}。这些推动之前和之后的走法保持不变。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize the collection</source>
            <translation>优化整个关卡集</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>For each level it takes your best solution, or else the best one known. What it finds is kept beside that.</source>
            <translation>每一关都从你的最佳解法入手，没有则用已知最佳。找到的结果会与原解法一并保留。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Hint, or play the hint</source>
            <translation>提示，或执行提示(&amp;H)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Go &amp;back to where it can be solved</source>
            <translation>退回到仍可解的局面(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Solve from here</source>
            <translation>从这里求解(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize for &amp;moves</source>
            <translation>优化步数(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize for &amp;pushes</source>
            <translation>优化推数(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize s&amp;ome pushes...</source>
            <translation>优化部分推动(&amp;O)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize the co&amp;llection...</source>
            <translation>优化整个关卡集(&amp;L)...</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>S&amp;top optimizing in the background</source>
            <translation>停止后台优化(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Cancel the solver</source>
            <translation>取消求解(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Go back there</source>
            <translation>退回那里</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Dismiss</source>
            <translation>关闭</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>{}: {} positions in {:.0f} s</source>
            <translation>{0}：{2:.0f} 秒内搜索了 {1} 个局面</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level is too large for the solver.</source>
            <translation>此关卡对求解器来说太大了。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver ran out of memory. The position may still have a solution.</source>
            <translation>求解器内存不足。此局面仍可能有解。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver ran out of time. The position may still have a solution.</source>
            <translation>求解器已超时。此局面仍可能有解。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level cannot be solved.</source>
            <translation>此关卡无解。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost, and no earlier one was solved in time.</source>
            <translation>此局面已无解，在限定时间内也没能解出更早的局面。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. The last one that can be solved is %n pushes back.</source>
            <translation>
                <numerusform>此局面已无解。最近的可解局面在 %n 推之前。</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. The last one known to be solvable is %n pushes back.</source>
            <translation>
                <numerusform>此局面已无解。已知可解的最近局面在 %n 推之前。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level cannot be played, so it cannot be solved.</source>
            <translation>此关卡不能玩，因此无法求解。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver helps only with forward play.</source>
            <translation>求解器只能在正推时提供帮助。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The level is solved already.</source>
            <translation>此关卡已经解开。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Looking for a hint</source>
            <translation>正在寻找提示</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>A known solution leads on from %n pushes back. Looking for a hint from here</source>
            <translation>
                <numerusform>退回 %n 次推动即可接上已知解法。正在从这里寻找提示</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Solving</source>
            <translation>正在求解</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. Looking for the last one that can be solved</source>
            <translation>此局面已无解。正在寻找最近的可解局面</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box up.</source>
            <translation>把标出的箱子向上推。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box right.</source>
            <translation>把标出的箱子向右推。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box down.</source>
            <translation>把标出的箱子向下推。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box left.</source>
            <translation>把标出的箱子向左推。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>If Hint plays it for you, the solution counts as the solver's.</source>
            <translation>如果由“提示”替你走，解法将算作求解器的。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver's solution has {}. It does not count as yours.</source>
            <translation>求解器的解法为 {}。它不计入你的成绩。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Optimizing a solution of {}</source>
            <translation>正在优化解法（{}）</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>None has fewer moves.</source>
            <translation>没有步数更少的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver found nothing shorter than {}.</source>
            <translation>求解器没有找到比 {}更短的解法。</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver shortened {} to {}.</source>
            <translation>求解器已将 {}缩短为 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>level {} of {}</source>
            <translation>第 {} 关，共 {} 关</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>par %n pushes</source>
            <translation>
                <numerusform>标准 %n 推</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>best known {}</source>
            <translation>已知最佳 {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>open at the edge</source>
            <translation>边缘未封闭</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>✓ solved</source>
            <translation>✓ 已过关</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Best: {}</source>
            <translation>最佳：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Best by moves: {}
Best by pushes: {}</source>
            <translation>步数最佳：{}
推数最佳：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Cannot be won: {}</source>
            <translation>无法过关：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>This level cannot be solved: a box is stuck from the start.</source>
            <translation>此关卡无解：有箱子一开始就卡住了。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>A box is stuck.</source>
            <translation>有箱子卡死了。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>{} undoes.</source>
            <translation>按 {} 撤销。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Resumed a saved position.</source>
            <translation>已恢复保存的局面。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>{} restarts.</source>
            <translation>按 {} 重来。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>No box can get there.</source>
            <translation>没有箱子能到那里。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>%n boxes can get there. Click one to bring it there.</source>
            <translation>
                <numerusform>有 %n 个箱子能到那里。单击其中一个即可推过去。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Only the nearest ones were tried.</source>
            <translation>只尝试了最近的几个。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>History</source>
            <translation>历史记录</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Undo</source>
            <translation>撤销</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Redo</source>
            <translation>重做</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Restart</source>
            <translation>重来</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Hint</source>
            <translation>提示</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Lines {}, changes {}, sessions {}</source>
            <extracomment>Box lines, box changes and pushing sessions.</extracomment>
            <translation>直推 {}，换箱 {}，连推 {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>In reverse: pull the boxes to the dashed squares, or to a snapshot. Shift walks without pulling. Until the first pull, a click makes the man jump.</source>
            <translation>逆推：把箱子拉到虚线格上，或拉成某个存档的局面。按住 Shift 只走不拉。第一次拉箱之前，单击可让搬运工跳过去。</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Play forwards</source>
            <translation>改为正推</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Replay speed</source>
            <translation>回放速度</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Play on from here</source>
            <translation>从这里接着玩</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Back to my game</source>
            <translation>回到我的游戏</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Replaying at %n moves a second</source>
            <translation>
                <numerusform>正在回放，每秒 %n 步</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Paused at %n moves a second</source>
            <translation>
                <numerusform>已暂停，每秒 %n 步</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Got it</source>
            <translation>知道了</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>How to play</source>
            <translation>玩法</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Walk with the arrow keys, or click a square. Walk into a box to push it, or drag it.</source>
            <translation>用方向键行走，或单击某一格。走向箱子即可推动它，也可以用鼠标拖动。</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Bring every box to a goal. You can never pull one, so keep boxes out of corners.</source>
            <translation>把每个箱子都推到目标点上。箱子只能推不能拉，所以别推进墙角。</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Backspace undoes, F3 gives a hint, and F1 lists all the keys.</source>
            <translation>退格键撤销，F3 给出提示，F1 列出全部按键。</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Reverse and forward play have met.</source>
            <translation>逆推与正推已经会合。</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>{} and {}</source>
            <extracomment>A score, as in "30 moves and 8 pushes".</extracomment>
            <translation>{}，{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Your best so far</source>
            <translation>你的最佳成绩</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>On par</source>
            <translation>正好达到标准推数</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/win_card.cpp" />
            <source>Par is %n pushes</source>
            <translation>
                <numerusform>标准为 %n 推</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Best known: {}</source>
            <translation>已知最佳：{}</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Not every move was yours, so this does not count.</source>
            <translation>并非每一步都是你走的，所以这次不计入成绩。</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Next level</source>
            <translation>下一关</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>That completes the collection.</source>
            <translation>整个关卡集都已完成。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The picture shows no clear grid: drag the handles until it fits, drag over any rectangle, or say that it is a screenshot.</source>
            <translation>图片没有明显的网格：请拖动控制点使其吻合，拖选任意矩形，或说明这是截图。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The sheet is cut like the skin, into cells of {}.</source>
            <translation>精灵表已按皮肤的网格切分，单元格为 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The cells seem to be {}.</source>
            <translation>单元格大小似乎是 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>{} found; {} placed by name.</source>
            <translation>找到 {}；已按名称设置 {}。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>%n sprites</source>
            <translation>
                <numerusform>%n 个精灵</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>%n elements</source>
            <translation>
                <numerusform>%n 个元素</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>To change an element, click a sprite and then the element.</source>
            <translation>要更改元素，请先单击精灵，再单击该元素。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Click a sprite, then its element. Still needed: {}.</source>
            <translation>先单击精灵，再单击对应的元素。还缺：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Not pictures: {}.</source>
            <translation>不是图片：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Cut it as a sheet</source>
            <translation>按精灵表切分</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Add art</source>
            <translation>添加素材</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>the named sprites could not be placed: {}</source>
            <translation>无法放置已命名的精灵：{}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Cut it into cells of {}</source>
            <translation>切分为 {} 的单元格</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>This is a screenshot
of a level</source>
            <translation>这是一张
关卡截图</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Pick a key colour</source>
            <translation>选取透明色</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Pick</source>
            <translation>选取</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Type a cell, a block, a rectangle of pixels or a name, and press Enter</source>
            <translation>输入单元格、区块、像素矩形或名称，然后按回车键</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>A drag marks pixels instead of cells, as it does with Shift</source>
            <translation>拖动时标记像素而非单元格，与按住 Shift 相同</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Tag</source>
            <translation>标签</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Choose a tag</source>
            <translation>选择标签</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>here, blocks and sprites with different turns are picked one at a time; give each to the row of frames</source>
            <translation>在这里，区块和旋转方式不同的精灵要逐个选取；请把它们分别放入帧列表</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Cell</source>
            <translation>单元格</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Margin</source>
            <translation>边距</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Spacing</source>
            <translation>间距</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Then click the colour that is to be see-through</source>
            <translation>然后单击要变为透明的颜色</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Looking for the board.
Stop</source>
            <translation>正在寻找棋盘。
停止</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Capture the screenshot</source>
            <translation>从截图提取</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Change the grid</source>
            <translation>更改网格</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} is empty</source>
            <translation>{} 是空的</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} cells. Click Walls, Walk or an element.</source>
            <translation>{} 个单元格。请点击 Walls、Walk 或某个元素。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} px. Click Walls, Walk or an element.</source>
            <translation>{} 像素。请点击 Walls、Walk 或某个元素。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a sprite, or drag over a block. Then click what it is for.</source>
            <translation>点击一个精灵，或拖选一个区块，然后点击它的用途。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a sprite, then what it is for. Ctrl or Shift selects more.</source>
            <translation>先单击精灵，再单击它的用途。按 Ctrl 或 Shift 可多选。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Now click its element, in the list or on the board.</source>
            <translation>现在请在列表或棋盘上单击对应的元素。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a pose to give it these 5 frames, or join them as walls.</source>
            <translation>单击一个姿势，把这 5 帧赋给它，或将它们拼接成墙。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a pose to give it these %n frames.</source>
            <translation>
                <numerusform>单击一个姿势，把这 %n 帧赋给它。</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click the colour that is to be see-through.</source>
            <translation>请单击要变为透明的颜色。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.hpp" />
            <source>Free rectangle</source>
            <translation>自由矩形</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_tabs.cpp" />
            <source>Strip</source>
            <translation>图块条</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_tabs.cpp" />
            <source>Files</source>
            <translation>文件</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Ground</source>
            <translation>地面</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Walls</source>
            <translation>墙</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Markers</source>
            <translation>标记</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/element_list.cpp" />
            <source>%n frames</source>
            <translation>
                <numerusform>%n 帧</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>tile {}</source>
            <translation>图块 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>as {}</source>
            <translation>同 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>half size</source>
            <translation>一半大小</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>not set</source>
            <translation>未设置</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Elements</source>
            <translation>元素</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>From a block of cells</source>
            <translation>来自单元格区块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>an autotile</source>
            <translation>自动图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>a character sheet</source>
            <translation>角色行走图</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>In a sheet, drag over a block of cells. Then click here.</source>
            <translation>在精灵表中拖选一个单元格区块，然后点击这里。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Set {}</source>
            <translation>设置 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Clear {}</source>
            <translation>清除 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Frames</source>
            <translation>帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>choose a pose or a box among the elements first</source>
            <translation>请先在元素中选择一个姿势或箱子</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Remove frames</source>
            <translation>移除帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Move a frame</source>
            <translation>移动帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Drop the frames of {} here</source>
            <translation>把 {} 的帧拖放到这里</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>The man and the boxes can have frames</source>
            <translation>搬运工和箱子可以有动画帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/hand.cpp" />
            <source>the sprites for the skin are together past the limit of {} megapixels; use fewer frames, or smaller pictures</source>
            <translation>用于该皮肤的精灵合计超过 {} 百万像素的上限；请减少帧数或使用更小的图片</translation>
        </message>
        <message>
            <location filename="../src/app/studio/live_board.cpp" />
            <source>Move the wall top</source>
            <translation>移动墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/live_board.cpp" />
            <source>Move the foot</source>
            <translation>移动落脚点</translation>
        </message>
        <message>
            <location filename="../src/app/studio/paint_link.cpp" />
            <source>there is no strip to paint yet; add a tile first</source>
            <translation>还没有可绘制的图块条；请先添加图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Fit it into the cell</source>
            <translation>缩放到单元格内</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Add frames</source>
            <translation>添加帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>The sprite is scaled down to its cell.</source>
            <translation>精灵已缩小到单元格大小。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>The sprite stands at its own size. Drag it on the board to place its foot.</source>
            <translation>精灵以原始大小站立。在棋盘上拖动它即可调整落脚点。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Another</source>
            <translation>其他</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>The skin has no tiles yet</source>
            <translation>此皮肤还没有图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>{} needs a tile</source>
            <translation>{} 需要一个图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>Problems</source>
            <translation>问题</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>✓ No problems found</source>
            <translation>✓ 未发现问题</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Copyright</source>
            <translation>版权</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Email</source>
            <translation>电子邮件</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Url</source>
            <translation>网址</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Strip is kept</source>
            <translation>图块条存放</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Background is kept</source>
            <translation>背景存放</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Change {}</source>
            <translation>更改 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Embedded</source>
            <translation>内嵌</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>In a file beside it</source>
            <translation>在旁边的文件中</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Embed the image</source>
            <translation>内嵌图像</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Extract the image</source>
            <translation>提取图像</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Background</source>
            <translation>背景</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>None: the floor</source>
            <translation>无：使用地板</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>A tile: Outside</source>
            <translation>图块：Outside</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>An image...</source>
            <translation>图像...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Choose a background image</source>
            <translation>选择背景图像</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Change the background</source>
            <translation>更改背景</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Wall top across</source>
            <translation>墙顶横向偏移</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Wall top down</source>
            <translation>墙顶纵向偏移</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>px</source>
            <translation>像素</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>a rectangle of {} pixels fits no layout of walls; expected the shape of 3x3 (nine-slice), 2x3 or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 cells (47 tiles)</source>
            <translation>{} 像素的矩形不符合任何墙的布局；形状应为 3x3（九宫格）、2x3 或 2x2（RPG Maker）、4x4（十六种墙）或 12x4 个单元格（47 个图块）</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>The walls are laid out as:</source>
            <translation>墙的布局为：</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>The layout is a guess. Do the walls join? If not, try another:</source>
            <translation>布局是猜测的。墙能接上吗？如果不能，请换一种：</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>the rectangle does not show three or four rows of figures with clear space between them; fit the sheet's grid to the figures, and drag over its cells</source>
            <translation>矩形中没有三行或四行彼此隔开的角色；请让精灵表的网格对齐角色，再拖选其单元格</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Up</source>
            <translation>上</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Right</source>
            <translation>右</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Down</source>
            <translation>下</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Left</source>
            <translation>左</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>From the top, the rows face:</source>
            <translation>从上到下各行的朝向：</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>{} takes a block: in a sheet, drag from its first cell to its last</source>
            <translation>{} 需要一个区块：请在精灵表中从它的第一个单元格拖到最后一个</translation>
        </message>
        <message>
            <location filename="../src/app/studio/small_previews.cpp" />
            <source>At 16 px</source>
            <translation>16 像素效果</translation>
        </message>
        <message>
            <location filename="../src/app/studio/small_previews.cpp" />
            <source>In motion</source>
            <translation>动态效果</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Sprites</source>
            <translation>精灵</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the margin</source>
            <translation>拖动以设置边距</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the cell's size</source>
            <translation>拖动以设置单元格大小</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the spacing</source>
            <translation>拖动以设置间距</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>{} unused</source>
            <translation>{} 未使用</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>a frame of {}</source>
            <translation>{} 的一帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>{} keyed</source>
            <translation>{} 透明色</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Move tile</source>
            <translation>移动图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Replace tile</source>
            <translation>替换图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Drop or paste images here. Files named like Floor.png go straight to their element.</source>
            <translation>把图像拖放或粘贴到这里。名称类似 Floor.png 的文件会直接用于对应元素。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop a sheet, atlas, folder, zip or screenshot on the window</source>
            <translation>把精灵表、图集、文件夹、zip 或截图拖放到窗口上</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give an element a sprite</source>
            <translation>为元素指定精灵</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Click the sprite, then the element or its cell; or drag it there</source>
            <translation>先单击精灵，再单击元素或它的格子；也可直接拖过去</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make all walls, or the whole walk</source>
            <translation>生成所有的墙或整套行走动画</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag over a block of cells, then click Walls or Walk</source>
            <translation>拖选单元格区块，然后点击 Walls 或 Walk</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick a free rectangle</source>
            <translation>选取自由矩形</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag with Shift, or type it under Pick</source>
            <translation>按住 Shift 拖动，或在“选取”中输入</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick a block without a mouse</source>
            <translation>不用鼠标选取区块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Ctrl+Shift+arrows in the sheet, or type it under Pick</source>
            <translation>在精灵表中按 Ctrl+Shift+方向键，或在“选取”中输入</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give a pose frames</source>
            <translation>为姿势指定帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Select several with Ctrl or Shift, then click the pose</source>
            <translation>用 Ctrl 或 Shift 选中多个，再单击姿势</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Reorder or remove frames</source>
            <translation>调整帧的顺序或移除帧</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag them in their row; Delete</source>
            <translation>在帧列表中拖动；Delete 键</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give an element a tile</source>
            <translation>为元素指定图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag the tile, or an image file, onto it</source>
            <translation>把图块或图像文件拖到它上面</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>The same without a mouse</source>
            <translation>不用鼠标完成同样操作</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick the tile, then the element, then Enter</source>
            <translation>先选图块，再选元素，然后按 Enter</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Try the next tile for an element</source>
            <translation>为元素试用下一个图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Left or Right in the elements</source>
            <translation>在元素列表中按左、右方向键</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Let an element fall back</source>
            <translation>让元素改用后备图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Delete in the elements</source>
            <translation>在元素列表中按 Delete</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace a tile</source>
            <translation>替换图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop an image on its middle</source>
            <translation>把图像拖放到它的中央</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Reorder tiles</source>
            <translation>调整图块顺序</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag one onto another</source>
            <translation>把一个拖到另一个上</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Find a cell's element</source>
            <translation>查找格子对应的元素</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Click it on the board</source>
            <translation>在棋盘上单击它</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Place the wall top</source>
            <translation>放置墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag it on the board</source>
            <translation>在棋盘上拖动它</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Place a tall sprite's foot</source>
            <translation>调整高精灵的落脚点</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag it on the board; with Shift, only the pose that is shown</source>
            <translation>在棋盘上拖动；按住 Shift 则只移动当前姿势</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Play the board</source>
            <translation>在棋盘上试玩</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Arrows, W A S D or the mouse; the wheel undoes</source>
            <translation>方向键、W A S D 或鼠标；滚轮可撤销</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Load a level</source>
            <translation>载入关卡</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Mend the errors under Problems first.</source>
            <translation>请先修正“问题”中的错误。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Tiles</source>
            <translation>图块(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Make</source>
            <translation>生成(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Board</source>
            <translation>棋盘(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add a&amp;rt...</source>
            <translation>添加素材(&amp;R)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A sheet, atlas, zip, screenshot or loose pictures. Or drop them here</source>
            <translation>精灵表、图集、zip、截图或零散的图片。也可以拖放到这里</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add a &amp;folder of art...</source>
            <translation>添加素材文件夹(&amp;F)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Files named like floor.png go straight to their element</source>
            <translation>名称类似 floor.png 的文件会直接用于对应元素</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;New simple skin</source>
            <translation>新建简单皮肤(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Seven tiles to paint over</source>
            <translation>七个可供改画的图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New skin with &amp;joining walls</source>
            <translation>新建墙体相连的皮肤(&amp;J)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Adds sixteen walls and a wall top</source>
            <translation>增加十六种墙和一个墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New skin with every &amp;pose</source>
            <translation>新建含全部姿势的皮肤(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Adds walking, pushing and the markers</source>
            <translation>增加行走、推箱姿势和标记</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New e&amp;mpty skin</source>
            <translation>新建空白皮肤(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop or paste every tile yourself</source>
            <translation>自己拖放或粘贴每个图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Open a skin...</source>
            <translation>打开皮肤(&amp;O)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A .skn, or a skin of another Sokoban program</source>
            <translation>.skn 文件，或其他推箱子程序的皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Save &amp;as...</source>
            <translation>另存为(&amp;A)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Export</source>
            <translation>导出(&amp;E)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Save and p&amp;lay</source>
            <translation>保存并试玩(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A zip to share, with a preview and the credit...</source>
            <translation>用于分享的 zip，含预览图和署名...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Undo {}</source>
            <translation>撤销(&amp;U)：{}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Redo {}</source>
            <translation>重做(&amp;R)：{}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Copy the tile</source>
            <translation>复制图块(&amp;C)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Paste as a new tile, or into the element</source>
            <translation>粘贴为新图块，或粘贴到元素(&amp;P)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Paste &amp;over the tile</source>
            <translation>粘贴并覆盖图块(&amp;O)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Mirror le&amp;ft and right</source>
            <translation>左右翻转(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Turn clockwise</source>
            <translation>顺时针旋转(&amp;T)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn a&amp;nticlockwise</source>
            <translation>逆时针旋转(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Paint</source>
            <translation>绘制</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Edit in paint program</source>
            <translation>在绘图程序中编辑(&amp;E)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Choose the paint program...</source>
            <translation>选择绘图程序(&amp;C)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Add tiles...</source>
            <translation>添加图块(&amp;A)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add tiles</source>
            <translation>添加图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace</source>
            <translation>替换</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Replace the tile...</source>
            <translation>替换图块(&amp;R)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace the tile</source>
            <translation>替换图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Re&amp;move the tiles</source>
            <translation>移除图块(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove tiles</source>
            <translation>移除图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove &amp;unused tiles</source>
            <translation>移除未使用的图块(&amp;U)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove unused tiles</source>
            <translation>移除未使用的图块</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Move the tile &amp;left</source>
            <translation>左移图块(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Move the tile ri&amp;ght</source>
            <translation>右移图块(&amp;G)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Colour key</source>
            <translation>透明色</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Colour &amp;key</source>
            <translation>透明色(&amp;K)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Toggle the colour key</source>
            <translation>切换透明色</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Walls from the &amp;block</source>
            <translation>用区块生成墙(&amp;B)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Walk fro&amp;m the block</source>
            <translation>用区块生成行走动画(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Try the &amp;next layout or order of rows</source>
            <translation>尝试下一种布局或行顺序(&amp;N)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Fit the sprite just placed, or let it stand</source>
            <translation>缩放刚放置的精灵，或让它站立(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Join walls from the selection</source>
            <translation>用所选内容拼接墙(&amp;J)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Join walls</source>
            <translation>拼接墙</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Sixteen walls and a wall top (Ctrl+J). Select one wall, or five in this order:
alone, horizontal, vertical, cross, and the middle of a solid block.</source>
            <translation>十六种墙和一个墙顶（Ctrl+J）。请选择一面墙，或按以下顺序选择五面：
单独、水平、垂直、十字，以及实心墙块的中央。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Export the wall template...</source>
            <translation>导出墙模板(&amp;E)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Import the wall template...</source>
            <translation>导入墙模板(&amp;I)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Sixteen &amp;walls from the four basic ones</source>
            <translation>由四种基本墙生成十六种墙(&amp;W)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make sixteen walls</source>
            <translation>生成十六种墙</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Four &amp;directions from one man...</source>
            <translation>由一个搬运工生成四个方向(&amp;D)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make four directions</source>
            <translation>生成四个方向</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Alpha from this tile's colour key</source>
            <translation>将此图块的透明色转为 Alpha(&amp;A)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn the colour key into alpha</source>
            <translation>将透明色转为 Alpha</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Alpha from a&amp;ll colour keys</source>
            <translation>将所有透明色转为 Alpha(&amp;L)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn colour keys into alpha</source>
            <translation>将所有透明色转为 Alpha</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Another tile &amp;size...</source>
            <translation>更改图块大小(&amp;S)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Resize the skin</source>
            <translation>调整皮肤大小</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Tile width in pixels</source>
            <translation>图块宽度（像素）</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Load a level...</source>
            <translation>载入关卡(&amp;L)...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>The &amp;sample board</source>
            <translation>示例棋盘(&amp;S)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Restart</source>
            <translation>重来(&amp;R)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top up</source>
            <translation>向上微调落脚点或墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top down</source>
            <translation>向下微调落脚点或墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top left</source>
            <translation>向左微调落脚点或墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top right</source>
            <translation>向右微调落脚点或墙顶</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Images</source>
            <translation>图像</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Level, from 1 to {}</source>
            <translation>关卡（1 至 {}）</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Rotating him (seen from above)</source>
            <translation>旋转（俯视）</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Mirroring him (seen from the side)</source>
            <translation>翻转（侧视）</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>The man you drew &amp;faces</source>
            <translation>所画搬运工的朝向(&amp;F)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>&amp;Make the others by</source>
            <translation>其他方向的生成方式(&amp;M)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_document.cpp" />
            <source>The strip had been changed here since your paint program opened it. If tiles are now in the wrong places, undo, save, and open the strip there again.</source>
            <translation>绘图程序打开图块条之后，它又在这里被更改过。如果图块位置错乱，请撤销并保存，然后在绘图程序中重新打开图块条。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Skin Studio</source>
            <translation>皮肤工作室</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>This skin already works. Choose "Paint" to paint over it, or drop images on its tiles. Then save, and play it.</source>
            <translation>此皮肤已经可用。选择“绘制”来改画，或把图像拖放到图块上，然后保存并试玩。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The picture is read as a finished skin in the Common Skin Format.</source>
            <translation>该图片被当作 Common Skin Format 的成品皮肤读取。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Use it as art instead</source>
            <translation>改为当作素材使用</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Read it as a finished skin</source>
            <translation>当作成品皮肤读取</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Art</source>
            <translation>素材</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Add a folder of art</source>
            <translation>添加素材文件夹</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>These walls are larger than their cells, so a template cannot hold them. To paint one, copy its tile, and paste the result over it.</source>
            <translation>这些墙比单元格大，模板无法容纳。要绘制其中一个，请复制它的图块，再把结果粘贴上去。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Export the wall template</source>
            <translation>导出墙模板</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Paint over {}: the block's middle is the wall top. Then choose Make, Import the wall template.</source>
            <translation>请在 {} 上改画：墙块的中央是墙顶。然后选择“生成 &gt; 导入墙模板”。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Import the wall template</source>
            <translation>导入墙模板</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Save the skin</source>
            <translation>保存皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Mend the errors under Problems first: only a .skn can be saved with errors.</source>
            <translation>请先修正“问题”中的错误：只有 .skn 可以带着错误保存。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The exported skin will lack something:</source>
            <translation>导出的皮肤将缺少一些内容：</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Export the skin</source>
            <translation>导出皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Exported {}</source>
            <translation>已导出 {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Your paint program is opening {}.</source>
            <translation>绘图程序正在打开 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>No program could be started. Please open {}.</source>
            <translation>无法启动任何程序。请自行打开 {}。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The studio follows each save of it. To use another program: Tiles, Choose the paint program.</source>
            <translation>每次保存该文件，工作室都会同步更新。要换用其他程序，请选择“图块 &gt; 选择绘图程序”。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Large sprites lie in parts at the end of the strip. To paint one whole, copy its tile, and paste the result over it.</source>
            <translation>大精灵被分成几块放在图块条末尾。要完整地绘制它，请复制它的图块，再把结果粘贴上去。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Choose the paint program</source>
            <translation>选择绘图程序</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Drop your art here, or paint it in your own program. The studio does the rest.</source>
            <translation>把素材拖放到这里，或用你自己的程序绘制。其余的交给工作室。</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Board: play it, or click a cell to find its element</source>
            <translation>棋盘：可以试玩，或单击格子查找对应元素</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Skin</source>
            <translation>皮肤</translation>
        </message>
        <message>
            <location filename="../src/app/studio/tile_drops.cpp" />
            <source>there is no image to paste</source>
            <translation>没有可粘贴的图像</translation>
        </message>
        <message>
            <location filename="../src/app/studio/tile_drops.cpp" />
            <source>Placed by the names of their files: {}.</source>
            <translation>已按文件名放置：{}。</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/file_choice.cpp" />
            <source>All files</source>
            <translation>所有文件</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/file_choice.cpp" />
            <source>Levels and screenshots</source>
            <translation>关卡和截图</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>{}  or  {}</source>
            <translation>{}  或  {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>In the window</source>
            <translation>在窗口中</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>Keys</source>
            <translation>按键</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/keys.cpp" />
            <source>{} (by place)</source>
            <extracomment>A key that is known by its place on the keyboard, whatever letter it types.</extracomment>
            <translation>{}（按键位）</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/live_skin.cpp" />
            <source>the file has lost its [END], so it may be half written</source>
            <translation>文件的 [END] 不见了，可能只写入了一半</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/message_bar.cpp" />
            <source>... and %n more</source>
            <translation>
                <numerusform>……还有 %n 条</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/message_bar.cpp" />
            <source>{}, line {}: {}</source>
            <translation>{}，第 {} 行：{}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/picture_scanner.cpp" />
            <source>Looking for the level in the picture</source>
            <translation>正在图片中寻找关卡</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Skin: {}</source>
            <translation>皮肤：{}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Level {}</source>
            <translation>第 {} 关</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>No e-mail address was found in it.</source>
            <translation>其中没有发现电子邮件地址。</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>It holds %n e-mail addresses: {}</source>
            <translation>
                <numerusform>其中有 %n 个电子邮件地址：{}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>What the site makes public</source>
            <translation>网站将公开的内容</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Anyone who opens the site can read this:</source>
            <translation>打开网站的任何人都能看到：</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Publish the solutions of %n levels</source>
            <translation>
                <numerusform>公开 %n 个关卡的解法</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Give hints, which lead to a solution too</source>
            <translation>提供提示（提示也能引向解法）</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>This program was built without hints for sites</source>
            <translation>此程序构建时未包含网站提示功能</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Choose a folder...</source>
            <translation>选择文件夹...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/question.cpp" />
            <source>{}

It may be a private picture of yours, and whoever gets the result would get it too. Copy it all the same?</source>
            <translation>{}

这可能是你的私人图片，得到结果的人也会得到它。仍要复制吗？</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Western European</source>
            <translation>西欧</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Central European</source>
            <translation>中欧</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Cyrillic</source>
            <translation>西里尔文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Greek</source>
            <translation>希腊文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Turkish</source>
            <translation>土耳其文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Japanese</source>
            <translation>日文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Simplified Chinese</source>
            <translation>简体中文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Traditional Chinese</source>
            <translation>繁体中文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Korean</source>
            <translation>韩文</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Automatic</source>
            <translation>自动</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Text encoding</source>
            <translation>文本编码</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Choose or type the encoding of {}:</source>
            <translation>选择或输入 {} 的编码：</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Legend</source>
            <translation>图例</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Say which usual symbol each symbol of {} stands for, as in  X=#,B=$

#  wall
$  box
.  goal
@  man
*  box on a goal
+  man on a goal
-  floor

Leave it empty if the file has the usual symbols.</source>
            <translation>请说明 {} 中的每个符号对应哪个通用符号，例如  X=#,B=$

#  墙
$  箱子
.  目标点
@  搬运工
*  目标点上的箱子
+  目标点上的搬运工
-  地板

如果文件使用通用符号，请留空。</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>{}. To make a skin from its sprites, open it in the Skin Studio.</source>
            <translation>{}。要用其中的精灵制作皮肤，请在皮肤工作室中打开它。</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Read it as a skin all the same</source>
            <translation>仍当作皮肤读取</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Choose the encoding...</source>
            <translation>选择编码...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Enter a legend...</source>
            <translation>输入图例...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The last site is still being written.</source>
            <translation>上一个网站仍在写入。</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Choose a folder for the site</source>
            <translation>选择存放网站的文件夹</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Writing the site</source>
            <translation>正在写入网站</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Writing the site: step {} of {}</source>
            <translation>正在写入网站：第 {} 步，共 {} 步</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>{}. Choose another folder for the site.</source>
            <translation>{}。请为网站另选一个文件夹。</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The site is written, but no browser opened it: {}</source>
            <translation>网站已写入，但没有浏览器打开它：{}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The site is in {}. Copy that folder to any web server.</source>
            <translation>网站位于 {}。把该文件夹复制到任意 Web 服务器即可。</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Nine-slice</source>
            <translation>九宫格</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>RPG Maker autotile</source>
            <translation>RPG Maker 自动图块</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>RPG Maker wall</source>
            <translation>RPG Maker 墙</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the top left</source>
            <translation>十六种，独立的墙在左上</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the top right</source>
            <translation>十六种，独立的墙在右上</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the bottom left</source>
            <translation>十六种，独立的墙在左下</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the bottom right</source>
            <translation>十六种，独立的墙在右下</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, from Wall_0 to Wall_F</source>
            <translation>十六种，从 Wall_0 到 Wall_F</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, numbered in another way</source>
            <translation>十六种，按其他方式编号</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>47 tiles, with the solid block first</source>
            <translation>47 个图块，实心块在前</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>47 tiles, as in Godot</source>
            <translation>47 个图块，Godot 排列</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has {} cells, which fits no layout; expected 3x3 (nine-slice), 2x3 or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 (47 tiles), as columns x rows</source>
            <translation>Walls 的区块有 {} 个单元格，不符合任何布局；按列 x 行计，应为 3x3（九宫格）、2x3 或 2x2（RPG Maker）、4x4（十六种墙）或 12x4（47 个图块）</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has {} cells, but the layout {} has {}</source>
            <translation>Walls 的区块有 {} 个单元格，但布局 {} 有 {} 个</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has an empty cell where the layout {} has a wall</source>
            <translation>Walls 的区块在布局 {} 应有墙的位置是空单元格</translation>
        </message>
        <message>
            <location filename="../src/authoring/base_skin.cpp" />
            <source>these tiles of the base were painted on its old ground, and are cut out of it: {}</source>
            <translation>基础皮肤的这些图块画在原来的地板上，已从中抠出：{}</translation>
        </message>
        <message>
            <location filename="../src/authoring/base_skin.cpp" />
            <source>the base's Pack_Goal shows its old box, so Pack stands for it; pick Pack_Goal to tell the two apart</source>
            <translation>基础皮肤的 Pack_Goal 显示的是原来的箱子，因此改用 Pack；请选取 Pack_Goal 以区分两者</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the floor of {} is taken for a block whose top face is a cell of {}; if that is wrong, give the tile's width and height</source>
            <translation>{} 的地板被当作方块，其顶面是 {} 的单元格；如果不对，请指定图块的宽度和高度</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the pick for {}, {}, is empty; cells count from 0,0 as column,row</source>
            <translation>为 {} 选取的 {} 是空的；单元格按“列,行”从 0,0 起计数</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the floor is {} and does not fill a tile of {}, since sprites are never enlarged; convert the skin to enlarge it</source>
            <translation>地板为 {}，填不满 {} 的图块，因为精灵不会被放大；要放大请转换皮肤</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the art does not show clearly how the block for Walls is laid out; these layouts fit its shape, the likeliest first: {}</source>
            <translation>从图像看不出 Walls 的区块是哪种布局；以下布局符合其形状，最可能的在前：{}</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>Walk takes a block of a sheet's cells, such as 0,0-2,3; a character sheet in a folder can be given as a source of its own</source>
            <translation>Walk 需要精灵表中的一个单元格区块，例如 0,0-2,3；文件夹中的角色行走图可以作为单独的来源给出</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>each row of the block for Walk is read as a direction, but its columns look more like that; if they are, give their order</source>
            <translation>Walk 的区块按每行一个方向读取，但它看起来更像每列一个方向；如果是这样，请给出各列的顺序</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>walls are joined from one Wall, or from Wall_0 (alone), Wall_A (horizontal), Wall_5 (vertical), Wall_F (cross) and Wall_Fill; pick those</source>
            <translation>墙由一个 Wall，或由 Wall_0（单独）、Wall_A（水平）、Wall_5（垂直）、Wall_F（十字）和 Wall_Fill 拼接而成；请选取这些</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>Wall_0 stands for the missing walls; add Wall_5, Wall_A and Wall_F to have them made</source>
            <translation>缺少的墙由 Wall_0 代替；添加 Wall_5、Wall_A 和 Wall_F 即可生成它们</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is no key of a skin; the nearest is {}</source>
            <translation>{} 不是皮肤的键；最接近的是 {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is no pick; expected KEY=PICK, such as Floor=3,0</source>
            <translation>{} 不是有效的选取；应为 KEY=PICK，例如 Floor=3,0</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is picked twice</source>
            <translation>{} 被选取了两次</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} cannot have frames; only the man and the boxes can</source>
            <translation>{} 不能有动画帧；只有搬运工和箱子可以</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>the block for {} cannot be turned</source>
            <translation>{} 的区块不能旋转</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{0} could be any of {1}: choose one, as in {0}={2}</source>
            <translation>{0} 可能是 {1} 中的任何一个：请选择其一，例如 {0}={2}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>the walls are taken from the terrain {}; to use another, make it the only one with "wall" in its name, or pick Wall</source>
            <translation>墙取自地形 {}；要用其他地形，请只让它的名称含有 "wall"，或选取 Wall</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/casting.cpp" />
            <source>the terrain {} lacks %n of the walls, which Wall stands for</source>
            <translation>
                <numerusform>地形 {} 缺少 %n 种墙，以 Wall 代替</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>guessed from names that may mean something else: {}; pick what is wrong</source>
            <translation>以下是根据名称猜测的，名称可能另有含义：{}；如有错误请自行选取</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {0}: pick a sprite, as in {0}={1}; the likeliest are {2}</source>
            <translation>没有名为 {0} 的内容：请选取一个精灵，例如 {0}={1}；最可能的是 {2}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {}: pick a sprite for each, as in {}={}</source>
            <translation>没有名为 {} 的内容：请分别选取精灵，例如 {}={}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {}: pick a sprite for each, as in {}={}, from {}</source>
            <translation>没有名为 {0} 的内容：请从 {3} 中分别选取精灵，例如 {1}={2}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>this file is not used</source>
            <translation>此文件未被使用</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/casting.cpp" />
            <source>%n are not used: {}</source>
            <translation>
                <numerusform>有 %n 个未被使用：{}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/character_sheet.cpp" />
            <source>the block for Walk has cells for {} directions, but {} are expected; each direction is a row, unless columns are asked for</source>
            <translation>Walk 的区块有 {} 个方向的单元格，但应有 {} 个；除非指定按列，否则每个方向占一行</translation>
        </message>
        <message>
            <location filename="../src/authoring/character_sheet.cpp" />
            <source>the block for Walk has an empty cell in its row for {}</source>
            <translation>Walk 的区块在 {} 那一行有空单元格</translation>
        </message>
        <message>
            <location filename="../src/authoring/convert.cpp" />
            <source>the skin names no author, so the zip credits nobody</source>
            <translation>皮肤没有注明作者，因此 zip 中没有署名</translation>
        </message>
        <message>
            <location filename="../src/authoring/derived_tiles.cpp" />
            <source>{} has no tile; the walls are made from Wall_0 (alone), Wall_5 (vertical), Wall_A (horizontal) and Wall_F (cross)</source>
            <translation>{} 没有图块；各种墙由 Wall_0（单独）、Wall_5（垂直）、Wall_A（水平）和 Wall_F（十字）生成</translation>
        </message>
        <message>
            <location filename="../src/authoring/derived_tiles.cpp" />
            <source>Man has no tile; give it one first</source>
            <translation>Man 没有图块；请先为它指定一个</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/edits.cpp" />
            <source>there is no tile {}; the strip has %n tiles</source>
            <translation>
                <numerusform>没有图块 {}；图块条共有 %n 个图块</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the image is empty</source>
            <translation>图像是空的</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the last tile cannot be removed; a strip needs at least one</source>
            <translation>不能移除最后一个图块；图块条至少需要一个</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the skin has no Wall_Top to move; give it a tile first</source>
            <translation>此皮肤没有可移动的 Wall_Top；请先为它指定图块</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>resizing needs a tile, and a size of at least 1 px</source>
            <translation>调整大小需要有图块，且大小至少为 1 像素</translation>
        </message>
        <message>
            <location filename="../src/authoring/install.cpp" />
            <source>the skin of the same name and title that was installed here has been replaced</source>
            <translation>此处已安装的同名同标题皮肤已被替换</translation>
        </message>
        <message>
            <location filename="../src/authoring/notes.cpp" />
            <source>{} has {}; expected a value such as {}</source>
            <translation>{} 的值为 {}；应为 {} 这样的值</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} takes one sprite; only the man and the boxes have frames</source>
            <translation>{} 只能用一个精灵；只有搬运工和箱子有动画帧</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/placing.cpp" />
            <source>an element has at most %n frames</source>
            <translation>
                <numerusform>一个元素最多有 %n 帧</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>no sprite is selected</source>
            <translation>未选择精灵</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} has no frame {}</source>
            <translation>{} 没有第 {} 帧</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} has no tile to turn</source>
            <translation>{} 没有可旋转的图块</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>select one wall, or five in this order: alone, horizontal, vertical, cross, and the middle of a solid block</source>
            <translation>请选择一面墙，或按以下顺序选择五面：单独、水平、垂直、十字，以及实心墙块的中央</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>floor</source>
            <translation>地板</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a goal</source>
            <translation>目标点</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a box</source>
            <translation>箱子</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a box on a goal</source>
            <translation>目标点上的箱子</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>the man</source>
            <translation>搬运工</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>the man on a goal</source>
            <translation>目标点上的搬运工</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a wall</source>
            <translation>墙</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>what was read as {} may be {}, at (row, column) {}</source>
            <extracomment>The values are "a box", "a goal or a wall" and "(2, 3), (4, 5)".</extracomment>
            <translation>读作{}的格子也可能是{}，位置（行, 列）：{}</translation>
        </message>
        <message>
            <location filename="../src/authoring/tile_folder.cpp" />
            <source>this file is not part of the skin, but `build` will read it; remove it</source>
            <translation>此文件不属于该皮肤，但 `build` 会读取它；请将其移除</translation>
        </message>
        <message>
            <location filename="../src/authoring/wall_template.cpp" />
            <source>the picture is {}; a wall template is 8 tiles wide and 5 high</source>
            <translation>图片为 {}；墙模板应宽 8 个图块、高 5 个图块</translation>
        </message>
        <message>
            <location filename="../src/authoring/wall_template.cpp" />
            <source>the template is empty at {},{}, where {} belongs</source>
            <translation>模板在 {},{} 处是空的，那里应是 {}</translation>
        </message>
        <message>
            <location filename="../src/export/animation/gif.cpp" />
            <source>cannot write the GIF</source>
            <translation>无法写入 GIF</translation>
        </message>
        <message>
            <location filename="../src/export/picture_writer.cpp" />
            <source>cannot write the picture as {}: {}</source>
            <translation>无法将图片写为 {}：{}</translation>
        </message>
        <message>
            <location filename="../src/export/site/site.cpp" />
            <source>the site was not written</source>
            <translation>网站未写入</translation>
        </message>
        <message>
            <location filename="../src/formats/atlas/atlas_format.cpp" />
            <source>Texture atlas</source>
            <translation>纹理图集</translation>
        </message>
        <message>
            <location filename="../src/formats/boxman/boxman_format.cpp" />
            <source>the picture is {} pixels; expected {} square tiles for a BoxMan skin</source>
            <translation>图片为 {} 像素；BoxMan 皮肤应有 {} 个正方形图块</translation>
        </message>
        <message>
            <location filename="../src/formats/boxman/boxman_format.cpp" />
            <source>the picture is read as a BoxMan skin of {} tiles, which its art suggests, though BoxMan's own are BMP files</source>
            <translation>根据图像内容，该图片被当作含 {} 个图块的 BoxMan 皮肤读取，不过 BoxMan 自己的皮肤是 BMP 文件</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>this folder holds no skin</source>
            <translation>此文件夹中没有皮肤</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>this folder holds several skins; name one of {}</source>
            <translation>此文件夹中有多个皮肤；请指定其中之一：{}</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>no such file, and no skin of that name; the skins are: {}</source>
            <translation>没有此文件，也没有同名的皮肤；现有皮肤：{}</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet is {} pixels and is read as {} tiles, which its art suggests; if it looks wrong, name its columns and rows</source>
            <translation>精灵表为 {} 像素，根据图像内容按 {} 个图块读取；如果看起来不对，请指定列数和行数</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet has the old 16-wall layout (Wall type=4x4), which cannot be read; expected Wall type=3x2</source>
            <translation>精灵表使用旧的 16 墙布局（Wall type=4x4），无法读取；应为 Wall type=3x2</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet is {} pixels and is read as {} tiles, which is no known layout; if it looks wrong, name its columns and rows</source>
            <translation>精灵表为 {} 像素，按 {} 个图块读取，这不是已知的布局；如果显示有误，请指定列数和行数</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the common format cannot hold %n of the 16 walls; they will be made of quarters of Wall_0, Wall_5, Wall_A and Wall_F</source>
            <translation>
                <numerusform>common 格式无法保存 16 种墙中的 %n 种；它们将由 Wall_0、Wall_5、Wall_A 和 Wall_F 的四分之一块拼成</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the common format cannot hold the wall top's offset; only its part in the middle of a block is kept</source>
            <translation>common 格式无法保存墙顶的偏移；只保留它位于墙块中央的部分</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>other programs will guess the wrong grid for tiles of {}; tell them that it is {}, or choose another tile size</source>
            <translation>图块为 {} 时，其他程序会猜错网格；请告诉它们网格是 {}，或选择其他图块大小</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>a sheet with animation frames cannot hold the painted credit row</source>
            <translation>含动画帧的精灵表无法保存画在图中的署名行</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the sheet has no room for its settings, and a BMP has no text fields, so title and credit are lost</source>
            <translation>精灵表没有空间保存设置，BMP 也没有文本字段，因此标题和署名会丢失</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the tiles are too small to hold the settings; title and credit are kept only in the PNG's own text fields</source>
            <translation>图块太小，容纳不下设置；标题和署名只保留在 PNG 自带的文本字段中</translation>
        </message>
        <message>
            <location filename="../src/formats/common/flat_sheet.cpp" />
            <source>a BMP sheet cannot hold see-through pixels, so the walls and the pieces are painted on their floor; a PNG keeps them</source>
            <translation>BMP 精灵表不能保存透明像素，因此墙和物件被画在地板上；PNG 可以保留透明像素</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_layout.cpp" />
            <source>the sheet is {} pixels, which fits no grid; tried square tiles in 4 or more columns and rows, then 4x4 and 4x6</source>
            <translation>精灵表为 {} 像素，不符合任何网格；已尝试至少 4 列 4 行的正方形图块，以及 4x4 和 4x6</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_layout.cpp" />
            <source>the sheet is {} pixels, which does not fit the grid {}; expected at least 4x4 whole tiles</source>
            <translation>精灵表为 {} 像素，不符合网格 {}；应至少有 4x4 个完整图块</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>neither the man nor the box is there again on a goal</source>
            <translation>搬运工和箱子都没有再出现在目标点上</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>too little of it looks like pieces on a floor, above walls that join</source>
            <translation>其中很少有内容像是地板上的物件及其下方相连的墙</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>it has more columns than a sheet uses</source>
            <translation>列数多于精灵表所用的列数</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>a wall's tile is empty</source>
            <translation>有一个墙的图块是空的</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the walls are unlike each other</source>
            <translation>各面墙彼此不像</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the man, the box or the goal would not show on the floor</source>
            <translation>搬运工、箱子或目标点在地板上会看不出来</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the walls look like the floor or a piece</source>
            <translation>墙看起来像地板或某个物件</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>this picture does not look like a Common Skin Format sheet (as {} tiles, {})</source>
            <translation>这张图片不像 Common Skin Format 精灵表（按 {} 个图块读取时，{}）</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>{} is missing; expected the column and row of its tile</source>
            <translation>缺少 {}；应为其图块的列和行</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>combined_file is missing; expected the name of the skin's image (JSoko), or a [tiles] section (Sokoban++)</source>
            <translation>缺少 combined_file；应有皮肤图像的名称（JSoko）或 [tiles] 节（Sokoban++）</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>{} is {}; expected "column, row" from 0 in an image of {} tiles</source>
            <translation>{} 为 {}；应为从 0 起的“列, 行”，图像共 {} 个图块</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/properties.cpp" />
            <source>{} is {}; expected a whole number from {} to the limit of {}</source>
            <translation>{} 为 {}；应为从 {} 到上限 {} 的整数</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the trimming of outer walls</source>
            <translation>{} 格式无法保存外墙的裁边</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold sprites that are larger than a cell, so they are made to fit</source>
            <translation>{} 格式无法保存大于单元格的精灵，因此它们被调整到单元格内</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the animation frames</source>
            <translation>{} 格式无法保存动画帧</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the frames of walking and pushing</source>
            <translation>{} 格式无法保存行走和推箱的动画帧</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the background image</source>
            <translation>{} 格式无法保存背景图像</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the pushing poses</source>
            <translation>{} 格式无法保存推箱姿势</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the standing pose (the man will stand facing down)</source>
            <translation>{} 格式无法保存站立姿势（搬运工将朝下站立）</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the title or credit that is painted into the sheet; see that the skin's text names its author</source>
            <translation>{} 格式无法保存画在精灵表中的标题或署名；请确保皮肤的文字信息写明了作者</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the markers</source>
            <translation>{} 格式无法保存标记</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>{}, nor like a BoxMan skin, whose grid is {}</source>
            <translation>{}，也不像网格为 {} 的 BoxMan 皮肤</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>a zip inside a zip is not opened; unpack the outer one first</source>
            <translation>不会打开 zip 中的 zip；请先解压外层</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>this file does not start as a zip does; it may be a failed download, or another kind of archive</source>
            <translation>此文件的开头不像 zip；可能是下载失败，或是其他类型的压缩包</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>this is no skin that can be read; expected one of: {}, or a zip that holds one</source>
            <translation>这不是可读取的皮肤；应为以下之一：{}，或包含其中之一的 zip</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: {} is out of place; expected only letters, digits, + and /</source>
            <translation>[{}] 中的 Base64 有误：不应出现 {}；只能有字母、数字、+ 和 /</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: data goes on after the closing =</source>
            <translation>[{}] 中的 Base64 有误：结尾的 = 之后还有数据</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: it is cut short, or a character is missing</source>
            <translation>[{}] 中的 Base64 有误：内容被截断或缺少字符</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/exact_tiles.cpp" />
            <source>{} has {}, which is left out; expected {}</source>
            <translation>{} 含有 {}，已忽略；应为{}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/exact_tiles.cpp" />
            <source>TILE:EXACT,CHECKSUM, with no tile named twice</source>
            <translation>“图块:原图块,校验和”，且每个图块只出现一次</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/frame_keys.cpp" />
            <source>{} is {}, and is left out; expected up to {} tile numbers from 0 to {}, with commas between them</source>
            <translation>{} 为 {}，已忽略；应为最多 {} 个从 0 到 {} 的图块编号，以逗号分隔</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{}; did you mean {}?</source>
            <translation>{}；你是想写 {} 吗？</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>unknown section {}, which is kept but not read</source>
            <translation>未知的节 {}，会保留但不读取</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>[{}] is here a second time; the one on line {} is used</source>
            <translation>[{}] 第二次出现；将使用第 {} 行的那个</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} has no effect in [{}]; it belongs in [{}]</source>
            <translation>{} 在 [{}] 中不起作用；它应放在 [{}] 中</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} is set on line {} and again on line {}; the first is used</source>
            <translation>{} 在第 {} 行和第 {} 行重复设置；将使用第一个</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} is not read; expected Key = value, or a comment that starts with ;</source>
            <translation>{} 不会被读取；应为“键 = 值”或以 ; 开头的注释</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>unknown key {}, which is kept but not read</source>
            <translation>未知的键 {}，会保留但不读取</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_values.cpp" />
            <source>{0} is {1}; expected a whole number of pixels from -{2} to {2}</source>
            <translation>{0} 为 {1}；应为 -{2} 到 {2} 之间的整数像素</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>a width and a height, the larger of which is the strip's {} px</source>
            <translation>宽度和高度，其中较大者等于图块条的 {} 像素</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>TILE:X,Y,WIDTH,HEIGHT,FIRST, where the parts from FIRST on are in the strip</source>
            <translation>“图块:X,Y,宽,高,首块”，且从首块起的各部分都在图块条内</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>four numbers of pixels: left, top, right and bottom</source>
            <translation>四个像素数：左、上、右、下</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the file is not a PNG, BMP, JPEG or GIF image</source>
            <translation>此文件不是 PNG、BMP、JPEG 或 GIF 图像</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the image could not be copied</source>
            <translation>无法复制图像</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the file would be larger than the limit of {} MiB</source>
            <translation>文件将超过 {} MiB 的上限</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>both [{}] and {} are given; the embedded image is used</source>
            <translation>同时给出了 [{}] 和 {}；将使用内嵌的图像</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>{} names {}, which lies outside the skin's folder and will not travel with the skin; if it belongs to the skin, move it there</source>
            <translation>{} 指向 {}，它位于皮肤文件夹之外，不会随皮肤一起传递；如果它属于该皮肤，请把它移进去</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the strip is {}, higher than it is wide; expected square tiles side by side in one row</source>
            <translation>图块条为 {}，高大于宽；应为并排成一行的正方形图块</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the strip is {}, so its width is no multiple of its height; the last {} px are ignored</source>
            <translation>图块条为 {}，宽度不是高度的整数倍；最后 {} 像素将被忽略</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the skin has no image; expected Image_File or an [IMAGE] section</source>
            <translation>此皮肤没有图像；应有 Image_File 或 [IMAGE] 节</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the background is left out: {}</source>
            <translation>已忽略背景：{}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no [SKIN] section; expected a .skn file</source>
            <translation>没有 [SKIN] 节；应为 .skn 文件</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Title, which Sokoban for Windows needs; the file's name stands for it</source>
            <translation>没有 Sokoban for Windows 所需的 Title；将以文件名代替</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Copyright, which Sokoban for Windows needs; name the skin's author there</source>
            <translation>没有 Sokoban for Windows 所需的 Copyright；请在其中写明皮肤的作者</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Copyright still says {}, as in a template; name the skin's author there</source>
            <translation>Copyright 仍是模板中的 {}；请在此填写皮肤的作者</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Type; Sokoban for Windows may refuse the skin without Type = 2</source>
            <translation>没有 Type；缺少 Type = 2 时，Sokoban for Windows 可能拒绝此皮肤</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Type is {}; Sokoban for Windows may refuse the skin without Type = 2</source>
            <translation>Type 为 {}；缺少 Type = 2 时，Sokoban for Windows 可能拒绝此皮肤</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>the strip has %n tiles, so expected 0 to {}</source>
            <translation>
                <numerusform>图块条有 %n 个图块，因此应为 0 到 {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>expected a tile's index</source>
            <translation>应为图块的编号</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is {}, which is not a tile number; {}</source>
            <translation>{} 为 {}，不是图块编号；{}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is {}, which is past the strip; {}</source>
            <translation>{} 为 {}，超出了图块条；{}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent is {}; expected one digit, 0 or 1, for each tile, with nothing between them</source>
            <translation>Transparent 为 {}；应为每个图块一位数字（0 或 1），中间不加任何字符</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent keys a tile past the strip, which has %n tiles; check that no digit has slipped</source>
            <translation>
                <numerusform>Transparent 为图块条之外的图块设置了透明色，而图块条只有 %n 个图块；请检查数字是否错位</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent needs exact colours, which a JPEG does not keep, so the backdrop will show in specks; save the strip as PNG</source>
            <translation>Transparent 需要精确的颜色，而 JPEG 无法保持，底色会残留成斑点；请将图块条保存为 PNG</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected the index of its tile</source>
            <translation>[SKIN] 中缺少 {}；应为其图块的编号</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected Man or Man_Down</source>
            <translation>[SKIN] 中缺少 {}；应有 Man 或 Man_Down</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected Wall, or all of Wall_0 to Wall_F</source>
            <translation>[SKIN] 中缺少 {}；应有 Wall，或 Wall_0 到 Wall_F 的全部</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Pack_Goal</source>
            <translation>Sokoban for Windows 可能拒绝此皮肤：它需要 Pack_Goal</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Man, or all of Man_Up, Man_Right, Man_Down and Man_Left</source>
            <translation>Sokoban for Windows 可能拒绝此皮肤：它需要 Man，或 Man_Up、Man_Right、Man_Down 和 Man_Left 的全部</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Wall, or all of Wall_0 to Wall_F</source>
            <translation>Sokoban for Windows 可能拒绝此皮肤：它需要 Wall，或 Wall_0 到 Wall_F 的全部</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Wall_Top_X and Wall_Top_Y with Wall_Top</source>
            <translation>Sokoban for Windows 可能拒绝此皮肤：有 Wall_Top 时还需要 Wall_Top_X 和 Wall_Top_Y</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_writer.cpp" />
            <source>the skin has no tile at all</source>
            <translation>此皮肤没有任何图块</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/skin_ini.cpp" />
            <source>this line has no "="; it is read as the key {} with the value {}</source>
            <translation>此行没有“=”；将读作键 {}，值为 {}</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/skin_ini.cpp" />
            <source>{} is given again; the value in line {} is used</source>
            <translation>{} 重复给出；将使用第 {} 行的值</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>this Sokoban++ skin names no pictures; expected a [tiles] section with a file for each tile</source>
            <translation>此 Sokoban++ 皮肤没有指定图片；应有 [tiles] 节，为每个图块指定一个文件</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is {}, and is left out; expected a colour as RRGGBB</source>
            <translation>{} 为 {}，已忽略；应为 RRGGBB 形式的颜色</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} {} is {}, and is scaled; expected {}, as real_width and real_height say</source>
            <translation>{} {} 为 {}，已缩放；按 real_width 和 real_height 应为 {}</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is missing from [tiles]; expected the name of its picture</source>
            <translation>[tiles] 中缺少 {}；应为其图片的名称</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>image_options is {}, but a background is always tiled here</source>
            <translation>image_options 为 {}，但这里的背景总是平铺</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is no key of [tiles], and is ignored</source>
            <translation>{} 不是 [tiles] 的键，已忽略</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>its pictures decode to more than the limit of {} MiB; name the skin among them, as in {}</source>
            <translation>其中的图片解码后超过 {} MiB 的上限；请指定其中的皮肤，例如 {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds no skin, and none of its %n pictures looks like a Common Skin Format sheet</source>
            <translation>
                <numerusform>zip 中没有皮肤，其中的 %n 张图片也都不像 Common Skin Format 精灵表</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>no such file in the zip</source>
            <translation>zip 中没有此文件</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>no such file in the zip; its skins are: {}</source>
            <translation>zip 中没有此文件；其中的皮肤有：{}</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds no skin; expected a .skn, an ini of JSoko or Sokoban++, or a sheet</source>
            <translation>zip 中没有皮肤；应有 .skn、JSoko 或 Sokoban++ 的 ini，或精灵表</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds several skins; name one of {}</source>
            <translation>zip 中有多个皮肤；请指定其中之一：{}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>a box must leave its goal</source>
            <translation>有箱子必须先离开目标点</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>some pushes must lead away from the goals</source>
            <translation>有几推必须远离目标点</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the boxes have to take turns</source>
            <translation>几个箱子必须轮流推</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>careless pushes seldom win</source>
            <translation>随意推很难过关</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>many ways look right and are not</source>
            <translation>许多走法看似正确，其实不然</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>there is much walking between pushes</source>
            <translation>两推之间要走很多路</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the solution is long</source>
            <translation>解法很长</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the level to start from has no solution that the solver can find</source>
            <translation>求解器找不到原关卡的解</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/game/level_figures.cpp" />
            <source>the best room that was found has space to move %n boxes</source>
            <translation>
                <numerusform>找到的最佳房间只够推动 %n 个箱子</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>no variation was clearly harder than the level's {}</source>
            <translation>没有哪个变体明显难于本关的 {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the nearest difficulty that was reached is {}</source>
            <translation>达到的最接近的难度是 {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>every further level was the same as an earlier one</source>
            <translation>之后的每一关都与先前的某一关相同</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Last position, with hints</source>
            <translation>最后的局面（用过提示）</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Last position in reverse</source>
            <translation>逆推的最后局面</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Branch after move {}</source>
            <translation>第 {} 步之后的分支</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Yours</source>
            <translation>你的</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Imported</source>
            <translation>导入的</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>With the solver</source>
            <translation>借助求解器</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Reference</source>
            <translation>参考解法</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Yours, optimized</source>
            <translation>你的（已优化）</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best by moves</source>
            <translation>你的步数最佳</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best</source>
            <translation>你的最佳</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best by pushes</source>
            <translation>你的推数最佳</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>From the level file</source>
            <translation>来自关卡文件</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Found by the solver</source>
            <translation>由求解器找到</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Finished by the solver</source>
            <translation>由求解器完成</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Optimized for moves</source>
            <translation>已优化步数</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Optimized for pushes</source>
            <translation>已优化推数</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Move {}</source>
            <translation>第 {} 步</translation>
        </message>
        <message>
            <location filename="../src/game/library/library_index.cpp" />
            <source>no level found; expected files that end in .sok, .xsb, .slc or .txt</source>
            <translation>没有找到关卡；应为以 .sok、.xsb、.slc 或 .txt 结尾的文件</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.cpp" />
            <source>there is no level that can be read</source>
            <translation>没有可读取的关卡</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>Pasted levels</source>
            <translation>粘贴的关卡</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>New levels</source>
            <translation>新关卡</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>Levels of the day</source>
            <translation>每日关卡</translation>
        </message>
        <message>
            <location filename="../src/game/library/sources.cpp" />
            <source>the list of the library's files is damaged or from a newer SknKit, and is left untouched; move it away to start a new one</source>
            <translation>关卡库的文件列表已损坏或来自更新的 SknKit，因此未作改动；把它移走即可重新开始</translation>
        </message>
        <message>
            <location filename="../src/game/lost_work.cpp" />
            <source>this file may hold solutions that the export lacks, but cannot be read: {}</source>
            <translation>该文件可能含有导出内容中没有的解法，但无法读取：{}</translation>
        </message>
        <message>
            <location filename="../src/game/lost_work.cpp" />
            <source>replacing this file would lose {} and {} of {}, or their names and notes</source>
            <translation>替换该文件会丢失 {2} 的 {0} 和 {1}，或它们的名称和备注</translation>
        </message>
        <message>
            <location filename="../src/game/progress_database.cpp" />
            <source>another program has been holding the saved progress for too long; close it and try again</source>
            <translation>另一个程序占用已保存的进度太久了；请关闭它后重试</translation>
        </message>
        <message>
            <location filename="../src/game/progress_database.cpp" />
            <source>the saved progress cannot be used ({}), and is left untouched</source>
            <translation>已保存的进度无法使用（{}），未作改动</translation>
        </message>
        <message>
            <location filename="../src/game/progress_imports.cpp" />
            <source>there is no import number {}</source>
            <translation>没有编号为 {} 的导入</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is from an earlier SknKit, and is left untouched because no copy of it can be made ({})</source>
            <translation>已保存的进度来自旧版 SknKit，因无法创建副本（{}）而未作改动</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is from a newer SknKit (version {} of its format; this one reads {}), and is left untouched</source>
            <translation>已保存的进度来自新版 SknKit（格式版本为 {}，本程序读取版本 {}），未作改动</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>this database is not SknKit's, and is left untouched</source>
            <translation>此数据库不属于 SknKit，未作改动</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is damaged, and is left untouched; move the file away to start afresh</source>
            <translation>已保存的进度已损坏，未作改动；移走该文件即可重新开始</translation>
        </message>
        <message>
            <location filename="../src/game/session_text.cpp" />
            <source>these moves cannot be played in reverse on this level</source>
            <translation>这些走法无法在此关卡中逆推</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>the frames of the animation, each {}, are together past the limit of {} megapixels; use fewer frames, or smaller ones</source>
            <translation>动画的各帧均为 {}，合计超过 {} 百万像素的上限；请减少帧数或缩小各帧</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>frame {} of the animation is damaged; save it again from a paint program</source>
            <translation>动画的第 {} 帧已损坏；请用绘图程序重新保存</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>the animation has more frames than the limit of {}; cut it down to one cycle</source>
            <translation>动画的帧数超过上限 {}；请裁剪为一个循环</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>frames of the animation are missing or damaged; save it again from a paint program</source>
            <translation>动画有帧缺失或损坏；请用绘图程序重新保存</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this zip is an input, and is never overwritten; choose another name</source>
            <translation>此 zip 是输入文件，不会被覆盖；请另选一个名称</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this is an input, and would be overwritten</source>
            <translation>这是输入文件，将会被覆盖</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this file exists, and is not an unchanged output of this kind by SknKit</source>
            <translation>此文件已存在，且不是 SknKit 生成后未经改动的同类输出</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/diagnostic.cpp" />
            <source>%n more messages are not shown; the limit is {} of a kind</source>
            <translation>
                <numerusform>还有 %n 条消息未显示；每类上限为 {} 条</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>the file is larger than the limit of {} MiB</source>
            <translation>文件超过 {} MiB 的上限</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>cannot read the file: {}</source>
            <translation>无法读取文件：{}</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>no such file</source>
            <translation>没有此文件</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>this is a folder; expected a regular file</source>
            <translation>这是文件夹；应为普通文件</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>this is a device or a pipe; expected a regular file</source>
            <translation>这是设备或管道；应为普通文件</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>it is a network path, which is never opened; put the image beside the skin</source>
            <translation>这是网络路径，不会被打开；请把图像放在皮肤旁边</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>no file can have this name</source>
            <translation>文件不可能使用此名称</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>it uses a file from outside its own folder, which would be copied too: {}</source>
            <translation>它使用了自身文件夹之外的文件，该文件也会被复制：{}</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is damaged and cannot be decoded; save it again from a paint program</source>
            <translation>图像已损坏，无法解码；请用绘图程序重新保存</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is of an unknown type; expected PNG, BMP, JPEG or GIF</source>
            <translation>图像类型未知；应为 PNG、BMP、JPEG 或 GIF</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is {} pixels, past the limit of {} megapixels</source>
            <translation>图像为 {} 像素，超过 {} 兆像素的上限</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/images.cpp" />
            <source>the image is cut short after %n bytes</source>
            <translation>
                <numerusform>图像在 %n 字节后被截断</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>out of memory: there is not enough for a picture of {} pixels</source>
            <translation>内存不足：无法容纳 {} 像素的图片</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot write the file: {}</source>
            <translation>无法写入文件：{}</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>its name is not valid UTF-8; choose another</source>
            <translation>文件名不是有效的 UTF-8；请另选一个</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>it exists and is not a regular file; to write to a pipe or a device, use -o -</source>
            <translation>它已存在且不是普通文件；要写入管道或设备，请使用 -o -</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot make the folder {}</source>
            <translation>无法创建文件夹 {}</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program has it open; close it there, or choose another name</source>
            <translation>另一个程序正打开着它；请在那里关闭，或另选一个名称</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>the result is more than one file, so it needs a file's name</source>
            <translation>结果不止一个文件，因此需要文件名</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>its image would have the same name; choose another extension</source>
            <translation>它的图像会与它同名；请另选扩展名</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program keeps it locked</source>
            <translation>另一个程序一直锁定着它</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot make a lock file beside it</source>
            <translation>无法在它旁边创建锁文件</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program keeps changing it</source>
            <translation>另一个程序一直在更改它</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>a .{} file is written, but this name says another kind; expected one that ends in .{}</source>
            <translation>要写入的是 .{} 文件，但这个名称表示另一种类型；名称应以 .{} 结尾</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>the text is not valid {}</source>
            <translation>文本不是有效的 {}</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>unknown encoding {}; expected a name such as UTF-8, CP1252 or CP932</source>
            <translation>未知的编码 {}；应为 UTF-8、CP1252 或 CP932 之类的名称</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>a title or a name holds control characters, so the file is probably in another code page</source>
            <translation>标题或名称含有控制字符，文件很可能使用了其他代码页</translation>
        </message>
        <message>
            <location filename="../src/io/translation.cpp" />
            <source>{}, and {}</source>
            <translation>{}，而且{}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/translation.cpp" />
            <source>{} and %n more</source>
            <translation>
                <numerusform>{} 及另外 %n 个</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip has %n entries, more than the limit of {}</source>
            <translation>
                <numerusform>zip 有 %n 个条目，超过 {} 个的上限</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip has several entries of this name; expected one</source>
            <translation>zip 中有多个同名条目；应只有一个</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>a name in the zip is past the limit of {} characters or {} nested folders</source>
            <translation>zip 中有名称超过 {} 个字符或 {} 层文件夹的上限</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip unpacks to more than the limit of {} MiB</source>
            <translation>zip 解压后超过 {} MiB 的上限</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>this entry unpacks to more than the limit of {} MiB</source>
            <translation>此条目解压后超过 {} MiB 的上限</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is encrypted; unpack it with its password first</source>
            <translation>zip 已加密；请先用密码解压</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is compressed by a method that cannot be read; unpack it first</source>
            <translation>zip 使用了无法读取的压缩方法；请先解压</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is one part of a split archive; unpack it first</source>
            <translation>此 zip 是分卷压缩包的一部分；请先解压</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is broken: its list of entries is missing, as in a download that was cut short</source>
            <translation>zip 已损坏：缺少条目列表，可能是下载中断所致</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>this is not a zip</source>
            <translation>这不是 zip</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is broken: {}</source>
            <translation>zip 已损坏：{}</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the file is empty; expected a zip</source>
            <translation>文件是空的；应为 zip</translation>
        </message>
        <message>
            <location filename="../src/io/zip_writer.cpp" />
            <source>the zip cannot be made: {}</source>
            <translation>无法创建 zip：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>the board is larger than the limit of {0}x{0} cells</source>
            <translation>棋盘超过 {0}x{0} 格的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>run-length groups nest deeper than the limit of {}</source>
            <translation>游程编码的分组嵌套超过 {} 层的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>the boards and moves expand to more than the limit of {} MiB</source>
            <translation>棋盘和走法展开后超过 {} MiB 的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>{} cannot be read as a solution, and is kept as a note; expected the letters l, u, r and d, those directions as words, or arrows</source>
            <translation>{} 无法作为解法读取，已保留为备注；应为字母 l、u、r、d，表示这些方向的英文单词，或箭头</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>{}; the block is skipped</source>
            <translation>{}；已跳过这段走法</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>only the last board has no Title: below it; a Title: names the board above it, so if they stand above their boards here, every title is off by one</source>
            <translation>只有最后一个棋盘下方没有 Title:；Title: 指的是它上方的棋盘，如果这里的标题都写在棋盘上方，那么每个标题都错开了一位</translation>
        </message>
        <message>
            <location filename="../src/levels/legend.cpp" />
            <source>the legend cannot be read from {} on; expected pairs such as X=#,o=$, each with one symbol of the file and one of #@+$*.- or a space</source>
            <translation>图例从 {} 起无法读取；应为 X=#,o=$ 这样的对应关系，每对包含文件中的一个符号，以及 #@+$*.- 之一或空格</translation>
        </message>
        <message>
            <location filename="../src/levels/legend.cpp" />
            <source>the legend names {} twice</source>
            <translation>图例中 {} 出现了两次</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>the moves are legal, but do not end with every box pushed onto a goal</source>
            <translation>走法合规，但最后并未把所有箱子推到目标点</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>move {} ({}) is illegal</source>
            <translation>第 {} 步（{}）不合规</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>a block of moves does not solve level {}: {}</source>
            <translation>有一段走法解不开第 {} 关：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>{} does not solve level {}: {}</source>
            <translation>{} 解不开第 {} 关：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>a block of moves cannot be played on level {}: {}</source>
            <translation>有一段走法在第 {} 关中走不通：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>{} cannot be played on level {}: {}</source>
            <translation>{} 在第 {} 关中走不通：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} ({}) is the same as level {} ({}) on line {}</source>
            <translation>第 {0} 关（{1}）与第 {4} 行的第 {2} 关（{3}）相同</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} cannot be played: {}</source>
            <translation>第 {} 关不能玩：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} starts solved, with every box on a goal; a solution needs at least one push</source>
            <translation>关卡 {} 开始时所有箱子都已在目标点上；解法至少需要推动一次</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>there is no level to write; a collection needs at least one</source>
            <translation>没有可写入的关卡；关卡集至少需要一个</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>level {0} is larger than the limit of {1}x{1} cells</source>
            <translation>第 {0} 关超过 {1}x{1} 格的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the levels cannot be written as SLC that reads back the same</source>
            <translation>无法将这些关卡写成能原样读回的 SLC</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_document.cpp" />
            <source>SLC holds no moves, so it leaves out %n blocks of them (solutions and saved games); SOK keeps them</source>
            <translation>
                <numerusform>SLC 不保存走法，因此会略去 %n 段走法（解法和存档）；SOK 可以保留</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_document.cpp" />
            <source>SLC holds no notes on a level, so those of %n levels become XML comments; SOK keeps them</source>
            <translation>
                <numerusform>SLC 不能保存关卡备注，因此 %n 个关卡的备注变为 XML 注释；SOK 可以保留它们</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>levels are written as SOK text, which would break the JSON, Markdown or source code of this file; save them under a name that ends in .sok</source>
            <translation>关卡会以 SOK 文本写入，这会破坏该文件的 JSON、Markdown 或源代码；请用以 .sok 结尾的名称保存</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the file has too many unreadable levels to be saved with all of them</source>
            <translation>文件中无法读取的关卡太多，无法全部保存</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the levels were not all in one LevelCollection, so the file is written anew, without its comments and unknown elements</source>
            <translation>这些关卡不全在同一个 LevelCollection 中，因此文件将重新写入，不含原有注释和未知元素</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form</source>
            <translation>未找到关卡；应为 XSB、SOK 或 SLC 格式的棋盘</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form, but this is a picture</source>
            <translation>未找到关卡；应为 XSB、SOK 或 SLC 格式的棋盘，但这是一张图片</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form (if it is UTF-16 without a BOM, name the encoding UTF-16LE)</source>
            <translation>未找到关卡；应为 XSB、SOK 或 SLC 格式的棋盘（如果是不带 BOM 的 UTF-16，请将编码指定为 UTF-16LE）</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} has a space between all its walls, as a hexagonal board has; each of those is read as a square of floor</source>
            <translation>关卡 {} 的所有墙之间都有空格，像六边形棋盘；每个空格都被当作一格地板</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} is open: its wall has a gap, so the edge of the board stops the man and the boxes</source>
            <translation>第 {} 关未封闭：墙有缺口，搬运工和箱子将止于棋盘边缘</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>this is counted as level {}, but it has no man and nothing to push, so it may be only a drawing</source>
            <translation>这被计为关卡 {}，但其中没有搬运工，也没有可推的东西，可能只是一幅图</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>each row of level {} starts with a *, which is read as a box on a goal; if those mark a comment or a list, remove them</source>
            <translation>关卡 {} 的每一行都以 * 开头，它被当作目标点上的箱子；如果它们只是注释或列表的标记，请删除</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} numbers its boxes and goals with boxorder or goalorder; those rules of another game are ignored, so any box may go to any goal</source>
            <translation>关卡 {} 用 boxorder 或 goalorder 给箱子和目标点编号；这些其他游戏的规则会被忽略，任何箱子都可以推到任何目标点</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no such file; the bundled levels are: {}</source>
            <translation>没有此文件；自带的关卡有：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>there is no man</source>
            <translation>没有搬运工</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_files.cpp" />
            <source>there are %n men</source>
            <translation>
                <numerusform>有 %n 个搬运工</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>it has {} and {}</source>
            <translation>有 {}和 {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_files.cpp" />
            <source>%n goals</source>
            <translation>
                <numerusform>%n 个目标点</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>there is no box</source>
            <translation>没有箱子</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} cannot be read: {}</source>
            <translation>无法读取第 {} 关：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>the folder holds more than the limit of {} files; choose one that is further in</source>
            <translation>文件夹中的文件超过了 {} 个的上限；请选择更里层的文件夹</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>this holds several collections; name one, such as {}</source>
            <translation>其中有多个关卡集；请指明一个，例如 {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>this file is left out: {}</source>
            <translation>已略过此文件：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>these moves do not solve the level beside them</source>
            <translation>这些走法不能解开旁边的关卡</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the moves expand to more than the limit of {} million</source>
            <translation>走法展开后超过上限（{} × 100 万步）</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>{} is not a move; expected the letters l, u, r and d</source>
            <translation>{} 不是走法；应为字母 l、u、r 和 d</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the moves have a count with nothing to repeat, or brackets that do not pair</source>
            <translation>走法中有次数后面缺少可重复的内容，或括号不配对</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>reverse play and changes of man cannot be replayed; expected the letters l, u, r and d</source>
            <translation>无法回放逆推和更换搬运工；应为字母 l、u、r 和 d</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>move {} ({}) is illegal: {}</source>
            <translation>第 {} 步（{}）不合规：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the way is blocked</source>
            <translation>去路被挡住了</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the level does not have exactly one man</source>
            <translation>此关卡的搬运工不是恰好一个</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the file declares XML entities or attributes, which are never expanded; write their text out</source>
            <translation>文件声明了 XML 实体或属性，它们不会被展开；请直接写出其文本</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>an element has more than the limit of {} attributes</source>
            <translation>有元素的属性超过 {} 个的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the XML is not well formed: {}</source>
            <translation>XML 格式不正确：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>{} levels cannot be read; only the first {} of them are listed and numbered</source>
            <translation>有 {} 个关卡无法读取；只列出并编号其中的前 {} 个</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the root element is {}; expected SokobanLevels</source>
            <translation>根元素为 {}；应为 SokobanLevels</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>elements nest deeper than the limit of {}</source>
            <translation>元素嵌套超过 {} 层的上限</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>a row (L) stands outside any Level element</source>
            <translation>有一行（L）不在任何 Level 元素之内</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the row on line {} holds {}; expected only #@+$*. and spaces</source>
            <translation>第 {} 行的棋盘行含有 {}；只能有 #@+$*. 和空格</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the level on line {} has no rows</source>
            <translation>第 {} 行的关卡没有任何棋盘行</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>text holds only a board whose first row, last row and one more start and end with a wall; enclose it, or save as SLC</source>
            <translation>文本格式要求棋盘的首行、末行和另外至少一行都以墙开头和结尾；请用墙围住，或保存为 SLC</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>its board is empty</source>
            <translation>它的棋盘是空的</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>level {} ({}) cannot be written: {}</source>
            <translation>无法写入第 {} 关（{}）：{}</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>the collection's title, author or notes cannot be written as text that reads back the same</source>
            <translation>无法将关卡集的标题、作者或备注写成能原样读回的文本</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>level {} ({}) cannot be written as text that reads back the same</source>
            <translation>无法将第 {} 关（{}）写成能原样读回的文本</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>only some rows of this board are indented with tabs; a tab is read as up to 8 spaces</source>
            <translation>此棋盘只有部分行用制表符缩进；一个制表符按最多 8 个空格读取</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>this looks like a board, but its symbols {} are unknown; expected #@+$*. and spaces</source>
            <translation>这看起来像棋盘，但其中的符号 {} 无法识别；应为 #@+$*. 和空格</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>{} looks like part of a board but is not read as one; a board is three or more rows of #@+$*. and spaces that start and end with a wall</source>
            <translation>{} 看起来像棋盘的一部分，但不会按棋盘读取；棋盘至少有三行，由 #@+$*. 和空格组成，并以墙开头和结尾</translation>
        </message>
        <message>
            <location filename="../src/render/picture.cpp" />
            <source>the picture would be {} pixels, past the limit of {} px a side and {} megapixels; the widest tile is {} px</source>
            <translation>图片将为 {} 像素，超过每边 {} 像素、总计 {} 兆像素的上限；图块最宽可为 {} 像素</translation>
        </message>
        <message>
            <location filename="../src/skin/art_checks.cpp" />
            <source>{} (tile {}) is fully see-through, so nothing is drawn; paint it, or point the key at another tile</source>
            <translation>{}（图块 {}）完全透明，不会画出任何内容；请绘制它，或让该键指向其他图块</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/art_checks.cpp" />
            <source>no key uses %n tiles: {}; give each a key, or cut it from the strip</source>
            <translation>
                <numerusform>有 %n 个图块未被任何键使用：{}；请为它们指定键，或从图块条中删去</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>a magenta backdrop will be drawn as it is in %n tiles: {}; erase it to alpha or, in a .skn, set each tile's Transparent digit to 1</source>
            <translation>
                <numerusform>有 %n 个图块的洋红底色会被原样画出：{}；请将其擦成透明，或在 .skn 中把这些图块的 Transparent 数字设为 1</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>tile {} ({}) is keyed, but its bottom left pixel, {}, is a colour of the artwork, which will get holes; give that pixel the backdrop's colour, or set the tile's Transparent digit to 0</source>
            <translation>图块 {}（{}）使用透明色，但左下角像素 {} 是画面本身的颜色，画面会出现空洞；请把该像素改为底色，或把此图块的 Transparent 数字设为 0</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>tile {} ({}) has %n pixels close to its key colour {}, the first at {},{}, which will show as a fringe; paint the backdrop in exactly that colour and without anti-aliasing, or use alpha</source>
            <translation>
                <numerusform>图块 {}（{}）有 %n 个像素接近透明色 {}，第一个位于 {},{}，会显示为杂边；请用完全相同的颜色绘制底色并关闭抗锯齿，或改用 Alpha</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>green-blind players (deuteranopia)</source>
            <translation>绿色盲玩家</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>red-blind players (protanopia)</source>
            <translation>红色盲玩家</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>blue-blind players (tritanopia)</source>
            <translation>蓝色盲玩家</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>{} looks like the bare {}; make it lighter or darker, or give it an outline</source>
            <translation>{} 看起来与空的 {} 一样；请调亮、调暗或加上轮廓</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>{} looks like the bare {} to {}; make it lighter or darker, or give it an outline</source>
            <translation>在{2}看来，{0} 与空的 {1} 一样；请调亮、调暗或加上轮廓</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>Goal looks like Floor; give it a mark that is lighter or darker than the floor</source>
            <translation>Goal 看起来与 Floor 一样；请加上比地板更亮或更暗的标记</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>Goal looks like Floor to {}; give it a mark that is lighter or darker than the floor</source>
            <translation>在{}看来，Goal 与 Floor 一样；请加上比地板更亮或更暗的标记</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>a box looks the same on and off a goal; give Pack_Goal another shape or brightness than Pack</source>
            <translation>箱子在不在目标点上看起来都一样；请让 Pack_Goal 的形状或亮度有别于 Pack</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>a box looks the same on and off a goal to {}; give Pack_Goal another shape or brightness than Pack</source>
            <translation>在{}看来，箱子在不在目标点上都一样；请让 Pack_Goal 的形状或亮度有别于 Pack</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>its right edge does not continue into its left</source>
            <translation>右边缘与左边缘不衔接</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>its bottom edge does not continue into its top</source>
            <translation>下边缘与上边缘不衔接</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>the background shows a seam when tiled: {}; shift it by half with wrap-around and paint over the line</source>
            <translation>背景平铺时会出现接缝：{}；请将它循环平移一半，再涂掉那条线</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>{} shows a seam when tiled: {}; shift it by half with wrap-around and paint over the line</source>
            <translation>{} 平铺时会出现接缝：{}；请将它循环平移一半，再涂掉那条线</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>a 2x2 block of walls has a hole in its middle; paint a tile that covers it, and set Wall_Top, Wall_Top_X and Wall_Top_Y</source>
            <translation>2x2 墙块的中央有空洞；请绘制一个能盖住它的图块，并设置 Wall_Top、Wall_Top_X 和 Wall_Top_Y</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>at {},{} Wall_Top is off the middle of a 2x2 block of walls; try Wall_Top_X = {} and Wall_Top_Y = {}</source>
            <translation>位于 {},{} 的 Wall_Top 偏离了 2x2 墙块的中央；请尝试 Wall_Top_X = {}、Wall_Top_Y = {}</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>Wall_Top leaves the hole in the middle of a 2x2 block of walls open; paint it so that it covers the hole</source>
            <translation>Wall_Top 没有盖住 2x2 墙块中央的空洞；请重新绘制，使它盖住空洞</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the top edge of {} does not join the bottom edge of {}; paint the two edges alike</source>
            <translation>{} 的上边缘与 {} 的下边缘接不上；请把两条边画成一样</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the right edge of {} does not join the left edge of {}; paint the two edges alike</source>
            <translation>{} 的右边缘与 {} 的左边缘接不上；请把两条边画成一样</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the bottom edge of {} does not join the top edge of {}; paint the two edges alike</source>
            <translation>{} 的下边缘与 {} 的上边缘接不上；请把两条边画成一样</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the left edge of {} does not join the right edge of {}; paint the two edges alike</source>
            <translation>{} 的左边缘与 {} 的右边缘接不上；请把两条边画成一样</translation>
        </message>
        <message>
            <location filename="../src/skin/large_sprites.cpp" />
            <source>a sprite of {} on a cell of {} is past the limit: it may reach {} cells beyond each side</source>
            <translation>{} 的精灵放在 {} 的单元格上超过了上限：每一侧最多可伸出 {} 个单元格</translation>
        </message>
        <message>
            <location filename="../src/skin/scaling.cpp" />
            <source>the tile width is {}; expected at least 1</source>
            <translation>图块宽度为 {}；应至少为 1</translation>
        </message>
        <message>
            <location filename="../src/skin/scaling.cpp" />
            <source>at a width of {} px this skin is past the limit of {} px for a tile or {} megapixels for its background; the widest tile is {} px</source>
            <translation>宽度为 {} 像素时，此皮肤超过图块 {} 像素或背景 {} 兆像素的上限；图块最宽可为 {} 像素</translation>
        </message>
        <message>
            <location filename="../src/skin/tile_limits.cpp" />
            <source>tiles of {} are past the limit of {} px a side</source>
            <translation>{} 的图块超过每边 {} 像素的上限</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/tile_limits.cpp" />
            <source>%n tiles are past the limit of {}</source>
            <translation>
                <numerusform>%n 个图块超过 {} 个的上限</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/tile_limits.cpp" />
            <source>%n tiles of {} are past the limit of {} megapixels</source>
            <translation>
                <numerusform>%n 个 {} 的图块超过 {} 兆像素的上限</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>this is no art that can be read; expected a picture (PNG, BMP, JPEG or GIF), an atlas in XML or JSON, an Aseprite file, a Tiled .tsx, a folder or a zip</source>
            <translation>这不是可读取的素材；应为图片（PNG、BMP、JPEG 或 GIF）、XML 或 JSON 图集、Aseprite 文件、Tiled 的 .tsx、文件夹或 zip</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds no picture, but the zip {}; take that out and give it instead</source>
            <translation>其中没有图片，只有 zip {}；请把它取出来再使用</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds several atlases, of which {} is read; to use another, such as {}, give that file instead</source>
            <translation>其中有多个图集，读取的是 {}；要用其他图集，例如 {}，请直接指定那个文件</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds no picture</source>
            <translation>其中没有图片</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>a cell size is for a single picture; here the sprites have names</source>
            <translation>单元格大小只适用于单张图片；这里的精灵都有名称</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>the atlas does not show which frames these tags mean, so they name none: {}; pick the frames, or export it split by tags</source>
            <translation>图集没有表明这些标签指哪些帧，因此它们不命名任何帧：{}；请选取帧，或按标签拆分后导出</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>some frames were left out of the atlas, and its tags are taken to count only the others; if that is wrong, export it with its empty frames</source>
            <translation>图集省略了一些帧，现假定其标签只对其余的帧计数；如果不对，请连同空帧一起导出</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>the atlas holds several documents, layers or tags, and does not say where its slices belong; they are cut from the first, {}</source>
            <translation>图集含有多个文档、图层或标签，且未说明切片属于哪一个；切片取自第一个，即 {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is cut short in frame {} of {}</source>
            <translation>Aseprite 文件在第 {} 帧（共 {} 帧）处被截断</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is cut short in its header</source>
            <translation>Aseprite 文件在文件头处被截断</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>its header gives no frames, size or colour mode</source>
            <translation>文件头没有给出帧、尺寸或颜色模式</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the frames of the Aseprite file, {} of {}, are together past the limit of {} megapixels</source>
            <translation>Aseprite 文件有 {} 帧，每帧 {}，合计超过 {} 百万像素的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>frame {} cannot be read</source>
            <translation>无法读取第 {} 帧</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the layer {} is a tile map, which is not read</source>
            <translation>图层 {} 是瓦片地图，无法读取</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the layer {} has a blend mode other than Normal, which is not read</source>
            <translation>图层 {} 的混合模式不是“正常”，无法读取</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the group {} has an opacity of its own, which is not read</source>
            <translation>图层组 {} 有自己的不透明度，无法读取</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is damaged: {}; save it again from Aseprite</source>
            <translation>Aseprite 文件已损坏：{}；请在 Aseprite 中重新保存</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>{}; in Aseprite, hide it or flatten the layers, or export a sprite sheet</source>
            <translation>{}；请在 Aseprite 中隐藏它或合并图层，或导出精灵表</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the layer {} is {} pixels, past the limit of {} megapixels</source>
            <translation>图层 {} 为 {} 像素，超过 {} 百万像素的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the visible layers of all frames are together past the limit of {} megapixels</source>
            <translation>所有帧的可见图层合计超过 {} 百万像素的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the pixels of the layer {} in frame {} cannot be decoded</source>
            <translation>无法解码图层 {} 在第 {} 帧的像素</translation>
        </message>
        <message>
            <location filename="../src/slicing/json_atlas.cpp" />
            <source>the atlas is not valid JSON: {}</source>
            <translation>图集不是有效的 JSON：{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/json_atlas.cpp" />
            <source>the pages together are past the limit of {} megapixels</source>
            <translation>各页合计超过 {} 兆像素的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/packed_frame.cpp" />
            <source>the rectangle of {}, {} at {},{}, is empty or leaves the image, which is {}</source>
            <translation>{} 的矩形（{}，位于 {},{}）为空或超出了 {} 的图像</translation>
        </message>
        <message>
            <location filename="../src/slicing/packed_frame.cpp" />
            <source>{} is {} untrimmed, past the limit of {} megapixels</source>
            <translation>{} 未裁剪时为 {}，超过 {} 兆像素的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is no pick from a sheet; expected a cell such as 3,0, a block such as 3,0-3,1, or pixels such as @48,0,16x28</source>
            <translation>{} 不是精灵表中的有效选取；应为 3,0 这样的单元格、3,0-3,1 这样的区块，或 @48,0,16x28 这样的像素范围</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>there is no sprite {}; the nearest name is {}</source>
            <translation>没有精灵 {}；最接近的名称是 {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/slicing/picks.cpp" />
            <source>{} names %n sprites, such as {} and {}; give more of the name</source>
            <translation>
                <numerusform>{} 对应 %n 个精灵，例如 {} 和 {}；请给出更完整的名称</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is outside the sheet, which has {} cells; expected 0,0 to {},{}</source>
            <translation>{} 超出了精灵表，它只有 {} 个单元格；应为 0,0 到 {},{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is a place in a sheet, but here the sprites have names; a picture from a folder can be given as a source of its own</source>
            <translation>{} 是精灵表中的位置，但这里的精灵是按名称选取的；文件夹中的图片可以作为单独的来源给出</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} does not begin with the name of a sheet; expected one of {}</source>
            <translation>{} 没有以精灵表的名称开头；应为 {} 之一</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} ends in no known turn; expected :flip, :cw, :ccw or :half</source>
            <translation>{} 的结尾不是已知的变换；应为 :flip、:cw、:ccw 或 :half</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>its image {} is missing, so {} is used</source>
            <translation>缺少它的图像 {}，因此改用 {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>its image {}: {}</source>
            <translation>它的图像 {}：{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>there are more sprites than the limit of {}</source>
            <translation>精灵数量超过 {} 个的上限</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>cells of {} with margin {} and spacing {} do not fit the sheet, which is {}; {}</source>
            <translation>大小为 {}、边距为 {}、间距为 {} 的单元格不适合 {} 的精灵表；{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>no square size does, so check the margin and the spacing</source>
            <translation>没有合适的正方形大小，请检查边距和间距</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>these sizes do: {}</source>
            <translation>合适的大小有：{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>a picture of {} is no whole number of cells of {}</source>
            <translation>{} 的图片不是整数个 {} 的单元格</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the rectangle {} holds no pixel</source>
            <translation>矩形 {} 不含任何像素</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the rectangle {} reaches outside the sheet, which is {}</source>
            <translation>矩形 {} 超出了精灵表，精灵表为 {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the picture is {}, and does not show clearly how large its cells are</source>
            <translation>图片为 {}，看不出单元格的大小</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>a cell needs a size of at least 1 px, and margin and spacing cannot be negative</source>
            <translation>单元格至少为 1 像素，边距和间距不能为负</translation>
        </message>
        <message>
            <location filename="../src/slicing/sources.cpp" />
            <source>this source and {} are both named {}, so a pick could not tell them apart; rename one</source>
            <translation>这个来源和 {} 都名为 {}，选取时无法区分；请重命名其中一个</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile set is not well-formed XML: {}</source>
            <translation>图块集的 XML 格式不正确：{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile set has a second image; expected one, or one for each tile</source>
            <translation>图块集有第二张图像；应只有一张，或每个图块一张</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile's rectangle, {} at {},{}, leaves its image, which is {}</source>
            <translation>图块的矩形（{}，位于 {},{}）超出了 {} 的图像</translation>
        </message>
        <message>
            <location filename="../src/slicing/xml_atlas.cpp" />
            <source>the atlas is not well-formed XML: {}</source>
            <translation>图集的 XML 格式不正确：{}</translation>
        </message>
        <message>
            <location filename="../src/vision/capture.cpp" />
            <source>the level has no box or not one man, so no picture of it gives a skin</source>
            <translation>此关卡没有箱子，或搬运工不是恰好一个，因此无法从它的图片得到皮肤</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the colour around the man</source>
            <translation>图片中没有单独的 {}，已用搬运工周围的颜色合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the floor with a mark</source>
            <translation>图片中没有单独的 {}，已用地板加标记合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the box on a goal, faded</source>
            <translation>图片中没有单独的 {}，已用目标点上的箱子淡化后合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the box with a mark</source>
            <translation>图片中没有单独的 {}，已用箱子加标记合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the man, cut out of the floor</source>
            <translation>图片中没有单独的 {}，已用从地板上抠出的搬运工合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the man, cut out of his goal</source>
            <translation>图片中没有单独的 {}，已用从目标点上抠出的搬运工合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/walls.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the floor, faded</source>
            <translation>图片中没有单独的 {}，已用地板淡化后合成</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/walls.cpp" />
            <source>the picture shows no {} of its own, so it was composed from quarters of the other walls</source>
            <translation>图片中没有单独的 {}，已用其他墙的四分之一块合成</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>the picture does not show this level: {}</source>
            <translation>图片显示的不是此关卡：{}</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>{} pixels are too few for its {} cells</source>
            <translation>{} 像素不足以显示它的 {} 个格子</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>it differs in row {}, column {}; expected the level before its first move</source>
            <translation>第 {} 行第 {} 列不一致；应为走第一步之前的关卡</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>no part of it has these {} cells; expected the whole level at its start, neither turned nor mirrored</source>
            <translation>其中找不到这 {} 个格子；应为初始状态下未旋转、未翻转的完整关卡</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off at the top; expected all of its outer walls</source>
            <translation>关卡的上边被截断了；应包含全部外墙</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off on the right; expected all of its outer walls</source>
            <translation>关卡的右边被截断了；应包含全部外墙</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off at the bottom; expected all of its outer walls</source>
            <translation>关卡的下边被截断了；应包含全部外墙</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off on the left; expected all of its outer walls</source>
            <translation>关卡的左边被截断了；应包含全部外墙</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the picture was not read</source>
            <translation>未读取图片</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>no Sokoban board was found in this picture</source>
            <translation>在这张图片中没有找到推箱子关卡</translation>
        </message>
    </context>
</TS>
