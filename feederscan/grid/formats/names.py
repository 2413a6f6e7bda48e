"""What utilities call their columns and layers, in English, Portuguese, Spanish, French and German."""

import re
import unicodedata
from collections.abc import Iterable


def words(name: str) -> list[str]:
    """`Nº_Apoyo` and `noApoyo` are both `["no", "apoyo"]`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.replace("N°", "No").replace("n°", "no").replace("#", " no "))
    letters = "".join(c for c in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", letters.casefold())


def plain(name: str) -> str:
    """A name without case, accents, punctuation, linking words or a unit in brackets."""
    parts = words(re.sub(r"(?<=\w)\s*[(\[][^()\[\]]*[)\]]\s*$", "", name))
    return "".join(parts[:1] + [part for part in parts[1:] if part not in _LINKS])


def matching(names: Iterable[str], pattern: str) -> list[str]:
    return [name for name in names if len(name) < 200 and re.fullmatch(pattern, plain(name))]


def named(names: Iterable[str], wanted: str) -> str | None:
    """The name that a setting means."""
    names = list(names)
    return wanted if wanted in names else next(iter(matching(names, re.escape(plain(wanted)))), None)


def mentions(name: str, pattern: str) -> bool:
    """Whether one of the words of a layer's name is `pattern`, singular or plural."""
    return any(re.fullmatch(f"(?:{pattern})(?:s|e|es|n|en)?\\d*", word) for word in words(name))


def listed(names: Iterable[str]) -> str:
    """Names for a message."""
    names = [name[:60] for name in names]
    return ", ".join(names[:20]) + (", …" if len(names) > 20 else "")


_LINKS = frozenset({"de", "do", "da", "du", "del", "of"})
_NUMBER = "number|numero|nummer|num|nro|nbr|no|nr|n"
_CODE = "id|ident|identifier|identificador|identifiant|code|codigo|cod|cd|ref|reference|tag|label|kennung"
_NAME = "name|nome|nombre|nom|bezeichnung|bez"
_LABEL = f"(?:{_CODE}|{_NUMBER}|{_NAME})"

POLE = (
    "pole|tower|pylon|structure|struct|support|supportstructure|poste|torre|estrutura|estructura|apoyo|apoio"
    "|poteau|poteaux|pylone|appui|mast|strommast|stutzpunkt|ponnot"
)
FEEDER = "feeder|fdr|circuit|ckt|alimentador|alim|circuito|ctmt|ctat|depart|departhta|abgang|stromkreis|speiseleitung"
_LINE = "line|route|lineroute|linha|linea|ligne|leitung|freileitung|trasse"
SPAN = (
    f"{_LINE}|{FEEDER}|span|conductor|segment|overhead|powerline|trecho|vao|vano|tramo|condutor|rede|red|troncon"
    "|portee|reseau|spannfeld|ssdmt|ssdat"
)
EQUIPMENT = (
    "transformer|switch|fuse|recloser|substation|meter|customer|streetlight|transformador|trafo|chave|subestacao"
    "|subestacion|seccionador|interruptor|cliente|luminaria|transformateur|interrupteur|schalter|umspannwerk|road"
)
"""Layers and KML folders that hold neither poles nor spans."""
CONTAINER = (
    "point|ponto|punto|punkt|waypoint|track|placemark|feature|layer|camada|capa|couche|ebene|folder|untitled"
    "|my|temporary|place|meus|mis|mes|lugar|lieux|meine|ort|temporario|temporal|network|netz|mv|hv|mt|hta|and"
)
"""Words of folders that only hold things, and so name no feeder."""

POLE_ID_TIERS = (
    f"(?:{POLE}){_LABEL}|{_LABEL}(?:{POLE})|codid|(?:facility|asset|equipment|equip)(?:{_CODE}|{_NUMBER})"
    "|matricula|plaqueta|barramento",
    f"{POLE}|{_CODE}|{_NAME}|placa|etiqueta|rotulo|libelle",
    _NUMBER,
)
"""From names that can only mean a pole's id, down to those that merely may."""
ROW_ID = "objectid|fid|gid|oid|ogcfid|globalid|uuid|osmid|featureid"

KML_FOLDER = "KML folder"
FEEDER_TIERS = (
    # NumCircuit is how many circuits a line has.
    f"(?!(?:num|no|n|nbr|number|nombre)circuit$)(?:(?:{FEEDER}){_LABEL}?1?|{_LABEL}(?:{FEEDER})|feeders)",
    f"(?:{_LINE})s?{_LABEL}|{_LABEL}(?:{_LINE})|{_LINE}",
    "kmlfolder",
)
SECOND_FEEDER = f"(?:{FEEDER}){_LABEL}?[2-4]"

_END = f"(?:{POLE}|node|nodo|no|noeud|knoten)"
_FROM = "from|start|begin|de|desde|origem|origen|origine|inicio|inicial|ini|debut|amont|von|anfang"
_TO = "to|end|para|hasta|destino|fim|fin|final|aval|nach|bis|ende"
SPAN_ENDS = (
    f"pncon1|(?:{_FROM})(?:{_END}{_LABEL}?|id)?|{_END}{_LABEL}?(?:{_FROM}|1|a)",
    f"pncon2|(?:{_TO})(?:{_END}{_LABEL}?|id)?|{_END}{_LABEL}?(?:{_TO}|2|b)",
)

_AROUND = f"(?:gps|geo|geogr|wgs84|wgs|dd|deg|dec|decimal|degrees|utm|point|pos|m|coord[a-z]*?|koord[a-z]*?|{POLE})"
AXIS_TIERS = tuple(
    (f"{_AROUND}{{0,2}}(?:{x}){_AROUND}{{0,2}}", f"{_AROUND}{{0,2}}(?:{y}){_AROUND}{{0,2}}")
    for x, y in (
        (
            "longitude|longtitude|longitud|long|lon|lng|langengrad|laengengrad|lange|laenge",
            "latitude|latitud|lat|breitengrad|breite",
        ),
        ("x|easting|east|este|leste|est|rechtswert|ostwert|ost", "y|northing|north|norte|nord|hochwert|nordwert"),
        ("e", "n"),
    )
)
"""Patterns of the x and the y column, best first."""
WKT = "wkt|wktgeom|geomwkt|geometry|geom|thegeom|shape|geometria|geometrie|geoshape"
LAT_LON = (
    "latlon|latlong|latlng|latitudelongitude|geopoint|geopoint2d|coordinates|coordenadas|coordonnees|koordinaten|gps"
)

POLE_KINDS = {"tippn": {"pos", "tor"}, "power": {"pole", "tower", "portal", "terminal"}}
"""Columns that tell poles from other points in one layer: ANEEL's BDGD, and OpenStreetMap."""
