"""Labels as users really bring them."""

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFeature,
    QgsFillSymbol,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsRendererCategory,
    QgsVectorLayer,
)
from support import CRS, box, place, reference, refusal, write_labels

NO_EPSG_CODE = "+proj=laea +lat_0=49 +lon_0=9.3 +ellps=GRS80 +units=m"


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3035", NO_EPSG_CODE])
def test_labels_in_another_crs(site, crs):
    moved = str(site.path("moved.gpkg"))
    gdal.VectorTranslate(moved, site.labels(), dstSRS=crs).Close()
    site.classify(labels=moved).assert_same_maps(site.classify())


def test_one_crs_under_two_names(site):
    esri = reference(CRS).ExportToWkt(["FORMAT=WKT1_ESRI"]).replace("WGS_1984_UTM_Zone_32N", "mine")
    site.classify(site.raster(crs=esri)).assert_same_maps(site.classify())


def test_imagery_in_a_crs_with_no_epsg_code(site):
    degrees = str(site.path("degrees.gpkg"))
    gdal.VectorTranslate(degrees, site.labels(crs=NO_EPSG_CODE), dstSRS="EPSG:4326").Close()
    run = site.classify(site.raster(crs=NO_EPSG_CODE), degrees)
    run.assert_same_maps(site.classify())
    assert gdal.Open(run.results["CLASSES"]).GetSpatialRef().IsSame(reference(NO_EPSG_CODE))


@pytest.mark.parametrize(("image_crs", "label_crs"), [(None, CRS), (CRS, None), (None, None)])
def test_a_missing_crs_works_where_coordinates_overlap_and_says_so(site, image_crs, label_crs):
    run = site.classify(site.raster(crs=image_crs), site.labels(crs=label_crs))
    run.assert_same_maps(site.classify())
    assert "no CRS" in run.log


def test_a_missing_crs_is_named_where_they_do_not(site):
    elsewhere = site.boxes(transform=(9, 1e-4, 0, 49, 0, -1e-4))
    with refusal("one of the two has no CRS"):
        site.train(labels=site.labels(elsewhere, crs=None))


def test_a_wrong_crs_is_named(site):
    with refusal(r"Class 'crop' has no usable pixel: its labels \(4\) lie outside .*EPSG:32633"):
        site.train(labels=site.labels(crs="EPSG:32633"))


@pytest.mark.parametrize(
    ("values", "kind", "names"),
    [
        ([1, 2, 3], ogr.OFTInteger, "1 2 3"),
        ([1.0, 2.0, 3.0], ogr.OFTReal, "1 2 3"),
        (["1", " 02", "3.0"], ogr.OFTString, "1 2 3"),
        (["champ", "Forêt", "水体"], ogr.OFTString, "champ Forêt 水体"),
    ],
)
def test_class_values_of_any_type(site, values, kind, names):
    run = site.classify(labels=site.labels(site.boxes(values), kind=kind))
    run.assert_same_maps(site.classify())
    assert run.each_class("name") == names.split()


def test_spellings_of_one_class_are_merged_with_a_note(site):
    labels = site.boxes(["crop", "forêt", "water"])
    for index, spelling in (4, "Forêt"), (5, "fore\u0302t\u00a0"):
        labels[index] = spelling, labels[index][1]
    run = site.classify(labels=site.labels(labels))
    run.assert_same_maps(site.classify())
    assert "are taken as one class, 'forêt'" in run.log


def test_empty_classes_and_geometries_are_skipped_and_counted(site):
    blanks = [(value, box(30, 8, 3, 3)) for value in (None, "", "  ")]
    shapeless = [("crop", None), ("crop", "POLYGON EMPTY")]
    run = site.classify(labels=site.labels(site.boxes() + blanks + shapeless))
    run.assert_same_maps(site.classify())
    assert "no class are skipped (3). Feature ids: 13, 14, 15." in run.log
    assert "no usable geometry are skipped (2)" in run.log


@pytest.mark.parametrize(
    ("ids", "dtype"),
    [
        ([0, 1, 2], "Byte"),
        ([0, 7, 255], "UInt16"),
        ([112, 311, 512], "UInt16"),
        ([-1, 0, 5], "Int16"),
        ([-9999, 3, 70_000], "Int32"),
    ],
)
def test_class_ids_are_kept(site, ids, dtype):
    site.cube[0, 0, 0] = 0
    run = site.classify(site.raster(nodata=0), site.labels(site.boxes(ids), kind=ogr.OFTInteger))
    expected = np.array(ids, float)[site.truth - 1]
    expected[0, 0] = np.nan
    np.testing.assert_array_equal(run.classes, expected)
    assert gdal.Info(run.results["CLASSES"], format="json")["bands"][0]["type"] == dtype


def test_a_stray_text_among_numbered_classes_leaves_their_ids(site):
    run = site.train(labels=site.labels(site.boxes(["30", "?", "10"])))
    assert run.each_class("id") == [10, 30, 31]
    assert "mixes whole numbers with '?'" in run.log


def ring(*corners):
    return ", ".join(place(*corner) for corner in corners)


@pytest.mark.parametrize(
    ("wkt", "pixels"),
    [
        (f"POINT ({place(12.9, 3.1)})", 1),
        (f"MULTIPOINT ({ring((12.5, 3.5), (12.6, 3.6), (15.5, 3.5))})", 2),
        (f"LINESTRING ({ring((11.5, 3.5), (17.5, 3.5))})", 7),
        (f"MULTIPOLYGON ({box(11, 1, 2, 2)[8:]}, {box(11, 30, 3, 1)[8:]})", 7),
        (f"CURVEPOLYGON (CIRCULARSTRING ({ring((12, 10), (16, 10), (12, 10))}))", 12),
        (box(11, 1, 2, 2).replace(",", " 9,").replace("))", " 9))").replace("N", "N Z"), 4),
        (f"POLYGON (({ring((11, 1), (19, 5), (19, 1), (11, 5), (11, 1))}))", 16),
        (box(12.1, 3.1, 0.2, 0.2), 1),
        (box(12.1, 3.1, 0, 0), 1),
        (box(-5, -5, 7, 7), 4),
    ],
    ids=[
        "point",
        "points",
        "line",
        "multipart",
        "curved",
        "z",
        "bow-tie",
        "tiny",
        "collapsed",
        "partly-outside",
    ],
)
def test_every_kind_of_geometry_is_used(site, wkt, pixels):
    run = site.train(labels=site.labels([*site.boxes(), ("crop", wkt)]))
    assert run.counts == [100 + pixels, 100, 100]


def test_a_polygon_smaller_than_a_pixel_gives_the_pixel_under_it(site):
    run = site.train(
        labels=site.labels([*site.boxes()[4:], ("crop", box(12.6, 3.1, 0.2, 0.2))]),
        METHOD="bqda-classic",
    )
    assert run.each_class("mean")[0] == site.cube[:, 3, 12].tolist()


def test_labels_outside_or_under_nodata_are_listed(site):
    site.cube[:, 8:11, :3] = 0
    labels = site.labels([*site.boxes(), ("crop", box(70, 0, 3, 3)), ("water", box(0, 8, 3, 3))])
    run = site.train(site.raster(nodata=0), labels)
    assert run.counts == [100, 100, 100]
    assert "outside the imagery are skipped (1). Feature ids: 13." in run.log
    assert "under nodata or the mask are skipped (1). Feature ids: 14." in run.log


def test_a_class_left_with_no_pixel_is_named(site):
    site.cube[0, :, 40:] = 0
    with refusal("Class 'water' has no usable pixel: .* under nodata"):
        site.train(site.raster(nodata=0))
    with refusal("Class 'marsh' has no usable pixel: .* another class"):
        site.train(labels=site.labels([*site.boxes(), ("marsh", box(4, 2, 2, 2))]))


def test_overlaps_count_once_and_conflicts_are_left_out(site):
    extra = [("crop", box(6, 2, 5, 5)), ("water", box(24, 2, 2, 3)), ("crop", box(5, 15, 1, 1))]
    run = site.train(labels=site.labels(site.boxes() + extra))
    assert run.counts == [110, 94, 100]
    assert "different classes overlap (2)" in run.log
    assert "Feature ids: 5, 14." in run.log


def feature(layer, value, wkt):
    made = QgsFeature(layer.fields())
    made["class"] = value
    made.setGeometry(QgsGeometry.fromWkt(wkt))
    return made


def test_a_memory_layer_with_unsaved_edits(site):
    layer = QgsVectorLayer(f"Polygon?crs={CRS}&field=class:string", "scratch", "memory")
    layer.startEditing()
    layer.addFeatures([feature(layer, *label) for label in site.boxes()])
    site.classify(labels=layer).assert_same_maps(site.classify())
    layer.rollBack()


def test_a_selection_a_filter_and_a_second_layer(site):
    path = site.labels([*site.boxes(), ("junk", box(12, 0, 5, 5))])
    write_labels(path, site.boxes(), layer="second")
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{path}|layername=labels"))
    layer.selectByExpression("class != 'junk'")
    for labels in (
        QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True),
        f"{path}|layername=labels|subset=class != 'junk'",
        f"{path}|layername=second",
    ):
        assert site.train(labels=labels).each_class("name") == ["crop", "forest", "water"]


def test_points_from_a_spreadsheet(site):
    rows = [
        f"{name};{place(20 * k + 5.25, row + 0.25).replace(' ', ';').replace('.', ',')}"
        for k, name in enumerate(["crop", "forêt", "water"])
        for row in range(0, 48, 4)
    ]
    path = site.path("points.csv")
    path.write_text("\r\n".join(["class;x;y", *rows, ""]), encoding="utf-8-sig")
    uri = f"{path.as_uri()}?delimiter=;&decimalPoint=,&xField=x&yField=y&crs={CRS}"
    run = site.classify(labels=QgsVectorLayer(uri, "points", "delimitedtext"))
    assert run.each_class("name") == ["crop", "forêt", "water"]
    np.testing.assert_array_equal(run.classes, site.truth)
    with refusal("has no geometry"):
        site.train(labels=str(path))


def test_too_few_or_too_many_classes_and_a_wrong_field(site):
    with refusal(r"one class only \(crop\)"):
        site.train(labels=site.labels(site.boxes(["crop"])))
    many = [(str(i), f"POINT ({place(i % 60 + 0.5, i // 60 + 0.5)})") for i in range(256)]
    with refusal("256 classes, and the limit is 255"):
        site.train(labels=site.labels(many))
    assert np.nanmax(site.classify(labels=site.labels(many[1:])).classes) <= 255
    with refusal("no field 'kind'. Choose one of: fid, class"):
        site.train(FIELD="kind")


def styled(path, categories):
    layer = QgsVectorLayer(path)
    entries = [
        QgsRendererCategory(value, QgsFillSymbol.createSimple({"color": colour}), caption)
        for value, colour, caption in categories
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("class", entries))
    return layer


def test_colours_and_names_follow_the_layers_style(site):
    path = site.labels(site.boxes([1, 2, 3]), kind=ogr.OFTInteger)
    layer = styled(path, [(1, "#aa0000", "Maize"), (2, "#00bb00", "Pine"), (3, "#0000cc", "3")])
    layer.saveNamedStyle(path.replace(".gpkg", ".qml"))
    for labels in layer, path:
        run = site.train(labels=labels)
        assert run.each_class("colour") == ["#aa0000", "#00bb00", "#0000cc"]
        assert run.each_class("name") == ["Maize", "Pine", "3"]


def test_a_style_with_one_colour_leaves_natural_ones(site):
    _, forest, water = (bytes.fromhex(colour[1:]) for colour in site.train().each_class("colour"))
    assert (np.argmax(list(forest)), np.argmax(list(water))) == (1, 2)
