import socket
import sqlite3
import zipfile
from contextlib import closing

import pytest

from feederscan.errors import BadFileError, MissingError
from feederscan.grid.extent import describe_network
from feederscan.grid.reading import is_network_file
from feederscan.storage import open_store
from tests.grid.network_files import feeders_of, positions_of, read, write_geojson, write_layer, write_text, write_zip

UTM_POLES = ["POINT Z (400953.77 6892814.39 5)", "POINT Z (400993.77 6892814.39 5)"]
UTM_SPAN = ["MULTILINESTRING ((400953.77 6892814.39, 400993.77 6892814.39))"]


def write_both(poles, spans):
    write_layer(poles, UTM_POLES, "EPSG:31982", "Postes", cod_id=[12.0, 13.0])
    write_layer(spans, UTM_SPAN, "EPSG:31982", "Trechos", alim=["São"])


@pytest.mark.parametrize("name", ["a.gpkg", "a.gdb", "a.gdb/", "a.gdb.zip", "shapes", "shapes.zip", "odd! name.GPKG"])
def test_poles_and_spans_in_each_container(tmp_path, name):
    target = tmp_path / name.removesuffix(".zip")
    if target.suffix == ".GPKG":
        write_both(tmp_path / "a.gpkg", tmp_path / "a.gpkg")
        (tmp_path / "a.gpkg").rename(target)
    elif target.suffix:
        write_both(target, target)
    else:
        target.mkdir()
        write_both(target / "postes.shp", target / "trechos.shp")
    if name.endswith(".zip"):
        write_zip(tmp_path / name, target)
    network = read(f"{tmp_path}/{name}")
    assert feeders_of(network) == {"12": ["São"], "13": ["São"]}
    assert positions_of(network)["12"] == (-28.08642, -52.00814)
    assert network.spans["feeder"].to_pylist() == ["São"]


def test_a_shapefile_and_its_sidecars(tmp_path):
    path = write_layer(tmp_path / "east.shp", UTM_POLES, "EPSG:31982", id=["007", "008"])
    path.with_suffix(".dbf").rename(path.with_suffix(".DBF"))
    assert feeders_of(read(path)) == {"007": ["east"], "008": ["east"]}
    path.with_suffix(".prj").unlink()
    with pytest.raises(BadFileError, match=r"network\.crs"):
        read(path)
    assert positions_of(read(path, crs="EPSG:31982"))["007"] == (-28.08642, -52.00814)
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(BadFileError, match="cut short"):
        read(path)
    path.with_suffix(".DBF").unlink()
    with pytest.raises(BadFileError, match=r"needs its \.dbf"):
        read(path)


def test_a_shapefile_or_a_folder_on_s3(tmp_path, s3_bucket):
    write_both(tmp_path / "postes.shp", tmp_path / "trechos.shp")
    for file in tmp_path.iterdir():
        open_store(s3_bucket).write(f"gis/{file.name}", file.read_bytes())
    assert feeders_of(read(f"{s3_bucket}/gis/")) == {"12": ["São"], "13": ["São"]}
    assert positions_of(read(f"{s3_bucket}/gis/postes.shp"))["12"] == (-28.08642, -52.00814)


def test_a_shapefile_that_misstates_its_encoding(tmp_path):
    path = write_layer(tmp_path / "a.shp", ["POINT (20 10)"], id=["1"], feeder=["São"])
    table = path.with_suffix(".dbf")
    table.write_bytes(table.read_bytes().replace("São".encode(), "São ".encode("cp1252")))
    with pytest.raises(BadFileError, match=r"network\.encoding"):
        read(path)
    assert feeders_of(read(path, encoding="cp1252")) == {"1": ["São"]}


def test_a_regulatory_filing_keeps_the_poles_of_its_medium_voltage_spans(tmp_path):
    path = tmp_path / "a.gdb"
    points = [f"POINT (20.00{n} 10)" for n in range(4)]
    write_layer(path, points, layer="PONNOT", COD_ID=list("abcd"), TIP_PN=["POS", "FLT", "TOR", "POS"])
    spans = [f"LINESTRING (20.00{n} 10, 20.00{n + 1} 10)" for n in range(3)]
    write_layer(path, spans[:2], layer="SSDMT", CTMT=["F", " "], PN_CON_1=["a", "b"], PN_CON_2=["b", "c"])
    write_layer(path, spans[2:], layer="SSDBT", CTMT=["G"], PN_CON_1=["c"], PN_CON_2=["d"])
    assert feeders_of(read(path)) == {"a": ["F"], "c": []}
    assert feeders_of(read(path, span_layers=["SSDMT", "SSDBT"])) == {"a": ["F"], "c": ["G"], "d": ["G"]}


def test_layers_are_chosen_by_name_or_refused(tmp_path):
    path = tmp_path / "a.gpkg"
    for layer in ("transformers", "east", "west"):
        write_layer(path, ["POINT (20 10)"], layer=layer, id=[layer])
    with pytest.raises(BadFileError, match=r"\(east, west\); set network\.pole_layers"):
        read(path)
    assert set(feeders_of(read(path, pole_layers=["East", "west"]))) == {"east", "west"}
    with pytest.raises(BadFileError, match="no layer 'north'"):
        read(path, pole_layers="north")
    write_layer(path, ["POINT (20 10)"], layer="MV_Poles", id=["p"])
    network = read(path)
    assert set(feeders_of(network)) == {"p"}
    assert "not used: transformers, east, west" in network.notes[0]


def test_poles_take_feeders_from_spans(tmp_path):
    poles = {"end": "20 10", "shared": "20.001 10", "mid": "20.001 10.001", "far": "20.5 10", "passed": "20.0005 10"}
    network = read(
        write_geojson(
            tmp_path / "a.geojson",
            *[(f"POINT ({xy})", {"id": name}) for name, xy in poles.items()],
            ("POINT (20.001 10.002)", {"id": "own", "feeder": "C"}),
            ("LINESTRING (20 10.00005, 20.001 10)", {"feeder": "A", "from_pole": "end", "to_pole": "shared"}),
            ("LINESTRING (20.001 10, 20.001 10.002)", {"feeder": "B"}),
            ("LINESTRING (20.5 10, 20.6 10)", {"feeder": " "}),
        )
    )
    assert feeders_of(network) == {
        "end": ["A"],
        "shared": ["A", "B"],
        "mid": ["B"],
        "far": [],
        "passed": [],
        "own": ["C"],
    }
    assert network.spans["feeder"].to_pylist() == ["A", "B", None]


def test_end_columns_that_number_something_else_are_ignored(tmp_path):
    path = write_geojson(
        tmp_path / "a.geojson",
        ("POINT (20 10)", {"id": 1}),
        ("POINT (21 10)", {"id": 2}),
        ("LINESTRING (20 10, 20 10.1)", {"feeder": "A", "from_node": 2, "to_node": 8}),
        ("LINESTRING (21 10, 21 10.1)", {"feeder": "B", "from_node": 1, "to_node": 9}),
    )
    assert feeders_of(read(path)) == {"1": ["A"], "2": ["B"]}


def test_spans_alone(tmp_path):
    line = "MULTILINESTRING Z ((20 10 1, 21 10 1), (20 11 1, 21 12 1))"
    network = read(write_geojson(tmp_path / "west.json", (line, {"NumCircuit": 2})))
    assert describe_network(network) == {"poles": 0, "spans": 2, "feeders": 1, "bounds": [20, 10, 21, 12], "notes": []}
    assert network.spans["feeder"].to_pylist() == ["west", "west"]


def test_geojson_in_a_projection(tmp_path):
    crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::31982"}}
    path = write_geojson(tmp_path / "a.geojson", (UTM_POLES[0], {"id": "2020-01-01", "feeders": ["B", "A"]}), crs=crs)
    assert positions_of(read(path)) == {"2020-01-01": (-28.08642, -52.00814)}
    assert feeders_of(read(path)) == {"2020-01-01": ["A", "B"]}


def placemark(name, extra="", lon=20):
    return f"<Placemark><name>{name}</name>{extra}<Point><coordinates> {lon}, 10,0 </coordinates></Point></Placemark>"


def folder(name, *inside):
    return f"<Folder><name>{name}</name>{''.join(inside)}</Folder>"


def kml(tmp_path, *inside):
    text = f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>x</name>{"".join(inside)}</Document></kml>'
    return read(write_text(tmp_path / "south.kml", text))


def test_kml_folders_name_feeders_unless_they_name_a_kind(tmp_path):
    line = "<Placemark><LineString><coordinates>20,10\n21,10</coordinates></LineString></Placemark>"
    network = kml(
        tmp_path,
        folder("Feeder A", folder("Section 2", placemark("001")), folder("Transformers", placemark("T1")), line),
        folder("Poles", folder("Line 2", placemark("002", lon=21))),
    )
    assert feeders_of(network) == {"001": ["Feeder A"], "002": ["Line 2"]}
    assert network.spans["feeder"].to_pylist() == ["Feeder A"]
    assert feeders_of(kml(tmp_path, folder("My Places", placemark("1")))) == {"1": ["south"]}


@pytest.mark.parametrize(
    "extra",
    [
        '<ExtendedData><Data name="pole_id"><value>01</value></Data><Data name="feeder"><value>F</value></Data>'
        "</ExtendedData>",
        '<ExtendedData><SchemaData><SimpleData name="COD_ID">01</SimpleData><SimpleData name="CTMT">F</SimpleData>'
        "</SchemaData></ExtendedData>",
        "<description><![CDATA[<table><tr><td>POLE_NO</td><td>01</td></tr>\n"
        '<tr bgcolor="#eee">\n<td>Circuit</td>\n<td>F</td>\n</tr></table>]]></description>',
    ],
)
def test_kml_attributes_outrank_names_and_folders(tmp_path, extra):
    assert feeders_of(kml(tmp_path, folder("Export 3", placemark("Wood", extra)))) == {"01": ["F"]}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.geojson", '{"type": "FeatureCollection", "features": [', "not valid JSON"),
        ("a.geojson", "[" * 100_000, "nested too deeply"),
        ("a.json", '{"images": []}', "not a GeoJSON"),
        ("a.kml", "<kml><Placemark>", "not well-formed"),
        ("a.kml", '<!DOCTYPE kml [<!ENTITY a "b">]><kml/>', "has a DTD"),
        ("a.kml", "<kml>" + "<Folder>" * 99 + "</Folder>" * 99 + "</kml>", "nested more than"),
        ("a.kml", "<kml><NetworkLink><Link><href>b.kml</href></Link></NetworkLink></kml>", "only links"),
        ("a.kmz", "PK", "not a whole ZIP"),
        ("a.gpkg", "SQLite format 3\0" + "x" * 200, "damaged"),
        ("a.xlsx", "PK", "format that can be read"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_with_the_cause(tmp_path, name, text, cause):
    with pytest.raises(BadFileError, match=f"{name}.*{cause}"):
        read(write_text(tmp_path / name, text))


def test_a_missing_file(tmp_path):
    with pytest.raises(MissingError, match="no network file"):
        read(tmp_path / "gone.csv")


def test_a_zip_bomb_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", bytes(2**26))
    with pytest.raises(BadFileError, match="unpacks to 64 MiB"):
        read(tmp_path / "a.zip")


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp", "a.geojson", "a.kml", "a.csv"])
def test_a_file_cannot_stand_for_another(tmp_path, name):
    other = write_geojson(tmp_path / "other.geojson", ("POINT (20 10)", {"id": "a"}))
    layer = f'<OGRVRTLayer name="other"><SrcDataSource>{other}</SrcDataSource></OGRVRTLayer>'
    for file in (name, "a.shx", "a.dbf"):
        write_text(tmp_path / file, f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>")
    with pytest.raises(BadFileError):
        read(tmp_path / name)


def test_a_geopackage_with_a_virtual_table_is_refused(tmp_path):
    path = write_layer(tmp_path / "a.gpkg", ["POINT (20 10)"], id=["a"])
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE VIRTUAL TABLE other USING fts5(text)")
    with pytest.raises(BadFileError, match="virtual table"):
        read(path)


def test_a_linked_crs_is_not_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        crs = {"type": "link", "properties": {"href": f"http://127.0.0.1:{server.getsockname()[1]}/crs"}}
        network = read(write_geojson(tmp_path / "a.geojson", ("POINT (20 10)", {"id": "a"}), crs=crs))
        with pytest.raises(BlockingIOError):
            server.accept()
    assert positions_of(network) == {"a": (10, 20)}


def test_network_files_are_known_by_name():
    names = ["a.GeoJSON", "x/a.gdb.zip", "a.kmz", "a.shp", "a.dbf", "a.mp4", "csv"]
    assert [name for name in names if is_network_file(name)] == names[:4]


@pytest.mark.parametrize(
    ("name", "spans"),
    [
        ("Mux_Energia_401_2024-12-31_V11.gdb.zip", 2173),
        ("mux_utm22s.gpkg", 2173),
        ("mux_poles.kmz", 0),
        ("mux_poles_utm22s_semicolon.csv", 0),
    ],
)
def test_a_real_network_is_the_same_in_every_format(samples, name, spans):
    folder = samples / "formats/networks"
    network = read(folder / name, crs="EPSG:31982" if name.endswith(".csv") else None)
    reference = read(folder / "mux_poles.geojson")
    assert feeders_of(network) == feeders_of(reference)
    assert sorted(map(len, feeders_of(network).values())) == [1] * 1593 + [2] * 2
    assert network.spans.num_rows == spans
    for axis in ("lat", "lon"):
        found, expected = (one.poles.sort_by("pole_id")[axis].to_numpy() for one in (network, reference))
        assert found == pytest.approx(expected, abs=1e-6)


def test_real_towers_and_lines_agree_on_their_feeders(samples):
    network = read(samples / "formats/networks/wistl")
    assert network.poles.num_rows == 12
    assert feeders_of(network)["AC-099"] == ["Calaca - Amadeo"]
    assert network.spans["feeder"].to_pylist() == ["Calaca - Amadeo", "Calaca - Santa Rosa"]
