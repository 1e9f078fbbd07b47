from pathlib import Path

import pytest
from osgeo import gdal
from support import write_raster

from bayescover.engine.errors import InputError
from bayescover.engine.job import Job
from bayescover.engine.raster.scenes.finding import find_scenes

LANDSAT = "LC08_L2SP_0{}027_20210710_20210720_02_T1"


def found(given):
    return {s.name: [Path(p).name for p in s.paths] for s in find_scenes(given, [], Job())}


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_a_folder_gives_each_raster_and_each_product_once(site):
    landsat = [
        f"loose/{LANDSAT.format(path)}_{part}"
        for path in (41, 42)
        for part in ("SR_B2.TIF", "SR_B3.TIF", "QA_PIXEL.TIF", "ST_B10.TIF", "MTL.txt")
    ]
    sentinel = [f"s2/T32UMV_20220101_{band}_10m.jp2" for band in ("B02", "B03", "TCI", "WVP")]
    others = "x.TIF", "x.TIF.aux.xml", "._x.TIF", "notes.txt", "labels.gpkg", "deep/er/y.jp2"
    touch(site.folder, *landsat, *sentinel, *others, "p.SAFE/GRANULE/g/B02.jp2", "q.SAFE.zip")
    touch(site.folder, "r.tar.gz", "bayescover-unfinished-1/z.tif")
    for name in "plot_B10.tif", "plot_B11.tif":  # whole scenes, whatever their names suggest
        write_raster(site.folder / name, site.cube)
    (site.folder / "deep" / "loop").symlink_to(site.folder)
    expected = "y", *map(LANDSAT.format, (41, 42)), "p", "plot_B10", "plot_B11", "q", "r"
    assert list(found(site.folder)) == [*expected, "T32UMV_20220101", "x"]


def test_a_whole_scene_among_a_products_bands_is_kept(site):
    for name, count in ("B02", 1), ("B03", 1), ("cloud_mask", 1), ("TCI", 3), ("Kotci", 4):
        write_raster(site.folder / f"{name}.tif", site.cube[:count])
    assert list(found(site.folder).values()) == [["B02.tif"], ["Kotci.tif"]]


def test_a_vrt_stands_for_the_files_that_it_reads(site):
    bands = [write_raster(site.folder / f"{n}.tif", site.cube[n : n + 1]) for n in range(3)]
    gdal.BuildVRT(str(site.folder / "stack.vrt"), bands[:2], separate=True).Close()
    assert list(found(site.folder)) == ["2", "stack"]


def test_a_crop_or_a_quick_look_yields_to_the_scene_that_it_reads(site):
    scene = write_raster(site.folder / "z.tif", site.cube)
    gdal.Translate(str(site.folder / "crop.vrt"), scene, srcWin=[0, 0, 9, 9]).Close()
    gdal.BuildVRT(str(site.folder / "look.vrt"), [scene], xRes=60, yRes=60).Close()
    notes = []
    assert [s.name for s in find_scenes(site.folder, [], Job(note=notes.append))] == ["z"]
    assert "crop.vrt, look.vrt" in notes[0]


def test_what_may_be_a_scene_is_kept_and_the_rest_is_named(tmp_path):
    touch(tmp_path, "a", "a.hdr", "b.bin", "b.bin.hdr", "c.zip.part", "d.png", "e.bin")
    touch(tmp_path, "old/maps/x/scene.json", "old/maps/x/classes.tif", "old/maps/x/reflectance.vrt")
    (tmp_path / "unmounted").symlink_to(tmp_path / "nothing")
    notes = []
    scenes = find_scenes(tmp_path, [], Job(note=notes.append))
    assert [scene.name for scene in scenes] == ["a", "b", "c.zip", "unmounted"]
    assert notes == ["Files that are not scenes: d.png, e.bin."]


def test_namesakes_get_names_that_differ_in_any_case(tmp_path):
    touch(tmp_path, "2020/a.tif", "2021/A.tif", "b.tif", "b.jp2", "c:?.tif")
    names = list(found(tmp_path))
    assert (names[:2], names[-1]) == (["2020_a", "2021_A"], "c__")
    assert len({name.casefold() for name in names}) == 5


@pytest.mark.parametrize(
    "text",
    [
        "zwei/b, c.tif\nä.tif\n",
        '\ufeff"zwei\\b, c.tif"\r\n\r\n  "{folder}/ä.tif"  \r\n',
        "# north first\nzwei\n./ä.tif\nä.tif",
        'sep=;\nPath;;\n"zwei/b, c.tif";;\nä.tif;;\n;;',
        'id,file,remark\n1,"zwei/b, c.tif",ok\n2,ä.tif,2021/06/01',
        'Fichier;Nuages;Path/Row\n"zwei/b, c.tif";hazy, redo;zwei\nä.tif;"two\nlines";20230821',
        '#N/A,"zwei/b, c.tif"\n#lost.tif\n# later, lost.tif\n#3,ä.tif',
        "'zwei/b, c.tif'\n'ä.tif'",
    ],
)
def test_a_list_as_people_save_it_keeps_its_order(tmp_path, text):
    touch(tmp_path, "ä.tif", "zwei/b, c.tif")
    (tmp_path / "list.txt").write_bytes(text.format(folder=tmp_path).encode())
    scenes = find_scenes(tmp_path / "list.txt", [], Job())
    expected = tmp_path / "zwei" / "b, c.tif", tmp_path / "ä.tif"
    assert [scene.paths for scene in scenes] == [(str(path),) for path in expected]


@pytest.mark.parametrize("gap", [",", ", ", ";", "\t"])
def test_rasters_on_one_line_are_one_scene_and_a_missing_one_is_kept_to_fail(tmp_path, gap):
    touch(tmp_path, "a.tif", "dem.tif")
    (tmp_path / "list.csv").write_text(f"a.tif{gap}dem.tif\nlost.tif\n")
    assert found(tmp_path / "list.csv") == {"a": ["a.tif", "dem.tif"], "lost": ["lost.tif"]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("a.tif".encode("utf-16"), "UTF-8"), ("ä.tif".encode("cp1252"), "UTF-8"), (b"\n", "no scene")],
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "list.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        found(tmp_path / "list.txt")
