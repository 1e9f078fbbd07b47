<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_Hans">
  <!-- Model-translated. No native speaker has reviewed it, and corrections are welcome. -->
  <context>
    <name>BayesCover</name>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>Cannot read the realisations '{name}': {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>'{name}' is not a BayesCover realisations file, or is damaged. Choose the JSON file that 'Draw aerosol error' or 'Collect realisations' wrote.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' come from a newer BayesCover. Update the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/atmosphere/realisation_file.py" />
      <source>The realisations '{name}' are damaged ({cause}). Make them again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>Sentinel-2's whole numbers need SCALE=0.0001.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>If the provider has already removed Sentinel-2's offset, set OFFSET=0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/atmosphere/reflectance.py" />
      <source>The values of '{name}' cannot be reflectance: much of band {band} comes out near {value:.3g}. Set SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). {hint}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/dependencies.py" />
      <source>BayesCover needs the Python package '{name}', which QGIS cannot load ({cause}). Press Install in the BayesCover panel, or run bayescover:installdependencies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>All packages are there already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installing {names} in '{folder}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Installed. BayesCover is ready.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>QGIS's Python has no pip. Add it first (on Debian or Ubuntu: python3-pip).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>Check the network connection, and any proxy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>the OSGeo4W Shell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>a terminal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>The packages could not be installed. {hint} Then try again, or run this in {shell} and restart QGIS:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/installation.py" />
      <source>numba or scipy is installed but does not load ({cause}). Upgrade or remove it with the tool that installed it, delete '{folder}' if it exists, and restart QGIS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/band_matching.py" />
      <source>The imagery lacks bands that the model needs: {missing}. It has {offered}. Add them, or train a model on the bands that you have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' mixes whole numbers with {texts}. Those get ids from {first} on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>Class ids must lie within ±{most}, but '{field}' holds {ids}. Renumber them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>The labels and the prior model name their classes differently, one by number and one by name. Label with the model's classes: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>No label has a value in '{field}'. Fill it in, or choose another field.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds one class only ({names}). Label at least two classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>'{field}' holds {count} classes, and the limit is {most}. Is it the class field?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/legend.py" />
      <source>{spellings} are taken as one class, '{name}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>Cannot read the model '{name}': {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>'{name}' is not a BayesCover model, or is damaged. Choose the JSON file that 'Train a model' wrote.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' comes from a newer BayesCover. Update the plugin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/model_file.py" />
      <source>The model '{name}' is damaged ({cause}). Restore it, or train it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors name '{name}' twice, or it is not one of the classes: {all}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The priors lack a share for: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/priors.py" />
      <source>The prior of '{name}' is '{text}'. Give a number above 0, such as 0.25 or 25 %.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>The values in '{name}' are about {factor:g} times those that the model was trained on. State the scaling (value = stored number × SCALE + OFFSET), probably {remedy}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/models/scaling_check.py" />
      <source>Every band of '{name}' differs from the model's by about {shift:+g}, with its spread unchanged. Sentinel-2 products since 2022 carry this offset. Set OFFSET={undo:g} to undo it, or OFFSET={keep:g} to map the values as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' has {count} bands. Set AOD_BAND to the one nearest in time to the imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/depth_raster.py" />
      <source>The aerosol raster '{name}' does not cover the imagery. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/gdal_calls.py" />
      <source>Cannot read '{name}'. It may be damaged or incomplete, or have moved. ({cause})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' holds several products: {products}. Choose a file of one of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/choosing.py" />
      <source>'{name}' is no product that BayesCover knows. Choose a Sentinel-2 L2A product (.SAFE, .zip, MTD_MSIL2A.xml or a folder of bands) or a Landsat Collection 2 Level-2 product (folder, .tar or MTL). Other imagery can be classified as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>The product '{path}' does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>'{name}' holds too many files to be one product. Choose its own folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot open the archive '{name}'. It may be incomplete: get it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/download.py" />
      <source>Cannot read the metadata '{name}' ({cause}). Download the product again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>'{name}' is not from Landsat's Collection 2. Download that version of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/landsat.py" />
      <source>QA_RADSAT is missing: saturated pixels may stay in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' lacks these bands: {missing}. Download them, or set BANDS to some of those that it has ({present}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/product.py" />
      <source>'{name}' is a top-of-atmosphere (Level-1) product. Download its Level-2 product, which holds surface reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/products/sentinel2.py" />
      <source>'{name}' stands in for a missing 10 m band.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' has no bands of its own. Use its sublayers instead: {parts}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' holds complex numbers. Convert it to amplitude or decibels first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/source.py" />
      <source>'{name}' is placed by control points only. Warp it onto a grid first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>A scale of 0 would erase the imagery. Leave it unset instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not cover all of '{other}'. Clip both to the same extent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>No imagery was given. Choose at least one raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>The imagery has {count} bands, and the limit is {most}. Choose fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' has no CRS. Its coordinates are taken to match the other layers'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>Band {number} of '{name}' is an alpha band. It serves as a mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/stack.py" />
      <source>'{name}' does not overlap '{other}'. Rasters are stacked as bands of one place: check their CRS, and merge neighbouring tiles first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/raster/vectors.py" />
      <source>'{name}' holds other layers ({layers}). Give this output a file of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>{share} of the pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/charts.py" />
      <source>Probability stated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Share that was right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value, from 0 to 1 within each band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/charts.py" />
      <source>Band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error is accounted for. A draw of it changes the class of {flipped} of labelled pixels, against {plain} for a model that ignores it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Labelled pixels whose class a draw changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated log-loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Aerosol error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>The atmospheric correction assumed an amount of haze that may be wrong. Each class was widened in the direction in which that error would move it. Cross-validation uses the imagery as it is, so it shows what this costs. The gain comes on other dates.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>Ignoring the error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/input_error.py" />
      <source>This model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is high for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Unlike anything labelled, so '{first}' is only a guess: {band} is low for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Torn between '{first}' ({sure}) and '{second}' ({other}): it looks like both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), but that depends on how much haze there was.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Probably '{first}' ({sure}), though it could be '{second}' ({other}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/pixel.py" />
      <source>Clearly '{first}' ({sure}): it is like that class's labels and no others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Land-cover model: training report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Spectral signatures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Each class's mean, with one standard deviation to either side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model could not be validated, because no class has two separate labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells these classes apart well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model tells most of these classes apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The model struggles to tell some of these classes apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>On labels that it had not seen, it was right for {right} of pixels, and {sure} sure on average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Looks like {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/audit_layer.py" />
      <source>Unlike any other label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/audit_layer.py" />
      <source>Fine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>The worst confusion: {share} of '{true}' was taken for '{taken}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Labels that deserve a second look: {count}. The label audit below lists them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Not validated, for want of two separate labels: {names}. No figure here covers them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Fewer than {enough} separate labels, so their figures are rough: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Its probabilities held up: on average they were {gap} points off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Its probabilities were too sure: on average they were {gap} points off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Its probabilities were too cautious: on average they were {gap} points off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>pixels right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Macro F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>1 is best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Macro F2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Log-loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>0 is best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Brier score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Precision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Cross-validation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Whole polygons and clusters of points were held out in turn, and judged by a model and a calibration that were fitted without them. These figures are not map accuracy: labels are seldom a random sample of the landscape, and they avoid mixed pixels. Map accuracy needs a probability sample.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Confusion matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Held-out pixels. Those on the diagonal were right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Labelled as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Mapped as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Class by class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Precision is the share of what was mapped as a class that belongs to it. Recall is the share of the class that was found. F1 weighs the two alike; F2 favours recall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Reliability of the probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Dots on the dashed line mean that probabilities can be taken at face value. Below it, the model was too sure. Larger dots stand for more pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Class separability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Jeffries–Matusita distance, from 0 (the same) to 2 (wholly apart). Shaded pairs overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Against</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/audit_layer.py" />
      <source>Label audit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>No held-out label looked like another class, or like nothing else.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Feature id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Finding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Own class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Vacuity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Suspect labels ({shown} of {count}), each judged by a model that had not seen it. Correct a label that is wrong. Where it is right, keep it and add more like it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Pixels used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Nodata or masked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Disputed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Prior</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>Pixels used and dropped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>A pixel is dropped where a band has no data, or where two classes claim it. A large label is represented by a weighted random draw of its pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>BayesCover {version}. Method {method}, temperature {temperature:.2f}, seed {seed}. Bands: {bands}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/reports/training.py" />
      <source>An earlier model served as the prior, with weight {weight:g}. If it was trained on the same labels, the figures above are too good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a virtual file. Write to a folder on disk instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Two outputs would both write '{path}'. Give them names that differ before the dot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>'{path}' is a folder. Give a file name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>The output '{path}' would replace an input. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/staging.py" />
      <source>Cannot write '{name}': {cause}. Check that the disk has room, that you may write there, and that no program has the file open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/text.py" />
      <source>{items} and {count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/typed_lists.py" />
      <source>{name} holds '{text}'. Write numbers such as 0.05, 0.1, 0.2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Bands that aerosol error leaves alone: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f}, and {count} others from {low:.3f} to {high:.3f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>aerosol optical depth {depth:.3f} ± {uncertainty:.3f}, in {count} draws from {low:.3f} to {high:.3f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>sun zenith {sun_zenith:.1f}°, view zenith {view_zenith:.1f}°, relative azimuth {relative_azimuth:.0f}°</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Set either AOD or AOD_RASTER, not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_RASTER has no value over the imagery. Set AOD instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says with what aerosol optical depth '{name}' was corrected. Set AOD (at 550 nm) or AOD_RASTER.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The aerosol optical depth of '{name}' is {depth:g}. Set AOD above 0 and at most {most}. Clear air has about 0.1, which Sentinel-2's AOT band stores as 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_VALUES takes up to {count} depths, each from 0 to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>AOD_UNCERTAINTY is an optical depth, not a percentage. Set at most {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>Nothing says where the sun stood for '{name}'. Set SUN_ZENITH: 90° less its elevation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>The angles of '{name}' (sun zenith {sun:g}°, view zenith {view:g}°) are off the aerosol table. SUN_ZENITH runs from 0 to {most_sun}°, and VIEW_ZENITH to {most_view}°.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE takes one standard uncertainty, one for each of the {count} reflectance bands ({names}), or their covariance row by row. No uncertainty can be negative.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is no covariance: not symmetric and positive semi-definite.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/aerosol.py" />
      <source>BAND_NOISE is too large. Give it in reflectance, such as 0.005.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>The 95 % interval covers input error only, not the map's own mistakes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/areas.py" />
      <source>None: no input error is known.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>{count} corrections of the imagery that you made</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>noise in each band and pixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for {products}, and '{name}' has another sun and atmosphere. Draw them for this imagery, or leave REALISATIONS unset.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations are of several dates, and nothing says which of them '{name}' holds. Draw them for this imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>Aerosol error is not accounted for. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations were drawn for imagery that is scaled otherwise than '{name}'. Draw them for this imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>'{name}' differs from '{other}' in every band, by more than aerosol could cause. Realisations must be the same image, with the same scale and offset.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations lack these bands, so they get no error: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/draws.py" />
      <source>The realisations and the imagery have no band in common ('{name}').</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/example.py" />
      <source>'{path}' holds other labels than the example's. Choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product's quality band (SCL or QA_PIXEL) is missing: clouds stay in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>'{name}' is not one band in the same projection as the others. Download the product again, or give the files to 'Classify' as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Nothing says how '{name}' is scaled: the product's metadata and name are missing. Set OFFSET=-0.1 if Sentinel-2's offset of 1000 is still in the values, as in ESA's products since 25 January 2022, or OFFSET=0 if it is not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>With its product's offset of 1000, part of '{name}' has a reflectance below zero. {remedy} Otherwise set OFFSET=-0.1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The offset of 1000 was taken off, as the product's baseline says. {remedy}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>{share:.0%} of the scene is masked, as cloud, shadow, saturated or empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Bands {names} of {sensor}: reflectance = stored number × {scale:g} {offset:+g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>The product does not state both its aerosol depth and the sun's angle. To account for aerosol error, give what is missing to 'Draw aerosol error'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/import_product.py" />
      <source>Aerosol optical depth {depth:.3f}, sun zenith {zenith:.1f}°.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no class are skipped ({count}). Feature ids: {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels with no usable geometry are skipped ({count}). Feature ids: {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels outside the imagery are skipped ({count}). Feature ids: {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels wholly under nodata or the mask are skipped ({count}). Feature ids: {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Labels of different classes overlap ({count}), and the pixels that they share are left out. Feature ids: {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Of {total:,} labelled pixels, {count:,} are drawn, spread over the labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels have no geometry that can be placed on '{image}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}'. Check that the layer's CRS ({crs}) is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie outside '{image}', and one of the two has no CRS. Assign it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie under nodata or the mask in '{image}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>its labels ({count}) lie wholly on those of another class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Class '{name}' has no usable pixel: {cause} Label it elsewhere, or filter it out of the layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>No band of '{image}' varies under the labels, so no class can be told apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands with no data under the labels are left out: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that are constant under the labels are left out: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/labels.py" />
      <source>Bands that repeat an earlier one are left out: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{folder}' holds other realisations ({names}), which would get mixed with these. Choose another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>Give from 2 to {most} different images, each a correction of the same scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/perturb.py" />
      <source>'{name}' does not have the bands of '{other}'. Each realisation is one raster with all the bands: import each product first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>Bands that the model does not use: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The model's bands in this imagery: {pairs}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The maps are all or nearly all nodata. Check the imagery and the mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>'{name}' has more bands than the model and no names to choose them by, and its first bands are unlike the model's. Name the bands, or give just the model's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>About {share:.0%} of the imagery is unlike anything labelled. Look at the vacuity map before you use the classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/predict.py" />
      <source>The extent lies outside '{name}'. Check the extent and its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>BANDS has {given} entries, but the imagery has {count} bands: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>'{name}' is top-of-atmosphere (Level-1) imagery, so it has no atmospheric correction to be uncertain about. Set INPUT to the Level-2 product.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says which sensor took band {band} of '{name}'. Set SENSOR, or give each band's wavelength in BANDS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band {band} of '{name}' lies at {length:.0f} nm, and the aerosol table runs from 400 to 2500 nm. Mark it with - in BANDS to leave it unchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Band '{band}' of '{name}' is unknown. Set BANDS to one entry for each band: its name on the SENSOR (B04), its wavelength (665), or - if it is not reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/reflectance_bands.py" />
      <source>Nothing says how the values of '{name}' become reflectance. Set both SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). For Sentinel-2, SCALE is 0.0001, and OFFSET is -0.1 if the offset of 1000 is still in the values, or else 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>New classes beside the prior model's: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>These classes have a single label, so they could not be validated: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../engine/workflows/train.py" />
      <source>The prior model was trained with {earlier}. Set METHOD={earlier} to build on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/checkup.py" />
      <source>Draw labels for at least two classes. Five or more of each is best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/choices.py" />
      <source>Save '{name}' first: a command can read only what is in a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/dock.py" />
      <source>BayesCover: map land cover, and how far to trust it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated scene</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>This scene is simulated. Press Classify.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Open product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>New label layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Draw a polygon, right-click to end it, and type its class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Load a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>There is no model yet. Press Classify or Preview first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Save the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Saved '{name}'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>Choose the imagery and the labels first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/errands.py" />
      <source>The command is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Classify</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Maps what is in view, and again whenever the labels change.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Close the preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>More</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/footer.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Account for aerosol error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Shows how far a wrong guess of the haze could move the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, +1000</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sentinel-2, no offset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Landsat Collection 2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Reflectance, 0 to 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>ESA has added 1000 since 25 January 2022. Some providers take it off again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Aerosol depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Uncertainty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Sun zenith</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sensor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Values are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Needed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Advanced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Calibrated (bqda)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As published (bqda-classic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>As in the labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>All equal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>An earlier model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Leave out what it marks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>The file's own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Your own input error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Kept with the project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Class priors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>Random seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Build on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Mask</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Offset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/forms.py" />
      <source>Results in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Inspect a pixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Pixel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Click the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Nothing is mapped here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/inspector.py" />
      <source>Dotted: this pixel. Lines: the classes' means.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>Install</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/install_banner.py" />
      <source>BayesCover needs Python packages that this QGIS lacks. Install downloads them into your profile (about 60 MB), and changes nothing else.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/label_layer.py" />
      <source>Other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Hectares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>95 % interval</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>The interval covers aerosol error only, not the map's own mistakes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Drag to flag what lies above a threshold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>Measuring…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} ha are at {level} or above: {share} % of the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/map_page.py" />
      <source>{size} pixels are at {level} or above: {share} % of the map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Set up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Quality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Save the model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Load a model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>Copy as qgis_process command</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Try the example</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>The view is large, so the preview maps its middle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>BayesCover: classifying</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/panel.py" />
      <source>BayesCover: installing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/preview.py" />
      <source>The imagery is not in view. Zoom to it, and preview again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>These test the model on your labels. They are not the map's accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Dots on the line mean that probabilities can be taken at face value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Suspect labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Open the full report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>A saved model made these maps. See its own report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>Click one to zoom to it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/quality_page.py" />
      <source>None were found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/result_group.py" />
      <source>BayesCover preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>No other layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Add imagery and labelled polygons to the project, or start with a simulated scene.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Stack with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Open product…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>A Sentinel-2 or Landsat download</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>New label layer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Class field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Use labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Imagery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>Pixels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/setup_page.py" />
      <source>The imagery does not record all that this needs. Fill in: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/tasks.py" />
      <source>Something unforeseen went wrong ({cause}). QGIS's log has the details.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The likeliest class. Click one to see its probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Faded by confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>The classes, paler where they are less sure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Probability</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How likely the chosen class is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Why uncertain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Purple needs more labels. Orange needs another band or date.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How unlike your labels a pixel is. Label patches above 0.5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Dissonance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How torn a pixel is between classes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Priority</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Where the class is most likely wrong: check there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Aerosol spread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>How far the haze could move the chosen class's probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little torn between classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Torn between classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>A little unlike the labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Unlike anything labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>Both torn and unlike the labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: likely</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../plugin/views.py" />
      <source>{name}: unsure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Needed only if neither the sensor nor the bands' wavelengths are recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Aerosol optical depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>At 550 nm, as the correction assumed it. Unset, it is the product's own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its standard uncertainty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Unset, it is ESA's figure for the depth's source, or 0.15 if that is unknown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sun zenith angle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees: 90 less the sun's elevation. Unset, it is the product's own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Draws</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>How many depths to draw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Depths to use instead of draws</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Such as 0.05,0.1,0.2. Each counts as equally likely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Raster of the depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Sentinel-2's AOT band or a CAMS grid. Its mean over the imagery is the depth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Its band</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Needed if the raster holds several times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Source of the depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Decides the default uncertainty, where the product does not say.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Aerosol type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>6S's model of the particles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>View zenith angle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In degrees. Unset, it is the product's own, or else 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Relative azimuth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>The view azimuth less the sun's. Unset, it is the product's own, or else 90.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>What the bands are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>For imagery whose bands have no names. One entry for each band: its name on the sensor, its wavelength, or - if it is not reflectance. Such as B02,B03,665,-</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>Band noise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/aerosol.py" />
      <source>In reflectance, and independent between pixels: one standard uncertainty, one for each reflectance band, or their covariance row by row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>From imagery and labels to land-cover and uncertainty maps, in one step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Learns the classes under the labels, then maps the whole imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>Beside the classes and their probabilities, it maps vacuity (unlike anything labelled: add a class or a label there), dissonance (torn between classes: another band or date may help) and priority (where to check first).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/classify.py" />
      <source>To try it, run 'Create example data' first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Collect realisations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Gathers your own corrections of one scene, to serve as its input error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>For those who ran an atmospheric correction such as Sen2Cor many times, each time with another draw of its inputs. Each image counts as equally likely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>The result only lists the images, so keep them where they are. 'Draw aerosol error' gives realisations without such runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Corrected images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/collect_realisations.py" />
      <source>Two or more, each one raster with the same bands and scaling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Create example data (simulated)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Writes a simulated Sentinel-2 scene with training polygons and the true map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulates a Sentinel-2 scene of forest, mixed crops, grass, a town and a river, with training polygons (class field: 'class') and the true map. It is not a real place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>No polygon covers the cloud or the quarry. Look for them in the vacuity map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Add the layers to the project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Adds the simulated scene, its labels and its true map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Receives the scene, the labels and the true map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/example_data.py" />
      <source>Simulated true map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Satellite products</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Import a satellite product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Opens a Sentinel-2 or Landsat download as one layer of cloud-free reflectance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Takes Sentinel-2 L2A or Landsat 4 to 9 Collection 2 Level-2 as downloaded, packed or not. It gives a virtual raster with named bands, scaled to reflectance, and with cloud, shadow and saturation masked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>No imagery is copied, so keep the download where it is. The sun's angle and the aerosol depth are recorded, and training then accounts for aerosol error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Product</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>The .zip or .tar, the product's folder, or any file in that folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Mask cloud and shadow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>By the product's own quality band. Untick it where bright ground is taken for cloud.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Bands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Such as B02,B03,B04,B08. By default, Sentinel-2's ten land bands or Landsat's six.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>At 550 nm. Landsat products state none, so give it here to have it recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>Reflectance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/import_product.py" />
      <source>A .vrt file. Its cloud mask is written beside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Install the missing packages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>Downloads numba, and scipy if QGIS lacks it, into your QGIS profile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>BayesCover needs the Python packages numba and scipy, and most QGIS installers lack one of them. This downloads what is missing with pip, about 60 MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/install_dependencies.py" />
      <source>They go into a folder of your QGIS profile. That needs no administrator's rights and no restart, and changes none of QGIS's own packages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Draw aerosol error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Works out what the imagery would be under other amounts of haze.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Surface reflectance depends on the aerosol depth that the atmospheric correction assumed. This draws other likely depths, and saves how to redo the correction with each, by a table made with 6S. No imagery is copied.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>An imported Sentinel-2 product needs no settings. For other imagery, give what its metadata lacks: sensor, scale and offset, depth and sun zenith. Elevation, radar and indices pass through unchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Band uncertainty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Each band's standard deviation over the draws, in the imagery's units.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>Folder of draws</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/perturb.py" />
      <source>A GeoTIFF for each draw, for other programs. BayesCover does not need them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Predict with a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Maps classes, probabilities and uncertainty with a saved model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>Applies a saved model to imagery, and maps the classes, their probabilities, what is unlike anything labelled, what is torn between classes, and where to check.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The model's bands are found by wavelength, then by name, then by position. Imagery that is clearly scaled otherwise than the model's is refused, with the scale or offset to set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/predict.py" />
      <source>The file that 'Train a model' or 'Classify' saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Train a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns land-cover classes from imagery and labels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Learns each class from the pixels under its labels, and saves a model that 'Predict with a model' applies to this imagery or to more of the same kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/algorithms/train.py" />
      <source>Many small labels spread over the scene teach more than a few large ones. Give each class five or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/audit_layer.py" />
      <source>The labels, most suspect first: those that look like another class or like no other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/audit_layer.py" />
      <source>Looks like another class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/destinations.py" />
      <source>'{path}' cannot be written as that type of file. End it with {suffixes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>One or more rasters of the same place. Their bands are stacked on the finest grid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Only pixels inside these polygons, or where this raster is not zero, are used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask marks what to leave out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Tick this for a cloud mask.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>value = stored number × scale + offset. It replaces the file's own, for the spectral bands. Leave it unset unless a message asks for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Scale of the imagery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>Offset of the imagery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>The mask '{name}' must hold polygons, or be a raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' does not exist, or is not a raster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/imagery.py" />
      <source>'{name}' is not a raster file. A web map holds pictures, not measurements: download the imagery itself. Save any other kind of layer as a GeoTIFF first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Polygons, points or lines on known land cover. The maps take their style's colours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>Each label's class, as a name or a whole number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>The label layer cannot be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>'{name}' is a table that has no geometry. Add it with 'Add Delimited Text Layer', or run 'Create points layer from table', and use that layer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>The labels have no field '{field}'. Choose one of: {fields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/labels.py" />
      <source>The labels have no CRS. Their coordinates are taken to match the imagery's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The likeliest class of each pixel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Probabilities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>One band for each class, from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Vacuity (unlike anything labelled)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Above 0.5, a pixel is less typical than 95 % of held-out labelled pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Dissonance (torn between classes)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>High where a pixel looks like two or more classes at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Priority (where to check)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Ranks pixels by how likely their class is wrong. It is not a probability.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The probability of the likeliest class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Entropy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>0 where one class is certain, 1 where all are alike.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each probability's standard deviation over the draws of input error.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Extent to map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Maps only this part of the imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Mapped areas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>Each class's area, with a 95 % interval that covers input error only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The extent cannot be placed on the imagery. Check its CRS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>The spread needs the imagery's input error. Set REALISATIONS to the file from 'Draw aerosol error', or use a Sentinel-2 product from 'Import a satellite product'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/maps.py" />
      <source>'{name}' has no CRS, so its areas are unknown. Assign one, or unset AREAS.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>BayesCover model (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/parameters.py" />
      <source>The same seed gives the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>BayesCover realisations (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Account for an imported product's aerosol error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Applies where the imagery records its aerosol depth and no realisations are given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>This imagery's input error, from 'Draw aerosol error' or 'Collect realisations'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>A small file to give to 'Classify', 'Train a model' or 'Predict with a model'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/realisations.py" />
      <source>Realisations change no map. Ask for SPREAD or AREAS to use them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: not {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: surely {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: like the labels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: unlike anything labelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: one class stands out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: torn between classes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: probably right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: check first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: {name} is steady</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0.2 or more: {name} depends on the haze</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: unsure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: sure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>0: one class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>1: all classes alike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/styles.py" />
      <source>The style of '{name}' would replace that of '{other}'. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>bqda is the calibrated default. bqda-classic is the published, overconfident form.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>How common each class is taken to be: as among the labelled pixels, or all equal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Given class priors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Each class's expected share of the area. If filled in, it replaces the choice above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Earlier model to build on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A model from another scene or year. Its classes are kept, and the labels update it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Weight of the earlier model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>What one of its pixels is worth beside a new one. Lower it if the imagery differs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated macro F2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated Brier score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Cross-validated calibration error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>A JSON file with which 'Predict with a model' maps other imagery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Training report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>HTML files (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>One page on how well the model did on labels that it had not seen.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Verdict</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../processing_provider/training.py" />
      <source>Reliability diagram</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
