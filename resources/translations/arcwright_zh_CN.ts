<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AimPage</name>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Speed, low arc</source>
        <translation>速率，低弹道</translation>
    </message>
    <message>
        <source>Speed, high arc</source>
        <translation>速率，高弹道</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Apex height</source>
        <translation>最高点高度</translation>
    </message>
    <message>
        <source>Range and apex</source>
        <translation>射程与最高点</translation>
    </message>
    <message>
        <source>Range, apex, time</source>
        <translation>射程、最高点、时间</translation>
    </message>
    <message>
        <source>Put a target where it lands</source>
        <translation>在落点放置目标</translation>
    </message>
    <message>
        <source>Then drag it in the viewport.</source>
        <translation>之后可在视口中拖动它。</translation>
    </message>
    <message>
        <source>Solve the launch</source>
        <translation>求解发射参数</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>What you choose; the rest of the launch follows. A drag of the landing point keeps it too. With range, apex and time, the gravity scale follows.</source>
        <translation>由你指定的量，其余发射参数随之求出。拖动落点时它也保持不变。已知射程、最高点和时间时，会求出重力缩放。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Solves with the values above. Changing one does so at once. Other selected bodies are aimed too, each with its own value and target, or else at this one&apos;s.</source>
        <translation>用上面的数值求解。修改任一数值会立即求解。其他选中的物体也会一起瞄准，各用自己的数值和目标，没有目标的则瞄准此物体的目标。</translation>
    </message>
    <message>
        <source>Take the other arc</source>
        <translation>改用另一条弹道</translation>
    </message>
    <message>
        <source>It has the same speed, and nothing blocks it.</source>
        <translation>它的速率相同，而且没有阻挡。</translation>
    </message>
    <message>
        <source>Release it there</source>
        <translation>在该处投放</translation>
    </message>
    <message>
        <source>Sets the launch delay to that of the green ring on its launcher&apos;s path.</source>
        <translation>将发射延迟设为发射器路径上绿色圆环的时刻。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Show the range table…</source>
        <translation>显示射表…</translation>
    </message>
    <message>
        <source>Range, apex and time for each angle or speed.</source>
        <translation>每个角度或速率对应的射程、最高点和时间。</translation>
    </message>
    <message>
        <source>Zero it, and show the drop table…</source>
        <translation>归零并显示下坠表…</translation>
    </message>
    <message>
        <source>Drop, wind drift and lead for each distance, as for a rifle.</source>
        <translation>像步枪那样，列出各距离的下坠、风偏和提前量。</translation>
    </message>
    <message>
        <source>Without a target it keeps landing where it does. Drag that point, or the apex, in the viewport.</source>
        <translation>没有目标时落点保持不变。可在视口中拖动落点或最高点。</translation>
    </message>
    <message>
        <source>It lands nowhere, so it needs a target.</source>
        <translation>它没有落点，因此需要一个目标。</translation>
    </message>
    <message>
        <source>Put a target where it ends up</source>
        <translation>在终点放置目标</translation>
    </message>
    <message>
        <source>Aim %1 bodies</source>
        <translation>瞄准 %1 个物体</translation>
    </message>
    <message>
        <source>Release at %1, to pass within %2</source>
        <translation>在 %1 投放，偏差不超过 %2</translation>
    </message>
    <message>
        <source>Set Release Point</source>
        <translation>设置投放点</translation>
    </message>
    <message>
        <source>Place Target</source>
        <translation>放置目标</translation>
    </message>
    <message>
        <source>choose a target first</source>
        <translation>请先选择目标</translation>
    </message>
    <message>
        <source>Aiming…</source>
        <translation>正在瞄准…</translation>
    </message>
    <message>
        <source>aiming was cancelled</source>
        <translation>瞄准已取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 at %2 arrives after %3.</source>
        <translation>以 %1、%2 发射，%3 后抵达。</translation>
    </message>
    <message>
        <source>The gravity scale is %1.</source>
        <translation>重力缩放为 %1。</translation>
    </message>
</context>
<context>
    <name>Arcwright</name>
    <message>
        <source>%1 %2 (%3).</source>
        <extracomment>unity_import</extracomment>
        <translation>%1%2（%3）。</translation>
    </message>
    <message>
        <source>%1 %2 to %3</source>
        <translation>%1 %2 至 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1（%2 第 %3 行）</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1 That is the damping that this engine starts with.</source>
        <translation>%1这正是此引擎的默认阻尼。</translation>
    </message>
    <message>
        <source>%1 The same goes for %2.</source>
        <translation>%1%2 也是如此。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1（对阵 %2）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 at %2 Hz</source>
        <translation>%1（%2 Hz）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 at first impact</source>
        <translation>%1（首次撞击时）</translation>
    </message>
    <message>
        <source>%1 at its end</source>
        <translation>%1（结束时）</translation>
    </message>
    <message>
        <source>%1 at least %2</source>
        <translation>%1至少 %2</translation>
    </message>
    <message>
        <source>%1 at most %2</source>
        <translation>%1至多 %2</translation>
    </message>
    <message>
        <source>%1 at rest</source>
        <translation>%1（静止时）</translation>
    </message>
    <message>
        <source>%1 at this timestep caps speed at %2, and it reaches %3</source>
        <translation>%1 在此时间步长下的速度上限为 %2，而它会达到 %3</translation>
    </message>
    <message>
        <source>%1 at this timestep caps speed at %2, which shapes the original flight</source>
        <translation>%1 在此时间步长下的速度上限为 %2，原来的飞行受此影响</translation>
    </message>
    <message>
        <source>%1 caps speed at %2</source>
        <translation>%1 的速度上限为 %2</translation>
    </message>
    <message>
        <source>%1 ends %2 from where it did</source>
        <translation>%1 的结束位置与原来相差 %2</translation>
    </message>
    <message>
        <source>%1 explains the recording better than this scene&apos;s engine and timestep: its RMS error is %2, against %3.</source>
        <translation>%1比此场景的引擎和时间步长更符合记录：均方根误差为 %2，而此场景为 %3。</translation>
    </message>
    <message>
        <source>%1 flies in 3D, though the world is 2D</source>
        <translation>世界是 2D 的，但 %1 仍在 3D 中飞行</translation>
    </message>
    <message>
        <source>%1 goes further than half way round the Earth, which ACMI can&apos;t hold; save it as CSV</source>
        <translation>%1 的行程超过地球半周，ACMI 无法保存；请另存为 CSV</translation>
    </message>
    <message>
        <source>%1 has a pilot, so its recorded inputs are not flown</source>
        <translation>%1 已有飞行员，不会按录制的输入飞行</translation>
    </message>
    <message>
        <source>%1 has no %2; it has %3</source>
        <translation>%1 没有 %2；可用的有 %3</translation>
    </message>
    <message>
        <source>%1 has no burn time, so its motor never lights</source>
        <translation>%1 没有燃烧时间，发动机不会点火</translation>
    </message>
    <message>
        <source>%1 has no damping, wind or constant force</source>
        <translation>%1 没有阻尼、风和恒定力</translation>
    </message>
    <message>
        <source>%1 has no other aircraft to chase or evade, so it flies straight</source>
        <translation>%1 没有其他飞机可追击或规避，将直线飞行</translation>
    </message>
    <message>
        <source>%1 has no roll rate, so its roll inputs do nothing</source>
        <translation>%1 没有滚转速度，滚转输入不起作用</translation>
    </message>
    <message>
        <source>%1 has no speed of its own for its spread to act on, so its shots fly alike</source>
        <translation>%1 自身没有速度，散布不起作用，各发的弹道都一样</translation>
    </message>
    <message>
        <source>%1 has no speed, so it stays where it is</source>
        <translation>%1 没有速度，将停在原地</translation>
    </message>
    <message>
        <source>%1 has thrust but no burn time, so its motor never lights</source>
        <translation>%1 有推力但没有燃烧时间，发动机不会点火</translation>
    </message>
    <message>
        <source>%1 holds itself, through a cycle of prefabs</source>
        <translation>%1 通过预制体的循环引用包含了自身</translation>
    </message>
    <message>
        <source>%1 ignores %2 of %3</source>
        <translation>%1 会忽略 %3 的 %2</translation>
    </message>
    <message>
        <source>%1 is %2, with its thousands grouped</source>
        <translation>%1 带千位分隔符，即 %2</translation>
    </message>
    <message>
        <source>%1 is 2D, and it doesn&apos;t fly in the plane z = 0</source>
        <translation>%1 是 2D 的，而它不在 z = 0 平面内飞行</translation>
    </message>
    <message>
        <source>%1 is already the name of %2; names must be unique</source>
        <translation>%1 已是 %2 的名称；名称不能重复</translation>
    </message>
    <message>
        <source>%1 is from Godot 3. Open and save it in Godot 4</source>
        <translation>%1 来自 Godot 3。请在 Godot 4 中打开并保存</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 缺失</translation>
    </message>
    <message>
        <source>%1 is newer than this program, which reads version %2; update Arcwright to open it</source>
        <translation>版本 %1 高于本程序支持的版本 %2；请更新 Arcwright 后再打开</translation>
    </message>
    <message>
        <source>%1 is no role for a column; the roles are %2</source>
        <translation>%1 不是有效的列用途；可用的有 %2</translation>
    </message>
    <message>
        <source>%1 is not dynamic, so air, motor and script motion don&apos;t act on it</source>
        <translation>%1 不是动态物体，空气、发动机和脚本运动对它不起作用</translation>
    </message>
    <message>
        <source>%1 is not launched within the duration</source>
        <translation>%1 在时长内没有发射</translation>
    </message>
    <message>
        <source>%1 is not launched within the duration: it waits for the apex of %2</source>
        <translation>%1 在时长内没有发射：它在等待 %2 到达最高点</translation>
    </message>
    <message>
        <source>%1 is not launched within the duration: it waits for the contact of %2</source>
        <translation>%1 在时长内没有发射：它在等待 %2 发生接触</translation>
    </message>
    <message>
        <source>%1 is not launched within the duration: it waits for the end of %2</source>
        <translation>%1 在时长内没有发射：它在等待 %2 结束</translation>
    </message>
    <message>
        <source>%1 is on a trigger but has no launcher, so it leaves by itself</source>
        <translation>%1 设为由扳机发射，但没有发射器，将自行射出</translation>
    </message>
    <message>
        <source>%1 is outside the project</source>
        <translation>%1 在项目之外</translation>
    </message>
    <message>
        <source>%1 may have a decimal mark or a thousands separator; write it with more or fewer digits</source>
        <translation>无法判断 %1 中的是小数点还是千位分隔符；请增减位数后再写</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是 %2</translation>
    </message>
    <message>
        <source>%1 must be %2, and not %3.</source>
        <translation>%1 必须为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 must be %2, not %3</source>
        <translation>%1：应为%2，实际为 %3</translation>
    </message>
    <message>
        <source>%1 must be %2, not empty</source>
        <translation>%1：应为%2，实际为空</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 numbers</source>
        <translation>%1 必须是含 %2 个数字的列表</translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation>%1 必须是列表</translation>
    </message>
    <message>
        <source>%1 must be a number</source>
        <translation>%1 必须是数字</translation>
    </message>
    <message>
        <source>%1 must be a text</source>
        <translation>%1 必须是文本</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 必须是整数</translation>
    </message>
    <message>
        <source>%1 must be above 0</source>
        <translation>%1 必须大于 0</translation>
    </message>
    <message>
        <source>%1 must be within ±%2, not %3</source>
        <translation>%1应在 ±%2 以内，实际为 %3</translation>
    </message>
    <message>
        <source>%1 no longer stops</source>
        <translation>%1 不再停下</translation>
    </message>
    <message>
        <source>%1 objects are left out. %2</source>
        <translation>已略过 %1 个对象。%2</translation>
    </message>
    <message>
        <source>%1 of %2 shots never land</source>
        <translation>%2 发中有 %1 发始终没有落地</translation>
    </message>
    <message>
        <source>%1 of &quot;%2&quot;: %3</source>
        <translation>“%2”的 %1：%3</translation>
    </message>
    <message>
        <source>%1 of its own</source>
        <translation>自定义的 %1 个</translation>
    </message>
    <message>
        <source>%1 overflows float32 at step %2, so its track ends there</source>
        <translation>%1 在第 %2 步超出 float32 的范围，轨迹到此为止</translation>
    </message>
    <message>
        <source>%1 overflows float32</source>
        <translation>%1 超出 float32 的范围</translation>
    </message>
    <message>
        <source>%1 passes through %2 at %3 s: this engine misses it between two steps</source>
        <translation>%1 在 %3 s 时穿过了 %2：此引擎在两步之间漏掉了碰撞</translation>
    </message>
    <message>
        <source>%1 rigid bodies stand still here, and can be pushed in the game: %2.</source>
        <translation>有 %1 个刚体在这里静止不动，在游戏中则可被推动：%2。</translation>
    </message>
    <message>
        <source>%1 sinks past its centre into %2 at %3 s, and in the game it may fall through the mesh; a larger radius or a shorter timestep steadies it</source>
        <translation>%1 在 %3 s 时陷入 %2 并没过中心，在游戏中可能穿过网格掉落；加大半径或缩短时间步长可使其稳定</translation>
    </message>
    <message>
        <source>%1 sinks past its centre into %2 at %3 s, so the engine&apos;s bounce is erratic; a larger radius or a shorter timestep steadies it</source>
        <translation>%1 在 %3 s 时陷入 %2 并没过中心，引擎的反弹会不稳定；加大半径或缩短时间步长可使其稳定</translation>
    </message>
    <message>
        <source>%1 spins at %2, but the world&apos;s max angular speed cuts that to %3, and its spin lift with it</source>
        <translation>%1 的自旋为 %2，但被世界的最大角速度限制为 %3，自旋升力也随之减小</translation>
    </message>
    <message>
        <source>%1 starts inside %2, so they push each other; to compare them, set one to ignore other bodies</source>
        <translation>%1 起始时位于 %2 内部，两者会互相推挤；如需对比，请让其中一个忽略其他物体</translation>
    </message>
    <message>
        <source>%1 starts inside %2, which pushes it out</source>
        <translation>%1 起始时位于 %2 内部，会被推出来</translation>
    </message>
    <message>
        <source>%1 steps for each of %2 objects; at most %3 are allowed in all</source>
        <translation>%2 个对象各 %1 步，而总共最多允许 %3 步</translation>
    </message>
    <message>
        <source>%1 steps; 0 to %2 are allowed</source>
        <translation>%1 步，而允许的范围是 0 到 %2 步</translation>
    </message>
    <message>
        <source>%1 strays %2 in free flight: %3</source>
        <translation>%1 在自由飞行中偏离 %2：%3</translation>
    </message>
    <message>
        <source>%1 strays up to %2 once it has hit %3: %4</source>
        <translation>%1 撞到 %3 后最多偏离 %2：%4</translation>
    </message>
    <message>
        <source>%1 strays up to %2: aircraft and missiles are not retuned</source>
        <translation>%1 最多偏离 %2：飞机和导弹不会重新调校</translation>
    </message>
    <message>
        <source>%1 strays up to %2: its fuse runs out on a step, and the steps have changed</source>
        <translation>%1 最多偏离 %2：引信只能在某一步上到时，而步长已改变</translation>
    </message>
    <message>
        <source>%1, %2 over</source>
        <translation>%1，超出 %2</translation>
    </message>
    <message>
        <source>%1, %2 under</source>
        <translation>%1，还差 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，且%2</translation>
    </message>
    <message>
        <source>%1, behind the start</source>
        <translation>%1，在起点后方</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1 个，已更改</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, so %2 does not leave at %3</source>
        <translation>%1，因此 %2 无法以 %3 射出</translation>
    </message>
    <message>
        <source>%1, so a faster launch makes no difference in this scene.</source>
        <translation>%1，因此在此场景中发射得再快也没有区别。</translation>
    </message>
    <message>
        <source>%1, so it has the default one</source>
        <translation>%1，因此使用默认材质</translation>
    </message>
    <message>
        <source>%1, which %2 reaches</source>
        <translation>%1，而 %2 达到了此上限</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1. Choose a .tscn in this project</source>
        <translation>%1。请选择此项目中的 .tscn 文件</translation>
    </message>
    <message>
        <source>%1. Export the running level with arcwright_level_exporter.gd</source>
        <translation>%1。请用 arcwright_level_exporter.gd 导出运行中的关卡</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: Arcwright did not write this file, or it was edited since</source>
        <translation>%1：此文件不是 Arcwright 写入的，或之后被修改过</translation>
    </message>
    <message>
        <source>%1: a mesh can&apos;t be read</source>
        <translation>%1：有网格无法读取</translation>
    </message>
    <message>
        <source>%1: can&apos;t be deleted: %2</source>
        <translation>%1：无法删除：%2</translation>
    </message>
    <message>
        <source>%1: can&apos;t be read</source>
        <translation>%1：无法读取</translation>
    </message>
    <message>
        <source>%1: can&apos;t be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: has more than %2 colliders</source>
        <translation>%1：碰撞体超过 %2 个</translation>
    </message>
    <message>
        <source>%1: has no ProjectSettings folder</source>
        <translation>%1：没有 ProjectSettings 文件夹</translation>
    </message>
    <message>
        <source>%1: has no object &quot;%2&quot;</source>
        <translation>%1：没有对象“%2”</translation>
    </message>
    <message>
        <source>%1: holds too much; at most %2 values are read</source>
        <translation>%1：内容过多；最多读取 %2 个值</translation>
    </message>
    <message>
        <source>%1: is a binary file. %2</source>
        <translation>%1：是二进制文件。%2</translation>
    </message>
    <message>
        <source>%1: is in no game project. Choose the folder that has ProjectSettings (Unity) or project.godot (Godot).</source>
        <translation>%1：不在任何游戏项目中。请选择含有 ProjectSettings（Unity）或 project.godot（Godot）的文件夹。</translation>
    </message>
    <message>
        <source>%1: is neither a Unity scene, prefab or preset nor a Godot 4 scene</source>
        <translation>%1：既不是 Unity 的场景、预制体或预设，也不是 Godot 4 场景</translation>
    </message>
    <message>
        <source>%1: is not valid glTF, or is cut off</source>
        <translation>%1：不是有效的 glTF，或文件不完整</translation>
    </message>
    <message>
        <source>%1: is there already, and differs from ours. Delete it first.</source>
        <translation>%1：已存在，且与自带的版本不同。请先将其删除。</translation>
    </message>
    <message>
        <source>%1: its nodes are not a tree</source>
        <translation>%1：其节点不构成树</translation>
    </message>
    <message>
        <source>%1: its unevenly scaled meshes have more than %2 triangles</source>
        <translation>%1：非均匀缩放的网格超过 %2 个三角形</translation>
    </message>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1：第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: must hold 1 to %2 bodies, aircraft or missiles</source>
        <translation>%1：必须包含 1 到 %2 个物体、飞机或导弹</translation>
    </message>
    <message>
        <source>%1: that would replace the input %2; choose another name</source>
        <translation>%1：这会覆盖输入文件 %2；请换一个名称</translation>
    </message>
    <message>
        <source>%1: what is there is not %2, so it is not replaced; choose another name</source>
        <translation>%1：已有的文件不是%2，因此没有覆盖；请换一个名称</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; --columns, or Columns… in the editor, says which is which</source>
        <translation>%1；请用 --columns 或编辑器中的“列…”指定各列的用途</translation>
    </message>
    <message>
        <source>%1; it first hits %2</source>
        <translation>%1；它先撞到了 %2</translation>
    </message>
    <message>
        <source>%1; no other arc at that speed is clear</source>
        <translation>%1；同一速度下没有其他畅通的弹道</translation>
    </message>
    <message>
        <source>%1; the high arc at that speed is clear: %2, arriving after %3</source>
        <translation>%1；同一速度的高弹道没有阻挡：仰角 %2，%3 后到达</translation>
    </message>
    <message>
        <source>%1; the low arc at that speed is clear: %2, arriving after %3</source>
        <translation>%1；同一速度的低弹道没有阻挡：仰角 %2，%3 后到达</translation>
    </message>
    <message>
        <source>.NET ticks</source>
        <translation>.NET 刻度（ticks）</translation>
    </message>
    <message>
        <source>0 is to the right, 90 straight up and 180 to the left.</source>
        <translation>0 向右，90 竖直向上，180 向左。</translation>
    </message>
    <message>
        <source>0 lands dead, and 1 keeps all its speed. The engine combines it with that of what it hits.</source>
        <translation>0 完全不反弹，1 保留全部速度。引擎会将它与被撞对象的弹性合并。</translation>
    </message>
    <message>
        <source>0.47 for a smooth ball, about 0.3 for a baseball, and about 1 for a cube.</source>
        <translation>光滑球体为 0.47，棒球约 0.3，立方体约 1。</translation>
    </message>
    <message>
        <source>1 object is left out. %1</source>
        <translation>已略过 1 个对象。%1</translation>
    </message>
    <message>
        <source>1 rigid body stands still here, and can be pushed in the game: %1.</source>
        <translation>有 1 个刚体在这里静止不动，在游戏中则可被推动：%1。</translation>
    </message>
    <message>
        <source>1.225 at sea level, about 0.9 at 3,000 m, and 1,000 for water.</source>
        <translation>海平面为 1.225，海拔 3,000 m 约 0.9，水为 1,000。</translation>
    </message>
    <message>
        <source>12 numbers, which start with a time that is not before the last one</source>
        <translation>一组 12 个数字，以不早于上一组的时间开头</translation>
    </message>
    <message>
        <source>180° turn</source>
        <translation>180° 转弯</translation>
    </message>
    <message>
        <source>19 shots in 20 land this near their mean.</source>
        <translation>每 20 发中有 19 发落在平均落点的这个距离以内。</translation>
    </message>
    <message>
        <source>1; update Arcwright to read a newer file</source>
        <translation>版本 1（读取更新的文件请升级 Arcwright）</translation>
    </message>
    <message>
        <source>2D</source>
        <translation>2D</translation>
    </message>
    <message>
        <source>2d artillery duel in wind</source>
        <translation>风中的 2D 炮战</translation>
    </message>
    <message>
        <source>3, 5, 6 or 9 numbers with | between them</source>
        <translation>以 | 分隔的 3、5、6 或 9 个数字</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>4.6.1 or older</source>
        <translation>4.6.1 及更早</translation>
    </message>
    <message>
        <source>4.6.2 or newer</source>
        <translation>4.6.2 及更新</translation>
    </message>
    <message>
        <source>50% radius</source>
        <translation>50% 半径</translation>
    </message>
    <message>
        <source>95% radius</source>
        <translation>95% 半径</translation>
    </message>
    <message>
        <source>A %1 is not read</source>
        <translation>不读取 %1</translation>
    </message>
    <message>
        <source>A 2D collider stops nothing in a 3D level</source>
        <translation>2D 碰撞体在 3D 关卡中不起阻挡作用</translation>
    </message>
    <message>
        <source>A 2D missile can&apos;t chase an aircraft</source>
        <translation>2D 导弹无法追踪飞机，涉及</translation>
    </message>
    <message>
        <source>A 2D world ignores z, and its bodies are discs. The Box2D family is always 2D.</source>
        <translation>2D 世界忽略 z，其中的物体是圆盘。Box2D 系列始终是 2D。</translation>
    </message>
    <message>
        <source>A 3D collider stops nothing in a 2D level</source>
        <translation>3D 碰撞体在 2D 关卡中不起阻挡作用</translation>
    </message>
    <message>
        <source>A CSG polygon along a path is not read</source>
        <translation>不读取沿路径生成的 CSG 多边形</translation>
    </message>
    <message>
        <source>A RigidBody2D can&apos;t freeze its position</source>
        <translation>RigidBody2D 无法冻结位置，涉及</translation>
    </message>
    <message>
        <source>A Unity scene or prefab, a Godot scene, or a file from our editor script.</source>
        <translation>Unity 场景或预制体、Godot 场景，或由我们的编辑器脚本生成的文件。</translation>
    </message>
    <message>
        <source>A body, an aircraft, a missile or a recorded track to meet, or a level&apos;s trigger to enter.</source>
        <translation>要命中的物体、飞机、导弹或记录的轨迹，或要进入的关卡触发器。</translation>
    </message>
    <message>
        <source>A box&apos;s full width, height and depth.</source>
        <translation>盒体完整的宽、高、深。</translation>
    </message>
    <message>
        <source>A capsule&apos;s length along its own y axis, with its caps.</source>
        <translation>胶囊体沿自身 y 轴的长度，含两端的半球。</translation>
    </message>
    <message>
        <source>A collider that is turned under an unevenly scaled parent is approximate</source>
        <translation>在非均匀缩放的父对象下旋转的碰撞体只是近似值</translation>
    </message>
    <message>
        <source>A fit to Havok for the web 1.3.14: off by less than 0.04% of the distance from the origin. Speed is capped at 200 m/s.</source>
        <translation>对 Havok Web 版 1.3.14 的拟合：误差小于到原点距离的 0.04%。速度上限为 200 m/s。</translation>
    </message>
    <message>
        <source>A force during the first step only, like one call of AddForce. Its effect depends on the timestep.</source>
        <translation>只在第一步施加的力，相当于调用一次 AddForce。效果取决于时间步长。</translation>
    </message>
    <message>
        <source>A formula, not an engine: many games draw their aiming line with it. It lies 0.5·g·dt·t below PhysX, which is 0.2 m after 2 s and 0.49 m after 5 s at 50 Hz.</source>
        <translation>这是公式而非引擎：许多游戏用它绘制瞄准线。它比 PhysX 低 0.5·g·dt·t，在 50 Hz 下，2 s 后低 0.2 m，5 s 后低 0.49 m。</translation>
    </message>
    <message>
        <source>A glTF&apos;s own physics extensions are not read</source>
        <translation>不读取 glTF 自带的物理扩展</translation>
    </message>
    <message>
        <source>A glTF, GLB, OBJ or FBX file to draw the body with. A convex hull is wrapped around it.</source>
        <translation>用于绘制物体的 glTF、GLB、OBJ 或 FBX 文件。凸包也据此生成。</translation>
    </message>
    <message>
        <source>A gravity scale of %1 would bring the RMS error down to %2: check the length unit, or fit the gravity scale too.</source>
        <translation>重力缩放为 %1 时，均方根误差可降到 %2：请检查长度单位，或同时拟合重力缩放。</translation>
    </message>
    <message>
        <source>A hull is wrapped around its `points`, a list of [x, y, z].</source>
        <translation>凸包由 `points` 生成，它是 [x, y, z] 的列表。</translation>
    </message>
    <message>
        <source>A kick that is divided by the mass, like ForceMode.Impulse.</source>
        <translation>瞬间的推动，效果要除以质量，同 ForceMode.Impulse。</translation>
    </message>
    <message>
        <source>A level can&apos;t be both 2D and 3D</source>
        <translation>关卡不能既是 2D 又是 3D</translation>
    </message>
    <message>
        <source>A level that came from Unreal lines up only with a yaw of -90°, or with the plugin&apos;s LevelYaw at -90. These have no yaw</source>
        <translation>来自 Unreal 的关卡须偏航 -90°，或将插件的 LevelYaw 设为 -90，才能对齐。以下对象没有偏航</translation>
    </message>
    <message>
        <source>A model&apos;s import script may give it collision, and is not run</source>
        <translation>模型的导入脚本可能会添加碰撞，但这里不会运行它</translation>
    </message>
    <message>
        <source>A one-way platform blocks from both sides here</source>
        <translation>单向平台在这里两侧都会阻挡</translation>
    </message>
    <message>
        <source>A plane is the top of an endless box. A mesh is the triangles of a file, and a convex hull is wrapped around them. A polygon and a polyline are drawn point by point, for 2D terrain.</source>
        <translation>平面是无限大盒体的顶面。网格是文件中的三角形，凸包则包裹着它们。多边形和折线逐点绘制，用于 2D 地形。</translation>
    </message>
    <message>
        <source>A point</source>
        <translation>一个点</translation>
    </message>
    <message>
        <source>A push along its velocity while the motor burns.</source>
        <translation>发动机燃烧期间沿速度方向的推力。</translation>
    </message>
    <message>
        <source>A push on every step, always in the same direction.</source>
        <translation>每一步都施加的力，方向不变。</translation>
    </message>
    <message>
        <source>A recorded target is not exported, so give an actor as the Target of</source>
        <translation>来自记录的目标不会导出，因此请为以下导弹指定一个 Actor 作为 Target</translation>
    </message>
    <message>
        <source>A recording is not exported, so the game must give a target to</source>
        <translation>记录不会导出，因此游戏须为以下导弹指定目标</translation>
    </message>
    <message>
        <source>A rough fit: decimetres off by the second bounce, and metres with friction.</source>
        <translation>粗略拟合：到第二次反弹时相差数分米，有摩擦时相差数米。</translation>
    </message>
    <message>
        <source>A scene that is built in is not read</source>
        <translation>不读取内置场景</translation>
    </message>
    <message>
        <source>A script adds scenes to the level</source>
        <translation>有脚本向关卡添加场景</translation>
    </message>
    <message>
        <source>A script builds or changes collision</source>
        <translation>有脚本生成或修改碰撞</translation>
    </message>
    <message>
        <source>A script decides whether some of its tiles are solid</source>
        <translation>部分瓦片是否为实体由脚本决定</translation>
    </message>
    <message>
        <source>A script moves it with no engine&apos;s speed cap, and sweeps each step for hits. Minecraft&apos;s arrow moves first, and then updates its velocity.</source>
        <translation>由脚本移动时不受引擎的速度上限约束，每一步都扫掠检测命中。Minecraft 的箭是先移动，再更新速度。</translation>
    </message>
    <message>
        <source>A shot whose centre comes this near the target&apos;s is a hit.</source>
        <translation>弹体中心与目标中心的距离在此以内即算命中。</translation>
    </message>
    <message>
        <source>A soft body is not read</source>
        <translation>不读取软体</translation>
    </message>
    <message>
        <source>A steady push on every dynamic body, times its wind response. Heavy and light bodies drift alike.</source>
        <translation>对所有动态物体的恒定推动，再乘以各自的风力系数。轻重物体的飘移相同。</translation>
    </message>
    <message>
        <source>A surface that moves, such as a conveyor&apos;s, is still here</source>
        <translation>传送带等运动表面在这里是静止的</translation>
    </message>
    <message>
        <source>A tile whose sprite is not a PNG file that can be read fills its rectangle</source>
        <translation>精灵不是可读取的 PNG 文件时，瓦片按整个矩形处理</translation>
    </message>
    <message>
        <source>A tile&apos;s outline is traced from its sprite, and Unity&apos;s may differ by a few pixels</source>
        <translation>瓦片的轮廓是根据精灵描出的，与 Unity 可能相差几个像素</translation>
    </message>
    <message>
        <source>A tool script builds collision, which is read as it was saved</source>
        <translation>碰撞由工具脚本生成，现按保存时的状态读取</translation>
    </message>
    <message>
        <source>A track</source>
        <translation>一条轨迹</translation>
    </message>
    <message>
        <source>A trigger</source>
        <translation>一个触发器</translation>
    </message>
    <message>
        <source>A weapon is in its launcher&apos;s scene, so export that too for</source>
        <translation>武器位于其发射器的场景中，因此请一并导出以下对象的发射器</translation>
    </message>
    <message>
        <source>Above 0, the trigger is held.</source>
        <translation>大于 0 表示按住扳机。</translation>
    </message>
    <message>
        <source>Above the horizon.</source>
        <translation>高于水平面的角度。</translation>
    </message>
    <message>
        <source>Absorbent (Godot)</source>
        <translation>吸收（Godot）</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Added at launch</source>
        <translation>发射时附加</translation>
    </message>
    <message>
        <source>Added to each of its positions.</source>
        <translation>加到它的每个位置上。</translation>
    </message>
    <message>
        <source>Added to the velocity whatever the mass, like ForceMode.VelocityChange.</source>
        <translation>直接加到速度上，与质量无关，同 ForceMode.VelocityChange。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Aim error</source>
        <translation>瞄准误差</translation>
    </message>
    <message>
        <source>Aims at</source>
        <translation>瞄准对象</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空气密度</translation>
    </message>
    <message>
        <source>Air velocity</source>
        <translation>空气流速</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Also draws each path from start to end. A selected track&apos;s is always drawn.</source>
        <translation>同时画出每条路径的全程。选中的轨迹总会画出全程。</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>An add-on&apos;s terrain is not read</source>
        <translation>不读取插件的地形</translation>
    </message>
    <message>
        <source>An aircraft flies in 3D, though the world is 2D</source>
        <translation>世界虽是 2D 的，以下飞机仍在 3D 中飞行</translation>
    </message>
    <message>
        <source>An aircraft or a body. The position is then an offset from it. The offset and the launch turn with an aircraft, whose nose is z.</source>
        <translation>一架飞机或一个物体。此时位置是相对它的偏移。偏移和发射方向会随飞机转动，机头方向为 z。</translation>
    </message>
    <message>
        <source>An animation holds the motion, and neither the parameters nor the obstacles.</source>
        <translation>动画只包含运动，不含参数和障碍物。</translation>
    </message>
    <message>
        <source>An area changes gravity or damping, which is not predicted</source>
        <translation>有区域会改变重力或阻尼，预测时不考虑</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度单位</translation>
    </message>
    <message>
        <source>Angular damping</source>
        <translation>角阻尼</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Another body, whose values it takes except where it has its own. Set a value to the base&apos;s, and it follows again.</source>
        <translation>另一个物体。除了自己覆盖的值，其余都沿用它的。把某个值改回与基础物体相同，即恢复跟随。</translation>
    </message>
    <message>
        <source>Another scene has exported an object of the same name here, so these files are named</source>
        <translation>另一个场景已在此导出过同名对象，因此这些文件命名为</translation>
    </message>
    <message>
        <source>Another seed gives another pattern.</source>
        <translation>换一个种子，散布图样会不同。</translation>
    </message>
    <message>
        <source>Another seed gives other luck with flares.</source>
        <translation>换一个种子，热诱弹的随机结果会不同。</translation>
    </message>
    <message>
        <source>Another seed gives the pilot other random choices.</source>
        <translation>换一个种子，飞行员会做出不同的随机选择。</translation>
    </message>
    <message>
        <source>Any text.</source>
        <translation>任意文本。</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Arrives within</source>
        <translation>到达距离</translation>
    </message>
    <message>
        <source>As its game object is placed</source>
        <translation>取自其游戏对象的摆放</translation>
    </message>
    <message>
        <source>As the bullet&apos;s maker gives it, for the same table. It stands for mass and calibre together, and a higher one keeps more speed.</source>
        <translation>子弹厂商针对同一阻力表给出的数值。它综合了质量和口径，越高越能保持速度。</translation>
    </message>
    <message>
        <source>As the dates say</source>
        <translation>按日期判断</translation>
    </message>
    <message>
        <source>As the numbers say</source>
        <translation>按数字判断</translation>
    </message>
    <message>
        <source>As the titles say</source>
        <translation>按列标题判断</translation>
    </message>
    <message>
        <source>Assumed, as it has no collider and likely casts a ray</source>
        <translation>假定值，因为它没有碰撞体，很可能使用射线检测</translation>
    </message>
    <message>
        <source>Assumed, as it has no collider</source>
        <translation>假定值，因为它没有碰撞体</translation>
    </message>
    <message>
        <source>Assumed, as it has no shape and flies as a point</source>
        <translation>假定值，因为它没有形状，按质点飞行</translation>
    </message>
    <message>
        <source>Assumed, as it has no shape</source>
        <translation>假定值，因为它没有形状</translation>
    </message>
    <message>
        <source>At first hit</source>
        <translation>首次命中时</translation>
    </message>
    <message>
        <source>At full throttle. Without a brake, it also slows at this rate.</source>
        <translation>全油门时的加速度。未设刹车时，也按此值减速。</translation>
    </message>
    <message>
        <source>At launch: pitch about x, yaw about y and roll about z, as in Unity&apos;s Transform.</source>
        <translation>发射时的姿态：绕 x 俯仰、绕 y 偏航、绕 z 滚转，与 Unity 的 Transform 相同。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Ballistic coeff.</source>
        <translation>弹道系数</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基础物体</translation>
    </message>
    <message>
        <source>Before Unity 2022.2, only the collision matrix says which layers stop</source>
        <translation>在 Unity 2022.2 之前，哪些层会挡住以下物体只由碰撞矩阵决定</translation>
    </message>
    <message>
        <source>Below this a body may sleep: energy per kilogram in PhysX, and m/s elsewhere. Leave it out to use the engine&apos;s own.</source>
        <translation>低于此值时物体可以休眠：PhysX 中为每千克的能量，其他引擎中为 m/s。不设置则使用引擎自带的值。</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>爆炸半径</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>轰炸机</translation>
    </message>
    <message>
        <source>Bounce combine</source>
        <translation>弹性合并</translation>
    </message>
    <message>
        <source>Bounce threshold</source>
        <translation>反弹阈值</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹次数</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>盒体</translation>
    </message>
    <message>
        <source>Box2D 2.4 (LÖVE, GDevelop)</source>
        <translation>Box2D 2.4 (LÖVE, GDevelop)</translation>
    </message>
    <message>
        <source>Box2D 2.4.1 itself solves capsules, boxes, polygons, compounds and piles. Meshes and frozen positions were not measured.</source>
        <translation>胶囊体、盒体、多边形、复合体和堆叠直接由 Box2D 2.4.1 求解。网格和冻结位置未经测量。</translation>
    </message>
    <message>
        <source>Box2D 2.4.1 solves them. Unity&apos;s own capsule is another shape.</source>
        <translation>由 Box2D 2.4.1 求解。Unity 自己的胶囊体是另一种形状。</translation>
    </message>
    <message>
        <source>Box2D v3</source>
        <translation>Box2D v3</translation>
    </message>
    <message>
        <source>Box2D&apos;s contacts with Unity&apos;s default discrete detection, so fast balls pass through thin walls.</source>
        <translation>Box2D 的接触，采用 Unity 默认的离散检测，因此高速球体会穿过薄墙。</translation>
    </message>
    <message>
        <source>Box2D&apos;s step with Unity&apos;s limit of 100 m a step. Unity was not run.</source>
        <translation>Box2D 的步进，加上 Unity 每步 100 m 的上限。未实际运行 Unity。</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>刹车</translation>
    </message>
    <message>
        <source>Brakes within</source>
        <translation>刹车范围</translation>
    </message>
    <message>
        <source>Break left</source>
        <translation>向左急转</translation>
    </message>
    <message>
        <source>Break right</source>
        <translation>向右急转</translation>
    </message>
    <message>
        <source>Bullet (Blender, Panda3D)</source>
        <translation>Bullet (Blender, Panda3D)</translation>
    </message>
    <message>
        <source>Burn time</source>
        <translation>燃烧时间</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>连发</translation>
    </message>
    <message>
        <source>CSG of a %1 is not read</source>
        <translation>不读取基于 %1 的 CSG</translation>
    </message>
    <message>
        <source>Can sleep</source>
        <translation>允许休眠</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Capsules, boxes, meshes and piles are within 1 cm at the second touchdown in 94% of random cases or more, compounds in about 95%, and hulls in about 85%. Cylinders were not measured.</source>
        <translation>第二次触地的误差在 1 cm 以内的随机用例比例：胶囊体、盒体、网格和堆叠至少 94%，复合体约 95%，凸包约 85%。圆柱体未经测量。</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已更改 %1。</translation>
    </message>
    <message>
        <source>Charge time</source>
        <translation>蓄力时间</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追击</translation>
    </message>
    <message>
        <source>Checked against Box2D 2.4.1. Speed is capped at 2 m a step.</source>
        <translation>已对照 Box2D 2.4.1 验证。速度上限为每步 2 m。</translation>
    </message>
    <message>
        <source>Checked against Box2D v3 with four sub-steps. Speed is capped at 400 m/s.</source>
        <translation>已对照 Box2D v3（四个子步）验证。速度上限为 400 m/s。</translation>
    </message>
    <message>
        <source>Checked against Bullet 3.24. Damping is the fraction of speed lost in a second, so 1 or more takes it all.</source>
        <translation>已对照 Bullet 3.24 验证。阻尼是每秒损失的速度比例，达到 1 就会耗尽全部速度。</translation>
    </message>
    <message>
        <source>Checked against Godot 3.2.3 in 3D and 2D, for a body that exists before its launch. Damping here replaces the project&apos;s.</source>
        <translation>已对照 Godot 3.2.3 的 3D 和 2D 验证，针对发射前就已存在的物体。此处的阻尼会取代项目的阻尼。</translation>
    </message>
    <message>
        <source>Checked against Jolt (jolt-physics 1.1.2). Speed is capped at 500 m/s.</source>
        <translation>已对照 Jolt（jolt-physics 1.1.2）验证。速度上限为 500 m/s。</translation>
    </message>
    <message>
        <source>Checked against PhysX 4.1.1: capsules, boxes, meshes and piles are within 1 cm at the second touchdown in 94% of random cases or more, compounds in about 90%, and hulls in two of three. Cylinders were not measured.</source>
        <translation>已对照 PhysX 4.1.1 验证。第二次触地的误差在 1 cm 以内的随机用例比例：胶囊体、盒体、网格和堆叠至少 94%，复合体约 90%，凸包为三分之二。圆柱体未经测量。</translation>
    </message>
    <message>
        <source>Checked against PhysX 5.6.1 with Unity&apos;s settings. Unity itself was not run.</source>
        <translation>已对照采用 Unity 设置的 PhysX 5.6.1 验证。未实际运行 Unity 本身。</translation>
    </message>
    <message>
        <source>Checked against Rapier 3D for JavaScript 0.21. Speed is capped at 400 m/s.</source>
        <translation>已对照 Rapier 3D 的 JavaScript 版 0.21 验证。速度上限为 400 m/s。</translation>
    </message>
    <message>
        <source>Checked against a web build of Godot 4.6 in 3D and 2D. Damping here is the total: Godot adds the project&apos;s 0.1 unless Damp Mode is Replace.</source>
        <translation>已对照 Godot 4.6 Web 版的 3D 和 2D 验证。此处的阻尼是总值：除非 Damp Mode 为 Replace，Godot 会再加上项目的 0.1。</translation>
    </message>
    <message>
        <source>Checked against a web build of Godot 4.6.0; the changes of 4.6.2 are from its source. Damping here is the total: Godot adds the project&apos;s 0.1 unless Damp Mode is Replace.</source>
        <translation>已对照 Godot 4.6.0 Web 版验证；4.6.2 的改动依据其源码。此处的阻尼是总值：除非 Damp Mode 为 Replace，Godot 会再加上项目的 0.1。</translation>
    </message>
    <message>
        <source>Classic pilot</source>
        <translation>经典飞行员</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>爬升率</translation>
    </message>
    <message>
        <source>Climbs and turns cost speed, and it turns best at a corner speed</source>
        <translation>爬升和转弯会损失速度，在角点速度下转弯最快</translation>
    </message>
    <message>
        <source>Coasts within</source>
        <translation>滑行范围</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Collision mask</source>
        <translation>碰撞遮罩</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Comma (1.975,5)</source>
        <translation>逗号（1.975,5）</translation>
    </message>
    <message>
        <source>Compound</source>
        <translation>复合体</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>视锥角</translation>
    </message>
    <message>
        <source>Constant coefficient</source>
        <translation>恒定系数</translation>
    </message>
    <message>
        <source>Constant force</source>
        <translation>恒定力</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Contact offset</source>
        <translation>接触偏移</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Continuous CD</source>
        <translation>连续碰撞检测</translation>
    </message>
    <message>
        <source>Continuous collision detection sweeps each step, so that a fast body can&apos;t pass through a thin wall. Left out, it is the engine&apos;s default.</source>
        <translation>连续碰撞检测会扫掠每一步的路径，使高速物体不会穿过薄墙。不设置则使用引擎的默认值。</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Corner speed</source>
        <translation>角点速度</translation>
    </message>
    <message>
        <source>Cruise speed</source>
        <translation>巡航速度</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>发射时机</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>造成伤害</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Days, as in a spreadsheet</source>
        <translation>天（同电子表格）</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Distance to target</source>
        <translation>与目标的距离</translation>
    </message>
    <message>
        <source>Double-click in the viewport to place another, or on one to remove it.</source>
        <translation>在视口中双击可再放置一个，双击已有航点可将其移除。</translation>
    </message>
    <message>
        <source>Drag by the square of speed, and lift from spin</source>
        <translation>与速度平方成正比的阻力，以及自旋产生的升力</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Drag model</source>
        <translation>阻力模型</translation>
    </message>
    <message>
        <source>Drag that grows with the square of the speed through the air. G1 and G7 are the standard tables for bullets.</source>
        <translation>阻力随空速的平方增长。G1 和 G7 是子弹的标准阻力表。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Draws the model with its z axis along the flight, like an arrow. The collider doesn&apos;t turn with it.</source>
        <translation>绘制时让模型的 z 轴沿飞行方向，如同箭矢。碰撞体不随之转动。</translation>
    </message>
    <message>
        <source>Duels won</source>
        <translation>对决胜率</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Dynamic feels forces, obstacles and bodies of every type. Kinematic keeps its velocity and spin, whatever hits it. Static stays put.</source>
        <translation>动态物体受力、障碍物和各类物体的影响。运动学物体无论被什么撞到，都保持速度和自旋。静态物体固定不动。</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>E or W</source>
        <translation>字母 E 或 W</translation>
    </message>
    <message>
        <source>Each .tscn sets off along its own forward when it is added to the tree. README.md shows how to fire one.</source>
        <translation>每个 .tscn 加入场景树后即沿自身前方出发。发射方法见 README.md。</translation>
    </message>
    <message>
        <source>Each has its own draw from the spread. They don&apos;t collide with each other. On a trigger, this is the ammunition.</source>
        <translation>每一发各自随机散布，彼此不碰撞。由扳机发射时，此值即弹药量。</translation>
    </message>
    <message>
        <source>Each object has a ready prefab. README.md shows how to fire one from a muzzle.</source>
        <translation>每个对象都有现成的预制体。从枪口发射的方法见 README.md。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Embree could not start on this processor</source>
        <translation>Embree 无法在此处理器上启动</translation>
    </message>
    <message>
        <source>Embree failed with error %1</source>
        <translation>Embree 出错，错误码 %1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Ends it on the first step that is this long after the launch. 0 is no fuse.</source>
        <translation>发射后经过这么久的第一步即结束。0 表示没有引信。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Engine&apos;s rule</source>
        <translation>引擎的规则</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>规避</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>期望伤害</translation>
    </message>
    <message>
        <source>Face velocity</source>
        <translation>朝向速度方向</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>战斗机</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Final distance</source>
        <translation>最终距离</translation>
    </message>
    <message>
        <source>Fired as</source>
        <translation>武器类型</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>首次撞击</translation>
    </message>
    <message>
        <source>Flare chance</source>
        <translation>受诱概率</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>热诱弹</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飞行距离</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Flown by</source>
        <translation>驾驶方式</translation>
    </message>
    <message>
        <source>For a body, in place of its own. Range and flight time are then measured to that moment too.</source>
        <translation>用于物体，取代它自己的判定时刻。射程和飞行时间也会量到该时刻为止。</translation>
    </message>
    <message>
        <source>For a duel&apos;s result: another aircraft, in place of the pilot&apos;s target.</source>
        <translation>用于对决的结果：指定另一架飞机，取代飞行员的目标。</translation>
    </message>
    <message>
        <source>Freeze position x</source>
        <translation>冻结位置 x</translation>
    </message>
    <message>
        <source>Freeze position y</source>
        <translation>冻结位置 y</translation>
    </message>
    <message>
        <source>Freeze position z</source>
        <translation>冻结位置 z</translation>
    </message>
    <message>
        <source>Freeze rotation x</source>
        <translation>冻结旋转 x</translation>
    </message>
    <message>
        <source>Freeze rotation y</source>
        <translation>冻结旋转 y</translation>
    </message>
    <message>
        <source>Freeze rotation z</source>
        <translation>冻结旋转 z</translation>
    </message>
    <message>
        <source>Freeze rotation</source>
        <translation>冻结旋转</translation>
    </message>
    <message>
        <source>Friction combine</source>
        <translation>摩擦合并</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>From its centre of mass, in its own axes. An export offsets the collider by it.</source>
        <translation>相对质心的位置，使用自身坐标轴。导出时据此偏移碰撞体。</translation>
    </message>
    <message>
        <source>From its launch.</source>
        <translation>从发射时算起。</translation>
    </message>
    <message>
        <source>From its parent&apos;s place, or its shape&apos;s</source>
        <translation>取自父节点或其形状的位置</translation>
    </message>
    <message>
        <source>From one shot to the next. With 0 they leave together, as pellets do.</source>
        <translation>相邻两发之间的时间。为 0 时同时射出，如同霰弹。</translation>
    </message>
    <message>
        <source>From rest to the take-off speed, at full throttle with the nose level.</source>
        <translation>机头水平、全油门，从静止到起飞速度的距离。</translation>
    </message>
    <message>
        <source>From rest, at full throttle.</source>
        <translation>从静止开始，全油门所需的时间。</translation>
    </message>
    <message>
        <source>From the first hit on, Unreal&apos;s own bounces and slides take over, with no rolling. The editor shows those only for a ball in a scene that is tuned for Unreal, and otherwise agrees only with script motion. This changes</source>
        <translation>首次命中后，由 Unreal 自带的反弹和滑动接管，且不会滚动。编辑器只在按 Unreal 调好的场景中为球体显示这些效果，其他情况下只有脚本运动才一致。受影响的物体</translation>
    </message>
    <message>
        <source>From the launch to the arrival.</source>
        <translation>从发射到抵达的时间。</translation>
    </message>
    <message>
        <source>From the launch to the first impact.</source>
        <translation>从发射到首次撞击的时间。</translation>
    </message>
    <message>
        <source>From the launch until it lies still.</source>
        <translation>从发射到完全静止的时间。</translation>
    </message>
    <message>
        <source>From the launch until the motor lights.</source>
        <translation>从发射到发动机点火的时间。</translation>
    </message>
    <message>
        <source>From the take-off speed to rest, braking fully.</source>
        <translation>全力刹车，从起飞速度到静止的距离。</translation>
    </message>
    <message>
        <source>Frontal area</source>
        <translation>迎风面积</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>引信</translation>
    </message>
    <message>
        <source>G1 (flat base)</source>
        <translation>G1（平底弹）</translation>
    </message>
    <message>
        <source>G7 (boat tail)</source>
        <translation>G7（船尾弹）</translation>
    </message>
    <message>
        <source>Game object</source>
        <translation>游戏对象</translation>
    </message>
    <message>
        <source>Game object&apos;s origin</source>
        <translation>游戏对象的原点</translation>
    </message>
    <message>
        <source>Game object&apos;s rotation</source>
        <translation>游戏对象的旋转</translation>
    </message>
    <message>
        <source>Gear height</source>
        <translation>起落架高度</translation>
    </message>
    <message>
        <source>Godot 3 (GodotPhysics)</source>
        <translation>Godot 3 (GodotPhysics)</translation>
    </message>
    <message>
        <source>Godot 4 (GodotPhysics)</source>
        <translation>Godot 4 (GodotPhysics)</translation>
    </message>
    <message>
        <source>Godot 4 (Jolt)</source>
        <translation>Godot 4 (Jolt)</translation>
    </message>
    <message>
        <source>Godot 4.6.2 changed how bodies bounce in Jolt.</source>
        <translation>Godot 4.6.2 改变了 Jolt 中物体的反弹方式。</translation>
    </message>
    <message>
        <source>Godot approximates the model by convex parts, which are not made here</source>
        <translation>Godot 用多个凸块近似此模型，这里不做分解</translation>
    </message>
    <message>
        <source>Godot doesn&apos;t support an uneven scale on a round shape, so bounces may differ</source>
        <translation>Godot 不支持对圆形形状做非均匀缩放，反弹可能有差异</translation>
    </message>
    <message>
        <source>Godot has no combine modes but Rough and Absorbent</source>
        <translation>Godot 只有 Rough 和 Absorbent 两种组合模式，涉及</translation>
    </message>
    <message>
        <source>Godot has no setting for full kinematic contacts</source>
        <translation>Godot 没有“完全运动学接触”设置，涉及</translation>
    </message>
    <message>
        <source>Godot version</source>
        <translation>Godot 版本</translation>
    </message>
    <message>
        <source>Godot&apos;s default, as no project was found</source>
        <translation>未找到项目，取 Godot 默认值</translation>
    </message>
    <message>
        <source>Godot&apos;s default, as the project doesn&apos;t say</source>
        <translation>项目未指定，取 Godot 默认值</translation>
    </message>
    <message>
        <source>Godot&apos;s default, as the scene doesn&apos;t say</source>
        <translation>场景未指定，取 Godot 默认值</translation>
    </message>
    <message>
        <source>GodotPhysics has no bounce threshold.</source>
        <translation>GodotPhysics 没有反弹阈值。</translation>
    </message>
    <message>
        <source>Gravity scale</source>
        <translation>重力缩放</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Grip, which turns sliding into spin. The engine combines it with that of what it hits.</source>
        <translation>抓地力，使滑动变为自旋。引擎会将它与被撞对象的摩擦合并。</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>制导方式</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>机炮</translation>
    </message>
    <message>
        <source>HHMMSS</source>
        <translation>时分秒（HHMMSS）</translation>
    </message>
    <message>
        <source>Half loop down</source>
        <translation>向下半筋斗</translation>
    </message>
    <message>
        <source>Half loop up</source>
        <translation>向上半筋斗</translation>
    </message>
    <message>
        <source>Half of the shots land this near their mean.</source>
        <translation>一半的弹体落在平均落点的这个距离以内。</translation>
    </message>
    <message>
        <source>Half-step formula (aiming lines)</source>
        <translation>半步公式（瞄准线）</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>坐标系手性</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>Havok (Babylon.js)</source>
        <translation>Havok (Babylon.js)</translation>
    </message>
    <message>
        <source>Havok&apos;s rounding of mass and its braking below 0.1 m/s are left out of</source>
        <translation>以下物体不包含 Havok 对质量的取整及其在 0.1 m/s 以下的制动</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>Hits after</source>
        <translation>命中用时</translation>
    </message>
    <message>
        <source>Hits the target</source>
        <translation>命中目标</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>How Bake Axis Conversion turns a model is unverified</source>
        <translation>Bake Axis Conversion 对模型的旋转方式未经验证</translation>
    </message>
    <message>
        <source>How damage falls to 0 at the blast radius: 1 is linear, 2 is quadratic, and 0 is full damage throughout.</source>
        <translation>伤害如何在爆炸半径处降到 0：1 为线性，2 为二次，0 为全范围全额伤害。</translation>
    </message>
    <message>
        <source>How far ahead to predict.</source>
        <translation>预测多长时间。</translation>
    </message>
    <message>
        <source>How far back from the playhead each object&apos;s trail reaches.</source>
        <translation>每个对象的尾迹从播放头往回延伸多久。</translation>
    </message>
    <message>
        <source>How far from a collider contacts begin. Leave it out to use the engine&apos;s own.</source>
        <translation>离碰撞体多远开始产生接触。不设置则使用引擎自带的值。</translation>
    </message>
    <message>
        <source>How far it leans in a full turn or strafe. Without a roll rate it changes only the look.</source>
        <translation>全力转向或侧移时机身倾斜的程度。未设滚转速度时只影响外观。</translation>
    </message>
    <message>
        <source>How far its damage reaches from where it ends. It pushes nothing.</source>
        <translation>伤害从结束位置向外波及的距离。不产生推力。</translation>
    </message>
    <message>
        <source>How fast it banks. With one it turns only as far as it has banked, and has a roll control. With 0 it turns at once.</source>
        <translation>机身倾斜的快慢。设置后，转向幅度取决于已倾斜的程度，并可操控滚转。为 0 时立即转向。</translation>
    </message>
    <message>
        <source>How fast it can change direction. A lower rate is easier to dodge.</source>
        <translation>改变方向的快慢。越低越容易被躲开。</translation>
    </message>
    <message>
        <source>How fast it leaves: the length of the velocity.</source>
        <translation>出射的快慢：速度向量的长度。</translation>
    </message>
    <message>
        <source>How fast it sinks at half the take-off speed.</source>
        <translation>速度为起飞速度的一半时下沉的快慢。</translation>
    </message>
    <message>
        <source>How fast it slides sideways in a full strafe at the cruise speed.</source>
        <translation>以巡航速度全力侧移时横向滑动的速度。</translation>
    </message>
    <message>
        <source>How fast it slows with the throttle fully back. With 0 it slows at its acceleration.</source>
        <translation>油门收到底时减速的快慢。为 0 时按加速度减速。</translation>
    </message>
    <message>
        <source>How fast the heading changes in a full turn at the cruise speed. Without a roll rate it also sets how fast it rolls.</source>
        <translation>以巡航速度全力转向时，航向改变的快慢。未设滚转速度时，也决定滚转的快慢。</translation>
    </message>
    <message>
        <source>How fast the nose rises or drops at the cruise speed.</source>
        <translation>巡航速度下机头抬起或压下的快慢。</translation>
    </message>
    <message>
        <source>How late it sees what its target and missiles do.</source>
        <translation>察觉目标和导弹动作的延迟。</translation>
    </message>
    <message>
        <source>How long it flies, from its launch.</source>
        <translation>从发射起能飞多久。</translation>
    </message>
    <message>
        <source>How long the button is held for the full launch speed. The charge curve gives the speed for a shorter hold. 0 is no charging.</source>
        <translation>按住按键多久才达到完整的发射速度。按得更短时，速度由蓄力曲线决定。0 表示不蓄力。</translation>
    </message>
    <message>
        <source>How long the motor burns, from the launch.</source>
        <translation>从发射起，发动机燃烧多久。</translation>
    </message>
    <message>
        <source>How long the motor pushes.</source>
        <translation>发动机推进多久。</translation>
    </message>
    <message>
        <source>How much speed a climb costs and a dive gains, as a share of the world&apos;s gravity. 1 is physical.</source>
        <translation>爬升时损失、俯冲时获得多少速度，以世界重力的比例表示。1 符合真实物理。</translation>
    </message>
    <message>
        <source>How much this surface gives back. The engine combines it with the body&apos;s.</source>
        <translation>此表面的反弹程度。引擎会将它与物体的弹性合并。</translation>
    </message>
    <message>
        <source>How much this surface grips. The engine combines it with the body&apos;s.</source>
        <translation>此表面的抓地程度。引擎会将它与物体的摩擦合并。</translation>
    </message>
    <message>
        <source>How near a waypoint it must come.</source>
        <translation>离航点多近才算到达。</translation>
    </message>
    <message>
        <source>How near its centre comes to its target&apos;s or, if it is judged after bounces, how far from it it stops.</source>
        <translation>它的中心与目标中心的最近距离；若在反弹之后判定，则为停下处与目标的距离。</translation>
    </message>
    <message>
        <source>How two surfaces&apos; bounciness is combined. If their modes differ, the one lower in this list wins, as in Unity. Absorbent subtracts its own from the other&apos;s.</source>
        <translation>两个表面的弹性如何合并。两者模式不同时，列表中靠下的优先，与 Unity 相同。“吸收”是从对方的弹性中减去自己的。</translation>
    </message>
    <message>
        <source>How two surfaces&apos; friction is combined. A rough one&apos;s is used, or the greater if both are rough.</source>
        <translation>两个表面的摩擦如何合并。一方为“粗糙”时用它的值，双方都是则取较大者。</translation>
    </message>
    <message>
        <source>Ignition delay</source>
        <translation>点火延迟</translation>
    </message>
    <message>
        <source>Ignore bodies</source>
        <translation>忽略其他物体</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>撞击角度</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>撞击速度</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>导入来源</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>In 3D, capsules, boxes, hulls, compounds, meshes and piles are within 2 cm at the second touchdown in 94% of random cases or more. Cylinders were not measured.</source>
        <translation>3D 中，胶囊体、盒体、凸包、复合体、网格和堆叠在至少 94% 的随机用例中，第二次触地的误差在 2 cm 以内。圆柱体未经测量。</translation>
    </message>
    <message>
        <source>In Unity&apos;s Editor settings, set Asset Serialization to Force Text.</source>
        <translation>请在 Unity 的 Editor 设置中将 Asset Serialization 设为 Force Text。</translation>
    </message>
    <message>
        <source>In Unity, set Asset Serialization to Force Text; in Godot, save the scene as .tscn.</source>
        <translation>在 Unity 中，请将 Asset Serialization 设为 Force Text；在 Godot 中，请将场景保存为 .tscn。</translation>
    </message>
    <message>
        <source>In Unreal, projectiles pass through each other</source>
        <translation>在 Unreal 中，以下抛射物会相互穿过</translation>
    </message>
    <message>
        <source>In a 2D game these have no z, and their aircraft neither turns nor aims them</source>
        <translation>在 2D 游戏中，以下对象没有 z 坐标，所属飞机也不会带动它们转向或瞄准</translation>
    </message>
    <message>
        <source>In a 2D world it borrows the contacts of Box2D.</source>
        <translation>在 2D 世界中借用 Box2D 的接触。</translation>
    </message>
    <message>
        <source>In a 2D world, a launch along an aircraft&apos;s nose is lost for</source>
        <translation>在 2D 世界中，以下物体沿机头方向的发射会丢失</translation>
    </message>
    <message>
        <source>In a 2D world, also reports contacts with kinematic and static bodies, though neither is deflected. Unity calls it Use Full Kinematic Contacts.</source>
        <translation>在 2D 世界中，也报告与运动学物体和静态物体的接触，但双方都不会偏转。Unity 中称为 Use Full Kinematic Contacts。</translation>
    </message>
    <message>
        <source>In a full turn at the cruise speed.</source>
        <translation>以巡航速度全力转向所需的时间。</translation>
    </message>
    <message>
        <source>In a full turn from the cruise speed.</source>
        <translation>从巡航速度开始全力转向时的半径。</translation>
    </message>
    <message>
        <source>In its own axes. An export turns the collider by it.</source>
        <translation>使用自身坐标轴。导出时据此旋转碰撞体。</translation>
    </message>
    <message>
        <source>In point</source>
        <translation>入点</translation>
    </message>
    <message>
        <source>Include layers</source>
        <translation>包含层</translation>
    </message>
    <message>
        <source>Inherit velocity</source>
        <translation>继承速度</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>It banks before it turns, and brakes apart from its thrust</source>
        <translation>先倾斜再转弯，减速与推力分开控制</translation>
    </message>
    <message>
        <source>It borrows the contacts of Godot 4, with Godot 3&apos;s settings.</source>
        <translation>借用 Godot 4 的接触，采用 Godot 3 的设置。</translation>
    </message>
    <message>
        <source>It borrows the contacts of PhysX, or in 2D those of Box2D.</source>
        <translation>借用 PhysX 的接触，2D 中则借用 Box2D 的。</translation>
    </message>
    <message>
        <source>It borrows the contacts that were measured in Godot&apos;s Jolt.</source>
        <translation>借用在 Godot 的 Jolt 中测得的接触。</translation>
    </message>
    <message>
        <source>It can lose its lock, or follow a flare</source>
        <translation>可能脱锁，或被热诱弹吸引</translation>
    </message>
    <message>
        <source>It cuts a composite collider whose outline is not saved</source>
        <translation>它切割的复合碰撞体没有保存轮廓</translation>
    </message>
    <message>
        <source>It goes down when hits have done this much damage.</source>
        <translation>累计伤害达到此值时被击落。</translation>
    </message>
    <message>
        <source>It hangs on a part of a prefab or model that was not found</source>
        <translation>未找到它所依附的预制体或模型部件</translation>
    </message>
    <message>
        <source>It has a 2D node</source>
        <translation>含有 2D 节点</translation>
    </message>
    <message>
        <source>It has no mesh, unless a script gives it one</source>
        <translation>它没有网格，除非由脚本指定</translation>
    </message>
    <message>
        <source>It has no points, unless a script gives it some</source>
        <translation>它没有顶点，除非由脚本指定</translation>
    </message>
    <message>
        <source>It has no size</source>
        <translation>其尺寸为零</translation>
    </message>
    <message>
        <source>It hits when it comes this near the target&apos;s centre.</source>
        <translation>与目标中心的距离在此以内即命中。</translation>
    </message>
    <message>
        <source>It is a placeholder for a scene that a script loads</source>
        <translation>它是占位符，对应的场景由脚本加载</translation>
    </message>
    <message>
        <source>It is larger or farther away than 1e9 m</source>
        <translation>其尺寸或距离超过 1e9 m</translation>
    </message>
    <message>
        <source>It is moved by a script</source>
        <translation>由脚本移动</translation>
    </message>
    <message>
        <source>It is under a node that its instance doesn&apos;t have</source>
        <translation>它所在的父节点在实例中不存在</translation>
    </message>
    <message>
        <source>It leaves from an aircraft</source>
        <translation>从飞机上发射</translation>
    </message>
    <message>
        <source>It leaves this long after its cue, or after time 0. On a trigger, it can&apos;t be fired before this time.</source>
        <translation>在发射时机或 0 时刻之后这么久射出。由扳机发射时，在此时间之前无法开火。</translation>
    </message>
    <message>
        <source>It loses its lock for good when its target is farther away. 0 is unlimited.</source>
        <translation>目标超出此距离，就永久失去锁定。0 表示不限。</translation>
    </message>
    <message>
        <source>It loses its lock for good when its target is farther than this off its nose.</source>
        <translation>目标偏离弹头方向超过此角度，就永久失去锁定。</translation>
    </message>
    <message>
        <source>It slows by this times its speed squared. With 0.0007 it coasts to half its speed in a kilometre.</source>
        <translation>减速度等于此值乘以速度的平方。为 0.0007 时，无动力飞行一千米后速度减半。</translation>
    </message>
    <message>
        <source>It speeds up while it burns, and then drag slows it</source>
        <translation>燃烧时加速，之后因阻力而减速</translation>
    </message>
    <message>
        <source>It uses Unity&apos;s 2D physics</source>
        <translation>使用 Unity 的 2D 物理</translation>
    </message>
    <message>
        <source>It uses Unity&apos;s 3D physics</source>
        <translation>使用 Unity 的 3D 物理</translation>
    </message>
    <message>
        <source>Its %1 has not been fetched from Git LFS</source>
        <translation>其%1尚未从 Git LFS 拉取</translation>
    </message>
    <message>
        <source>Its %1 is stored in binary</source>
        <translation>其%1以二进制存储</translation>
    </message>
    <message>
        <source>Its %1 lies outside the project</source>
        <translation>其%1在项目之外</translation>
    </message>
    <message>
        <source>Its %1 was not found in its file</source>
        <translation>在对应文件中未找到其%1</translation>
    </message>
    <message>
        <source>Its %1 was not found in the project</source>
        <translation>在项目中未找到其%1</translation>
    </message>
    <message>
        <source>Its %1 was not found, but only its .meta file</source>
        <translation>未找到其%1，只有对应的 .meta 文件</translation>
    </message>
    <message>
        <source>Its apex</source>
        <translation>它的最高点</translation>
    </message>
    <message>
        <source>Its built-in mesh is not known</source>
        <translation>无法识别其内置网格</translation>
    </message>
    <message>
        <source>Its centre, a point on a plane, or a mesh&apos;s origin.</source>
        <translation>它的中心、平面上的一点，或网格的原点。</translation>
    </message>
    <message>
        <source>Its centre, or a hull&apos;s origin, in the body&apos;s own axes.</source>
        <translation>它的中心或凸包的原点，使用物体自身的坐标轴。</translation>
    </message>
    <message>
        <source>Its closest approach to the target&apos;s centre.</source>
        <translation>与目标中心的最近距离。</translation>
    </message>
    <message>
        <source>Its collider. In a 2D world these are a circle, a capsule, a box and a polygon. A compound is several colliders on one body.</source>
        <translation>它的碰撞体。在 2D 世界中依次为圆形、胶囊形、矩形和多边形。复合体是一个物体上的多个碰撞体。</translation>
    </message>
    <message>
        <source>Its colour in the viewport, the outliner and the timeline.</source>
        <translation>它在视口、大纲和时间轴中的颜色。</translation>
    </message>
    <message>
        <source>Its convex hull is flat</source>
        <translation>其凸包没有厚度</translation>
    </message>
    <message>
        <source>Its design&apos;s, turned as the object is</source>
        <translation>取自其设计资源，并随对象旋转</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>它结束时</translation>
    </message>
    <message>
        <source>Its first contact</source>
        <translation>它首次接触时</translation>
    </message>
    <message>
        <source>Its gravity scale is %1 higher in the game.</source>
        <translation>游戏中的重力缩放高出 %1。</translation>
    </message>
    <message>
        <source>Its gravity scale is %1 lower in the game.</source>
        <translation>游戏中的重力缩放低了 %1。</translation>
    </message>
    <message>
        <source>Its height map has no heights</source>
        <translation>其高度图没有高度数据</translation>
    </message>
    <message>
        <source>Its layer in Unity. The project&apos;s collision matrix says which parts of the level stop it. With none, all of them do.</source>
        <translation>它在 Unity 中的层。关卡中哪些部分能挡住它，由项目的碰撞矩阵决定。不设置则全部都能。</translation>
    </message>
    <message>
        <source>Its mesh is compressed</source>
        <translation>其网格已压缩</translation>
    </message>
    <message>
        <source>Its mesh is empty or damaged</source>
        <translation>其网格为空或已损坏</translation>
    </message>
    <message>
        <source>Its mesh is from Godot 3</source>
        <translation>其网格来自 Godot 3</translation>
    </message>
    <message>
        <source>Its mesh was not found in its model</source>
        <translation>在模型中未找到其网格</translation>
    </message>
    <message>
        <source>Its model has a scale of 0, or a place that is not a number</source>
        <translation>其模型的缩放为 0，或位置不是有效数字</translation>
    </message>
    <message>
        <source>Its model is damaged, too large, or an FBX file from before 2011</source>
        <translation>其模型已损坏、过大，或是 2011 年以前的 FBX 文件</translation>
    </message>
    <message>
        <source>Its model is not an FBX, OBJ or glTF file</source>
        <translation>其模型不是 FBX、OBJ 或 glTF 文件</translation>
    </message>
    <message>
        <source>Its outline has more than %1 points</source>
        <translation>其轮廓超过 %1 个点</translation>
    </message>
    <message>
        <source>Its path in that file, if that is a level. The level then leaves its colliders out.</source>
        <translation>若该文件是关卡，则为它在其中的路径。关卡会因此排除它的碰撞体。</translation>
    </message>
    <message>
        <source>Its path, from the scene&apos;s folder.</source>
        <translation>相对于场景所在文件夹的路径。</translation>
    </message>
    <message>
        <source>Its plane has no normal</source>
        <translation>其平面没有法线</translation>
    </message>
    <message>
        <source>Its polygon is too large</source>
        <translation>其多边形过大</translation>
    </message>
    <message>
        <source>Its script asks for the project&apos;s gravity</source>
        <translation>其脚本使用项目的重力</translation>
    </message>
    <message>
        <source>Its tile&apos;s sprite is not a PNG file that can be read</source>
        <translation>其瓦片的精灵不是可读取的 PNG 文件</translation>
    </message>
    <message>
        <source>Its tile&apos;s sprite was not found in its texture</source>
        <translation>在纹理中未找到其瓦片的精灵</translation>
    </message>
    <message>
        <source>Its tile&apos;s sprite was not found in the project</source>
        <translation>在项目中未找到其瓦片的精灵</translation>
    </message>
    <message>
        <source>Its tiles are from Godot 3. Open and save the scene in Godot 4</source>
        <translation>其图块来自 Godot 3。请在 Godot 4 中打开并保存场景</translation>
    </message>
    <message>
        <source>Jolt bounces differently from Godot 4.6.2 on, which is assumed. For 4.6.0 or 4.6.1, change the world&apos;s Godot version.</source>
        <translation>Jolt 的反弹自 Godot 4.6.2 起有所变化，这里按新版处理。如使用 4.6.0 或 4.6.1，请修改世界的 Godot 版本。</translation>
    </message>
    <message>
        <source>Jolt</source>
        <translation>Jolt</translation>
    </message>
    <message>
        <source>Jolt&apos;s Bounce Velocity Threshold</source>
        <translation>Jolt 的 Bounce Velocity Threshold</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>Kinematic contacts</source>
        <translation>运动学接触</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>Landing roll</source>
        <translation>着陆滑跑</translation>
    </message>
    <message>
        <source>Lands and stops at the last waypoint.</source>
        <translation>在最后一个航点着陆并停下。</translation>
    </message>
    <message>
        <source>Lands at the end</source>
        <translation>终点着陆</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>发射角度</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>发射延迟</translation>
    </message>
    <message>
        <source>Launch heading</source>
        <translation>发射航向</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>发射速度</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Launched from</source>
        <translation>发射自</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Layers that stop it even if Unity&apos;s collision matrix lets it through.</source>
        <translation>即使 Unity 的碰撞矩阵允许穿过，也仍会挡住它的层。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>Leaves faster, the longer the button is held</source>
        <translation>按住按钮越久，出射越快</translation>
    </message>
    <message>
        <source>Leaves later, or from an aircraft or another body</source>
        <translation>延迟发射，或从飞机、其他物体上发射</translation>
    </message>
    <message>
        <source>Left (Unity, Unreal)</source>
        <translation>左手（Unity、Unreal）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>存活时间</translation>
    </message>
    <message>
        <source>Light jet</source>
        <translation>轻型喷气机</translation>
    </message>
    <message>
        <source>Likewise. One missile leaves each second.</source>
        <translation>同上。每秒发射一枚导弹。</translation>
    </message>
    <message>
        <source>Likewise.</source>
        <translation>同上。</translation>
    </message>
    <message>
        <source>Linear damping</source>
        <translation>线性阻尼</translation>
    </message>
    <message>
        <source>Lock range</source>
        <translation>锁定距离</translation>
    </message>
    <message>
        <source>Lone samples far off the path were left out: %1.</source>
        <translation>已略去 %1 个远离路径的孤立采样点。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Max angular speed</source>
        <translation>最大角速度</translation>
    </message>
    <message>
        <source>Max bank angle</source>
        <translation>最大倾斜角</translation>
    </message>
    <message>
        <source>Max pitch angle</source>
        <translation>最大俯仰角</translation>
    </message>
    <message>
        <source>Max speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Misses by</source>
        <translation>脱靶量</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Model scale</source>
        <translation>模型缩放</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models in .blend and .dae files are not read. Export them as .glb</source>
        <translation>不读取 .blend 和 .dae 文件中的模型。请将其导出为 .glb</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>发动机</translation>
    </message>
    <message>
        <source>Moved by the game&apos;s script, or held to its speed cap</source>
        <translation>由游戏脚本移动，或受速度上限限制</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>驱动方式</translation>
    </message>
    <message>
        <source>Moving at</source>
        <translation>移动速度</translation>
    </message>
    <message>
        <source>Multiplies a mesh&apos;s size: 0.01 for an OBJ file in centimetres.</source>
        <translation>网格尺寸的倍数：以厘米为单位的 OBJ 文件填 0.01。</translation>
    </message>
    <message>
        <source>Multiplies gravity for this body. 0 is &quot;use gravity&quot; off, and a negative value makes it rise.</source>
        <translation>此物体所受重力的倍数。0 相当于关闭“使用重力”，负值使其上升。</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s size: 0.01 for an OBJ file in centimetres.</source>
        <translation>模型尺寸的倍数：以厘米为单位的 OBJ 文件填 0.01。</translation>
    </message>
    <message>
        <source>Multiplies the world&apos;s wind for this body. 0 ignores it.</source>
        <translation>此物体所受世界风力的倍数。0 表示不受风影响。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>N or S</source>
        <translation>字母 N 或 S</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>Navigator</source>
        <translation>领航员</translation>
    </message>
    <message>
        <source>No engine explains the recording well, so the game has a force that this design lacks: the RMS error is %1, and the recording&apos;s noise is %2.</source>
        <translation>没有哪个引擎能很好地解释此记录，说明游戏中有此设计缺少的力：均方根误差为 %1，记录的噪声为 %2。</translation>
    </message>
    <message>
        <source>No launch in this scene&apos;s engine flies as the recording does: the best is up to %1 off.</source>
        <translation>在此场景的引擎中，任何发射都无法重现记录：最好的也最多相差 %1。</translation>
    </message>
    <message>
        <source>No mesh of its model could be read</source>
        <translation>其模型中没有可读取的网格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing turns it, so it slides where it would roll or tumble.</source>
        <translation>不会被转动，因此只滑动，不会滚动或翻滚。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Of 200 duels with its opponent, from seeded starts.</source>
        <translation>与对手进行 200 场对决的胜率，起始状态由种子决定。</translation>
    </message>
    <message>
        <source>Of one shot: at the centre of its blast or, without one, on a direct hit. Only a shot with damage hits aircraft.</source>
        <translation>单发的伤害：指爆炸中心处，没有爆炸时指直接命中。有伤害的弹体才会命中飞机。</translation>
    </message>
    <message>
        <source>Of the place that becomes x = z = 0, if the flight starts within 300 km of it.</source>
        <translation>作为 x = z = 0 的地点的纬度。飞行起点在其 300 km 以内时才生效。</translation>
    </message>
    <message>
        <source>Of the same place. Without one, the origin is under the first sample.</source>
        <translation>同一地点的经度。不设置时，原点位于第一个采样点的正下方。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>One of its components or children is missing from the file</source>
        <translation>文件中缺少它的某个组件或子对象</translation>
    </message>
    <message>
        <source>One-step force</source>
        <translation>单步力</translation>
    </message>
    <message>
        <source>Only a tile map on a rectangular grid in x and y is read</source>
        <translation>只读取 x-y 平面矩形网格上的瓦片地图</translation>
    </message>
    <message>
        <source>Only the body&apos;s bounciness and friction count, and how many hops come before a slide depends on the frame rate. It has no spin, and stops for good below 5 cm/s.</source>
        <translation>只有物体自身的弹性和摩擦起作用，滑行前弹跳几次取决于帧率。没有自旋，低于 5 cm/s 就彻底停下。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Origin&apos;s latitude</source>
        <translation>原点纬度</translation>
    </message>
    <message>
        <source>Origin&apos;s longitude</source>
        <translation>原点经度</translation>
    </message>
    <message>
        <source>Out point</source>
        <translation>出点</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>判定时刻</translation>
    </message>
    <message>
        <source>Passes through other bodies, so that variants launched from one spot can be compared. A duplicate starts with this on.</source>
        <translation>可穿过其他物体，便于比较从同一点发射的多个变体。副本默认开启此项。</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>飞行员</translation>
    </message>
    <message>
        <source>Pitch about x, yaw about y and roll about z, as in Unity&apos;s Transform.</source>
        <translation>绕 x 俯仰、绕 y 偏航、绕 z 滚转，与 Unity 的 Transform 相同。</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>俯仰速度</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Pitch, nose up</source>
        <translation>俯仰（抬头为正）</translation>
    </message>
    <message>
        <source>Pitch, yaw and roll, in the body&apos;s own axes.</source>
        <translation>俯仰、偏航和滚转，使用物体自身的坐标轴。</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>摆放</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Point (1,975.5)</source>
        <translation>句点（1,975.5）</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Position in one cell</source>
        <translation>位置（单个单元格）</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Positive raises the nose. It picks an angle, not a rate.</source>
        <translation>正值抬起机头。它指定的是角度，而非角速度。</translation>
    </message>
    <message>
        <source>Positive rolls right. It needs a roll rate.</source>
        <translation>正值向右滚转。需要设置滚转速度。</translation>
    </message>
    <message>
        <source>Positive slides to the right.</source>
        <translation>正值向右侧移。</translation>
    </message>
    <message>
        <source>Positive speeds up, and negative brakes.</source>
        <translation>正值加速，负值刹车。</translation>
    </message>
    <message>
        <source>Positive turns right.</source>
        <translation>正值向右转。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Prop plane</source>
        <translation>螺旋桨飞机</translation>
    </message>
    <message>
        <source>Pursuit steers at the target. Lead steers at the point where they will meet.</source>
        <translation>“尾追”朝目标转向；“提前量”朝预计的相遇点转向。</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>尾追</translation>
    </message>
    <message>
        <source>Quaternion w</source>
        <translation>四元数 w</translation>
    </message>
    <message>
        <source>Quaternion x</source>
        <translation>四元数 x</translation>
    </message>
    <message>
        <source>Quaternion y</source>
        <translation>四元数 y</translation>
    </message>
    <message>
        <source>Quaternion z</source>
        <translation>四元数 z</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Rapier (Bevy, three.js)</source>
        <translation>Rapier (Bevy, three.js)</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>反应时间</translation>
    </message>
    <message>
        <source>Recorded inputs</source>
        <translation>录制的输入</translation>
    </message>
    <message>
        <source>Recordings are left out. Save the Run and the command &quot;convert&quot; write them as glTF.</source>
        <translation>记录不会导出。可用“保存模拟”或 convert 命令将其写为 glTF。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Resists impulses and forces. It doesn&apos;t change how the body falls.</source>
        <translation>抵抗冲量和力。不影响物体的下落。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Right (Godot, Blender)</source>
        <translation>右手（Godot、Blender）</translation>
    </message>
    <message>
        <source>Roll and brake</source>
        <translation>滚转与刹车</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>滚转速度</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Roll, to the right</source>
        <translation>滚转（向右为正）</translation>
    </message>
    <message>
        <source>Rotation about x</source>
        <translation>绕 x 轴旋转</translation>
    </message>
    <message>
        <source>Rotation about y</source>
        <translation>绕 y 轴旋转</translation>
    </message>
    <message>
        <source>Rotation about z</source>
        <translation>绕 z 轴旋转</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rough (Godot)</source>
        <translation>粗糙（Godot）</translation>
    </message>
    <message>
        <source>Roughly the share of its speed that it loses in a second. Older versions of Unity call it Drag.</source>
        <translation>大致为每秒损失的速度比例。旧版 Unity 中称为 Drag。</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>Save it as text in Godot.</source>
        <translation>请在 Godot 中将其保存为文本格式。</translation>
    </message>
    <message>
        <source>Saved %1, as it is held, and offered as it flies</source>
        <translation>保存的是手持状态（%1），现按飞行状态导入</translation>
    </message>
    <message>
        <source>Saved without gravity, as it is held, and offered as it flies</source>
        <translation>保存的是手持时的无重力状态，现按飞行状态导入</translation>
    </message>
    <message>
        <source>Saved without gravity, which %1 turns on</source>
        <translation>保存时没有重力，由 %1 开启</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Script motion</source>
        <translation>脚本运动</translation>
    </message>
    <message>
        <source>Script, move first</source>
        <translation>脚本，先移动</translation>
    </message>
    <message>
        <source>Script, velocity first</source>
        <translation>脚本，先更新速度</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Seeker</source>
        <translation>导引头</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Settings not followed</source>
        <translation>未采用的设置</translation>
    </message>
    <message>
        <source>Settings that are stored in binary are not read, so all layers collide</source>
        <translation>不读取以二进制存储的设置，因此所有层都会相互碰撞</translation>
    </message>
    <message>
        <source>Several shots, one after another or all at once</source>
        <translation>多发射击，依次或同时射出</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Ship or vehicle</source>
        <translation>舰船或车辆</translation>
    </message>
    <message>
        <source>Shots hit it within this, and it collides with an aircraft whose own radius it touches. With 0 it collides with none.</source>
        <translation>弹体进入此半径即命中；与另一架飞机的半径相触即相撞。为 0 时不与任何飞机相撞。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>弹数</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>显示为</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Sleep threshold</source>
        <translation>休眠阈值</translation>
    </message>
    <message>
        <source>Slower impacts than this don&apos;t bounce. Leave it out to use the engine&apos;s own.</source>
        <translation>低于此速度的撞击不会反弹。不设置则使用引擎自带的值。</translation>
    </message>
    <message>
        <source>Slower than this it stays on the ground, or stalls. It must be below the cruise speed.</source>
        <translation>低于此速度时无法离地，或在空中失速。必须低于巡航速度。</translation>
    </message>
    <message>
        <source>Slows the spin, and so brings a rolling ball to rest.</source>
        <translation>减缓自旋，使滚动的球最终停下。</translation>
    </message>
    <message>
        <source>Solid colliders</source>
        <translation>实体碰撞体</translation>
    </message>
    <message>
        <source>Solver iterations</source>
        <translation>求解器迭代次数</translation>
    </message>
    <message>
        <source>Some of its tiles are damaged</source>
        <translation>部分瓦片已损坏</translation>
    </message>
    <message>
        <source>Speed of sound</source>
        <translation>声速</translation>
    </message>
    <message>
        <source>Speed variation</source>
        <translation>速度偏差</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Speeds up beyond</source>
        <translation>加速范围</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Spin at launch, about each axis. It changes bounces and, with spin lift, the flight.</source>
        <translation>发射时绕各轴的自旋。会影响反弹；有自旋升力时也影响飞行。</translation>
    </message>
    <message>
        <source>Spin lift</source>
        <translation>自旋升力</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自旋</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Stall sink</source>
        <translation>失速下沉率</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Starts in this step, unless another is under way.</source>
        <translation>从这一步开始，除非另一个特技尚未完成。</translation>
    </message>
    <message>
        <source>Static colliders in a projectile&apos;s scene are left out: %1.</source>
        <translation>已略过抛射物场景中的静态碰撞体：%1。</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Stops where it first hits an obstacle or a body, like a rocket or an arrow.</source>
        <translation>首次撞到障碍物或物体就停下，如火箭弹或箭矢。</translation>
    </message>
    <message>
        <source>Strafe speed</source>
        <translation>侧移速度</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>侧移</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>特技</translation>
    </message>
    <message>
        <source>Such files pass the Khronos validator, and were opened in Blender 3.4.</source>
        <translation>此类文件已通过 Khronos 验证器，并在 Blender 3.4 中打开过。</translation>
    </message>
    <message>
        <source>Such files were run in a web build of Godot 4.6. They were not opened in its editor.</source>
        <translation>此类文件已在 Godot 4.6 的 Web 版中运行过，但未在其编辑器中打开过。</translation>
    </message>
    <message>
        <source>Take-off run</source>
        <translation>起飞滑跑</translation>
    </message>
    <message>
        <source>Take-off speed</source>
        <translation>起飞速度</translation>
    </message>
    <message>
        <source>Takes it out of view. It still takes part in the simulation.</source>
        <translation>不再显示，但仍参与模拟。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Terrain is stored in binary, but the level exporter script can write it</source>
        <translation>地形以二进制存储，但可用关卡导出脚本写出</translation>
    </message>
    <message>
        <source>That of a CSV file&apos;s numbers. The other mark groups thousands.</source>
        <translation>CSV 文件中数字的小数点。另一个符号用作千位分隔符。</translation>
    </message>
    <message>
        <source>That of a CSV file&apos;s x, y and z. The wrong one mirrors the flight.</source>
        <translation>CSV 文件中 x、y、z 的手性。选错会使飞行路径镜像。</translation>
    </message>
    <message>
        <source>That of the node and its shape</source>
        <translation>取自节点及其形状</translation>
    </message>
    <message>
        <source>The G1 and G7 tables give drag by the Mach number.</source>
        <translation>G1 和 G7 阻力表按马赫数给出阻力。</translation>
    </message>
    <message>
        <source>The Magnus effect: backspin lifts it and sidespin curves it. About 1 suits a real ball.</source>
        <translation>马格努斯效应：下旋使其上飘，侧旋使其拐弯。真实的球约为 1。</translation>
    </message>
    <message>
        <source>The aircraft that it chases or evades, and its opponent in a duel. Without one it takes the nearest.</source>
        <translation>要追击或规避的飞机，也是对决中的对手。不指定则选最近的一架。</translation>
    </message>
    <message>
        <source>The aircraft, body or recorded track that it chases. Without one, it takes its pilot&apos;s target, or the aircraft nearest to its launcher&apos;s nose.</source>
        <translation>要追踪的飞机、物体或记录的轨迹。不指定则使用飞行员的目标，或最接近发射器机头方向的飞机。</translation>
    </message>
    <message>
        <source>The angle above the horizon.</source>
        <translation>高于水平面的角度。</translation>
    </message>
    <message>
        <source>The angle of the nose with the stick fully back or forward.</source>
        <translation>操纵杆拉到底或推到底时机头的角度。</translation>
    </message>
    <message>
        <source>The angle to the surface at the first impact: 0 grazes, and 90 is head-on.</source>
        <translation>首次撞击时与表面的夹角：0 为擦过，90 为正撞。</translation>
    </message>
    <message>
        <source>The area that meets the air. 0 is that of a circle of the body&apos;s radius.</source>
        <translation>迎着空气的面积。0 表示按物体半径计算圆面积。</translation>
    </message>
    <message>
        <source>The chance, from 0 to 1, that it follows each flare that its target drops in its view.</source>
        <translation>目标在其视野内每投放一枚热诱弹，它被引开的概率，取 0 到 1。</translation>
    </message>
    <message>
        <source>The classic pilot opens the throttle beyond this many arrival distances.</source>
        <translation>距离超过到达距离的这个倍数时，经典飞行员加油门。</translation>
    </message>
    <message>
        <source>The classic pilot releases the throttle within this many arrival distances.</source>
        <translation>距离在到达距离的这个倍数以内时，经典飞行员松开油门。</translation>
    </message>
    <message>
        <source>The classic pilot stops steering when the cosine of the angle to its target is above this.</source>
        <translation>与目标夹角的余弦大于此值时，经典飞行员停止转向。</translation>
    </message>
    <message>
        <source>The compass direction that it starts in: 0 is +z, and 90 is +x.</source>
        <translation>起始时的罗盘方向：0 为 +z，90 为 +x。</translation>
    </message>
    <message>
        <source>The compass direction: 0 is +z, and 90 is +x.</source>
        <translation>罗盘方向：0 为 +z，90 为 +x。</translation>
    </message>
    <message>
        <source>The default material is used, as %1</source>
        <translation>使用默认材质，因为 %1</translation>
    </message>
    <message>
        <source>The engine stops the body once it has been nearly still for about half a second.</source>
        <translation>物体几乎静止约半秒后，引擎会让它停下。</translation>
    </message>
    <message>
        <source>The first moment at which they are further apart than this is marked.</source>
        <translation>两者的距离首次超过此值的时刻会被标出。</translation>
    </message>
    <message>
        <source>The folder is a plugin, and belongs at Plugins/Arcwright. Build the project, and then import each .csv or .json as a DataTable.</source>
        <translation>此文件夹是一个插件，应放在 Plugins/Arcwright。请先构建项目，再将各个 .csv 或 .json 导入为 DataTable。</translation>
    </message>
    <message>
        <source>The folder must be res://arcwright/ in the project.</source>
        <translation>此文件夹必须放在项目的 res://arcwright/。</translation>
    </message>
    <message>
        <source>The formula has no contacts, so it borrows those of PhysX.</source>
        <translation>公式不含接触，因此借用 PhysX 的接触。</translation>
    </message>
    <message>
        <source>The fraction of the launcher&apos;s velocity that is added to its own.</source>
        <translation>把发射器速度的多大比例加到自身速度上。</translation>
    </message>
    <message>
        <source>The full length along its own y axis. A capsule&apos;s includes its caps.</source>
        <translation>沿自身 y 轴的全长。胶囊体含两端的半球。</translation>
    </message>
    <message>
        <source>The game flies it as this design does.</source>
        <translation>游戏中的飞行与此设计一致。</translation>
    </message>
    <message>
        <source>The game has %1 less damping than this design.</source>
        <translation>游戏的阻尼比此设计小 %1。</translation>
    </message>
    <message>
        <source>The game has %1 more damping than this design.</source>
        <translation>游戏的阻尼比此设计大 %1。</translation>
    </message>
    <message>
        <source>The game launches it %1 faster.</source>
        <translation>游戏中的发射速度快 %1。</translation>
    </message>
    <message>
        <source>The game launches it %1 off this design&apos;s direction.</source>
        <translation>游戏中的发射方向与此设计相差 %1。</translation>
    </message>
    <message>
        <source>The game launches it %1 slower.</source>
        <translation>游戏中的发射速度慢 %1。</translation>
    </message>
    <message>
        <source>The game&apos;s drag is not this design&apos;s: it has %1.</source>
        <translation>游戏的阻力与此设计不同：%1。</translation>
    </message>
    <message>
        <source>The game&apos;s engine is %1, and the scene&apos;s is %2.</source>
        <translation>游戏的引擎是 %1，而场景的是 %2。</translation>
    </message>
    <message>
        <source>The game&apos;s file that it was imported from.</source>
        <translation>导入时所用的游戏文件。</translation>
    </message>
    <message>
        <source>The game&apos;s fixed physics step: 0.02 is 50 steps a second. A longer step makes most engines fall short.</source>
        <translation>游戏的固定物理步长：0.02 即每秒 50 步。在多数引擎中，步长越长，落点越近。</translation>
    </message>
    <message>
        <source>The game&apos;s gravity is %1, and the scene&apos;s is %2.</source>
        <translation>游戏的重力是 %1，而场景的是 %2。</translation>
    </message>
    <message>
        <source>The game&apos;s own speed cap, applied before each step. 0 is none.</source>
        <translation>游戏自己的速度上限，在每一步之前应用。0 表示不限。</translation>
    </message>
    <message>
        <source>The game&apos;s physics rate is %1, and the scene&apos;s is %2.</source>
        <translation>游戏的物理频率是 %1，而场景的是 %2。</translation>
    </message>
    <message>
        <source>The glTF, GLB, OBJ or FBX file of a mesh or a hull.</source>
        <translation>网格或凸包的 glTF、GLB、OBJ 或 FBX 文件。</translation>
    </message>
    <message>
        <source>The greatest height (y) of the body&apos;s centre.</source>
        <translation>物体中心达到的最大高度（y）。</translation>
    </message>
    <message>
        <source>The greatest value that meets the goal.</source>
        <translation>满足指标的最大值。</translation>
    </message>
    <message>
        <source>The height of its position when it stands on the ground.</source>
        <translation>停在地面上时，其位置离地的高度。</translation>
    </message>
    <message>
        <source>The horizontal distance from the start to the first impact; negative if that is behind it.</source>
        <translation>从起点到首次撞击点的水平距离；撞击点在起点后方时为负。</translation>
    </message>
    <message>
        <source>The horizontal distance from the start to where it comes to rest or ends.</source>
        <translation>从起点到静止或结束位置的水平距离。</translation>
    </message>
    <message>
        <source>The horizontal distance, at the height that it is aimed at now.</source>
        <translation>在当前瞄准高度上的水平距离。</translation>
    </message>
    <message>
        <source>The impacts that it rebounds from.</source>
        <translation>撞击后弹起的次数。</translation>
    </message>
    <message>
        <source>The launch speed.</source>
        <translation>发射速率。</translation>
    </message>
    <message>
        <source>The layers of a game&apos;s level that can stop it, as in Godot. In Unity, those that it doesn&apos;t exclude.</source>
        <translation>游戏关卡中能挡住它的层，与 Godot 相同。在 Unity 中，指未被它排除的层。</translation>
    </message>
    <message>
        <source>The least value that meets the goal.</source>
        <translation>满足指标的最小值。</translation>
    </message>
    <message>
        <source>The length of its path.</source>
        <translation>飞行路径的长度。</translation>
    </message>
    <message>
        <source>The level&apos;s own materials are not exported, and change the bounces of</source>
        <translation>关卡自身的材质不会导出，但会影响以下物体的反弹</translation>
    </message>
    <message>
        <source>The limit on spin. Unity 6 projects have 50. Left out, it is 7 in PhysX, as in older Unity projects, and 47.1 in Jolt.</source>
        <translation>自旋的上限。Unity 6 项目为 50。不设置时，PhysX 为 7（同旧版 Unity 项目），Jolt 为 47.1。</translation>
    </message>
    <message>
        <source>The mean damage to its target under spread, from all the shots of a burst together.</source>
        <translation>计入散布后，一次连发的所有弹体对目标的平均总伤害。</translation>
    </message>
    <message>
        <source>The median length of the duels that it wins.</source>
        <translation>获胜对决所用时间的中位数。</translation>
    </message>
    <message>
        <source>The model of its objects. Automatic goes by the file, or by the path&apos;s size.</source>
        <translation>其中各对象使用的模型。“自动”根据文件内容或路径的大小选择。</translation>
    </message>
    <message>
        <source>The moment by which aim, spread, port, compare and goals judge it. Automatic is its end if it has one, and otherwise its first impact.</source>
        <translation>瞄准、散布、移植、对比和指标以哪个时刻为准。“自动”表示：有结束条件时取结束时刻，否则取首次撞击。</translation>
    </message>
    <message>
        <source>The most that the throttle can reach.</source>
        <translation>加油门能达到的最高速度。</translation>
    </message>
    <message>
        <source>The name of a body, an aircraft or a missile.</source>
        <translation>物体、飞机或导弹的名称。</translation>
    </message>
    <message>
        <source>The name of what moves, of a recording, or of one of its tracks: sortie/F-14B.</source>
        <translation>运动对象、记录或其中某条轨迹的名称，如 sortie/F-14B。</translation>
    </message>
    <message>
        <source>The navigator follows the waypoints, avoids obstacles and can land. The classic pilot is simpler, and often circles its target. Chase gets behind another aircraft and fires, and evade breaks away.</source>
        <translation>领航员沿航点飞行，会避开障碍物，也能着陆。经典飞行员较简单，常绕着目标盘旋。追击会绕到另一架飞机后方开火，规避则设法摆脱。</translation>
    </message>
    <message>
        <source>The newest, as the project doesn&apos;t say</source>
        <translation>项目未指定，取最新版本</translation>
    </message>
    <message>
        <source>The physics engine &quot;%1&quot; has no profile, so the nearest is used.</source>
        <translation>物理引擎“%1”没有对应的引擎配置，已改用最接近的。</translation>
    </message>
    <message>
        <source>The physics engine of your game. Each one flies and bounces a little differently.</source>
        <translation>游戏使用的物理引擎。各引擎的飞行和反弹都略有不同。</translation>
    </message>
    <message>
        <source>The physics engine</source>
        <translation>物理引擎</translation>
    </message>
    <message>
        <source>The plugin was compiled and run against a stand-in for Unreal&apos;s API, not inside the Unreal editor.</source>
        <translation>此插件已在 Unreal API 的替身上编译并运行过，但未在 Unreal 编辑器中验证。</translation>
    </message>
    <message>
        <source>The preset leaves %1 alone, so it is not read.</source>
        <translation>预设排除了 %1，因此未读取。</translation>
    </message>
    <message>
        <source>The project&apos;s 3D Physics Engine must be %1.</source>
        <translation>项目的 3D 物理引擎必须为 %1。</translation>
    </message>
    <message>
        <source>The project&apos;s Bounce Threshold</source>
        <translation>项目的 Bounce Threshold</translation>
    </message>
    <message>
        <source>The project&apos;s Fixed Timestep must be %1 s.</source>
        <translation>项目的 Fixed Timestep（固定时间步进）必须为 %1 s。</translation>
    </message>
    <message>
        <source>The project&apos;s Physics Ticks per Second must be %1, and not the default 60.</source>
        <translation>项目的 Physics Ticks per Second（每秒物理周期数）必须为 %1，而不是默认的 60。</translation>
    </message>
    <message>
        <source>The project&apos;s Physics Ticks per Second must be 60, as it is by default.</source>
        <translation>项目的 Physics Ticks per Second（每秒物理周期数）必须保持默认的 60。</translation>
    </message>
    <message>
        <source>The pull on every dynamic body, before its own gravity scale.</source>
        <translation>作用于所有动态物体的重力，再乘以各自的重力缩放。</translation>
    </message>
    <message>
        <source>The radius of a sphere or a capsule. Air takes it for any shape.</source>
        <translation>球体或胶囊体的半径。计算空气作用时，任何形状都使用此值。</translation>
    </message>
    <message>
        <source>The radius of a sphere or a capsule.</source>
        <translation>球体或胶囊体的半径。</translation>
    </message>
    <message>
        <source>The radius of a sphere, a capsule or a cylinder.</source>
        <translation>球体、胶囊体或圆柱体的半径。</translation>
    </message>
    <message>
        <source>The recording is too short or too noisy to tell the game&apos;s damping from this design&apos;s.</source>
        <translation>记录太短或噪声太大，无法区分游戏与此设计的阻尼。</translation>
    </message>
    <message>
        <source>The recording starts %1 from the body, which is left where it is.</source>
        <translation>记录的起点离物体 %1，物体的位置保持不变。</translation>
    </message>
    <message>
        <source>The route is as designed only among the same obstacles</source>
        <translation>只有障碍物相同，以下飞机的航线才与设计一致</translation>
    </message>
    <message>
        <source>The route is as designed only among the same static obstacles</source>
        <translation>只有静态障碍物相同，以下飞机的航线才与设计一致</translation>
    </message>
    <message>
        <source>The run is long, so one step in %1 is a keyframe.</source>
        <translation>模拟较长，因此每 %1 步取一个关键帧。</translation>
    </message>
    <message>
        <source>The scale of a 2D Godot scene.</source>
        <translation>Godot 2D 场景的比例。</translation>
    </message>
    <message>
        <source>The scene assumes a spin limit of %1, and a new project has %2. Set the world&apos;s max angular speed to either, as it can change the flight of</source>
        <translation>场景假定自旋上限为 %1，而新建项目中为 %2。请将世界的最大角速度设为二者之一，因为它会影响以下物体的飞行</translation>
    </message>
    <message>
        <source>The scene assumes a spin limit of %1, and the project has %2. Set the world&apos;s max angular speed to either, as it can change the flight of</source>
        <translation>场景假定自旋上限为 %1，而项目中为 %2。请将世界的最大角速度设为二者之一，因为它会影响以下物体的飞行</translation>
    </message>
    <message>
        <source>The scene changes a node that its instance doesn&apos;t have</source>
        <translation>场景修改了实例中不存在的节点</translation>
    </message>
    <message>
        <source>The scene doesn&apos;t say its scale, so %1 pixels are taken for a metre.</source>
        <translation>场景未指定比例，因此按每米 %1 像素处理。</translation>
    </message>
    <message>
        <source>The scene has no node &quot;%1&quot;.</source>
        <translation>场景中没有节点“%1”。</translation>
    </message>
    <message>
        <source>The scene is tuned for %1. In %2, the arc of &quot;%3&quot; overflows float32.</source>
        <translation>场景是按 %1 调好的。在 %2 中，“%3”的弹道会超出 float32 范围。</translation>
    </message>
    <message>
        <source>The scene is tuned for %1. In %2, the arc of &quot;%3&quot; will differ by %4 before its first impact.</source>
        <translation>场景是按 %1 调好的。在 %2 中，“%3”首次撞击前的弹道会偏差 %4。</translation>
    </message>
    <message>
        <source>The scene is tuned for Unreal&apos;s own step, which has no damping, wind or constant force. As in the editor, they act only with script motion, and not on</source>
        <translation>场景是按 Unreal 自带的步进调好的，其中没有阻尼、风和恒力。与编辑器中一样，它们只在脚本运动时生效，对以下物体不起作用</translation>
    </message>
    <message>
        <source>The scene lies in Unreal&apos;s Y-Z plane. For a side view along X, set the plugin&apos;s LevelYaw to -90.</source>
        <translation>场景位于 Unreal 的 Y-Z 平面。如需沿 X 轴展开的侧视图，请将插件的 LevelYaw 设为 -90。</translation>
    </message>
    <message>
        <source>The scene may be cut off, as it doesn&apos;t end in SceneRoots</source>
        <translation>场景未以 SceneRoots 结尾，可能不完整</translation>
    </message>
    <message>
        <source>The script %1 seems to build solids as the game runs; run the level exporter script in Play mode</source>
        <translation>脚本 %1 似乎会在游戏运行时生成实体；请在播放模式下运行关卡导出脚本</translation>
    </message>
    <message>
        <source>The script&apos;s default</source>
        <translation>脚本的默认值</translation>
    </message>
    <message>
        <source>The scripts won&apos;t compile: they need Unity 2020.1 or later.</source>
        <translation>脚本将无法编译：需要 Unity 2020.1 或更高版本。</translation>
    </message>
    <message>
        <source>The shots that land within the target&apos;s hit radius or, if it moves or is in the air, pass within it.</source>
        <translation>落在目标命中半径内的弹体比例；目标在移动或在空中时，指从该半径内穿过的比例。</translation>
    </message>
    <message>
        <source>The solver&apos;s position iterations. Leave it out to use the engine&apos;s own.</source>
        <translation>求解器的位置迭代次数。不设置则使用引擎自带的值。</translation>
    </message>
    <message>
        <source>The solver&apos;s velocity iterations. Leave it out to use the engine&apos;s own.</source>
        <translation>求解器的速度迭代次数。不设置则使用引擎自带的值。</translation>
    </message>
    <message>
        <source>The speed at the first impact.</source>
        <translation>首次撞击时的速度。</translation>
    </message>
    <message>
        <source>The speed at which it turns fastest. Above it, turn and pitch rates fall. 0 is none.</source>
        <translation>转向最快时的飞行速度。超过它，转向和俯仰都会变慢。0 表示不启用。</translation>
    </message>
    <message>
        <source>The speed that it loses each second in a full turn or pull.</source>
        <translation>全力转向或拉杆时每秒损失的速度。</translation>
    </message>
    <message>
        <source>The speed that it settles to with the throttle released. It can&apos;t be above the top speed.</source>
        <translation>松开油门后趋于稳定的速度。不能高于最大速度。</translation>
    </message>
    <message>
        <source>The speed that it starts with.</source>
        <translation>起始时的速度。</translation>
    </message>
    <message>
        <source>The standard deviation by which its aim wanders.</source>
        <translation>瞄准方向漂移的标准差。</translation>
    </message>
    <message>
        <source>The standard deviation of the launch direction, both up and sideways. The drawn arc is the shot without spread.</source>
        <translation>发射方向在上下和左右的标准差。画出的弹道不含散布。</translation>
    </message>
    <message>
        <source>The standard deviation of the launch speed, as a fraction of it.</source>
        <translation>发射速度的标准差，以其比例表示。</translation>
    </message>
    <message>
        <source>The target&apos;s steady velocity.</source>
        <translation>目标的恒定速度。</translation>
    </message>
    <message>
        <source>The test scene leaves out a game&apos;s own levels</source>
        <translation>测试场景不包含游戏自身的关卡</translation>
    </message>
    <message>
        <source>The track that it is compared with.</source>
        <translation>与之对比的轨迹。</translation>
    </message>
    <message>
        <source>The trigger</source>
        <translation>扳机</translation>
    </message>
    <message>
        <source>The true parabola, with no damping, wind or forces. Unreal was not run.</source>
        <translation>精确的抛物线，没有阻尼、风和外力。未实际运行 Unreal。</translation>
    </message>
    <message>
        <source>The unit of a CSV file&apos;s altitude, or of its x, y and z.</source>
        <translation>CSV 文件中高度或 x、y、z 的单位。</translation>
    </message>
    <message>
        <source>The unit of a CSV file&apos;s times, if they are plain numbers.</source>
        <translation>CSV 文件中的时间为纯数字时，它的单位。</translation>
    </message>
    <message>
        <source>The unit of the attitudes in a CSV or ACMI file.</source>
        <translation>CSV 或 ACMI 文件中姿态角的单位。</translation>
    </message>
    <message>
        <source>The velocity that it starts with. Without a motor or drag it keeps this speed.</source>
        <translation>初始速度。没有发动机和阻力时，将保持此速率。</translation>
    </message>
    <message>
        <source>The velocity that it starts with.</source>
        <translation>初始速度。</translation>
    </message>
    <message>
        <source>The world&apos;s axes that it can&apos;t move along, or turn about.</source>
        <translation>不能沿其移动或绕其旋转的世界坐标轴。</translation>
    </message>
    <message>
        <source>These are no longer in the scene, but their files were edited, and stay</source>
        <translation>以下对象已不在场景中，但其文件被修改过，因此保留</translation>
    </message>
    <message>
        <source>These are no longer in the scene, so their files are deleted</source>
        <translation>以下对象已不在场景中，其文件将被删除</translation>
    </message>
    <message>
        <source>These are not exported, so their launchers don&apos;t carry them</source>
        <translation>以下对象未导出，因此其发射器不会携带它们</translation>
    </message>
    <message>
        <source>These are too large for the link, so export them: %1.</source>
        <translation>以下对象太大，无法通过实时连接发送，请改用导出：%1。</translation>
    </message>
    <message>
        <source>These files were checked against Unity&apos;s formats, not inside the Unity editor.</source>
        <translation>这些文件已对照 Unity 的格式检查过，但未在 Unity 编辑器中验证。</translation>
    </message>
    <message>
        <source>These scripts are no longer used. They were edited, so delete them yourself</source>
        <translation>以下脚本已不再使用，但被修改过，请自行删除</translation>
    </message>
    <message>
        <source>This design is up to %1 from the recording.</source>
        <translation>此设计与记录最多相差 %1。</translation>
    </message>
    <message>
        <source>This log has drag that the design lacks: %1.</source>
        <translation>此日志中有设计里没有的阻力：%1。</translation>
    </message>
    <message>
        <source>This scene&apos;s engine and timestep are among %1 that explain the recording equally well.</source>
        <translation>有 %1 种引擎和时间步长的组合同样符合记录，此场景的是其中之一。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>油门</translation>
    </message>
    <message>
        <source>Thrust for a while, like a rocket&apos;s</source>
        <translation>像火箭一样在一段时间内提供推力</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Time 0</source>
        <translation>0 时刻</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>击杀用时</translation>
    </message>
    <message>
        <source>Time to rest</source>
        <translation>静止用时</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Timestep</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>To top speed</source>
        <translation>加至最大速度</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>尾迹</translation>
    </message>
    <message>
        <source>Turn loss</source>
        <translation>转向损耗</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>转弯半径</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转弯速率</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>旋转角度</translation>
    </message>
    <message>
        <source>Turns it about its own origin, clockwise from above.</source>
        <translation>绕自身原点旋转，俯视时为顺时针。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>U, V or the heading is too large</source>
        <translation>U、V 或航向的值过大</translation>
    </message>
    <message>
        <source>Unity 2D (Box2D)</source>
        <translation>Unity 2D (Box2D)</translation>
    </message>
    <message>
        <source>Unity 3D (PhysX)</source>
        <translation>Unity 3D (PhysX)</translation>
    </message>
    <message>
        <source>Unity keeps at most 255 faces of a hull, so it simplifies that of</source>
        <translation>Unity 的凸包最多保留 255 个面，因此会简化以下物体的凸包</translation>
    </message>
    <message>
        <source>Unity won&apos;t see these files: the folder must be inside the project&apos;s Assets.</source>
        <translation>Unity 无法识别这些文件：文件夹必须位于项目的 Assets 中。</translation>
    </message>
    <message>
        <source>Unity&apos;s default is Maximum</source>
        <translation>Unity 默认为 Maximum</translation>
    </message>
    <message>
        <source>Unity&apos;s default</source>
        <translation>Unity 默认值</translation>
    </message>
    <message>
        <source>Unity&apos;s default, as no material was found</source>
        <translation>未找到材质，取 Unity 默认值</translation>
    </message>
    <message>
        <source>Unity&apos;s default, as no project was found</source>
        <translation>未找到项目，取 Unity 默认值</translation>
    </message>
    <message>
        <source>Unity&apos;s default, as the project doesn&apos;t say</source>
        <translation>项目未指定，取 Unity 默认值</translation>
    </message>
    <message>
        <source>Unity&apos;s defaults are used for project settings that are stored in binary: %1. %2</source>
        <translation>以下项目设置以二进制存储，已改用 Unity 默认值：%1。%2</translation>
    </message>
    <message>
        <source>Unity&apos;s rigid bodies do</source>
        <translation>Unity 的刚体会休眠</translation>
    </message>
    <message>
        <source>Unreal (Projectile Movement)</source>
        <translation>Unreal (Projectile Movement)</translation>
    </message>
    <message>
        <source>Unreal&apos;s own Projectile Movement has no damping, wind, air or motor, so use the plugin&apos;s component, and not ApplyTo, for</source>
        <translation>Unreal 自带的 Projectile Movement 不支持阻尼、风、空气和发动机，因此以下物体请使用插件的组件，而不是 ApplyTo</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Usually within 10 cm up to the third bounce on flat ground. Bullet&apos;s normals are noisy, and later bounces can be metres off.</source>
        <translation>在平地上到第三次反弹为止，误差通常在 10 cm 以内。Bullet 的法线有噪声，之后的反弹可能相差数米。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Velocity iterations</source>
        <translation>速度迭代次数</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>速度 x</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>速度 y</translation>
    </message>
    <message>
        <source>Velocity z</source>
        <translation>速度 z</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>What a hit or a blast does to the target</source>
        <translation>命中或爆炸对目标造成的效果</translation>
    </message>
    <message>
        <source>What a hit takes from an aircraft&apos;s health. Left out, a missile from a launcher destroys it, and any other does no harm.</source>
        <translation>命中时扣除飞机多少生命值。不设置时，从发射器发射的导弹直接击毁目标，其他导弹不造成伤害。</translation>
    </message>
    <message>
        <source>What an effector does to bodies is not predicted</source>
        <translation>预测时不考虑效果器对物体的作用</translation>
    </message>
    <message>
        <source>What it is drawn as.</source>
        <translation>绘制时使用的外形。</translation>
    </message>
    <message>
        <source>What it is meant to hit. Aiming, spread and goals use it; the flight doesn&apos;t.</source>
        <translation>想要命中的对象。用于瞄准、散布和指标，不影响飞行。</translation>
    </message>
    <message>
        <source>What one shot without spread does to its target.</source>
        <translation>不计散布时，单发对目标造成的伤害。</translation>
    </message>
    <message>
        <source>What the colour along a trail shows.</source>
        <translation>尾迹的颜色表示什么。</translation>
    </message>
    <message>
        <source>What the launch delay counts from: time 0, or the launcher&apos;s first such event. An aircraft&apos;s trigger is pulled by its pilot, or by you.</source>
        <translation>发射延迟从何时算起：0 时刻，或发射器首次发生该事件时。飞机的扳机由飞行员或你来扣动。</translation>
    </message>
    <message>
        <source>What the motor adds while it burns.</source>
        <translation>发动机燃烧期间提供的加速度。</translation>
    </message>
    <message>
        <source>When landing, the classic pilot brakes within this many arrival distances.</source>
        <translation>着陆时，距离在到达距离的这个倍数以内，经典飞行员就刹车。</translation>
    </message>
    <message>
        <source>Where it is on the timeline.</source>
        <translation>它在时间轴上的位置。</translation>
    </message>
    <message>
        <source>Where it starts, or its offset from a launcher.</source>
        <translation>起始位置，或相对发射器的偏移。</translation>
    </message>
    <message>
        <source>Where it starts. On the ground, y is the gear height.</source>
        <translation>起始位置。在地面上时，y 等于起落架高度。</translation>
    </message>
    <message>
        <source>Where its centre starts, or its offset from a launcher.</source>
        <translation>中心的起始位置，或相对发射器的偏移。</translation>
    </message>
    <message>
        <source>Where its first sample is on the timeline. Below 0, its start is left out.</source>
        <translation>第一个采样点在时间轴上的位置。小于 0 时，开头部分会被略去。</translation>
    </message>
    <message>
        <source>Where playback and saved runs start.</source>
        <translation>播放和保存的模拟从这里开始。</translation>
    </message>
    <message>
        <source>Where the body&apos;s centre should pass. A moving target is here at time 0.</source>
        <translation>物体中心应经过的位置。移动目标在 0 时刻位于此处。</translation>
    </message>
    <message>
        <source>Where they end.</source>
        <translation>播放和保存的模拟到这里结束。</translation>
    </message>
    <message>
        <source>Whether 1/2/2024 in a CSV file has its day or its month first.</source>
        <translation>CSV 文件中的 1/2/2024 是日在前还是月在前。</translation>
    </message>
    <message>
        <source>Whether a body comes within its target&apos;s hit radius, or a missile hits.</source>
        <translation>物体是否进入目标的命中半径，或导弹是否命中。</translation>
    </message>
    <message>
        <source>Which axis of a mesh&apos;s file points up. Try z if the level lies on its side.</source>
        <translation>网格文件中哪个轴朝上。如果关卡侧倒了，试试 z。</translation>
    </message>
    <message>
        <source>Which of a CSV file&apos;s x, y and z points up.</source>
        <translation>CSV 文件的 x、y、z 中哪个朝上。</translation>
    </message>
    <message>
        <source>Which of an aircraft&apos;s triggers fires it, and when a pilot does. A flare may draw missiles off its launcher.</source>
        <translation>决定由飞机的哪个扳机发射，以及飞行员何时发射。热诱弹可能把导弹从发射器身边引开。</translation>
    </message>
    <message>
        <source>Which of its results the goal is about.</source>
        <translation>此指标针对它的哪项结果。</translation>
    </message>
    <message>
        <source>Whole paths</source>
        <translation>完整路径</translation>
    </message>
    <message>
        <source>Wind as moving air. It acts on bodies with drag or spin lift, and on light ones most.</source>
        <translation>把风当作流动的空气。它作用于有阻力或自旋升力的物体，越轻影响越大。</translation>
    </message>
    <message>
        <source>Wind response</source>
        <translation>风力系数</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>With the stick fully back, at the cruise speed.</source>
        <translation>巡航速度下，操纵杆拉到底时的爬升速度。</translation>
    </message>
    <message>
        <source>Within 1 cm up to the third bounce on flat ground. Only Godot 4.6.0 was run.</source>
        <translation>在平地上到第三次反弹为止，误差在 1 cm 以内。只实际运行过 Godot 4.6.0。</translation>
    </message>
    <message>
        <source>Within 1 cm up to the third contact, or 5 cm above 30 m/s. Now and then a bounce falls on another step, and the paths part.</source>
        <translation>到第三次接触为止误差在 1 cm 以内，高于 30 m/s 时在 5 cm 以内。反弹偶尔会落在另一步上，路径随之分开。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third bounce on flat ground in 3D. Other obstacles and 2D were not measured.</source>
        <translation>在 3D 平地上到第三次反弹为止，误差在 2 mm 以内。其他障碍物和 2D 未经测量。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third bounce on flat ground.</source>
        <translation>在平地上到第三次反弹为止，误差在 2 mm 以内。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third contact in 3D; 2D was not measured. A slow ball with friction can roll metres further in Godot. Fast balls pass through thin walls.</source>
        <translation>3D 中到第三次接触为止误差在 2 mm 以内；2D 未经测量。有摩擦的低速球体在 Godot 中可能多滚数米。高速球体会穿过薄墙。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third contact. Fast balls pass through thin walls unless they are continuous.</source>
        <translation>到第三次接触为止误差在 2 mm 以内。未开启连续碰撞检测的高速球体会穿过薄墙。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third contact. Fast balls pass through thin walls.</source>
        <translation>到第三次接触为止误差在 2 mm 以内。高速球体会穿过薄墙。</translation>
    </message>
    <message>
        <source>Within 2 mm up to the third contact.</source>
        <translation>到第三次接触为止误差在 2 mm 以内。</translation>
    </message>
    <message>
        <source>Within this the blast does full damage. An obstacle in the way blocks all of it.</source>
        <translation>在此范围内爆炸造成全额伤害。有障碍物遮挡则完全没有伤害。</translation>
    </message>
    <message>
        <source>Yaw, to the right</source>
        <translation>偏航（向右为正）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; chases &quot;%2&quot;, which is not in this file.</source>
        <translation>“%1”追踪“%2”，但后者不在此文件中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; combines bounciness by Mean, but is predicted with Maximum.</source>
        <translation>“%1”的弹性按 Mean 组合，但预测时按 Maximum。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2</source>
        <translation>“%1”可能指 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; fights &quot;%2&quot;, which is not in this file.</source>
        <translation>“%1”与“%2”交战，但后者不在此文件中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 shapes, of which %3 are read.</source>
        <translation>“%1”有 %2 个形状，只读取其中 %3 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2, which is not predicted.</source>
        <translation>“%1”设置了 %2，预测时不考虑。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2. What a script does, such as launching it, is not read.</source>
        <translation>“%1”带有%2。脚本的行为（如发射）不会被读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a %2, which is not predicted.</source>
        <translation>“%1”带有 %2，预测时不考虑。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a collider of no size, which is left out.</source>
        <translation>“%1”有一个尺寸为零的碰撞体，已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a collider that is left out. %2.</source>
        <translation>“%1”有一个碰撞体被略过。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a collider with no inside, which is left out.</source>
        <translation>“%1”有一个不含内部空间的碰撞体，已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a concave shape, which is predicted as its convex hull.</source>
        <translation>“%1”带有凹形状，预测时按其凸包处理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a flat shape, which is left out.</source>
        <translation>“%1”带有没有厚度的形状，已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a material that is not read. %2 (%3).</source>
        <translation>“%1”的材质未能读取。%2（%3）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a mesh that is not convex, whose hull is taken.</source>
        <translation>“%1”带有非凸网格，现取其凸包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a polygon with many corners, whose hollows are filled.</source>
        <translation>“%1”的多边形顶点过多，凹陷处已被填平。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a relative force, which is not predicted.</source>
        <translation>“%1”带有相对力，预测时不考虑。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a scale of 0, which is taken for 1.</source>
        <translation>“%1”的缩放为 0，已按 1 处理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a script whose design was not found.</source>
        <translation>未找到“%1”的脚本所引用的设计资源。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a shape that differs. %2.</source>
        <translation>“%1”有一个形状与游戏中不同。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a shape that is left out. %2.</source>
        <translation>“%1”有一个形状被略过。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a static friction of %2, but only the dynamic one is predicted.</source>
        <translation>“%1”的静摩擦为 %2，但预测时只考虑动摩擦。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a world boundary, which is left out.</source>
        <translation>“%1”带有世界边界形状，已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an empty collision mask, so no part of a level stops it.</source>
        <translation>“%1”的碰撞遮罩为空，关卡的任何部分都挡不住它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has colliders of different layers or materials, and all get those of the first.</source>
        <translation>“%1”各碰撞体的层或材质不同，现统一采用第一个的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its damping under both the old and the new name, and only one is read.</source>
        <translation>“%1”的阻尼同时以新旧两个名称保存，只读取其中一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its gravity off, and no script was found that turns it on.</source>
        <translation>“%1”关闭了重力，也未找到开启重力的脚本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its own centre of mass or inertia, but is predicted with those of its colliders.</source>
        <translation>“%1”自定义了质心或惯量，但预测时按其碰撞体计算。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 convex shapes, and the rest are left out.</source>
        <translation>“%1”的凸形状超过 %2 个，其余已略过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Rigidbody, so it is moved by a script. It is offered with no gravity, ending at its first hit.</source>
        <translation>“%1”没有 Rigidbody，因此由脚本移动。现按无重力、首次命中即结束导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no collision shape, so in the game it bounces off nothing.</source>
        <translation>“%1”没有碰撞形状，在游戏中不会发生任何反弹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no solid collider, so in the game it bounces off nothing.</source>
        <translation>“%1”没有实体碰撞体，在游戏中不会发生任何反弹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the default material, as %2.</source>
        <translation>“%1”使用默认材质，因为 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 and is moved by a script, so it is offered flying straight.</source>
        <translation>“%1”是%2刚体且由脚本移动，因此按直线飞行导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2, which is moved by %3 and not by the physics engine. It is predicted in a straight line, up to its first hit.</source>
        <translation>“%1”是 %2，不受物理引擎驱动，移动它的是%3。预测时按直线飞行，直到首次命中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a %2, which is moved by %3 and not by the physics engine. It is predicted under the script&apos;s gravity, up to its first hit.</source>
        <translation>“%1”是 %2，不受物理引擎驱动，移动它的是%3。预测时采用脚本中的重力，直到首次命中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is launched by &quot;%2&quot;, which is not in this file.</source>
        <translation>“%1”由“%2”发射，但后者不在此文件中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, as a scene can&apos;t be both 2D and 3D.</source>
        <translation>已略过“%1”，因为场景不能既是 2D 又是 3D。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out. %2.</source>
        <translation>已略过“%1”。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ball, but its shape is only in the game&apos;s prefab.</source>
        <translation>“%1”不是球体，但其形状只保存在游戏的预制体中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no file, and no object in this level</source>
        <translation>“%1”既不是文件，也不是此关卡中的对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on line %2 too</source>
        <translation>“%1”也出现在第 %2 行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read only in part, and may have another scale. %2.</source>
        <translation>“%1”只读取了一部分，缩放可能不同。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved as it is held, %2, and is offered as it flies.</source>
        <translation>“%1”保存的是手持状态（%2），现按飞行状态导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved as it is held, not simulated, and is offered as it flies.</source>
        <translation>“%1”保存的是手持时不参与模拟的状态，现按飞行状态导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved frozen, as it is held, and is offered as it flies.</source>
        <translation>“%1”保存的是手持时的冻结状态，现按飞行状态导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved with its collider switched off, and is offered with it on.</source>
        <translation>“%1”保存时碰撞体处于禁用状态，现按启用导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is saved without gravity, and is offered as it flies, with it.</source>
        <translation>“%1”保存时没有重力，现按有重力的飞行状态导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may differ in the game. %2.</source>
        <translation>“%1”在游戏中可能有所不同。%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may fall all the same, as a script has %2 %3. If so, set its gravity scale.</source>
        <translation>“%1”仍可能下落，因为脚本中的 %2 为 %3。若是如此，请设置其重力缩放。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in the game, so it stays as it is.</source>
        <translation>游戏中未找到“%1”，因此保持不变。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: its values must be in %2</source>
        <translation>“%1”：此列的值必须以 %2 为单位</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: its values must be plain numbers</source>
        <translation>“%1”：此列的值必须是不带单位的数字</translation>
    </message>
    <message>
        <source>a 2D world ignores x and y in %1 of %2</source>
        <translation>2D 世界会忽略 %2 的 %1 中的 x 和 y</translation>
    </message>
    <message>
        <source>a 2D world ignores z in %1 of %2</source>
        <translation>2D 世界会忽略 %2 的 %1 中的 z</translation>
    </message>
    <message>
        <source>a CSV table</source>
        <translation>表格（CSV）</translation>
    </message>
    <message>
        <source>a GIF</source>
        <translation>动图（GIF）</translation>
    </message>
    <message>
        <source>a PNG picture</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>a PackedByteArray</source>
        <translation>一个 PackedByteArray</translation>
    </message>
    <message>
        <source>a bounce falls on another moment, or is solved in another way</source>
        <translation>反弹发生的时刻不同，或求解方式不同</translation>
    </message>
    <message>
        <source>a capsule&apos;s height includes its caps, so it must be at least %1, not %2</source>
        <translation>胶囊体的高度包含两端的半球，因此至少为 %1，不能是 %2</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>形如 &quot;#ff8800&quot; 的颜色</translation>
    </message>
    <message>
        <source>a column&apos;s title or number</source>
        <translation>列标题或列号</translation>
    </message>
    <message>
        <source>a comma in a number is its decimal mark</source>
        <translation>数字中的逗号是小数点</translation>
    </message>
    <message>
        <source>a comma or a %1 is missing</source>
        <translation>缺少逗号或 %1</translation>
    </message>
    <message>
        <source>a compound needs 1 to %1 colliders</source>
        <translation>复合体需要 1 到 %1 个碰撞体</translation>
    </message>
    <message>
        <source>a coordinate</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>a date and a time, as those before it are</source>
        <translation>与前面一致的日期加时间</translation>
    </message>
    <message>
        <source>a dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>a drag coefficient of %1</source>
        <translation>阻力系数 %1</translation>
    </message>
    <message>
        <source>a drone</source>
        <translation>无人机</translation>
    </message>
    <message>
        <source>a fit needs %1 samples of the flight, and the recording has %2</source>
        <translation>拟合需要 %1 个飞行采样点，而记录中只有 %2 个</translation>
    </message>
    <message>
        <source>a fix</source>
        <translation>定位点</translation>
    </message>
    <message>
        <source>a frame&apos;s time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>a full charge goes no farther than none</source>
        <translation>蓄满力并不比不蓄力飞得远</translation>
    </message>
    <message>
        <source>a glTF animation from Arcwright</source>
        <translation>由 Arcwright 生成的 glTF 动画</translation>
    </message>
    <message>
        <source>a glTF animation is limited to %1 samples</source>
        <translation>glTF 动画最多只能有 %1 个采样点</translation>
    </message>
    <message>
        <source>a hexadecimal number of up to 64 bits</source>
        <translation>不超过 64 位的十六进制数</translation>
    </message>
    <message>
        <source>a hull of %1 is flat, so it is given a thickness of %2; the game may treat it otherwise</source>
        <translation>%1 有一个凸包是平的，已赋予 %2 的厚度；游戏中的处理可能不同</translation>
    </message>
    <message>
        <source>a key and a colon are missing</source>
        <translation>缺少键和冒号</translation>
    </message>
    <message>
        <source>a list of 1 to %1 samples</source>
        <translation>含 1 到 %1 个采样点的列表</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数字列表</translation>
    </message>
    <message>
        <source>a list of three numbers, [x, y, z]</source>
        <translation>三个数字的列表 [x, y, z]</translation>
    </message>
    <message>
        <source>a list of two numbers, [x, y]</source>
        <translation>两个数字的列表 [x, y]</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list, [ ... ]</source>
        <translation>列表 [ ... ]</translation>
    </message>
    <message>
        <source>a longitude, a latitude and perhaps an altitude</source>
        <translation>经度、纬度和可选的高度</translation>
    </message>
    <message>
        <source>a mesh&apos;s name must end in .gltf, .glb, .obj or .fbx</source>
        <translation>网格文件名必须以 .gltf、.glb、.obj 或 .fbx 结尾</translation>
    </message>
    <message>
        <source>a message must be a JSON object</source>
        <translation>消息必须是 JSON 对象</translation>
    </message>
    <message>
        <source>a message must be text</source>
        <translation>消息必须是文本</translation>
    </message>
    <message>
        <source>a message was larger than 1 MiB</source>
        <translation>有一条消息超过了 1 MiB</translation>
    </message>
    <message>
        <source>a name must have 1 to %1 bytes</source>
        <translation>名称必须为 1 到 %1 个字节</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a number from %1 to 1e9</source>
        <translation>从 %1 到 1e9 的数字</translation>
    </message>
    <message>
        <source>a number with a decimal comma, as the others are or --decimal-mark says</source>
        <translation>以逗号作小数点的数字（与其他数字或 --decimal-mark 一致）</translation>
    </message>
    <message>
        <source>a number with a decimal point</source>
        <translation>以点作小数点的数字</translation>
    </message>
    <message>
        <source>a number with a decimal point, as the others are or --decimal-mark says</source>
        <translation>以点作小数点的数字（与其他数字或 --decimal-mark 一致）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number, or like 10:00:00.25 or 2024-03-09T10:00:00Z</source>
        <translation>数字，或形如 10:00:00.25、2024-03-09T10:00:00Z 的时间</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>a property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>a quaternion needs all four of its columns</source>
        <translation>四元数的四列必须齐全</translation>
    </message>
    <message>
        <source>a quaternion&apos;s length must be 1, not %1</source>
        <translation>四元数的长度应为 1，实际为 %1</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>a quote opens here and is not closed</source>
        <translation>此处的引号没有闭合</translation>
    </message>
    <message>
        <source>a quote or a bracket is not closed; the file may be cut off</source>
        <translation>引号或括号未闭合；文件可能不完整</translation>
    </message>
    <message>
        <source>a recording may not declare or use XML entities of its own</source>
        <translation>记录文件不能声明或使用自定义的 XML 实体</translation>
    </message>
    <message>
        <source>a sample must be a list of 8 or 12 numbers</source>
        <translation>采样点必须是含 8 个或 12 个数字的列表</translation>
    </message>
    <message>
        <source>a sample&apos;s %1 must be a whole number</source>
        <translation>采样点的 %1 必须是整数</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>a script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s days</source>
        <translation>天（电子表格日期）</translation>
    </message>
    <message>
        <source>a static body can&apos;t be launched</source>
        <translation>静态物体无法发射</translation>
    </message>
    <message>
        <source>a static body has no flight to fit</source>
        <translation>静态物体没有可拟合的飞行</translation>
    </message>
    <message>
        <source>a tag or a comment is too long; the limit is %1 MiB</source>
        <translation>标签或注释过长，上限为 %1 MiB</translation>
    </message>
    <message>
        <source>a track has no altitude at all, so it is drawn at 0</source>
        <translation>有一条轨迹完全没有高度，已绘制在高度 0 处</translation>
    </message>
    <message>
        <source>a vertex is not a number, or is beyond 1e9 of the origin</source>
        <translation>有顶点的坐标不是数字，或距原点超过 1e9</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>介于 0 和 %1 之间的整数</translation>
    </message>
    <message>
        <source>a whole number of 32 bits</source>
        <translation>一个 32 位整数</translation>
    </message>
    <message>
        <source>a whole number of 32 bits, one for each layer</source>
        <translation>一个 32 位整数，每层占一位</translation>
    </message>
    <message>
        <source>all but Exclude Layers</source>
        <translation>Exclude Layers 以外的所有层</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>altitudes that have no position at their time are left out: %1</source>
        <translation>已略过 %1 个在同一时刻没有位置的高度值</translation>
    </message>
    <message>
        <source>an ACMI file&apos;s header must have %1</source>
        <translation>ACMI 文件头中必须有 %1</translation>
    </message>
    <message>
        <source>an ACMI recording</source>
        <translation>记录（ACMI）</translation>
    </message>
    <message>
        <source>an MP4 video</source>
        <translation>视频（MP4）</translation>
    </message>
    <message>
        <source>an altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>an angle is too large to be one</source>
        <translation>角度值过大</translation>
    </message>
    <message>
        <source>an entry of ended must be [id, reason]</source>
        <translation>ended 的每一项必须是 [id, reason]</translation>
    </message>
    <message>
        <source>an object must start with &quot;--- !u!CLASS &amp;ID&quot;</source>
        <translation>对象必须以“--- !u!CLASS &amp;ID”开头</translation>
    </message>
    <message>
        <source>an object&apos;s id</source>
        <translation>对象 ID</translation>
    </message>
    <message>
        <source>an object, { ... }</source>
        <translation>对象 { ... }</translation>
    </message>
    <message>
        <source>angles are in %1</source>
        <translation>角度单位是%1</translation>
    </message>
    <message>
        <source>another game has joined</source>
        <translation>另一个游戏已加入</translation>
    </message>
    <message>
        <source>another object has the id %1</source>
        <translation>ID %1 已被另一个对象使用</translation>
    </message>
    <message>
        <source>armed bomber</source>
        <translation>武装轰炸机</translation>
    </message>
    <message>
        <source>armed fighter</source>
        <translation>武装战斗机</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>箭</translation>
    </message>
    <message>
        <source>as a share of the project&apos;s</source>
        <translation>按与项目重力之比</translation>
    </message>
    <message>
        <source>as imported</source>
        <translation>导入时的状态</translation>
    </message>
    <message>
        <source>as its collider is turned</source>
        <translation>随其碰撞体旋转</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1 are allowed</source>
        <translation>最多允许 %1 个</translation>
    </message>
    <message>
        <source>at most %1 columns are allowed</source>
        <translation>最多允许 %1 列</translation>
    </message>
    <message>
        <source>at most %1 keys in one object are allowed</source>
        <translation>一个对象最多只能有 %1 个键</translation>
    </message>
    <message>
        <source>at most %1 levels of nesting are allowed</source>
        <translation>最多只能嵌套 %1 层</translation>
    </message>
    <message>
        <source>at most %1 objects can be exported at once</source>
        <translation>一次最多导出 %1 个对象</translation>
    </message>
    <message>
        <source>at most %1 objects can be imported at once</source>
        <translation>一次最多导入 %1 个对象</translation>
    </message>
    <message>
        <source>at most %1 rows are allowed</source>
        <translation>最多允许 %1 行</translation>
    </message>
    <message>
        <source>at most %1 values in a file are allowed</source>
        <translation>一个文件最多只能有 %1 个值</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>at step %1 too many bodies are in one place, and some contacts between them are left out</source>
        <translation>第 %1 步有太多物体挤在一处，它们之间的部分接触被略去</translation>
    </message>
    <message>
        <source>at the game&apos;s timestep, the scene&apos;s duration gives %1</source>
        <translation>按游戏的时间步长，场景时长对应 %1</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>bazooka in wind</source>
        <translation>风中的火箭筒</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>bomb run on a runway</source>
        <translation>轰炸跑道</translation>
    </message>
    <message>
        <source>bomb run</source>
        <translation>轰炸航线</translation>
    </message>
    <message>
        <source>bomber</source>
        <translation>轰炸机</translation>
    </message>
    <message>
        <source>boosted rocket at a tank</source>
        <translation>助推火箭打坦克</translation>
    </message>
    <message>
        <source>boosted rocket</source>
        <translation>助推火箭</translation>
    </message>
    <message>
        <source>box2d</source>
        <translation>box2d</translation>
    </message>
    <message>
        <source>box2d3</source>
        <translation>box2d3</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>bullet</translation>
    </message>
    <message>
        <source>can&apos;t be above max, which is %1, but is %2</source>
        <translation>不能大于 max（%1），现在是 %2</translation>
    </message>
    <message>
        <source>can&apos;t be above the top speed, which is %1, but is %2</source>
        <translation>不能高于最大速度 %1，现在是 %2</translation>
    </message>
    <message>
        <source>can&apos;t be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>can&apos;t be saved: %1</source>
        <translation>无法保存：%1</translation>
    </message>
    <message>
        <source>can&apos;t be unpacked</source>
        <translation>无法解压</translation>
    </message>
    <message>
        <source>cannonball</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>charged bow on a range</source>
        <translation>靶场上的蓄力弓</translation>
    </message>
    <message>
        <source>charged bow</source>
        <translation>蓄力弓</translation>
    </message>
    <message>
        <source>circuit and landing</source>
        <translation>起落航线与着陆</translation>
    </message>
    <message>
        <source>cluster bomb over a camp</source>
        <translation>营地上空的集束炸弹</translation>
    </message>
    <message>
        <source>cluster bomb</source>
        <translation>集束炸弹</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>curving ball</source>
        <translation>弧线球</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>depends on chance: only %1 of %2 copies within the model&apos;s error meet it</source>
        <translation>取决于运气：模型误差范围内的 %2 个副本中只有 %1 个达标</translation>
    </message>
    <message>
        <source>design</source>
        <translation>设计资源</translation>
    </message>
    <message>
        <source>divided by world.timestep, it gives %1</source>
        <translation>除以时间步长后得到 %1</translation>
    </message>
    <message>
        <source>dogfight with guns</source>
        <translation>机炮缠斗</translation>
    </message>
    <message>
        <source>each part of T</source>
        <translation>T 的各分量</translation>
    </message>
    <message>
        <source>elements are nested too deeply; the limit is %1</source>
        <translation>元素嵌套过深，上限为 %1 层</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>fighter against a bomber</source>
        <translation>战斗机对轰炸机</translation>
    </message>
    <message>
        <source>fighter</source>
        <translation>战斗机</translation>
    </message>
    <message>
        <source>fixes at 0°N 0°E, from a receiver without a lock, are left out: %1</source>
        <translation>已略过 %1 个位于 0°N 0°E 的定位点（接收机尚未定位）</translation>
    </message>
    <message>
        <source>free kick round a wall</source>
        <translation>绕过人墙的任意球</translation>
    </message>
    <message>
        <source>from density and area</source>
        <translation>由密度和面积算出</translation>
    </message>
    <message>
        <source>from documentation</source>
        <translation>依据文档</translation>
    </message>
    <message>
        <source>from that apex it doesn&apos;t come down to the target within %1</source>
        <translation>从该最高点无法在 %1 内落到目标</translation>
    </message>
    <message>
        <source>glTF animation</source>
        <translation>glTF 动画</translation>
    </message>
    <message>
        <source>godot</source>
        <translation>godot</translation>
    </message>
    <message>
        <source>godot4</source>
        <translation>godot4</translation>
    </message>
    <message>
        <source>godot4-jolt</source>
        <translation>godot4-jolt</translation>
    </message>
    <message>
        <source>grenade round a wall</source>
        <translation>绕过墙的手雷</translation>
    </message>
    <message>
        <source>grenade</source>
        <translation>手雷</translation>
    </message>
    <message>
        <source>half-step</source>
        <translation>half-step</translation>
    </message>
    <message>
        <source>has a merge conflict</source>
        <translation>存在合并冲突</translation>
    </message>
    <message>
        <source>has a value of an unknown type</source>
        <translation>含有未知类型的值</translation>
    </message>
    <message>
        <source>has hit nothing after %1</source>
        <translation>在 %1 后仍未撞到任何东西</translation>
    </message>
    <message>
        <source>has no %1; the file may be cut off</source>
        <translation>缺少 %1；文件可能不完整</translation>
    </message>
    <message>
        <source>has no RigidBody3D or RigidBody2D</source>
        <translation>没有 RigidBody3D 或 RigidBody2D</translation>
    </message>
    <message>
        <source>has no RigidBody3D or RigidBody2D; its root is of type %1</source>
        <translation>没有 RigidBody3D 或 RigidBody2D；根节点类型为 %1</translation>
    </message>
    <message>
        <source>has no Rigidbody or Rigidbody2D, but a %1. Choose a prefab or a preset that has one.</source>
        <translation>没有 Rigidbody 或 Rigidbody2D，只有 %1。请选择带刚体的预制体或预设。</translation>
    </message>
    <message>
        <source>has no Rigidbody or Rigidbody2D. Choose a prefab or a preset that has one.</source>
        <translation>没有 Rigidbody 或 Rigidbody2D。请选择带刚体的预制体或预设。</translation>
    </message>
    <message>
        <source>has no Unity object, which starts with &quot;--- !u!&quot;</source>
        <translation>没有以“--- !u!”开头的 Unity 对象</translation>
    </message>
    <message>
        <source>has no [gd_resource] before it</source>
        <translation>前面没有 [gd_resource]</translation>
    </message>
    <message>
        <source>has no end</source>
        <translation>没有结束条件</translation>
    </message>
    <message>
        <source>has no m_Mass; the file may be cut off</source>
        <translation>缺少 m_Mass；文件可能不完整</translation>
    </message>
    <message>
        <source>has no m_SourcePrefab; the file may be cut off</source>
        <translation>缺少 m_SourcePrefab；文件可能不完整</translation>
    </message>
    <message>
        <source>has no opponent</source>
        <translation>没有对手</translation>
    </message>
    <message>
        <source>has no target to hit</source>
        <translation>没有可命中的目标</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>has no weapon on its trigger, and neither has its opponent</source>
        <translation>和对手都没有由扳机发射的武器</translation>
    </message>
    <message>
        <source>has not ended after %1</source>
        <translation>在 %1 后仍未结束</translation>
    </message>
    <message>
        <source>has the unknown key %1</source>
        <translation>含有未知的键 %1</translation>
    </message>
    <message>
        <source>havok</source>
        <translation>havok</translation>
    </message>
    <message>
        <source>heat seeker</source>
        <translation>红外制导导弹</translation>
    </message>
    <message>
        <source>hello must come first, and once</source>
        <translation>hello 必须最先发送，且只发一次</translation>
    </message>
    <message>
        <source>hhmmss</source>
        <translation>hhmmss</translation>
    </message>
    <message>
        <source>hhmmss, unless --time-unit says otherwise</source>
        <translation>时分秒（hhmmss），除非用 --time-unit 另行指定</translation>
    </message>
    <message>
        <source>hits nothing</source>
        <translation>没有撞到任何东西</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>in place of the project&apos;s</source>
        <translation>取代项目的值</translation>
    </message>
    <message>
        <source>in the build</source>
        <translation>在构建中</translation>
    </message>
    <message>
        <source>in the same order as those before it, and as any --date-order says</source>
        <translation>与前面及 --date-order 一致的日月顺序</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承场景</translation>
    </message>
    <message>
        <source>is 2D, and the level is 3D</source>
        <translation>是 2D 的，而关卡是 3D 的</translation>
    </message>
    <message>
        <source>is 3D, and the level is 2D</source>
        <translation>是 3D 的，而关卡是 2D 的</translation>
    </message>
    <message>
        <source>is CSG that is nested too deeply</source>
        <translation>CSG 嵌套过深</translation>
    </message>
    <message>
        <source>is a preset for class %1, not for a Rigidbody (54) or a Rigidbody2D (50)</source>
        <translation>是类 %1 的预设，而不是 Rigidbody（54）或 Rigidbody2D（50）的</translation>
    </message>
    <message>
        <source>is a tile that holds itself</source>
        <translation>此图块包含了自身</translation>
    </message>
    <message>
        <source>is big-endian</source>
        <translation>使用大端字节序</translation>
    </message>
    <message>
        <source>is compressed in a way that is not read</source>
        <translation>使用了不支持的压缩方式</translation>
    </message>
    <message>
        <source>is cut off</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>is from Godot 3 or earlier. Open and save it in Godot 4, or enter its values by hand</source>
        <translation>来自 Godot 3 或更早版本。请在 Godot 4 中打开并保存，或手动输入数值</translation>
    </message>
    <message>
        <source>is from a newer Godot</source>
        <translation>来自更新版本的 Godot</translation>
    </message>
    <message>
        <source>is its own ancestor, or has over %1 of them</source>
        <translation>是自己的祖先，或祖先超过 %1 层</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>is never fired</source>
        <translation>始终没有开火</translation>
    </message>
    <message>
        <source>is never launched</source>
        <translation>始终没有发射</translation>
    </message>
    <message>
        <source>is never there at the same time as its target</source>
        <translation>从未与目标同时存在</translation>
    </message>
    <message>
        <source>is newer than the formats 3 and 4 that are read</source>
        <translation>格式过新，只能读取格式 3 和 4</translation>
    </message>
    <message>
        <source>is no part of a vector; is a comma used as a decimal mark?</source>
        <translation>不是向量的分量；是否用逗号作了小数点？</translation>
    </message>
    <message>
        <source>is none of its options</source>
        <translation>不是可用的选项</translation>
    </message>
    <message>
        <source>is not a Godot resource</source>
        <translation>不是 Godot 资源</translation>
    </message>
    <message>
        <source>is not followed by a [resource]; the file may be cut off</source>
        <translation>后面没有 [resource]；文件可能不完整</translation>
    </message>
    <message>
        <source>is not in the scene</source>
        <translation>不在场景中</translation>
    </message>
    <message>
        <source>is not indented under its object</source>
        <translation>未缩进到所属对象之下</translation>
    </message>
    <message>
        <source>is not launched in time</source>
        <translation>没有及时发射</translation>
    </message>
    <message>
        <source>is not the size of this list</source>
        <translation>与此列表的长度不符</translation>
    </message>
    <message>
        <source>is not valid YAML: %1</source>
        <translation>不是有效的 YAML：%1</translation>
    </message>
    <message>
        <source>is not valid YAML: %1; the file may be cut off</source>
        <translation>不是有效的 YAML：%1；文件可能不完整</translation>
    </message>
    <message>
        <source>is not valid base64</source>
        <translation>不是有效的 base64</translation>
    </message>
    <message>
        <source>is of a newer version</source>
        <translation>版本过新</translation>
    </message>
    <message>
        <source>is one shape too many</source>
        <translation>形状数量超出上限</translation>
    </message>
    <message>
        <source>is static</source>
        <translation>是静态的</translation>
    </message>
    <message>
        <source>is still bouncing after %1</source>
        <translation>在 %1 后仍在反弹</translation>
    </message>
    <message>
        <source>is still climbing after %1</source>
        <translation>在 %1 后仍在上升</translation>
    </message>
    <message>
        <source>is still closing on its target after %1</source>
        <translation>在 %1 后仍在接近目标</translation>
    </message>
    <message>
        <source>is still flying after %1</source>
        <translation>在 %1 后仍在飞行</translation>
    </message>
    <message>
        <source>is still in the air after %1</source>
        <translation>在 %1 后仍在空中</translation>
    </message>
    <message>
        <source>is still moving after %1</source>
        <translation>在 %1 后仍在运动</translation>
    </message>
    <message>
        <source>is still moving</source>
        <translation>仍在运动</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>is too large; at most %1 MiB are allowed</source>
        <translation>文件过大，上限为 %1 MiB</translation>
    </message>
    <message>
        <source>is too short for the vertex_count</source>
        <translation>长度不足以容纳 vertex_count 个顶点</translation>
    </message>
    <message>
        <source>it can&apos;t be read as a mesh: %1</source>
        <translation>无法作为网格读取：%1</translation>
    </message>
    <message>
        <source>it can&apos;t get steady on the approach</source>
        <translation>进近时无法保持稳定</translation>
    </message>
    <message>
        <source>it doesn&apos;t come to rest within 30 s; give it spin damping or friction</source>
        <translation>它在 30 s 内没有静止；请加上角阻尼或摩擦</translation>
    </message>
    <message>
        <source>it ends %1 from the target</source>
        <translation>它在离目标 %1 处结束</translation>
    </message>
    <message>
        <source>it ends within quotes</source>
        <translation>此行在引号内中断</translation>
    </message>
    <message>
        <source>it has %1 cells, and there are %2 titles</source>
        <translation>此行有 %1 个单元格，而标题有 %2 个</translation>
    </message>
    <message>
        <source>it has %1 values for %2 columns</source>
        <translation>共 %2 列，却有 %1 个值</translation>
    </message>
    <message>
        <source>it has %1 values for %2 columns; are its decimal marks commas?</source>
        <translation>共 %2 列，却有 %1 个值；是否用了逗号作小数点？</translation>
    </message>
    <message>
        <source>it has burnt out</source>
        <translation>目标已燃尽</translation>
    </message>
    <message>
        <source>it has circled without getting any closer</source>
        <translation>一直盘旋，却无法靠近</translation>
    </message>
    <message>
        <source>it has fewer values than the row above</source>
        <translation>此行的值比上一行少</translation>
    </message>
    <message>
        <source>it has more than %1 triangles; export only the level&apos;s collision mesh</source>
        <translation>三角形超过 %1 个；请只导出关卡的碰撞网格</translation>
    </message>
    <message>
        <source>it has no column %1 for %2</source>
        <translation>找不到 %2 对应的列 %1</translation>
    </message>
    <message>
        <source>it has no date, so times are relative</source>
        <translation>文件中没有日期，已改用相对时间</translation>
    </message>
    <message>
        <source>it has no position</source>
        <translation>缺少位置</translation>
    </message>
    <message>
        <source>it has no properties</source>
        <translation>此行没有任何属性</translation>
    </message>
    <message>
        <source>it has no row of titles, in which one is &quot;name&quot; and the others are parameters</source>
        <translation>没有标题行；标题行中应有一列为“name”，其余为参数</translation>
    </message>
    <message>
        <source>it has no rows below its titles</source>
        <translation>标题下方没有数据行</translation>
    </message>
    <message>
        <source>it has no samples: %1</source>
        <translation>没有采样点：%1</translation>
    </message>
    <message>
        <source>it has no valid fix (B record) with a time and a position</source>
        <translation>没有带时间和位置的有效定位点（B 记录）</translation>
    </message>
    <message>
        <source>it hits nothing, so it has no range</source>
        <translation>它没有撞到任何东西，因此没有射程</translation>
    </message>
    <message>
        <source>it holds no triangles</source>
        <translation>文件中没有三角形</translation>
    </message>
    <message>
        <source>it is beyond the seeker&apos;s range</source>
        <translation>目标超出导引头的作用距离</translation>
    </message>
    <message>
        <source>it is cut off at line %1; what is whole before that is kept</source>
        <translation>文件在第 %1 行被截断，保留了此前完整的部分</translation>
    </message>
    <message>
        <source>it is empty, with no time or position</source>
        <translation>文件为空，没有时间和位置</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>文件超过 %1 MiB</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>it is never launched</source>
        <translation>它始终没有发射</translation>
    </message>
    <message>
        <source>it is not Unicode text; save it as CSV UTF-8</source>
        <translation>不是 Unicode 文本；请另存为 CSV UTF-8</translation>
    </message>
    <message>
        <source>it is outside the seeker&apos;s cone</source>
        <translation>目标在导引头的视锥之外</translation>
    </message>
    <message>
        <source>it is too long; the limit is %1 MiB</source>
        <translation>此行过长，上限为 %1 MiB</translation>
    </message>
    <message>
        <source>it may be incomplete</source>
        <translation>文件可能不完整</translation>
    </message>
    <message>
        <source>it never comes near the target</source>
        <translation>它始终无法接近目标</translation>
    </message>
    <message>
        <source>it rests %1 from the target</source>
        <translation>它停在离目标 %1 处</translation>
    </message>
    <message>
        <source>it touches %1 %2 before the target, which is nearer to that than the body&apos;s radius, %3</source>
        <translation>它在目标前 %2 处碰到 %1，因为目标与其的距离小于物体的半径 %3</translation>
    </message>
    <message>
        <source>it would have to reach %1, but %2</source>
        <translation>它需要达到 %1，但 %2</translation>
    </message>
    <message>
        <source>its attitudes make sense only as radians, so they are read so, though ACMI asks for degrees</source>
        <translation>ACMI 规定角度以度为单位，但此文件的姿态只有按弧度才合理，已按弧度读取</translation>
    </message>
    <message>
        <source>its encoding, %1, is unknown; save it as UTF-8</source>
        <translation>无法识别编码 %1；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>its flight overflows float32</source>
        <translation>它的飞行超出 float32 的范围</translation>
    </message>
    <message>
        <source>its further columns hold over %1 values, so they are left out</source>
        <translation>附加列的值超过 %1 个，已略过这些列</translation>
    </message>
    <message>
        <source>its fuse ends it at %1, and it would arrive at %2</source>
        <translation>引信在 %1 时就使它结束，而它要到 %2 才能到达</translation>
    </message>
    <message>
        <source>its fuse is longer than 120 s</source>
        <translation>它的引信超过 120 s</translation>
    </message>
    <message>
        <source>its indent fits no line above it</source>
        <translation>缩进与上方任何一行都不匹配</translation>
    </message>
    <message>
        <source>its name is empty</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>its numbers are fractions of the launch speed, so the last must be 1, not %1</source>
        <translation>这些数是发射速度的比例，因此最后一个必须是 1，不能是 %1</translation>
    </message>
    <message>
        <source>its position is frozen along %1, and the target is %2 off that way</source>
        <translation>它在 %1 轴上的位置已冻结，而目标在该方向上偏离 %2</translation>
    </message>
    <message>
        <source>its rows take turns between two flights; log each with a name or an id</source>
        <translation>各行在两次飞行之间交替；请在日志中为每次飞行加上名称或 id</translation>
    </message>
    <message>
        <source>its vertices lie in one plane, so they make no convex hull</source>
        <translation>所有顶点共面，无法构成凸包</translation>
    </message>
    <message>
        <source>jolt</source>
        <translation>jolt</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>kinematic</source>
        <translation>运动学</translation>
    </message>
    <message>
        <source>later shots of %1 leave up to %2 off, and so from other places: a launch falls on a step</source>
        <translation>%1 后续各发的射出时间最多相差 %2，射出位置也因此不同：发射只能发生在某一步上</translation>
    </message>
    <message>
        <source>latitude,longitude</source>
        <translation>“纬度,经度”</translation>
    </message>
    <message>
        <source>lead against pursuit</source>
        <translation>前置追踪与纯追踪</translation>
    </message>
    <message>
        <source>lengths are in %1</source>
        <translation>长度单位是%1</translation>
    </message>
    <message>
        <source>like 00730500E</source>
        <translation>形如 00730500E 的值</translation>
    </message>
    <message>
        <source>like 01234 or -0012</source>
        <translation>形如 01234 或 -0012 的值</translation>
    </message>
    <message>
        <source>like 10:00:00.25, as those before it are</source>
        <translation>与前面一致、形如 10:00:00.25 的时间</translation>
    </message>
    <message>
        <source>like 2024-03-09T10:00:00Z</source>
        <translation>形如 2024-03-09T10:00:00Z 的时间</translation>
    </message>
    <message>
        <source>like 4630500N</source>
        <translation>形如 4630500N 的值</translation>
    </message>
    <message>
        <source>like B1100004630500N00730500EA0120001250</source>
        <translation>形如 B1100004630500N00730500EA0120001250 的一行</translation>
    </message>
    <message>
        <source>like Name=value</source>
        <translation>形如 Name=value 的文本</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8, so names and titles may have wrong letters; save the file as UTF-8</source>
        <translation>第 %1 行不是 UTF-8 编码，名称和列标题可能出现乱码；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>line %1 seems to be cut off, and is left out: %2</source>
        <translation>第 %1 行似乎被截断，已略过：%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1: ReferenceTime is not a date, so times are relative</source>
        <translation>第 %1 行：ReferenceTime 不是日期，已改用相对时间</translation>
    </message>
    <message>
        <source>line %1: a face may have at most %2 corners</source>
        <translation>第 %1 行：一个面最多只能有 %2 个顶点</translation>
    </message>
    <message>
        <source>line %1: the clock starts again, so each run is a track of its own</source>
        <translation>第 %1 行：时钟重新开始计时，每一段各成一条轨迹</translation>
    </message>
    <message>
        <source>line %1: the time goes back, so the rows are sorted by it</source>
        <translation>第 %1 行：时间出现倒退，已按时间对各行排序</translation>
    </message>
    <message>
        <source>main scene</source>
        <translation>主场景</translation>
    </message>
    <message>
        <source>makes a cycle: the scene %1 holds itself</source>
        <translation>形成循环：场景 %1 包含了自身</translation>
    </message>
    <message>
        <source>mask %1</source>
        <translation>遮罩 %1</translation>
    </message>
    <message>
        <source>measured approximate</source>
        <translation>实测近似</translation>
    </message>
    <message>
        <source>measured bit-identical</source>
        <translation>实测逐位一致</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>mortar</source>
        <translation>迫击炮</translation>
    </message>
    <message>
        <source>moved by a script</source>
        <translation>由脚本移动</translation>
    </message>
    <message>
        <source>moved to its centre of mass</source>
        <translation>已移至质心</translation>
    </message>
    <message>
        <source>must be %1 or more: inputs go in order of step</source>
        <translation>必须大于等于 %1：输入须按步的顺序排列</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>must be %1, not &quot;%2&quot;</source>
        <translation>必须是%1，而不是“%2”</translation>
    </message>
    <message>
        <source>must be 0 or more, not %1</source>
        <translation>必须大于等于 0，不能是 %1</translation>
    </message>
    <message>
        <source>must be 0, 1 or 2</source>
        <translation>必须是 0、1 或 2</translation>
    </message>
    <message>
        <source>must be 1 or more</source>
        <translation>必须大于或等于 1</translation>
    </message>
    <message>
        <source>must be 256 hexadecimal digits</source>
        <translation>必须是 256 位十六进制数字</translation>
    </message>
    <message>
        <source>must be &quot;key = value&quot;, not &quot;%1&quot;</source>
        <translation>必须是“key = value”的形式，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a finite number, not &quot;%1&quot;</source>
        <translation>必须是有限的数字，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a list of dictionaries of numbers, each with a &quot;step&quot;</source>
        <translation>必须是字典列表，各字典的值为数字，且都含有“step”</translation>
    </message>
    <message>
        <source>must be a number, not &quot;%1&quot;</source>
        <translation>必须是数字，而不是“%1”</translation>
    </message>
    <message>
        <source>must be a vector, such as {x: 0, y: 1, z: 0}</source>
        <translation>必须是向量，如 {x: 0, y: 1, z: 0}</translation>
    </message>
    <message>
        <source>must be a whole number from 0 to %1</source>
        <translation>必须是 0 到 %1 的整数</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>必须是整数，不能是 %1</translation>
    </message>
    <message>
        <source>must be above 0 as a float32 (at least 1e-45), not %1</source>
        <translation>转为 float32 后必须大于 0（至少 1e-45），不能是 %1</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>must be above 0, not %1</source>
        <translation>必须大于 0，不能是 %1</translation>
    </message>
    <message>
        <source>must be before the out point, which is %1, not %2</source>
        <translation>必须早于出点 %1，不能是 %2</translation>
    </message>
    <message>
        <source>must be below the cruise speed, which is %1, not %2</source>
        <translation>必须低于巡航速度 %1，不能是 %2</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>必须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>must be from 0 to 31</source>
        <translation>必须在 0 到 31 之间</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation>必须是 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>must be the name of a body, an aircraft or a missile, not %1</source>
        <translation>必须是物体、飞机或导弹的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be the name of an aircraft or another body, not %1</source>
        <translation>必须是飞机或另一个物体的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be the name of an aircraft, a body or a recorded track, not %1</source>
        <translation>必须是飞机、物体或记录的轨迹的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be the name of another aircraft, not %1</source>
        <translation>必须是另一架飞机的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be the name of another body, not %1</source>
        <translation>必须是另一个物体的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be the name of another than its launcher, not %1</source>
        <translation>必须是其发射器以外的对象的名称，不能是 %1</translation>
    </message>
    <message>
        <source>must be true or false, not &quot;%1&quot;</source>
        <translation>必须是 true 或 false，而不是“%1”</translation>
    </message>
    <message>
        <source>must be within 1e9 of its origin</source>
        <translation>与原点的距离必须在 1e9 以内</translation>
    </message>
    <message>
        <source>must fit in float32 (within ±3.4e38), not %1</source>
        <translation>必须在 float32 的范围内（±3.4e38），不能是 %1</translation>
    </message>
    <message>
        <source>must have %1 numbers, not %2</source>
        <translation>必须有 %1 个数字，而不是 %2 个</translation>
    </message>
    <message>
        <source>must have %1 to %2 points, not %3</source>
        <translation>必须有 %1 到 %2 个点，现在有 %3 个</translation>
    </message>
    <message>
        <source>must have 12 bytes for each cell</source>
        <translation>每个单元格必须占 12 字节</translation>
    </message>
    <message>
        <source>must have 12 numbers: three axes and the origin</source>
        <translation>必须有 12 个数字：三个轴和原点</translation>
    </message>
    <message>
        <source>must have 2 to %1 numbers</source>
        <translation>必须有 2 到 %1 个数</translation>
    </message>
    <message>
        <source>must have its numbers in groups of %1</source>
        <translation>数字必须每 %1 个一组</translation>
    </message>
    <message>
        <source>must have map_width times map_depth numbers</source>
        <translation>必须有 map_width × map_depth 个数字</translation>
    </message>
    <message>
        <source>must have numbers from 0 to 255</source>
        <translation>数字必须在 0 到 255 之间</translation>
    </message>
    <message>
        <source>must have numbers of 32 bits</source>
        <translation>其中的数字必须是 32 位的</translation>
    </message>
    <message>
        <source>must have three numbers for each point</source>
        <translation>每个点必须有三个数字</translation>
    </message>
    <message>
        <source>must name the hull&apos;s glTF, GLB, OBJ or FBX file</source>
        <translation>必须指定凸包的 glTF、GLB、OBJ 或 FBX 文件</translation>
    </message>
    <message>
        <source>must name the level&apos;s file</source>
        <translation>必须指定关卡的文件</translation>
    </message>
    <message>
        <source>must name the mesh&apos;s glTF, GLB, OBJ or FBX file</source>
        <translation>必须指定网格的 glTF、GLB、OBJ 或 FBX 文件</translation>
    </message>
    <message>
        <source>must name the recording&apos;s file</source>
        <translation>必须指定记录的文件</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>不能为负</translation>
    </message>
    <message>
        <source>must refer to a GameObject</source>
        <translation>必须引用一个 GameObject</translation>
    </message>
    <message>
        <source>nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>needs a min, a max or both</source>
        <translation>min 和 max 至少要有一个</translation>
    </message>
    <message>
        <source>needs a speed, an angle, a time or an apex</source>
        <translation>需要指定速度、角度、时间或最高点</translation>
    </message>
    <message>
        <source>needs a time from %1 to %2</source>
        <translation>时间需在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>needs an angle of at least %1, which is %2 more</source>
        <translation>角度至少需要 %1，还差 %2</translation>
    </message>
    <message>
        <source>needs an angle of at most %1, which is %2 less</source>
        <translation>角度至多只能是 %1，需降低 %2</translation>
    </message>
    <message>
        <source>needs an apex of at least %1, which is %2 higher</source>
        <translation>最高点至少需要 %1，还需升高 %2</translation>
    </message>
    <message>
        <source>needs an m_Rate whose two parts are above 0</source>
        <translation>需要分子和分母都大于 0 的 m_Rate</translation>
    </message>
    <message>
        <source>needs at least %1, but %2</source>
        <translation>至少需要 %1，但 %2</translation>
    </message>
    <message>
        <source>needs at least %1, which is %2 more</source>
        <translation>至少需要 %1，还差 %2</translation>
    </message>
    <message>
        <source>needs at most %1, which is %2 less</source>
        <translation>至多只能是 %1，需降低 %2</translation>
    </message>
    <message>
        <source>needs both originLatitude and originLongitude, or neither</source>
        <translation>originLatitude 和 originLongitude 必须同时设置，或都不设置</translation>
    </message>
    <message>
        <source>nests scenes over %1 deep</source>
        <translation>场景嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>never comes to rest</source>
        <translation>始终不会静止</translation>
    </message>
    <message>
        <source>never hits</source>
        <translation>始终没有命中</translation>
    </message>
    <message>
        <source>never manages it</source>
        <translation>始终无法做到</translation>
    </message>
    <message>
        <source>never wins</source>
        <translation>从未获胜</translation>
    </message>
    <message>
        <source>no [node] follows; the file may be cut off</source>
        <translation>后面没有 [node]；文件可能不完整</translation>
    </message>
    <message>
        <source>no charge lands at %1; an obstacle is in the way</source>
        <translation>任何蓄力都无法落在 %1 处；有障碍物挡路</translation>
    </message>
    <message>
        <source>no column holds the time</source>
        <translation>找不到时间列</translation>
    </message>
    <message>
        <source>no columns hold the position: x, y and z, or latitude and longitude</source>
        <translation>找不到位置列：需要 x、y、z，或纬度和经度</translation>
    </message>
    <message>
        <source>no flight of this design is like the recording: the least RMS error is %1. Check its length unit, time unit and up axis, and the scene&apos;s gravity and wind</source>
        <translation>此设计的任何飞行都与记录不符：最小均方根误差为 %1。请检查记录的长度单位、时间单位和向上轴，以及场景的重力和风</translation>
    </message>
    <message>
        <source>no gravity acts on it along y, so its gravity scale can&apos;t shape the arc</source>
        <translation>它在 y 方向不受重力，无法用重力缩放调整弹道</translation>
    </message>
    <message>
        <source>no gravity scale gives that apex in that time</source>
        <translation>任何重力缩放都无法在该时间内得到该最高点</translation>
    </message>
    <message>
        <source>no object has a position (T=) after a frame&apos;s time (#)</source>
        <translation>帧时间（#）之后没有任何对象带有位置（T=）</translation>
    </message>
    <message>
        <source>no point of a track (trkpt) has a time</source>
        <translation>所有轨迹点（trkpt）都没有时间</translation>
    </message>
    <message>
        <source>no row has a time and a position</source>
        <translation>没有一行同时带有时间和位置</translation>
    </message>
    <message>
        <source>no such launch comes nearer than %1</source>
        <translation>这样发射最近只能到 %1</translation>
    </message>
    <message>
        <source>no such launch comes nearer than %1; try more speed</source>
        <translation>这样发射最近只能到 %1；请试试提高速度</translation>
    </message>
    <message>
        <source>no track or point has both a time (when) and a position</source>
        <translation>没有任何轨迹或点同时带有时间（when）和位置</translation>
    </message>
    <message>
        <source>no values were found that meet this goal: %1</source>
        <translation>找不到能满足此指标的值：%1</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>none of its titles is a parameter, such as speed or mass</source>
        <translation>没有一个标题是参数（如 speed 或 mass）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未经测量</translation>
    </message>
    <message>
        <source>not valid JSON: %1 (the file must be UTF-8, with no comments and no trailing commas)</source>
        <translation>不是有效的 JSON：%1（文件必须是 UTF-8 编码，且不含注释和末尾多余的逗号）</translation>
    </message>
    <message>
        <source>not valid JSON: it has a zero byte (the file must be UTF-8 text)</source>
        <translation>不是有效的 JSON：含有零字节（文件必须是 UTF-8 文本）</translation>
    </message>
    <message>
        <source>nothing is launched within the duration</source>
        <translation>时长内没有任何发射</translation>
    </message>
    <message>
        <source>nothing moves between the in and out points</source>
        <translation>入点和出点之间没有任何物体运动</translation>
    </message>
    <message>
        <source>nothing moves in the recording</source>
        <translation>记录中没有任何东西在运动</translation>
    </message>
    <message>
        <source>nothing moves, so there is no run</source>
        <translation>没有任何物体运动，因此没有可保存的模拟</translation>
    </message>
    <message>
        <source>nothing pulls it down, so it has no apex; aim by speed or time</source>
        <translation>没有力把它向下拉，因此没有最高点；请按速度或时间瞄准</translation>
    </message>
    <message>
        <source>of the form Type(...)</source>
        <translation>形如 Type(...) 的值</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>only an aircraft has a trigger, and %1 is a body</source>
        <translation>只有飞机才有扳机，而 %1 是物体</translation>
    </message>
    <message>
        <source>only one of the two engines damps a kinematic body</source>
        <translation>两个引擎中只有一个会对运动学物体施加阻尼</translation>
    </message>
    <message>
        <source>only the first node may have no parent</source>
        <translation>只有第一个节点可以没有父节点</translation>
    </message>
    <message>
        <source>onto a roof in wind</source>
        <translation>在风中抛上屋顶</translation>
    </message>
    <message>
        <source>over its rate</source>
        <translation>除以其频率</translation>
    </message>
    <message>
        <source>passes %1 away</source>
        <translation>从 %1 外掠过</translation>
    </message>
    <message>
        <source>passes through %1 at %2</source>
        <translation>在 %2 时穿过了 %1</translation>
    </message>
    <message>
        <source>physics material</source>
        <translation>物理材质</translation>
    </message>
    <message>
        <source>physx</source>
        <translation>physx</translation>
    </message>
    <message>
        <source>pitch is nose up, and roll is to the right</source>
        <translation>俯仰以抬头为正，滚转以向右为正</translation>
    </message>
    <message>
        <source>pitch, yaw and roll turn about x, y and z, as in Unity</source>
        <translation>俯仰、偏航、滚转分别绕 x、y、z 轴，与 Unity 相同</translation>
    </message>
    <message>
        <source>plus %1 from %2</source>
        <translation>加上 %1（来自 %2）</translation>
    </message>
    <message>
        <source>plus %1, Godot&apos;s hidden default</source>
        <translation>加上 Godot 隐含的默认值 %1</translation>
    </message>
    <message>
        <source>points that have no time are left out: %1</source>
        <translation>已略过 %1 个没有时间的点</translation>
    </message>
    <message>
        <source>prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>prefabs are nested more than %1 deep</source>
        <translation>预制体嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>prop plane</source>
        <translation>螺旋桨飞机</translation>
    </message>
    <message>
        <source>radar missile</source>
        <translation>雷达制导导弹</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>ramp and backspin</source>
        <translation>斜坡与回旋</translation>
    </message>
    <message>
        <source>rapier</source>
        <translation>rapier</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>已按 %1 读取</translation>
    </message>
    <message>
        <source>refers to %1, which is missing; the file may be cut off</source>
        <translation>引用的 %1 不存在；文件可能不完整</translation>
    </message>
    <message>
        <source>refers to a resource that the file doesn&apos;t have</source>
        <translation>引用了文件中不存在的资源</translation>
    </message>
    <message>
        <source>refers to a vertex that it doesn&apos;t have</source>
        <translation>引用了不存在的顶点</translation>
    </message>
    <message>
        <source>rifle</source>
        <translation>步枪</translation>
    </message>
    <message>
        <source>rows that have no position are left out: %1</source>
        <translation>已略过 %1 行没有位置的数据</translation>
    </message>
    <message>
        <source>samples whose time is years from their neighbours&apos; are left out: %1</source>
        <translation>已略过 %1 个时间与相邻点相差数年的采样点</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>seen along z its vertices lie on a line, so they make no polygon</source>
        <translation>沿 z 轴看，所有顶点共线，无法构成多边形</translation>
    </message>
    <message>
        <source>shotgun through a doorway</source>
        <translation>穿过门口的霰弹</translation>
    </message>
    <message>
        <source>shotgun</source>
        <translation>霰弹枪</translation>
    </message>
    <message>
        <source>small differences grow when bodies meet</source>
        <translation>物体相撞时，微小的差异会被放大</translation>
    </message>
    <message>
        <source>so a script acts on what it touches first</source>
        <translation>因此由脚本处理它最先碰到的对象</translation>
    </message>
    <message>
        <source>so it is saved frozen, as it is held. This is as it flies</source>
        <translation>保存的是手持时的冻结状态，此处按飞行状态</translation>
    </message>
    <message>
        <source>something follows the value</source>
        <translation>值后面有多余内容</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>stick grenade among crates</source>
        <translation>木箱间的柄式手雷</translation>
    </message>
    <message>
        <source>stunt display</source>
        <translation>特技表演</translation>
    </message>
    <message>
        <source>takes no min or max</source>
        <translation>不能设置 min 或 max</translation>
    </message>
    <message>
        <source>text that is not empty</source>
        <translation>非空文本</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the %1 table with a ballistic coefficient of %2</source>
        <translation>%1 阻力表，弹道系数 %2</translation>
    </message>
    <message>
        <source>the JSON is cut off: the file ends too soon</source>
        <translation>JSON 被截断：文件提前结束</translation>
    </message>
    <message>
        <source>the altitude is in %1</source>
        <translation>高度单位是%1</translation>
    </message>
    <message>
        <source>the altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>the arc is blocked by %1 after %2, %3 from the target</source>
        <translation>弹道在 %2 后被 %1 挡住，离目标还有 %3</translation>
    </message>
    <message>
        <source>the archive can&apos;t be opened: %1</source>
        <translation>无法打开压缩包：%1</translation>
    </message>
    <message>
        <source>the archive can&apos;t be unpacked: %1</source>
        <translation>无法解压：%1</translation>
    </message>
    <message>
        <source>the archive has too many files; at most %1 are allowed</source>
        <translation>压缩包中的文件过多，上限为 %1 个</translation>
    </message>
    <message>
        <source>the archive holds no file</source>
        <translation>压缩包中没有文件</translation>
    </message>
    <message>
        <source>the archive is cut off before its first sample</source>
        <translation>压缩包在第一个采样点之前就已截断</translation>
    </message>
    <message>
        <source>the archive is cut off; what is whole before that is kept</source>
        <translation>压缩包已截断，保留了此前完整的部分</translation>
    </message>
    <message>
        <source>the archive is damaged: %1</source>
        <translation>压缩包已损坏：%1</translation>
    </message>
    <message>
        <source>the archive is too large once unpacked; the limit is %1 times its own size, and %2 GiB</source>
        <translation>压缩包解压后过大；不得超过其自身大小的 %1 倍，也不得超过 %2 GiB</translation>
    </message>
    <message>
        <source>the axes are left-handed</source>
        <translation>使用左手坐标系</translation>
    </message>
    <message>
        <source>the axes are right-handed</source>
        <translation>使用右手坐标系</translation>
    </message>
    <message>
        <source>the best launch that was found ends %1 from the target, as its fuse runs out; with the outcome &quot;impact&quot; it is aimed through the target</source>
        <translation>找到的最佳发射因引信到时，在离目标 %1 处结束；把判定时刻设为“首次撞击”，即可瞄准穿过目标</translation>
    </message>
    <message>
        <source>the best launch that was found rests %1 from the target; with the outcome &quot;impact&quot; it is aimed through the target</source>
        <translation>找到的最佳发射停在离目标 %1 处；把判定时刻设为“首次撞击”，即可瞄准穿过目标</translation>
    </message>
    <message>
        <source>the combined bounciness is %1 instead of %2</source>
        <translation>合并后的弹性是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the combined friction is %1 instead of %2</source>
        <translation>合并后的摩擦是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the comma in %1 could be a decimal mark or group thousands; --decimal-mark, or Decimal mark in the editor, says which</source>
        <translation>无法判断 %1 中的逗号是小数点还是千位分隔符；请用 --decimal-mark 或编辑器中的“小数点”指定</translation>
    </message>
    <message>
        <source>the damping takes all of the launch in the first step; lower it</source>
        <translation>阻尼在第一步就耗尽了发射速度；请调低阻尼</translation>
    </message>
    <message>
        <source>the date in %1 could have its day or its month first; --date-order, or Dates in the editor, says which</source>
        <translation>无法判断 %1 中的日期是日在前还是月在前；请用 --date-order 或编辑器中的“日期”指定</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>the engine&apos;s float32 steps come no nearer than %1</source>
        <translation>受引擎的 float32 精度所限，最近只能到 %1</translation>
    </message>
    <message>
        <source>the engines&apos; steps and their rounding differ</source>
        <translation>两个引擎的步进方式和舍入不同</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is empty; it must hold a JSON object</source>
        <translation>文件为空；其中必须有一个 JSON 对象</translation>
    </message>
    <message>
        <source>the first node must have no parent</source>
        <translation>第一个节点不能有父节点</translation>
    </message>
    <message>
        <source>the folder can&apos;t be made: %1</source>
        <translation>无法创建文件夹：%1</translation>
    </message>
    <message>
        <source>the game sent too much</source>
        <translation>游戏发送的数据过多</translation>
    </message>
    <message>
        <source>the ground around it is steeper than it can climb</source>
        <translation>周围的地形太陡，无法爬升越过</translation>
    </message>
    <message>
        <source>the ground keeps it away on every try</source>
        <translation>每次尝试都被地形挡开</translation>
    </message>
    <message>
        <source>the ground leaves it no approach to land from</source>
        <translation>受地形限制，没有可供着陆的进近路线</translation>
    </message>
    <message>
        <source>the heading is not closed; the file may be cut off</source>
        <translation>节标题未闭合；文件可能不完整</translation>
    </message>
    <message>
        <source>the high arc would take longer than %1; it needs at most %2</source>
        <translation>高弹道的用时会超过 %1；速度至多只能是 %2</translation>
    </message>
    <message>
        <source>the latitude and longitude are degrees and minutes, as in NMEA</source>
        <translation>经纬度为 NMEA 的度分格式</translation>
    </message>
    <message>
        <source>the latitude and longitude are degrees times 1e%1, since no title says otherwise, as lat_e7 would</source>
        <translation>列标题没有注明比例（如 lat_e7），经纬度按度数乘以 1e%1 读取</translation>
    </message>
    <message>
        <source>the latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>the level %1 has not been read</source>
        <translation>尚未读取关卡 %1</translation>
    </message>
    <message>
        <source>the lines that continue it don&apos;t end</source>
        <translation>此行的续行没有结束</translation>
    </message>
    <message>
        <source>the link can&apos;t listen: %1</source>
        <translation>实时连接无法监听：%1</translation>
    </message>
    <message>
        <source>the longer steps cut the arc&apos;s corners</source>
        <translation>较长的步长削平了弹道的弧度</translation>
    </message>
    <message>
        <source>the longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>the mesh of %1 has not been read</source>
        <translation>尚未读取 %1 的网格</translation>
    </message>
    <message>
        <source>the name must end in .acmi or .csv, or in .gltf, to say the format</source>
        <translation>文件名必须以 .acmi、.csv 或 .gltf 结尾，以指明格式</translation>
    </message>
    <message>
        <source>the number of one of the meshes, from 0</source>
        <translation>某个网格的序号（从 0 开始）</translation>
    </message>
    <message>
        <source>the object has no values; the file may be cut off</source>
        <translation>对象没有任何值；文件可能不完整</translation>
    </message>
    <message>
        <source>the point in %1 is a decimal mark</source>
        <translation>%1 中的点是小数点</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>the prediction doesn&apos;t follow the game&apos;s %1, so it is not exact</source>
        <translation>预测未遵循游戏的 %1，因此不精确</translation>
    </message>
    <message>
        <source>the preset has no m_Properties; the file may be cut off</source>
        <translation>预设缺少 m_Properties；文件可能不完整</translation>
    </message>
    <message>
        <source>the samples start at line %1, and not under the header at line %2</source>
        <translation>采样点从第 %1 行开始，而不在第 %2 行的表头之下</translation>
    </message>
    <message>
        <source>the script %1</source>
        <translation>脚本 %1</translation>
    </message>
    <message>
        <source>the shots of %1 are numbered with #, so rename %2</source>
        <translation>%1 的各发弹体用 # 编号，请重命名 %2</translation>
    </message>
    <message>
        <source>the slowest impact that bounces is %1 instead of %2</source>
        <translation>能反弹的最低撞击速度是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the target isn&apos;t there in the first 120 s</source>
        <translation>目标在前 120 s 内不存在</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>the track %1 has not been read, so %2 flies straight</source>
        <translation>尚未读取轨迹 %1，%2 将直线飞行</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>there are too many columns; the limit is %1</source>
        <translation>列数过多，上限为 %1 列</translation>
    </message>
    <message>
        <source>there are too many events; the limit is %1</source>
        <translation>事件过多，上限为 %1 个</translation>
    </message>
    <message>
        <source>there are too many objects; the limit is %1</source>
        <translation>对象过多，上限为 %1 个</translation>
    </message>
    <message>
        <source>there are too many samples; the limit is %1</source>
        <translation>采样点过多，上限为 %1 个</translation>
    </message>
    <message>
        <source>there is a cycle: %1 is based on itself, by way of %2</source>
        <translation>存在循环：%1 经由 %2 以自身为基础物体</translation>
    </message>
    <message>
        <source>there is a cycle: %1 is launched from itself, by way of %2</source>
        <translation>存在循环：%1 经由 %2 从自身发射</translation>
    </message>
    <message>
        <source>there is no aircraft &quot;%1&quot;</source>
        <translation>没有飞机“%1”</translation>
    </message>
    <message>
        <source>there is no body &quot;%1&quot; in the scene or above it</source>
        <translation>场景中和上方各行中都没有物体“%1”</translation>
    </message>
    <message>
        <source>there is no body &quot;%1&quot;; to add it, name another in a basedOn column</source>
        <translation>没有物体“%1”；如需添加，请在 basedOn 列中填写另一个物体</translation>
    </message>
    <message>
        <source>there is no body, aircraft or missile to export</source>
        <translation>没有可导出的物体、飞机或导弹</translation>
    </message>
    <message>
        <source>there is no missile &quot;%1&quot;</source>
        <translation>没有导弹“%1”</translation>
    </message>
    <message>
        <source>there is no recorded track %1; one of several is named as &quot;recording/track&quot;, without its pilot (in %2)</source>
        <translation>找不到记录轨迹 %1；记录中有多条轨迹时，请写成“记录名/轨迹名”，不含飞行员（位于 %2）</translation>
    </message>
    <message>
        <source>there is no throw %1; it holds %2</source>
        <translation>没有第 %1 次投掷；总共只有 %2 次</translation>
    </message>
    <message>
        <source>these columns are no parameters, and are passed over: %1</source>
        <translation>以下各列不是参数，已跳过：%1</translation>
    </message>
    <message>
        <source>these goals conflict: %1</source>
        <translation>这些指标互相冲突：%1</translation>
    </message>
    <message>
        <source>this format is always in metres, so the unit given is ignored</source>
        <translation>此格式固定以米为单位，已忽略指定的单位</translation>
    </message>
    <message>
        <source>this is not ACMI, IGC, GPX or KML, nor a CSV table with a time and a position</source>
        <translation>这不是 ACMI、IGC、GPX 或 KML 文件，也不是带有时间和位置的 CSV 表格</translation>
    </message>
    <message>
        <source>this is not a scene, which starts with &quot;format&quot;: %1</source>
        <translation>这不是场景文件；场景文件以 &quot;format&quot;: %1 开头</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>this key is given twice, in different letter case; keep one</source>
        <translation>此键以不同的大小写出现了两次，请只保留一个</translation>
    </message>
    <message>
        <source>this key is given twice; keep one</source>
        <translation>此键出现了两次，请只保留一个</translation>
    </message>
    <message>
        <source>this track must have as many when as coord elements, but has %1 more coord</source>
        <translation>此轨迹的 when 与 coord 元素数量必须相同，但 coord 多出 %1 个</translation>
    </message>
    <message>
        <source>this track must have as many when as coord elements, but has %1 more when</source>
        <translation>此轨迹的 when 与 coord 元素数量必须相同，但 when 多出 %1 个</translation>
    </message>
    <message>
        <source>three rifles compared</source>
        <translation>三支步枪对比</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>瓦片</translation>
    </message>
    <message>
        <source>times are in %1</source>
        <translation>时间单位是%1</translation>
    </message>
    <message>
        <source>trainer</source>
        <translation>教练机</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>two columns are for %1</source>
        <translation>有两列都对应 %1</translation>
    </message>
    <message>
        <source>two columns are titled &quot;name&quot;</source>
        <translation>有两列的标题都是“name”</translation>
    </message>
    <message>
        <source>unity2d</source>
        <translation>unity2d</translation>
    </message>
    <message>
        <source>unknown key; a goal has object, figure, min, max, outcome and opponent</source>
        <translation>未知的键；指标的键有 object、figure、min、max、outcome 和 opponent</translation>
    </message>
    <message>
        <source>unknown key; it has no effect</source>
        <translation>未知的键，不起作用</translation>
    </message>
    <message>
        <source>unreal</source>
        <translation>unreal</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>was not worked out</source>
        <translation>尚未算出</translation>
    </message>
    <message>
        <source>waypoint %1 of %2 is inside an obstacle</source>
        <translation>%2 的航点 %1 位于障碍物内部</translation>
    </message>
    <message>
        <source>welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>what it starts against pushes it %1 off; start it clear of that</source>
        <translation>起始时紧贴的对象把它推偏了 %1；请让起点离开该对象</translation>
    </message>
    <message>
        <source>why it falls short</source>
        <translation>为什么打近了</translation>
    </message>
    <message>
        <source>with %1 the scene has %2 shots; at most %3 are allowed</source>
        <translation>算上 %1，场景中共有 %2 发弹体；最多允许 %3 发</translation>
    </message>
    <message>
        <source>with its scale</source>
        <translation>已计入缩放</translation>
    </message>
    <message>
        <source>with the game&apos;s new values, %1: %2</source>
        <translation>采用游戏的新值后，%1：%2</translation>
    </message>
    <message>
        <source>within ±%1°</source>
        <translation>不超过 ±%1° 的角度</translation>
    </message>
    <message>
        <source>within ±1e12 s</source>
        <translation>不超过 ±1e12 s 的值</translation>
    </message>
    <message>
        <source>written as those before it are</source>
        <translation>与前面一致的格式</translation>
    </message>
    <message>
        <source>written with decimal points</source>
        <translation>以点作小数点的数字</translation>
    </message>
    <message>
        <source>y (Unity, Godot)</source>
        <translation>y（Unity、Godot）</translation>
    </message>
    <message>
        <source>y is up and the axes are left-handed, as in Unity</source>
        <translation>y 轴向上，左手坐标系，与 Unity 相同</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>z (Unreal, Blender)</source>
        <translation>z（Unreal、Blender）</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>−y (2D screens)</source>
        <translation>−y（2D 屏幕）</translation>
    </message>
    <message>
        <source>−y</source>
        <translation>−y</translation>
    </message>
    <message>
        <source>−z (north, east, down)</source>
        <translation>−z（北、东、下）</translation>
    </message>
    <message>
        <source>−z</source>
        <translation>−z</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>Unreal</source>
        <translation>Unreal</translation>
    </message>
    <message>
        <source>a number that fits in float32</source>
        <translation>在 float32 范围内的数字</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How far a polygon or a polyline is extruded along its own z axis.</source>
        <translation>多边形或折线沿自身 z 轴拉伸的长度。</translation>
    </message>
    <message>
        <source>The recording holds %1 throws, launched at %2. This is the fit to throw %3.</source>
        <translation>记录中有 %1 次投掷，发射速度为 %2。这是对第 %3 次的拟合。</translation>
    </message>
</context>
<context>
    <name>ChargeCurveView</name>
    <message>
        <source>Charge curve</source>
        <translation>蓄力曲线</translation>
    </message>
    <message>
        <source>Drag a point up or down, for the launch speed after that hold.</source>
        <translation>上下拖动某个点，设定蓄力该时长后的发射速率。</translation>
    </message>
    <message>
        <source>no hold</source>
        <translation>不蓄力</translation>
    </message>
    <message>
        <source>held for %1</source>
        <translation>蓄力 %1</translation>
    </message>
    <message>
        <source>speed %1 to %2</source>
        <translation>速率 %1 至 %2</translation>
    </message>
    <message>
        <source>range %1 to %2</source>
        <translation>射程 %1 至 %2</translation>
    </message>
    <message>
        <source>Change Charge Curve</source>
        <translation>更改蓄力曲线</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type a command, or an object&apos;s name</source>
        <translation>输入命令或对象名称</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>DropDialog</name>
    <message>
        <source>Drop Table of %1</source>
        <translation>%1 的下坠表</translation>
    </message>
    <message>
        <source>Zero It</source>
        <translation>归零</translation>
    </message>
    <message>
        <source>Sets the launch angle, so that in still air it has no drop at that distance.</source>
        <translation>设定发射角度，使它在无风时于该距离上没有下坠。</translation>
    </message>
    <message>
        <source>Mils (milliradians)</source>
        <translation>密位（毫弧度）</translation>
    </message>
    <message>
        <source>MOA (minutes of angle)</source>
        <translation>MOA（角分）</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>存为 CSV…</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>归零距离</translation>
    </message>
    <message>
        <source>Sight height</source>
        <translation>瞄具高度</translation>
    </message>
    <message>
        <source>Target&apos;s speed</source>
        <translation>目标速度</translation>
    </message>
    <message>
        <source>A row every</source>
        <translation>行间距</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>It can&apos;t be zeroed there. %1</source>
        <translation>无法在该距离归零。%1</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>归零</translation>
    </message>
    <message>
        <source>It leaves at %1, %2 above the level line of sight. Drop is below that line, and drift to its right.</source>
        <translation>它以 %1 射出，高于水平瞄准线 %2。下坠指低于该线的距离，风偏指向右的偏移。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>下坠</translation>
    </message>
    <message>
        <source>Wind drift</source>
        <translation>风偏</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The aircraft that it fights.</source>
        <translation>与它交战的飞机。</translation>
    </message>
    <message>
        <source>Make it a goal…</source>
        <translation>设为指标…</translation>
    </message>
    <message>
        <source>Keeps the share that it wins between two limits.</source>
        <translation>让它的胜率保持在上下限之间。</translation>
    </message>
    <message>
        <source>Neither has a weapon on its trigger. Add a gun or a missile with Add section, in the inspector.</source>
        <translation>双方的扳机上都没有武器。请在检查器中用“添加组件”添加机炮或导弹。</translation>
    </message>
    <message>
        <source>A duel needs a second aircraft.</source>
        <translation>对决需要第二架飞机。</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>正在交战…</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>From %1 seeded starts over level ground. Both chase, unless a pilot evades. After %2 s it is a draw.</source>
        <translation>来自平地上空的 %1 次开局，随机种子固定。除非飞行员设为规避，否则双方都会追击。超过 %2 s 判为平局。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Time to kill</source>
        <translation>击落用时</translation>
    </message>
</context>
<context>
    <name>EnvelopePage</name>
    <message>
        <source>Flies straight</source>
        <translation>直线飞行</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>规避</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>One that evades has its own reaction time, and drops its flares.</source>
        <translation>规避的目标有自己的反应时间，并会投放热诱弹。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Green is where a launch hits %1. Its reach is %2 from behind, %3 from the side and %4 head-on.</source>
        <translation>在绿色区域发射可命中 %1。最大射程：尾追 %2，侧向 %3，迎头 %4。</translation>
    </message>
    <message>
        <source>a default aircraft</source>
        <translation>默认飞机</translation>
    </message>
</context>
<context>
    <name>FitPage</name>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>A log of this shot in the game.</source>
        <translation>这次射击在游戏中的日志。</translation>
    </message>
    <message>
        <source>Always fit gravity</source>
        <translation>总是拟合重力</translation>
    </message>
    <message>
        <source>Otherwise the gravity scale is fitted only if the recording clearly has another.</source>
        <translation>否则只有当记录中的重力缩放明显不同时才会拟合它。</translation>
    </message>
    <message>
        <source>Give the body these values</source>
        <translation>将这些数值赋给物体</translation>
    </message>
    <message>
        <source>Then the design flies as the game does. The recording is shifted to start with it.</source>
        <translation>之后设计就会与游戏中飞得一样。记录会被平移到与它同时出发。</translation>
    </message>
    <message>
        <source>How well each engine and timestep explains the recording. Those in white do so equally well.</source>
        <translation>各引擎和时间步长与记录的吻合程度。白色的几项同样吻合。</translation>
    </message>
    <message>
        <source>Log the shot&apos;s time and position in your game, and drop that file on this window.</source>
        <translation>请在游戏中记录弹体的时间和位置，再把该文件拖到此窗口上。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>The fit is %1 at %2, with damping %3 and gravity scale %4. Its RMS error is %5, and its max error %6, in %7 samples up to %8.</source>
        <translation>拟合结果为 %1、%2，阻尼 %3，重力缩放 %4。截至 %8 的 %7 个采样点中，均方根误差为 %5，最大误差为 %6。</translation>
    </message>
    <message>
        <source>Fit to Recording</source>
        <translation>拟合到记录</translation>
    </message>
    <message>
        <source>Best explained by</source>
        <translation>最吻合的引擎</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>均方根误差</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>Goal for %1</source>
        <translation>%1 的指标</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Duel against</source>
        <translation>对决对手</translation>
    </message>
    <message>
        <source>Firing the shots…</source>
        <translation>正在射击…</translation>
    </message>
    <message>
        <source>Give a number for one limit or both, with the lower one first.</source>
        <translation>请至少填写一个界限，下限不能大于上限。</translation>
    </message>
    <message>
        <source>It is %1 now.</source>
        <translation>当前为 %1。</translation>
    </message>
</context>
<context>
    <name>Labeller</name>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>Cockpit</source>
        <translation>座舱</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>a dot every %1 s</source>
        <translation>每 %1 s 一个点</translation>
    </message>
    <message>
        <source>Click to place each point. Enter finishes, Backspace takes one back, and Esc cancels.</source>
        <translation>单击放置各顶点。Enter 完成，Backspace 撤回一个，Esc 取消。</translation>
    </message>
    <message>
        <source>Drag a point. Double-click an edge to add one, or a point to remove it.</source>
        <translation>拖动顶点。双击边可添加顶点，双击顶点可将其移除。</translation>
    </message>
    <message>
        <source>Nothing moves yet. Add a body or a preset, or drop a prefab or a recording here.</source>
        <translation>还没有会动的对象。请添加物体或预设，或把预制体、记录拖到这里。</translation>
    </message>
    <message>
        <source>W  Move</source>
        <translation>W  移动</translation>
    </message>
    <message>
        <source>E  Rotate</source>
        <translation>E  旋转</translation>
    </message>
    <message>
        <source>R  Resize</source>
        <translation>R  缩放</translation>
    </message>
    <message>
        <source>wind %1</source>
        <translation>风 %1</translation>
    </message>
    <message>
        <source>Drag to aim</source>
        <translation>拖动以瞄准</translation>
    </message>
    <message>
        <source>passes through %1</source>
        <translation>穿过 %1</translation>
    </message>
    <message>
        <source>apex %1</source>
        <translation>最高点 %1</translation>
    </message>
    <message>
        <source>misses by %1</source>
        <translation>偏差 %1</translation>
    </message>
    <message>
        <source>skips waypoint %1</source>
        <translation>跳过航点 %1</translation>
    </message>
    <message>
        <source>%1 apart</source>
        <translation>相距 %1</translation>
    </message>
    <message>
        <source>This is the first part of %1. The rest is loading…</source>
        <translation>这是 %1 的开头部分，其余部分正在加载…</translation>
    </message>
    <message>
        <source>%1  ·  grid %2 %3</source>
        <translation>%1  ·  网格 %2 %3</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>In pixels, from %1 to %2 each way.</source>
        <translation>以像素计，宽和高均为 %1 到 %2。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save a Clip</source>
        <translation>保存短片</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>It runs from %1 to %2. I and O set those on the timeline.</source>
        <translation>范围是 %1 到 %2。可在时间轴上用 I 和 O 设置。</translation>
    </message>
    <message>
        <source>Install ffmpeg to save video too.</source>
        <translation>安装 ffmpeg 后还可以保存视频。</translation>
    </message>
    <message>
        <source>Drawing the clip…</source>
        <translation>正在绘制短片…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The clip was not saved.</source>
        <translation>短片未保存。</translation>
    </message>
</context>
<context>
    <name>PortPage</name>
    <message>
        <source>Port to</source>
        <translation>移植到</translation>
    </message>
    <message>
        <source>The engine that the scene is to be retuned for.</source>
        <translation>要为哪个引擎重新调校场景。</translation>
    </message>
    <message>
        <source>Timestep</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>That of the game there. A fraction such as 1/60 will do.</source>
        <translation>目标游戏的时间步长。可以输入 1/60 这样的分数。</translation>
    </message>
    <message>
        <source>Retune the scene</source>
        <translation>重新调校场景</translation>
    </message>
    <message>
        <source>Switches to that engine, and changes each body&apos;s launch, damping, gravity scale, bounciness and friction so that it flies as it does now.</source>
        <translation>切换到该引擎，并修改每个物体的发射参数、阻尼、重力缩放、弹性和摩擦，使其飞得与现在一样。</translation>
    </message>
    <message>
        <source>As it stands, in other engines</source>
        <translation>不做改动时在其他引擎中的表现</translation>
    </message>
    <message>
        <source>How far from here the first impact is, at this scene&apos;s timestep. Tick an engine to draw its arc.</source>
        <translation>在此场景的时间步长下，首次撞击点与这里相差多远。勾选引擎可画出它的弹道。</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>in 2D %1</source>
        <translation>2D 下 %1</translation>
    </message>
    <message>
        <source>Free flight is now within %1 of what it was. Untuned, it would be %2 off.</source>
        <translation>现在自由飞行与原来相差不超过 %1。若不调校则相差 %2。</translation>
    </message>
    <message>
        <source>Free flight can&apos;t be matched: it is still %1 off. Untuned, it would be %2 off.</source>
        <translation>无法使自由飞行一致：仍相差 %1。若不调校则相差 %2。</translation>
    </message>
    <message>
        <source>Each shot ends within %1 of where it did.</source>
        <translation>每次射击的终点与原来相差不超过 %1。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Draw its arc in</source>
        <translation>画出弹道</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>首次撞击</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>What Changed in the Game</source>
        <translation>游戏中的变化</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原值</translation>
    </message>
    <message>
        <source>Is now</source>
        <translation>现值</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此场景</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Your %1 stays</source>
        <translation>保留你的 %1</translation>
    </message>
    <message>
        <source>Follows the game</source>
        <translation>跟随游戏</translation>
    </message>
    <message>
        <source>Update the Scene</source>
        <translation>更新场景</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>What the Table Changes</source>
        <translation>表格带来的更改</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>New variant of</source>
        <translation>新变体，基于</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>没有任何更改。</translation>
    </message>
    <message>
        <source>Values that change: %1.</source>
        <translation>将更改 %1 个数值。</translation>
    </message>
    <message>
        <source>Change the Scene</source>
        <translation>更改场景</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Add Recording</source>
        <translation>添加记录</translation>
    </message>
    <message>
        <source>Change Recording</source>
        <translation>更改记录</translation>
    </message>
    <message>
        <source>Hits by range and aspect</source>
        <translation>各距离与进入角的命中情况</translation>
    </message>
    <message>
        <source>head-on</source>
        <translation>迎头</translation>
    </message>
    <message>
        <source>from behind</source>
        <translation>尾追</translation>
    </message>
    <message>
        <source>From %1, %2 off its tail</source>
        <translation>距离 %1，偏离机尾 %2</translation>
    </message>
    <message>
        <source>Hits after %1</source>
        <translation>%1 后命中</translation>
    </message>
    <message>
        <source>Misses by %1</source>
        <translation>偏差 %1</translation>
    </message>
    <message>
        <source>still in flight</source>
        <translation>仍在飞行</translation>
    </message>
    <message>
        <source>lost its lock</source>
        <translation>脱锁</translation>
    </message>
    <message>
        <source>decoyed</source>
        <translation>被诱骗</translation>
    </message>
    <message>
        <source>missed by %1</source>
        <translation>偏差 %1</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>%1 hit</source>
        <translation>命中 %1 发</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>kill, %1 hit</source>
        <translation>击落，命中 %1 发</translation>
    </message>
    <message>
        <source>kill</source>
        <translation>击落</translation>
    </message>
    <message>
        <source>range %1  ·  aspect %2</source>
        <translation>距离 %1  ·  进入角 %2</translation>
    </message>
    <message>
        <source>Double-click to add a note</source>
        <translation>双击添加备注</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>Firing the shots…</source>
        <translation>正在射击…</translation>
    </message>
    <message>
        <source>Make Range Even</source>
        <translation>使射程均匀</translation>
    </message>
    <message>
        <source>Charge curve</source>
        <translation>蓄力曲线</translation>
    </message>
    <message>
        <source>Make range even in hold time</source>
        <translation>使射程随蓄力时间均匀增加</translation>
    </message>
    <message>
        <source>Solves the curve, so that each moment of holding adds the same range.</source>
        <translation>求解曲线，使每一刻蓄力增加的射程都相同。</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>在视口中</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Drag, Alt-drag or Ctrl+arrows</source>
        <translation>拖动、Alt+拖动或 Ctrl+方向键</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle- or Shift-drag, Ctrl+Shift+arrows</source>
        <translation>中键或 Shift+拖动、Ctrl+Shift+方向键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel, + or −</source>
        <translation>滚轮、+ 或 −</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click; Shift-click adds</source>
        <translation>单击；Shift+单击加选</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Drag a knob, the landing or the apex</source>
        <translation>拖动手柄、落点或最高点</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag an arrow, or the selection</source>
        <translation>拖动箭头或所选对象</translation>
    </message>
    <message>
        <source>In a drag</source>
        <translation>拖动时</translation>
    </message>
    <message>
        <source>Ctrl snaps; Esc cancels</source>
        <translation>Ctrl 吸附；Esc 取消</translation>
    </message>
    <message>
        <source>Waypoints, points</source>
        <translation>航点、顶点</translation>
    </message>
    <message>
        <source>Double-click places or removes</source>
        <translation>双击放置或移除</translation>
    </message>
    <message>
        <source>In a number</source>
        <translation>在数值框中</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Sideways; Shift is finer, Ctrl coarser</source>
        <translation>左右拖动；Shift 更细，Ctrl 更粗</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>2,5 or 12*0.8 or 2800 ft/s</source>
        <translation>2.5、12*0.8 或 2800 ft/s</translation>
    </message>
    <message>
        <source>Change each</source>
        <translation>分别修改</translation>
    </message>
    <message>
        <source>*1.1 or /2 or +=5 or +10%</source>
        <translation>*1.1、/2、+=5 或 +10%</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>在时间轴上</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>移动播放头</translation>
    </message>
    <message>
        <source>Drag, or click an event</source>
        <translation>拖动，或单击事件</translation>
    </message>
    <message>
        <source>Zoom, pan</source>
        <translation>缩放、平移</translation>
    </message>
    <message>
        <source>Wheel, middle-drag</source>
        <translation>滚轮、中键拖动</translation>
    </message>
    <message>
        <source>While flying</source>
        <translation>试飞时</translation>
    </message>
    <message>
        <source>Turn, pitch</source>
        <translation>转向、俯仰</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>油门</translation>
    </message>
    <message>
        <source>W, S</source>
        <translation>W、S</translation>
    </message>
    <message>
        <source>Strafe; roll</source>
        <translation>侧移；滚转</translation>
    </message>
    <message>
        <source>A, D; comma, full stop</source>
        <translation>A、D；逗号、句号</translation>
    </message>
    <message>
        <source>Gun, missile, bomb, flare</source>
        <translation>机炮、导弹、炸弹、热诱弹</translation>
    </message>
    <message>
        <source>X, C, V, Z</source>
        <translation>X、C、V、Z</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>急转</translation>
    </message>
    <message>
        <source>Q, E</source>
        <translation>Q、E</translation>
    </message>
    <message>
        <source>Half loop</source>
        <translation>半筋斗</translation>
    </message>
    <message>
        <source>R, F</source>
        <translation>R、F</translation>
    </message>
    <message>
        <source>Pause, leave</source>
        <translation>暂停、退出</translation>
    </message>
    <message>
        <source>Space, Esc</source>
        <translation>空格、Esc</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>About Arcwright</source>
        <translation>关于 Arcwright</translation>
    </message>
    <message>
        <source>&lt;b&gt;Arcwright %1&lt;/b&gt;&lt;p&gt;Tune a projectile, and see the arc that your game&apos;s engine will produce.&lt;/p&gt;&lt;p&gt;Built with Qt %2, under the LGPL.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Arcwright %1&lt;/b&gt;&lt;p&gt;调校抛射物，看到你的游戏引擎实际会飞出的弹道。&lt;/p&gt;&lt;p&gt;使用 Qt %2 构建，遵循 LGPL。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The Chinese translation was written by a language model.</source>
        <translation>中文翻译由语言模型撰写。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 出错：%1</translation>
    </message>
    <message>
        <source>%1: a clip&apos;s name must end in .gif or .mp4</source>
        <translation>%1：短片的文件名必须以 .gif 或 .mp4 结尾</translation>
    </message>
    <message>
        <source>%1: video needs ffmpeg, which is not installed</source>
        <translation>%1：保存视频需要 ffmpeg，但尚未安装</translation>
    </message>
    <message>
        <source>%1: a clip can have at most %2 frames; set an in and an out point</source>
        <translation>%1：短片最多 %2 帧；请设置入点和出点</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation>无法编码 GIF</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>Arrives at %1</source>
        <translation>抵达速度 %1</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高度 %1</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>It is on its wheels, which don&apos;t steer.</source>
        <translation>它在用机轮滑行，机轮不能转向。</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>失速</translation>
    </message>
    <message>
        <source>It is below its take-off speed, and sinks.</source>
        <translation>它低于起飞速度，正在下沉。</translation>
    </message>
    <message>
        <source>stunt</source>
        <translation>特技</translation>
    </message>
    <message>
        <source>It is in a break or a half loop.</source>
        <translation>它正在急转或做半筋斗。</translation>
    </message>
    <message>
        <source>avoiding</source>
        <translation>避让</translation>
    </message>
    <message>
        <source>The way is blocked by an obstacle or an aircraft, so the pilot takes the smallest swerve or climb that is clear. More waypoints, or a higher turn rate, keep it on course.</source>
        <translation>前方被障碍物或飞机挡住，飞行员选择了能避开它的最小转向或爬升。增加航点或提高转弯速率可使它保持航线。</translation>
    </message>
    <message>
        <source>making room</source>
        <translation>拉开距离</translation>
    </message>
    <message>
        <source>The waypoint or the target is inside its tightest turn, or the approach is too short. It flies on, to come back.</source>
        <translation>航点或目标在它的最小转弯半径以内，或进场距离太短。它会先飞远再折返。</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>It breaks from a missile or from an aircraft that points at it.</source>
        <translation>它正在急转，躲避导弹或对准它的飞机。</translation>
    </message>
    <message>
        <source>down</source>
        <translation>坠毁</translation>
    </message>
    <message>
        <source>It has been shot down, or has crashed.</source>
        <translation>它已被击落或撞毁。</translation>
    </message>
    <message>
        <source>keeping clear</source>
        <translation>保持离地</translation>
    </message>
    <message>
        <source>The ground is near, so the navigator holds the nose higher than its course asks.</source>
        <translation>离地面很近，领航员把机头抬得比航线要求的更高。</translation>
    </message>
    <message>
        <source>Launch at %1</source>
        <translation>在 %1 发射</translation>
    </message>
    <message>
        <source>The trigger fires it.</source>
        <translation>由扳机触发。</translation>
    </message>
    <message>
        <source>Drag it to change the launch delay.</source>
        <translation>拖动可更改发射延迟。</translation>
    </message>
    <message>
        <source>Drag it to change the burst&apos;s interval.</source>
        <translation>拖动可更改连发间隔。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>爬升率</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>距起点</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>地速</translation>
    </message>
    <message>
        <source>G load</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转弯速率</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Strafe</source>
        <translation>侧移</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>转到开头</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>转到结尾</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>热诱弹</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Shot down</source>
        <translation>被击落</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>撞毁</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Stunt</source>
        <translation>特技</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>失速</translation>
    </message>
    <message>
        <source>Avoiding</source>
        <translation>避让</translation>
    </message>
    <message>
        <source>On ground</source>
        <translation>在地面</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>飞行中</translation>
    </message>
    <message>
        <source>Above ground</source>
        <translation>离地高度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Throttle, brake</source>
        <translation>油门、减速</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>扳机键</translation>
    </message>
    <message>
        <source>Nose up, down</source>
        <translation>抬头、低头</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>左摇杆</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>右摇杆</translation>
    </message>
    <message>
        <source>Bumpers</source>
        <translation>肩键</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Pad ← →</source>
        <translation>十字键 ← →</translation>
    </message>
    <message>
        <source>Gun, missile</source>
        <translation>机炮、导弹</translation>
    </message>
    <message>
        <source>Flare, bomb</source>
        <translation>热诱弹、炸弹</translation>
    </message>
    <message>
        <source>Pad ↑ ↓</source>
        <translation>十字键 ↑ ↓</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>T  Esc</source>
        <translation>T  Esc</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start 键</translation>
    </message>
    <message>
        <source>Missile!</source>
        <translation>导弹来袭！</translation>
    </message>
    <message>
        <source>no OpenGL that works</source>
        <translation>无可用的 OpenGL</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, and this display has %1. Install or update the graphics driver (libgl1-mesa-dri on Debian). arcwright-cli works without it.</source>
        <translation>编辑器需要 OpenGL 3.3，而此显示环境为：%1。请安装或更新显卡驱动（Debian 上为 libgl1-mesa-dri）。arcwright-cli 不需要它。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a title and its unit</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>其他形状</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>touchdown</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>撞毁</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>航点</translation>
    </message>
    <message>
        <source>landed</source>
        <translation>已着陆</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>tunnelling</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>lock lost</source>
        <translation>脱锁</translation>
    </message>
    <message>
        <source>waypoint skipped</source>
        <translation>跳过航点</translation>
    </message>
    <message>
        <source>message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>被摧毁</translation>
    </message>
    <message>
        <source>left the area</source>
        <translation>离开区域</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Contact with %1</source>
        <translation>与 %1 接触</translation>
    </message>
    <message>
        <source>Comes to rest</source>
        <translation>停止运动</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>Touchdown</source>
        <translation>接地</translation>
    </message>
    <message>
        <source>Crash into %1</source>
        <translation>撞上 %1</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>航点 %1</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>已着陆</translation>
    </message>
    <message>
        <source>Hits %1</source>
        <translation>命中 %1</translation>
    </message>
    <message>
        <source>Misses %1 by %2</source>
        <translation>未命中 %1，偏差 %2</translation>
    </message>
    <message>
        <source>Fuse runs out</source>
        <translation>引信到时</translation>
    </message>
    <message>
        <source>Ends on %1</source>
        <translation>在 %1 上结束</translation>
    </message>
    <message>
        <source>Passes through %1 between two steps</source>
        <translation>在两步之间穿过 %1</translation>
    </message>
    <message>
        <source>Loses its lock on %1</source>
        <translation>对 %1 脱锁</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>被 %1 吸引</translation>
    </message>
    <message>
        <source>Skips waypoint %1</source>
        <translation>跳过航点 %1</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>被摧毁</translation>
    </message>
    <message>
        <source>Shot down by %1</source>
        <translation>被 %1 击落</translation>
    </message>
    <message>
        <source>Leaves the area</source>
        <translation>离开区域</translation>
    </message>
    <message>
        <source>Shot&apos;s timeout</source>
        <translation>射击超时</translation>
    </message>
    <message>
        <source>against speed</source>
        <translation>随速度变化</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RangeDialog</name>
    <message>
        <source>Range Table of %1</source>
        <translation>%1 的射表</translation>
    </message>
    <message>
        <source>Each angle, at its speed</source>
        <translation>速率不变，列出各角度</translation>
    </message>
    <message>
        <source>Each speed, at its angle</source>
        <translation>角度不变，列出各速率</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>存为 CSV…</translation>
    </message>
    <message>
        <source>Firing the shots…</source>
        <translation>正在射击…</translation>
    </message>
    <message>
        <source>Each row ends at its first impact. One that hits nothing ends at the launch height.</source>
        <translation>每一行都在首次撞击时结束。未击中任何物体的在发射高度结束。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>击中</translation>
    </message>
</context>
<context>
    <name>Reporter</name>
    <message>
        <source>passes through %1</source>
        <translation>穿过 %1</translation>
    </message>
    <message>
        <source>ends on its fuse at %1</source>
        <translation>在 %1 处因引信到时而结束</translation>
    </message>
    <message>
        <source>ends on %1</source>
        <translation>在 %1 上结束</translation>
    </message>
    <message>
        <source>hits nothing within the duration</source>
        <translation>在时长内未击中任何物体</translation>
    </message>
    <message>
        <source>hits %1 behind its start</source>
        <translation>在起点后方击中 %1</translation>
    </message>
    <message>
        <source>hits %1</source>
        <translation>击中 %1</translation>
    </message>
    <message>
        <source>%1, rests at %2</source>
        <translation>%1，停在 %2 处</translation>
    </message>
    <message>
        <source>is shot down at %1</source>
        <translation>在 %1 被击落</translation>
    </message>
    <message>
        <source>crashes into %1 at %2</source>
        <translation>在 %2 撞上 %1</translation>
    </message>
    <message>
        <source>lands and stops at %1</source>
        <translation>着陆并在 %1 停稳</translation>
    </message>
    <message>
        <source>has no inputs: press T to fly it</source>
        <translation>没有输入：按 T 试飞</translation>
    </message>
    <message>
        <source>flies its recorded inputs</source>
        <translation>按录制的输入飞行</translation>
    </message>
    <message>
        <source>the nearest</source>
        <translation>最近的飞机</translation>
    </message>
    <message>
        <source>chases %1</source>
        <translation>追击 %1</translation>
    </message>
    <message>
        <source>evades %1</source>
        <translation>规避 %1</translation>
    </message>
    <message>
        <source>has no route: double-click the view</source>
        <translation>没有航线：请在视图中双击</translation>
    </message>
    <message>
        <source>reaches %1 of %2 waypoints in time</source>
        <translation>及时到达 %2 个航点中的 %1 个</translation>
    </message>
    <message>
        <source>follows a flare</source>
        <translation>被热诱弹吸引</translation>
    </message>
    <message>
        <source>loses its lock at %1</source>
        <translation>在 %1 脱锁</translation>
    </message>
    <message>
        <source>crashes into %1</source>
        <translation>撞上 %1</translation>
    </message>
    <message>
        <source>misses %1</source>
        <translation>未命中 %1</translation>
    </message>
    <message>
        <source>has no target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>doesn&apos;t arrive within the duration</source>
        <translation>在时长内未到达</translation>
    </message>
    <message>
        <source>at the playhead</source>
        <translation>在播放头处</translation>
    </message>
    <message>
        <source>appears at %1</source>
        <translation>在 %1 出现</translation>
    </message>
    <message>
        <source>is gone since %1</source>
        <translation>自 %1 起消失</translation>
    </message>
    <message>
        <source>is in a gap of its recording</source>
        <translation>处于记录的空缺中</translation>
    </message>
    <message>
        <source>To the right; on Earth, east of the origin.</source>
        <translation>向右；在地球上为原点以东。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>On Earth, the file&apos;s altitude.</source>
        <translation>在地球上为文件中的海拔。</translation>
    </message>
    <message>
        <source>Forward; on Earth, north of the origin.</source>
        <translation>向前；在地球上为原点以北。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Along its path.</source>
        <translation>沿路径的速度。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向</translation>
    </message>
    <message>
        <source>Clockwise from +z or, on Earth, from true north.</source>
        <translation>从 +z 起顺时针；在地球上从真北起算。</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Above 0, the nose is up.</source>
        <translation>大于 0 时机头朝上。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>倾斜角</translation>
    </message>
    <message>
        <source>Above 0, the right wing is down.</source>
        <translation>大于 0 时右翼朝下。</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>爬升</translation>
    </message>
    <message>
        <source>How fast it rises.</source>
        <translation>上升的快慢。</translation>
    </message>
    <message>
        <source>It has none: it %1.</source>
        <translation>没有该结果：它%1。</translation>
    </message>
    <message>
        <source>is not launched within the duration</source>
        <translation>在时长内未发射</translation>
    </message>
    <message>
        <source>At the end it is within %1 of here</source>
        <translation>结束时距此处不超过 %1</translation>
    </message>
    <message>
        <source>Ends within %1 of here</source>
        <translation>在距此处 %1 以内结束</translation>
    </message>
    <message>
        <source>Comes to rest within %1 of here</source>
        <translation>在距此处 %1 以内停下</translation>
    </message>
    <message>
        <source>Add a body or an aircraft to see how it flies.</source>
        <translation>添加物体或飞机，看看它如何飞行。</translation>
    </message>
</context>
<context>
    <name>SolveDialog</name>
    <message>
        <source>Solve the Goals of %1</source>
        <translation>求解 %1 的指标</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Keep These Values</source>
        <translation>保留这些数值</translation>
    </message>
    <message>
        <source>Tick the parameters that may change, and press Solve. They change as little as they can.</source>
        <translation>勾选允许改变的参数，然后按“求解”。它们的改动会尽可能小。</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>%1 Loosen a marked goal, or tick more parameters. The values shown come nearest.</source>
        <translation>%1请放宽标出的指标，或勾选更多参数。显示的是最接近的数值。</translation>
    </message>
    <message>
        <source>Every goal is met already.</source>
        <translation>所有指标均已满足。</translation>
    </message>
    <message>
        <source>Every goal is met. The viewport shows the shot before and after.</source>
        <translation>所有指标均已满足。视口显示了改动前后的弹道。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>May change</source>
        <translation>允许改变</translation>
    </message>
</context>
<context>
    <name>SpreadPage</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Where the shots have their outcome: their first impact, or their end. The rings are the 50% and 95% radii.</source>
        <translation>各次射击的结果位置：首次撞击点或终点。圆环是 50% 和 95% 半径。</translation>
    </message>
    <message>
        <source>How forgiving it is</source>
        <translation>容错程度</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Give it some spread to see where its shots land.</source>
        <translation>给它一些散布，看看弹体落在哪里。</translation>
    </message>
    <message>
        <source>From %1 shots. %2 of them hit nothing.</source>
        <translation>来自 %1 次射击。其中 %2 次未击中任何物体。</translation>
    </message>
    <message>
        <source>From %1 shots.</source>
        <translation>来自 %1 次射击。</translation>
    </message>
    <message>
        <source>It lands nowhere, and has no target.</source>
        <translation>它没有落点，也没有目标。</translation>
    </message>
    <message>
        <source>where it lands now</source>
        <translation>当前落点</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Green lands within %1 of %2. The ring is twice the spread. Click to take that launch.</source>
        <translation>绿色表示落在距%2 %1 以内。圆环是散布的两倍。单击可采用该发射参数。</translation>
    </message>
</context>
<context>
    <name>TestCardPage</name>
    <message>
        <source>A dot is the cruise speed. Select several aircraft to show only those.</source>
        <translation>圆点是巡航速度。选中多架飞机时只显示它们。</translation>
    </message>
    <message>
        <source>Solve its goals…</source>
        <translation>求解它的指标…</translation>
    </message>
    <message>
        <source>Finds the smallest change that meets goals such as a take-off run and a turn radius.</source>
        <translation>找出满足起飞滑跑距离、转弯半径等指标的最小改动。</translation>
    </message>
    <message>
        <source>Show all in the table…</source>
        <translation>在表格中显示全部…</translation>
    </message>
    <message>
        <source>Every aircraft, with any parameters and results.</source>
        <translation>列出每架飞机，参数和结果任选。</translation>
    </message>
    <message>
        <source>Add a goal to solve for…</source>
        <translation>添加要求解的指标…</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>爬升</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转弯速率</translation>
    </message>
    <message>
        <source>Turn radius</source>
        <translation>转弯半径</translation>
    </message>
</context>
<context>
    <name>WeaponTableDialog</name>
    <message>
        <source>Weapon Table</source>
        <translation>武器表</translation>
    </message>
    <message>
        <source>The scene&apos;s bodies</source>
        <translation>场景中的物体</translation>
    </message>
    <message>
        <source>The scene&apos;s aircraft</source>
        <translation>场景中的飞机</translation>
    </message>
    <message>
        <source>The scene&apos;s missiles</source>
        <translation>场景中的导弹</translation>
    </message>
    <message>
        <source>The presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>One body in each wind</source>
        <translation>一个物体在各种风中</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>新建变体</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>导入 CSV…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>This scene has none. Add one, or choose the presets above.</source>
        <translation>此场景中没有这类对象。请添加一个，或在上方选择“预设”。</translation>
    </message>
    <message>
        <source>The first %1 rows have results. The CSV has them all.</source>
        <translation>前 %1 行有结果。CSV 中包含全部结果。</translation>
    </message>
    <message>
        <source>Type in a cell, or copy and paste with a spreadsheet. Grey values follow a base; green and red results have goals.</source>
        <translation>可在单元格中输入，或与电子表格互相复制粘贴。灰色数值跟随基础物体；绿色和红色的结果带有指标。</translation>
    </message>
    <message>
        <source>Each over level ground, in this scene&apos;s world (%1).</source>
        <translation>各自在平地上，使用此场景的世界（%1）。</translation>
    </message>
    <message>
        <source>The selected body, among the scene&apos;s obstacles.</source>
        <translation>所选物体，处于场景的障碍物之中。</translation>
    </message>
    <message>
        <source>Firing the shots…</source>
        <translation>正在射击…</translation>
    </message>
    <message>
        <source>Import a Table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>CSV (*.csv *.tsv *.txt)</source>
        <translation>CSV (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>导入表格</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ComparePanel</name>
    <message>
        <source>Align their starts</source>
        <translation>对齐起点</translation>
    </message>
    <message>
        <source>Paths part at</source>
        <translation>分离时刻</translation>
    </message>
    <message>
        <source>When they are first further apart than the threshold. Click to go there.</source>
        <translation>两者的距离首次超过阈值的时刻。单击可跳转。</translation>
    </message>
    <message>
        <source>Max distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>The furthest apart that they get. Click to go there.</source>
        <translation>两者相距最远时的距离。单击可跳转。</translation>
    </message>
    <message>
        <source>Min distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>The nearest that they get. Click to go there.</source>
        <translation>两者相距最近时的距离。单击可跳转。</translation>
    </message>
    <message>
        <source>Range now</source>
        <translation>当前距离</translation>
    </message>
    <message>
        <source>How far apart they are at the playhead. Press 6 to keep both in view.</source>
        <translation>两者在播放头处的距离。按 6 可同时看到两者。</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>接近率</translation>
    </message>
    <message>
        <source>How fast they near each other. It is negative while they part.</source>
        <translation>两者相互接近的速度。远离时为负。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>进入角</translation>
    </message>
    <message>
        <source>How far the first is off the second&apos;s tail: 0° is from behind, and 180° head-on.</source>
        <translation>前者偏离后者机尾的角度：0° 为尾追，180° 为迎头。</translation>
    </message>
    <message>
        <source>Find why they differ</source>
        <translation>查找差异原因</translation>
    </message>
    <message>
        <source>Fits the body to the recording, and says which parameter is off.</source>
        <translation>将物体拟合到记录，并指出哪个参数有偏差。</translation>
    </message>
    <message>
        <source>Shifts the recording so that both set off together, from one place.</source>
        <translation>平移记录，使两者同时从同一位置出发。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Change Threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>This needs two tracks. Drop a log from your game on the window, or add a body.</source>
        <translation>需要两条轨迹。请把游戏日志拖到窗口上，或添加一个物体。</translation>
    </message>
    <message>
        <source>Choose a track</source>
        <translation>选择轨迹</translation>
    </message>
    <message>
        <source>no time shared</source>
        <translation>时间不重叠</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::DebriefPanel</name>
    <message>
        <source>No shots. Missiles, what aircraft fire, and the weapons of an ACMI recording are listed here.</source>
        <translation>没有射击。这里列出导弹、飞机发射的弹体以及 ACMI 记录中的武器。</translation>
    </message>
    <message>
        <source>Nothing happens within the duration.</source>
        <translation>时长内没有任何事件。</translation>
    </message>
    <message>
        <source>Press M to bookmark the playhead.</source>
        <translation>按 M 在播放头处添加书签。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>射击</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Add Book&amp;mark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Set &amp;In Point</source>
        <translation>设置入点</translation>
    </message>
    <message>
        <source>Set O&amp;ut Point</source>
        <translation>设置出点</translation>
    </message>
    <message>
        <source>&amp;Clear In and Out</source>
        <translation>清除入点和出点</translation>
    </message>
    <message>
        <source>Change Note</source>
        <translation>更改备注</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Playback and saved runs go from %1 to %2. Shift+I clears that.</source>
        <translation>播放和保存的范围是 %1 到 %2。按 Shift+I 清除。</translation>
    </message>
    <message>
        <source>In and out points trim playback and saved runs.</source>
        <translation>入点和出点限定播放和保存的范围。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Document</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The clipboard has no objects to paste (%1).</source>
        <translation>剪贴板里没有可粘贴的对象（%1）。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste Values</source>
        <translation>粘贴数值</translation>
    </message>
    <message>
        <source>gun</source>
        <translation>机炮</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>flare</source>
        <translation>热诱弹</translation>
    </message>
    <message>
        <source>Add Weapon</source>
        <translation>添加武器</translation>
    </message>
    <message>
        <source>Set In Point</source>
        <translation>设置入点</translation>
    </message>
    <message>
        <source>Set Out Point</source>
        <translation>设置出点</translation>
    </message>
    <message>
        <source>Clear In and Out Points</source>
        <translation>清除入点和出点</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>box</source>
        <translation>盒体</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>line</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Add Body</source>
        <translation>添加物体</translation>
    </message>
    <message>
        <source>Add Obstacle</source>
        <translation>添加障碍物</translation>
    </message>
    <message>
        <source>Add Window</source>
        <translation>添加窗口</translation>
    </message>
    <message>
        <source>window sill</source>
        <translation>窗台</translation>
    </message>
    <message>
        <source>window top</source>
        <translation>窗楣</translation>
    </message>
    <message>
        <source>window left</source>
        <translation>窗左墙</translation>
    </message>
    <message>
        <source>window right</source>
        <translation>窗右墙</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Add Missile</source>
        <translation>添加导弹</translation>
    </message>
    <message>
        <source>Add Waypoint</source>
        <translation>添加航点</translation>
    </message>
    <message>
        <source>Remove Waypoint</source>
        <translation>移除航点</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>新建变体</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Another object is already named “%1”.</source>
        <translation>已有另一个对象名为“%1”。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Change Engine</source>
        <translation>更换引擎</translation>
    </message>
    <message>
        <source>Use Engine Defaults</source>
        <translation>使用引擎默认值</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消编组</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Locate Level</source>
        <translation>定位关卡</translation>
    </message>
    <message>
        <source>Aim at Trigger</source>
        <translation>瞄准触发器</translation>
    </message>
    <message>
        <source>Add Polygon</source>
        <translation>添加多边形</translation>
    </message>
    <message>
        <source>Add Polyline</source>
        <translation>添加折线</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加顶点</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>移除顶点</translation>
    </message>
    <message>
        <source>Align Recording</source>
        <translation>对齐记录</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Pin as Ghost</source>
        <translation>固定为残影</translation>
    </message>
    <message>
        <source>Preparing the export…</source>
        <translation>正在准备导出…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 个中的 %1 个</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>层 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>航点 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>机炮</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Flares</source>
        <translation>热诱弹</translation>
    </message>
    <message>
        <source>A new object, which hangs on this aircraft&apos;s trigger</source>
        <translation>新建一个对象，挂在这架飞机的扳机上</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a Mesh</source>
        <translation>选择网格</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>网格 (%1)</translation>
    </message>
    <message>
        <source>That timestep gives %1.</source>
        <translation>该时间步长会产生 %1。</translation>
    </message>
    <message>
        <source>Retuning…</source>
        <translation>正在重新调校…</translation>
    </message>
    <message>
        <source>Port to %1</source>
        <translation>移植到 %1</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>添加指标</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改指标</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>移除指标</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>%1: has no transparency. Save it as a PNG with a clear sky.</source>
        <translation>%1：没有透明区域。请将其存为天空透明的 PNG。</translation>
    </message>
    <message>
        <source>Terrain from a Picture</source>
        <translation>从图片生成地形</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>How far the outline may be from the picture&apos;s edge. More gives fewer points.</source>
        <translation>轮廓可以偏离图片边缘多远。越大顶点越少。</translation>
    </message>
    <message>
        <source>Add the Terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Nothing in this picture is opaque.</source>
        <translation>这张图片里没有不透明的部分。</translation>
    </message>
    <message>
        <source>At most %1 islands of %2 points each can be added. Raise the tolerance.</source>
        <translation>最多添加 %1 块区域，每块 %2 个顶点。请增大容差。</translation>
    </message>
    <message>
        <source>Islands: %1   Points: %2   Size: %3 by %4</source>
        <translation>区域：%1   顶点：%2   尺寸：%3 × %4</translation>
    </message>
    <message>
        <source>Choose a Picture of the Terrain</source>
        <translation>选择地形图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>That picture can&apos;t be traced.</source>
        <translation>无法从该图片提取轮廓。</translation>
    </message>
    <message>
        <source>release at %1</source>
        <translation>在 %1 投放</translation>
    </message>
    <message>
        <source>hold %1</source>
        <translation>蓄力 %1</translation>
    </message>
    <message>
        <source>on target at %1</source>
        <translation>在 %1 命中目标</translation>
    </message>
    <message>
        <source>%1 from the target</source>
        <translation>距目标 %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>伤害 %1</translation>
    </message>
    <message>
        <source>ghost, %1 away</source>
        <translation>残影，相距 %1</translation>
    </message>
    <message>
        <source>%1: %2 off</source>
        <translation>%1：相差 %2</translation>
    </message>
    <message>
        <source>blast %1</source>
        <translation>爆炸 %1</translation>
    </message>
    <message>
        <source>95% within %1</source>
        <translation>95% 在 %1 以内</translation>
    </message>
    <message>
        <source>only %1% land</source>
        <translation>只有 %1% 落地</translation>
    </message>
    <message>
        <source>Move Waypoint</source>
        <translation>移动航点</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>移动目标</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>the timestep is too short for dragging; use Tune &gt; Aim</source>
        <translation>时间步长太短，无法拖动；请使用“调校 &gt; 瞄准”</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>被 %1 挡住</translation>
    </message>
    <message>
        <source>x %1  y %2  z %3</source>
        <translation>x %1  y %2  z %3</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>width %1</source>
        <translation>宽度 %1</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>高度 %1</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Drag to where it should land</source>
        <translation>拖到希望的落点</translation>
    </message>
    <message>
        <source>Drag to where it should end up</source>
        <translation>拖到希望的终点</translation>
    </message>
    <message>
        <source>Drag the apex up or down</source>
        <translation>上下拖动最高点</translation>
    </message>
    <message>
        <source>Drag the target</source>
        <translation>拖动目标</translation>
    </message>
    <message>
        <source>waypoint %1:  x %2  y %3  z %4</source>
        <translation>航点 %1：x %2  y %3  z %4</translation>
    </message>
    <message>
        <source>heading %1</source>
        <translation>航向 %1</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::EngineFiles</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Arcwright didn&apos;t write these files, or they were edited since:</source>
        <translation>这些文件不是 Arcwright 写的，或之后被编辑过：</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Exported to the folder “%1”: %2 written, %3 unchanged. %4</source>
        <translation>已导出到文件夹“%1”：写入 %2 个，未变 %3 个。%4</translation>
    </message>
    <message>
        <source>Exported to the folder “%1”: %2 written, %3 unchanged, old files deleted. %4</source>
        <translation>已导出到文件夹“%1”：写入 %2 个，未变 %3 个，旧文件已删除。%4</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ExportDialog</name>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>With a &amp;test scene</source>
        <translation>附带测试场景</translation>
    </message>
    <message>
        <source>&amp;Port It First</source>
        <translation>先移植</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Retunes the scene to fly the same arcs there. It can be undone.</source>
        <translation>重新调校场景，使其在该引擎中飞出相同的弹道。可以撤销。</translation>
    </message>
    <message>
        <source>What to know</source>
        <translation>须知</translation>
    </message>
    <message>
        <source>Export again on every &amp;save</source>
        <translation>每次保存时重新导出</translation>
    </message>
    <message>
        <source>How to use them, and what they can&apos;t express</source>
        <translation>这些文件的用法，以及它们无法表达的内容</translation>
    </message>
    <message>
        <source>Unity&apos;s version</source>
        <translation>Unity 版本</translation>
    </message>
    <message>
        <source>test/scene.tscn holds everything among the obstacles, ready to play.</source>
        <translation>test/scene.tscn 包含所有对象和障碍物，可直接运行。</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>仅“%1”</translation>
    </message>
    <message>
        <source>Only the %1 chosen objects</source>
        <translation>仅所选的 %1 个对象</translation>
    </message>
    <message>
        <source>To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Export Folder</source>
        <translation>导出文件夹</translation>
    </message>
    <message>
        <source>Choose your project, or a folder to copy into it</source>
        <translation>请选择你的项目，或一个稍后复制到项目中的文件夹</translation>
    </message>
    <message>
        <source>Choose your project, or a folder to copy into its Assets</source>
        <translation>请选择你的项目，或一个稍后复制到其 Assets 中的文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>请选择文件夹</translation>
    </message>
    <message>
        <source>The preview was cancelled.</source>
        <translation>预览已取消。</translation>
    </message>
    <message>
        <source>It can&apos;t be exported: %1</source>
        <translation>无法导出：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>The files go to the folder “%3”, in a project that runs %1 at %2.</source>
        <translation>文件将写入文件夹“%3”，所在项目以 %2 运行 %1。</translation>
    </message>
    <message>
        <source>Ported to %1: free flight is within 1 cm of what it was.</source>
        <translation>已移植到 %1：自由飞行与原来相差不超过 1 cm。</translation>
    </message>
    <message>
        <source>Ported to %1, as nearly as it can be.</source>
        <translation>已尽可能接近地移植到 %1。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::FilePreview</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>asks first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Arcwright didn&apos;t write the file that is there, or it was edited since.</source>
        <translation>已有的文件不是 Arcwright 写的，或之后被编辑过。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The chosen file</source>
        <translation>所选文件</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its object was renamed or removed, so this file is deleted.</source>
        <translation>对应的对象已重命名或移除，因此会删除此文件。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::FlyMode</name>
    <message>
        <source>There is nothing to fly. Add an aircraft first.</source>
        <translation>没有可驾驶的对象。请先添加一架飞机。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::GameErrorPlot</name>
    <message>
        <source>Game to prediction</source>
        <translation>游戏与预测的距离</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::GameLanes</name>
    <message>
        <source>The game&apos;s flights</source>
        <translation>游戏中的飞行</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::GameLevels</name>
    <message>
        <source>%1: reading it was cancelled</source>
        <translation>%1：读取已取消</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for it</source>
        <translation>%1：内存不足</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::GameProjects</name>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Choose the Level&apos;s File</source>
        <translation>选择关卡文件</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Add the Level Exporter to the Game…</source>
        <translation>向游戏添加关卡导出器…</translation>
    </message>
    <message>
        <source>Takes what has changed in the game&apos;s projectiles and settings, and keeps your tuning</source>
        <translation>接收游戏中抛射物和设置的变化，同时保留你的调校</translation>
    </message>
    <message>
        <source>An editor script that writes the level&apos;s collision from inside the engine, with all that can&apos;t be read from its files</source>
        <translation>一个编辑器脚本，从引擎内部写出关卡的碰撞数据，包括无法从文件中读取的部分</translation>
    </message>
    <message>
        <source>Unity&apos;s and Godot&apos;s files (%1);;All files (*)</source>
        <translation>Unity 和 Godot 文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a Unity or Godot Project&apos;s Folder</source>
        <translation>选择 Unity 或 Godot 项目的文件夹</translation>
    </message>
    <message>
        <source>Import from Unity or Godot</source>
        <translation>从 Unity 或 Godot 导入</translation>
    </message>
    <message>
        <source>That can&apos;t be imported.</source>
        <translation>无法导入。</translation>
    </message>
    <message>
        <source>Reading the game&apos;s files…</source>
        <translation>正在读取游戏文件…</translation>
    </message>
    <message>
        <source>The game&apos;s projectiles and settings are as they were imported.</source>
        <translation>游戏的抛射物和设置与导入时相同。</translation>
    </message>
    <message>
        <source>The game&apos;s files can&apos;t be imported again.</source>
        <translation>无法重新导入游戏文件。</translation>
    </message>
    <message>
        <source>This adds a small editor script to the game&apos;s project. Run it there with the level open, and it writes a .collision.json file. Then choose that file with Locate.</source>
        <translation>这会向游戏项目添加一个小的编辑器脚本。打开关卡后在引擎中运行它，它会写出一个 .collision.json 文件。然后用“定位”选择该文件。</translation>
    </message>
    <message>
        <source>Add the Script</source>
        <translation>添加脚本</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>The script was not added.</source>
        <translation>脚本未添加。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::GoalList</name>
    <message>
        <source>Goals</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1，但%2</translation>
    </message>
    <message>
        <source>%1, but is %2</source>
        <translation>%1，实际为 %2</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>已满足</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>%1: %2.
Click to change or remove the goal.</source>
        <translation>%1：%2。
单击可更改或移除该指标。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::HitMapView</name>
    <message>
        <source>Hits over angle and speed</source>
        <translation>各角度与速率的命中情况</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ImportDialog</name>
    <message>
        <source>Read so, its first %1 samples last %2.</source>
        <translation>按此读取，前 %1 个采样点历时 %2。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>This looks like a log from %1.</source>
        <translation>这看起来是来自 %1 的日志。</translation>
    </message>
    <message>
        <source>Check what each column holds, and its unit. The scene keeps your choices.</source>
        <translation>请确认每一列的内容和单位。场景会记住你的选择。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The first samples, as they will be read:</source>
        <translation>最前面的采样点将读取为：</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Only to plot</source>
        <translation>仅用于绘图</translation>
    </message>
    <message>
        <source>The first samples</source>
        <translation>最前面的采样点</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Right (x)</source>
        <translation>右 (x)</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Forward (z)</source>
        <translation>前 (z)</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>what its columns hold, as it has no header</source>
        <translation>各列的内容（文件没有表头）</translation>
    </message>
    <message>
        <source>The file doesn&apos;t say, so this is a guess: %1.</source>
        <translation>文件没有说明，以下为推测：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Inspector</name>
    <message>
        <source>Add section</source>
        <translation>添加组件</translation>
    </message>
    <message>
        <source>Such as air, a motor or a launcher; for an aircraft, energy or a weapon</source>
        <translation>例如空气、发动机或发射器；飞机还可添加能量或武器</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the parameters</source>
        <translation>搜索参数</translation>
    </message>
    <message>
        <source>Find a &amp;Parameter</source>
        <translation>查找参数</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 个对象</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::InspectorPage</name>
    <message>
        <source>Remove the section %1</source>
        <translation>移除“%1”组件</translation>
    </message>
    <message>
        <source>&amp;Copy Values</source>
        <translation>复制数值</translation>
    </message>
    <message>
        <source>&amp;Paste Values</source>
        <translation>粘贴数值</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Use this engine&apos;s timestep and gravity</source>
        <translation>使用此引擎的时间步长和重力</translation>
    </message>
    <message>
        <source>Sets the timestep, gravity and bounce threshold that a new project has in this engine.</source>
        <translation>将时间步长、重力和反弹阈值设为此引擎新建项目时的值。</translation>
    </message>
    <message>
        <source>Follow the base again</source>
        <translation>恢复为跟随基础物体</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>%1 has no place for this.</source>
        <translation>%1 没有这项设置。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Lanes</name>
    <message>
        <source>Lanes</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Move Launch</source>
        <translation>移动发射时刻</translation>
    </message>
    <message>
        <source>The rest is loading…</source>
        <translation>其余部分正在加载…</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::LevelCard</name>
    <message>
        <source>Solid colliders: %1   Triggers: %2</source>
        <translation>实体碰撞体：%1   触发器：%2</translation>
    </message>
    <message>
        <source>Switched off: %1</source>
        <translation>已禁用：%1</translation>
    </message>
    <message>
        <source>A placeholder. This could not be read, so shots pass through it. The level says why.</source>
        <translation>这是占位符。它未能读取，因此弹体会穿过它。原因见关卡。</translation>
    </message>
    <message>
        <source>%1, a trigger: it stops nothing</source>
        <translation>%1，触发器：不阻挡任何物体</translation>
    </message>
    <message>
        <source>At x %1  y %2  z %3</source>
        <translation>位于 x %1  y %2  z %3</translation>
    </message>
    <message>
        <source>On no layer</source>
        <translation>不在任何层上</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>层：%1</translation>
    </message>
    <message>
        <source>Bounciness %1</source>
        <translation>弹性 %1</translation>
    </message>
    <message>
        <source>Friction %1</source>
        <translation>摩擦 %1</translation>
    </message>
    <message>
        <source>Make It the Target</source>
        <translation>设为目标</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The game&apos;s last change:</source>
        <translation>游戏最近的更改：</translation>
    </message>
    <message>
        <source>Part of %1. Change it in the game, and it changes here.</source>
        <translation>属于 %1。在游戏中修改它，这里会随之更新。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>禁用</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::LinkCommands</name>
    <message>
        <source>&amp;Link to the Running Game</source>
        <translation>连接到运行中的游戏</translation>
    </message>
    <message>
        <source>&amp;Fire in the Game</source>
        <translation>在游戏中发射</translation>
    </message>
    <message>
        <source>Fit the &amp;Design to the Game&apos;s Shot</source>
        <translation>将设计拟合到游戏中的射击</translation>
    </message>
    <message>
        <source>&amp;Save the Game&apos;s Flights as a Recording…</source>
        <translation>将游戏中的飞行存为记录…</translation>
    </message>
    <message>
        <source>&amp;Clear the Game&apos;s Flights</source>
        <translation>清除游戏中的飞行</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Fit the design to this shot</source>
        <translation>将设计拟合到这次射击</translation>
    </message>
    <message>
        <source>Gives the body the speed, damping, drag and gravity scale that it had in the game. Aircraft and missiles can&apos;t be fitted.</source>
        <translation>把物体在游戏中的速率、阻尼、阻力和重力缩放赋给它。飞机和导弹无法拟合。</translation>
    </message>
    <message>
        <source>Save as a recording…</source>
        <translation>存为记录…</translation>
    </message>
    <message>
        <source>Saves the flight that you picked on the timeline, or else all of them, and adds the file to the scene.</source>
        <translation>保存你在时间轴上选中的飞行（未选则保存全部），并将文件加入场景。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The link can&apos;t be switched on.</source>
        <translation>无法开启连接。</translation>
    </message>
    <message>
        <source>The game won&apos;t find the link by itself.</source>
        <translation>游戏将无法自动找到此连接。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>Fit to the Game</source>
        <translation>拟合到游戏</translation>
    </message>
    <message>
        <source>Save the Game&apos;s Flights</source>
        <translation>保存游戏中的飞行</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The flights were not saved.</source>
        <translation>飞行未保存。</translation>
    </message>
    <message>
        <source>Fire “%1” in the game</source>
        <translation>在游戏中发射“%1”</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::LinkPanel</name>
    <message>
        <source>Copy the address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Port the scene to match</source>
        <translation>移植场景以保持一致</translation>
    </message>
    <message>
        <source>Whoever has it can read the scene&apos;s values, from this computer.</source>
        <translation>这台电脑上持有该地址的程序都能读取场景的数值。</translation>
    </message>
    <message>
        <source>Retunes the scene for the game&apos;s engine and physics rate.</source>
        <translation>按游戏的引擎和物理频率重新调校场景。</translation>
    </message>
    <message>
        <source>&lt;font color=&apos;%1&apos;&gt;━━&lt;/font&gt; the game &amp;nbsp; ╌╌ its prediction</source>
        <translation>&lt;font color=&apos;%1&apos;&gt;━━&lt;/font&gt; 游戏 &amp;nbsp; ╌╌ 预测</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Its speed and elevation in the game.</source>
        <translation>它在游戏中的速度和仰角。</translation>
    </message>
    <message>
        <source>Max distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>Between the game&apos;s path and the prediction from the same launch.</source>
        <translation>游戏中的路径与相同发射条件下的预测之间的距离。</translation>
    </message>
    <message>
        <source>Paths part at</source>
        <translation>分离时刻</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>已连接到 %1</translation>
    </message>
    <message>
        <source>Waiting for the game…</source>
        <translation>正在等待游戏…</translation>
    </message>
    <message>
        <source>The link is off</source>
        <translation>连接已关闭</translation>
    </message>
    <message>
        <source>While it is on, your running game takes each edit, and its shots appear on the timeline.</source>
        <translation>开启后，运行中的游戏会接收每次修改，游戏里的射击也会显示在时间轴上。</translation>
    </message>
    <message>
        <source>Export into the game&apos;s project, add the exported link to a level, and run it. Or give the link this address yourself.</source>
        <translation>请导出到游戏项目，把导出的连接组件加入关卡并运行。也可以手动把此地址填给连接组件。</translation>
    </message>
    <message>
        <source>Add the exported link to a level of “%1”, and run it. It will find this window.</source>
        <translation>把导出的连接组件加入“%1”的某个关卡并运行，它会自动找到此窗口。</translation>
    </message>
    <message>
        <source>Edits reach the game as you make them. Fire a shot there, or from here.</source>
        <translation>修改会即时传到游戏。可以在游戏中或从这里发射。</translation>
    </message>
    <message>
        <source>It left before the link was up, so it had the values that were last exported. The prediction has the scene&apos;s.</source>
        <translation>它在连接建立之前就已发射，因此用的是上次导出的数值。预测用的是场景的数值。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>They stay together</source>
        <translation>始终一致</translation>
    </message>
    <message>
        <source>When they are first more than %1 apart. Click to go there.</source>
        <translation>两者首次相距超过 %1 的时刻。单击可跳转。</translation>
    </message>
    <message>
        <source>Flights on the timeline: %1</source>
        <translation>时间轴上的飞行：%1 次</translation>
    </message>
    <message>
        <source>Flights on the timeline: the last %1 of %2</source>
        <translation>时间轴上的飞行：%2 次中的最近 %1 次</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::LiveFlight</name>
    <message>
        <source>Fly</source>
        <translation>试飞</translation>
    </message>
    <message>
        <source>This flight replaces the inputs from where you took over. Undo brings them back.</source>
        <translation>从你接管的时刻起，这次飞行取代了原有输入。撤销即可恢复。</translation>
    </message>
    <message>
        <source>The inputs are flown again with the final values. The ghost is what you flew.</source>
        <translation>已用最终的数值重飞这些输入。残影是你当时的飞行。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::LiveLink</name>
    <message>
        <source>The game flies %1, which this scene doesn&apos;t have. After a rename, export again.</source>
        <translation>游戏正在发射 %1，但此场景中没有它。重命名之后请重新导出。</translation>
    </message>
    <message>
        <source>The game was disconnected: %1.</source>
        <translation>与游戏的连接已断开：%1。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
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
        <source>Cu&amp;t</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>New &amp;Variant</source>
        <translation>新建变体</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>Take Out of the Group</source>
        <translation>移出组</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Move Tool</source>
        <translation>移动工具</translation>
    </message>
    <message>
        <source>R&amp;otate Tool</source>
        <translation>旋转工具</translation>
    </message>
    <message>
        <source>Re&amp;size Tool</source>
        <translation>缩放工具</translation>
    </message>
    <message>
        <source>Select &amp;All Bodies, or What Is Filtered</source>
        <translation>全选物体或筛选结果</translation>
    </message>
    <message>
        <source>Select the &amp;World</source>
        <translation>选择世界</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Compare Tracks</source>
        <translation>比较轨迹</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调校</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Live Link</source>
        <translation>实时连接</translation>
    </message>
    <message>
        <source>That level can&apos;t be opened.</source>
        <translation>无法打开该关卡。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenes, recordings and levels (*.arc.json %1);;Scenes (*.arc.json);;All files (*)</source>
        <translation>场景、记录和关卡 (*.arc.json %1);;场景 (*.arc.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open Re&amp;cording…</source>
        <translation>打开记录…</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Open a Ga&amp;me Project…</source>
        <translation>打开游戏项目…</translation>
    </message>
    <message>
        <source>&amp;Import from Unity or Godot…</source>
        <translation>从 Unity 或 Godot 导入…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the R&amp;un…</source>
        <translation>保存模拟结果…</translation>
    </message>
    <message>
        <source>Save the Selected &amp;Tracks…</source>
        <translation>保存所选轨迹…</translation>
    </message>
    <message>
        <source>Save the &amp;View as It Is…</source>
        <translation>按原样保存视图…</translation>
    </message>
    <message>
        <source>Save a &amp;Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save a C&amp;lip…</source>
        <translation>保存短片…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>重新导出</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>&amp;Aircraft</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>&amp;Missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>盒体</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>&amp;Level…</source>
        <translation>关卡…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Draw a &amp;Polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>Draw a Polyl&amp;ine</source>
        <translation>绘制折线</translation>
    </message>
    <message>
        <source>&amp;Terrain from a Picture…</source>
        <translation>从图片生成地形…</translation>
    </message>
    <message>
        <source>Wall with a Win&amp;dow</source>
        <translation>带窗口的墙</translation>
    </message>
    <message>
        <source>&amp;Waypoint</source>
        <translation>航点</translation>
    </message>
    <message>
        <source>&amp;Remove the Last Waypoint</source>
        <translation>移除最后一个航点</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>&amp;Metric: m, m/s</source>
        <translation>公制：m、m/s</translation>
    </message>
    <message>
        <source>&amp;Imperial: ft, ft/s</source>
        <translation>英制：ft、ft/s</translation>
    </message>
    <message>
        <source>&amp;Aviation: ft, knots</source>
        <translation>航空：ft、节</translation>
    </message>
    <message>
        <source>&amp;Unreal: cm, cm/s</source>
        <translation>Unreal：cm、cm/s</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>&amp;Orbit the Selection</source>
        <translation>环绕所选对象</translation>
    </message>
    <message>
        <source>&amp;Chase</source>
        <translation>追尾</translation>
    </message>
    <message>
        <source>Coc&amp;kpit</source>
        <translation>座舱</translation>
    </message>
    <message>
        <source>Keep &amp;Both in View</source>
        <translation>同时显示两者</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>聚焦所选对象</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Pin Selection as &amp;Ghost</source>
        <translation>将所选对象固定为残影</translation>
    </message>
    <message>
        <source>C&amp;lear Ghosts</source>
        <translation>清除残影</translation>
    </message>
    <message>
        <source>Clear Ghosts</source>
        <translation>清除残影</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Go to the Pre&amp;vious Panel</source>
        <translation>转到上一个面板</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Recording</source>
        <translation>记录(&amp;R)</translation>
    </message>
    <message>
        <source>Compare &amp;Tracks</source>
        <translation>比较轨迹</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>连接(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>调校(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Aim, Test Card or Envelope</source>
        <translation>瞄准、试飞卡或包线</translation>
    </message>
    <message>
        <source>&amp;Spread or Duel</source>
        <translation>散布或对决</translation>
    </message>
    <message>
        <source>&amp;Fit to a Recording</source>
        <translation>拟合到记录</translation>
    </message>
    <message>
        <source>&amp;Port and Compare Engines</source>
        <translation>移植与比较引擎</translation>
    </message>
    <message>
        <source>Add &amp;Goal…</source>
        <translation>添加指标…</translation>
    </message>
    <message>
        <source>S&amp;olve the Goals…</source>
        <translation>求解指标…</translation>
    </message>
    <message>
        <source>Aim, spread, fit and port; test cards, duels and envelopes</source>
        <translation>瞄准、散布、拟合与移植；试飞卡、对决与包线</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Debrief</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Fl&amp;y from the Playhead</source>
        <translation>从播放头处试飞</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>试飞</translation>
    </message>
    <message>
        <source>Fly from the S&amp;tart</source>
        <translation>从头试飞</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Pre&amp;sets</source>
        <translation>预设(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>&amp;About Arcwright</source>
        <translation>关于 Arcwright</translation>
    </message>
    <message>
        <source>OpenGL drew nothing</source>
        <translation>OpenGL 没有画出任何内容</translation>
    </message>
    <message>
        <source>Save the View</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片未保存。</translation>
    </message>
    <message>
        <source>OpenGL drew nothing in the window</source>
        <translation>OpenGL 没有在窗口中画出任何内容</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Arcwright stopped before “%1” was saved. There is a copy from %2.</source>
        <translation>Arcwright 在保存“%1”之前停止了。有一份 %2 的副本。</translation>
    </message>
    <message>
        <source>Recovering it changes no file until you save.</source>
        <translation>恢复后，在你保存之前不会改动任何文件。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>There is a copy of unsaved work that can&apos;t be read. A newer Arcwright may have made it.</source>
        <translation>有一份未保存工作的副本无法读取。它可能来自更新版本的 Arcwright。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Meshes</name>
    <message>
        <source>“%1” lacks its model: %2</source>
        <translation>“%1”缺少模型：%2</translation>
    </message>
    <message>
        <source>nothing touches “%1”: %2</source>
        <translation>“%1”不会发生碰撞：%2</translation>
    </message>
    <message>
        <source>%1: reading it was cancelled</source>
        <translation>%1：读取已取消</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for it</source>
        <translation>%1：内存不足</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::NumberField</name>
    <message>
        <source>5, or *1.1 for each</source>
        <translation>输入 5，或用 *1.1 分别修改</translation>
    </message>
    <message>
        <source>must be a number or a sum, such as 2.5 or 12*0.8,
with a unit that suits it or none, and no comma between thousands;
or a change, such as *1.1 or +=10%</source>
        <translation>必须是数字或算式，例如 2.5 或 12*0.8，
可带合适的单位，不能用逗号分隔千位；
也可以是相对修改，例如 *1.1 或 +=10%</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a label, and what is wrong with its value</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Outliner</name>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>&amp;Filter by Name</source>
        <translation>按名称筛选</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::OutlinerModel</name>
    <message>
        <source>Its file is being read.</source>
        <translation>正在读取它的文件。</translation>
    </message>
    <message>
        <source>Its files are being read.</source>
        <translation>正在读取它的文件。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch off, so that shots pass through it</source>
        <translation>禁用，让弹体穿过它</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide from view. It still takes part.</source>
        <translation>在视图中隐藏。它仍参与模拟。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Plot</name>
    <message>
        <source>more than %1 apart at %2</source>
        <translation>在 %2 相距超过 %1</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::PlotStack</name>
    <message>
        <source>Find a column of the recording</source>
        <translation>查找记录中的列</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Predictor</name>
    <message>
        <source>the run is so long that only one step in %1 is kept</source>
        <translation>模拟太长，每 %1 步只保留一步</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::PresetPanel</name>
    <message>
        <source>A body of %1, launched at %2 and %3. Tuned for %4.</source>
        <translation>质量 %1 的物体，以 %2、%3 发射。为 %4 调校。</translation>
    </message>
    <message>
        <source>An aircraft that cruises at %1 and turns at %2.</source>
        <translation>巡航速度 %1、转弯速率 %2 的飞机。</translation>
    </message>
    <message>
        <source>A missile that flies at %1 and turns at %2.</source>
        <translation>飞行速度 %1、转弯速率 %2 的导弹。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the presets</source>
        <translation>搜索预设</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Add to the Scene</source>
        <translation>添加到场景</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Adds the preset to the scene. So does a double click.</source>
        <translation>将预设添加到场景。双击也可以。</translation>
    </message>
    <message>
        <source>Apply to the Selection</source>
        <translation>应用到所选对象</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Gives its values to the selection, which keeps its place and heading.</source>
        <translation>将它的数值赋给所选对象，位置和航向保持不变。</translation>
    </message>
    <message>
        <source>Share as a File…</source>
        <translation>以文件分享…</translation>
    </message>
    <message>
        <source>Delete the Preset…</source>
        <translation>删除预设…</translation>
    </message>
    <message>
        <source>&amp;Save the Selection as a Preset…</source>
        <translation>将所选对象存为预设…</translation>
    </message>
    <message>
        <source>&amp;Find a Preset</source>
        <translation>查找预设</translation>
    </message>
    <message>
        <source>Weapon &amp;Table…</source>
        <translation>武器表…</translation>
    </message>
    <message>
        <source>&amp;Add Presets from a File…</source>
        <translation>从文件添加预设…</translation>
    </message>
    <message>
        <source>Share, delete, or add from a file</source>
        <translation>分享、删除或从文件添加</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>aircraft</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>没有匹配的预设。</translation>
    </message>
    <message>
        <source>Preset files that can&apos;t be read: %1</source>
        <translation>无法读取的预设文件：%1 个</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>The scene had no wind, and now has the preset&apos;s.</source>
        <translation>场景原本无风，现已采用预设的风。</translation>
    </message>
    <message>
        <source>It was tuned for %1, so its arc differs here.</source>
        <translation>它是为 %1 调校的，因此在这里弹道会有所不同。</translation>
    </message>
    <message>
        <source>Save as a Preset</source>
        <translation>存为预设</translation>
    </message>
    <message>
        <source>Its name in the library:</source>
        <translation>它在库中的名称：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add Presets</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Presets and scenes (*.arc.json);;All files (*)</source>
        <translation>预设和场景 (*.arc.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>That file can&apos;t be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>At most %1 presets can be saved at once.</source>
        <translation>一次最多保存 %1 个预设。</translation>
    </message>
    <message>
        <source>Your library already has %1.</source>
        <translation>你的库中已有%1。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>预设未保存。</translation>
    </message>
    <message>
        <source>Share a Preset</source>
        <translation>分享预设</translation>
    </message>
    <message>
        <source>Presets (*.arc.json)</source>
        <translation>预设 (*.arc.json)</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? This can&apos;t be undone.</source>
        <translation>要删除预设“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The preset was not deleted.</source>
        <translation>预设未删除。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ProjectChooser</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No level: flat ground</source>
        <translation>无关卡：平地</translation>
    </message>
    <message>
        <source>No projectile</source>
        <translation>无抛射物</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Projectile</source>
        <translation>抛射物</translation>
    </message>
    <message>
        <source>in the level</source>
        <translation>在关卡中</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ProjectDialog</name>
    <message>
        <source>Reading the game&apos;s files…</source>
        <translation>正在读取游戏文件…</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>&amp;Ready to throw</source>
        <translation>准备好投掷</translation>
    </message>
    <message>
        <source>Simulate the level&apos;s rigid &amp;bodies</source>
        <translation>模拟关卡中的刚体</translation>
    </message>
    <message>
        <source>Not understood, or not predicted</source>
        <translation>未能识别或不做预测的内容</translation>
    </message>
    <message>
        <source>Open a Game Project</source>
        <translation>打开游戏项目</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>No project was found around this file, so check the timestep and gravity.</source>
        <translation>没有找到此文件所在的项目，请检查时间步长和重力。</translation>
    </message>
    <message>
        <source>The project is %1</source>
        <translation>项目位于 %1</translation>
    </message>
    <message>
        <source>A game&apos;s files don&apos;t say how a projectile is thrown, but the number is often in its script.</source>
        <translation>游戏文件不会说明抛射物如何投出，但这个数值通常在它的脚本里。</translation>
    </message>
    <message>
        <source>Kind of launch</source>
        <translation>发射方式</translation>
    </message>
    <message>
        <source>as a velocity</source>
        <translation>作为速度</translation>
    </message>
    <message>
        <source>as an impulse</source>
        <translation>作为冲量</translation>
    </message>
    <message>
        <source>Lau&amp;nch by</source>
        <translation>发射依据</translation>
    </message>
    <message>
        <source>The projectile starts on open ground in the level, or over a flat one, with a launch to tune.</source>
        <translation>抛射物从关卡中的空地（或平地）出发，并带有可调的发射参数。</translation>
    </message>
    <message>
        <source>They become bodies that can be knocked over. Otherwise they stand still, where they are saved.</source>
        <translation>它们会成为可以被撞倒的物体。否则就静止在保存时的位置。</translation>
    </message>
    <message>
        <source>Pixels per metre</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Open as a New Scene</source>
        <translation>作为新场景打开</translation>
    </message>
    <message>
        <source>&amp;Add to This Scene</source>
        <translation>添加到此场景</translation>
    </message>
    <message>
        <source>This scene also takes the project&apos;s engine, timestep and gravity. It can be undone.</source>
        <translation>此场景同时采用项目的引擎、时间步长和重力。可以撤销。</translation>
    </message>
    <message>
        <source>Choose a level, a projectile or both.</source>
        <translation>请选择关卡、抛射物或两者。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>None of its script&apos;s numbers</source>
        <translation>不用脚本中的数值</translation>
    </message>
    <message>
        <source>%1 = %2   (%3)</source>
        <translation>%1 = %2（%3）</translation>
    </message>
    <message>
        <source>Nothing that bears on the flight was left out.</source>
        <translation>没有遗漏任何影响飞行的内容。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::RecordingCard</name>
    <message>
        <source>%1°S</source>
        <translation>南纬 %1°</translation>
    </message>
    <message>
        <source>%1°N</source>
        <translation>北纬 %1°</translation>
    </message>
    <message>
        <source>%1°W</source>
        <translation>西经 %1°</translation>
    </message>
    <message>
        <source>%1°E</source>
        <translation>东经 %1°</translation>
    </message>
    <message>
        <source>%1 samples over %2</source>
        <translation>%1 个采样点，历时 %2</translation>
    </message>
    <message>
        <source>%1 tracks, %2</source>
        <translation>%1 条轨迹，%2</translation>
    </message>
    <message>
        <source>From %1 UTC</source>
        <translation>始于 %1 UTC</translation>
    </message>
    <message>
        <source>From %1 UTC, near %2</source>
        <translation>始于 %1 UTC，%2 附近</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>%1 附近</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>What follows applies to all its tracks.</source>
        <translation>以下设置适用于它的所有轨迹。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file is missing. Locate it, and all else stays as it is.</source>
        <translation>文件丢失。请重新定位，其他设置保持不变。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::RecordingFiles</name>
    <message>
        <source>Recordings (%1);;All files (*)</source>
        <translation>记录 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Align to the Prediction</source>
        <translation>与预测对齐</translation>
    </message>
    <message>
        <source>Columns and &amp;Units…</source>
        <translation>列和单位…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>L&amp;ocate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>That recording can&apos;t be opened.</source>
        <translation>无法打开该记录。</translation>
    </message>
    <message>
        <source>Open Recording</source>
        <translation>打开记录</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>&amp;Align to Another Recording</source>
        <translation>与另一份记录对齐</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存模拟结果</translation>
    </message>
    <message>
        <source>Tacview ACMI (*.acmi);;CSV (*.csv);;glTF animation (*.gltf)</source>
        <translation>Tacview ACMI (*.acmi);;CSV (*.csv);;glTF 动画 (*.gltf)</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>正在保存模拟结果…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>模拟结果未保存。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Recordings</name>
    <message>
        <source>Reading %1 was cancelled.</source>
        <translation>已取消读取 %1。</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for it</source>
        <translation>%1：内存不足</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::ResultsPanel</name>
    <message>
        <source>How sure this is</source>
        <translation>结果的可信程度</translation>
    </message>
    <message>
        <source>A bounce magnifies a small error. So copies of the shot start as far apart as Arcwright&apos;s measured error in this engine, and the faint lines show where they go.</source>
        <translation>反弹会放大微小的误差。因此这次射击的若干副本按 Arcwright 在此引擎中实测的误差错开出发，淡色线条显示它们的去向。</translation>
    </message>
    <message>
        <source>Add goal</source>
        <translation>添加指标</translation>
    </message>
    <message>
        <source>Saves a condition on one of its results. So does a double click on a result.</source>
        <translation>为它的某项结果保存一个条件。双击结果也可以。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Finds the smallest change that meets its goals.</source>
        <translation>找出满足其指标的最小改动。</translation>
    </message>
    <message>
        <source>hits %1 at %2</source>
        <translation>在 %2 击中 %1</translation>
    </message>
    <message>
        <source>misses %1 by %2</source>
        <translation>未命中 %1，偏差 %2</translation>
    </message>
    <message>
        <source>is yours to fly: T leaves</source>
        <translation>由你驾驶：按 T 退出</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Ruler</name>
    <message>
        <source>Time ruler</source>
        <translation>时间标尺</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Drag to scrub, and turn the wheel to zoom. Double-click to show it all.</source>
        <translation>拖动可移动播放头，滚轮可缩放。双击显示全部。</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::SceneFiles</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>That scene can&apos;t be opened.</source>
        <translation>无法打开该场景。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened. Saving loses that change.</source>
        <translation>“%1”在打开后已在磁盘上被修改。保存会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Arcwright scenes (*.arc.json)</source>
        <translation>Arcwright 场景 (*.arc.json)</translation>
    </message>
    <message>
        <source>The scene was not saved. It is still open, so try Save As.</source>
        <translation>场景未保存。它仍然打开着，请尝试“另存为”。</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>另一个程序修改了“%1”。</translation>
    </message>
    <message>
        <source>You have unsaved changes too. After reloading, Undo brings them back.</source>
        <translation>你也有未保存的更改。重新加载后，可用撤销找回它们。</translation>
    </message>
    <message>
        <source>Reloading can be undone.</source>
        <translation>重新加载可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The scene can&apos;t be reloaded, so yours stays open.</source>
        <translation>无法重新加载场景，你的版本仍保持打开。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Do you want to save them?</source>
        <translation>“%1”有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>No recent scenes</source>
        <translation>没有最近打开的场景</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::SeparationPlot</name>
    <message>
        <source>Distance apart</source>
        <translation>相距</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The level has changed in the game. %1</source>
        <translation>游戏中的关卡已更改。%1</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>未更改。%1</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>自动保存失败，请手动保存。%1</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>%1, typically within %2</source>
        <translation>%1，误差通常在 %2 以内</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Not exact: doesn&apos;t follow %1</source>
        <translation>不精确：未遵循 %1</translation>
    </message>
    <message>
        <source>Not exact: doesn&apos;t follow %1, and %2 more</source>
        <translation>不精确：未遵循 %1 及另外 %2 项</translation>
    </message>
    <message>
        <source>The game has settings that change results, and that the prediction doesn&apos;t follow:</source>
        <translation>游戏中有些设置会影响结果，而预测没有遵循它们：</translation>
    </message>
    <message>
        <source>With their defaults it would be:</source>
        <translation>若它们为默认值，则是：</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 条警告</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>Predicted in %1</source>
        <translation>预测用时 %1</translation>
    </message>
    <message>
        <source>Cancelled: the arcs are out of date</source>
        <translation>已取消：弹道不是最新的</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Studies</name>
    <message>
        <source>is not checked: the run was cancelled</source>
        <translation>未检查：模拟已取消</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Timeline</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>&amp;Zoom In on the Playhead</source>
        <translation>以播放头为中心放大</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>%1× 速度</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::TunePanel</name>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>移植</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>试飞卡</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包线</translation>
    </message>
    <message>
        <source>Add a body, an aircraft or a missile</source>
        <translation>请添加物体、飞机或导弹</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
</context>
<context>
    <name>arcwright::ui::WeaponModel</name>
    <message>
        <source>the clipboard&apos;s cells don&apos;t fit into the table from here</source>
        <translation>从这里开始，表格放不下剪贴板中的单元格</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>无风</translation>
    </message>
    <message>
        <source>crosswind %1, reversed</source>
        <translation>反向侧风 %1</translation>
    </message>
    <message>
        <source>crosswind %1</source>
        <translation>侧风 %1</translation>
    </message>
    <message>
        <source>headwind %1</source>
        <translation>逆风 %1</translation>
    </message>
    <message>
        <source>tailwind %1</source>
        <translation>顺风 %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Goal: %1 (%2)</source>
        <translation>指标：%1（%2）</translation>
    </message>
    <message>
        <source>It has none: it %1.</source>
        <translation>没有该结果：它%1。</translation>
    </message>
    <message>
        <source>It follows %1.</source>
        <translation>它跟随 %1。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
</TS>
