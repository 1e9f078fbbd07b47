<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
  <!-- Model-translated. No native speaker has reviewed it, and corrections are welcome. -->
  <context>
    <name>BayesCover</name>
    <message>
      <location filename="../engine/api.py" />
      <source>Name at least one output, as in classes="classes.tif".</source>
      <translation>Indique al menos una salida, como en classes="classes.tif".</translation>
    </message>
    <message>
      <location filename="../engine/api.py" />
      <source>'{value}' is not among the choices for {name}: {options}.</source>
      <translation>'{value}' no está entre las opciones de {name}: {options}.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>Cannot read the realisations '{name}': {cause}.</source>
      <translation>No se pueden leer las realizaciones '{name}': {cause}.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>'{name}' is not a BayesCover realisations file, or is damaged. Choose the JSON file that 'Draw aerosol error' or 'Collect realisations' wrote.</source>
      <translation>'{name}' no es un archivo de realizaciones de BayesCover o está dañado. Elija el archivo JSON creado por 'Simular error por aerosoles' o 'Reunir realizaciones'.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' come from a newer BayesCover. Update the plugin.</source>
      <translation>Las realizaciones '{name}' proceden de una versión más reciente de BayesCover. Actualice el complemento.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' are damaged ({cause}). Make them again.</source>
      <translation>Las realizaciones '{name}' están dañadas ({cause}). Vuelva a generarlas.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>Sentinel-2's whole numbers need SCALE=0.0001.</source>
      <translation>Los valores enteros de Sentinel-2 requieren SCALE=0.0001.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>If the provider has already removed Sentinel-2's offset, set OFFSET=0.</source>
      <translation>Si el proveedor ya quitó el desplazamiento de Sentinel-2, indique OFFSET=0.</translation>
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>The values of '{name}' cannot be reflectance: much of band {band} comes out near {value:.3g}. Set SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). {hint}</source>
      <translation>Los valores de '{name}' no pueden ser reflectancia: gran parte de la banda {band} queda cerca de {value:.3g}. Indique SCALE y OFFSET (reflectancia = número almacenado × SCALE + OFFSET). {hint}</translation>
    </message>
    <message>
      <location filename="../engine/dependencies.py" />
      <source>BayesCover needs the Python package '{name}', which QGIS cannot load ({cause}). Press Install in the BayesCover panel, or run bayescover:installdependencies.</source>
      <translation>BayesCover necesita el paquete de Python '{name}', que QGIS no puede cargar ({cause}). Pulse Instalar en el panel de BayesCover o ejecute bayescover:installdependencies.</translation>
    </message>
    <message>
      <location filename="../engine/dependencies.py" />
      <source>A scheduler needs the Python package 'distributed' ({cause}). Run bayescover:installdependencies with DASK, or unset SCHEDULER.</source>
      <translation>Un planificador necesita el paquete de Python 'distributed' ({cause}). Ejecute bayescover:installdependencies con DASK, o deje SCHEDULER sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>The codes of '{layer}' are too long to tell apart. Renumber them.</source>
      <translation>Los códigos de '{layer}' son demasiado largos para distinguirlos. Vuelva a numerarlos.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>'{layer}' holds numbers, but its table has the state '{state}'. Write states such as 3, 10 to 20.5, &lt; 10 or &gt;= 1200.</source>
      <translation>'{layer}' contiene números, pero su tabla tiene el estado '{state}'. Escriba estados como 3, 10 to 20.5, &lt; 10 o &gt;= 1200.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/states.py" />
      <source>The states '{first}' and '{second}' of '{layer}' overlap.</source>
      <translation>Los estados '{first}' y '{second}' de '{layer}' se superponen.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table must say in a column 'layer' which layer a row is for.</source>
      <translation>La tabla debe indicar en una columna 'layer' a qué capa corresponde cada fila.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has no rows. Add one for each state of each layer.</source>
      <translation>La tabla no tiene filas. Añada una por cada estado de cada capa.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has no column 'state', and begins with '{start}'. Its first line must be: layer, role, state, and then the classes. Delete any line above that.</source>
      <translation>La tabla no tiene la columna 'state' y empieza por '{start}'. Su primera línea debe ser: layer, role, state y, después, las clases. Elimine las líneas que haya encima.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table has letters that cannot be read. Save it as CSV UTF-8.</source>
      <translation>La tabla tiene letras que no se pueden leer. Guárdela como CSV UTF-8.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table's column '{name}' comes twice, or is not one of the classes: {all}.</source>
      <translation>La columna '{name}' de la tabla aparece dos veces o no es una de las clases: {all}.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The table lacks a column for: {names}.</source>
      <translation>En la tabla falta una columna para: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The role of '{layer}' is {roles}. It must be either 'parent' or 'child'.</source>
      <translation>La función de '{layer}' es {roles}. Debe ser 'parent' o 'child'.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The state '{state}' of '{layer}' may be in thousands, as the table has decimal commas. Write it without the point, or with a fourth decimal.</source>
      <translation>El estado '{state}' de '{layer}' puede estar en miles, pues la tabla usa comas decimales. Escríbalo sin el punto o con un cuarto decimal.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>Both the rows and the columns of '{layer}' sum to 1. State its role.</source>
      <translation>Tanto las filas como las columnas de '{layer}' suman 1. Indique su papel en 'role'.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The row '{name}' of the parent '{layer}' sums to {sum:g}, not 1.</source>
      <translation>La fila '{name}' de la capa padre '{layer}' suma {sum:g}, no 1.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>The column '{name}' of the child '{layer}' sums to {sum:g}, not 1.</source>
      <translation>La columna '{name}' de la capa hija '{layer}' suma {sum:g}, no 1.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>A row of '{layer}' has no state. Fill it in, or delete the row.</source>
      <translation>Una fila de '{layer}' no tiene estado. Rellénelo o elimine la fila.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>'{layer}' has two rows for '{states}'. Delete one.</source>
      <translation>'{layer}' tiene dos filas para '{states}'. Elimine una.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>'{layer}' has {count} states, and the limit is {most}. Merge some.</source>
      <translation>'{layer}' tiene {count} estados y el límite es {most}. Agrupe algunos.</translation>
    </message>
    <message>
      <location filename="../engine/evidence/tables.py" />
      <source>In the table of '{layer}', row '{state}' and column '{name}' hold '{text}'. Give a number from 0 to 1, such as 0.25 or 25 %.</source>
      <translation>En la tabla de '{layer}', la celda de la fila '{state}' y la columna '{name}' contiene '{text}'. Indique un número de 0 a 1, como 0.25 o 25 %.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>No index can be made from these bands: {names}. {remedy}</source>
      <translation>No se puede calcular ningún índice con estas bandas: {names}. {remedy}</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>The radar bands are used as they are. Set RADAR to work in decibels.</source>
      <translation>Las bandas de radar se usan tal cual. Indique RADAR para trabajar en decibelios.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>RADAR is set, but these bands all seem optical: {names}. Unset it, or give the polarisations in BANDS, such as vv,vh.</source>
      <translation>Se indicó RADAR, pero todas estas bandas parecen ópticas: {names}. Déjelo sin definir o indique las polarizaciones en BANDS, como vv,vh.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>TEXTURE_BANDS holds '{word}', which is none of these bands: {names}. Give a band's name, or its number from 1 to {count}.</source>
      <translation>TEXTURE_BANDS contiene '{word}', que no es ninguna de estas bandas: {names}. Indique el nombre de una banda o su número, de 1 a {count}.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>These settings give no feature. Choose INDICES or TEXTURE.</source>
      <translation>Estos ajustes no generan ninguna variable. Elija INDICES o TEXTURE.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>These settings give {count} features, and the limit is {most}. Choose fewer INDICES, TEXTURE measures or TEXTURE_BANDS.</source>
      <translation>Estos ajustes generan {count} variables y el límite es {most}. Elija menos INDICES, medidas de TEXTURE o TEXTURE_BANDS.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>{index} needs {roles}, and no band is known as that among {names}. {remedy}</source>
      <translation>{index} necesita {roles}, y no se reconoce como tal ninguna banda entre {names}. {remedy}</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>'{index}' depends on what the radar's values are. Set RADAR to power, amplitude or decibels.</source>
      <translation>'{index}' depende de qué representan los valores del radar. Indique power, amplitude o decibels en RADAR.</translation>
    </message>
    <message>
      <location filename="../engine/features/choosing.py" />
      <source>Set SENSOR if the bands have its names, such as B04. Otherwise give each band's role in BANDS, such as blue,green,red,nir.</source>
      <translation>Indique SENSOR si las bandas llevan los nombres del sensor, como B04. Si no, indique la función de cada banda en BANDS, como blue,green,red,nir.</translation>
    </message>
    <message>
      <location filename="../engine/features/texture_settings.py" />
      <source>WINDOW is {window}. Give an odd number from 3 to {most}.</source>
      <translation>WINDOW es {window}. Indique un número impar de 3 a {most}.</translation>
    </message>
    <message>
      <location filename="../engine/features/texture_settings.py" />
      <source>LEVELS is {levels}. Give a number from 2 to {most}.</source>
      <translation>LEVELS es {levels}. Indique un número de 2 a {most}.</translation>
    </message>
    <message>
      <location filename="../engine/file_types.py" />
      <source>'{path}' cannot be written as that type of file. End it with {suffixes}.</source>
      <translation>'{path}' no se puede escribir en ese tipo de archivo. Termine el nombre en {suffixes}.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>All packages are there already.</source>
      <translation>Todos los paquetes ya están instalados.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installed. BayesCover is ready.</source>
      <translation>Instalación terminada. BayesCover está listo.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>DASK holds '{text}'. Give your cluster's Dask version, such as 2026.8.0, or latest.</source>
      <translation>DASK contiene '{text}'. Indique la versión de Dask de su clúster, como 2026.8.0, o latest.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installing {names} in '{folder}'.</source>
      <translation>Instalando {names} en '{folder}'.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>QGIS's Python has no pip. Add it first (on Debian or Ubuntu: python3-pip).</source>
      <translation>El Python de QGIS no tiene pip. Instálelo primero (en Debian o Ubuntu: python3-pip).</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Check the network connection, and any proxy.</source>
      <translation>Compruebe la conexión de red y el proxy, si lo hay.</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>the OSGeo4W Shell</source>
      <translation>la consola OSGeo4W Shell</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>a terminal</source>
      <translation>una terminal</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>The packages could not be installed. {hint} Then try again, or run this in {shell} and restart QGIS:</source>
      <translation>No se pudieron instalar los paquetes. {hint} Después, vuelva a intentarlo, o ejecute esto en {shell} y reinicie QGIS:</translation>
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>numba or scipy is installed but does not load ({cause}). Upgrade or remove it with the tool that installed it, delete '{folder}' if it exists, and restart QGIS.</source>
      <translation>numba o scipy está instalado, pero no se carga ({cause}). Actualícelo o desinstálelo con la herramienta que lo instaló, elimine '{folder}' si existe y reinicie QGIS.</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
      <location filename="../engine/models/answers.py" />
      <source>{source} has '{name}' ({count}), which looks like a slip for '{meant}'. Correct it, or if it is another class, give it a name that differs more.</source>
      <translation>{source} contiene '{name}' ({count}), que parece una errata de '{meant}'. Corríjalo o, si es otra clase, póngale un nombre que se distinga más.</translation>
    </message>
    <message>
      <location filename="../engine/models/band_matching.py" />
      <source>The imagery lacks bands that the model needs: {missing}. It has {offered}. Add them, or train a model on the bands that you have.</source>
      <translation>A las imágenes les faltan bandas que el modelo necesita: {missing}. Tienen {offered}. Añada las que faltan o entrene un modelo con las bandas disponibles.</translation>
    </message>
    <message>
      <location filename="../engine/models/band_matching.py" />
      <source>'{name}' was made with other grey levels than the model's. Make the features again with RANGE={range}.</source>
      <translation>'{name}' se generó con niveles de gris distintos de los del modelo. Vuelva a generar las variables con RANGE={range}.</translation>
    </message>
    <message>
      <location filename="../engine/models/family.py" />
      <source>This map mixes classes with their parents, so their areas overlap. Assess the map of the classes, or of one level.</source>
      <translation>Este mapa mezcla clases con sus clases superiores, por lo que sus áreas se superponen. Evalúe el mapa de clases o el de un solo nivel.</translation>
    </message>
    <message>
      <location filename="../engine/models/family.py" />
      <source>Some points give only a parent class ({names}). Give their classes, or assess the map of that level.</source>
      <translation>Algunos puntos solo indican una clase superior ({names}). Indique sus clases o evalúe el mapa de ese nivel.</translation>
    </message>
    <message>
      <location filename="../engine/models/label_paths.py" />
      <source>Class '{name}' lies under both '{first}' and '{second}'. Give it one parent, or give the two classes a name or number each.</source>
      <translation>La clase '{name}' pertenece tanto a '{first}' como a '{second}'. Asígnele una sola clase superior, o dé a cada una de las dos clases su propio nombre o número.</translation>
    </message>
    <message>
      <location filename="../engine/models/label_paths.py" />
      <source>'{field}' is empty for {names}, and already has another class with that value. Fill it in.</source>
      <translation>'{field}' está vacío para {names} y ya tiene otra clase con ese valor. Rellénelo.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' mixes whole numbers with {texts}. Those get ids from {first} on.</source>
      <translation>'{field}' mezcla números enteros con {texts}. Estos textos reciben ID a partir de {first}.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>Class ids must lie within ±{most}, but '{field}' holds {ids}. Renumber them.</source>
      <translation>Los ID de clase deben estar dentro de ±{most}, pero '{field}' contiene {ids}. Cambie su numeración.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>The labels and the prior model name their classes differently, one by number and one by name. Label with the model's classes: {names}.</source>
      <translation>Las etiquetas y el modelo anterior identifican sus clases de forma distinta: en un caso por número y en el otro por nombre. Etiquete con las clases del modelo: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>No label has a value in '{field}'. Fill it in, or choose another field.</source>
      <translation>Ninguna etiqueta tiene valor en '{field}'. Rellene ese campo o elija otro.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds one class only ({names}). Label at least two classes.</source>
      <translation>'{field}' contiene una sola clase ({names}). Etiquete al menos dos clases.</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds {count} classes, and the limit is {most}. Is it the class field?</source>
      <translation>'{field}' contiene {count} clases y el límite es {most}. ¿Es ese el campo de clase?</translation>
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>{spellings} are taken as one class, '{name}'.</source>
      <translation>{spellings} se consideran una sola clase, '{name}'.</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>Cannot read the model '{name}': {cause}.</source>
      <translation>No se puede leer el modelo '{name}': {cause}.</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>'{name}' is not a BayesCover model, or is damaged. Choose the JSON file that 'Train a model' wrote.</source>
      <translation>'{name}' no es un modelo de BayesCover o está dañado. Elija el archivo JSON creado por 'Entrenar un modelo'.</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' comes from a newer BayesCover. Update the plugin.</source>
      <translation>El modelo '{name}' procede de una versión más reciente de BayesCover. Actualice el complemento.</translation>
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' is damaged ({cause}). Restore it, or train it again.</source>
      <translation>El modelo '{name}' está dañado ({cause}). Restáurelo o vuelva a entrenarlo.</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors name '{name}', which is not one of the classes: {all}.</source>
      <translation>Las probabilidades a priori mencionan '{name}', que no es una de las clases: {all}.</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors give two shares for: {names}. Name each class once, or else its parent.</source>
      <translation>Las probabilidades a priori dan dos proporciones para: {names}. Indique una sola vez cada clase, o bien su clase superior.</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors lack a share for: {names}.</source>
      <translation>En las probabilidades a priori falta la proporción de: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The prior of '{name}' is '{text}'. Give a number above 0, such as 0.25 or 25 %.</source>
      <translation>La probabilidad a priori de '{name}' es '{text}'. Indique un número mayor que 0, como 0.25 o 25 %.</translation>
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>The values in '{name}' are about {factor:g} times those that the model was trained on. State the scaling (value = stored number × SCALE + OFFSET), probably {remedy}.</source>
      <translation>Los valores de '{name}' son unas {factor:g} veces los usados para entrenar el modelo. Indique el escalado (valor = número almacenado × SCALE + OFFSET), probablemente {remedy}.</translation>
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>Every band of '{name}' differs from the model's by about {shift:+g}, with its spread unchanged. Sentinel-2 products since 2022 carry this offset. Set OFFSET={undo:g} to undo it, or OFFSET={keep:g} to map the values as they are.</source>
      <translation>Todas las bandas de '{name}' difieren de las del modelo en aproximadamente {shift:+g}, con la misma dispersión. Los productos Sentinel-2 llevan este desplazamiento desde 2022. Indique OFFSET={undo:g} para deshacerlo, u OFFSET={keep:g} para clasificar los valores tal como están.</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>Give at most {most} parent fields.</source>
      <translation>Indique como máximo {most} campos de clase superior.</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>The prior model has {old} levels of classes, and the labels have {new}. Give the parent fields that it was trained with, or none.</source>
      <translation>El modelo anterior tiene {old} niveles de clases y las etiquetas tienen {new}. Indique los campos de clase superior con los que se entrenó, o ninguno.</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>'{field}' is the same for every label, so it adds nothing. Leave it out of PARENTS.</source>
      <translation>'{field}' es igual en todas las etiquetas, así que no aporta nada. Quítelo de PARENTS.</translation>
    </message>
    <message>
      <location filename="../engine/models/taxonomy.py" />
      <source>'{child}' is the only class under '{parent}', so labels that say only '{parent}' will be mapped as '{child}'. If they are something else, give them a class.</source>
      <translation>'{child}' es la única clase dentro de '{parent}', así que las etiquetas que solo indican '{parent}' se clasificarán como '{child}'. Si son otra cosa, asígneles una clase.</translation>
    </message>
    <message>
      <location filename="../engine/raster/class_map.py" />
      <source>'{name}' holds nothing but nodata.</source>
      <translation>'{name}' solo contiene píxeles sin datos.</translation>
    </message>
    <message>
      <location filename="../engine/raster/class_map.py" />
      <source>'{name}' must have one band of whole numbers, with at most {most} classes.</source>
      <translation>'{name}' no es un mapa de clases: debe tener una sola banda, con {most} valores enteros distintos como máximo.</translation>
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' has {count} bands. Set AOD_BAND to the one nearest in time to the imagery.</source>
      <translation>El ráster de aerosoles '{name}' tiene {count} bandas. Indique en AOD_BAND la más cercana en el tiempo a las imágenes.</translation>
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' does not cover the imagery. Check its CRS.</source>
      <translation>El ráster de aerosoles '{name}' no cubre las imágenes. Compruebe su SRC.</translation>
    </message>
    <message>
      <location filename="../engine/raster/gdal_calls.py" />
      <source>Cannot read '{name}'. It may be damaged or incomplete, or have moved. ({cause})</source>
      <translation>No se puede leer '{name}'. Puede que esté dañado o incompleto, o que se haya movido. ({cause})</translation>
    </message>
    <message>
      <location filename="../engine/raster/measures.py" />
      <source>'{name}' must have one band, with values from 0 to 1.</source>
      <translation>'{name}' debe tener una sola banda, con valores de 0 a 1.</translation>
    </message>
    <message>
      <location filename="../engine/raster/metres.py" />
      <source>'{name}' has no CRS, so its places and areas are unknown. Assign one.</source>
      <translation>'{name}' no tiene SRC, por lo que se desconocen sus ubicaciones y áreas. Asígnele uno.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>The bands of '{name}' sum to about {sum:.3g}, so they are no probabilities.</source>
      <translation>Las bandas de '{name}' suman cerca de {sum:.3g}, así que no son probabilidades.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' must have a band of probabilities for each of 2 to {most} classes.</source>
      <translation>'{name}' debe tener una banda de probabilidades por clase, con entre 2 y {most} clases.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>Two bands of '{name}' name the same class.</source>
      <translation>Dos bandas de '{name}' nombran la misma clase.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>The bands of '{name}' state no PRIOR, so its classes count as equally common.</source>
      <translation>Las bandas de '{name}' no indican PRIOR, así que sus clases se consideran igual de frecuentes.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' is given no vacuity, so it is trusted everywhere.</source>
      <translation>No se indicó la vacuidad de '{name}', así que se considera fiable en todas partes.</translation>
    </message>
    <message>
      <location filename="../engine/raster/probability_map.py" />
      <source>'{name}' is a map of {kind}. Give the vacuity map instead.</source>
      <translation>'{name}' es un mapa de {kind}. Indique el mapa de vacuidad.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' holds several products: {products}. Choose a file of one of them.</source>
      <translation>'{name}' contiene varios productos: {products}. Elija un archivo de uno de ellos.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' is no product that BayesCover knows. Choose a Sentinel-2 L2A product (.SAFE, .zip, MTD_MSIL2A.xml or a folder of bands) or a Landsat Collection 2 Level-2 product (folder, .tar or MTL). Other imagery can be classified as it is.</source>
      <translation>'{name}' no es un producto que BayesCover reconozca. Elija un producto Sentinel-2 L2A (.SAFE, .zip, MTD_MSIL2A.xml o una carpeta de bandas) o un producto Landsat Colección 2 Nivel 2 (carpeta, .tar o MTL). Las demás imágenes se pueden clasificar tal como están.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>The product '{path}' does not exist.</source>
      <translation>El producto '{path}' no existe.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>'{name}' holds too many files to be one product. Choose its own folder.</source>
      <translation>'{name}' contiene demasiados archivos para ser un solo producto. Elija la carpeta del propio producto.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot open the archive '{name}'. It may be incomplete: get it again.</source>
      <translation>No se puede abrir el archivo comprimido '{name}'. Puede que esté incompleto: vuelva a descargarlo.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot read the metadata '{name}' ({cause}). Download the product again.</source>
      <translation>No se pueden leer los metadatos '{name}' ({cause}). Vuelva a descargar el producto.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>'{name}' is not from Landsat's Collection 2. Download that version of it.</source>
      <translation>'{name}' no pertenece a la Colección 2 de Landsat. Descargue la versión de esa colección.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>QA_RADSAT is missing: saturated pixels may stay in.</source>
      <translation>Falta QA_RADSAT: pueden quedar píxeles saturados.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' lacks these bands: {missing}. Download them, or set BANDS to some of those that it has ({present}).</source>
      <translation>A '{name}' le faltan estas bandas: {missing}. Descárguelas o indique en BANDS algunas de las que tiene ({present}).</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' is a top-of-atmosphere (Level-1) product. Download its Level-2 product, which holds surface reflectance.</source>
      <translation>'{name}' es un producto en el tope de la atmósfera (Nivel 1). Descargue su producto de Nivel 2, que contiene reflectancia de superficie.</translation>
    </message>
    <message>
      <location filename="../engine/raster/products/sentinel2.py" />
      <source>'{name}' stands in for a missing 10 m band.</source>
      <translation>'{name}' sustituye a una banda de 10 m que falta.</translation>
    </message>
    <message>
      <location filename="../engine/raster/provenance.py" />
      <source>'{first}' and '{second}' were made by different models.</source>
      <translation>'{first}' y '{second}' se generaron con modelos distintos.</translation>
    </message>
    <message>
      <location filename="../engine/raster/provenance.py" />
      <source>Give maps from one run. After training again, write all of the maps again.</source>
      <translation>Indique mapas de una misma ejecución. Tras reentrenar, vuelva a generar todos los mapas.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>'{path}' does not exist. Give a folder of scenes, or a file that lists them.</source>
      <translation>'{path}' no existe. Indique una carpeta de escenas o un archivo que las enumere.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>There is no scene in '{name}'. A scene is a raster, or a Sentinel-2 or Landsat product.</source>
      <translation>No hay ninguna escena en '{name}'. Una escena es un ráster o un producto de Sentinel-2 o Landsat.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/finding.py" />
      <source>There are {count:,} scenes, and the limit is {most:,}. Split the batch.</source>
      <translation>Hay {count:,} escenas y el límite es {most:,}. Divida el lote.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>Files that are not scenes: {names}.</source>
      <translation>Archivos que no son escenas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>Passed over, because another scene has the same pixels: {names}.</source>
      <translation>Se omiten porque otra escena tiene los mismos píxeles: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/folders.py" />
      <source>'{name}' holds too many files to search. List the scenes in a file.</source>
      <translation>'{name}' contiene demasiados archivos para buscar en ella. Enumere las escenas en un archivo.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/lists.py" />
      <source>Lines that name no scene: {lines}.</source>
      <translation>Líneas que no indican ninguna escena: {lines}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/lists.py" />
      <source>'{name}' is not a list in UTF-8 text. Save it as UTF-8, a scene per line.</source>
      <translation>'{name}' no es una lista en texto UTF-8. Guarde el archivo como UTF-8, con una escena por línea.</translation>
    </message>
    <message>
      <location filename="../engine/raster/scenes/scene.py" />
      <source>Cannot read '{name}': {cause}.</source>
      <translation>No se puede leer '{name}': {cause}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' has no bands of its own. Use its sublayers instead: {parts}.</source>
      <translation>'{name}' no tiene bandas propias. Use sus subcapas: {parts}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' holds complex numbers. Convert it to amplitude or decibels first.</source>
      <translation>'{name}' contiene números complejos. Conviértalo primero a amplitud o decibelios.</translation>
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' is placed by control points only. Warp it onto a grid first.</source>
      <translation>'{name}' solo está georreferenciado mediante puntos de control. Reproyéctelo primero a una cuadrícula.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>A scale of 0 would erase the imagery. Leave it unset instead.</source>
      <translation>Una escala de 0 anularía los valores de las imágenes. Déjela sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not cover all of '{other}'. Clip both to the same extent.</source>
      <translation>'{name}' no cubre '{other}' por completo. Recorte ambos a la misma extensión.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>No imagery was given. Choose at least one raster.</source>
      <translation>No se indicaron imágenes. Elija al menos un ráster.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>The imagery has {count} bands, and the limit is {most}. Choose fewer.</source>
      <translation>Las imágenes tienen {count} bandas y el límite es {most}. Elija menos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' has no CRS. Its coordinates are taken to match the other layers'.</source>
      <translation>'{name}' no tiene SRC. Se supone que sus coordenadas coinciden con las de las demás capas.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>Band {number} of '{name}' is an alpha band. It serves as a mask.</source>
      <translation>La banda {number} de '{name}' es una banda alfa. Se usa como máscara.</translation>
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not overlap '{other}'. Rasters are stacked as bands of one place: check their CRS, and merge neighbouring tiles first.</source>
      <translation>'{name}' no se superpone con '{other}'. Los rásteres se apilan como bandas de un mismo lugar: compruebe sus SRC y combine primero las teselas vecinas.</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: not {name}</source>
      <translation>0: no es {name}</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: surely {name}</source>
      <translation>1: con certeza {name}</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: like the labels</source>
      <translation>0: similar a las etiquetas</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: unlike anything labelled</source>
      <translation>1: distinto de todo lo etiquetado</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: one class stands out</source>
      <translation>0: destaca una clase</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: torn between classes</source>
      <translation>1: ambiguo entre clases</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: probably right</source>
      <translation>0: probablemente correcto</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: check first</source>
      <translation>1: verificar primero</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: {name} is steady</source>
      <translation>0: {name} es estable</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0.2 or more: {name} depends on the haze</source>
      <translation>0.2 o más: {name} depende de la bruma</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: unsure</source>
      <translation>0: dudoso</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: sure</source>
      <translation>1: seguro</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>0: one class</source>
      <translation>0: una sola clase</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>1: all classes alike</source>
      <translation>1: todas las clases por igual</translation>
    </message>
    <message>
      <location filename="../engine/raster/styles.py" />
      <source>The style of '{name}' would replace that of '{other}'. Choose another name.</source>
      <translation>El estilo de '{name}' reemplazaría el de '{other}'. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../engine/raster/vector_reader.py" />
      <source>'{name}' holds no geometry.</source>
      <translation>'{name}' no contiene geometrías.</translation>
    </message>
    <message>
      <location filename="../engine/raster/vector_reader.py" />
      <source>Choose one layer of '{name}' ({layers}), as in '{name}|layername=NAME'.</source>
      <translation>Elija una capa de '{name}' ({layers}), como en '{name}|layername=NAME'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask '{name}' must hold polygons, or be a raster.</source>
      <translation>La máscara '{name}' debe contener polígonos o ser un ráster.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' has no field '{field}'. Choose one of: {fields}.</source>
      <translation>'{name}' no tiene el campo '{field}'. Elija uno de estos: {fields}.</translation>
    </message>
    <message>
      <location filename="../engine/raster/vectors.py" />
      <source>'{name}' holds other layers ({layers}). Give this output a file of its own.</source>
      <translation>'{name}' contiene otras capas ({layers}). Asigne a esta salida un archivo propio.</translation>
    </message>
    <message>
      <location filename="../engine/raster/vectors.py" />
      <source>'{name}' holds observations, which would be lost. Choose another name.</source>
      <translation>'{name}' contiene observaciones que se perderían. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map agrees with {right:.0f} of {count:.0f} points.</source>
      <translation>El mapa coincide con {right:.0f} de {count:.0f} puntos.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>They were chosen for being doubtful, so this says nothing of the map's accuracy.</source>
      <translation>Se eligieron por ser dudosos, así que esto no dice nada de la exactitud del mapa.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Nothing says that they were drawn at random, so nothing is estimated. If they were, set DESIGN.</source>
      <translation>Nada indica que se eligieran al azar, así que no se estima nada. Si fue así, indique DESIGN.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map's accuracy is not estimable. The points only bound it, from {low} to {high}.</source>
      <translation>La exactitud del mapa no es estimable. Los puntos solo la acotan entre {low} y {high}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>The map is right on {value} of its area (95 % interval: {low} to {high}).</source>
      <translation>El mapa acierta en el {value} de su área (intervalo del 95 %: de {low} a {high}).</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Mapped with {method}, by model {model}.</source>
      <translation>Clasificado con {method}, por el modelo {model}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Then smoothed, with a radius of {radius} pixels.</source>
      <translation>Después, suavizado con un radio de {radius} píxeles.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Then combined with other layers.</source>
      <translation>Después, combinado con otras capas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Neither smoothed nor combined.</source>
      <translation>Sin suavizar ni combinar.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Land-cover map: accuracy and areas</source>
      <translation>Mapa de cobertura del suelo: exactitud y áreas</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Error matrix in points</source>
      <translation>Matriz de error en puntos</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Those on the diagonal agree.</source>
      <translation>Los de la diagonal coinciden.</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>95 % interval</source>
      <translation>Intervalo 95 %</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Standard ±</source>
      <translation>± estándar</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Mapped (ha)</source>
      <translation>Clasificada (ha)</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Estimated (ha)</source>
      <translation>Estimada (ha)</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Map accuracy</source>
      <translation>Exactitud del mapa</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Overall</source>
      <translation>Global</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Each cell's estimated share of the map's area.</source>
      <translation>La proporción estimada del área del mapa que corresponde a cada celda.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Areas</source>
      <translation>Áreas</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Bars are the true areas as the sample estimates them, with their 95 % intervals. Diamonds are what the map shows. Quote the estimate: a map's own count is biased.</source>
      <translation>Las barras son las áreas verdaderas estimadas con la muestra, con sus intervalos del 95 %. Los rombos son lo que indica el mapa. Cite la estimación: el recuento del propio mapa está sesgado.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>User's accuracy is the share of what is mapped as a class that belongs to it. Producer's accuracy is the share of a class that is mapped as such.</source>
      <translation>La exactitud del usuario es la proporción de lo asignado a una clase que realmente pertenece a ella. La exactitud del productor es la proporción de una clase que se clasifica como tal.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>User's</source>
      <translation>Del usuario</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Producer's</source>
      <translation>Del productor</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Error matrix in area</source>
      <translation>Matriz de error en área</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>not estimable</source>
      <translation>no estimable</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Mapped as</source>
      <translation>Clasificado como</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Found to be</source>
      <translation>Observado como</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Weighted by area, the map was {sure} sure, and on average {gap} percentage points off. Log-loss {loss}, Brier score {brier}.</source>
      <translation>Ponderando por área, el mapa tuvo una confianza del {sure} y se desvió {gap} puntos porcentuales en promedio. Pérdida logarítmica: {loss}; puntuación de Brier: {brier}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Reliability of the probabilities</source>
      <translation>Fiabilidad de las probabilidades</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A simple random sample of {count:.0f} points.</source>
      <translation>Una muestra aleatoria simple de {count:.0f} puntos.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A random sample of {count:.0f} points, stratified by mapped class.</source>
      <translation>Una muestra aleatoria de {count:.0f} puntos, estratificada por clase del mapa.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>A random sample of {count:.0f} points, stratified by mapped class and priority.</source>
      <translation>Una muestra aleatoria de {count:.0f} puntos, estratificada por clase del mapa y prioridad.</translation>
    </message>
    <message>
      <location filename="../engine/reports/assessment.py" />
      <source>Estimates and the standard ± follow Olofsson et al. (2014) and Stehman (2014). That ± is too narrow for rare classes, so the 95 % intervals come from Dirichlet posteriors.</source>
      <translation>Las estimaciones y el ± estándar siguen a Olofsson et al. (2014) y Stehman (2014). Ese ± es demasiado estrecho para las clases raras, por lo que los intervalos del 95 % proceden de distribuciones a posteriori de Dirichlet.</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>{share} of the pixels</source>
      <translation>{share} de los píxeles</translation>
    </message>
    <message>
      <location filename="../plugin/charts.py" />
      <source>Probability stated</source>
      <translation>Probabilidad indicada</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Share that was right</source>
      <translation>Proporción de aciertos</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value, from 0 to 1 within each band</source>
      <translation>Valor, de 0 a 1 dentro de cada banda</translation>
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Hectares</source>
      <translation>Hectáreas</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>BayesCover {version}. Method {method}, seed {seed}.</source>
      <translation>BayesCover {version}. Método {method}, semilla {seed}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Which sources earn their place</source>
      <translation>Qué fuentes vale la pena usar</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Sources</source>
      <translation>Fuentes</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Every combination was cross-validated on the same pixels, those that all sources have, with whole polygons held out. Intervals are 95 %, and show how the figures would vary with other polygons to test on. They are not map accuracy.</source>
      <translation>Cada combinación se evaluó por validación cruzada con los mismos píxeles, los comunes a todas las fuentes, reservando polígonos enteros. Los intervalos son del 95 % y muestran cómo variarían las cifras con otros polígonos de prueba. No son la exactitud del mapa.</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Source</source>
      <translation>Fuente</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Bands</source>
      <translation>Bandas</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>{sources} did best, with a log-loss of {loss} (accuracy {accuracy}).</source>
      <translation>{sources} dio el mejor resultado, con una pérdida logarítmica de {loss} (exactitud: {accuracy}).</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>These labels cannot show that it beats {sources}, with {loss} ({accuracy}).</source>
      <translation>Estas etiquetas no permiten demostrar que supere a {sources}, con {loss} ({accuracy}).</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Only {count} separate labels were held out, so only large differences can show.</source>
      <translation>Solo se reservaron {count} etiquetas separadas, así que solo pueden detectarse diferencias grandes.</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Ranking</source>
      <translation>Ranking</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>How well these are told apart: {classes}. A lower log-loss is better.</source>
      <translation>Qué tan bien se distinguen estas clases: {classes}. Cuanto menor sea la pérdida logarítmica, mejor.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Log-loss</source>
      <translation>Pérdida log.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Above the best</source>
      <translation>Exceso sobre la mejor</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Log-loss added by leaving it out</source>
      <translation>Aumento de la pérdida log. al omitirla</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Finding</source>
      <translation>Hallazgo</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Earns its place</source>
      <translation>Vale la pena</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>Does harm</source>
      <translation>Perjudica</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>No clear gain beside the others</source>
      <translation>Sin mejora clara junto a las demás</translation>
    </message>
    <message>
      <location filename="../engine/reports/comparison.py" />
      <source>{low} to {high}</source>
      <translation>de {low} a {high}</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>The worst confusion: {share} of '{true}' was taken for '{taken}'.</source>
      <translation>La mayor confusión: el {share} de '{true}' se tomó por '{taken}'.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities held up: on average they were {gap} points off.</source>
      <translation>Sus probabilidades resultaron fiables: se desviaron {gap} puntos en promedio.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities were too sure: on average they were {gap} points off.</source>
      <translation>Sus probabilidades mostraron un exceso de confianza: se desviaron {gap} puntos en promedio.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Its probabilities were too cautious: on average they were {gap} points off.</source>
      <translation>Sus probabilidades fueron demasiado prudentes: se desviaron {gap} puntos en promedio.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>pixels right</source>
      <translation>píxeles correctos</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Macro F1</source>
      <translation>F1 macro</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>1 is best</source>
      <translation>1 es lo mejor</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Macro F2</source>
      <translation>F2 macro</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>0 is best</source>
      <translation>0 es lo mejor</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Brier score</source>
      <translation>Puntuación de Brier</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Recall</source>
      <translation>Exhaustividad</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Cross-validation</source>
      <translation>Validación cruzada</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Whole polygons and clusters of points were held out in turn, and judged by a model and a calibration that were fitted without them. These figures are not map accuracy: labels are seldom a random sample of the landscape, and they avoid mixed pixels. Map accuracy needs a probability sample.</source>
      <translation>Se reservaron por turnos polígonos enteros y grupos de puntos, y se evaluaron con un modelo y una calibración ajustados sin ellos. Estas cifras no son la exactitud del mapa: las etiquetas rara vez son una muestra aleatoria del paisaje y evitan los píxeles mixtos. Estimar la exactitud del mapa requiere una muestra probabilística.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Confusion matrix</source>
      <translation>Matriz de confusión</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Held-out pixels. Those on the diagonal were right.</source>
      <translation>Píxeles reservados para validación. Los de la diagonal son aciertos.</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Labelled as</source>
      <translation>Etiquetado como</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Class by class</source>
      <translation>Clase por clase</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Precision is the share of what was mapped as a class that belongs to it. Recall is the share of the class that was found. F1 weighs the two alike; F2 favours recall.</source>
      <translation>La precisión es la proporción de lo asignado a una clase que realmente pertenece a ella. La exhaustividad es la proporción de la clase que se detectó. F1 pondera ambas por igual; F2 favorece la exhaustividad.</translation>
    </message>
    <message>
      <location filename="../engine/reports/held_out.py" />
      <source>Dots on the dashed line mean that probabilities can be taken at face value. Below it, the model was too sure. Larger dots stand for more pixels.</source>
      <translation>Los puntos que caen en la línea discontinua indican que las probabilidades pueden tomarse tal cual. Por debajo de ella, el modelo tuvo un exceso de confianza. Los puntos más grandes representan más píxeles.</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error is accounted for. A draw of it changes the class of {flipped} of labelled pixels, against {plain} for a model that ignores it.</source>
      <translation>Se tiene en cuenta el error por aerosoles. Una extracción de ese error cambia la clase del {flipped} de los píxeles etiquetados, frente al {plain} con un modelo que lo ignora.</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Labelled pixels whose class a draw changes</source>
      <translation>Píxeles etiquetados que cambian de clase con una extracción</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated accuracy</source>
      <translation>Exactitud en validación cruzada</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated log-loss</source>
      <translation>Pérdida logarítmica en validación cruzada</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error</source>
      <translation>Error por aerosoles</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>The atmospheric correction assumed an amount of haze that may be wrong. Each class was widened in the direction in which that error would move it. Cross-validation uses the imagery as it is, so it shows what this costs. The gain comes on other dates.</source>
      <translation>La corrección atmosférica supuso una cantidad de bruma que puede ser errónea. Cada clase se ensanchó en la dirección en que ese error la movería. La validación cruzada usa las imágenes tal como están, por lo que muestra lo que se pierde con ello. La mejora se obtiene en otras fechas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Ignoring the error</source>
      <translation>Ignorando el error</translation>
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>This model</source>
      <translation>Este modelo</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Looks like {name}</source>
      <translation>Se parece a {name}</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Unlike any other label</source>
      <translation>Distinta de todas las demás etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Fine</source>
      <translation>Sin problemas</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Label audit</source>
      <translation>Auditoría de etiquetas</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>No held-out label looked like another class, or like nothing else.</source>
      <translation>Ninguna etiqueta reservada para validación se pareció a otra clase ni resultó distinta de todas las demás.</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Feature id, or site</source>
      <translation>ID de objeto o sitio</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Feature id</source>
      <translation>ID de objeto</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Probability of its class</source>
      <translation>Prob. de su clase</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Vacuity</source>
      <translation>Vacuidad</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Suspect labels ({shown} of {count}), each judged by a model that had not seen it. Correct a label that is wrong. Where it is right, keep it and add more like it.</source>
      <translation>Etiquetas sospechosas ({shown} de {count}), cada una evaluada por un modelo que no la había visto. Si una etiqueta es errónea, corríjala. Si es correcta, consérvela y añada otras parecidas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Field sites</source>
      <translation>Sitios de campo</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Pixels used</source>
      <translation>Píxeles usados</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Nodata or masked</source>
      <translation>Sin datos o enmascarados</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Disputed</source>
      <translation>En conflicto</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>A field site is one pixel. In the model and its priors it weighs as much as the median label: {pixels:,.0f} pixels.</source>
      <translation>Un sitio de campo es un solo píxel. En el modelo y en sus probabilidades a priori pesa tanto como una etiqueta de tamaño igual a la mediana: {pixels:,.0f} píxeles.</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Pixels used and dropped</source>
      <translation>Píxeles usados y descartados</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>A pixel is dropped where a band has no data, or where two classes claim it. A large label is represented by a weighted random draw of its pixels.</source>
      <translation>Un píxel se descarta si alguna banda no tiene datos o si está etiquetado con dos clases. Una etiqueta grande se representa con una muestra aleatoria ponderada de sus píxeles.</translation>
    </message>
    <message>
      <location filename="../engine/reports/labels.py" />
      <source>Prior</source>
      <translation>Prob. a priori</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' ({last}): '{source}' fills a gap in the imagery.</source>
      <translation>'{name}' ({last}): '{source}' rellena un hueco de las imágenes.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' ({last}), much as the imagery alone says.</source>
      <translation>'{name}' ({last}), casi lo mismo que indican las imágenes por sí solas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>'{name}' went from {first} to {last}. '{source}' moved it most.</source>
      <translation>'{name}' pasó de {first} a {last}. Lo que más influyó fue '{source}'.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess.</source>
      <translation>Distinto de todo lo etiquetado, por lo que '{first}' es solo una conjetura.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is high for it.</source>
      <translation>Distinto de todo lo etiquetado, por lo que '{first}' es solo una conjetura: el valor de {band} es alto para esa clase.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is low for it.</source>
      <translation>Distinto de todo lo etiquetado, por lo que '{first}' es solo una conjetura: el valor de {band} es bajo para esa clase.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Torn between '{first}' ({sure}) and '{second}' ({other}): it looks like both.</source>
      <translation>Ambiguo entre '{first}' ({sure}) y '{second}' ({other}): se parece a ambas clases.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), but that depends on how much haze there was.</source>
      <translation>Probablemente '{first}' ({sure}), pero depende de cuánta bruma hubiera.</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), though it could be '{second}' ({other}).</source>
      <translation>Probablemente '{first}' ({sure}), aunque podría ser '{second}' ({other}).</translation>
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Clearly '{first}' ({sure}): it is like that class's labels and no others.</source>
      <translation>Claramente '{first}' ({sure}): se parece a las etiquetas de esa clase y a ninguna otra.</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Levels of classes</source>
      <translation>Niveles de clases</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Each branching has a model of its own, and a parent's probability is the sum of its children's. Every level is scored on the held-out labels that name a class there.</source>
      <translation>Cada ramificación tiene su propio modelo, y la probabilidad de una clase superior es la suma de las de sus subclases. Cada nivel se evalúa con las etiquetas reservadas que indican una clase en ese nivel.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Level {number}</source>
      <translation>Nivel {number}</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Graph network</source>
      <translation>Red de grafos</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Labelled and unlabelled pixels were joined to those most like them. The model keeps nodes of that graph, and any other pixel takes the evidence of the nearest.</source>
      <translation>Los píxeles, con y sin etiqueta, se conectaron con los más parecidos a ellos. El modelo conserva nodos de ese grafo, y cualquier otro píxel toma la evidencia de los más cercanos.</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Nodes kept</source>
      <translation>Nodos conservados</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Axes</source>
      <translation>Ejes</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Basis</source>
      <translation>Base</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Vectors</source>
      <translation>Vectores</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Relevance vector machine</source>
      <translation>Máquina de vectores de relevancia</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>The machine rests on a few labelled pixels, its vectors. Its basis, temperature and weight beside BQDA were chosen by cross-validation.</source>
      <translation>La máquina se apoya en unos pocos píxeles etiquetados, sus vectores. Su base, su temperatura y su peso junto a BQDA se eligieron por validación cruzada.</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Polynomial of degree {degree}</source>
      <translation>Polinomio de grado {degree}</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Gaussians of width {width}</source>
      <translation>Gaussianas de ancho {width}</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>{classes}: {kept} of {count} bands were kept. Pruned: {pruned}.</source>
      <translation>{classes}: se conservaron {kept} de {count} bandas. Descartadas: {pruned}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>Bands that the machine kept</source>
      <translation>Bandas que conservó la máquina</translation>
    </message>
    <message>
      <location filename="../engine/reports/structure.py" />
      <source>A weight is the change in a class's log odds for one standard deviation of the band. A pruned band adds nothing to the kept ones, which is not to say that it is useless alone. Vacuity still uses every band.</source>
      <translation>Un peso es el cambio en el logaritmo de los odds de una clase por cada desviación estándar de la banda. Una banda descartada no añade nada a las conservadas, lo que no significa que sea inútil por sí sola. La vacuidad sigue usando todas las bandas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Land-cover model: training report</source>
      <translation>Modelo de cobertura del suelo: informe de entrenamiento</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Spectral signatures</source>
      <translation>Firmas espectrales</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Each class's mean, with one standard deviation to either side.</source>
      <translation>La media de cada clase, con una desviación estándar a cada lado.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Field sites are scored apart: it was right at {right} of {count} that it had not seen. They were chosen as the hardest places, so they tend to score lower even as they improve the map.</source>
      <translation>Los sitios de campo se evalúan aparte: el modelo acertó en {right} de {count} que no había visto. Se eligieron por ser los lugares más difíciles, así que suelen puntuar más bajo aunque mejoren el mapa.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model could not be validated, because no class has two separate labels.</source>
      <translation>No se pudo validar el modelo porque ninguna clase tiene dos etiquetas separadas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells these classes apart well.</source>
      <translation>El modelo distingue bien estas clases.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells most of these classes apart.</source>
      <translation>El modelo distingue la mayoría de estas clases.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model struggles to tell some of these classes apart.</source>
      <translation>Al modelo le cuesta distinguir algunas de estas clases.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>On labels that it had not seen, it was right for {right} of pixels, and {sure} sure on average.</source>
      <translation>En etiquetas que no había visto, acertó en el {right} de los píxeles, con una confianza media del {sure}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The figures below are for the labels alone. Sites teach what the labels lack, which the labels cannot test, so only a random sample shows what the map gained.</source>
      <translation>Las cifras siguientes corresponden solo a las etiquetas. Los sitios enseñan lo que falta en las etiquetas, y estas no pueden comprobarlo, así que solo una muestra aleatoria revela cuánto mejoró el mapa.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Labels that deserve a second look: {count}. The label audit below lists them.</source>
      <translation>Etiquetas que conviene revisar: {count}. Figuran más abajo, en la auditoría de etiquetas.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Not validated, for want of two separate labels: {names}. No figure here covers them.</source>
      <translation>Clases sin validar, por no tener dos etiquetas separadas: {names}. Ninguna de estas cifras las incluye.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Fewer than {enough} separate labels, so their figures are rough: {names}.</source>
      <translation>Clases con menos de {enough} etiquetas separadas, cuyas cifras son por ello aproximadas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Class separability</source>
      <translation>Separabilidad de las clases</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Jeffries–Matusita distance, from 0 (the same) to 2 (wholly apart). Shaded pairs overlap.</source>
      <translation>Distancia de Jeffries–Matusita, de 0 (iguales) a 2 (totalmente separadas). Los pares sombreados se superponen.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Against</source>
      <translation>Frente a</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>BayesCover {version}. Method {method}, seed {seed}. Bands: {bands}.</source>
      <translation>BayesCover {version}. Método {method}, semilla {seed}. Bandas: {bands}.</translation>
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>An earlier model served as the prior, with weight {weight:g}. If it was trained on the same labels, the figures above are too good.</source>
      <translation>Un modelo anterior sirvió de distribución a priori, con peso {weight:g}. Si se entrenó con las mismas etiquetas, las cifras de arriba son demasiado optimistas.</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a virtual file. Write to a folder on disk instead.</source>
      <translation>'{path}' es un archivo virtual. Guarde en una carpeta del disco.</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Two outputs would both write '{path}'. Give them names that differ before the dot.</source>
      <translation>Dos salidas escribirían en '{path}'. Asígneles nombres que difieran antes del punto.</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a folder. Give a file name.</source>
      <translation>'{path}' es una carpeta. Indique un nombre de archivo.</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>The output '{path}' would replace an input. Choose another name.</source>
      <translation>La salida '{path}' reemplazaría una entrada. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Cannot write '{name}': {cause}. Check that the disk has room, that you may write there, and that no program has the file open.</source>
      <translation>No se puede escribir '{name}': {cause}. Compruebe que hay espacio en el disco, que tiene permiso de escritura y que ningún programa tiene abierto el archivo.</translation>
    </message>
    <message>
      <location filename="../engine/text.py" />
      <source>{items} and {count} more</source>
      <translation>{items} y {count} más</translation>
    </message>
    <message>
      <location filename="../engine/typed_lists.py" />
      <source>{name} holds '{text}'. Write numbers such as 0.05, 0.1, 0.2.</source>
      <translation>{name} contiene '{text}'. Escriba números como 0.05, 0.1, 0.2.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Bands that aerosol error leaves alone: {names}.</source>
      <translation>Bandas a las que no se aplica el error por aerosoles: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f}, and {count} others from {low:.3f} to {high:.3f}</source>
      <translation>espesor óptico de aerosoles {depth:.3f}, y otros {count} de {low:.3f} a {high:.3f}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f} ± {uncertainty:.3f}, in {count} draws from {low:.3f} to {high:.3f}</source>
      <translation>espesor óptico de aerosoles {depth:.3f} ± {uncertainty:.3f}, en {count} extracciones de {low:.3f} a {high:.3f}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>sun zenith {sun_zenith:.1f}°, view zenith {view_zenith:.1f}°, relative azimuth {relative_azimuth:.0f}°</source>
      <translation>cenit solar {sun_zenith:.1f}°, cenit de observación {view_zenith:.1f}°, acimut relativo {relative_azimuth:.0f}°</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Set either AOD or AOD_RASTER, not both.</source>
      <translation>Indique AOD o AOD_RASTER, pero no ambos.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_RASTER has no value over the imagery. Set AOD instead.</source>
      <translation>AOD_RASTER no tiene valores sobre las imágenes. Indique AOD en su lugar.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says with what aerosol optical depth '{name}' was corrected. Set AOD (at 550 nm) or AOD_RASTER.</source>
      <translation>No consta con qué espesor óptico de aerosoles se corrigió '{name}'. Indique AOD (a 550 nm) o AOD_RASTER.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The aerosol optical depth of '{name}' is {depth:g}. Set AOD above 0 and at most {most}. Clear air has about 0.1, which Sentinel-2's AOT band stores as 100.</source>
      <translation>El espesor óptico de aerosoles de '{name}' es {depth:g}. Indique un AOD mayor que 0 y no superior a {most}. El aire limpio tiene alrededor de 0.1, que la banda AOT de Sentinel-2 almacena como 100.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_VALUES takes up to {count} depths, each from 0 to {most}.</source>
      <translation>AOD_VALUES admite hasta {count} espesores ópticos, cada uno de 0 a {most}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_UNCERTAINTY is an optical depth, not a percentage. Set at most {most}.</source>
      <translation>AOD_UNCERTAINTY es un espesor óptico, no un porcentaje. Indique como máximo {most}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says where the sun stood for '{name}'. Set SUN_ZENITH: 90° less its elevation.</source>
      <translation>No consta la posición del sol para '{name}'. Indique SUN_ZENITH: 90° menos la elevación solar.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The angles of '{name}' (sun zenith {sun:g}°, view zenith {view:g}°) are off the aerosol table. SUN_ZENITH runs from 0 to {most_sun}°, and VIEW_ZENITH to {most_view}°.</source>
      <translation>Los ángulos de '{name}' (cenit solar {sun:g}°, cenit de observación {view:g}°) quedan fuera de la tabla de aerosoles. SUN_ZENITH va de 0 a {most_sun}°, y VIEW_ZENITH, hasta {most_view}°.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE takes one standard uncertainty, one for each of the {count} reflectance bands ({names}), or their covariance row by row. No uncertainty can be negative.</source>
      <translation>BAND_NOISE admite una sola incertidumbre estándar, una por cada una de las {count} bandas de reflectancia ({names}) o su matriz de covarianza fila por fila. Ninguna incertidumbre puede ser negativa.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is no covariance: not symmetric and positive semi-definite.</source>
      <translation>BAND_NOISE no es una matriz de covarianza: debe ser simétrica y semidefinida positiva.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is too large. Give it in reflectance, such as 0.005.</source>
      <translation>BAND_NOISE es demasiado grande. Indíquelo en reflectancia, por ejemplo 0.005.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>The 95 % interval covers input error only, not the map's own mistakes.</source>
      <translation>El intervalo del 95 % solo cubre el error de entrada, no los errores del propio mapa.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>None: no input error was carried through.</source>
      <translation>Ninguno: no se propagó ningún error de entrada.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>No point has both a class and a place on '{name}'. Fill in the classes, and check the CRS.</source>
      <translation>Ningún punto tiene a la vez una clase y una ubicación dentro de '{name}'. Rellene las clases y compruebe el SRC.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Points with no class are left out ({count}): {ids}.</source>
      <translation>Se excluyen los puntos sin clase ({count}): {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Points where the map has no data are left out ({count}): {ids}.</source>
      <translation>Se excluyen los puntos donde el mapa no tiene datos ({count}): {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>Found, but never mapped: {names}.</source>
      <translation>Clases observadas, pero ausentes del mapa: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' was trained on '{sample}', so those points would flatter it. Draw a new sample with another SEED.</source>
      <translation>'{name}' se entrenó con '{sample}', así que esos puntos exagerarían su exactitud. Extraiga una muestra nueva con otro valor de SEED.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' was not smoothed or combined as the map was, so the reliability is not the map's own.</source>
      <translation>'{name}' no se suavizó o combinó igual que el mapa, así que la fiabilidad no es la del propio mapa.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>These strata have no labelled point: {names}. What depends on them is not estimable.</source>
      <translation>No hay ningún punto etiquetado en: {names}. Lo que depende de ello no es estimable.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>These strata have one labelled point: {names}. So there is no standard interval.</source>
      <translation>Solo hay un punto etiquetado en: {names}. Por eso no hay intervalo estándar.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>The sample covers about {share} of this map, and speaks for that part only.</source>
      <translation>La muestra cubre cerca del {share} de este mapa y solo representa esa parte.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>It rests on {count} of the {drawn} points drawn, and holds only if the others are missing by chance.</source>
      <translation>El resultado se basa en {count} de los {drawn} puntos de la muestra y solo es válido si los demás faltan por azar.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/assess.py" />
      <source>'{name}' must have a band for each of the map's classes, named or in their order.</source>
      <translation>'{name}' debe tener una banda por cada clase del mapa, con su nombre o en el mismo orden.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/orders.py" />
      <source>A worker cannot read '{folder}' ({cause}). Workers must see the scenes and the output folder under the same paths as this machine.</source>
      <translation>Un trabajador no puede leer '{folder}' ({cause}). Los trabajadores deben ver las escenas y la carpeta de salida en las mismas rutas que este equipo.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/orders.py" />
      <source>A worker has BayesCover {theirs}. Install {ours} on every worker.</source>
      <translation>Un trabajador tiene BayesCover {theirs}. Instale {ours} en todos los trabajadores.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Scenes: {count}.</source>
      <translation>Escenas: {count}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Cancelled. Run it again to go on from the finished scenes.</source>
      <translation>Cancelado. Vuelva a ejecutarlo para continuar a partir de las escenas terminadas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>No pixel of any scene was mapped. Check the mask, and its CRS.</source>
      <translation>No se clasificó ningún píxel de ninguna escena. Compruebe la máscara y su SRC.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} failed. {cause}</source>
      <translation>{scene} falló. {cause}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} was finished already.</source>
      <translation>{scene} ya estaba terminada.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{scene} is mapped.</source>
      <translation>Se clasificó {scene}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>Another batch has taken over '{folder}'.</source>
      <translation>Otro lote ha tomado el control de '{folder}'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{cause} Then run it again to go on from the finished scenes.</source>
      <translation>{cause} Después, vuelva a ejecutarlo para continuar a partir de las escenas terminadas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>These folders in '{folder}' are from other scenes, and are not used: {names}.</source>
      <translation>Estas carpetas de '{folder}' son de otras escenas y no se usan: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>{failed} of {count} scenes failed, and scenes.csv says why. The mosaics and the areas hold the others. Mend those below and run it again: finished scenes are skipped.</source>
      <translation>Fallaron {failed} de {count} escenas, y scenes.csv indica por qué. Los mosaicos y las áreas incluyen las demás. Corrija las que fallaron y vuelva a ejecutarlo: las escenas terminadas se omiten.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/run.py" />
      <source>No scene could be mapped.</source>
      <translation>No se pudo clasificar ninguna escena.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Cannot reach a Dask scheduler at '{address}' ({cause}). Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786, or unset SCHEDULER.</source>
      <translation>No se puede conectar con un planificador de Dask en '{address}' ({cause}). Indique la dirección que muestra 'dask scheduler', como tcp://127.0.0.1:8786, o deje SCHEDULER sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Dask workers: {workers}. Scenes at a time: {threads}.</source>
      <translation>Trabajadores de Dask: {workers}. Escenas a la vez: {threads}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>The scheduler has no workers yet. Waiting for 'dask worker' to join.</source>
      <translation>El planificador aún no tiene trabajadores. Esperando a que se conecte 'dask worker'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>The connection to the Dask scheduler was lost.</source>
      <translation>Se perdió la conexión con el planificador de Dask.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>A worker cannot load BayesCover ({cause}). Install it on every worker.</source>
      <translation>Un trabajador no puede cargar BayesCover ({cause}). Instálelo en todos los trabajadores.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/runners.py" />
      <source>Every worker that tried this scene died, perhaps out of memory.</source>
      <translation>Todos los trabajadores que intentaron procesar esta escena se cerraron inesperadamente, quizá por falta de memoria.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/scene.py" />
      <source>'{name}' has no CRS, so it has no place in the mosaic. Assign one.</source>
      <translation>'{name}' no tiene SRC, por lo que no se puede situar en el mosaico. Asígnele uno.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/batch/tables.py" />
      <source>Scenes that failed, and are not counted: {count}.</source>
      <translation>Escenas que fallaron y no se cuentan: {count}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>'{name}' says nothing at {count:,} pixels, whose values lie under no label or have no row in its table.</source>
      <translation>'{name}' no aporta nada en {count:,} píxeles, cuyos valores no están bajo ninguna etiqueta o no tienen fila en su tabla.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>At {count:,} pixels, certainties contradict each other and rule out every class. Their vacuity is set to 1. Look there, and soften any 0 in the tables.</source>
      <translation>En {count:,} píxeles, las certezas se contradicen y descartan todas las clases. Su vacuidad se fija en 1. Revíselos y cambie los 0 de las tablas por valores pequeños.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>The layers' roles: {pairs}.</source>
      <translation>Funciones de las capas: {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/combine.py" />
      <source>The maps' weights: {pairs}.</source>
      <translation>Pesos de los mapas: {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Give from 2 to {most} rasters to compare, not {count}.</source>
      <translation>Indique de 2 a {most} rásteres para comparar, no {count}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Nothing can be held out, because no class has two separate labels.</source>
      <translation>No se puede reservar nada para validar porque ninguna clase tiene dos etiquetas separadas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>'{name}' is empty or constant under the labels, so it is left out.</source>
      <translation>'{name}' está vacío o es constante bajo las etiquetas, así que se omite.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/compare_sources.py" />
      <source>Only one raster varies under the labels: there is nothing to compare.</source>
      <translation>Solo un ráster varía bajo las etiquetas: no hay nada que comparar.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>{count} corrections of the imagery that you made</source>
      <translation>{count} correcciones de las imágenes hechas por usted</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>noise in each band and pixel</source>
      <translation>ruido en cada banda y píxel</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for {products}, and '{name}' has another sun and atmosphere. Draw them for this imagery, or leave REALISATIONS unset.</source>
      <translation>Las realizaciones se generaron para {products}, y '{name}' tiene otra posición del sol y otra atmósfera. Genérelas para estas imágenes o deje REALISATIONS sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations are of several dates, and nothing says which of them '{name}' holds. Draw them for this imagery.</source>
      <translation>Las realizaciones son de varias fechas y no consta a cuál corresponde '{name}'. Genérelas para estas imágenes.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>Aerosol error is not accounted for. {cause}</source>
      <translation>No se tiene en cuenta el error por aerosoles. {cause}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for imagery that is scaled otherwise than '{name}'. Draw them for this imagery.</source>
      <translation>Las realizaciones se generaron para imágenes con un escalado distinto del de '{name}'. Genérelas para estas imágenes.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>'{name}' differs from '{other}' in every band, by more than aerosol could cause. Realisations must be the same image, with the same scale and offset.</source>
      <translation>'{name}' difiere de '{other}' en todas las bandas, más de lo que podrían causar los aerosoles. Las realizaciones deben ser de la misma imagen, con la misma escala y el mismo desplazamiento.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations lack these bands, so they get no error: {names}.</source>
      <translation>Estas bandas faltan en las realizaciones, por lo que no se les aplica error: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations and the imagery have no band in common ('{name}').</source>
      <translation>Las realizaciones y las imágenes no tienen ninguna banda en común ('{name}').</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>{count} layers were given, and the limit is {most}. Combine them in turns.</source>
      <translation>Se indicaron {count} capas y el límite es {most}. Combínelas por tandas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>'{name}' is given twice, and would count twice. Give it once.</source>
      <translation>'{name}' se indica dos veces y contaría doble. Indíquelo una sola vez.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>'{name}' has {count} bands. Give one band of it, or give it as a probability map.</source>
      <translation>'{name}' tiene {count} bandas. Proporcione solo una de ellas, o use la capa como mapa de probabilidades.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_layers.py" />
      <source>No feature of '{name}' has a value and lies on the map. Check its CRS.</source>
      <translation>Ningún objeto de '{name}' tiene a la vez un valor y una ubicación dentro del mapa. Compruebe su SRC.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' says nothing for or against the classes that it lacks: {names}.</source>
      <translation>'{name}' no dice nada a favor ni en contra de las clases que le faltan: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The table of '{name}' must have one filled row for each of: {names}.</source>
      <translation>La tabla de '{name}' debe tener una fila completa para cada una de estas clases: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The bands of '{name}' do not name their classes. Set their descriptions.</source>
      <translation>Las bandas de '{name}' no nombran sus clases. Indíquelas en las descripciones de las bandas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>The classes of '{name}' are matched by id: {pairs}.</source>
      <translation>Las clases de '{name}' se emparejan por ID: {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' has classes that '{first}' lacks: {names}. Make it the first map, or give it a table whose states are its classes.</source>
      <translation>'{name}' tiene clases que faltan en '{first}': {names}. Úselo como primer mapa, o asígnele una tabla cuyos estados sean sus clases.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_links.py" />
      <source>'{name}' has classes that '{first}' lacks: {names}. It maps another level of a hierarchy, or another legend. Give a map of the same classes, or a table whose states are its classes.</source>
      <translation>'{name}' tiene clases que faltan en '{first}': {names}. Representa otro nivel de una jerarquía u otra leyenda. Indique un mapa con las mismas clases, o una tabla cuyos estados sean las clases de ese mapa.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>There is no table for: {names}. Give labels to learn it from, or a table with that name in its column 'layer'.</source>
      <translation>No hay tabla para: {names}. Proporcione etiquetas de las que aprenderla, o una tabla con ese nombre en su columna 'layer'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The rows for {names} are not used, as the layers are called: {all}.</source>
      <translation>Las filas de {names} no se usan, porque las capas se llaman: {all}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The table of '{name}' is learned from the labels, with the power {power:.2f}.</source>
      <translation>La tabla de '{name}' se aprende de las etiquetas, con el exponente {power:.2f}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>'{name}' has {count} values, and the limit is {most}. Is it the right field?</source>
      <translation>'{name}' tiene {count} valores y el límite es {most}. ¿Es el campo correcto?</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>'{name}' needs data under labels of two or more of the map's classes for its table to be learned. Check the labels' CRS and class field.</source>
      <translation>Para aprender su tabla, '{name}' necesita datos bajo etiquetas de dos o más clases del mapa. Compruebe el SRC y el campo de clase de las etiquetas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>The labels' classes ({theirs}) are not the map's ({ours}). Set FIELD to the field that holds those: for a map of parent classes, the parent field.</source>
      <translation>Las clases de las etiquetas ({theirs}) no son las del mapa ({ours}). Indique en FIELD el campo que contiene las del mapa: para un mapa de clases superiores, el campo de la clase superior.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/evidence_tables.py" />
      <source>Labels of classes that the map lacks are skipped: {names}.</source>
      <translation>Se omiten las etiquetas de las clases que faltan en el mapa: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/example.py" />
      <source>'{path}' holds other labels than the example's. Choose another folder.</source>
      <translation>'{path}' contiene etiquetas distintas de las del ejemplo. Elija otra carpeta.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Nothing in '{name}' is dark, so its values may hold an offset, which spoils indices. For Sentinel-2's offset of 1000, set SCALE=0.0001 and OFFSET=-0.1. If there is none, set OFFSET=0.</source>
      <translation>No hay nada oscuro en '{name}', así que sus valores pueden llevar un desplazamiento, que falsea los índices. Para el desplazamiento de 1000 de Sentinel-2, indique SCALE=0.0001 y OFFSET=-0.1. Si no lo hay, indique OFFSET=0.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Most of band '{band}' is negative, so it is neither power nor amplitude. Set RADAR=decibels if it is in decibels already, or mark its nodata value.</source>
      <translation>La mayor parte de la banda '{band}' es negativa, así que no es potencia ni amplitud. Indique RADAR=decibels si ya está en decibelios, o defina su valor sin datos.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>RANGE needs a low and then a higher value, such as 0,255: one pair, or one for each of these bands: {names}.</source>
      <translation>RANGE necesita un valor bajo seguido de otro más alto, como 0,255: un solo par, o uno por cada una de estas bandas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/feature_values.py" />
      <source>Band '{band}' has too little data to find its range. Check its nodata value and the mask, or set RANGE.</source>
      <translation>La banda '{band}' tiene muy pocos datos para determinar su rango. Compruebe su valor sin datos y la máscara, o indique RANGE.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>Features: {names}.</source>
      <translation>Variables: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The features are all or nearly all nodata. Check the imagery and the mask.</source>
      <translation>Todos o casi todos los píxeles de las variables quedan sin datos. Compruebe las imágenes y la máscara.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The grey levels span RANGE={range}. Give the same RANGE for any other imagery that the same model is to map.</source>
      <translation>Los niveles de gris abarcan RANGE={range}. Indique el mismo RANGE para las demás imágenes que vaya a clasificar el mismo modelo.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/features.py" />
      <source>The bands' roles: {pairs}.</source>
      <translation>Funciones de las bandas: {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>'{name}' must have a band of probabilities for each class.</source>
      <translation>'{name}' debe tener una banda de probabilidades por clase.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>No shape of ACCESS comes near the maps. Check the layer and its CRS.</source>
      <translation>Ninguna geometría de ACCESS está cerca de los mapas. Compruebe la capa y su SRC.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>No mapped pixel is within reach and away from the labels. Lower MIN_DISTANCE, or raise ACCESS_DISTANCE.</source>
      <translation>Ningún píxel clasificado es accesible y está lejos de las etiquetas. Reduzca MIN_DISTANCE o aumente ACCESS_DISTANCE.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>Only {count} sites fit {distance:.0f} m apart. Lower MIN_DISTANCE for more.</source>
      <translation>Solo caben {count} sitios separados {distance:.0f} m. Reduzca MIN_DISTANCE para obtener más.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>unlike any label</source>
      <translation>distinto de todas las etiquetas</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>{first} or {second}</source>
      <translation>{first} o {second}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/field_sites.py" />
      <source>probably {first}, but few labels are like it</source>
      <translation>probablemente {first}, pero pocas etiquetas se le parecen</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product's quality band (SCL or QA_PIXEL) is missing: clouds stay in.</source>
      <translation>Falta la banda de calidad del producto (SCL o QA_PIXEL): las nubes no se enmascaran.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>'{name}' is not one band in the same projection as the others. Download the product again, or give the files to 'Classify' as they are.</source>
      <translation>'{name}' no es una banda única en la misma proyección que las demás. Vuelva a descargar el producto o use los archivos en 'Clasificar' tal como están.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Nothing says how '{name}' is scaled: the product's metadata and name are missing. Set OFFSET=-0.1 if Sentinel-2's offset of 1000 is still in the values, as in ESA's products since 25 January 2022, or OFFSET=0 if it is not.</source>
      <translation>No consta el escalado de '{name}': faltan los metadatos y el nombre del producto. Indique OFFSET=-0.1 si los valores aún incluyen el desplazamiento de 1000 de Sentinel-2, como en los productos de la ESA desde el 25 de enero de 2022, u OFFSET=0 si no lo incluyen.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>With its product's offset of 1000, part of '{name}' has a reflectance below zero. {remedy} Otherwise set OFFSET=-0.1.</source>
      <translation>Con el desplazamiento de 1000 de su producto, parte de '{name}' tiene reflectancia negativa. {remedy} De lo contrario, indique OFFSET=-0.1.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The offset of 1000 was taken off, as the product's baseline says. {remedy}</source>
      <translation>Se restó el desplazamiento de 1000, según la línea base de procesamiento del producto. {remedy}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>{share:.0%} of the scene is masked, as cloud, shadow, saturated or empty.</source>
      <translation>El {share:.0%} de la escena está enmascarado por nubes, sombras, saturación o falta de datos.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Bands {names} of {sensor}: reflectance = stored number × {scale:g} {offset:+g}.</source>
      <translation>Bandas {names} de {sensor}: reflectancia = número almacenado × {scale:g} {offset:+g}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product does not state both its aerosol depth and the sun's angle. To account for aerosol error, give what is missing to 'Draw aerosol error'.</source>
      <translation>En el producto falta el espesor óptico de aerosoles, el ángulo solar o ambos. Para tener en cuenta el error por aerosoles, indique lo que falta en 'Simular error por aerosoles'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Aerosol optical depth {depth:.3f}, sun zenith {zenith:.1f}°.</source>
      <translation>Espesor óptico de aerosoles {depth:.3f}, cenit solar {zenith:.1f}°.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/inspection.py" />
      <source>All layers</source>
      <translation>Todas las capas</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Imagery</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <location filename="../engine/workflows/known_bands.py" />
      <source>BANDS holds '{entry}'. Give each band's role ({roles}), its name on the SENSOR (B04), its wavelength (665), or - for any other band.</source>
      <translation>BANDS contiene '{entry}'. Indique para cada banda su función ({roles}), su nombre en el SENSOR (B04), su longitud de onda (665), o - para cualquier otra banda.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/known_bands.py" />
      <source>The imagery has a band B8A, so its bands are read as Sentinel-2's.</source>
      <translation>Las imágenes tienen una banda B8A, así que sus bandas se interpretan como las de Sentinel-2.</translation>
    </message>
    <message>
      <location filename="../plugin/result.py" />
      <source>Site {name}</source>
      <translation>Sitio {name}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels that give only a parent add no pixel, and are skipped: {names}.</source>
      <translation>Estas etiquetas, que solo indican una clase superior, no aportan ningún píxel y se omiten: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no class are skipped ({count}). Feature ids: {ids}.</source>
      <translation>Se omiten las etiquetas sin clase ({count}). ID de los objetos: {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no usable geometry are skipped ({count}). Feature ids: {ids}.</source>
      <translation>Se omiten las etiquetas sin geometría utilizable ({count}). ID de los objetos: {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels outside the imagery are skipped ({count}). Feature ids: {ids}.</source>
      <translation>Se omiten las etiquetas situadas fuera de las imágenes ({count}). ID de los objetos: {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels wholly under nodata or the mask are skipped ({count}). Feature ids: {ids}.</source>
      <translation>Se omiten las etiquetas situadas por completo en zonas sin datos o enmascaradas ({count}). ID de los objetos: {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels of different classes overlap ({count}), and the pixels that they share are left out. Feature ids: {ids}.</source>
      <translation>Hay etiquetas de clases distintas que se superponen ({count}) y se excluyen los píxeles que comparten. ID de los objetos: {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Of {total:,} labelled pixels, {count:,} are drawn, spread over the labels.</source>
      <translation>De {total:,} píxeles etiquetados se extraen {count:,}, repartidos entre las etiquetas.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels have no geometry that can be placed on '{image}'.</source>
      <translation>sus etiquetas no tienen ninguna geometría que pueda situarse sobre '{image}'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}'. Check that the layer's CRS ({crs}) is right.</source>
      <translation>sus etiquetas ({count}) quedan fuera de '{image}'. Compruebe que el SRC de la capa ({crs}) es correcto.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}', and one of the two has no CRS. Assign it.</source>
      <translation>sus etiquetas ({count}) quedan fuera de '{image}', y una de las dos capas no tiene SRC. Asígneselo.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie under nodata or the mask in '{image}'.</source>
      <translation>sus etiquetas ({count}) están en zonas sin datos o enmascaradas de '{image}'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie wholly on those of another class.</source>
      <translation>sus etiquetas ({count}) están por completo sobre las de otra clase.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Class '{name}' has no usable pixel: {cause} Label it elsewhere, or filter it out of the layer.</source>
      <translation>La clase '{name}' no tiene ningún píxel utilizable: {cause} Etiquétela en otro lugar o exclúyala de la capa con un filtro.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>No band of '{image}' varies under the labels, so no class can be told apart.</source>
      <translation>Ninguna banda de '{image}' varía bajo las etiquetas, por lo que no se puede distinguir ninguna clase.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands with no data under the labels are left out: {names}.</source>
      <translation>Se excluyen las bandas sin datos bajo las etiquetas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that are constant under the labels are left out: {names}.</source>
      <translation>Se excluyen las bandas que son constantes bajo las etiquetas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that repeat an earlier one are left out: {names}.</source>
      <translation>Se excluyen las bandas que repiten una anterior: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_files.py" />
      <source>'{name}' has no CRS, so its areas are unknown. Assign one, or unset AREAS.</source>
      <translation>'{name}' no tiene SRC, por lo que se desconocen sus áreas. Asígnele uno o deje AREAS sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_files.py" />
      <source>The extent lies outside '{name}'. Check the extent and its CRS.</source>
      <translation>La extensión queda fuera de '{name}'. Compruebe la extensión y su SRC.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/map_formats.py" />
      <source>{output} needs a model with {needed} or more parent fields, and this one has {count}. Give PARENTS when you train it, or unset {output}.</source>
      <translation>{output} necesita un modelo con {needed} o más campos de clase superior, y este tiene {count}. Indique PARENTS al entrenarlo o deje {output} sin definir.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{folder}' holds other realisations ({names}), which would get mixed with these. Choose another folder.</source>
      <translation>'{folder}' contiene otras realizaciones ({names}), que se mezclarían con estas. Elija otra carpeta.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>Give from 2 to {most} different images, each a correction of the same scene.</source>
      <translation>Indique de 2 a {most} imágenes distintas, cada una de ellas una corrección de la misma escena.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{name}' does not have the bands of '{other}'. Each realisation is one raster with all the bands: import each product first.</source>
      <translation>'{name}' no tiene las bandas de '{other}'. Cada realización es un solo ráster con todas las bandas: importe primero cada producto.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The spread needs the imagery's input error. Set REALISATIONS to the file from 'Draw aerosol error', or use a Sentinel-2 product from 'Import a satellite product'.</source>
      <translation>La variación por bruma requiere el error de entrada de las imágenes. Indique en REALISATIONS el archivo de 'Simular error por aerosoles' o use un producto Sentinel-2 de 'Importar un producto satelital'.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>Bands that the model does not use: {names}.</source>
      <translation>Bandas que el modelo no usa: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The model's bands in this imagery: {pairs}.</source>
      <translation>Bandas del modelo en estas imágenes: {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The maps are all or nearly all nodata. Check the imagery and the mask.</source>
      <translation>Los mapas están total o casi totalmente sin datos. Compruebe las imágenes y la máscara.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>'{name}' has more bands than the model and no names to choose them by, and its first bands are unlike the model's. Name the bands, or give just the model's.</source>
      <translation>'{name}' tiene más bandas que el modelo, sin nombres que permitan elegirlas, y las primeras no se parecen a las del modelo. Ponga nombre a las bandas o proporcione solo las del modelo.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>About {share:.0%} of the imagery is unlike anything labelled. Look at the vacuity map before you use the classes.</source>
      <translation>Cerca del {share:.0%} de las imágenes es distinto de todo lo etiquetado. Consulte el mapa de vacuidad antes de usar las clases.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample mixes designs ({designs}). Assess each on its own.</source>
      <translation>La muestra mezcla diseños ({designs}). Evalúe cada uno por separado.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Field sites and other points that were not drawn at random are left out ({count}): {ids}.</source>
      <translation>Se excluyen los sitios de campo y otros puntos no elegidos al azar ({count}): {ids}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>Points with no position are left out ({count}): {ids}.</source>
      <translation>Se excluyen los puntos sin posición ({count}): {ids}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Points {first} and {second} are the same, but their classes differ. Delete one.</source>
      <translation>Los puntos {first} y {second} son el mismo, pero sus clases difieren. Elimine uno.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Repeated points count once ({count}).</source>
      <translation>Los puntos repetidos cuentan una sola vez ({count}).</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Taken as no answer: {answers}.</source>
      <translation>Se consideran sin respuesta: {answers}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample gives classes by the numbers of the map that it was drawn from, and this map numbers them otherwise. Give the classes by name.</source>
      <translation>La muestra indica las clases con los números del mapa del que se extrajo, y este mapa las numera de otra forma. Indique las clases por nombre.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The map has no class {numbers}.</source>
      <translation>El mapa no tiene ninguna clase {numbers}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>They fit the map far better as {pairs}.</source>
      <translation>Concuerdan mucho mejor con el mapa si se leen como {pairs}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's numbers seem to be another legend's.</source>
      <translation>Los números de la muestra parecen ser de otra leyenda.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>Give the classes by name. The map's are: {legend}.</source>
      <translation>Indique las clases por su nombre. Las del mapa son: {legend}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's classes ({theirs}) are not the map's ({ours}). Choose the field that holds the map's names or numbers.</source>
      <translation>Las clases de la muestra ({theirs}) no son las del mapa ({ours}). Elija el campo que contiene los nombres o números del mapa.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>the whole map</source>
      <translation>todo el mapa</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The points come from samples with different strata. Assess each on its own.</source>
      <translation>Los puntos proceden de muestras con estratos distintos. Evalúe cada una por separado.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>stratum {number}</source>
      <translation>estrato {number}</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>the strata whose points were deleted</source>
      <translation>los estratos cuyos puntos se eliminaron</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reference.py" />
      <source>The sample's field '{field}' is missing or was changed. Restore it.</source>
      <translation>El campo '{field}' de la muestra falta o se modificó. Restáurelo.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>BANDS has {given} entries, but the imagery has {count} bands: {names}.</source>
      <translation>BANDS tiene {given} elementos, pero las imágenes tienen {count} bandas: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>'{name}' is top-of-atmosphere (Level-1) imagery, so it has no atmospheric correction to be uncertain about. Set INPUT to the Level-2 product.</source>
      <translation>'{name}' es una imagen en el tope de la atmósfera (Nivel 1), por lo que no tiene una corrección atmosférica cuya incertidumbre evaluar. Indique en INPUT el producto de Nivel 2.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says which sensor took band {band} of '{name}'. Set SENSOR, or give each band's wavelength in BANDS.</source>
      <translation>No consta qué sensor captó la banda {band} de '{name}'. Indique SENSOR, o la longitud de onda de cada banda en BANDS.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band {band} of '{name}' lies at {length:.0f} nm, and the aerosol table runs from 400 to 2500 nm. Mark it with - in BANDS to leave it unchanged.</source>
      <translation>La banda {band} de '{name}' está en {length:.0f} nm y la tabla de aerosoles va de 400 a 2500 nm. Márquela con - en BANDS para dejarla sin cambios.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band '{band}' of '{name}' is unknown. Set BANDS to one entry for each band: its name on the SENSOR (B04), its wavelength (665), or - if it is not reflectance.</source>
      <translation>No se reconoce la banda '{band}' de '{name}'. Indique en BANDS un elemento por banda: su nombre en el SENSOR (B04), su longitud de onda (665) o - si no es reflectancia.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says how the values of '{name}' become reflectance. Set both SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). For Sentinel-2, SCALE is 0.0001, and OFFSET is -0.1 if the offset of 1000 is still in the values, or else 0.</source>
      <translation>No consta cómo se convierten en reflectancia los valores de '{name}'. Indique tanto SCALE como OFFSET (reflectancia = número almacenado × SCALE + OFFSET). Para Sentinel-2, SCALE es 0.0001, y OFFSET es -0.1 si los valores aún incluyen el desplazamiento de 1000, o 0 en caso contrario.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>The sample is valid, but this map's own priority would narrow the intervals.</source>
      <translation>La muestra es válida, pero la prioridad propia de este mapa estrecharía los intervalos.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>Each of the map's {classes} classes needs two points. Set COUNT to {least} or more.</source>
      <translation>Cada una de las {classes} clases del mapa necesita dos puntos. Indique en COUNT {least} o más.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>{count} points in {strata} strata. Expect overall accuracy to about ± {width:.1f} percentage points.</source>
      <translation>{count} puntos en {strata} estratos. Margen previsto de la exactitud global: unos ± {width:.1f} puntos porcentuales.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/sample.py" />
      <source>That precision needs more than {most:,} points. Set a larger PRECISION.</source>
      <translation>Esa precisión requiere más de {most:,} puntos. Indique un valor mayor en PRECISION.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>SITES gives a class as '{value}', but the labels name theirs. Give its name.</source>
      <translation>SITES indica una clase como '{value}', pero las etiquetas usan nombres. Indique su nombre.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>SITES names its classes ({names}), but the labels only number theirs ({numbers}). Choose the labels' field of names, or give the sites those numbers.</source>
      <translation>SITES da nombre a sus clases ({names}), pero las etiquetas solo numeran las suyas ({numbers}). Elija el campo de nombres de las etiquetas, o asigne esos números a los sitios.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>Sites with no answer are left out: {answers}.</source>
      <translation>Se excluyen los sitios sin respuesta: {answers}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/site_classes.py" />
      <source>New classes from the field, with their numbers of sites: {names}.</source>
      <translation>Clases nuevas halladas en campo, con su número de sitios: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/smooth.py" />
      <source>Neighbours</source>
      <translation>Vecinos</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>Give two or more class maps, and a confidence map for each, in the same order.</source>
      <translation>Indique dos o más mapas de clases y un mapa de confianza para cada uno, en el mismo orden.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>No pixel keeps its class with such confidence. Lower THRESHOLD.</source>
      <translation>Ningún píxel conserva su clase con tanta confianza. Reduzca THRESHOLD.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>These classes have no stable pixel: {names}.</source>
      <translation>Estas clases no tienen ningún píxel estable: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>{count:,} labels were drawn from {pixels:,} stable pixels.</source>
      <translation>Se extrajeron {count:,} etiquetas de {pixels:,} píxeles estables.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/stable_labels.py" />
      <source>'{name}' reaches {greatest:g}. Give THRESHOLD in its units, such as 95.</source>
      <translation>'{name}' llega a {greatest:g}. Indique THRESHOLD en sus unidades, por ejemplo 95.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The earlier model lacks these bands, so they are not used: {names}.</source>
      <translation>El modelo anterior no tiene estas bandas, por lo que no se usan: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>New classes beside the prior model's: {names}.</source>
      <translation>Clases nuevas, además de las del modelo anterior: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>These classes have a single label, so they could not be validated: {names}.</source>
      <translation>Estas clases tienen una sola etiqueta, por lo que no se pudieron validar: {names}.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>To stay within 6 GB, the graph is built on {count:,} pixels.</source>
      <translation>Para no superar los 6 GB, el grafo se construye con {count:,} píxeles.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The graph network learns from one image and one level of classes. Unset PRIOR_MODEL and PARENTS, or choose another method.</source>
      <translation>La red de grafos aprende de una sola imagen y un solo nivel de clases. Deje PRIOR_MODEL y PARENTS sin definir, o elija otro método.</translation>
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The prior model was trained with {earlier}. Set METHOD={earlier} to build on it.</source>
      <translation>El modelo anterior se entrenó con {earlier}. Indique METHOD={earlier} para partir de él.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Open the full report</source>
      <translation>Abrir informe completo</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>Export as CSV…</source>
      <translation>Exportar como CSV…</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>Open the folder</source>
      <translation>Abrir la carpeta</translation>
    </message>
    <message>
      <location filename="../plugin/assessment_view.py" />
      <source>The sample's labels have changed since these figures. Press Assess again.</source>
      <translation>Las etiquetas de la muestra han cambiado desde que se calcularon estas cifras. Pulse Evaluar de nuevo.</translation>
    </message>
    <message>
      <location filename="../plugin/batches.py" />
      <source>The model '{path}' cannot be read. Classify, or load a model again.</source>
      <translation>No se puede leer el modelo '{path}'. Vuelva a clasificar o a cargar un modelo.</translation>
    </message>
    <message>
      <location filename="../plugin/checkup.py" />
      <source>Draw labels for at least two classes. Five or more of each is best.</source>
      <translation>Dibuje etiquetas de al menos dos clases. Lo ideal son cinco o más por clase.</translation>
    </message>
    <message>
      <location filename="../plugin/command.py" />
      <source>Save '{name}' first: a command can read only what is in a file.</source>
      <translation>Guarde primero '{name}': un comando solo puede leer lo que está en un archivo.</translation>
    </message>
    <message>
      <location filename="../plugin/dock.py" />
      <source>BayesCover: map land cover, and how far to trust it</source>
      <translation>BayesCover: cartografíe la cobertura del suelo y sepa cuánto confiar en el mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated scene</source>
      <translation>Escena simulada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated labels</source>
      <translation>Etiquetas simuladas</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>This scene is simulated. Press Classify.</source>
      <translation>Esta escena es simulada. Pulse Clasificar.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Open product</source>
      <translation>Abrir producto</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>New label layer</source>
      <translation>Nueva capa de etiquetas</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Draw a polygon, right-click to end it, and type its class.</source>
      <translation>Dibuje un polígono, termínelo con clic derecho y escriba su clase.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Load a model</source>
      <translation>Cargar un modelo</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Save the model</source>
      <translation>Guardar el modelo</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Saved '{name}'.</source>
      <translation>Se guardó '{name}'.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Choose the imagery and the labels first.</source>
      <translation>Elija primero las imágenes y las etiquetas.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>The command is on the clipboard.</source>
      <translation>El comando está en el portapapeles.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Map a folder of scenes</source>
      <translation>Clasificar una carpeta de escenas</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>There are no areas yet. Classify imagery that has a CRS first.</source>
      <translation>Aún no hay áreas. Clasifique primero imágenes que tengan SRC.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>'{path}' is gone. Make it again first.</source>
      <translation>'{path}' ya no está. Vuelva a generarlo primero.</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Export as CSV</source>
      <translation>Exportar como CSV</translation>
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>There is no model yet. Press Classify or Preview first.</source>
      <translation>Aún no hay modelo. Pulse primero Clasificar o Vista previa.</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Options</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>{done} of {count} have a class.</source>
      <translation>Con clase: {done} de {count}.</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>{count} could not be reached.</source>
      <translation>Inaccesibles: {count}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Access</source>
      <translation>Acceso</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Distance from access (m)</source>
      <translation>Distancia al acceso (m)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Least distance (m)</source>
      <translation>Distancia mínima (m)</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>By class and priority</source>
      <translation>Por clase y prioridad</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>By class</source>
      <translation>Por clase</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Simple random</source>
      <translation>Aleatorio simple</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Precision wanted</source>
      <translation>Precisión deseada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Sampling design</source>
      <translation>Diseño de muestreo</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Find sites</source>
      <translation>Buscar sitios</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Visit</source>
      <translation>Visitar</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Retrain</source>
      <translation>Reentrenar</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Draw a sample</source>
      <translation>Extraer muestra</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Label</source>
      <translation>Etiquetar</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Assess</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Improve the map</source>
      <translation>Mejorar el mapa</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Find the places whose true class would teach the model most.</source>
      <translation>Busque los lugares cuya clase verdadera enseñaría más al modelo.</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Measure its accuracy</source>
      <translation>Medir su exactitud</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Once the map is final, label a random sample without seeing the map.</source>
      <translation>Con el mapa ya definitivo, etiquete una muestra aleatoria sin verlo.</translation>
    </message>
    <message>
      <location filename="../plugin/field_page.py" />
      <source>Retraining changed {share} % of the map. The Map page shows where.</source>
      <translation>Al reentrenar cambió el {share} % del mapa. La pestaña Mapa muestra dónde.</translation>
    </message>
    <message>
      <location filename="../plugin/fieldwork.py" />
      <source>Accuracy sample</source>
      <translation>Muestra de exactitud</translation>
    </message>
    <message>
      <location filename="../plugin/fieldwork.py" />
      <source>There is no map yet. Press Classify first.</source>
      <translation>Aún no hay mapa. Pulse primero Clasificar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Classify</source>
      <translation>Clasificar</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Maps what is in view, and again whenever the labels change.</source>
      <translation>Clasifica lo que está a la vista y lo repite cada vez que cambian las etiquetas.</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Close the preview</source>
      <translation>Cerrar la vista previa</translation>
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Account for aerosol error</source>
      <translation>Incluir error por aerosoles</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Shows how far a wrong guess of the haze could move the map.</source>
      <translation>Muestra cuánto podría cambiar el mapa si la bruma se estimó mal.</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, +1000</source>
      <translation>Sentinel-2, +1000</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, no offset</source>
      <translation>Sentinel-2, sin despl.</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Landsat Collection 2</source>
      <translation>Landsat Colección 2</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Reflectance, 0 to 1</source>
      <translation>Reflectancia, 0 a 1</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>ESA has added 1000 since 25 January 2022. Some providers take it off again.</source>
      <translation>La ESA suma 1000 desde el 25 de enero de 2022. Algunos proveedores lo vuelven a restar.</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Aerosol depth</source>
      <translation>Espesor óptico</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Uncertainty</source>
      <translation>Incertidumbre</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sun zenith</source>
      <translation>Cenit solar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Sensor</source>
      <translation>Sensor</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Values are</source>
      <translation>Valores</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Needed</source>
      <translation>Obligatorio</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Advanced</source>
      <translation>Avanzado</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Fast (bqda)</source>
      <translation>Rápido (bqda)</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Often best (ensemble)</source>
      <translation>Suele ser mejor (ensemble)</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sparse (rvm)</source>
      <translation>Disperso (rvm)</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As published (bqda-classic)</source>
      <translation>Publicado (bqda-classic)</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Graph network (graph)</source>
      <translation>Red de grafos (graph)</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Gaussian</source>
      <translation>Gaussiana</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Polynomial</source>
      <translation>Polinómica</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Linear: prunes bands</source>
      <translation>Lineal: descarta bandas</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As in the labels</source>
      <translation>Según las etiquetas</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>All equal</source>
      <translation>Todas iguales</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>None to build on</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Leave out what it marks</source>
      <translation>Excluir lo que marca</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>The file's own</source>
      <translation>Según el archivo</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Your own input error</source>
      <translation>Error de entrada propio</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Beside the project</source>
      <translation>Junto al proyecto</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Nodes</source>
      <translation>Nodos</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class priors</source>
      <translation>Prob. a priori</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>Random seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Earlier model</source>
      <translation>Modelo anterior</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Mask</source>
      <translation>Máscara</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Scale</source>
      <translation>Escala</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Offset</source>
      <translation>Desplazamiento</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations</source>
      <translation>Realizaciones</translation>
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Results in</source>
      <translation>Guardar en</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>The project is not in a folder that can be written to.</source>
      <translation>El proyecto no está en una carpeta en la que se pueda escribir.</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>Stop editing '{name}', and save the project again.</source>
      <translation>Termine la edición de '{name}' y vuelva a guardar el proyecto.</translation>
    </message>
    <message>
      <location filename="../plugin/gathering.py" />
      <source>Save the project again when the run has ended.</source>
      <translation>Vuelva a guardar el proyecto cuando termine la ejecución.</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Inspect a pixel</source>
      <translation>Inspeccionar píxel</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Pixel</source>
      <translation>Píxel</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Click the map.</source>
      <translation>Haga clic en el mapa.</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Nothing is mapped here.</source>
      <translation>Aquí no hay nada clasificado.</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>After</source>
      <translation>Tras</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Dotted: this pixel. Lines: the classes' means.</source>
      <translation>Punteado: este píxel. Líneas: medias de las clases.</translation>
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Each band is scaled to the classes' range.</source>
      <translation>Cada banda se escala al rango de las clases.</translation>
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>BayesCover needs Python packages that this QGIS lacks. Install downloads them into your profile (about 100 MB), and changes nothing else.</source>
      <translation>BayesCover necesita paquetes de Python que faltan en este QGIS. Instalar los descarga en su perfil (unos 100 MB) y no cambia nada más.</translation>
    </message>
    <message>
      <location filename="../plugin/label_fields.py" />
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <location filename="../plugin/label_fields.py" />
      <source>Fields with broader classes, such as forest above conifer.</source>
      <translation>Campos con clases más amplias, como bosque por encima de coníferas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Parent fields</source>
      <translation>Clase superior</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Class field</source>
      <translation>Campo de clase</translation>
    </message>
    <message>
      <location filename="../plugin/label_layer.py" />
      <source>Other</source>
      <translation>Otras</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>New class…</source>
      <translation>Nueva clase…</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Could not reach</source>
      <translation>Inaccesible</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Clear</source>
      <translation>Borrar</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Delete or Backspace</source>
      <translation>Supr o Retroceso</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Previous point</source>
      <translation>Punto anterior</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Next point</source>
      <translation>Punto siguiente</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Done</source>
      <translation>Hecho</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Skip</source>
      <translation>Omitir</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>The new class's name</source>
      <translation>Nombre de la nueva clase</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>The class could not be saved. The point or its field may be gone, or the file read-only.</source>
      <translation>No se pudo guardar la clase. Puede que el punto o su campo ya no existan, o que el archivo sea de solo lectura.</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Point {number} of {count}</source>
      <translation>Punto {number} de {count}</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Judge the pixel in the ring from the imagery or the ground.</source>
      <translation>Identifique el píxel del círculo en las imágenes o sobre el terreno.</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Notes: {notes}</source>
      <translation>Notas: {notes}</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>could not reach</source>
      <translation>inaccesible</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Recorded: {answer}</source>
      <translation>Registrado: {answer}</translation>
    </message>
    <message>
      <location filename="../plugin/labeller.py" />
      <source>Nothing is recorded yet.</source>
      <translation>Aún no hay nada registrado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>The interval covers aerosol error only, not the map's own mistakes.</source>
      <translation>El intervalo solo cubre el error por aerosoles, no los errores del propio mapa.</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Drag to flag what lies above a threshold.</source>
      <translation>Arrastre para resaltar lo que supera un umbral.</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Measuring…</source>
      <translation>Midiendo…</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} ha are at {level} or above: {share} % of the map.</source>
      <translation>{size} ha con {level} o más: el {share} % del mapa.</translation>
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} pixels are at {level} or above: {share} % of the map.</source>
      <translation>{size} píxeles con {level} o más: el {share} % del mapa.</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Open the results folder</source>
      <translation>Abrir la carpeta de resultados</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Export the mapped areas…</source>
      <translation>Exportar las áreas clasificadas…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Copy as qgis_process command</source>
      <translation>Copiar como comando de qgis_process</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Save the model…</source>
      <translation>Guardar el modelo…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Load a model…</source>
      <translation>Cargar un modelo…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Map a folder of scenes…</source>
      <translation>Clasificar una carpeta de escenas…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Labels from several years' maps…</source>
      <translation>Etiquetas de mapas de varios años…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Collect your own corrections…</source>
      <translation>Reunir correcciones propias…</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>Open in the Modeler</source>
      <translation>Abrir en el Modelador</translation>
    </message>
    <message>
      <location filename="../plugin/menu.py" />
      <source>More tools</source>
      <translation>Más herramientas</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Try the example</source>
      <translation>Probar el ejemplo</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Set up</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Quality</source>
      <translation>Calidad</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>BayesCover: installing</source>
      <translation>BayesCover: instalando</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Some results are still in your QGIS profile, and not beside the project.</source>
      <translation>Algunos resultados siguen en su perfil de QGIS, y no junto al proyecto.</translation>
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>The maps and the fieldwork are now beside the project.</source>
      <translation>Los mapas y el trabajo de campo ya están junto al proyecto.</translation>
    </message>
    <message>
      <location filename="../plugin/preview.py" />
      <source>The imagery is not in view. Zoom to it, and preview again.</source>
      <translation>Las imágenes no están a la vista. Haga zoom a ellas y repita la vista previa.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>These test the model on your labels. They are not the map's accuracy.</source>
      <translation>Estas cifras evalúan el modelo con sus etiquetas. No son la exactitud del mapa.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Dots on the line mean that probabilities can be taken at face value.</source>
      <translation>Los puntos que caen en la línea indican que las probabilidades pueden tomarse tal cual.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Suspect labels</source>
      <translation>Etiquetas sospechosas</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Show the relevance vectors</source>
      <translation>Ver vectores de relevancia</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>A saved model made these maps. See its own report.</source>
      <translation>Estos mapas proceden de un modelo guardado. Consulte el informe de ese modelo.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Click one to zoom to it.</source>
      <translation>Haga clic en una para acercarse a ella.</translation>
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>None were found.</source>
      <translation>No se encontró ninguna.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Relevance vectors</source>
      <translation>Vectores de relevancia</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Combine and smooth</source>
      <translation>Combinar y suavizar</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Add a layer</source>
      <translation>Añadir una capa</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Tables…</source>
      <translation>Tablas…</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Smooth</source>
      <translation>Suavizar</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Radius</source>
      <translation>Radio</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Add soil, slope, another date…</source>
      <translation>Añadir suelo, pendiente, otra fecha…</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Your tables</source>
      <translation>Sus tablas</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Learned from the labels</source>
      <translation>Según las etiquetas</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>No vacuity</source>
      <translation>Sin vacuidad</translation>
    </message>
    <message>
      <location filename="../plugin/refine_form.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>The model's own maps are gone. Press Classify first.</source>
      <translation>Los mapas originales del modelo ya no están. Pulse primero Clasificar.</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>The new map is neither combined nor smoothed. {cause}</source>
      <translation>El mapa nuevo no está combinado ni suavizado. {cause}</translation>
    </message>
    <message>
      <location filename="../plugin/refining.py" />
      <source>A layer that was combined has gone. Press Apply or Undo first.</source>
      <translation>Una de las capas combinadas ya no está. Pulse primero Aplicar o Deshacer.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>Assessed map {number}</source>
      <translation>Mapa evaluado {number}</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>BayesCover preview</source>
      <translation>Vista previa de BayesCover</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(combined and smoothed)</source>
      <translation>(combinado y suavizado)</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(combined)</source>
      <translation>(combinado)</translation>
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>(smoothed)</source>
      <translation>(suavizado)</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>A loaded model cannot be retrained. Press 'Use labels' first.</source>
      <translation>Un modelo cargado no se puede reentrenar. Pulse primero 'Usar etiquetas'.</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>The view is large, so the preview maps its middle.</source>
      <translation>La vista es grande, por lo que la vista previa solo cubre su centro.</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>The earlier map stays as '{name}', with its accuracy report in its folder.</source>
      <translation>El mapa anterior se conserva como '{name}', con el informe de exactitud en su carpeta.</translation>
    </message>
    <message>
      <location filename="../plugin/runs.py" />
      <source>BayesCover: classifying</source>
      <translation>BayesCover: clasificando</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>No other layers</source>
      <translation>Ninguna otra capa</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Add imagery and labelled polygons to the project, or start with a simulated scene.</source>
      <translation>Añada imágenes y polígonos etiquetados al proyecto, o empiece con una escena simulada.</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Stack with</source>
      <translation>Apilar con</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Open product…</source>
      <translation>Abrir producto…</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>A Sentinel-2 or Landsat download</source>
      <translation>Una descarga de Sentinel-2 o Landsat</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>New label layer…</source>
      <translation>Nueva capa…</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Use labels</source>
      <translation>Usar etiquetas</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Choose the field that holds the classes.</source>
      <translation>Elija el campo que contiene las clases.</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Pixels</source>
      <translation>Píxeles</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>The imagery does not record all that this needs. Fill in: {fields}.</source>
      <translation>Las imágenes no registran todos los datos necesarios. Complete: {fields}.</translation>
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>These counts include the visited sites in '{name}' ({count}).</source>
      <translation>Estos recuentos incluyen los sitios visitados de '{name}' ({count}).</translation>
    </message>
    <message>
      <location filename="../plugin/sources.py" />
      <source>Choose the imagery first.</source>
      <translation>Elija primero las imágenes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Features</source>
      <translation>Variables</translation>
    </message>
    <message>
      <location filename="../plugin/sources.py" />
      <source>Choose the labels, and stack the imagery with other layers first.</source>
      <translation>Primero elija las etiquetas y apile las imágenes con otras capas.</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Features and sources</source>
      <translation>Variables y fuentes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices</source>
      <translation>Índices</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Texture</source>
      <translation>Textura</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Power</source>
      <translation>Potencia</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Amplitude</source>
      <translation>Amplitud</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Decibels</source>
      <translation>Decibelios</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>From the imagery</source>
      <translation>Según las imágenes</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Window</source>
      <translation>Ventana</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Grey range</source>
      <translation>Rango de gris</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Bands are</source>
      <translation>Bandas</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Radar is in</source>
      <translation>Radar en</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Compare the stacked layers</source>
      <translation>Comparar capas apiladas</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Open the comparison</source>
      <translation>Abrir comparación</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Make and stack</source>
      <translation>Generar y apilar</translation>
    </message>
    <message>
      <location filename="../plugin/sources_form.py" />
      <source>Tick indices, texture or both.</source>
      <translation>Marque índices, textura o ambos.</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load a table layer…</source>
      <translation>Cargar una capa de tabla…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Add a row</source>
      <translation>Añadir fila</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load…</source>
      <translation>Cargar…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Learn again</source>
      <translation>Reaprender</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Use these</source>
      <translation>Usar estas</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>A parent's row gives each class's probability in that state, and sums to 1. A child's column gives each state's probability in that class, and sums to 1. A state is a name, a number, or a range such as 10 to 20. Leave a layer's numbers empty to learn them, and empty a row's state to delete it.</source>
      <translation>Cada fila de una capa padre (parent) da la probabilidad de cada clase en ese estado, y suma 1. Cada columna de una capa hija (child) da la probabilidad de cada estado en esa clase, y suma 1. Un estado es un nombre, un número o un rango como 10 to 20. Deje vacíos los números de una capa para que se aprendan, y vacíe el estado de una fila para eliminarla.</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Tables (*.csv *.tsv *.xlsx *.ods *.gpkg)</source>
      <translation>Tablas (*.csv *.tsv *.xlsx *.ods *.gpkg)</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Load tables</source>
      <translation>Cargar tablas</translation>
    </message>
    <message>
      <location filename="../plugin/table_editor.py" />
      <source>Save tables</source>
      <translation>Guardar tablas</translation>
    </message>
    <message>
      <location filename="../plugin/tasks.py" />
      <source>Something unforeseen went wrong ({cause}). QGIS's log has the details.</source>
      <translation>Se produjo un error inesperado ({cause}). Los detalles están en el registro de QGIS.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The likeliest class. Click one to see its probability.</source>
      <translation>La clase más probable. Haga clic en una para ver su probabilidad.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Faded by confidence</source>
      <translation>Según confianza</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The classes, paler where they are less sure.</source>
      <translation>Las clases, más pálidas donde la confianza es menor.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Probability</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How likely the chosen class is.</source>
      <translation>La probabilidad de la clase elegida.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Why uncertain</source>
      <translation>Causa de la duda</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Purple needs more labels. Orange needs another band or date.</source>
      <translation>Morado: faltan etiquetas. Naranja: falta otra banda o fecha.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How unlike your labels a pixel is. Label patches above 0.5.</source>
      <translation>Cuánto difiere un píxel de sus etiquetas. Etiquete las zonas que superen 0.5.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Dissonance</source>
      <translation>Disonancia</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How torn a pixel is between classes.</source>
      <translation>El grado de ambigüedad de un píxel entre clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Priority</source>
      <translation>Prioridad</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Where the class is most likely wrong: check there.</source>
      <translation>Donde es más probable que la clase sea errónea: verifique allí.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Aerosol spread</source>
      <translation>Variación por bruma</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How far the haze could move the chosen class's probability.</source>
      <translation>Cuánto podría cambiar la bruma la probabilidad de la clase elegida.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The likeliest of the broader classes.</source>
      <translation>La más probable de las clases superiores.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>With fallback</source>
      <translation>Clase o superior</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The class, or its parent where the children are too alike.</source>
      <translation>La clase, o su clase superior donde las subclases se parecen demasiado.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>What changed</source>
      <translation>Qué cambió</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The new class, where field sites or refining changed it.</source>
      <translation>La nueva clase, donde cambió por los sitios de campo o al combinar y suavizar.</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Sure</source>
      <translation>Seguro</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little torn between classes</source>
      <translation>Algo ambiguo entre clases</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Torn between classes</source>
      <translation>Ambiguo entre clases</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little unlike the labels</source>
      <translation>Algo distinto de las etiquetas</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Unlike anything labelled</source>
      <translation>Distinto de todo lo etiquetado</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Both torn and unlike the labels</source>
      <translation>Ambiguo y distinto de las etiquetas</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: sure</source>
      <translation>{name}: seguro</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: likely</source>
      <translation>{name}: probable</translation>
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: unsure</source>
      <translation>{name}: dudoso</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Needed only if neither the sensor nor the bands' wavelengths are recorded.</source>
      <translation>Solo es necesario si no constan ni el sensor ni las longitudes de onda de las bandas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Aerosol optical depth</source>
      <translation>Espesor óptico de aerosoles</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>At 550 nm, as the correction assumed it. Unset, it is the product's own.</source>
      <translation>A 550 nm, tal como lo supuso la corrección. Si no se define, se usa el del producto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its standard uncertainty</source>
      <translation>Su incertidumbre estándar</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Unset, it is ESA's figure for the depth's source, or 0.15 if that is unknown.</source>
      <translation>Si no se define, se usa la cifra de la ESA para la fuente del espesor óptico, o 0.15 si esta se desconoce.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sun zenith angle</source>
      <translation>Ángulo cenital solar</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees: 90 less the sun's elevation. Unset, it is the product's own.</source>
      <translation>En grados: 90 menos la elevación solar. Si no se define, se usa el del producto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Draws</source>
      <translation>Extracciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>How many depths to draw.</source>
      <translation>Cuántos espesores ópticos se extraen al azar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Depths to use instead of draws</source>
      <translation>Espesores ópticos en lugar de extracciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Such as 0.05,0.1,0.2. Each counts as equally likely.</source>
      <translation>Por ejemplo, 0.05,0.1,0.2. Todos se consideran igualmente probables.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Raster of the depth</source>
      <translation>Ráster de espesor óptico</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sentinel-2's AOT band or a CAMS grid. Its mean over the imagery is the depth.</source>
      <translation>La banda AOT de Sentinel-2 o una cuadrícula de CAMS. Su media sobre las imágenes es el espesor óptico.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its band</source>
      <translation>Su banda</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Needed if the raster holds several time steps.</source>
      <translation>Necesaria si el ráster contiene varias fechas u horas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Source of the depth</source>
      <translation>Fuente del espesor óptico</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Decides the default uncertainty, where the product does not say.</source>
      <translation>Determina la incertidumbre predeterminada cuando el producto no indica la fuente.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Aerosol type</source>
      <translation>Tipo de aerosol</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>6S's model of the particles.</source>
      <translation>El modelo de partículas de 6S.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>View zenith angle</source>
      <translation>Ángulo cenital de observación</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees. Unset, it is the product's own, or else 0.</source>
      <translation>En grados. Si no se define, se usa el del producto o, en su defecto, 0.</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Relative azimuth</source>
      <translation>Acimut relativo</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>The view azimuth less the sun's. Unset, it is the product's own, or else 90.</source>
      <translation>El acimut de observación menos el solar. Si no se define, se usa el del producto o, en su defecto, 90.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>What the bands are</source>
      <translation>Identificación de las bandas</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>For imagery whose bands have no names. One entry for each band: its name on the sensor, its wavelength, or - if it is not reflectance. Such as B02,B03,665,-</source>
      <translation>Para imágenes cuyas bandas no tienen nombre. Un elemento por banda: su nombre en el sensor, su longitud de onda o - si no es reflectancia. Por ejemplo, B02,B03,665,-</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Band noise</source>
      <translation>Ruido de las bandas</translation>
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In reflectance, and independent between pixels: one standard uncertainty, one for each reflectance band, or their covariance row by row.</source>
      <translation>En reflectancia e independiente entre píxeles: una sola incertidumbre estándar, una por cada banda de reflectancia o su matriz de covarianza fila por fila.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Overall accuracy</source>
      <translation>Exactitud global</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Its standard half-width</source>
      <translation>Su semiamplitud estándar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>The low end of its 95 % interval</source>
      <translation>Límite inferior de su intervalo del 95 %</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>The high end of its 95 % interval</source>
      <translation>Límite superior de su intervalo del 95 %</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Assess a map</source>
      <translation>Evaluar un mapa</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Estimates a map's accuracy and its classes' true areas, with 95 % intervals.</source>
      <translation>Estima la exactitud de un mapa y las áreas verdaderas de sus clases, con intervalos del 95 %.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Compares any class map with labelled points. From a random sample it estimates overall, user's and producer's accuracy, and each class's true area.</source>
      <translation>Compara cualquier mapa de clases con puntos etiquetados. A partir de una muestra aleatoria, estima la exactitud global, la del usuario y la del productor, y el área verdadera de cada clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>A sample from 'Draw a sample for accuracy' records its design. For another, state the design, or only counts are given. Field sites never enter an estimate.</source>
      <translation>Una muestra de 'Extraer una muestra de exactitud' registra su diseño. Para otras, indique el diseño o solo obtendrá recuentos. Los sitios de campo nunca entran en una estimación.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Points at which the true class was found.</source>
      <translation>Puntos en los que se observó la clase verdadera.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Each point's true class, as the map's name or number for it.</source>
      <translation>La clase verdadera de cada punto, con el nombre o el número que tiene en el mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>For points that record none. 'stratified' means at random within each of this map's classes.</source>
      <translation>Para puntos que no registran ninguno. 'stratified' significa al azar dentro de cada clase de este mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Probabilities</source>
      <translation>Probabilidades</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>With them, the report also checks their calibration.</source>
      <translation>Con ellas, el informe también comprueba su calibración.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Areas and accuracy</source>
      <translation>Áreas y exactitud</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>One row for each class.</source>
      <translation>Una fila por clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>Accuracy report</source>
      <translation>Informe de exactitud</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/assess.py" />
      <source>One page, with the error matrix and a chart of the areas.</source>
      <translation>Una página con la matriz de error y un gráfico de las áreas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Verdict</source>
      <translation>Veredicto</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Map many scenes</source>
      <translation>Clasificar muchas escenas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Applies one model to a folder or list of scenes, with mosaics and total areas.</source>
      <translation>Aplica un modelo a una carpeta o lista de escenas, con mosaicos y áreas totales.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Maps every raster and every Sentinel-2 or Landsat download in a folder or a list. It joins the maps in virtual mosaics, and counts each class's area with overlaps counted once. Where scenes overlap, the first that has data wins.</source>
      <translation>Clasifica cada ráster y cada descarga de Sentinel-2 o Landsat de una carpeta o una lista. Une los mapas en mosaicos virtuales y calcula el área de cada clase, contando las superposiciones una sola vez. Donde las escenas se superponen, prevalece la primera que tiene datos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Run it again to go on after a stop or to add scenes: those finished with the same model and inputs are skipped. A bad scene is named, and the others are mapped.</source>
      <translation>Vuelva a ejecutarlo para continuar tras una interrupción o para añadir escenas: se omiten las ya terminadas con el mismo modelo y las mismas entradas. Si una escena falla, se indica cuál y se clasifican las demás.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>With a Dask scheduler, its workers share the scenes out.</source>
      <translation>Con un planificador de Dask, sus trabajadores se reparten las escenas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes (a folder, or a list file)</source>
      <translation>Escenas (carpeta o archivo de lista)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>A folder, which is searched with its subfolders, or a text file with a scene on each line. Several rasters on one line are stacked.</source>
      <translation>Una carpeta, en la que se busca incluyendo sus subcarpetas, o un archivo de texto con una escena por línea. Si hay varios rásteres en una línea, se apilan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The file that 'Train a model' or 'Classify' saved.</source>
      <translation>El archivo guardado por 'Entrenar un modelo' o 'Clasificar'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>CLASSES is always made. SPREAD adds aerosol intervals to the areas.</source>
      <translation>CLASSES se genera siempre. SPREAD añade además a las áreas intervalos del error por aerosoles.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Rasters for every scene</source>
      <translation>Rásteres para todas las escenas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Such as elevation. Their bands follow each scene's own, on the scene's grid.</source>
      <translation>Por ejemplo, la elevación. Sus bandas van después de las de cada escena, en la cuadrícula de esta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Mask cloud and shadow</source>
      <translation>Enmascarar nubes y sombras</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>In Sentinel-2 and Landsat downloads, by their own quality bands.</source>
      <translation>En las descargas de Sentinel-2 y Landsat, según sus propias bandas de calidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>0 in every band is nodata</source>
      <translation>0 en todas las bandas significa sin datos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>For scenes of three or more bands that state no nodata value.</source>
      <translation>Para escenas de tres o más bandas que no indican un valor sin datos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Dask scheduler</source>
      <translation>Planificador de Dask</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Its address, such as tcp://127.0.0.1:8786, or its scheduler file. Workers must see all files under the same paths. Unset, this computer does the work.</source>
      <translation>Su dirección, como tcp://127.0.0.1:8786, o su archivo de planificador. Los trabajadores deben ver todos los archivos en las mismas rutas. Si no se define, el trabajo se hace en este equipo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Receives the mosaics, areas.csv, scenes.csv, and a folder of maps for each scene.</source>
      <translation>En ella se guardan los mosaicos, areas.csv, scenes.csv y una carpeta de mapas por escena.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Mosaic of classes</source>
      <translation>Mosaico de clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Mapped areas</source>
      <translation>Áreas clasificadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes mapped</source>
      <translation>Escenas clasificadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/batch.py" />
      <source>Scenes finished already</source>
      <translation>Escenas ya terminadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>From imagery and labels to land-cover and uncertainty maps, in one step.</source>
      <translation>De imágenes y etiquetas a mapas de cobertura del suelo y de incertidumbre, en un solo paso.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Learns the classes under the labels, then maps the whole imagery.</source>
      <translation>Aprende las clases a partir de las etiquetas y después clasifica las imágenes completas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Beside the classes and their probabilities, it maps vacuity (unlike anything labelled: add a class or a label there), dissonance (torn between classes: another band or date may help) and priority (where to check first).</source>
      <translation>Además de las clases y sus probabilidades, genera mapas de vacuidad (distinto de todo lo etiquetado: añada allí una clase o una etiqueta), disonancia (ambiguo entre clases: otra banda o fecha puede ayudar) y prioridad (dónde verificar primero).</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>To try it, run 'Create example data' first.</source>
      <translation>Para probarlo, ejecute primero 'Crear datos de ejemplo'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Collect realisations</source>
      <translation>Reunir realizaciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Gathers your own corrections of one scene, to serve as its input error.</source>
      <translation>Reúne las correcciones que usted haya hecho de una escena para usarlas como su error de entrada.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>For those who ran an atmospheric correction such as Sen2Cor many times, each time with another draw of its inputs. Each image counts as equally likely.</source>
      <translation>Para quienes han ejecutado muchas veces una corrección atmosférica como Sen2Cor, cada vez con otra extracción de sus datos de entrada. Todas las imágenes se consideran igualmente probables.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>The result only lists the images, so keep them where they are. 'Draw aerosol error' gives realisations without such runs.</source>
      <translation>El resultado solo enumera las imágenes, así que no las cambie de lugar. 'Simular error por aerosoles' genera realizaciones sin esas ejecuciones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Corrected images</source>
      <translation>Imágenes corregidas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Two or more, each one raster with the same bands and scaling.</source>
      <translation>Dos o más, cada una en un solo ráster, con las mismas bandas y el mismo escalado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Combine with other layers</source>
      <translation>Combinar con otras capas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Updates probabilities with other dates, sensors and maps, by Bayes's rule.</source>
      <translation>Actualiza las probabilidades con otras fechas, sensores y mapas, mediante la regla de Bayes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Other probability maps count as far as their vacuity allows. Rasters and vector layers count through tables, which are given or learned from the labels. Where a layer has no data it says nothing, so a second date fills a gap in the first.</source>
      <translation>Los otros mapas de probabilidades cuentan en la medida en que lo permite su vacuidad. Los rásteres y las capas vectoriales cuentan mediante tablas, que se proporcionan o se aprenden de las etiquetas. Donde una capa no tiene datos no aporta información, así que una segunda fecha rellena los huecos de la primera.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A table has the columns layer, role and state, and one for each class. A parent's rows give each class's probability in that state, and sum to 1. A child's columns give each state's probability in that class, and sum to 1.</source>
      <translation>Una tabla tiene las columnas layer, role y state, y una por clase. Las filas de una capa padre (parent) dan la probabilidad de cada clase en ese estado, y suman 1. Las columnas de una capa hija (child) dan la probabilidad de cada estado en esa clase, y suman 1.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A layer that has no rows here, or only empty cells, is learned from the labels.</source>
      <translation>Si una capa no tiene filas aquí, o solo tiene celdas vacías, su tabla se aprende de las etiquetas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>To learn the tables from.</source>
      <translation>Para aprender de ellas las tablas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>The sources repeat each other</source>
      <translation>Las fuentes son redundantes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>As dates of one place do. Untick it to multiply them as independent evidence.</source>
      <translation>Como ocurre con las fechas de un mismo lugar. Desmarque esta opción para multiplicarlas como evidencias independientes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Ranges of a measurement</source>
      <translation>Rangos de una medición</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>A learned table parts a layer such as slope into this many.</source>
      <translation>Una tabla aprendida divide una capa como la pendiente en este número de rangos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Pseudocount</source>
      <translation>Pseudorrecuento</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Pixels added to each cell of a learned table. More make it more cautious.</source>
      <translation>Píxeles que se suman a cada celda de una tabla aprendida. Cuantos más, más prudente es la tabla.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Tables used</source>
      <translation>Tablas usadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>To edit, and to give as the tables of another run.</source>
      <translation>Para editarlas y usarlas como tablas en otra ejecución.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/combine.py" />
      <source>Contradictory pixels</source>
      <translation>Píxeles contradictorios</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Compare sources</source>
      <translation>Comparar fuentes</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Finds which sensors, dates or features tell your classes apart.</source>
      <translation>Averigua qué sensores, fechas o variables distinguen sus clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Each raster is one source, such as a sensor, a date, elevation or texture. The report ranks each alone and in combination by cross-validated log-loss and accuracy, with intervals, and says which are worth keeping.</source>
      <translation>Cada ráster es una fuente, como un sensor, una fecha, la elevación o la textura. El informe las ordena, solas y combinadas, por pérdida logarítmica y exactitud en validación cruzada, con intervalos, e indica cuáles vale la pena conservar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>With parent fields, it ranks them at every level of the classes.</source>
      <translation>Con campos de clase superior, las ordena en cada nivel de clases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Comparison report</source>
      <translation>Informe de comparación</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>The rankings, and what each source adds.</source>
      <translation>Los rankings y lo que aporta cada fuente.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>Rankings</source>
      <translation>Rankings</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/compare_sources.py" />
      <source>One row for each combination at each level.</source>
      <translation>Una fila por combinación en cada nivel.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Create example data (simulated)</source>
      <translation>Crear datos de ejemplo (simulados)</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Writes a simulated Sentinel-2 scene with training polygons and the true map.</source>
      <translation>Crea una escena Sentinel-2 simulada, con polígonos de entrenamiento y el mapa verdadero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulates a Sentinel-2 scene of forest, mixed crops, grass, a town and a river, with training polygons (class field: 'class') and the true map. It is not a real place.</source>
      <translation>Simula una escena Sentinel-2 con bosque, cultivos mixtos, pastizal, una población y un río, con polígonos de entrenamiento (campo de clase: 'class') y el mapa verdadero. No es un lugar real.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>No polygon covers the cloud or the quarry. Look for them in the vacuity map.</source>
      <translation>Ningún polígono cubre la nube ni la cantera. Búsquelas en el mapa de vacuidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Add the layers to the project</source>
      <translation>Añadir las capas al proyecto</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Adds the simulated scene, its labels and its true map.</source>
      <translation>Añade la escena simulada, sus etiquetas y su mapa verdadero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Receives the scene, the labels and the true map.</source>
      <translation>En ella se guardan la escena, las etiquetas y el mapa verdadero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated true map</source>
      <translation>Mapa verdadero simulado</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices and texture</source>
      <translation>Índices y textura</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Makes spectral indices, texture and decibels, as more bands to classify.</source>
      <translation>Genera índices espectrales, textura y decibelios, como bandas adicionales para clasificar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Indices set a pixel's bands against each other. Texture describes the window around it, and parts classes of one colour, such as crowns and lawn. To use the result, classify it together with the imagery.</source>
      <translation>Los índices comparan entre sí las bandas de un píxel. La textura describe la ventana que lo rodea y separa clases de un mismo color, como copas de árboles y césped. Para usar el resultado, clasifíquelo junto con las imágenes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>If you choose neither, you get the usual indices that the bands allow, and also texture if there is radar or no infrared.</source>
      <translation>Si no elige índices ni textura, obtiene los índices habituales que permitan las bandas, y también textura si hay radar o no hay infrarrojo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A model needs the same features for every image that it maps. Use the same settings, and the range of grey levels that the log gave for the first image.</source>
      <translation>Un modelo necesita las mismas variables en todas las imágenes que clasifica. Use los mismos ajustes y el rango de niveles de gris que indicó el registro para la primera imagen.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>'usual' is the common ones that the bands allow. 'decibels' is for radar.</source>
      <translation>'usual' son los índices habituales que permitan las bandas. 'decibels' es para radar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Contrast, homogeneity and entropy come from the co-occurrence of grey levels.</source>
      <translation>El contraste, la homogeneidad y la entropía proceden de la coocurrencia de niveles de gris.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Texture window</source>
      <translation>Ventana de textura</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Its side in pixels: an odd number up to {most}.</source>
      <translation>Su lado en píxeles: un número impar hasta {most}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Radar values are</source>
      <translation>Valores del radar</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Power and amplitude become decibels before anything else is made from them.</source>
      <translation>La potencia y la amplitud se convierten a decibelios antes de calcular nada más con ellas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>For imagery whose bands have no names. One entry for each band: its role ({roles}), its name on the sensor, its wavelength, or - for any other band.</source>
      <translation>Para imágenes cuyas bandas no tienen nombre. Una entrada por banda: su función ({roles}), su nombre en el sensor, su longitud de onda, o - para cualquier otra banda.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Bands for texture</source>
      <translation>Bandas para la textura</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Their numbers, names or roles. Unset, they are the radar bands and near-infrared (or green), or else the first band.</source>
      <translation>Sus números, nombres o funciones. Si no se definen, se usan las bandas de radar y el infrarrojo cercano (o el verde) o, en su defecto, la primera banda.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Grey levels</source>
      <translation>Niveles de gris</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>For co-occurrence: from 2 to {most}.</source>
      <translation>Para la coocurrencia: de 2 a {most}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Range of the grey levels</source>
      <translation>Rango de los niveles de gris</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A low and a high value, for all bands or for each, after scaling and decibels. Unset, they are each band's 1st and 99th percentile.</source>
      <translation>Un valor bajo y uno alto, para todas las bandas o para cada una, tras el escalado y la conversión a decibelios. Si no se definen, se usan los percentiles 1 y 99 de cada banda.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Direction of co-occurrence</source>
      <translation>Dirección de la coocurrencia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>Which neighbours are paired. 'falling' and 'rising' are the diagonals.</source>
      <translation>Qué vecinos se emparejan. 'falling' y 'rising' son las diagonales.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/features.py" />
      <source>A GeoTIFF on the imagery's grid, with a named band for each feature.</source>
      <translation>Un GeoTIFF en la cuadrícula de las imágenes, con una banda con nombre por cada variable.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Choose field sites</source>
      <translation>Elegir sitios de campo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Ranks the places whose true class would teach the model most.</source>
      <translation>Ordena los lugares cuya clase verdadera enseñaría más al modelo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Sites are doubtful, varied, apart from each other and from the labels, and inside patches rather than on their edges. Each says why it was chosen.</source>
      <translation>Los sitios son dudosos y variados, están separados entre sí y de las etiquetas, y quedan en el interior de zonas homogéneas, no en sus bordes. Cada uno indica por qué se eligió.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Fill in the field 'observed', and give the layer to 'Classify' as visited sites. Sites are not a random sample, so they cannot tell the map's accuracy.</source>
      <translation>Rellene el campo 'observed' y use la capa en 'Clasificar' como sitios de campo visitados. Los sitios no son una muestra aleatoria, así que no sirven para medir la exactitud del mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>As 'Classify' or 'Predict with a model' wrote it.</source>
      <translation>Tal como se obtuvo de 'Clasificar' o 'Predecir con un modelo'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>With it, the sites vary in spectrum.</source>
      <translation>Con ellas, los sitios son espectralmente variados.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Sites keep away from them, and make up for what they lack.</source>
      <translation>Los sitios se alejan de ellas y suplen sus carencias.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Number of sites</source>
      <translation>Número de sitios</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Several short rounds teach more than one long one.</source>
      <translation>Varias rondas cortas enseñan más que una larga.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Between sites, and from the labels. Unset, it suits the map's size.</source>
      <translation>Entre sitios y respecto a las etiquetas. Si no se define, se adapta al tamaño del mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>Such as roads, rivers or land that you may enter.</source>
      <translation>Por ejemplo, caminos, ríos o terrenos en los que pueda entrar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>How far from it a site may lie. Unset, it is 250.</source>
      <translation>A qué distancia de él puede estar un sitio. Si no se define, es 250.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/field_sites.py" />
      <source>They count as labels, and are copied into the new layer.</source>
      <translation>Cuentan como etiquetas y se copian en la nueva capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Satellite products</source>
      <translation>Productos satelitales</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Import a satellite product</source>
      <translation>Importar un producto satelital</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Opens a Sentinel-2 or Landsat download as one layer of cloud-free reflectance.</source>
      <translation>Abre una descarga de Sentinel-2 o Landsat como una sola capa de reflectancia sin nubes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Takes Sentinel-2 L2A or Landsat 4 to 9 Collection 2 Level-2 as downloaded, packed or not. It gives a virtual raster with named bands, scaled to reflectance, and with cloud, shadow and saturation masked.</source>
      <translation>Admite Sentinel-2 L2A o Landsat 4 a 9 Colección 2 Nivel 2 tal como se descargan, comprimidos o no. Genera un ráster virtual con bandas con nombre, escalado a reflectancia y con las nubes, las sombras y la saturación enmascaradas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>No imagery is copied, so keep the download where it is. The sun's angle and the aerosol depth are recorded, and training then accounts for aerosol error.</source>
      <translation>Las imágenes no se copian, así que no cambie de lugar la descarga. Se registran el ángulo solar y el espesor óptico de aerosoles, con lo que el entrenamiento tiene en cuenta el error por aerosoles.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>The .zip or .tar, the product's folder, or any file in that folder.</source>
      <translation>El .zip o .tar, la carpeta del producto o cualquier archivo de esa carpeta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>By the product's own quality band. Untick it where bright ground is taken for cloud.</source>
      <translation>Según la banda de calidad del producto. Desmarque esta opción si el terreno brillante se confunde con nubes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Such as B02,B03,B04,B08. By default, Sentinel-2's ten land bands or Landsat's six.</source>
      <translation>Por ejemplo, B02,B03,B04,B08. De forma predeterminada, las diez bandas terrestres de Sentinel-2 o las seis de Landsat.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>At 550 nm. Landsat products state none, so give it here to have it recorded.</source>
      <translation>A 550 nm. Los productos Landsat no lo incluyen; indíquelo aquí para que quede registrado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Reflectance</source>
      <translation>Reflectancia</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>A .vrt file. Its cloud mask is written beside it.</source>
      <translation>Un archivo .vrt. Su máscara de nubes se guarda junto a él.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Install the missing packages</source>
      <translation>Instalar los paquetes que faltan</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Downloads numba, and scipy if QGIS lacks it, into your QGIS profile.</source>
      <translation>Descarga numba en su perfil de QGIS, y también scipy si QGIS no lo tiene.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>BayesCover needs the Python packages numba and scipy, and most QGIS installers lack one of them. This downloads what is missing with pip, about 100 MB.</source>
      <translation>BayesCover necesita los paquetes de Python numba y scipy, y a la mayoría de los instaladores de QGIS les falta uno de ellos. Este algoritmo descarga con pip lo que falte, unos 100 MB.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>They go into a folder of your QGIS profile. That needs no administrator's rights and no restart, and changes none of QGIS's own packages.</source>
      <translation>Se instalan en una carpeta de su perfil de QGIS. No se necesitan permisos de administrador ni reiniciar, y no se modifica ningún paquete propio de QGIS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Also install Dask, version</source>
      <translation>Instalar también Dask, versión</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Only for 'Map many scenes' on a cluster. Give the cluster's version, or latest.</source>
      <translation>Solo para 'Clasificar muchas escenas' en un clúster. Indique la versión de Dask del clúster, o latest.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Smooth a map, then sample it</source>
      <translation>Suavizar un mapa y muestrearlo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>From probabilities to a finished map, and the points that will measure it.</source>
      <translation>De las probabilidades a un mapa definitivo y los puntos que medirán su exactitud.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Removes speckle, and draws a random sample of the smoothed map, with more points where errors are likely.</source>
      <translation>Elimina el moteado y extrae una muestra aleatoria del mapa suavizado, con más puntos donde es probable que haya errores.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sample.py" />
      <source>Fill in the field 'observed' without looking at the map. Then give the sample and these classes to 'Assess a map'.</source>
      <translation>Rellene el campo 'observed' sin mirar el mapa. Después, use la muestra y estas clases en 'Evaluar un mapa'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Map, then choose field sites</source>
      <translation>Clasificar y elegir sitios de campo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>One round of fieldwork: maps with all that is known, and says where to go next.</source>
      <translation>Una ronda de trabajo de campo: clasifica con todo lo que se sabe e indica adónde ir después.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Trains on the labels and on the sites visited so far, maps the imagery, and chooses the places whose true class would teach the model most.</source>
      <translation>Entrena con las etiquetas y los sitios visitados hasta ahora, clasifica las imágenes y elige los lugares cuya clase real enseñaría más al modelo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/map_to_sites.py" />
      <source>Fill in the field 'observed', and run it again with that layer as the visited sites. Give the new sites another name.</source>
      <translation>Rellene el campo 'observed' y vuelva a ejecutarlo con esa capa como sitios de campo visitados. Ponga otro nombre a los sitios nuevos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Draw aerosol error</source>
      <translation>Simular error por aerosoles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Works out what the imagery would be under other amounts of haze.</source>
      <translation>Calcula cómo serían las imágenes con otras cantidades de bruma.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Surface reflectance depends on the aerosol depth that the atmospheric correction assumed. This draws other likely depths, and saves how to redo the correction with each, by a table made with 6S. No imagery is copied.</source>
      <translation>La reflectancia de superficie depende del espesor óptico de aerosoles que supuso la corrección atmosférica. Este algoritmo extrae otros espesores probables y guarda cómo rehacer la corrección con cada uno, mediante una tabla creada con 6S. Las imágenes no se copian.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>An imported Sentinel-2 product needs no settings. For other imagery, give what its metadata lacks: sensor, scale and offset, depth and sun zenith. Elevation, radar and indices pass through unchanged.</source>
      <translation>Un producto Sentinel-2 importado no necesita ajustes. Para otras imágenes, indique lo que falte en sus metadatos: sensor, escala y desplazamiento, espesor óptico y cenit solar. La elevación, el radar y los índices quedan sin cambios.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Band uncertainty</source>
      <translation>Incertidumbre de las bandas</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Each band's standard deviation over the draws, in the imagery's units.</source>
      <translation>La desviación estándar de cada banda entre las extracciones, en las unidades de las imágenes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Folder of draws</source>
      <translation>Carpeta de extracciones</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>A GeoTIFF for each draw, for other programs. BayesCover does not need them.</source>
      <translation>Un GeoTIFF por extracción, para otros programas. BayesCover no los necesita.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Predict with a model</source>
      <translation>Predecir con un modelo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Maps classes, probabilities and uncertainty with a saved model.</source>
      <translation>Genera mapas de clases, probabilidades e incertidumbre con un modelo guardado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Applies a saved model to imagery, and maps the classes, their probabilities, what is unlike anything labelled, what is torn between classes, and where to check.</source>
      <translation>Aplica un modelo guardado a unas imágenes y genera mapas de las clases, de sus probabilidades, de lo que es distinto de todo lo etiquetado, de lo que es ambiguo entre clases y de dónde verificar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The model's bands are found by wavelength, then by name, then by position. Imagery that is clearly scaled otherwise than the model's is refused, with the scale or offset to set.</source>
      <translation>Las bandas del modelo se buscan por longitud de onda, luego por nombre y luego por posición. Las imágenes con un escalado claramente distinto del usado en el modelo se rechazan, y se señala qué escala o desplazamiento indicar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Product to map, with aerosol error</source>
      <translation>Del producto al mapa, con error por aerosoles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>From a download and labels to maps and areas that allow for haze.</source>
      <translation>De una descarga y etiquetas a mapas y áreas que tienen en cuenta la bruma.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Imports a Sentinel-2 or Landsat download, draws its aerosol error, trains a model and maps the scene. The spread and the areas' intervals show how far that error could move the result.</source>
      <translation>Importa una descarga de Sentinel-2 o Landsat, simula su error por aerosoles, entrena un modelo y clasifica la escena. La variación por bruma y los intervalos de las áreas muestran cuánto podría cambiar el resultado por ese error.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/product_to_map.py" />
      <source>Landsat products state no aerosol depth, so give it for them.</source>
      <translation>Los productos Landsat no incluyen el espesor óptico de aerosoles, así que debe indicarlo para ellos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Draw a sample for accuracy</source>
      <translation>Extraer una muestra de exactitud</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Draws random points whose true classes will measure a map's accuracy.</source>
      <translation>Extrae puntos al azar cuyas clases reales medirán la exactitud de un mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Only a random sample can tell how accurate a map is, and how large its classes really are. Each point records its stratum, so 'Assess a map' knows what it stands for.</source>
      <translation>Solo una muestra aleatoria permite conocer la exactitud de un mapa y el área real de sus clases. Cada punto registra su estrato, de modo que 'Evaluar un mapa' sabe qué representa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Fill in the field 'observed' without looking at the map. Do not move or skip a point because it is hard, and do not train on the sample.</source>
      <translation>Rellene el campo 'observed' sin mirar el mapa. No mueva ni omita un punto por ser difícil, y no entrene con la muestra.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>With it, more points go where errors are likely, which narrows the intervals.</source>
      <translation>Con ella, se asignan más puntos donde es probable que haya errores, lo que estrecha los intervalos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>300, unless this or the precision is set.</source>
      <translation>300, salvo que se indique este valor o la precisión.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>The half-width of overall accuracy's 95 % interval, such as 0.03.</source>
      <translation>La semiamplitud del intervalo del 95 % de la exactitud global, por ejemplo 0.03.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Unset, it is stratified by class, and by priority too if that is given.</source>
      <translation>Si no se define, se estratifica por clase, y también por prioridad si esta se indica.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Accuracy expected</source>
      <translation>Exactitud esperada</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Used to size the sample for a precision, when there is no priority map.</source>
      <translation>Sirve para calcular el tamaño de la muestra según la precisión, si no hay mapa de prioridad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>That design needs the PRIORITY map.</source>
      <translation>Ese diseño necesita el mapa PRIORITY.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/sample.py" />
      <source>Set either COUNT or PRECISION, not both.</source>
      <translation>Indique COUNT o PRECISION, pero no ambos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Smooth by uncertainty</source>
      <translation>Suavizar según la incertidumbre</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Lets unsure pixels borrow from their neighbours, and leaves sure ones alone.</source>
      <translation>Los píxeles dudosos se apoyan en sus vecinos, y los seguros se dejan como están.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Removes speckle from a map. The less sure a pixel is, the more it borrows from its neighbours, so a sure road or stream survives even if it is one pixel wide.</source>
      <translation>Elimina el moteado de un mapa. Cuanto menos seguro es un píxel, más se apoya en sus vecinos, así que un camino o un arroyo clasificado con seguridad se conserva aunque tenga un píxel de ancho.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Vacuity is left as it is, and neighbours count less as theirs rises. So what is unlike anything labelled neither disappears nor spreads.</source>
      <translation>La vacuidad no cambia, y los vecinos cuentan menos cuanto mayor es la suya. Así, lo que es distinto de todo lo etiquetado ni desaparece ni se extiende.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Radius in pixels</source>
      <translation>Radio en píxeles</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Neighbours count less with distance, and not at all beyond this.</source>
      <translation>Los vecinos cuentan menos con la distancia, y nada más allá de este radio.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>Keep classes surer than</source>
      <translation>Conservar clases por encima de</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/smooth.py" />
      <source>A surer pixel never changes its class. Raise it to smooth more.</source>
      <translation>Un píxel con una probabilidad mayor nunca cambia de clase. Suba el valor para suavizar más.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Labels from stable pixels</source>
      <translation>Etiquetas de píxeles estables</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Draws training labels where several years' maps agree with confidence.</source>
      <translation>Extrae etiquetas de entrenamiento donde los mapas de varios años coinciden con confianza alta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>A pixel is stable if every year's map gives it the same class, each time with a confidence above the threshold. A random draw of such pixels trains a later year.</source>
      <translation>Un píxel es estable si los mapas de todos los años le asignan la misma clase, siempre con una confianza superior al umbral. Una muestra aleatoria de esos píxeles sirve para entrenar el modelo de un año posterior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>The labels repeat whatever the maps always get wrong, and avoid hard pixels. So never use them to assess a map.</source>
      <translation>Las etiquetas repiten los errores constantes de los mapas y evitan los píxeles difíciles. Por eso, no las use nunca para evaluar un mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Class maps</source>
      <translation>Mapas de clases</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>One for each year.</source>
      <translation>Uno por año.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Confidence maps</source>
      <translation>Mapas de confianza</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>In the same order. Maps of probabilities will do too.</source>
      <translation>En el mismo orden. También sirven los mapas de probabilidades.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>The confidence that every year must exceed, in the maps' own units.</source>
      <translation>La confianza que debe superarse cada año, en las unidades de los propios mapas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Shared among the classes by their stable area, with enough for the rare ones.</source>
      <translation>Se reparten entre las clases según su área estable, con suficientes para las clases raras.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/stable_labels.py" />
      <source>Points with the fields 'class' and 'class_id'.</source>
      <translation>Puntos con los campos 'class' y 'class_id'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns land-cover classes from imagery and labels.</source>
      <translation>Aprende clases de cobertura del suelo a partir de imágenes y etiquetas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns each class from the pixels under its labels, and saves a model that 'Predict with a model' applies to this imagery or to more of the same kind.</source>
      <translation>Aprende cada clase a partir de los píxeles de sus etiquetas y guarda un modelo que 'Predecir con un modelo' aplica a estas imágenes o a otras del mismo tipo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Many small labels spread over the scene teach more than a few large ones. Give each class five or more.</source>
      <translation>Muchas etiquetas pequeñas repartidas por la escena enseñan más que unas pocas grandes. Use cinco o más por clase.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One band for each class. The results have its classes and its grid.</source>
      <translation>Una banda por clase. Los resultados tienen sus clases y su cuadrícula.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>The map that was made with them. Without it, every pixel is trusted.</source>
      <translation>El mapa que se generó con las probabilidades. Sin él, todos los píxeles se consideran fiables.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>More probabilities</source>
      <translation>Más probabilidades</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>From other dates or sensors. Classes meet by name.</source>
      <translation>De otras fechas o sensores. Las clases se emparejan por nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Their vacuity</source>
      <translation>Su vacuidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>In the same order.</source>
      <translation>En el mismo orden.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Rasters</source>
      <translation>Rásteres</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One band each, of categories or measurements: soil, slope, a map.</source>
      <translation>De una banda cada uno, con categorías o mediciones: suelo, pendiente, un mapa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Vector layers</source>
      <translation>Capas vectoriales</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Each says nothing outside its features.</source>
      <translation>No aportan información fuera de sus objetos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Their fields</source>
      <translation>Sus campos</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>One for each vector layer, parted by commas. A layer with one field needs none.</source>
      <translation>Uno por capa vectorial, separados por comas. No hace falta si la capa tiene un solo campo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>There is nothing to combine the map with. Give another layer.</source>
      <translation>No hay nada con que combinar el mapa. Indique otra capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>EVIDENCE_VACUITY needs one map for each of EVIDENCE_PROBABILITIES, or none.</source>
      <translation>EVIDENCE_VACUITY necesita un mapa por cada uno de EVIDENCE_PROBABILITIES, o ninguno.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>The table '{name}' cannot be opened.</source>
      <translation>No se puede abrir la tabla '{name}'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>'{name}' has more than {most:,} rows. Is it the right table?</source>
      <translation>'{name}' tiene más de {most:,} filas. ¿Es la tabla correcta?</translation>
    </message>
    <message>
      <location filename="../processing_provider/evidence.py" />
      <source>Name a field of '{name}' in EVIDENCE_FIELDS: {fields}.</source>
      <translation>Indique un campo de '{name}' en EVIDENCE_FIELDS: {fields}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Any class map, also another tool's.</source>
      <translation>Cualquier mapa de clases, incluso de otra herramienta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>One or more rasters of the same place. Their bands are stacked on the finest grid.</source>
      <translation>Uno o más rásteres del mismo lugar. Sus bandas se apilan en la cuadrícula más fina.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Only pixels inside these polygons, or where this raster is not zero, are used.</source>
      <translation>Solo se usan los píxeles dentro de estos polígonos, o donde este ráster es distinto de cero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask marks what to leave out</source>
      <translation>La máscara marca lo que se excluye</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Tick this for a cloud mask.</source>
      <translation>Marque esta opción para una máscara de nubes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>value = stored number × scale + offset. It replaces the file's own, for the spectral bands. Leave it unset unless a message asks for it.</source>
      <translation>valor = número almacenado × escala + desplazamiento. Reemplaza el ajuste del archivo en las bandas espectrales. No lo defina salvo que un mensaje lo pida.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Scale of the imagery</source>
      <translation>Escala de las imágenes</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Offset of the imagery</source>
      <translation>Desplazamiento de las imágenes</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' does not exist, or is not a raster.</source>
      <translation>'{name}' no existe o no es un ráster.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' is not a raster file. A web map holds pictures, not measurements: download the imagery itself. Save any other kind of layer as a GeoTIFF first.</source>
      <translation>'{name}' no es un archivo ráster. Un mapa web contiene representaciones visuales, no mediciones: descargue las imágenes originales. Si es otro tipo de capa, guárdela primero como GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The file of the layer '{name}' is missing. Repair its data source.</source>
      <translation>Falta el archivo de la capa '{name}'. Repare su fuente de datos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Each label's class, as a name or a whole number.</source>
      <translation>La clase de cada etiqueta, como nombre o número entero.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Polygons, points or lines on known land cover. The maps take their style's colours.</source>
      <translation>Polígonos, puntos o líneas sobre coberturas del suelo conocidas. Los mapas toman los colores de su estilo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Up to three fields with broader classes, such as forest above conifer and hardwood. A label may give only its parent.</source>
      <translation>Hasta tres campos con clases más amplias, como bosque por encima de coníferas y frondosas. Una etiqueta puede indicar solo su clase superior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>From 'Choose field sites'. Those with an observed class join the labels.</source>
      <translation>De 'Elegir sitios de campo'. Los que tienen una clase observada se suman a las etiquetas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>These labels are an accuracy sample. To assess a map that was trained on them, draw a new one with another SEED.</source>
      <translation>Estas etiquetas son una muestra de exactitud. Para evaluar un mapa entrenado con ellas, extraiga una muestra nueva con otro valor de SEED.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The likeliest class of each pixel.</source>
      <translation>La clase más probable de cada píxel.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>One band for each class, from 0 to 1.</source>
      <translation>Una banda por clase, de 0 a 1.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Vacuity (unlike anything labelled)</source>
      <translation>Vacuidad (distinto de todo lo etiquetado)</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Above 0.5, a pixel is less typical than 95 % of held-out labelled pixels.</source>
      <translation>Por encima de 0.5, un píxel es menos típico que el 95 % de los píxeles etiquetados reservados para validación.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Dissonance (torn between classes)</source>
      <translation>Disonancia (ambiguo entre clases)</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>High where a pixel looks like two or more classes at once.</source>
      <translation>Alta donde un píxel se parece a dos o más clases a la vez.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Priority (where to check)</source>
      <translation>Prioridad (dónde verificar)</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Ranks pixels by how likely their class is wrong. It is not a probability.</source>
      <translation>Ordena los píxeles según el riesgo de que su clase sea errónea. No es una probabilidad.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The probability of the likeliest class.</source>
      <translation>La probabilidad de la clase más probable.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Entropy</source>
      <translation>Entropía</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>0 where one class is certain, 1 where all are alike.</source>
      <translation>0 donde una clase es segura, 1 donde todas son igualmente probables.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each probability's standard deviation over the draws of input error.</source>
      <translation>La desviación estándar de cada probabilidad entre las extracciones del error de entrada.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Parent classes, level {number}</source>
      <translation>Clases superiores, nivel {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>For a model with parent classes: the likeliest class of that level.</source>
      <translation>Para un modelo con clases superiores: la clase más probable de ese nivel.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Probabilities, level {number}</source>
      <translation>Probabilidades, nivel {number}</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>One band for each parent class: the sum of its children's probabilities.</source>
      <translation>Una banda por clase superior: la suma de las probabilidades de sus subclases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Classes, falling back to parents</source>
      <translation>Clases o, si hay duda, sus superiores</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The likeliest class, or its parent where the children cannot be told apart.</source>
      <translation>La clase más probable, o su clase superior donde no se pueden distinguir las subclases.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The mapped class's probability at the start, and after each further source.</source>
      <translation>La probabilidad de la clase asignada al principio y tras cada fuente adicional.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Steps of belief</source>
      <translation>Probabilidad paso a paso</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Fall back below</source>
      <translation>Usar la superior por debajo de</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The share of its parent's probability that a class needs, or the parent is mapped.</source>
      <translation>La proporción de la probabilidad de su clase superior que necesita una clase. Si no la alcanza, se asigna la superior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Extent to map</source>
      <translation>Extensión que se clasifica</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Maps only this part of the imagery.</source>
      <translation>Clasifica solo esta parte de las imágenes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each class's area, with a 95 % interval that covers input error only.</source>
      <translation>El área de cada clase, con un intervalo del 95 % que solo cubre el error de entrada.</translation>
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The extent cannot be placed on the imagery. Check its CRS.</source>
      <translation>La extensión no se puede situar sobre las imágenes. Compruebe su SRC.</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>The Modeler graph '{path}' is missing or damaged. Install the plugin again.</source>
      <translation>El flujo del Modelador '{path}' falta o está dañado. Vuelva a instalar el complemento.</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>Modeler graphs</source>
      <translation>Flujos del Modelador</translation>
    </message>
    <message>
      <location filename="../processing_provider/modeler.py" />
      <source>Cancelled. The steps that had finished kept their outputs.</source>
      <translation>Cancelado. Los pasos que habían terminado conservan sus salidas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>{name} cannot be '{value}'. Choose from: {options}.</source>
      <translation>{name} no puede ser '{value}'. Elija entre: {options}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>{name} cannot be '{value}'. Give a number from {least} to {most}, with no decimal comma.</source>
      <translation>{name} no puede ser '{value}'. Indique un número de {least} a {most}, sin coma decimal (use el punto).</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>BayesCover model (*.json)</source>
      <translation>Modelo de BayesCover (*.json)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>The same seed gives the same result.</source>
      <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>A GeoPackage to fill in, in QGIS or QField. End it with .gpx to get waypoints for a GPS receiver beside it.</source>
      <translation>Un GeoPackage para rellenar en QGIS o QField. Termine el nombre en .gpx para obtener, junto a él, waypoints para un receptor GPS.</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>Visited field sites</source>
      <translation>Sitios de campo visitados</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>A sample for accuracy must not train the map that it judges. Give field sites.</source>
      <translation>Una muestra de exactitud no debe entrenar el mapa que evalúa. Indique sitios de campo.</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>'{waypoints}' comes with '{layer}', which is taken. Choose another name.</source>
      <translation>'{waypoints}' va acompañado de '{layer}', cuyo nombre ya está en uso. Elija otro nombre.</translation>
    </message>
    <message>
      <location filename="../processing_provider/points.py" />
      <source>'{waypoints}' is for finding the points. Record their classes in '{layer}'.</source>
      <translation>'{waypoints}' sirve para localizar los puntos. Registre sus clases en '{layer}'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>BayesCover realisations (*.json)</source>
      <translation>Realizaciones de BayesCover (*.json)</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Account for an imported product's aerosol error</source>
      <translation>Incluir el error por aerosoles de un producto importado</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Applies where the imagery records its aerosol depth and no realisations are given.</source>
      <translation>Se aplica si las imágenes registran su espesor óptico de aerosoles y no se indican realizaciones.</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>This imagery's input error, from 'Draw aerosol error' or 'Collect realisations'.</source>
      <translation>El error de entrada de estas imágenes, obtenido con 'Simular error por aerosoles' o 'Reunir realizaciones'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>A small file to give to 'Classify', 'Train a model' or 'Predict with a model'.</source>
      <translation>Un archivo pequeño para usar en 'Clasificar', 'Entrenar un modelo' o 'Predecir con un modelo'.</translation>
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations do not change these maps. Ask for SPREAD or AREAS to use them.</source>
      <translation>Las realizaciones no cambian ningún mapa. Solicite SPREAD o AREAS para usarlas.</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>bqda is the fast default. ensemble pools it with rvm, a relevance vector machine, and is usually a little more accurate. bqda-classic is the published, overconfident form.</source>
      <translation>bqda es el método rápido y predeterminado. ensemble lo combina con rvm, una máquina de vectores de relevancia, y suele ser algo más exacto. bqda-classic es la forma publicada, con exceso de confianza.</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>graph is slower, and also learns from the unlabelled pixels.</source>
      <translation>graph es más lento y aprende también de los píxeles sin etiqueta.</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Basis of the machine</source>
      <translation>Base de la máquina</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For rvm and ensemble. The linear one prunes bands, and the report shows which it kept.</source>
      <translation>Para rvm y ensemble. La lineal descarta bandas, y el informe muestra cuáles conservó.</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Variant of the graph network</source>
      <translation>Variante de la red de grafos</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For graph. The simpler ones are there to compare with.</source>
      <translation>Para graph. Las más simples sirven para comparar.</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>Unlabelled pixels in the graph</source>
      <translation>Píxeles sin etiqueta en el grafo</translation>
    </message>
    <message>
      <location filename="../processing_provider/recipe.py" />
      <source>For graph. Training takes time in proportion. Other pixels are attached later.</source>
      <translation>Para graph. El tiempo de entrenamiento es proporcional a este número. Los demás píxeles se conectan después.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>{name} was given {count} times, but takes one layer. Join them with 'Merge vector layers', and give the result.</source>
      <translation>{name} se indicó {count} veces, pero admite una sola capa. Únalas con 'Unir capas vectoriales' y use el resultado.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>The layer for {name} cannot be opened.</source>
      <translation>No se puede abrir la capa de {name}.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', or run 'Create points layer from table', and use that layer.</source>
      <translation>'{name}' es una tabla sin geometría. Añádala con 'Añadir capa de texto delimitado' o ejecute 'Crear capa de puntos a partir de tabla', y use esa capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' must hold points.</source>
      <translation>'{name}' debe contener puntos.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' holds waypoints, which record no classes or strata. Fill in 'observed' in '{layer}', which is written with them, and give that.</source>
      <translation>'{name}' contiene waypoints, que no registran clases ni estratos. Rellene 'observed' en '{layer}', que se genera con ellos, y use esa capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/snapshot.py" />
      <source>'{name}' begins with '{line}' instead of its columns' headings. Delete what is above them. Then add it with 'Add Delimited Text Layer', or run 'Create points layer from table', and use that layer.</source>
      <translation>'{name}' empieza por '{line}' y no por los encabezados de sus columnas. Elimine lo que haya encima de ellos. Después, añada la tabla con 'Añadir capa de texto delimitado' o ejecute 'Crear capa de puntos a partir de tabla', y use esa capa.</translation>
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>To do</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>Recorded</source>
      <translation>Registrado</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>How common each class is taken to be: as among the labelled pixels, or all equal.</source>
      <translation>La frecuencia que se supone para cada clase: la que tiene entre los píxeles etiquetados, o todas iguales.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Given class priors</source>
      <translation>Probabilidades a priori personalizadas</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Each class's expected share of the area. If filled in, it replaces the choice above.</source>
      <translation>La proporción del área que se espera para cada clase. Si se rellena, reemplaza la opción anterior.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Earlier model to build on</source>
      <translation>Modelo anterior del que partir</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A model from another scene or year. Its classes are kept, and the labels update it.</source>
      <translation>Un modelo de otra escena u otro año. Sus clases se conservan y las etiquetas lo actualizan.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Weight of the earlier model</source>
      <translation>Peso del modelo anterior</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>What one of its pixels is worth beside a new one. Lower it if the imagery differs.</source>
      <translation>Lo que vale uno de sus píxeles frente a uno nuevo. Redúzcalo si las imágenes difieren.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F1</source>
      <translation>F1 macro en validación cruzada</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F2</source>
      <translation>F2 macro en validación cruzada</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated Brier score</source>
      <translation>Puntuación de Brier en validación cruzada</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated calibration error</source>
      <translation>Error de calibración en validación cruzada</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A JSON file with which 'Predict with a model' maps other imagery.</source>
      <translation>Un archivo JSON con el que 'Predecir con un modelo' clasifica otras imágenes.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Training report</source>
      <translation>Informe de entrenamiento</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>One page on how well the model did on labels that it had not seen.</source>
      <translation>Una página sobre el rendimiento del modelo con etiquetas que no había visto.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Reliability diagram</source>
      <translation>Diagrama de fiabilidad</translation>
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Only rvm and ensemble have relevance vectors, and not with the linear basis. Choose one of them, or unset VECTORS.</source>
      <translation>Solo rvm y ensemble tienen vectores de relevancia, y no con la base lineal. Elija uno de ellos o deje VECTORS sin definir.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>The labels, most suspect first: those that look like another class or like no other.</source>
      <translation>Las etiquetas, empezando por las más sospechosas: las que se parecen a otra clase o son distintas de todas las demás.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>The few labelled pixels on which a relevance vector machine rests.</source>
      <translation>Los pocos píxeles etiquetados en los que se apoya una máquina de vectores de relevancia.</translation>
    </message>
    <message>
      <location filename="../processing_provider/training_layers.py" />
      <source>Looks like another class</source>
      <translation>Se parece a otra clase</translation>
    </message>
  </context>
</TS>
