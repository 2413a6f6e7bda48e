import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from feederscan.errors import BadFileError
from feederscan.grid.formats.numbers import parse_coordinate
from feederscan.grid.settings import NetworkSettings
from tests.grid.network_files import feeders_of, positions_of, read, write_text

ROWS = "00123,São,-28.5,-52.25\n7,B,-28.75,-52.5\n"
CLEAN = "pole_id,feeder,lat,lon\n" + ROWS


@pytest.fixture
def csv(tmp_path):
    return lambda text, saved_as="utf-8", **settings: read(
        write_text(tmp_path / "north.csv", text, saved_as), **settings
    )


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=,\nCoordinates\nPoles, north district,,\n,,,\n" + CLEAN.replace("\n", "\n,,,\n\n"),
        CLEAN + CLEAN,
        CLEAN + "Total,,-57.25,-104.75",
        CLEAN.replace("São", "São\xa0\0"),
        CLEAN.replace("00123", '"=""00123"""'),
        "Nº Apoyo,Circuito,Latitud,Longitud\n" + ROWS,
        "Código do Poste,ALIMENTADOR,Latitude (graus),Longitude (graus)\n" + ROWS,
        "N° poteau,Départ,Y,X\n" + ROWS,
        "MastNr,Abgang,Breitengrad,Längengrad\n" + ROWS,
        "FACILITYID,FEEDERID,POINT_Y,POINT_X\n" + ROWS,
        "OBJECTID,id,name,circuit,lat,lng,X,Y\n5,1,00123,São,-28.5,-52.25,4e5,6e6\n9,2,7,B,-28.75,-52.5,4e5,6e6",
        'id,feeder,WKT\n00123,São,POINT Z (-52.25 -28.5 3)\n7,B,"MULTIPOINT ((-52.5 -28.75))"\n',
        'id,feeder,Geo Point\n00123,São,"-28.5, -52.25"\n7,B,"-28.75,-52.5"\n',
        "id;feeder;lat;lon\n00123;São;28°30'00\"S;52°15'W\n7;B;S 28 45;52,5 O\n",
    ],
)
def test_the_same_poles_however_they_are_saved(csv, text):
    network = csv(text)
    assert positions_of(network) == {"00123": (-28.5, -52.25), "7": (-28.75, -52.5)}
    assert feeders_of(network) == {"00123": ["São"], "7": ["B"]}


@pytest.mark.parametrize(
    ("text", "cause", "settings"),
    [
        ("id;X;Y\nA;400.953,77;6.892.814,39", "network.crs", {"crs": 31982}),
        ("id,asset_id,pole_no,y,x\n1,77,A,-28.08642,-52.00814", "pole_id_column", {"pole_id_column": "Pole No"}),
        ("kennz,lat,lon\nA,-28.08642,-52.00814", "one of kennz", {"pole_id_column": "kennz"}),
        ("id,a,b\nA,-28.08642,-52.00814", "network.x_column", {"x_column": "b", "y_column": "a"}),
    ],
)
def test_a_refusal_names_the_setting_that_settles_it(csv, text, cause, settings):
    with pytest.raises(BadFileError, match=f"north.csv.*{cause}"):
        csv(text)
    assert positions_of(csv(text, **settings)) == {"A": (-28.08642, -52.00814)}


def test_headers_the_wrong_way_round(csv):
    text = "id,lat,lon\nA,120.8,13.9"
    with pytest.raises(BadFileError, match="swap_lat_lon to true"):
        csv(text)
    assert positions_of(csv(text, swap_lat_lon=True)) == {"A": (13.9, 120.8)}


def test_another_encoding_is_named_not_guessed(csv):
    with pytest.raises(BadFileError, match=r"network\.encoding"):
        csv(CLEAN, "cp1252")
    assert feeders_of(csv(CLEAN, "cp1252", encoding="cp1252"))["00123"] == ["São"]


def test_poles_numbered_within_each_feeder(csv):
    text = "feeder,pole,lat,lon\nA,1,10,20\nB,1,10.001,20"
    with pytest.raises(BadFileError, match="'1' at two positions 111 m apart"):
        csv(text)
    assert feeders_of(csv(text, pole_id_column=["feeder", "pole"])) == {"A/1": ["A"], "B/1": ["B"]}


def test_two_feeder_columns_are_refused_unless_they_agree(csv):
    text = "id,feeder,circuit,lat,lon\na,F1,x,10,20\nb,F1,y,11,20"
    with pytest.raises(BadFileError, match=r"network\.feeder_column"):
        csv(text)
    assert feeders_of(csv(text, feeder_column="circuit")) == {"a": ["x"], "b": ["y"]}
    assert feeders_of(csv(text.replace(",y,", ",x,"))) == {"a": ["F1"], "b": ["F1"]}
    with pytest.raises(BadFileError, match="no column 'circut'"):
        csv(text, feeder_column="circut")


def test_several_feeders_on_one_pole(csv):
    rows = ["a,F2,", "a,F1,", "b,F1;F3,", 'c,"F4, F5",', 'd,"Mill Road, North",', "e,F1,F9", "f,<Null>,"]
    network = csv("id,feeder,feederid2,lat,lon\n" + "\n".join(f"{row},{ord(row[0]) / 10},20" for row in rows))
    assert feeders_of(network) == {
        "a": ["F1", "F2"],
        "b": ["F1", "F3"],
        "c": ["F4", "F5"],
        "d": ["Mill Road, North"],
        "e": ["F1", "F9"],
        "f": [],
    }


def test_what_is_left_out_or_made_up_is_noted(csv):
    network = csv("id,lat,lon\na,10,20\nb,,\nc,0,0\n,10.5,20\n")
    assert feeders_of(network) == {"a": ["north"], "at 10.50000 20.00000": ["north"]}
    assert "2 of 4 rows have no position and are left out (b, c)" in network.notes[0]
    assert "1 poles have no id" in network.notes[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("id,lat,lon\n", "no poles or spans"),
        ("id,lat,lon\na,10,20\nb,ten,20", "line 3, has 'ten'"),
        ("id,lat,lon\na,10,5,20,5", "line 2, has 5 cells"),
        ('id,lat,lon,note\na,10,20,"open\nb,11,20,x\nc,12,20,y', "never closed"),
        ("id,lat,lon\na,10,20\nb,10,20\nc,1000,20", "not on Earth"),
        ("id,lat,lon\n1.23457E+11,10,20", "spreadsheet rounded"),
        ("id,wkt\na,POINT (1)", "not valid WKT"),
        ("id,lat,lon\na,48°N,9°O", "signed number"),
        ("objectid,id,lat,lon\n1,a,10,20\n2,a,11,20", "two positions"),
    ],
)
def test_bad_files_are_refused_with_the_cause(csv, text, cause):
    with pytest.raises(BadFileError, match=cause):
        csv(text)


@pytest.mark.parametrize("wrong", [{"crs": "EPSG:0"}, {"encoding": "klingon"}, {"polecolumn": "a"}])
def test_wrong_settings_are_refused(wrong):
    with pytest.raises(ValidationError):
        NetworkSettings(**wrong)


@given(st.integers(0, 179), st.integers(0, 59), st.integers(0, 5999), st.sampled_from("NSEW"), st.sampled_from(".,"))
def test_degrees_minutes_and_seconds(degrees, minutes, centiseconds, hemisphere, mark):
    text = f"{degrees}°{minutes:02}'{centiseconds / 100:05.2f}\"{hemisphere}".replace(".", mark)
    size = degrees + minutes / 60 + centiseconds / 360_000
    assert parse_coordinate(text) == pytest.approx(-size if hemisphere in "SW" else size)


@given(st.floats(-1e7, 1e7), st.sampled_from([",.", ".,", " ,", "'."]))
def test_grouped_numbers(number, marks):
    text = f"{number:,.3f}".translate(str.maketrans(",.", marks))
    assert parse_coordinate(text, marks[0] if marks[0] in ",." else None) == pytest.approx(number, abs=1e-3)


@given(st.text('01.,;"\n\r -eN°(ab\0', max_size=40))
def test_any_rows_are_read_or_refused(tmp_path_factory, rows):
    path = write_text(tmp_path_factory.getbasetemp() / "any.csv", "id,lat,lon\nz,1,2\n" + rows)
    try:
        network = read(path)
    except BadFileError as error:
        assert "any.csv" in str(error)
    else:
        assert positions_of(network)["z"] == (1, 2)
