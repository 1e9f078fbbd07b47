<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_Hans">
  <!-- Model-translated. No native speaker has reviewed it, and corrections are welcome. -->
  <context>
    <name>BayesCover</name>
    <message>
      <location filename="../engine/api.py" />
      <source>Name at least one output, as in classes="classes.tif".</source>
      <translation>请至少指定一个输出，例如 classes="classes.tif"。</translation>
    </message>
    <message>
      <location filename="../engine/api.py" />
      <source>'{value}' is not among the choices for {name}: {options}.</source>
      <translation>“{value}”不在 {name} 的可选值之中：{options}。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>Cannot read the realisations '{name}': {cause}.</source>
      <translation>无法读取误差实现“{name}”：{cause}。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>'{name}' is not a BayesCover realisations file, or is damaged. Choose the JSON file that 'Draw aerosol error' or 'Collect realisations' wrote.</source>
      <translation>“{name}”不是 BayesCover 误差实现文件，或已损坏。请选择由“抽样气溶胶误差”或“汇集误差实现”生成的 JSON 文件。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' come from a newer BayesCover. Update the plugin.</source>
      <translation>误差实现“{name}”来自更新版本的 BayesCover。请更新插件。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' are damaged ({cause}). Make them again.</source>
      <translation>误差实现“{name}”已损坏（{cause}）。请重新生成。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>Sentinel-2's whole numbers need SCALE=0.0001.</source>
      <translation>Sentinel-2 的整数值需要设置 SCALE=0.0001。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>If the provider has already removed Sentinel-2's offset, set OFFSET=0.</source>
      <translation>如果数据提供方已去除 Sentinel-2 的偏移量，请设置 OFFSET=0。</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>The values of '{name}' cannot be reflectance: much of band {band} comes out near {value:.3g}. Set SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). {hint}</source>
      <translation>“{name}”的值不可能是反射率：波段 {band} 的大量像元换算后接近 {value:.3g}。请设置 SCALE 和 OFFSET（反射率 = 存储值 × SCALE + OFFSET）。{hint}</translation>
    </message>
    <message>
      <location filename="../engine/dependencies.py" />
      <source>BayesCover needs the Python package '{name}', which QGIS cannot load ({cause}). Press Install in the BayesCover panel, or run bayescover:installdependencies.</source>
      <translation>BayesCover 需要 Python 软件包“{name}”，但 QGIS 无法加载它（{cause}）。请在 BayesCover 面板中点击“安装”，或运行 bayescover:installdependencies。</translation>
    </message>
    <message>
      <location filename="../engine/dependencies.py" />
      <source>A scheduler needs the Python package 'distributed' ({cause}). Run bayescover:installdependencies with DASK, or unset SCHEDULER.</source>
      <translation>使用调度器需要 Python 软件包“distributed”（{cause}）。请设置 DASK 并运行 bayescover:installdependencies，或将 SCHEDULER 留空。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>The codes of '{layer}' are too long to tell apart. Renumber them.</source>
      <translation>“{layer}”的编码太长，无法区分。请重新编号。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>'{layer}' holds numbers, but its table has the state '{state}'. Write states such as 3, 10 to 20.5, &lt; 10 or &gt;= 1200.</source>
      <translation>“{layer}”的值是数字，但其表格中有状态“{state}”。请将状态写成 3、10 to 20.5、&lt; 10 或 &gt;= 1200 等形式。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>The states '{first}' and '{second}' of '{layer}' overlap.</source>
      <translation>“{layer}”的状态“{first}”与“{second}”重叠。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table must say in a column 'layer' which layer a row is for.</source>
      <translation>表格必须用“layer”列指明每行属于哪个图层。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has no rows. Add one for each state of each layer.</source>
      <translation>表格中没有数据行。请为每个图层的每个状态添加一行。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has no column 'state', and begins with '{start}'. Its first line must be: layer, role, state, and then the classes. Delete any line above that.</source>
      <translation>表格没有“state”列，且以“{start}”开头。其第一行必须依次为 layer、role、state 和各类别。请删除该行之上的所有行。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has letters that cannot be read. Save it as CSV UTF-8.</source>
      <translation>表中有无法读取的字符。请另存为 CSV UTF-8。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table's column '{name}' comes twice, or is not one of the classes: {all}.</source>
      <translation>表格中的“{name}”列出现了两次，或不属于以下类别：{all}。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table lacks a column for: {names}.</source>
      <translation>表格中缺少以下类别的列：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The role of '{layer}' is {roles}. It must be either 'parent' or 'child'.</source>
      <translation>“{layer}”的角色为 {roles}，但必须是“parent”或“child”之一。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The state '{state}' of '{layer}' may be in thousands, as the table has decimal commas. Write it without the point, or with a fourth decimal.</source>
      <translation>表中使用逗号作小数点，因此“{layer}”的状态“{state}”可能含千位分隔符。请去掉句点，或写出第四位小数。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>Both the rows and the columns of '{layer}' sum to 1. State its role.</source>
      <translation>“{layer}”的各行与各列之和都是 1。请在 role 列注明其角色。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The row '{name}' of the parent '{layer}' sums to {sum:g}, not 1.</source>
      <translation>父节点“{layer}”的“{name}”行之和为 {sum:g}，而不是 1。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The column '{name}' of the child '{layer}' sums to {sum:g}, not 1.</source>
      <translation>子节点“{layer}”的“{name}”列之和为 {sum:g}，而不是 1。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>A row of '{layer}' has no state. Fill it in, or delete the row.</source>
      <translation>“{layer}”有一行没有状态。请填写状态，或删除该行。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>'{layer}' has two rows for '{states}'. Delete one.</source>
      <translation>“{layer}”中“{states}”有两行。请删除其中一行。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>'{layer}' has {count} states, and the limit is {most}. Merge some.</source>
      <translation>“{layer}”有 {count} 个状态，而上限为 {most} 个。请合并部分状态。</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>In the table of '{layer}', row '{state}' and column '{name}' hold '{text}'. Give a number from 0 to 1, such as 0.25 or 25 %.</source>
      <translation>在“{layer}”的表格中，“{state}”行、“{name}”列的值为“{text}”。请输入 0 至 1 的数，例如 0.25 或 25%。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>No index can be made from these bands: {names}. {remedy}</source>
      <translation>无法用这些波段计算任何指数：{names}。{remedy}</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>The radar bands are used as they are. Set RADAR to work in decibels.</source>
      <translation>雷达波段将按原值使用。如需按分贝处理，请设置 RADAR。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>RADAR is set, but these bands all seem optical: {names}. Unset it, or give the polarisations in BANDS, such as vv,vh.</source>
      <translation>已设置 RADAR，但这些波段似乎都是光学波段：{names}。请将其留空，或在 BANDS 中指定极化方式，例如 vv,vh。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>TEXTURE_BANDS holds '{word}', which is none of these bands: {names}. Give a band's name, or its number from 1 to {count}.</source>
      <translation>TEXTURE_BANDS 中的“{word}”不属于以下波段：{names}。请输入波段名称或其编号（1 至 {count}）。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>These settings give no feature. Choose INDICES or TEXTURE.</source>
      <translation>这些设置不会生成任何特征。请选择 INDICES 或 TEXTURE。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>These settings give {count} features, and the limit is {most}. Choose fewer INDICES, TEXTURE measures or TEXTURE_BANDS.</source>
      <translation>这些设置会生成 {count} 个特征，而上限为 {most} 个。请减少 INDICES、TEXTURE 测度或 TEXTURE_BANDS。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>{index} needs {roles}, and no band is known as that among {names}. {remedy}</source>
      <translation>{index} 需要 {roles}，但在 {names} 中未识别出相应波段。{remedy}</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>'{index}' depends on what the radar's values are. Set RADAR to power, amplitude or decibels.</source>
      <translation>“{index}”取决于雷达数值的含义。请将 RADAR 设为 power、amplitude 或 decibels。</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>Set SENSOR if the bands have its names, such as B04. Otherwise give each band's role in BANDS, such as blue,green,red,nir.</source>
      <translation>如果波段使用传感器的命名（如 B04），请设置 SENSOR。否则请在 BANDS 中指定各波段的类型，例如 blue,green,red,nir。</translation>
    </message>
    <message>
      <location filename="../engine/features/texture_settings.py" />
      <source>WINDOW is {window}. Give an odd number from 3 to {most}.</source>
      <translation>WINDOW 为 {window}。请输入 3 至 {most} 的奇数。</translation>
    </message>
    <message>
      <location filename="../engine/features/texture_settings.py" />
      <source>LEVELS is {levels}. Give a number from 2 to {most}.</source>
      <translation>LEVELS 为 {levels}。请输入 2 至 {most} 的数。</translation>
    </message>
    <message>
      <location filename="../engine/file_types.py" />
      <source>'{path}' cannot be written as that type of file. End it with {suffixes}.</source>
      <translation>无法将“{path}”写为该类型的文件。请使用扩展名 {suffixes}。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>All packages are there already.</source>
      <translation>所需软件包均已安装。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installed. BayesCover is ready.</source>
      <translation>安装完成，BayesCover 已就绪。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>DASK holds '{text}'. Give your cluster's Dask version, such as 2026.8.0, or latest.</source>
      <translation>DASK 的值为“{text}”。请输入集群的 Dask 版本（例如 2026.8.0）或 latest。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installing {names} in '{folder}'.</source>
      <translation>正在将 {names} 安装到“{folder}”。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>QGIS's Python has no pip. Add it first (on Debian or Ubuntu: python3-pip).</source>
      <translation>QGIS 的 Python 没有 pip。请先安装（Debian 或 Ubuntu 上为 python3-pip）。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Check the network connection, and any proxy.</source>
      <translation>请检查网络连接和代理设置。</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>the OSGeo4W Shell</source>
      <translation>OSGeo4W Shell</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>a terminal</source>
      <translation>终端</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>The packages could not be installed. {hint} Then try again, or run this in {shell} and restart QGIS:</source>
      <translation>无法安装软件包。{hint}然后重试，或在{shell}中运行以下命令并重启 QGIS：</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>numba or scipy is installed but does not load ({cause}). Upgrade or remove it with the tool that installed it, delete '{folder}' if it exists, and restart QGIS.</source>
      <translation>numba 或 scipy 已安装，但无法加载（{cause}）。请用当初安装它的工具将其升级或卸载，删除“{folder}”（如果存在），然后重启 QGIS。</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
      <location filename="../engine/models/answers.py" />
      <source>{source} has '{name}' ({count}), which looks like a slip for '{meant}'. Correct it, or if it is another class, give it a name that differs more.</source>
      <translation>{source} 中的“{name}”（{count} 个）疑似“{meant}”的笔误。请更正；若确为另一类别，请改用区别更明显的名称。</translation>
    </message>
    <message>
      <location filename="../engine/models/band_matching.py" />
      <source>The imagery lacks bands that the model needs: {missing}. It has {offered}. Add them, or train a model on the bands that you have.</source>
      <translation>影像缺少模型所需的波段：{missing}。现有波段为 {offered}。请补齐波段，或用现有波段训练模型。</translation>
    </message>
    <message>
      <location filename="../engine/models/band_matching.py" />
      <source>'{name}' was made with other grey levels than the model's. Make the features again with RANGE={range}.</source>
      <translation>生成“{name}”所用的灰度级与模型的不同。请使用 RANGE={range} 重新生成特征。</translation>
    </message>
    <message>
      <location filename="../engine/models/family.py" />
      <source>This map mixes classes with their parents, so their areas overlap. Assess the map of the classes, or of one level.</source>
      <translation>此地图混合了类别及其父类，因此它们的面积相互重叠。请评价分类图或某一层级的地图。</translation>
    </message>
    <message>
      <location filename="../engine/models/family.py" />
      <source>Some points give only a parent class ({names}). Give their classes, or assess the map of that level.</source>
      <translation>部分点只填写了父类（{names}）。请填写其具体类别，或评价该层级的地图。</translation>
    </message>
    <message>
      <location filename="../engine/models/label_paths.py" />
      <source>Class '{name}' lies under both '{first}' and '{second}'. Give it one parent, or give the two classes a name or number each.</source>
      <translation>类别“{name}”同时属于“{first}”和“{second}”。请只为其指定一个父类，或为这两个类别分别命名或编号。</translation>
    </message>
    <message>
      <location filename="../engine/models/label_paths.py" />
      <source>'{field}' is empty for {names}, and already has another class with that value. Fill it in.</source>
      <translation>{names} 的“{field}”字段为空，而该字段中已有另一个类别使用此值。请填写该字段。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' mixes whole numbers with {texts}. Those get ids from {first} on.</source>
      <translation>“{field}”中既有整数，又有文本 {texts}。这些文本将从 {first} 起编号。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>Class ids must lie within ±{most}, but '{field}' holds {ids}. Renumber them.</source>
      <translation>类别编号必须在 ±{most} 以内，但“{field}”中含有 {ids}。请重新编号。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>The labels and the prior model name their classes differently, one by number and one by name. Label with the model's classes: {names}.</source>
      <translation>样本与先验模型表示类别的方式不同，一个用编号，一个用名称。请使用模型的类别来标注：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>No label has a value in '{field}'. Fill it in, or choose another field.</source>
      <translation>所有样本的“{field}”字段均为空。请填写该字段，或选择其他字段。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds one class only ({names}). Label at least two classes.</source>
      <translation>“{field}”中只有一个类别（{names}）。请至少标注两个类别。</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds {count} classes, and the limit is {most}. Is it the class field?</source>
      <translation>“{field}”中有 {count} 个类别，而上限为 {most} 个。它确实是类别字段吗？</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>{spellings} are taken as one class, '{name}'.</source>
      <translation>{spellings} 被视为同一类别“{name}”。</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>Cannot read the model '{name}': {cause}.</source>
      <translation>无法读取模型“{name}”：{cause}。</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>'{name}' is not a BayesCover model, or is damaged. Choose the JSON file that 'Train a model' wrote.</source>
      <translation>“{name}”不是 BayesCover 模型，或已损坏。请选择由“训练模型”生成的 JSON 文件。</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' comes from a newer BayesCover. Update the plugin.</source>
      <translation>模型“{name}”来自更新版本的 BayesCover。请更新插件。</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' is damaged ({cause}). Restore it, or train it again.</source>
      <translation>模型“{name}”已损坏（{cause}）。请恢复该文件，或重新训练。</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors name '{name}', which is not one of the classes: {all}.</source>
      <translation>先验概率中的“{name}”不是以下类别之一：{all}。</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors give two shares for: {names}. Name each class once, or else its parent.</source>
      <translation>先验概率为以下类别给出了两个占比：{names}。每个类别请只列出一次，或只列出其父类。</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors lack a share for: {names}.</source>
      <translation>先验概率中缺少以下类别的占比：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The prior of '{name}' is '{text}'. Give a number above 0, such as 0.25 or 25 %.</source>
      <translation>“{name}”的先验概率为“{text}”。请输入大于 0 的数，例如 0.25 或 25%。</translation>
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>The values in '{name}' are about {factor:g} times those that the model was trained on. State the scaling (value = stored number × SCALE + OFFSET), probably {remedy}.</source>
      <translation>“{name}”的值约为模型训练数据的 {factor:g} 倍。请指定缩放方式（值 = 存储值 × SCALE + OFFSET），很可能应为 {remedy}。</translation>
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>Every band of '{name}' differs from the model's by about {shift:+g}, with its spread unchanged. Sentinel-2 products since 2022 carry this offset. Set OFFSET={undo:g} to undo it, or OFFSET={keep:g} to map the values as they are.</source>
      <translation>“{name}”的每个波段都与模型的相差约 {shift:+g}，而离散程度不变。2022 年以来的 Sentinel-2 产品带有此偏移量。请设置 OFFSET={undo:g} 将其消除，或设置 OFFSET={keep:g} 按原值制图。</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>Give at most {most} parent fields.</source>
      <translation>最多只能指定 {most} 个父类字段。</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>The prior model has {old} levels of classes, and the labels have {new}. Give the parent fields that it was trained with, or none.</source>
      <translation>先验模型有 {old} 个类别层级，而样本有 {new} 个。请指定训练该模型时所用的父类字段，或不指定父类字段。</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>'{field}' is the same for every label, so it adds nothing. Leave it out of PARENTS.</source>
      <translation>所有样本的“{field}”都相同，因此该字段不起作用。请将其从 PARENTS 中去掉。</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>'{child}' is the only class under '{parent}', so labels that say only '{parent}' will be mapped as '{child}'. If they are something else, give them a class.</source>
      <translation>“{child}”是“{parent}”下唯一的类别，因此只标注了“{parent}”的样本将被分为“{child}”。如果它们是其他地物，请为其指定类别。</translation>
    </message>
    <message>
      <location filename="../engine/raster/class_map.py" />
      <source>'{name}' holds nothing but nodata.</source>
      <translation>“{name}”中全是无数据值。</translation>
    </message>
    <message>
      <location filename="../engine/raster/class_map.py" />
      <source>'{name}' must have one band of whole numbers, with at most {most} classes.</source>
      <translation>“{name}”不是分类图：分类图只有一个波段，且最多包含 {most} 种整数值。</translation>
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' has {count} bands. Set AOD_BAND to the one nearest in time to the imagery.</source>
      <translation>气溶胶栅格“{name}”有 {count} 个波段。请将 AOD_BAND 设为时间上最接近影像的波段。</translation>
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' does not cover the imagery. Check its CRS.</source>
      <translation>气溶胶栅格“{name}”未覆盖影像。请检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/raster/gdal_calls.py" />
      <source>Cannot read '{name}'. It may be damaged or incomplete, or have moved. ({cause})</source>
      <translation>无法读取“{name}”。文件可能已损坏、不完整或已被移动。（{cause}）</translation>
    </message>
    <message>
      <location filename="../engine/raster/measures.py" />
      <source>'{name}' must have one band, with values from 0 to 1.</source>
      <translation>“{name}”必须只有一个波段，且取值为 0 至 1。</translation>
    </message>
    <message>
      <location filename="../engine/raster/metres.py" />
      <source>'{name}' has no CRS, so its places and areas are unknown. Assign one.</source>
      <translation>“{name}”没有坐标参照系，因此无法确定位置和面积。请为其指定坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>The bands of '{name}' sum to about {sum:.3g}, so they are no probabilities.</source>
      <translation>“{name}”的各波段之和约为 {sum:.3g}，因此不是概率。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' must have a band of probabilities for each of 2 to {most} classes.</source>
      <translation>“{name}”必须包含 2 至 {most} 个类别，每个类别一个概率波段。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>Two bands of '{name}' name the same class.</source>
      <translation>“{name}”有两个波段的名称指向同一类别。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>The bands of '{name}' state no PRIOR, so its classes count as equally common.</source>
      <translation>“{name}”的波段未注明 PRIOR，因此各类别视为同样常见。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' is given no vacuity, so it is trusted everywhere.</source>
      <translation>未提供“{name}”的空缺度，因此视其为处处可信。</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' is a map of {kind}. Give the vacuity map instead.</source>
      <translation>“{name}”是 {kind} 图。请改用空缺度图。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' holds several products: {products}. Choose a file of one of them.</source>
      <translation>“{name}”包含多个产品：{products}。请选择其中一个产品的文件。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' is no product that BayesCover knows. Choose a Sentinel-2 L2A product (.SAFE, .zip, MTD_MSIL2A.xml or a folder of bands) or a Landsat Collection 2 Level-2 product (folder, .tar or MTL). Other imagery can be classified as it is.</source>
      <translation>“{name}”不是 BayesCover 能识别的产品。请选择 Sentinel-2 L2A 产品（.SAFE、.zip、MTD_MSIL2A.xml 或波段文件夹）或 Landsat Collection 2 Level-2 产品（文件夹、.tar 或 MTL）。其他影像可直接分类。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>The product '{path}' does not exist.</source>
      <translation>产品“{path}”不存在。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>'{name}' holds too many files to be one product. Choose its own folder.</source>
      <translation>“{name}”中的文件过多，不可能是单个产品。请选择产品自身的文件夹。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot open the archive '{name}'. It may be incomplete: get it again.</source>
      <translation>无法打开压缩包“{name}”。文件可能不完整，请重新获取。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot read the metadata '{name}' ({cause}). Download the product again.</source>
      <translation>无法读取元数据“{name}”（{cause}）。请重新下载产品。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>'{name}' is not from Landsat's Collection 2. Download that version of it.</source>
      <translation>“{name}”不属于 Landsat Collection 2。请下载它的 Collection 2 版本。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>QA_RADSAT is missing: saturated pixels may stay in.</source>
      <translation>缺少 QA_RADSAT：饱和像元可能未被剔除。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' lacks these bands: {missing}. Download them, or set BANDS to some of those that it has ({present}).</source>
      <translation>“{name}”缺少以下波段：{missing}。请下载这些波段，或从现有波段（{present}）中选择并填入 BANDS。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' is a top-of-atmosphere (Level-1) product. Download its Level-2 product, which holds surface reflectance.</source>
      <translation>“{name}”是大气层顶（Level-1）产品。请下载对应的 Level-2 地表反射率产品。</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/sentinel2.py" />
      <source>'{name}' stands in for a missing 10 m band.</source>
      <translation>已用“{name}”代替缺失的 10 米波段。</translation>
    </message>
    <message>
      <location filename="../engine/raster/provenance.py" />
      <source>'{first}' and '{second}' were made by different models.</source>
      <translation>“{first}”和“{second}”由不同的模型生成。</translation>
    </message>
    <message>
      <location filename="../engine/raster/provenance.py" />
      <source>Give maps from one run. After training again, write all of the maps again.</source>
      <translation>请提供同一次运行生成的地图。重新训练后，请重新生成所有地图。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>'{path}' does not exist. Give a folder of scenes, or a file that lists them.</source>
      <translation>“{path}”不存在。请指定影像文件夹，或列出各景影像的文件。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>There is no scene in '{name}'. A scene is a raster, or a Sentinel-2 or Landsat product.</source>
      <translation>“{name}”中没有影像。一景影像可以是一个栅格，也可以是一个 Sentinel-2 或 Landsat 产品。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>There are {count:,} scenes, and the limit is {most:,}. Split the batch.</source>
      <translation>共有 {count:,} 景影像，而上限为 {most:,} 景。请分批处理。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>Files that are not scenes: {names}.</source>
      <translation>不是影像的文件：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>Passed over, because another scene has the same pixels: {names}.</source>
      <translation>以下影像与另一景的像元相同，已跳过：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>'{name}' holds too many files to search. List the scenes in a file.</source>
      <translation>“{name}”中文件过多，无法搜索。请在一个文件中列出各景影像。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/lists.py" />
      <source>Lines that name no scene: {lines}.</source>
      <translation>未指明任何影像的行：{lines}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/lists.py" />
      <source>'{name}' is not a list in UTF-8 text. Save it as UTF-8, a scene per line.</source>
      <translation>“{name}”不是 UTF-8 文本列表。请以 UTF-8 编码保存，每行一景影像。</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/scene.py" />
      <source>Cannot read '{name}': {cause}.</source>
      <translation>无法读取“{name}”：{cause}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' has no bands of its own. Use its sublayers instead: {parts}.</source>
      <translation>“{name}”本身没有波段。请改用其子图层：{parts}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' holds complex numbers. Convert it to amplitude or decibels first.</source>
      <translation>“{name}”包含复数。请先将其转换为振幅或分贝。</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' is placed by control points only. Warp it onto a grid first.</source>
      <translation>“{name}”仅通过控制点定位。请先将其纠正到规则格网上。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>A scale of 0 would erase the imagery. Leave it unset instead.</source>
      <translation>缩放系数为 0 会抹去影像信息。请将其留空。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not cover all of '{other}'. Clip both to the same extent.</source>
      <translation>“{name}”未完全覆盖“{other}”。请将两者裁剪到相同范围。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>No imagery was given. Choose at least one raster.</source>
      <translation>未指定影像。请至少选择一个栅格。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>The imagery has {count} bands, and the limit is {most}. Choose fewer.</source>
      <translation>影像有 {count} 个波段，而上限为 {most} 个。请减少波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' has no CRS. Its coordinates are taken to match the other layers'.</source>
      <translation>“{name}”没有坐标参照系，将假定其坐标与其他图层一致。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>Band {number} of '{name}' is an alpha band. It serves as a mask.</source>
      <translation>“{name}”的波段 {number} 是 Alpha 波段，将用作掩膜。</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not overlap '{other}'. Rasters are stacked as bands of one place: check their CRS, and merge neighbouring tiles first.</source>
      <translation>“{name}”与“{other}”不重叠。各栅格会作为同一地区的波段叠加：请检查其坐标参照系，相邻的分幅影像请先合并。</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: not {name}</source>
      <translation>0：不是{name}</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: surely {name}</source>
      <translation>1：肯定是{name}</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: like the labels</source>
      <translation>0：与样本相似</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: unlike anything labelled</source>
      <translation>1：与所有样本都不像</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: one class stands out</source>
      <translation>0：某一类别明显占优</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: torn between classes</source>
      <translation>1：类别难以区分</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: probably right</source>
      <translation>0：很可能正确</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: check first</source>
      <translation>1：优先核查</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: {name} is steady</source>
      <translation>0：{name}的概率稳定</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0.2 or more: {name} depends on the haze</source>
      <translation>0.2 及以上：{name}的概率受雾霾影响</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: unsure</source>
      <translation>0：不确定</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: sure</source>
      <translation>1：确定</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: one class</source>
      <translation>0：单一类别</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: all classes alike</source>
      <translation>1：各类别可能性相同</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>The style of '{name}' would replace that of '{other}'. Choose another name.</source>
      <translation>“{name}”的样式会覆盖“{other}”的样式。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../engine/raster/vector_reader.py" />
      <source>'{name}' holds no geometry.</source>
      <translation>“{name}”中没有几何图形。</translation>
    </message>
    <message>
      <location filename="../engine/raster/vector_reader.py" />
      <source>Choose one layer of '{name}' ({layers}), as in '{name}|layername=NAME'.</source>
      <translation>请选择“{name}”中的一个图层（{layers}），写法如“{name}|layername=NAME”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask '{name}' must hold polygons, or be a raster.</source>
      <translation>掩膜“{name}”必须是多边形图层或栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' has no field '{field}'. Choose one of: {fields}.</source>
      <translation>“{name}”中没有“{field}”字段。请从以下字段中选择：{fields}。</translation>
    </message>
    <message>
      <location filename="../engine/raster/vectors.py" />
      <source>'{name}' holds other layers ({layers}). Give this output a file of its own.</source>
      <translation>“{name}”中还有其他图层（{layers}）。请为此输出单独指定一个文件。</translation>
    </message>
    <message>
      <location filename="../engine/raster/vectors.py" />
      <source>'{name}' holds observations, which would be lost. Choose another name.</source>
      <translation>“{name}”中含有观测记录，覆盖后将会丢失。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map agrees with {right:.0f} of {count:.0f} points.</source>
      <translation>在 {count:.0f} 个点中，有 {right:.0f} 个与地图一致。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>They were chosen for being doubtful, so this says nothing of the map's accuracy.</source>
      <translation>这些点是因类别存疑而选出的，因此不能说明地图精度。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Nothing says that they were drawn at random, so nothing is estimated. If they were, set DESIGN.</source>
      <translation>无法得知这些点是否为随机抽取，因此不作估计。若确为随机抽取，请设置 DESIGN。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map's accuracy is not estimable. The points only bound it, from {low} to {high}.</source>
      <translation>无法估计地图精度。根据这些点只能确定其范围为 {low} 至 {high}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map is right on {value} of its area (95 % interval: {low} to {high}).</source>
      <translation>地图上 {value} 的面积分类正确（95% 区间：{low} 至 {high}）。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Mapped with {method}, by model {model}.</source>
      <translation>制图方法为 {method}，模型为 {model}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Then smoothed, with a radius of {radius} pixels.</source>
      <translation>随后进行了平滑，半径为 {radius} 个像元。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Then combined with other layers.</source>
      <translation>随后与其他图层进行了融合。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Neither smoothed nor combined.</source>
      <translation>未经平滑或融合。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Land-cover map: accuracy and areas</source>
      <translation>土地覆盖图：精度与面积</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Error matrix in points</source>
      <translation>误差矩阵（点数）</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Those on the diagonal agree.</source>
      <translation>对角线上的点与地图一致。</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>95 % interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Standard ±</source>
      <translation>常规 ±</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Mapped (ha)</source>
      <translation>制图面积（公顷）</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Estimated (ha)</source>
      <translation>估计面积（公顷）</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Map accuracy</source>
      <translation>地图精度</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Overall</source>
      <translation>总体</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Each cell's estimated share of the map's area.</source>
      <translation>各单元格占全图面积比例的估计值。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Areas</source>
      <translation>面积</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Bars are the true areas as the sample estimates them, with their 95 % intervals. Diamonds are what the map shows. Quote the estimate: a map's own count is biased.</source>
      <translation>条形表示由验证样点估计的真实面积，附 95% 区间。菱形表示制图面积。请引用估计值：直接从地图统计的面积是有偏的。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>User's accuracy is the share of what is mapped as a class that belongs to it. Producer's accuracy is the share of a class that is mapped as such.</source>
      <translation>用户精度是图上被分为某类别的面积中确属该类别的比例。生产者精度是某类别的真实面积中被正确分类的比例。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>User's</source>
      <translation>用户精度</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Producer's</source>
      <translation>生产者精度</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Error matrix in area</source>
      <translation>误差矩阵（面积比例）</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>not estimable</source>
      <translation>无法估计</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Mapped as</source>
      <translation>预测类别</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Found to be</source>
      <translation>实际类别</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Weighted by area, the map was {sure} sure, and on average {gap} percentage points off. Log-loss {loss}, Brier score {brier}.</source>
      <translation>按面积加权，地图的平均置信度为 {sure}，平均偏差 {gap} 个百分点。对数损失为 {loss}，Brier 分数为 {brier}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Reliability of the probabilities</source>
      <translation>概率的可靠性</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A simple random sample of {count:.0f} points.</source>
      <translation>简单随机抽样，共 {count:.0f} 个样点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A random sample of {count:.0f} points, stratified by mapped class.</source>
      <translation>按地图类别分层随机抽样，共 {count:.0f} 个样点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A random sample of {count:.0f} points, stratified by mapped class and priority.</source>
      <translation>按地图类别和优先级分层随机抽样，共 {count:.0f} 个样点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Estimates and the standard ± follow Olofsson et al. (2014) and Stehman (2014). That ± is too narrow for rare classes, so the 95 % intervals come from Dirichlet posteriors.</source>
      <translation>估计值和常规 ± 依据 Olofsson 等（2014）和 Stehman（2014）计算。该 ± 范围对稀有类别而言过窄，因此 95% 区间取自 Dirichlet 后验分布。</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>{share} of the pixels</source>
      <translation>占像元的 {share}</translation>
    </message>
    <message>
      <location filename="../plugin/charts.py" />
      <source>Probability stated</source>
      <translation>预测概率</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Share that was right</source>
      <translation>实际正确比例</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value, from 0 to 1 within each band</source>
      <translation>值（各波段分别归一化到 0 至 1）</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Band</source>
      <translation>波段</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Hectares</source>
      <translation>公顷</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>BayesCover {version}. Method {method}, seed {seed}.</source>
      <translation>BayesCover {version}。方法 {method}，随机种子 {seed}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Which sources earn their place</source>
      <translation>哪些数据源值得保留</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Sources</source>
      <translation>数据源</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Every combination was cross-validated on the same pixels, those that all sources have, with whole polygons held out. Intervals are 95 %, and show how the figures would vary with other polygons to test on. They are not map accuracy.</source>
      <translation>每种组合都在相同的像元（所有数据源共有的像元）上进行交叉验证，每次留出完整的多边形。区间为 95% 区间，表示换用其他多边形测试时各指标的变动范围。这些指标不是地图精度。</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Source</source>
      <translation>数据源</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Bands</source>
      <translation>波段</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>{sources} did best, with a log-loss of {loss} (accuracy {accuracy}).</source>
      <translation>{sources} 表现最好，对数损失为 {loss}（准确率 {accuracy}）。</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>These labels cannot show that it beats {sources}, with {loss} ({accuracy}).</source>
      <translation>现有样本不足以证明它优于 {sources}，后者为 {loss}（{accuracy}）。</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Only {count} separate labels were held out, so only large differences can show.</source>
      <translation>仅留出了 {count} 个独立样本，因此只能看出较大的差异。</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Ranking</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>How well these are told apart: {classes}. A lower log-loss is better.</source>
      <translation>以下类别的区分效果：{classes}。对数损失越低越好。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Log-loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Above the best</source>
      <translation>比最佳值高出</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Log-loss added by leaving it out</source>
      <translation>去掉后增加的对数损失</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Finding</source>
      <translation>核查结果</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Earns its place</source>
      <translation>值得保留</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Does harm</source>
      <translation>有负面影响</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>No clear gain beside the others</source>
      <translation>与其他数据源合用时无明显增益</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>The worst confusion: {share} of '{true}' was taken for '{taken}'.</source>
      <translation>最严重的混淆：“{true}”中有 {share} 被误分为“{taken}”。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities held up: on average they were {gap} points off.</source>
      <translation>模型给出的概率可靠：平均偏差 {gap} 个百分点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities were too sure: on average they were {gap} points off.</source>
      <translation>模型给出的概率过于自信：平均偏差 {gap} 个百分点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities were too cautious: on average they were {gap} points off.</source>
      <translation>模型给出的概率过于保守：平均偏差 {gap} 个百分点。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>pixels right</source>
      <translation>分类正确的像元占比</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Macro F1</source>
      <translation>宏平均 F1</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>1 is best</source>
      <translation>1 为最佳</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Macro F2</source>
      <translation>宏平均 F2</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>0 is best</source>
      <translation>0 为最佳</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Brier score</source>
      <translation>Brier 分数</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Cross-validation</source>
      <translation>交叉验证</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Whole polygons and clusters of points were held out in turn, and judged by a model and a calibration that were fitted without them. These figures are not map accuracy: labels are seldom a random sample of the landscape, and they avoid mixed pixels. Map accuracy needs a probability sample.</source>
      <translation>依次留出完整的多边形和点簇，并用未使用它们拟合的模型和校准来评估。这些指标不是地图精度：样本很少是对地表的随机抽样，而且往往避开混合像元。评价地图精度需要概率抽样。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Held-out pixels. Those on the diagonal were right.</source>
      <translation>统计的是留出像元，对角线上的为分类正确。</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Labelled as</source>
      <translation>标注类别</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Class by class</source>
      <translation>各类别指标</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Precision is the share of what was mapped as a class that belongs to it. Recall is the share of the class that was found. F1 weighs the two alike; F2 favours recall.</source>
      <translation>精确率是被分为某类别的像元中确属该类别的比例。召回率是该类别的像元中被正确识别的比例。F1 对两者同等看待，F2 更侧重召回率。</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Dots on the dashed line mean that probabilities can be taken at face value. Below it, the model was too sure. Larger dots stand for more pixels.</source>
      <translation>点落在虚线上，表示概率可以直接采信；落在虚线下方，表示模型过于自信。点越大，代表的像元越多。</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error is accounted for. A draw of it changes the class of {flipped} of labelled pixels, against {plain} for a model that ignores it.</source>
      <translation>已考虑气溶胶误差。一次误差抽样会使 {flipped} 的样本像元改变类别，而忽略该误差的模型为 {plain}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Labelled pixels whose class a draw changes</source>
      <translation>因一次抽样而改变类别的样本像元</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated accuracy</source>
      <translation>交叉验证准确率</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated log-loss</source>
      <translation>交叉验证对数损失</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error</source>
      <translation>气溶胶误差</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>The atmospheric correction assumed an amount of haze that may be wrong. Each class was widened in the direction in which that error would move it. Cross-validation uses the imagery as it is, so it shows what this costs. The gain comes on other dates.</source>
      <translation>大气校正所假定的雾霾程度可能有误。每个类别的分布都已沿该误差会使其偏移的方向加宽。交叉验证使用的是原影像，因此反映的是这样做的代价，收益则体现在其他时相上。</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Ignoring the error</source>
      <translation>忽略误差</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>This model</source>
      <translation>本模型</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Looks like {name}</source>
      <translation>疑似{name}</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Unlike any other label</source>
      <translation>与其他样本都不像</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Fine</source>
      <translation>正常</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Label audit</source>
      <translation>样本核查</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>No held-out label looked like another class, or like nothing else.</source>
      <translation>没有任何留出样本疑似其他类别，或与其他样本都不像。</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Feature id, or site</source>
      <translation>要素 ID 或调查点</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Feature id</source>
      <translation>要素 ID</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Probability of its class</source>
      <translation>标注类别的概率</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Vacuity</source>
      <translation>空缺度</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Suspect labels ({shown} of {count}), each judged by a model that had not seen it. Correct a label that is wrong. Where it is right, keep it and add more like it.</source>
      <translation>可疑样本（共 {count} 个，显示 {shown} 个），每个都由未用它训练的模型评估。标注有误的请更正；标注无误的请保留，并补充类似的样本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Labels</source>
      <translation>样本</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Field sites</source>
      <translation>调查点</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Pixels used</source>
      <translation>已用像元</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Nodata or masked</source>
      <translation>无数据或被掩膜</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Disputed</source>
      <translation>归属有争议</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>A field site is one pixel. In the model and its priors it weighs as much as the median label: {pixels:,.0f} pixels.</source>
      <translation>一个调查点只占一个像元。在模型及其先验概率中，其权重相当于样本大小的中位数：{pixels:,.0f} 个像元。</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Pixels used and dropped</source>
      <translation>使用和舍弃的像元</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>A pixel is dropped where a band has no data, or where two classes claim it. A large label is represented by a weighted random draw of its pixels.</source>
      <translation>像元在任一波段无数据，或同时被标为两个类别时，会被舍弃。面积较大的样本由其像元的加权随机抽样来代表。</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Prior</source>
      <translation>先验概率</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' ({last}): '{source}' fills a gap in the imagery.</source>
      <translation>“{name}”（{last}）：“{source}”填补了影像的缺失。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' ({last}), much as the imagery alone says.</source>
      <translation>“{name}”（{last}），与仅用影像的结果相近。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' went from {first} to {last}. '{source}' moved it most.</source>
      <translation>“{name}”的概率从 {first} 变为 {last}。“{source}”的影响最大。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess.</source>
      <translation>与所有样本都不像，因此“{first}”只是猜测。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is high for it.</source>
      <translation>与所有样本都不像，因此“{first}”只是猜测：对该类别而言，{band} 偏高。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is low for it.</source>
      <translation>与所有样本都不像，因此“{first}”只是猜测：对该类别而言，{band} 偏低。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Torn between '{first}' ({sure}) and '{second}' ({other}): it looks like both.</source>
      <translation>在“{first}”（{sure}）与“{second}”（{other}）之间难以区分：与两者都相似。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), but that depends on how much haze there was.</source>
      <translation>很可能是“{first}”（{sure}），但这取决于当时的雾霾程度。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), though it could be '{second}' ({other}).</source>
      <translation>很可能是“{first}”（{sure}），但也可能是“{second}”（{other}）。</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Clearly '{first}' ({sure}): it is like that class's labels and no others.</source>
      <translation>显然是“{first}”（{sure}）：只与该类别的样本相似。</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Level</source>
      <translation>层级</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Classes</source>
      <translation>分类图</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Levels of classes</source>
      <translation>类别层级</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Each branching has a model of its own, and a parent's probability is the sum of its children's. Every level is scored on the held-out labels that name a class there.</source>
      <translation>每个分支点都有各自的模型，父类的概率是其子类概率之和。每个层级都用在该层级标有类别的留出样本来评估。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Level {number}</source>
      <translation>第 {number} 级</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Graph network</source>
      <translation>图网络</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Labelled and unlabelled pixels were joined to those most like them. The model keeps nodes of that graph, and any other pixel takes the evidence of the nearest.</source>
      <translation>已标注和未标注的像元都与最相似的像元相连。模型保留该图中的节点，其他像元则采用最邻近节点的证据。</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Variant</source>
      <translation>变体</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Nodes kept</source>
      <translation>保留的节点</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Axes</source>
      <translation>轴数</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Basis</source>
      <translation>基函数</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Vectors</source>
      <translation>向量数</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Relevance vector machine</source>
      <translation>相关向量机</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>The machine rests on a few labelled pixels, its vectors. Its basis, temperature and weight beside BQDA were chosen by cross-validation.</source>
      <translation>相关向量机只依赖少量样本像元，即它的向量。其基函数、温度以及与 BQDA 组合时的权重均由交叉验证选定。</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Polynomial of degree {degree}</source>
      <translation>{degree} 次多项式</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Gaussians of width {width}</source>
      <translation>宽度为 {width} 的高斯函数</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>{classes}: {kept} of {count} bands were kept. Pruned: {pruned}.</source>
      <translation>{classes}：{count} 个波段中保留了 {kept} 个。已剔除：{pruned}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Bands that the machine kept</source>
      <translation>相关向量机保留的波段</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>A weight is the change in a class's log odds for one standard deviation of the band. A pruned band adds nothing to the kept ones, which is not to say that it is useless alone. Vacuity still uses every band.</source>
      <translation>权重是波段每变化一个标准差时，类别对数几率的变化量。被剔除的波段对保留的波段没有补充作用，但不代表它单独使用时无用。空缺度仍使用全部波段。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Land-cover model: training report</source>
      <translation>土地覆盖模型：训练报告</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Spectral signatures</source>
      <translation>光谱特征</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Each class's mean, with one standard deviation to either side.</source>
      <translation>各类别的均值及其上下一个标准差的范围。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Field sites are scored apart: it was right at {right} of {count} that it had not seen. They were chosen as the hardest places, so they tend to score lower even as they improve the map.</source>
      <translation>调查点单独评分：在模型未见过的 {count} 个点中，有 {right} 个分类正确。这些点选自最难分类的位置，因此即使能改进地图，得分也往往较低。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model could not be validated, because no class has two separate labels.</source>
      <translation>无法验证模型，因为没有任何类别具有两个独立样本。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells these classes apart well.</source>
      <translation>模型能很好地区分这些类别。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells most of these classes apart.</source>
      <translation>模型能区分其中大多数类别。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model struggles to tell some of these classes apart.</source>
      <translation>模型难以区分其中某些类别。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>On labels that it had not seen, it was right for {right} of pixels, and {sure} sure on average.</source>
      <translation>在未参与训练的样本上，{right} 的像元分类正确，平均置信度为 {sure}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The figures below are for the labels alone. Sites teach what the labels lack, which the labels cannot test, so only a random sample shows what the map gained.</source>
      <translation>以下指标仅针对样本。调查点补充的是样本所缺的信息，无法用样本检验，因此只有随机抽样才能说明地图改进了多少。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Labels that deserve a second look: {count}. The label audit below lists them.</source>
      <translation>有 {count} 个样本值得复查，详见下方的“样本核查”。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Not validated, for want of two separate labels: {names}. No figure here covers them.</source>
      <translation>以下类别因独立样本不足两个而未经验证：{names}。此处的指标均不涵盖这些类别。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Fewer than {enough} separate labels, so their figures are rough: {names}.</source>
      <translation>以下类别的独立样本少于 {enough} 个，其指标较为粗略：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Class separability</source>
      <translation>类别可分性</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Jeffries–Matusita distance, from 0 (the same) to 2 (wholly apart). Shaded pairs overlap.</source>
      <translation>Jeffries–Matusita 距离，从 0（完全相同）到 2（完全可分）。带底色的类别对存在重叠。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Against</source>
      <translation>对比类别</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>BayesCover {version}. Method {method}, seed {seed}. Bands: {bands}.</source>
      <translation>BayesCover {version}。方法 {method}，随机种子 {seed}。波段：{bands}。</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>An earlier model served as the prior, with weight {weight:g}. If it was trained on the same labels, the figures above are too good.</source>
      <translation>已将一个已有模型用作先验，权重为 {weight:g}。如果它是用相同的样本训练的，则以上指标过于乐观。</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a virtual file. Write to a folder on disk instead.</source>
      <translation>“{path}”是虚拟文件。请改为写入磁盘上的文件夹。</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Two outputs would both write '{path}'. Give them names that differ before the dot.</source>
      <translation>有两个输出都将写入“{path}”。请使它们的文件名在扩展名之前的部分有所不同。</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a folder. Give a file name.</source>
      <translation>“{path}”是文件夹。请指定文件名。</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>The output '{path}' would replace an input. Choose another name.</source>
      <translation>输出“{path}”会覆盖某个输入。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Cannot write '{name}': {cause}. Check that the disk has room, that you may write there, and that no program has the file open.</source>
      <translation>无法写入“{name}”：{cause}。请确认磁盘空间充足、有写入权限，且该文件未被其他程序占用。</translation>
    </message>
    <message>
      <location filename="../engine/text.py" />
      <source>{items} and {count} more</source>
      <translation>{items} 及另外 {count} 项</translation>
    </message>
    <message>
      <location filename="../engine/typed_lists.py" />
      <source>{name} holds '{text}'. Write numbers such as 0.05, 0.1, 0.2.</source>
      <translation>{name} 中含有“{text}”。请输入数字并用半角逗号分隔，例如 0.05, 0.1, 0.2。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Bands that aerosol error leaves alone: {names}.</source>
      <translation>不施加气溶胶误差的波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f}, and {count} others from {low:.3f} to {high:.3f}</source>
      <translation>气溶胶光学厚度 {depth:.3f}，另有 {count} 个取值，范围为 {low:.3f} 至 {high:.3f}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f} ± {uncertainty:.3f}, in {count} draws from {low:.3f} to {high:.3f}</source>
      <translation>气溶胶光学厚度 {depth:.3f} ± {uncertainty:.3f}，抽样 {count} 次，范围为 {low:.3f} 至 {high:.3f}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>sun zenith {sun_zenith:.1f}°, view zenith {view_zenith:.1f}°, relative azimuth {relative_azimuth:.0f}°</source>
      <translation>太阳天顶角 {sun_zenith:.1f}°，观测天顶角 {view_zenith:.1f}°，相对方位角 {relative_azimuth:.0f}°</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Set either AOD or AOD_RASTER, not both.</source>
      <translation>AOD 和 AOD_RASTER 只能设置其中一个。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_RASTER has no value over the imagery. Set AOD instead.</source>
      <translation>AOD_RASTER 在影像范围内没有值。请改为设置 AOD。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says with what aerosol optical depth '{name}' was corrected. Set AOD (at 550 nm) or AOD_RASTER.</source>
      <translation>无法得知校正“{name}”时所用的气溶胶光学厚度。请设置 AOD（550 nm 处）或 AOD_RASTER。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The aerosol optical depth of '{name}' is {depth:g}. Set AOD above 0 and at most {most}. Clear air has about 0.1, which Sentinel-2's AOT band stores as 100.</source>
      <translation>“{name}”的气溶胶光学厚度为 {depth:g}。请将 AOD 设为大于 0 且不超过 {most} 的值。洁净大气约为 0.1，在 Sentinel-2 的 AOT 波段中存储为 100。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_VALUES takes up to {count} depths, each from 0 to {most}.</source>
      <translation>AOD_VALUES 最多接受 {count} 个光学厚度值，每个都须在 0 至 {most} 之间。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_UNCERTAINTY is an optical depth, not a percentage. Set at most {most}.</source>
      <translation>AOD_UNCERTAINTY 是光学厚度，而非百分比。请设为不超过 {most} 的值。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says where the sun stood for '{name}'. Set SUN_ZENITH: 90° less its elevation.</source>
      <translation>无法得知“{name}”成像时的太阳位置。请设置 SUN_ZENITH，即 90° 减去太阳高度角。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The angles of '{name}' (sun zenith {sun:g}°, view zenith {view:g}°) are off the aerosol table. SUN_ZENITH runs from 0 to {most_sun}°, and VIEW_ZENITH to {most_view}°.</source>
      <translation>“{name}”的角度（太阳天顶角 {sun:g}°，观测天顶角 {view:g}°）超出了气溶胶查找表的范围。SUN_ZENITH 的范围为 0 至 {most_sun}°，VIEW_ZENITH 为 0 至 {most_view}°。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE takes one standard uncertainty, one for each of the {count} reflectance bands ({names}), or their covariance row by row. No uncertainty can be negative.</source>
      <translation>BAND_NOISE 可以是一个标准不确定度，也可以为 {count} 个反射率波段（{names}）各给一个，或逐行给出它们的协方差矩阵。不确定度不能为负。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is no covariance: not symmetric and positive semi-definite.</source>
      <translation>BAND_NOISE 不是有效的协方差矩阵：不满足对称且半正定的条件。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is too large. Give it in reflectance, such as 0.005.</source>
      <translation>BAND_NOISE 过大。请以反射率为单位给出，例如 0.005。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>The 95 % interval covers input error only, not the map's own mistakes.</source>
      <translation>95% 区间仅涵盖输入误差，不包括地图本身的分类错误。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>None: no input error was carried through.</source>
      <translation>无：未传播任何输入误差。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>No point has both a class and a place on '{name}'. Fill in the classes, and check the CRS.</source>
      <translation>没有既填写了类别又位于“{name}”上的点。请填写类别，并检查坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Points with no class are left out ({count}): {ids}.</source>
      <translation>已排除未填写类别的点（{count} 个）：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Points where the map has no data are left out ({count}): {ids}.</source>
      <translation>已排除位于地图无数据处的点（{count} 个）：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Found, but never mapped: {names}.</source>
      <translation>实际存在但地图上没有的类别：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' was trained on '{sample}', so those points would flatter it. Draw a new sample with another SEED.</source>
      <translation>“{name}”是用“{sample}”训练的，因此这些点会高估其精度。请换一个 SEED 重新抽取验证样点。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' was not smoothed or combined as the map was, so the reliability is not the map's own.</source>
      <translation>“{name}”的平滑或融合处理与地图不同，因此所得可靠性并非该地图本身的可靠性。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>These strata have no labelled point: {names}. What depends on them is not estimable.</source>
      <translation>以下各层没有已标注的点：{names}。依赖这些层的指标无法估计。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>These strata have one labelled point: {names}. So there is no standard interval.</source>
      <translation>以下各层只有一个已标注的点：{names}。因此无法给出常规区间。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>The sample covers about {share} of this map, and speaks for that part only.</source>
      <translation>验证样点的抽样范围约占此地图的 {share}，结果仅代表这一部分。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>It rests on {count} of the {drawn} points drawn, and holds only if the others are missing by chance.</source>
      <translation>该结果基于所抽 {drawn} 个点中的 {count} 个，仅当其余的点属于随机缺失时才成立。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' must have a band for each of the map's classes, named or in their order.</source>
      <translation>地图的每个类别都必须在“{name}”中有一个波段，波段须以类别命名或按类别顺序排列。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/orders.py" />
      <source>A worker cannot read '{folder}' ({cause}). Workers must see the scenes and the output folder under the same paths as this machine.</source>
      <translation>某个工作节点无法读取“{folder}”（{cause}）。工作节点必须能通过与本机相同的路径访问影像和输出文件夹。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/orders.py" />
      <source>A worker has BayesCover {theirs}. Install {ours} on every worker.</source>
      <translation>某个工作节点上的 BayesCover 版本为 {theirs}。请在所有工作节点上安装 {ours}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Scenes: {count}.</source>
      <translation>影像：{count} 景。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Cancelled. Run it again to go on from the finished scenes.</source>
      <translation>已取消。再次运行即可在已完成影像的基础上继续。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>No pixel of any scene was mapped. Check the mask, and its CRS.</source>
      <translation>所有影像中都没有像元被分类。请检查掩膜及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} failed. {cause}</source>
      <translation>{scene} 处理失败。{cause}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} was finished already.</source>
      <translation>{scene} 此前已完成。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} is mapped.</source>
      <translation>{scene} 已完成制图。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Another batch has taken over '{folder}'.</source>
      <translation>另一个批处理任务已接管“{folder}”。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{cause} Then run it again to go on from the finished scenes.</source>
      <translation>{cause}之后再次运行，即可在已完成影像的基础上继续。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>These folders in '{folder}' are from other scenes, and are not used: {names}.</source>
      <translation>“{folder}”中的以下文件夹属于其他影像，未被使用：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{failed} of {count} scenes failed, and scenes.csv says why. The mosaics and the areas hold the others. Mend those below and run it again: finished scenes are skipped.</source>
      <translation>{count} 景影像中有 {failed} 景处理失败，原因见 scenes.csv。镶嵌图和面积包含其余影像。请修复失败的影像后再次运行，已完成的会被跳过。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>No scene could be mapped.</source>
      <translation>没有任何一景影像能完成制图。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Cannot reach a Dask scheduler at '{address}' ({cause}). Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786, or unset SCHEDULER.</source>
      <translation>无法连接位于“{address}”的 Dask 调度器（{cause}）。请输入“dask scheduler”输出的地址（例如 tcp://127.0.0.1:8786），或将 SCHEDULER 留空。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Dask workers: {workers}. Scenes at a time: {threads}.</source>
      <translation>Dask 工作节点：{workers} 个。同时处理的影像：{threads} 景。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>The scheduler has no workers yet. Waiting for 'dask worker' to join.</source>
      <translation>调度器尚无工作节点。正在等待“dask worker”加入。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>The connection to the Dask scheduler was lost.</source>
      <translation>与 Dask 调度器的连接已断开。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>A worker cannot load BayesCover ({cause}). Install it on every worker.</source>
      <translation>某个工作节点无法加载 BayesCover（{cause}）。请在所有工作节点上安装它。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Every worker that tried this scene died, perhaps out of memory.</source>
      <translation>尝试处理该景影像的工作节点均已异常退出，可能是内存不足。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/scene.py" />
      <source>'{name}' has no CRS, so it has no place in the mosaic. Assign one.</source>
      <translation>“{name}”没有坐标参照系，因此无法在镶嵌图中定位。请为其指定坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/tables.py" />
      <source>Scenes that failed, and are not counted: {count}.</source>
      <translation>处理失败而未计入的影像：{count} 景。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>'{name}' says nothing at {count:,} pixels, whose values lie under no label or have no row in its table.</source>
      <translation>“{name}”在 {count:,} 个像元上不提供信息：这些值未出现在任何样本中，或在表中没有对应的行。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>At {count:,} pixels, certainties contradict each other and rule out every class. Their vacuity is set to 1. Look there, and soften any 0 in the tables.</source>
      <translation>在 {count:,} 个像元处，确定性的证据相互矛盾，排除了所有类别。这些像元的空缺度已设为 1。请查看这些位置，并将表格中的 0 改为较小的正数。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>The layers' roles: {pairs}.</source>
      <translation>各图层的角色：{pairs}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>The maps' weights: {pairs}.</source>
      <translation>各地图的权重：{pairs}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Give from 2 to {most} rasters to compare, not {count}.</source>
      <translation>请提供 2 至 {most} 个栅格进行比较，当前为 {count} 个。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Nothing can be held out, because no class has two separate labels.</source>
      <translation>无法留出样本，因为没有任何类别具有两个独立样本。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>'{name}' is empty or constant under the labels, so it is left out.</source>
      <translation>“{name}”在样本范围内为空或为常数，因此已排除。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Only one raster varies under the labels: there is nothing to compare.</source>
      <translation>只有一个栅格在样本范围内有变化，无从比较。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>{count} corrections of the imagery that you made</source>
      <translation>您自行校正的 {count} 幅影像</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>noise in each band and pixel</source>
      <translation>各波段、各像元的噪声</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for {products}, and '{name}' has another sun and atmosphere. Draw them for this imagery, or leave REALISATIONS unset.</source>
      <translation>这些误差实现是针对 {products} 抽样的，而“{name}”的太阳位置和大气条件与之不同。请针对此影像重新抽样，或将 REALISATIONS 留空。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations are of several dates, and nothing says which of them '{name}' holds. Draw them for this imagery.</source>
      <translation>这些误差实现涉及多个时相，无法得知“{name}”属于其中哪一个。请针对此影像重新抽样。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>Aerosol error is not accounted for. {cause}</source>
      <translation>未考虑气溶胶误差。{cause}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for imagery that is scaled otherwise than '{name}'. Draw them for this imagery.</source>
      <translation>抽样这些误差实现时所用的影像与“{name}”的缩放方式不同。请针对此影像重新抽样。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>'{name}' differs from '{other}' in every band, by more than aerosol could cause. Realisations must be the same image, with the same scale and offset.</source>
      <translation>“{name}”与“{other}”在每个波段上的差异都超出了气溶胶可能造成的程度。误差实现必须来自同一景影像，且缩放系数和偏移量相同。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations lack these bands, so they get no error: {names}.</source>
      <translation>误差实现中缺少以下波段，因此不对其施加误差：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations and the imagery have no band in common ('{name}').</source>
      <translation>误差实现与影像没有共同的波段（“{name}”）。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>{count} layers were given, and the limit is {most}. Combine them in turns.</source>
      <translation>指定了 {count} 个图层，而上限为 {most} 个。请分批融合。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>'{name}' is given twice, and would count twice. Give it once.</source>
      <translation>“{name}”给出了两次，会被重复计入。请只给出一次。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>'{name}' has {count} bands. Give one band of it, or give it as a probability map.</source>
      <translation>“{name}”有 {count} 个波段。请只提供其中一个波段，或将其作为概率图提供。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>No feature of '{name}' has a value and lies on the map. Check its CRS.</source>
      <translation>“{name}”中没有既有值又位于地图上的要素。请检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' says nothing for or against the classes that it lacks: {names}.</source>
      <translation>“{name}”对其缺少的类别既不支持也不否定：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The table of '{name}' must have one filled row for each of: {names}.</source>
      <translation>“{name}”的表格中，以下各类别都必须有一行且已填写：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The bands of '{name}' do not name their classes. Set their descriptions.</source>
      <translation>“{name}”的波段未注明类别名称。请设置波段描述。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The classes of '{name}' are matched by id: {pairs}.</source>
      <translation>“{name}”的类别按 ID 匹配：{pairs}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' has classes that '{first}' lacks: {names}. Make it the first map, or give it a table whose states are its classes.</source>
      <translation>“{name}”含有“{first}”所没有的类别：{names}。请将其作为第一幅地图，或为其提供一个以其类别为状态的表格。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' has classes that '{first}' lacks: {names}. It maps another level of a hierarchy, or another legend. Give a map of the same classes, or a table whose states are its classes.</source>
      <translation>“{name}”含有“{first}”所没有的类别：{names}。它对应的是另一个类别层级或另一套图例。请提供类别相同的地图，或提供以其类别为状态的表格。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>There is no table for: {names}. Give labels to learn it from, or a table with that name in its column 'layer'.</source>
      <translation>以下图层没有表格：{names}。请提供用于学习表格的样本，或提供“layer”列中含有该名称的表格。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The rows for {names} are not used, as the layers are called: {all}.</source>
      <translation>未使用 {names} 的行，因为各图层的名称为：{all}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The table of '{name}' is learned from the labels, with the power {power:.2f}.</source>
      <translation>“{name}”的表格从样本学习得到，幂指数为 {power:.2f}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>'{name}' has {count} values, and the limit is {most}. Is it the right field?</source>
      <translation>“{name}”有 {count} 种值，而上限为 {most} 种。字段是否选对了？</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>'{name}' needs data under labels of two or more of the map's classes for its table to be learned. Check the labels' CRS and class field.</source>
      <translation>要学习“{name}”的表格，该图层须在地图中至少两个类别的样本处有数据。请检查样本的坐标参照系和类别字段。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The labels' classes ({theirs}) are not the map's ({ours}). Set FIELD to the field that holds those: for a map of parent classes, the parent field.</source>
      <translation>样本的类别（{theirs}）与地图的类别（{ours}）不一致。请将 FIELD 设为存有地图类别的字段：若为父类地图，则设为父类字段。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>Labels of classes that the map lacks are skipped: {names}.</source>
      <translation>地图中没有以下类别，已跳过其样本：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/example.py" />
      <source>'{path}' holds other labels than the example's. Choose another folder.</source>
      <translation>“{path}”中含有示例以外的样本。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Nothing in '{name}' is dark, so its values may hold an offset, which spoils indices. For Sentinel-2's offset of 1000, set SCALE=0.0001 and OFFSET=-0.1. If there is none, set OFFSET=0.</source>
      <translation>“{name}”中没有暗像元，其值可能含有偏移量，这会使指数失真。对于 Sentinel-2 的偏移量 1000，请设置 SCALE=0.0001 和 OFFSET=-0.1。如果没有偏移量，请设置 OFFSET=0。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Most of band '{band}' is negative, so it is neither power nor amplitude. Set RADAR=decibels if it is in decibels already, or mark its nodata value.</source>
      <translation>波段“{band}”大部分为负值，因此既不是功率也不是振幅。如果它已是分贝值，请设置 RADAR=decibels，否则请指定其无数据值。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>RANGE needs a low and then a higher value, such as 0,255: one pair, or one for each of these bands: {names}.</source>
      <translation>RANGE 需要先低后高的两个值，例如 0,255。可只给一对，或为以下每个波段各给一对：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Band '{band}' has too little data to find its range. Check its nodata value and the mask, or set RANGE.</source>
      <translation>波段“{band}”的数据太少，无法确定其范围。请检查其无数据值和掩膜，或设置 RANGE。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>Features: {names}.</source>
      <translation>特征：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The features are all or nearly all nodata. Check the imagery and the mask.</source>
      <translation>特征全部或几乎全部为无数据值。请检查影像和掩膜。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The grey levels span RANGE={range}. Give the same RANGE for any other imagery that the same model is to map.</source>
      <translation>灰度级范围为 RANGE={range}。用同一模型对其他影像分类时，请使用相同的 RANGE。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The bands' roles: {pairs}.</source>
      <translation>各波段的类型：{pairs}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>'{name}' must have a band of probabilities for each class.</source>
      <translation>“{name}”必须包含每个类别的概率波段。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>No shape of ACCESS comes near the maps. Check the layer and its CRS.</source>
      <translation>ACCESS 中没有靠近地图的要素。请检查该图层及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>No mapped pixel is within reach and away from the labels. Lower MIN_DISTANCE, or raise ACCESS_DISTANCE.</source>
      <translation>没有既可到达又远离样本的已分类像元。请减小 MIN_DISTANCE，或增大 ACCESS_DISTANCE。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>Only {count} sites fit {distance:.0f} m apart. Lower MIN_DISTANCE for more.</source>
      <translation>按 {distance:.0f} 米的间距只能布设 {count} 个调查点。如需更多，请减小 MIN_DISTANCE。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>unlike any label</source>
      <translation>与所有样本都不像</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>{first} or {second}</source>
      <translation>{first}或{second}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>probably {first}, but few labels are like it</source>
      <translation>很可能是{first}，但与之相似的样本很少</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product's quality band (SCL or QA_PIXEL) is missing: clouds stay in.</source>
      <translation>缺少产品的质量波段（SCL 或 QA_PIXEL）：云不会被剔除。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>'{name}' is not one band in the same projection as the others. Download the product again, or give the files to 'Classify' as they are.</source>
      <translation>“{name}”不是与其他文件投影相同的单波段文件。请重新下载产品，或将这些文件直接用于“分类”。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Nothing says how '{name}' is scaled: the product's metadata and name are missing. Set OFFSET=-0.1 if Sentinel-2's offset of 1000 is still in the values, as in ESA's products since 25 January 2022, or OFFSET=0 if it is not.</source>
      <translation>无法得知“{name}”的缩放方式：缺少产品的元数据和名称。如果数值中仍含有 Sentinel-2 的偏移量 1000（如 ESA 自 2022 年 1 月 25 日起的产品），请设置 OFFSET=-0.1，否则请设置 OFFSET=0。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>With its product's offset of 1000, part of '{name}' has a reflectance below zero. {remedy} Otherwise set OFFSET=-0.1.</source>
      <translation>扣除产品的偏移量 1000 后，“{name}”的部分反射率小于零。{remedy}否则请设置 OFFSET=-0.1。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The offset of 1000 was taken off, as the product's baseline says. {remedy}</source>
      <translation>已根据产品的处理基线扣除偏移量 1000。{remedy}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>{share:.0%} of the scene is masked, as cloud, shadow, saturated or empty.</source>
      <translation>该景影像的 {share:.0%} 因云、阴影、饱和或无数据而被掩膜。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Bands {names} of {sensor}: reflectance = stored number × {scale:g} {offset:+g}.</source>
      <translation>{sensor} 的波段 {names}：反射率 = 存储值 × {scale:g} {offset:+g}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product does not state both its aerosol depth and the sun's angle. To account for aerosol error, give what is missing to 'Draw aerosol error'.</source>
      <translation>产品未同时提供气溶胶光学厚度和太阳角度。若要考虑气溶胶误差，请在“抽样气溶胶误差”中补填缺少的信息。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Aerosol optical depth {depth:.3f}, sun zenith {zenith:.1f}°.</source>
      <translation>气溶胶光学厚度 {depth:.3f}，太阳天顶角 {zenith:.1f}°。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/inspection.py" />
      <source>All layers</source>
      <translation>所有图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Imagery</source>
      <translation>影像</translation>
    </message>
    <message>
      <location filename="../engine/workflows/known_bands.py" />
      <source>BANDS holds '{entry}'. Give each band's role ({roles}), its name on the SENSOR (B04), its wavelength (665), or - for any other band.</source>
      <translation>BANDS 中含有“{entry}”。请为每个波段指定类型（{roles}）、在 SENSOR 中的名称（B04）或波长（665），其他波段填 -。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/known_bands.py" />
      <source>The imagery has a band B8A, so its bands are read as Sentinel-2's.</source>
      <translation>影像含有 B8A 波段，因此按 Sentinel-2 识别其波段。</translation>
    </message>
    <message>
      <location filename="../plugin/result.py" />
      <source>Site {name}</source>
      <translation>调查点 {name}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels that give only a parent add no pixel, and are skipped: {names}.</source>
      <translation>以下只标注了父类的样本未提供任何像元，已跳过：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no class are skipped ({count}). Feature ids: {ids}.</source>
      <translation>已跳过没有类别的样本（{count} 个）。要素 ID：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no usable geometry are skipped ({count}). Feature ids: {ids}.</source>
      <translation>已跳过没有可用几何图形的样本（{count} 个）。要素 ID：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels outside the imagery are skipped ({count}). Feature ids: {ids}.</source>
      <translation>已跳过位于影像之外的样本（{count} 个）。要素 ID：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels wholly under nodata or the mask are skipped ({count}). Feature ids: {ids}.</source>
      <translation>已跳过完全位于无数据区或被掩膜区域的样本（{count} 个）。要素 ID：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels of different classes overlap ({count}), and the pixels that they share are left out. Feature ids: {ids}.</source>
      <translation>不同类别的样本相互重叠（{count} 个），重叠处的像元已排除。要素 ID：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Of {total:,} labelled pixels, {count:,} are drawn, spread over the labels.</source>
      <translation>已从 {total:,} 个样本像元中抽取 {count:,} 个，分散于各样本。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels have no geometry that can be placed on '{image}'.</source>
      <translation>其样本没有可定位到“{image}”上的几何图形。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}'. Check that the layer's CRS ({crs}) is right.</source>
      <translation>其样本（{count} 个）位于“{image}”之外。请检查图层的坐标参照系（{crs}）是否正确。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}', and one of the two has no CRS. Assign it.</source>
      <translation>其样本（{count} 个）位于“{image}”之外，且两者之一没有坐标参照系。请为其指定。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie under nodata or the mask in '{image}'.</source>
      <translation>其样本（{count} 个）位于“{image}”的无数据区或被掩膜区域。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie wholly on those of another class.</source>
      <translation>其样本（{count} 个）完全落在另一类别的样本上。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Class '{name}' has no usable pixel: {cause} Label it elsewhere, or filter it out of the layer.</source>
      <translation>类别“{name}”没有可用像元：{cause}请在别处标注该类别，或将其从图层中过滤掉。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>No band of '{image}' varies under the labels, so no class can be told apart.</source>
      <translation>“{image}”的所有波段在样本范围内都没有变化，因此无法区分任何类别。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands with no data under the labels are left out: {names}.</source>
      <translation>已排除在样本范围内无数据的波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that are constant under the labels are left out: {names}.</source>
      <translation>已排除在样本范围内为常数的波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that repeat an earlier one are left out: {names}.</source>
      <translation>已排除与前面波段重复的波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_files.py" />
      <source>'{name}' has no CRS, so its areas are unknown. Assign one, or unset AREAS.</source>
      <translation>“{name}”没有坐标参照系，因此无法计算面积。请为其指定坐标参照系，或将 AREAS 留空。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_files.py" />
      <source>The extent lies outside '{name}'. Check the extent and its CRS.</source>
      <translation>该范围位于“{name}”之外。请检查范围及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_formats.py" />
      <source>{output} needs a model with {needed} or more parent fields, and this one has {count}. Give PARENTS when you train it, or unset {output}.</source>
      <translation>{output} 需要至少有 {needed} 个父类字段的模型，而此模型有 {count} 个。请在训练时指定 PARENTS，或不设置 {output}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{folder}' holds other realisations ({names}), which would get mixed with these. Choose another folder.</source>
      <translation>“{folder}”中已有其他误差实现（{names}），会与本次结果混在一起。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>Give from 2 to {most} different images, each a correction of the same scene.</source>
      <translation>请提供 2 至 {most} 幅不同的影像，每幅都是同一景影像的校正结果。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{name}' does not have the bands of '{other}'. Each realisation is one raster with all the bands: import each product first.</source>
      <translation>“{name}”的波段与“{other}”不一致。每个误差实现都应是包含全部波段的单个栅格：请先逐个导入产品。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The spread needs the imagery's input error. Set REALISATIONS to the file from 'Draw aerosol error', or use a Sentinel-2 product from 'Import a satellite product'.</source>
      <translation>计算离散度需要影像的输入误差。请将 REALISATIONS 设为“抽样气溶胶误差”生成的文件，或使用通过“导入卫星产品”导入的 Sentinel-2 产品。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>Bands that the model does not use: {names}.</source>
      <translation>模型未使用的波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The model's bands in this imagery: {pairs}.</source>
      <translation>模型波段与此影像的对应关系：{pairs}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The maps are all or nearly all nodata. Check the imagery and the mask.</source>
      <translation>结果图全部或几乎全部为无数据。请检查影像和掩膜。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>'{name}' has more bands than the model and no names to choose them by, and its first bands are unlike the model's. Name the bands, or give just the model's.</source>
      <translation>“{name}”的波段比模型多，又没有可供匹配的波段名称，且前几个波段与模型的不相似。请为波段命名，或只提供模型所用的波段。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>About {share:.0%} of the imagery is unlike anything labelled. Look at the vacuity map before you use the classes.</source>
      <translation>影像中约 {share:.0%} 的区域与所有样本都不像。使用分类结果前，请先查看空缺度图。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample mixes designs ({designs}). Assess each on its own.</source>
      <translation>验证样点混用了多种抽样设计（{designs}）。请分别评价。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Field sites and other points that were not drawn at random are left out ({count}): {ids}.</source>
      <translation>已排除调查点及其他非随机抽取的点（{count} 个）：{ids}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>Points with no position are left out ({count}): {ids}.</source>
      <translation>已排除没有位置的点（{count} 个）：{ids}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Points {first} and {second} are the same, but their classes differ. Delete one.</source>
      <translation>点 {first} 和点 {second} 是同一个点，但类别不同。请删除其中一个。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Repeated points count once ({count}).</source>
      <translation>重复的点只计一次（{count} 个）。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Taken as no answer: {answers}.</source>
      <translation>以下内容视为未填写：{answers}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample gives classes by the numbers of the map that it was drawn from, and this map numbers them otherwise. Give the classes by name.</source>
      <translation>验证样点使用的是抽样时所用地图的类别编号，而此地图的编号与之不同。请改用类别名称。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The map has no class {numbers}.</source>
      <translation>地图中没有类别 {numbers}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>They fit the map far better as {pairs}.</source>
      <translation>若按 {pairs} 理解，它们与地图吻合得多。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's numbers seem to be another legend's.</source>
      <translation>验证样点的类别编号似乎来自另一套图例。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Give the classes by name. The map's are: {legend}.</source>
      <translation>请用名称指定类别。地图的类别为：{legend}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's classes ({theirs}) are not the map's ({ours}). Choose the field that holds the map's names or numbers.</source>
      <translation>验证样点的类别（{theirs}）与地图的类别（{ours}）不符。请选择存有地图类别名称或编号的字段。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>the whole map</source>
      <translation>全图</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The points come from samples with different strata. Assess each on its own.</source>
      <translation>这些点来自分层不同的多次抽样。请分别评价。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>stratum {number}</source>
      <translation>第 {number} 层</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>the strata whose points were deleted</source>
      <translation>样点已被删除的层</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's field '{field}' is missing or was changed. Restore it.</source>
      <translation>验证样点的“{field}”字段缺失或已被修改。请将其恢复。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>BANDS has {given} entries, but the imagery has {count} bands: {names}.</source>
      <translation>BANDS 有 {given} 项，但影像有 {count} 个波段：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>'{name}' is top-of-atmosphere (Level-1) imagery, so it has no atmospheric correction to be uncertain about. Set INPUT to the Level-2 product.</source>
      <translation>“{name}”是大气层顶（Level-1）影像，未经大气校正，因此不存在校正的不确定性。请将 INPUT 设为 Level-2 产品。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says which sensor took band {band} of '{name}'. Set SENSOR, or give each band's wavelength in BANDS.</source>
      <translation>无法得知“{name}”的波段 {band} 来自哪个传感器。请设置 SENSOR，或在 BANDS 中给出各波段的波长。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band {band} of '{name}' lies at {length:.0f} nm, and the aerosol table runs from 400 to 2500 nm. Mark it with - in BANDS to leave it unchanged.</source>
      <translation>“{name}”的波段 {band} 位于 {length:.0f} nm，而气溶胶查找表的范围为 400 至 2500 nm。请在 BANDS 中将其标为 -，使其保持不变。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band '{band}' of '{name}' is unknown. Set BANDS to one entry for each band: its name on the SENSOR (B04), its wavelength (665), or - if it is not reflectance.</source>
      <translation>无法识别“{name}”的波段“{band}”。请在 BANDS 中为每个波段填写一项：它在 SENSOR 上的名称（B04）或波长（665），若不是反射率则填 -。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says how the values of '{name}' become reflectance. Set both SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). For Sentinel-2, SCALE is 0.0001, and OFFSET is -0.1 if the offset of 1000 is still in the values, or else 0.</source>
      <translation>无法得知“{name}”的值如何换算为反射率。请同时设置 SCALE 和 OFFSET（反射率 = 存储值 × SCALE + OFFSET）。对于 Sentinel-2，SCALE 为 0.0001；若数值中仍含有偏移量 1000，OFFSET 为 -0.1，否则为 0。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>The sample is valid, but this map's own priority would narrow the intervals.</source>
      <translation>验证样点仍然有效，但使用此地图自身的优先级图可使区间更窄。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>Each of the map's {classes} classes needs two points. Set COUNT to {least} or more.</source>
      <translation>地图有 {classes} 个类别，每类需要两个点。请将 COUNT 设为 {least} 或更大。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>{count} points in {strata} strata. Expect overall accuracy to about ± {width:.1f} percentage points.</source>
      <translation>共 {count} 个样点，分为 {strata} 层。预计总体精度的误差范围约为 ± {width:.1f} 个百分点。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>That precision needs more than {most:,} points. Set a larger PRECISION.</source>
      <translation>达到该允许误差需要超过 {most:,} 个点。请增大 PRECISION。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>SITES gives a class as '{value}', but the labels name theirs. Give its name.</source>
      <translation>SITES 中有类别写作“{value}”，但样本的类别用名称表示。请改用类别名称。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>SITES names its classes ({names}), but the labels only number theirs ({numbers}). Choose the labels' field of names, or give the sites those numbers.</source>
      <translation>SITES 用名称表示类别（{names}），而样本只用编号（{numbers}）。请选择样本中存有名称的字段，或为调查点填写这些编号。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>Sites with no answer are left out: {answers}.</source>
      <translation>已排除未填写类别的调查点：{answers}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>New classes from the field, with their numbers of sites: {names}.</source>
      <translation>外业发现的新类别及其调查点数：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/smooth.py" />
      <source>Neighbours</source>
      <translation>邻近像元</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>Give two or more class maps, and a confidence map for each, in the same order.</source>
      <translation>请提供两幅或更多分类图，并按相同顺序为每幅提供一幅置信度图。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>No pixel keeps its class with such confidence. Lower THRESHOLD.</source>
      <translation>没有像元能以如此高的置信度保持类别不变。请降低 THRESHOLD。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>These classes have no stable pixel: {names}.</source>
      <translation>以下类别没有稳定像元：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>{count:,} labels were drawn from {pixels:,} stable pixels.</source>
      <translation>已从 {pixels:,} 个稳定像元中抽取 {count:,} 个样本。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>'{name}' reaches {greatest:g}. Give THRESHOLD in its units, such as 95.</source>
      <translation>“{name}”的最大值为 {greatest:g}。请按其单位设置 THRESHOLD，例如 95。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The earlier model lacks these bands, so they are not used: {names}.</source>
      <translation>先验模型缺少以下波段，因此不使用它们：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>New classes beside the prior model's: {names}.</source>
      <translation>先验模型之外的新类别：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>These classes have a single label, so they could not be validated: {names}.</source>
      <translation>以下类别只有一个样本，因此无法验证：{names}。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>To stay within 6 GB, the graph is built on {count:,} pixels.</source>
      <translation>为使内存不超过 6 GB，将用 {count:,} 个像元构建图。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The graph network learns from one image and one level of classes. Unset PRIOR_MODEL and PARENTS, or choose another method.</source>
      <translation>图网络只能从一幅影像和一个类别层级中学习。请将 PRIOR_MODEL 和 PARENTS 留空，或选择其他方法。</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The prior model was trained with {earlier}. Set METHOD={earlier} to build on it.</source>
      <translation>先验模型是用 {earlier} 训练的。若要在其基础上训练，请设置 METHOD={earlier}。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Open the full report</source>
      <translation>打开完整报告</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>Export as CSV…</source>
      <translation>导出为 CSV…</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>Open the folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>The sample's labels have changed since these figures. Press Assess again.</source>
      <translation>得出这些结果后，验证样点的标注已有改动。请再次点击“评价”。</translation>
    </message>
    <message>
      <location filename="../plugin/batches.py" />
      <source>The model '{path}' cannot be read. Classify, or load a model again.</source>
      <translation>无法读取模型“{path}”。请重新分类，或重新加载模型。</translation>
    </message>
    <message>
      <location filename="../plugin/checkup.py" />
      <source>Draw labels for at least two classes. Five or more of each is best.</source>
      <translation>请至少为两个类别绘制样本，每类最好有五个或更多。</translation>
    </message>
    <message>
      <location filename="../plugin/command.py" />
      <source>Save '{name}' first: a command can read only what is in a file.</source>
      <translation>请先保存“{name}”：命令只能读取文件中的内容。</translation>
    </message>
    <message>
      <location filename="../plugin/dock.py" />
      <source>BayesCover: map land cover, and how far to trust it</source>
      <translation>BayesCover：绘制土地覆盖图，并给出其可信程度</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated scene</source>
      <translation>模拟影像</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated labels</source>
      <translation>模拟样本</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>This scene is simulated. Press Classify.</source>
      <translation>这是一景模拟影像。请点击“分类”。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Open product</source>
      <translation>打开产品</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>New label layer</source>
      <translation>新建样本图层</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Draw a polygon, right-click to end it, and type its class.</source>
      <translation>绘制多边形，单击右键结束，然后输入其类别。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Load a model</source>
      <translation>加载模型</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Save the model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Saved '{name}'.</source>
      <translation>已保存“{name}”。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Choose the imagery and the labels first.</source>
      <translation>请先选择影像和样本。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>The command is on the clipboard.</source>
      <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Map a folder of scenes</source>
      <translation>对文件夹中的影像制图</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>There are no areas yet. Classify imagery that has a CRS first.</source>
      <translation>尚无面积结果。请先对带有坐标参照系的影像进行分类。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>'{path}' is gone. Make it again first.</source>
      <translation>“{path}”已不存在。请先重新生成。</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Export as CSV</source>
      <translation>导出为 CSV</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>There is no model yet. Press Classify or Preview first.</source>
      <translation>尚无模型。请先点击“分类”或“预览”。</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Points</source>
      <translation>点数</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>{done} of {count} have a class.</source>
      <translation>已标注 {done} 个，共 {count} 个。</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>{count} could not be reached.</source>
      <translation>{count} 个无法到达。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Access</source>
      <translation>可通行区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Distance from access (m)</source>
      <translation>距可通行区域的距离（米）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Least distance (m)</source>
      <translation>最小距离（米）</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>By class and priority</source>
      <translation>按类别和优先级</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>By class</source>
      <translation>按类别</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Simple random</source>
      <translation>简单随机</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Precision wanted</source>
      <translation>允许误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Sampling design</source>
      <translation>抽样设计</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Find sites</source>
      <translation>选取调查点</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Visit</source>
      <translation>调查</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Retrain</source>
      <translation>重新训练</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Draw a sample</source>
      <translation>抽取样点</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Label</source>
      <translation>标注</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Assess</source>
      <translation>评价</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Improve the map</source>
      <translation>改进地图</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Find the places whose true class would teach the model most.</source>
      <translation>找出查明真实类别后对模型帮助最大的地点。</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Measure its accuracy</source>
      <translation>评价地图精度</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Once the map is final, label a random sample without seeing the map.</source>
      <translation>地图定稿后，在不看地图的情况下标注随机抽取的验证样点。</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Retraining changed {share} % of the map. The Map page shows where.</source>
      <translation>重新训练改变了全图的 {share}%。具体位置见“地图”页。</translation>
    </message>
    <message>
      <location filename="../plugin/fieldwork.py" />
      <source>Accuracy sample</source>
      <translation>验证样点</translation>
    </message>
    <message>
      <location filename="../plugin/fieldwork.py" />
      <source>There is no map yet. Press Classify first.</source>
      <translation>尚无地图。请先点击“分类”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Classify</source>
      <translation>分类</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Maps what is in view, and again whenever the labels change.</source>
      <translation>对当前视图范围制图，并在样本变化时自动更新。</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Close the preview</source>
      <translation>关闭预览</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Account for aerosol error</source>
      <translation>考虑气溶胶误差</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Shows how far a wrong guess of the haze could move the map.</source>
      <translation>显示雾霾程度估计有误时，地图可能发生多大变化。</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, +1000</source>
      <translation>Sentinel-2，+1000</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, no offset</source>
      <translation>Sentinel-2，无偏移量</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Landsat Collection 2</source>
      <translation>Landsat C2</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Reflectance, 0 to 1</source>
      <translation>反射率，0 至 1</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>ESA has added 1000 since 25 January 2022. Some providers take it off again.</source>
      <translation>自 2022 年 1 月 25 日起，ESA 在数值上加了 1000。部分数据提供方会再将其去除。</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Aerosol depth</source>
      <translation>气溶胶光学厚度</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Uncertainty</source>
      <translation>不确定度</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sun zenith</source>
      <translation>太阳天顶角</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Sensor</source>
      <translation>传感器</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Values are</source>
      <translation>数值含义</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Needed</source>
      <translation>必填</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Advanced</source>
      <translation>高级</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Fast (bqda)</source>
      <translation>快速（bqda）</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Often best (ensemble)</source>
      <translation>通常最佳（ensemble）</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sparse (rvm)</source>
      <translation>稀疏（rvm）</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As published (bqda-classic)</source>
      <translation>文献原版（bqda-classic）</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Graph network (graph)</source>
      <translation>图网络（graph）</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Gaussian</source>
      <translation>高斯</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Polynomial</source>
      <translation>多项式</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Linear: prunes bands</source>
      <translation>线性：剔除波段</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As in the labels</source>
      <translation>按样本比例</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>All equal</source>
      <translation>各类相等</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>None to build on</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Leave out what it marks</source>
      <translation>排除掩膜标记的区域</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>The file's own</source>
      <translation>文件自带值</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Your own input error</source>
      <translation>自备的输入误差</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Beside the project</source>
      <translation>工程文件旁</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Nodes</source>
      <translation>节点数</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class priors</source>
      <translation>类别先验概率</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>Random seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Earlier model</source>
      <translation>先验模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Mask</source>
      <translation>掩膜</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Scale</source>
      <translation>缩放系数</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Offset</source>
      <translation>偏移量</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations</source>
      <translation>误差实现</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Results in</source>
      <translation>结果位置</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>The project is not in a folder that can be written to.</source>
      <translation>工程不在可写入的文件夹中。</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>Stop editing '{name}', and save the project again.</source>
      <translation>请停止编辑“{name}”，然后再次保存工程。</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>Save the project again when the run has ended.</source>
      <translation>请在运行结束后再次保存工程。</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Inspect a pixel</source>
      <translation>查看像元</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Pixel</source>
      <translation>像元</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Click the map.</source>
      <translation>请点击地图。</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Nothing is mapped here.</source>
      <translation>此处没有分类结果。</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>After</source>
      <translation>加入后</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Dotted: this pixel. Lines: the classes' means.</source>
      <translation>点线：此像元。实线：各类别的均值。</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Each band is scaled to the classes' range.</source>
      <translation>各波段已按各类别的取值范围缩放。</translation>
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>BayesCover needs Python packages that this QGIS lacks. Install downloads them into your profile (about 100 MB), and changes nothing else.</source>
      <translation>此 QGIS 缺少 BayesCover 所需的 Python 软件包。点击“安装”会将其下载到您的用户配置中（约 100 MB），不作其他任何更改。</translation>
    </message>
    <message>
      <location filename="../plugin/label_fields.py" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../plugin/label_fields.py" />
      <source>Fields with broader classes, such as forest above conifer.</source>
      <translation>含有更宽泛类别的字段，例如针叶林之上的森林。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Parent fields</source>
      <translation>父类字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Class field</source>
      <translation>类别字段</translation>
    </message>
    <message>
      <location filename="../plugin/label_layer.py" />
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>New class…</source>
      <translation>新建类别…</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Could not reach</source>
      <translation>无法到达</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Delete or Backspace</source>
      <translation>删除键或退格键</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Previous point</source>
      <translation>上一个点</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Next point</source>
      <translation>下一个点</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Back</source>
      <translation>上一个</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>The new class's name</source>
      <translation>新类别的名称</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>The class could not be saved. The point or its field may be gone, or the file read-only.</source>
      <translation>无法保存类别。该点或其字段可能已被删除，或文件为只读。</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Point {number} of {count}</source>
      <translation>第 {number} 个点，共 {count} 个</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Judge the pixel in the ring from the imagery or the ground.</source>
      <translation>请根据影像或实地情况判断圆圈内像元的类别。</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Notes: {notes}</source>
      <translation>备注：{notes}</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>could not reach</source>
      <translation>无法到达</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Recorded: {answer}</source>
      <translation>已记录：{answer}</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Nothing is recorded yet.</source>
      <translation>尚无记录。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>The interval covers aerosol error only, not the map's own mistakes.</source>
      <translation>该区间仅涵盖气溶胶误差，不包括地图本身的分类错误。</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Drag to flag what lies above a threshold.</source>
      <translation>拖动以标出高于阈值的区域。</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Measuring…</source>
      <translation>正在统计…</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} ha are at {level} or above: {share} % of the map.</source>
      <translation>有 {size} 公顷不低于 {level}，占全图的 {share}%。</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} pixels are at {level} or above: {share} % of the map.</source>
      <translation>有 {size} 个像元不低于 {level}，占全图的 {share}%。</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Open the results folder</source>
      <translation>打开结果文件夹</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Export the mapped areas…</source>
      <translation>导出制图面积…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Copy as qgis_process command</source>
      <translation>复制为 qgis_process 命令</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Save the model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Load a model…</source>
      <translation>加载模型…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Map a folder of scenes…</source>
      <translation>对文件夹中的影像制图…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Labels from several years' maps…</source>
      <translation>从多年分类图生成样本…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Collect your own corrections…</source>
      <translation>汇集自备的校正结果…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Open in the Modeler</source>
      <translation>在模型构建器中打开</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>More tools</source>
      <translation>更多工具</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Try the example</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Set up</source>
      <translation>设置</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Map</source>
      <translation>地图</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Quality</source>
      <translation>质量</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Field</source>
      <translation>外业</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>BayesCover: installing</source>
      <translation>BayesCover：正在安装</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Some results are still in your QGIS profile, and not beside the project.</source>
      <translation>部分结果仍在您的 QGIS 用户配置中，而不在工程文件旁。</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>The maps and the fieldwork are now beside the project.</source>
      <translation>地图和外业数据现已位于工程文件旁。</translation>
    </message>
    <message>
      <location filename="../plugin/preview.py" />
      <source>The imagery is not in view. Zoom to it, and preview again.</source>
      <translation>影像不在当前视图内。请缩放到影像后再预览。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>These test the model on your labels. They are not the map's accuracy.</source>
      <translation>这些指标是用您的样本检验模型所得，并非地图精度。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Dots on the line mean that probabilities can be taken at face value.</source>
      <translation>点落在线上，表示概率可以直接采信。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Suspect labels</source>
      <translation>可疑样本</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Show the relevance vectors</source>
      <translation>显示相关向量</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>A saved model made these maps. See its own report.</source>
      <translation>这些地图由已保存的模型生成。请查看该模型的报告。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Click one to zoom to it.</source>
      <translation>点击任一项可缩放到该样本。</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>None were found.</source>
      <translation>未发现可疑样本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Relevance vectors</source>
      <translation>相关向量</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Combine and smooth</source>
      <translation>融合与平滑</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Add a layer</source>
      <translation>添加图层</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Tables…</source>
      <translation>表格…</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Smooth</source>
      <translation>平滑</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Radius</source>
      <translation>半径</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Add soil, slope, another date…</source>
      <translation>添加土壤、坡度、其他时相…</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Your tables</source>
      <translation>自定义表格</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Learned from the labels</source>
      <translation>从样本学习</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>No vacuity</source>
      <translation>无空缺度</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>The model's own maps are gone. Press Classify first.</source>
      <translation>模型的原始地图已不存在。请先点击“分类”。</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>The new map is neither combined nor smoothed. {cause}</source>
      <translation>新地图未经融合或平滑。{cause}</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>A layer that was combined has gone. Press Apply or Undo first.</source>
      <translation>参与融合的某个图层已不存在。请先点击“应用”或“撤销”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>Assessed map {number}</source>
      <translation>已评价的地图 {number}</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>BayesCover preview</source>
      <translation>BayesCover 预览</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(combined and smoothed)</source>
      <translation>（已融合并平滑）</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(combined)</source>
      <translation>（已融合）</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(smoothed)</source>
      <translation>（已平滑）</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>A loaded model cannot be retrained. Press 'Use labels' first.</source>
      <translation>加载的模型无法重新训练。请先点击“改用样本”。</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>The view is large, so the preview maps its middle.</source>
      <translation>视图范围较大，预览仅对其中部制图。</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>The earlier map stays as '{name}', with its accuracy report in its folder.</source>
      <translation>先前的地图保留为“{name}”，精度报告在其文件夹中。</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>BayesCover: classifying</source>
      <translation>BayesCover：正在分类</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>No other layers</source>
      <translation>无其他图层</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Add imagery and labelled polygons to the project, or start with a simulated scene.</source>
      <translation>请向工程中添加影像和已标注的多边形，或从一景模拟影像开始。</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Stack with</source>
      <translation>叠加波段</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Open product…</source>
      <translation>打开产品…</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>A Sentinel-2 or Landsat download</source>
      <translation>已下载的 Sentinel-2 或 Landsat 产品</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>New label layer…</source>
      <translation>新建样本图层…</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Use labels</source>
      <translation>改用样本</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Choose the field that holds the classes.</source>
      <translation>请选择存有类别的字段。</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Pixels</source>
      <translation>像元数</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>The imagery does not record all that this needs. Fill in: {fields}.</source>
      <translation>影像未记录所需的全部信息。请填写：{fields}。</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>These counts include the visited sites in '{name}' ({count}).</source>
      <translation>这些计数包含“{name}”中已完成的调查点（{count} 个）。</translation>
    </message>
    <message>
      <location filename="../plugin/sources.py" />
      <source>Choose the imagery first.</source>
      <translation>请先选择影像。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <location filename="../plugin/sources.py" />
      <source>Choose the labels, and stack the imagery with other layers first.</source>
      <translation>请先选择样本，并将影像与其他图层叠加。</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Features and sources</source>
      <translation>特征与数据源</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices</source>
      <translation>指数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Texture</source>
      <translation>纹理</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Power</source>
      <translation>功率</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Amplitude</source>
      <translation>振幅</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Decibels</source>
      <translation>分贝</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>From the imagery</source>
      <translation>根据影像确定</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Window</source>
      <translation>窗口</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Grey range</source>
      <translation>灰度范围</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Bands are</source>
      <translation>波段定义</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Radar is in</source>
      <translation>雷达数值</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Compare the stacked layers</source>
      <translation>比较叠加的图层</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Open the comparison</source>
      <translation>打开比较报告</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Make and stack</source>
      <translation>生成并叠加</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Tick indices, texture or both.</source>
      <translation>请勾选指数、纹理或两者。</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load a table layer…</source>
      <translation>加载表格图层…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Add a row</source>
      <translation>添加行</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load…</source>
      <translation>加载…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Learn again</source>
      <translation>重新学习</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Use these</source>
      <translation>使用这些表格</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>A parent's row gives each class's probability in that state, and sums to 1. A child's column gives each state's probability in that class, and sums to 1. A state is a name, a number, or a range such as 10 to 20. Leave a layer's numbers empty to learn them, and empty a row's state to delete it.</source>
      <translation>父节点（parent）的每一行给出该状态下各类别的概率，总和为 1。子节点（child）的每一列给出该类别下各状态的概率，总和为 1。状态可以是名称、数字或区间（如 10 to 20）。将某图层的数值留空即可从样本学习；清空某行的状态即可删除该行。</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Tables (*.csv *.tsv *.xlsx *.ods *.gpkg)</source>
      <translation>表格 (*.csv *.tsv *.xlsx *.ods *.gpkg)</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load tables</source>
      <translation>加载表格</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Save tables</source>
      <translation>保存表格</translation>
    </message>
    <message>
      <location filename="../plugin/tasks.py" />
      <source>Something unforeseen went wrong ({cause}). QGIS's log has the details.</source>
      <translation>发生意外错误（{cause}）。详情请查看 QGIS 日志。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The likeliest class. Click one to see its probability.</source>
      <translation>最可能的类别。点击某个类别可查看其概率。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Faded by confidence</source>
      <translation>按置信度淡化</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The classes, paler where they are less sure.</source>
      <translation>分类图，越不确定的地方颜色越浅。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How likely the chosen class is.</source>
      <translation>属于所选类别的可能性。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Why uncertain</source>
      <translation>不确定的原因</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Purple needs more labels. Orange needs another band or date.</source>
      <translation>紫色区域需要更多样本，橙色区域需要增加波段或时相。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How unlike your labels a pixel is. Label patches above 0.5.</source>
      <translation>像元与样本不相似的程度。请在高于 0.5 的斑块上补充样本。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Dissonance</source>
      <translation>冲突度</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How torn a pixel is between classes.</source>
      <translation>像元在类别之间难以区分的程度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Priority</source>
      <translation>优先级</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Where the class is most likely wrong: check there.</source>
      <translation>最可能分错的地方，请前往核查。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Aerosol spread</source>
      <translation>气溶胶所致离散度</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How far the haze could move the chosen class's probability.</source>
      <translation>雾霾可能使所选类别的概率变化多少。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The likeliest of the broader classes.</source>
      <translation>可能性最大的父类。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>With fallback</source>
      <translation>回退到父类</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The class, or its parent where the children are too alike.</source>
      <translation>显示类别；子类过于相似之处则显示其父类。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>What changed</source>
      <translation>变化之处</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The new class, where field sites or refining changed it.</source>
      <translation>因调查点或融合与平滑而改变之处的新类别。</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Sure</source>
      <translation>确定</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little torn between classes</source>
      <translation>类别略难区分</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Torn between classes</source>
      <translation>类别难以区分</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little unlike the labels</source>
      <translation>与样本略有不同</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Unlike anything labelled</source>
      <translation>与所有样本都不像</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Both torn and unlike the labels</source>
      <translation>既难以区分，又不像样本</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: sure</source>
      <translation>{name}：确定</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: likely</source>
      <translation>{name}：很可能</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: unsure</source>
      <translation>{name}：不确定</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Needed only if neither the sensor nor the bands' wavelengths are recorded.</source>
      <translation>仅在既未记录传感器、也未记录波段波长时才需要。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Aerosol optical depth</source>
      <translation>气溶胶光学厚度</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>At 550 nm, as the correction assumed it. Unset, it is the product's own.</source>
      <translation>大气校正所假定的 550 nm 处的值。留空则使用产品自带值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its standard uncertainty</source>
      <translation>光学厚度的标准不确定度</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Unset, it is ESA's figure for the depth's source, or 0.15 if that is unknown.</source>
      <translation>留空则使用 ESA 针对该光学厚度来源给出的数值；来源未知时为 0.15。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sun zenith angle</source>
      <translation>太阳天顶角</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees: 90 less the sun's elevation. Unset, it is the product's own.</source>
      <translation>以度为单位，即 90 减去太阳高度角。留空则使用产品自带值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Draws</source>
      <translation>抽样次数</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>How many depths to draw.</source>
      <translation>要抽取多少个光学厚度值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Depths to use instead of draws</source>
      <translation>代替抽样的光学厚度值</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Such as 0.05,0.1,0.2. Each counts as equally likely.</source>
      <translation>例如 0.05,0.1,0.2。各值视为等概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Raster of the depth</source>
      <translation>光学厚度栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sentinel-2's AOT band or a CAMS grid. Its mean over the imagery is the depth.</source>
      <translation>Sentinel-2 的 AOT 波段或 CAMS 格网。取其在影像范围内的均值作为光学厚度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its band</source>
      <translation>光学厚度栅格的波段</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Needed if the raster holds several time steps.</source>
      <translation>栅格包含多个时刻时需要指定。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Source of the depth</source>
      <translation>光学厚度的来源</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Decides the default uncertainty, where the product does not say.</source>
      <translation>产品未注明时，据此确定默认的不确定度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Aerosol type</source>
      <translation>气溶胶类型</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>6S's model of the particles.</source>
      <translation>6S 的气溶胶粒子模型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>View zenith angle</source>
      <translation>观测天顶角</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees. Unset, it is the product's own, or else 0.</source>
      <translation>以度为单位。留空则使用产品自带值，若没有则为 0。</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Relative azimuth</source>
      <translation>相对方位角</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>The view azimuth less the sun's. Unset, it is the product's own, or else 90.</source>
      <translation>观测方位角减去太阳方位角。留空则使用产品自带值，若没有则为 90。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>What the bands are</source>
      <translation>波段定义</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>For imagery whose bands have no names. One entry for each band: its name on the sensor, its wavelength, or - if it is not reflectance. Such as B02,B03,665,-</source>
      <translation>用于波段没有名称的影像。每个波段填写一项：它在传感器上的名称或波长，若不是反射率则填 -。例如 B02,B03,665,-</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Band noise</source>
      <translation>波段噪声</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In reflectance, and independent between pixels: one standard uncertainty, one for each reflectance band, or their covariance row by row.</source>
      <translation>以反射率为单位，各像元相互独立：可给出一个标准不确定度、为每个反射率波段各给一个，或逐行给出它们的协方差矩阵。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Overall accuracy</source>
      <translation>总体精度</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Its standard half-width</source>
      <translation>总体精度的常规区间半宽</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>The low end of its 95 % interval</source>
      <translation>总体精度 95% 区间的下限</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>The high end of its 95 % interval</source>
      <translation>总体精度 95% 区间的上限</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assess a map</source>
      <translation>评价地图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Estimates a map's accuracy and its classes' true areas, with 95 % intervals.</source>
      <translation>估计地图精度和各类别的真实面积，并给出 95% 区间。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Compares any class map with labelled points. From a random sample it estimates overall, user's and producer's accuracy, and each class's true area.</source>
      <translation>将任意分类图与已标注的点进行比较。若这些点为随机抽取，则估计总体精度、用户精度、生产者精度以及各类别的真实面积。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>A sample from 'Draw a sample for accuracy' records its design. For another, state the design, or only counts are given. Field sites never enter an estimate.</source>
      <translation>由“抽取验证样点”生成的样点会记录其抽样设计。其他样点请指明抽样设计，否则只给出计数。调查点一律不参与估计。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Sample</source>
      <translation>验证样点</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Points at which the true class was found.</source>
      <translation>已查明真实类别的点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Each point's true class, as the map's name or number for it.</source>
      <translation>各点的真实类别，用地图中的类别名称或编号表示。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>For points that record none. 'stratified' means at random within each of this map's classes.</source>
      <translation>用于未记录抽样设计的点。“stratified”表示在此地图的每个类别内随机抽样。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Probabilities</source>
      <translation>概率</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>With them, the report also checks their calibration.</source>
      <translation>提供后，报告还会检验概率的校准情况。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Areas and accuracy</source>
      <translation>面积与精度</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>One row for each class.</source>
      <translation>每个类别一行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Accuracy report</source>
      <translation>精度报告</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>One page, with the error matrix and a chart of the areas.</source>
      <translation>单页报告，包含误差矩阵和面积图表。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Map many scenes</source>
      <translation>多景影像批量制图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Applies one model to a folder or list of scenes, with mosaics and total areas.</source>
      <translation>将同一个模型应用于文件夹或列表中的各景影像，并生成镶嵌图和总面积。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Maps every raster and every Sentinel-2 or Landsat download in a folder or a list. It joins the maps in virtual mosaics, and counts each class's area with overlaps counted once. Where scenes overlap, the first that has data wins.</source>
      <translation>对文件夹或列表中的每个栅格和每个已下载的 Sentinel-2 或 Landsat 产品制图。各地图会拼接为虚拟镶嵌图，并统计各类别的面积，重叠部分只计一次。影像重叠处以第一景有数据的影像为准。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Run it again to go on after a stop or to add scenes: those finished with the same model and inputs are skipped. A bad scene is named, and the others are mapped.</source>
      <translation>中断后要继续，或要添加影像，再次运行即可：已用相同模型和输入完成的影像会被跳过。有问题的影像会被指出，其余照常制图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>With a Dask scheduler, its workers share the scenes out.</source>
      <translation>使用 Dask 调度器时，各景影像由其工作节点分担处理。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes (a folder, or a list file)</source>
      <translation>影像（文件夹或列表文件）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>A folder, which is searched with its subfolders, or a text file with a scene on each line. Several rasters on one line are stacked.</source>
      <translation>一个文件夹（连同子文件夹一起搜索），或每行一景影像的文本文件。同一行中的多个栅格会被叠加。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The file that 'Train a model' or 'Classify' saved.</source>
      <translation>由“训练模型”或“分类”保存的文件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Maps</source>
      <translation>地图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>CLASSES is always made. SPREAD adds aerosol intervals to the areas.</source>
      <translation>始终会生成 CLASSES。选择 SPREAD 还会给出面积的气溶胶误差区间。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Rasters for every scene</source>
      <translation>各景影像共用的栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Such as elevation. Their bands follow each scene's own, on the scene's grid.</source>
      <translation>例如高程。其波段排在各景影像自身的波段之后，并采用该影像的格网。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Mask cloud and shadow</source>
      <translation>掩膜云和阴影</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>In Sentinel-2 and Landsat downloads, by their own quality bands.</source>
      <translation>用于已下载的 Sentinel-2 和 Landsat 产品，依据其自带的质量波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>0 in every band is nodata</source>
      <translation>所有波段均为 0 时视为无数据</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>For scenes of three or more bands that state no nodata value.</source>
      <translation>适用于有三个或更多波段且未注明无数据值的影像。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Dask scheduler</source>
      <translation>Dask 调度器</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Its address, such as tcp://127.0.0.1:8786, or its scheduler file. Workers must see all files under the same paths. Unset, this computer does the work.</source>
      <translation>调度器的地址（例如 tcp://127.0.0.1:8786）或调度器文件。工作节点必须能通过相同的路径访问所有文件。留空则由本机处理。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Receives the mosaics, areas.csv, scenes.csv, and a folder of maps for each scene.</source>
      <translation>用于存放镶嵌图、areas.csv、scenes.csv，以及每景影像各自的地图文件夹。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Mosaic of classes</source>
      <translation>分类镶嵌图</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Mapped areas</source>
      <translation>制图面积</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes mapped</source>
      <translation>已制图的影像数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes finished already</source>
      <translation>此前已完成的影像数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>From imagery and labels to land-cover and uncertainty maps, in one step.</source>
      <translation>由影像和样本一步生成土地覆盖图和不确定性图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Learns the classes under the labels, then maps the whole imagery.</source>
      <translation>从样本中学习各类别，然后对整幅影像制图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Beside the classes and their probabilities, it maps vacuity (unlike anything labelled: add a class or a label there), dissonance (torn between classes: another band or date may help) and priority (where to check first).</source>
      <translation>除类别及其概率外，还会生成空缺度图（与所有样本都不像：请在该处添加类别或样本）、冲突度图（类别难以区分：增加波段或时相可能有帮助）和优先级图（应先核查何处）。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>To try it, run 'Create example data' first.</source>
      <translation>若要试用，请先运行“创建示例数据”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Collect realisations</source>
      <translation>汇集误差实现</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Gathers your own corrections of one scene, to serve as its input error.</source>
      <translation>汇集您对同一景影像的多个校正结果，作为其输入误差。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>For those who ran an atmospheric correction such as Sen2Cor many times, each time with another draw of its inputs. Each image counts as equally likely.</source>
      <translation>适用于已多次运行 Sen2Cor 等大气校正、且每次都对输入重新抽样的情形。各幅影像视为等概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>The result only lists the images, so keep them where they are. 'Draw aerosol error' gives realisations without such runs.</source>
      <translation>结果仅列出这些影像，因此请勿移动它们。“抽样气溶胶误差”无需多次校正即可生成误差实现。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Corrected images</source>
      <translation>校正后的影像</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Two or more, each one raster with the same bands and scaling.</source>
      <translation>两幅或更多，每幅都是单个栅格，且波段和缩放方式相同。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Combine with other layers</source>
      <translation>与其他图层融合</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Updates probabilities with other dates, sensors and maps, by Bayes's rule.</source>
      <translation>按贝叶斯法则，用其他时相、传感器和地图更新概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Other probability maps count as far as their vacuity allows. Rasters and vector layers count through tables, which are given or learned from the labels. Where a layer has no data it says nothing, so a second date fills a gap in the first.</source>
      <translation>其他概率图所起作用的大小取决于其空缺度。栅格和矢量图层通过表格起作用，表格可自行提供，也可从样本学习。图层在无数据处不提供信息，因此第二个时相可以填补第一个时相的缺失。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A table has the columns layer, role and state, and one for each class. A parent's rows give each class's probability in that state, and sum to 1. A child's columns give each state's probability in that class, and sum to 1.</source>
      <translation>表格包含 layer、role 和 state 列，另外每个类别各一列。父节点（parent）的每一行给出该状态下各类别的概率，总和为 1。子节点（child）的每一列给出该类别下各状态的概率，总和为 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A layer that has no rows here, or only empty cells, is learned from the labels.</source>
      <translation>若某图层在此没有对应的行，或只有空单元格，则从样本学习其表格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>To learn the tables from.</source>
      <translation>用于学习表格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>The sources repeat each other</source>
      <translation>各数据源的信息相互重复</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>As dates of one place do. Untick it to multiply them as independent evidence.</source>
      <translation>同一地区的不同时相就是如此。取消勾选则将它们作为独立证据相乘。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Ranges of a measurement</source>
      <translation>测量值的区间数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A learned table parts a layer such as slope into this many.</source>
      <translation>学习表格时，将坡度等图层划分为这么多个区间。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Pseudocount</source>
      <translation>伪计数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Pixels added to each cell of a learned table. More make it more cautious.</source>
      <translation>学习表格时，每个单元格额外加上的像元数。越多则越保守。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Tables used</source>
      <translation>所用表格</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>To edit, and to give as the tables of another run.</source>
      <translation>可编辑，并在下次运行时用作输入表格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Contradictory pixels</source>
      <translation>证据矛盾的像元数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Compare sources</source>
      <translation>比较数据源</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Finds which sensors, dates or features tell your classes apart.</source>
      <translation>找出哪些传感器、日期或特征能区分您的类别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Each raster is one source, such as a sensor, a date, elevation or texture. The report ranks each alone and in combination by cross-validated log-loss and accuracy, with intervals, and says which are worth keeping.</source>
      <translation>每个栅格是一个数据源，例如某个传感器、某个日期、高程或纹理。报告按交叉验证的对数损失和准确率（附区间）对各数据源及其组合排名，并指出哪些值得保留。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>With parent fields, it ranks them at every level of the classes.</source>
      <translation>若指定了父类字段，则在每个类别层级上分别排名。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Comparison report</source>
      <translation>比较报告</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>The rankings, and what each source adds.</source>
      <translation>排名及各数据源的贡献。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Rankings</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>One row for each combination at each level.</source>
      <translation>每个层级的每种组合一行。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Create example data (simulated)</source>
      <translation>创建示例数据（模拟）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Writes a simulated Sentinel-2 scene with training polygons and the true map.</source>
      <translation>生成一景模拟的 Sentinel-2 影像，以及训练多边形和真值图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulates a Sentinel-2 scene of forest, mixed crops, grass, a town and a river, with training polygons (class field: 'class') and the true map. It is not a real place.</source>
      <translation>模拟一景包含森林、多种作物、草地、城镇和河流的 Sentinel-2 影像，并附带训练多边形（类别字段：“class”）和真值图。该地点并非真实存在。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>No polygon covers the cloud or the quarry. Look for them in the vacuity map.</source>
      <translation>云和采石场都没有多边形覆盖。请在空缺度图中找找它们。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Add the layers to the project</source>
      <translation>将图层添加到工程</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Adds the simulated scene, its labels and its true map.</source>
      <translation>添加模拟影像及其样本和真值图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Receives the scene, the labels and the true map.</source>
      <translation>用于存放影像、样本和真值图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated true map</source>
      <translation>模拟真值图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices and texture</source>
      <translation>指数与纹理</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Makes spectral indices, texture and decibels, as more bands to classify.</source>
      <translation>生成光谱指数、纹理和分贝值，作为用于分类的附加波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices set a pixel's bands against each other. Texture describes the window around it, and parts classes of one colour, such as crowns and lawn. To use the result, classify it together with the imagery.</source>
      <translation>指数对比同一像元的不同波段。纹理描述像元周围的窗口，可区分颜色相同的类别，例如树冠和草坪。使用时，请将结果与影像一起分类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>If you choose neither, you get the usual indices that the bands allow, and also texture if there is radar or no infrared.</source>
      <translation>如果两者都不选，将生成现有波段可计算的常用指数；若有雷达波段或没有红外波段，还会生成纹理。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A model needs the same features for every image that it maps. Use the same settings, and the range of grey levels that the log gave for the first image.</source>
      <translation>模型要求所分类的每幅影像都具有相同的特征。请使用相同的设置，以及日志中为第一幅影像给出的灰度级范围。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>'usual' is the common ones that the bands allow. 'decibels' is for radar.</source>
      <translation>“usual”指现有波段可计算的常用指数。“decibels”用于雷达。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Contrast, homogeneity and entropy come from the co-occurrence of grey levels.</source>
      <translation>对比度、同质性和熵由灰度共生矩阵算出。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Texture window</source>
      <translation>纹理窗口</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Its side in pixels: an odd number up to {most}.</source>
      <translation>窗口边长（像元数）：不超过 {most} 的奇数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Radar values are</source>
      <translation>雷达数值含义</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Power and amplitude become decibels before anything else is made from them.</source>
      <translation>功率和振幅会先转换为分贝，再用于其他计算。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>For imagery whose bands have no names. One entry for each band: its role ({roles}), its name on the sensor, its wavelength, or - for any other band.</source>
      <translation>用于波段没有名称的影像。每个波段填一项：类型（{roles}）、在传感器中的名称或波长，其他波段填 -。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Bands for texture</source>
      <translation>用于纹理的波段</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Their numbers, names or roles. Unset, they are the radar bands and near-infrared (or green), or else the first band.</source>
      <translation>波段的编号、名称或类型。留空则使用雷达波段和近红外（或绿光）波段，若都没有则使用第一个波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Grey levels</source>
      <translation>灰度级数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>For co-occurrence: from 2 to {most}.</source>
      <translation>用于共生矩阵：2 至 {most}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Range of the grey levels</source>
      <translation>灰度级范围</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A low and a high value, for all bands or for each, after scaling and decibels. Unset, they are each band's 1st and 99th percentile.</source>
      <translation>一个低值和一个高值，以缩放和转换为分贝之后的值为准，可所有波段共用，也可逐波段指定。留空则使用各波段的第 1 和第 99 百分位数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Direction of co-occurrence</source>
      <translation>共生矩阵的方向</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Which neighbours are paired. 'falling' and 'rising' are the diagonals.</source>
      <translation>将哪些相邻像元配对。“falling”和“rising”为两个对角线方向。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A GeoTIFF on the imagery's grid, with a named band for each feature.</source>
      <translation>与影像格网一致的 GeoTIFF，每个特征对应一个带名称的波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Choose field sites</source>
      <translation>选取调查点</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Ranks the places whose true class would teach the model most.</source>
      <translation>选出查明真实类别后对模型帮助最大的地点，并排序。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Sites are doubtful, varied, apart from each other and from the labels, and inside patches rather than on their edges. Each says why it was chosen.</source>
      <translation>调查点的类别存疑、特征多样，彼此之间及与样本之间保持距离，且位于斑块内部而非边缘。每个点都注明入选原因。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Fill in the field 'observed', and give the layer to 'Classify' as visited sites. Sites are not a random sample, so they cannot tell the map's accuracy.</source>
      <translation>请填写“observed”字段，再将该图层作为“已完成的调查点”提供给“分类”。调查点不是随机抽取的，因此不能用来评价地图精度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>As 'Classify' or 'Predict with a model' wrote it.</source>
      <translation>由“分类”或“用模型预测”生成。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>With it, the sites vary in spectrum.</source>
      <translation>提供后，所选调查点的光谱会更多样。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Sites keep away from them, and make up for what they lack.</source>
      <translation>调查点会避开样本，并弥补其不足。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Number of sites</source>
      <translation>调查点数</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Several short rounds teach more than one long one.</source>
      <translation>分多轮、每轮少量调查，比一次大量调查更有效。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Between sites, and from the labels. Unset, it suits the map's size.</source>
      <translation>调查点之间及其与样本之间的距离。留空则根据地图大小确定。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Such as roads, rivers or land that you may enter.</source>
      <translation>例如道路、河流或允许进入的地块。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>How far from it a site may lie. Unset, it is 250.</source>
      <translation>调查点与可通行区域的最大距离。留空则为 250。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>They count as labels, and are copied into the new layer.</source>
      <translation>这些点会被视为样本，并复制到新图层中。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Satellite products</source>
      <translation>卫星产品</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Import a satellite product</source>
      <translation>导入卫星产品</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Opens a Sentinel-2 or Landsat download as one layer of cloud-free reflectance.</source>
      <translation>将已下载的 Sentinel-2 或 Landsat 产品打开为一个去云的反射率图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Takes Sentinel-2 L2A or Landsat 4 to 9 Collection 2 Level-2 as downloaded, packed or not. It gives a virtual raster with named bands, scaled to reflectance, and with cloud, shadow and saturation masked.</source>
      <translation>可直接使用下载的 Sentinel-2 L2A 或 Landsat 4 至 9 Collection 2 Level-2 产品，解压与否均可。输出为虚拟栅格，其波段已命名、已换算为反射率，云、阴影和饱和像元均已掩膜。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>No imagery is copied, so keep the download where it is. The sun's angle and the aerosol depth are recorded, and training then accounts for aerosol error.</source>
      <translation>不会复制影像，因此请勿移动下载的产品。太阳角度和气溶胶光学厚度会被记录下来，之后训练时即会考虑气溶胶误差。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Product</source>
      <translation>产品</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>The .zip or .tar, the product's folder, or any file in that folder.</source>
      <translation>.zip 或 .tar 文件、产品文件夹，或该文件夹中的任一文件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>By the product's own quality band. Untick it where bright ground is taken for cloud.</source>
      <translation>依据产品自带的质量波段。若高亮地表被误判为云，请取消勾选。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Such as B02,B03,B04,B08. By default, Sentinel-2's ten land bands or Landsat's six.</source>
      <translation>例如 B02,B03,B04,B08。默认为 Sentinel-2 的十个陆地波段或 Landsat 的六个陆地波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>At 550 nm. Landsat products state none, so give it here to have it recorded.</source>
      <translation>550 nm 处的值。Landsat 产品不提供此值，如需记录请在此填写。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Reflectance</source>
      <translation>反射率</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>A .vrt file. Its cloud mask is written beside it.</source>
      <translation>一个 .vrt 文件。其云掩膜会写入同一文件夹。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Install the missing packages</source>
      <translation>安装缺少的软件包</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Downloads numba, and scipy if QGIS lacks it, into your QGIS profile.</source>
      <translation>将 numba 下载到您的 QGIS 用户配置中；若 QGIS 缺少 scipy，也一并下载。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>BayesCover needs the Python packages numba and scipy, and most QGIS installers lack one of them. This downloads what is missing with pip, about 100 MB.</source>
      <translation>BayesCover 需要 Python 软件包 numba 和 scipy，而大多数 QGIS 安装程序缺少其中之一。此算法用 pip 下载缺少的部分，约 100 MB。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>They go into a folder of your QGIS profile. That needs no administrator's rights and no restart, and changes none of QGIS's own packages.</source>
      <translation>它们会安装到您的 QGIS 用户配置下的一个文件夹中，无需管理员权限，无需重启，也不会更改 QGIS 自带的任何软件包。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Also install Dask, version</source>
      <translation>同时安装 Dask（版本）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Only for 'Map many scenes' on a cluster. Give the cluster's version, or latest.</source>
      <translation>仅在集群上运行“多景影像批量制图”时需要。请输入集群的 Dask 版本或 latest。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Smooth a map, then sample it</source>
      <translation>平滑地图并抽样</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>From probabilities to a finished map, and the points that will measure it.</source>
      <translation>由概率得到最终地图，以及用于评价其精度的样点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Removes speckle, and draws a random sample of the smoothed map, with more points where errors are likely.</source>
      <translation>去除椒盐噪声，并从平滑后的地图中随机抽取验证样点，容易出错之处样点更多。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Fill in the field 'observed' without looking at the map. Then give the sample and these classes to 'Assess a map'.</source>
      <translation>请在不看地图的情况下填写“observed”字段，再将验证样点和此分类图提供给“评价地图”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Map, then choose field sites</source>
      <translation>制图并选取调查点</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>One round of fieldwork: maps with all that is known, and says where to go next.</source>
      <translation>一轮外业工作：利用全部已知信息制图，并指出下一步应去何处。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Trains on the labels and on the sites visited so far, maps the imagery, and chooses the places whose true class would teach the model most.</source>
      <translation>用样本和目前已完成的调查点训练模型，对影像制图，并选出其真实类别对模型最有帮助的位置。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Fill in the field 'observed', and run it again with that layer as the visited sites. Give the new sites another name.</source>
      <translation>请填写“observed”字段，再将该图层作为“已完成的调查点”重新运行。请为新的调查点另取名称。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Draw aerosol error</source>
      <translation>抽样气溶胶误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Works out what the imagery would be under other amounts of haze.</source>
      <translation>推算影像在其他雾霾程度下会是什么样。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Surface reflectance depends on the aerosol depth that the atmospheric correction assumed. This draws other likely depths, and saves how to redo the correction with each, by a table made with 6S. No imagery is copied.</source>
      <translation>地表反射率取决于大气校正所假定的气溶胶光学厚度。此算法抽取其他可能的光学厚度值，并借助 6S 生成的查找表，保存按每个值重新校正的方法。不会复制影像。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>An imported Sentinel-2 product needs no settings. For other imagery, give what its metadata lacks: sensor, scale and offset, depth and sun zenith. Elevation, radar and indices pass through unchanged.</source>
      <translation>已导入的 Sentinel-2 产品无需任何设置。对于其他影像，请补填元数据中缺少的信息：传感器、缩放系数和偏移量、光学厚度以及太阳天顶角。高程、雷达和指数波段保持不变。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Band uncertainty</source>
      <translation>波段不确定度</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Each band's standard deviation over the draws, in the imagery's units.</source>
      <translation>各波段在各次抽样间的标准差，单位与影像相同。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Folder of draws</source>
      <translation>抽样结果文件夹</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>A GeoTIFF for each draw, for other programs. BayesCover does not need them.</source>
      <translation>每次抽样生成一个 GeoTIFF，供其他程序使用。BayesCover 不需要这些文件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Predict with a model</source>
      <translation>用模型预测</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Maps classes, probabilities and uncertainty with a saved model.</source>
      <translation>用已保存的模型生成分类图、概率图和不确定性图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Applies a saved model to imagery, and maps the classes, their probabilities, what is unlike anything labelled, what is torn between classes, and where to check.</source>
      <translation>将已保存的模型应用于影像，绘出类别及其概率、与所有样本都不像的区域、类别难以区分的区域，以及需要核查的位置。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The model's bands are found by wavelength, then by name, then by position. Imagery that is clearly scaled otherwise than the model's is refused, with the scale or offset to set.</source>
      <translation>依次按波长、名称和位置匹配模型的波段。若影像的缩放方式明显与模型不同，则拒绝处理，并提示应设置的缩放系数或偏移量。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Product to map, with aerosol error</source>
      <translation>从产品到地图（考虑气溶胶误差）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>From a download and labels to maps and areas that allow for haze.</source>
      <translation>由下载的产品和样本得到考虑了雾霾影响的地图和面积。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Imports a Sentinel-2 or Landsat download, draws its aerosol error, trains a model and maps the scene. The spread and the areas' intervals show how far that error could move the result.</source>
      <translation>导入已下载的 Sentinel-2 或 Landsat 产品，对其气溶胶误差抽样，训练模型并对该景影像制图。离散度和面积区间表明该误差可能使结果变化多少。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Landsat products state no aerosol depth, so give it for them.</source>
      <translation>Landsat 产品不提供气溶胶光学厚度，因此需要自行填写。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Draw a sample for accuracy</source>
      <translation>抽取验证样点</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Draws random points whose true classes will measure a map's accuracy.</source>
      <translation>随机抽取样点，用其真实类别评价地图精度。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Only a random sample can tell how accurate a map is, and how large its classes really are. Each point records its stratum, so 'Assess a map' knows what it stands for.</source>
      <translation>只有随机抽样才能说明地图的精度和各类别的真实面积。每个样点都记录了所属的层，“评价地图”据此得知它代表的范围。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Fill in the field 'observed' without looking at the map. Do not move or skip a point because it is hard, and do not train on the sample.</source>
      <translation>请在不看地图的情况下填写“observed”字段。不要因为难以判断而移动或跳过样点，也不要用验证样点训练模型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>With it, more points go where errors are likely, which narrows the intervals.</source>
      <translation>提供后，会在容易分错的地方布设更多样点，使区间更窄。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>300, unless this or the precision is set.</source>
      <translation>若此项和允许误差均未设置，则为 300。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>The half-width of overall accuracy's 95 % interval, such as 0.03.</source>
      <translation>总体精度 95% 区间的半宽，例如 0.03。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Unset, it is stratified by class, and by priority too if that is given.</source>
      <translation>留空则按类别分层；若提供了优先级图，还会按优先级分层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Accuracy expected</source>
      <translation>预期精度</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Used to size the sample for a precision, when there is no priority map.</source>
      <translation>没有优先级图可供参考时，用于根据允许误差确定样点数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>That design needs the PRIORITY map.</source>
      <translation>该抽样设计需要 PRIORITY 优先级图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Set either COUNT or PRECISION, not both.</source>
      <translation>COUNT 和 PRECISION 只能设置其中一个。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Smooth by uncertainty</source>
      <translation>按不确定性平滑</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Lets unsure pixels borrow from their neighbours, and leaves sure ones alone.</source>
      <translation>让不确定的像元参考邻近像元，确定的像元则保持不变。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Removes speckle from a map. The less sure a pixel is, the more it borrows from its neighbours, so a sure road or stream survives even if it is one pixel wide.</source>
      <translation>去除地图中的椒盐噪声。像元越不确定，就越多地参考邻近像元，因此分类确定的道路或溪流即使只有一个像元宽也能保留。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Vacuity is left as it is, and neighbours count less as theirs rises. So what is unlike anything labelled neither disappears nor spreads.</source>
      <translation>空缺度保持不变，邻近像元的空缺度越高，其权重越小。因此，与所有样本都不像的区域既不会消失，也不会扩散。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Radius in pixels</source>
      <translation>半径（像元）</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Neighbours count less with distance, and not at all beyond this.</source>
      <translation>邻近像元越远，权重越小，超出此半径则不计。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Keep classes surer than</source>
      <translation>保留类别的概率阈值</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>A surer pixel never changes its class. Raise it to smooth more.</source>
      <translation>概率高于此值的像元不会改变类别。调高此值可加强平滑。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Labels from stable pixels</source>
      <translation>从稳定像元生成样本</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Draws training labels where several years' maps agree with confidence.</source>
      <translation>在多年地图类别一致且置信度高的地方抽取训练样本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>A pixel is stable if every year's map gives it the same class, each time with a confidence above the threshold. A random draw of such pixels trains a later year.</source>
      <translation>若某像元在各年地图中类别相同，且置信度均高于阈值，即为稳定像元。随机抽取这类像元，可用于训练之后年份的模型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>The labels repeat whatever the maps always get wrong, and avoid hard pixels. So never use them to assess a map.</source>
      <translation>这些样本会沿袭各年地图共有的错误，且避开了难分的像元，因此切勿用于评价地图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Class maps</source>
      <translation>分类图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>One for each year.</source>
      <translation>每年一幅。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Confidence maps</source>
      <translation>置信度图</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>In the same order. Maps of probabilities will do too.</source>
      <translation>顺序与分类图相同。也可使用概率图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>The confidence that every year must exceed, in the maps' own units.</source>
      <translation>每年都必须超过的置信度，单位与置信度图相同。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Shared among the classes by their stable area, with enough for the rare ones.</source>
      <translation>按各类别的稳定面积分配，并保证稀有类别有足够的点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Points with the fields 'class' and 'class_id'.</source>
      <translation>带有“class”和“class_id”字段的点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns land-cover classes from imagery and labels.</source>
      <translation>从影像和样本中学习土地覆盖类别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns each class from the pixels under its labels, and saves a model that 'Predict with a model' applies to this imagery or to more of the same kind.</source>
      <translation>从各类别的样本像元中学习并保存模型，供“用模型预测”应用于此影像或其他同类影像。</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Many small labels spread over the scene teach more than a few large ones. Give each class five or more.</source>
      <translation>分散在整景影像中的许多小样本，比少数几个大样本更有效。每个类别请提供五个或更多样本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One band for each class. The results have its classes and its grid.</source>
      <translation>每个类别一个波段。结果沿用其类别和网格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>The map that was made with them. Without it, every pixel is trusted.</source>
      <translation>与这些概率一同生成的空缺度图。若不提供，则所有像元都视为可信。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>More probabilities</source>
      <translation>其他概率图</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>From other dates or sensors. Classes meet by name.</source>
      <translation>来自其他时相或传感器。类别按名称匹配。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Their vacuity</source>
      <translation>对应的空缺度</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>In the same order.</source>
      <translation>顺序须一致。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Rasters</source>
      <translation>栅格</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One band each, of categories or measurements: soil, slope, a map.</source>
      <translation>每个栅格一个波段，值为类别或测量值，如土壤、坡度或其他地图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Vector layers</source>
      <translation>矢量图层</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Each says nothing outside its features.</source>
      <translation>各图层在其要素之外不提供信息。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Their fields</source>
      <translation>对应的字段</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One for each vector layer, parted by commas. A layer with one field needs none.</source>
      <translation>每个矢量图层一个，用逗号分隔。只有一个字段的图层无需指定。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>There is nothing to combine the map with. Give another layer.</source>
      <translation>没有可与地图融合的数据。请再指定一个图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>EVIDENCE_VACUITY needs one map for each of EVIDENCE_PROBABILITIES, or none.</source>
      <translation>EVIDENCE_VACUITY 须与 EVIDENCE_PROBABILITIES 一一对应，或全部留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>The table '{name}' cannot be opened.</source>
      <translation>无法打开表格“{name}”。</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>'{name}' has more than {most:,} rows. Is it the right table?</source>
      <translation>“{name}”超过 {most:,} 行。表格是否选对了？</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Name a field of '{name}' in EVIDENCE_FIELDS: {fields}.</source>
      <translation>请在 EVIDENCE_FIELDS 中指定“{name}”的一个字段：{fields}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Any class map, also another tool's.</source>
      <translation>任意分类图，也可以是其他工具生成的。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>One or more rasters of the same place. Their bands are stacked on the finest grid.</source>
      <translation>同一地区的一个或多个栅格。其波段会叠加到分辨率最高的格网上。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Only pixels inside these polygons, or where this raster is not zero, are used.</source>
      <translation>仅使用位于这些多边形内，或此栅格值不为零处的像元。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask marks what to leave out</source>
      <translation>掩膜标记的是要排除的区域</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Tick this for a cloud mask.</source>
      <translation>使用云掩膜时请勾选此项。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>value = stored number × scale + offset. It replaces the file's own, for the spectral bands. Leave it unset unless a message asks for it.</source>
      <translation>值 = 存储值 × 缩放系数 + 偏移量。它会替代文件中光谱波段的自带值。除非有消息提示，否则请留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Scale of the imagery</source>
      <translation>影像的缩放系数</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Offset of the imagery</source>
      <translation>影像的偏移量</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' does not exist, or is not a raster.</source>
      <translation>“{name}”不存在，或不是栅格。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' is not a raster file. A web map holds pictures, not measurements: download the imagery itself. Save any other kind of layer as a GeoTIFF first.</source>
      <translation>“{name}”不是栅格文件。网络地图提供的是图片而非观测值，请下载影像本身。其他类型的图层请先另存为 GeoTIFF。</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The file of the layer '{name}' is missing. Repair its data source.</source>
      <translation>图层“{name}”的文件已丢失。请修复其数据源。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Each label's class, as a name or a whole number.</source>
      <translation>每个样本的类别，可以是名称或整数。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Polygons, points or lines on known land cover. The maps take their style's colours.</source>
      <translation>位于已知土地覆盖类型上的多边形、点或线。结果图会沿用其样式的颜色。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Up to three fields with broader classes, such as forest above conifer and hardwood. A label may give only its parent.</source>
      <translation>最多三个含有更宽泛类别的字段，例如针叶林和阔叶林之上的森林。样本可以只标注父类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>From 'Choose field sites'. Those with an observed class join the labels.</source>
      <translation>由“选取调查点”生成。已填写观测类别的点会加入样本。</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>These labels are an accuracy sample. To assess a map that was trained on them, draw a new one with another SEED.</source>
      <translation>这些样本是验证样点。若要评价用它们训练的地图，请换一个 SEED 重新抽取验证样点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The likeliest class of each pixel.</source>
      <translation>每个像元最可能的类别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>One band for each class, from 0 to 1.</source>
      <translation>每个类别一个波段，取值为 0 至 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Vacuity (unlike anything labelled)</source>
      <translation>空缺度（与所有样本都不像）</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Above 0.5, a pixel is less typical than 95 % of held-out labelled pixels.</source>
      <translation>高于 0.5 表示该像元比 95% 的留出样本像元更不典型。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Dissonance (torn between classes)</source>
      <translation>冲突度（类别难以区分）</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>High where a pixel looks like two or more classes at once.</source>
      <translation>像元同时与两个或更多类别相似时，该值较高。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Priority (where to check)</source>
      <translation>优先级（应核查何处）</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Ranks pixels by how likely their class is wrong. It is not a probability.</source>
      <translation>按分错的可能性对像元排序。该值不是概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The probability of the likeliest class.</source>
      <translation>最可能的类别的概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Entropy</source>
      <translation>熵</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>0 where one class is certain, 1 where all are alike.</source>
      <translation>确定属于某一类别时为 0，各类别可能性相同时为 1。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each probability's standard deviation over the draws of input error.</source>
      <translation>各概率在输入误差的各次抽样间的标准差。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Parent classes, level {number}</source>
      <translation>父类，第 {number} 级</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>For a model with parent classes: the likeliest class of that level.</source>
      <translation>用于含父类的模型：该层级中可能性最大的类别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Probabilities, level {number}</source>
      <translation>概率（第 {number} 级）</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>One band for each parent class: the sum of its children's probabilities.</source>
      <translation>每个父类一个波段：其子类概率之和。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Classes, falling back to parents</source>
      <translation>分类图（可回退到父类）</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The likeliest class, or its parent where the children cannot be told apart.</source>
      <translation>可能性最大的类别；子类无法区分之处则为其父类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The mapped class's probability at the start, and after each further source.</source>
      <translation>所分类别的初始概率，以及每加入一个数据源后的概率。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Steps of belief</source>
      <translation>概率的逐步更新</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Fall back below</source>
      <translation>回退阈值</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The share of its parent's probability that a class needs, or the parent is mapped.</source>
      <translation>类别的概率在其父类概率中须达到的占比，未达到则分为父类。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Extent to map</source>
      <translation>制图范围</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Maps only this part of the imagery.</source>
      <translation>仅对影像的这一部分制图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each class's area, with a 95 % interval that covers input error only.</source>
      <translation>各类别的面积，附仅涵盖输入误差的 95% 区间。</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The extent cannot be placed on the imagery. Check its CRS.</source>
      <translation>无法将该范围定位到影像上。请检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>The Modeler graph '{path}' is missing or damaged. Install the plugin again.</source>
      <translation>模型构建器流程“{path}”缺失或已损坏。请重新安装插件。</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>Modeler graphs</source>
      <translation>模型构建器流程</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>Cancelled. The steps that had finished kept their outputs.</source>
      <translation>已取消。已完成步骤的输出仍然保留。</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>{name} cannot be '{value}'. Choose from: {options}.</source>
      <translation>{name} 不能为“{value}”。请从以下选项中选择：{options}。</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>{name} cannot be '{value}'. Give a number from {least} to {most}, with no decimal comma.</source>
      <translation>{name} 不能为“{value}”。请输入 {least} 至 {most} 的数，且不要用逗号作小数点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>BayesCover model (*.json)</source>
      <translation>BayesCover 模型 (*.json)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>HTML files (*.html)</source>
      <translation>HTML 文件 (*.html)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>The same seed gives the same result.</source>
      <translation>相同的种子会得到相同的结果。</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>A GeoPackage to fill in, in QGIS or QField. End it with .gpx to get waypoints for a GPS receiver beside it.</source>
      <translation>供在 QGIS 或 QField 中填写的 GeoPackage。若使用扩展名 .gpx，还会在其旁生成供 GPS 接收机使用的航点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>Visited field sites</source>
      <translation>已完成的调查点</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>A sample for accuracy must not train the map that it judges. Give field sites.</source>
      <translation>验证样点不能用于训练它所评价的地图。请提供调查点。</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>'{waypoints}' comes with '{layer}', which is taken. Choose another name.</source>
      <translation>“{waypoints}”会与“{layer}”一同生成，但后者的名称已被占用。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>'{waypoints}' is for finding the points. Record their classes in '{layer}'.</source>
      <translation>“{waypoints}”用于寻找各点。请在“{layer}”中记录它们的类别。</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>BayesCover realisations (*.json)</source>
      <translation>BayesCover 误差实现 (*.json)</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Account for an imported product's aerosol error</source>
      <translation>考虑已导入产品的气溶胶误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Applies where the imagery records its aerosol depth and no realisations are given.</source>
      <translation>在影像记录了气溶胶光学厚度且未提供误差实现时生效。</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>This imagery's input error, from 'Draw aerosol error' or 'Collect realisations'.</source>
      <translation>此影像的输入误差，由“抽样气溶胶误差”或“汇集误差实现”生成。</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>A small file to give to 'Classify', 'Train a model' or 'Predict with a model'.</source>
      <translation>一个小文件，供“分类”、“训练模型”或“用模型预测”使用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations do not change these maps. Ask for SPREAD or AREAS to use them.</source>
      <translation>误差实现不会改变任何结果图。若要使用它们，请输出 SPREAD 或 AREAS。</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>bqda is the fast default. ensemble pools it with rvm, a relevance vector machine, and is usually a little more accurate. bqda-classic is the published, overconfident form.</source>
      <translation>bqda 是快速的默认方法。ensemble 将其与 rvm（相关向量机）组合，通常略为准确一些。bqda-classic 是文献中的原版，其概率过于自信。</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>graph is slower, and also learns from the unlabelled pixels.</source>
      <translation>graph 较慢，还会从未标注的像元中学习。</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Basis of the machine</source>
      <translation>相关向量机的基函数</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For rvm and ensemble. The linear one prunes bands, and the report shows which it kept.</source>
      <translation>用于 rvm 和 ensemble。线性基函数会剔除波段，报告中会列出保留的波段。</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Variant of the graph network</source>
      <translation>图网络的变体</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For graph. The simpler ones are there to compare with.</source>
      <translation>用于 graph。较简单的变体供对比之用。</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Unlabelled pixels in the graph</source>
      <translation>图网络中的未标注像元数</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For graph. Training takes time in proportion. Other pixels are attached later.</source>
      <translation>用于 graph。训练时间与此数量成正比。其他像元随后再接入。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>{name} was given {count} times, but takes one layer. Join them with 'Merge vector layers', and give the result.</source>
      <translation>{name} 被指定了 {count} 次，但它只接受一个图层。请用“合并矢量图层”将它们合并，然后使用所得图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>The layer for {name} cannot be opened.</source>
      <translation>无法打开为 {name} 指定的图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', or run 'Create points layer from table', and use that layer.</source>
      <translation>“{name}”是没有几何图形的表格。请通过“添加分隔文本图层”添加它，或运行“从表格创建点图层”，然后使用所得图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' must hold points.</source>
      <translation>“{name}”必须是点图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' holds waypoints, which record no classes or strata. Fill in 'observed' in '{layer}', which is written with them, and give that.</source>
      <translation>“{name}”中是航点，不记录类别或分层信息。请在随其生成的“{layer}”中填写“observed”，然后使用该图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' begins with '{line}' instead of its columns' headings. Delete what is above them. Then add it with 'Add Delimited Text Layer', or run 'Create points layer from table', and use that layer.</source>
      <translation>“{name}”以“{line}”开头，而不是列标题。请删除列标题之上的内容，再通过“添加分隔文本图层”添加它，或运行“从表格创建点图层”，然后使用所得图层。</translation>
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>To do</source>
      <translation>待标注</translation>
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>Recorded</source>
      <translation>已记录</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>How common each class is taken to be: as among the labelled pixels, or all equal.</source>
      <translation>假定各类别所占的比例：与样本像元中的比例相同，或各类相等。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Given class priors</source>
      <translation>自定义类别先验概率</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Each class's expected share of the area. If filled in, it replaces the choice above.</source>
      <translation>各类别的预期面积占比。填写后将取代上面的选项。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Earlier model to build on</source>
      <translation>用作先验的已有模型</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A model from another scene or year. Its classes are kept, and the labels update it.</source>
      <translation>来自另一景影像或另一年份的模型。其类别会保留，并用样本对其进行更新。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Weight of the earlier model</source>
      <translation>先验模型的权重</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>What one of its pixels is worth beside a new one. Lower it if the imagery differs.</source>
      <translation>该模型的一个像元相对于一个新像元的权重。若影像有差异，请调低此值。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F1</source>
      <translation>交叉验证宏平均 F1</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F2</source>
      <translation>交叉验证宏平均 F2</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated Brier score</source>
      <translation>交叉验证 Brier 分数</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated calibration error</source>
      <translation>交叉验证校准误差</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A JSON file with which 'Predict with a model' maps other imagery.</source>
      <translation>一个 JSON 文件，供“用模型预测”对其他影像制图。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Training report</source>
      <translation>训练报告</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>One page on how well the model did on labels that it had not seen.</source>
      <translation>用一页内容说明模型在未参与训练的样本上的表现。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Reliability diagram</source>
      <translation>可靠性图</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Only rvm and ensemble have relevance vectors, and not with the linear basis. Choose one of them, or unset VECTORS.</source>
      <translation>只有 rvm 和 ensemble 才有相关向量，且不能使用线性基函数。请选择其中之一，或将 VECTORS 留空。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>The labels, most suspect first: those that look like another class or like no other.</source>
      <translation>按可疑程度从高到低排列的样本：疑似其他类别或与其他样本都不像的排在最前。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>The few labelled pixels on which a relevance vector machine rests.</source>
      <translation>相关向量机所依赖的少量样本像元。</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Looks like another class</source>
      <translation>疑似其他类别</translation>
    </message>
  </context>
</TS>
